"""British telephone numbers, and North American ones."""

from toolkit.languages.identifier import Draw, Identifier, announced, shape
from toolkit.languages.telephones import Dialling
from toolkit.text.regex import regex

_UK = Dialling("44", regex(r"02\d|011\d|01\d1|0[17]\d{3}|0\d{3}"))
_CITIES = "0113 0114 0115 0116 0117 0118 0121 0131 0141 0151 0161"
# The thousand numbers that Ofcom keeps for drama: by dialling code, or by kind of number.
_DRAMA = {
    **{code: f"{code}4960" for code in _CITIES.split()},
    "0191": "01914980",
    "020": "02079460",
    "028": "02896496",
    "029": "02920180",
    "01632": "01632960",
    "03": "03069990",
    "07": "07700900",
    "08": "08081570",
    "09": "09098790",
}
_CROWDED = 30  # After so many clashes, a range is nearly used up.


def _invent(national: str, draw: Draw) -> str:
    is_landline = national[1] in "12"
    code = (draw.around.prefix_for(national) or "01632") if is_landline else national[:2]
    start = _DRAMA.get(code, "")
    if not start or draw.attempt >= _CROWDED:
        # No local number begins with 0 or 1, which open national and service calls.
        start = (_UK.code_of(start) if start else code) + draw.dice.choice("01")
    return start + draw.dice.digits(11 - len(start))


def _invent_american(_: str, draw: Draw) -> str:
    """In every area, 555-0100 to 555-0199 are kept for fiction."""
    dice = draw.dice
    return f"1{dice.randint(2, 9)}{dice.randint(0, 8)}{dice.randint(2, 9)}55501{dice.digits(2)}"


_NUMBER = r"[1-35789]\d(?:(?:\) ?|[\s.-])?\d){7,8}"

IDENTIFIERS = [
    _UK.identifier(
        shape(rf"(?:\(?(?:\+ ?|00 ?)44\)?[\s.-]?(?:\(0\) ?|\(?0?)|(?<!\d[/-])\(?0){_NUMBER}"),
        _invent,
    ),
    _UK.identifier(announced(r"(?:(?:00)?440?|0)[1-9]\d{8,9}"), _invent),
    Identifier(
        "phone",
        "CONTACT",
        shape(
            r"(?<!\d[/-])(?:\+?1[ .-]?)?(?:\([2-9]\d\d\) ?|[2-9]\d\d[./-])\d{3}[.-]\d{4}"
            r"|\+1 ?[2-9]\d\d ?\d{3} ?\d{4}|\A1?[2-9]\d{9}\Z"
        ),
        _invent_american,
        identity=lambda number: f"1{number[-10:]}",
        spell=lambda number, identity: identity[-len(number) :],
        confidence=0.85,
    ),
]
