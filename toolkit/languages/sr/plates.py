"""Registration plates: Serbia's since 2011 and before, and Bosnia's."""

from toolkit.languages.identifier import Draw, Identifier, as_long_as, scrambled, shape

_TOWNS = (
    "AC AL AR BB BG BO BP BT BU BĆ BČ DE GL GM IC IN JA KA KC KG KI KL KM KO KV KŠ KŽ LB LE LO LU "
    "NG NI NP NS NV PA PB PE PG PI PK PN PO PP PR PT PZ PŽ RA RU SA SC SD SJ SM SO SP ST SU SV TO "
    "TS TT UB UE UR VA VB VL VP VR VS VŠ ZA ZR ĆU ČA ĐA ŠA ŠI"
)
# As `spelling.figures` has them: without accents, and with a digit for an O or an I beside one.
_FIGURED = _TOWNS.translate(str.maketrans("ČĆŠŽĐ ", "CCSZD|")).replace("O", "[O0]")
_TOWN = "(?:{})".format(_FIGURED.replace("I", "[I1]"))
_LARGE_TOWNS = ("BG", "NS", "NI", "KG", "SU", "ZR", "PA", "KV", "LE", "VA", "UE", "SM", "SD", "ZA")
_LETTERS = "ABCDEFGHJKLMNPRSTUVZ"
_WORDS = "PO|SA|SU|ZA|PA|TO|NI|KO|KA"  # Town codes that are also words: "po 500 kg".
_GAP = r"(?: ?[-.•·] ?| )?"


def _town(plate: str, draw: Draw) -> str:
    others = [town for town in _LARGE_TOWNS if town != plate[:2]]
    return draw.around.plate_for(plate[:2]) or draw.dice.choice(others)


def _invent(plate: str, draw: Draw) -> str:
    # Q is never issued, so the plate is nobody's.
    dice = draw.dice
    letters = dice.choice(_LETTERS) + (dice.choice(_LETTERS) if draw.valid else "Q")
    return _town(plate, draw) + as_long_as(plate[2:-2], dice) + letters


def _invent_old(plate: str, draw: Draw) -> str:
    return _town(plate, draw) + as_long_as(plate[2:], draw.dice)


IDENTIFIERS = [
    Identifier(
        "plate",
        "NUMCAR",
        shape(
            rf"{_TOWN}(?:{_GAP}\d{{3,5}}(?: ?- ?)?[A-Z]{{2}}|{_GAP}\d{{3,4}}-[A-Z01]{{2}}(?<!\d\d)"
            rf"|(?<!{_WORDS}) \d{{3,4}} (?!OD|DO|ZA|NA|SA|PO|IZ|JE|KG|KM)[A-Z]{{2}})"
            r"|\A[A-Z]{2}\d{3,5}[A-Z]{2}\Z"
        ),
        _invent,
        confidence=0.85,
    ),
    Identifier(
        "plate",
        "NUMCAR",
        shape(
            rf"(?!(?:{_WORDS}) ){_TOWN}{_GAP}\d{{2,3}}-\d{{2,3}}(?![/-]\d)"
            rf"|\A{_TOWN}\d{{4,6}}\Z"
        ),
        _invent_old,
        confidence=0.7,
    ),
    Identifier(
        "plate",
        "NUMCAR",
        shape(r"(?:[AEJKMOT0]\d\d|\d{3})-[AEJKMOT]-\d{3}(?![/-]\d)"),
        lambda plate, draw: scrambled(plate, draw.dice, "AEJKMT"),
        confidence=0.8,
    ),
]
