"""Serbian and Bosnian telephone numbers."""

from toolkit.languages.identifier import Draw, announced, shape
from toolkit.languages.telephones import Dialling
from toolkit.text.regex import regex

_SERBIA = Dialling("381", regex(r"0(?:2[389]0|390|[789]00|\d\d)"))
_BOSNIA = Dialling("387", regex(r"0\d\d"))
_SERBIAN_CODES = ("011", "014", "015", "018", "021", "022", "024", "026", "032", "034", "036")
_BOSNIAN_CODES = ("033", "035", "036", "037", "051", "053", "055", "057", "059")


def _landline(code: str, length: int, draw: Draw) -> str:
    # Nobody's number begins with 0, nor with 1 outside Belgrade.
    return code + ("0" if code == "011" else "1") + draw.dice.digits(length - 1)


def _another(code: str, codes: tuple[str, ...], draw: Draw) -> str:
    return draw.dice.choice([other for other in codes if other != code])


def _invent_serbian(national: str, draw: Draw) -> str:
    code = _SERBIA.code_of(national)
    length = len(national) - len(code)
    if code[1] == "6":
        # The networks under 067 hold only ranges at its upper end.
        return "067" + draw.dice.choice("12345") + draw.dice.digits(length - 1)
    if code[1] in "789":  # Services, which belong to no town.
        return code + draw.dice.digits(length)
    if code[1] in "45":
        return _invent_bosnian(national, draw)
    new = draw.around.prefix_for(national) or _another(code, _SERBIAN_CODES, draw)
    return _landline(new, length, draw)


def _invent_bosnian(national: str, draw: Draw) -> str:
    if national[1] == "6":
        return "068" + draw.dice.digits(len(national) - 3)  # No network has it.
    return _landline(_another(national[:3], _BOSNIAN_CODES, draw), len(national) - 3, draw)


def _from_abroad(country: str) -> str:
    return (
        rf"\(?(?:\+ ?|00 ?){country}\)?[\s./-]{{0,3}}(?:\( ?0 ?\) ?|\(?0?)[1-9]\d\)?"
        rf"(?:[\s./-]{{0,3}}\d){{5,8}}|\A(?:00)?{country}0?[1-9]\d{{6,9}}\Z"
    )


# At home a slash may follow the dialling code only: 011-404-12/2020 is a file's number.
_AT_HOME = (
    r"(?<![\d/]-)(?<!\d/)(?:\(0[1-8]\d{1,2}\) ?|0(?:[1-6]\d|2[389]0|390|[78]00)(?: ?[/-] ?|[ .]))"
    r"\d{2,4}(?:(?: ?- ?|[ .])?\d){3,5}(?![/-]\d)(?<!/(?:19|20)\d\d)"
)

IDENTIFIERS = [
    _BOSNIA.identifier(shape(_from_abroad("387")), _invent_bosnian),
    _SERBIA.identifier(shape(f"{_from_abroad('381')}|{_AT_HOME}"), _invent_serbian),
    _SERBIA.identifier(shape(r"06\d{7,8}"), _invent_serbian, confidence=0.7),
    _SERBIA.identifier(announced(r"0[1-9]\d{6,9}"), _invent_serbian),
]
