"""British registration plates."""

from toolkit.languages.identifier import Draw, Identifier, announced, as_long_as, shape

_LETTERS = "ABCDEFGHJKLMNPRSTVWXY"
_AREAS = "ABCDEFGHKLMNPRSVWY"
_NOT_WORDS = r"(?!AND|THE|FOR|WAS|ARE|HAS|NOT|BUT|PER|MAY|GBP|VAT)"


def _three_letters(draw: Draw) -> str:
    # Q is never issued among them, so the plate is nobody's.
    first, middle, last = draw.dice.choices(_LETTERS, 3)
    return first + (middle if draw.valid else "Q") + last


def _invent_current(plate: str, draw: Draw) -> str:
    """The digits are the year, plus 50 from September: a car is no newer than its papers."""
    dice = draw.dice
    autumn, year = divmod(int(plate[2:4]), 50)
    moved = int(draw.around.year_for(str(2000 + year))) - 2000
    age = f"{moved + 50 * autumn:02d}" if moved > 1 else "52" if plate[2:4] == "51" else "51"
    return dice.choice(_AREAS) + dice.choice(_LETTERS) + age + _three_letters(draw)


def _invent_prefixed(plate: str, draw: Draw) -> str:
    return draw.dice.choice(_LETTERS) + as_long_as(plate[1:-3], draw.dice) + _three_letters(draw)


def _invent_suffixed(plate: str, draw: Draw) -> str:
    return _three_letters(draw) + as_long_as(plate[3:-1], draw.dice) + draw.dice.choice(_LETTERS)


IDENTIFIERS = [
    Identifier(
        "plate",
        "NUMCAR",
        shape(rf"[A-Z][A-Z0][0-25-7]\d ?{_NOT_WORDS}[A-Z]{{3}}|\A[A-Z]{{2}}\d\d[A-Z]{{3}}\Z"),
        _invent_current,
        confidence=0.8,
    ),
    # Before 2001. "A40 was" and "the 10 a" have their shapes.
    Identifier("plate", "NUMCAR", announced(r"[A-Z]\d{1,3}[A-Z]{3}"), _invent_prefixed),
    Identifier("plate", "NUMCAR", announced(r"[A-Z]{3}\d{1,3}[A-Z]"), _invent_suffixed),
]
