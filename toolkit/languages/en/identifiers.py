"""British numbers that are known by their shape."""

from datetime import date

from toolkit.languages import international
from toolkit.languages.en import plates, telephones
from toolkit.languages.identifier import (
    LAST,
    LAST_TWO,
    Check,
    Draw,
    Identifier,
    announced,
    as_long_as,
    scrambled,
    shape,
    weighted_sum,
)

_UNISSUED_PREFIXES = ("BG", "KN", "NK", "NT", "QQ", "TN", "ZZ")
_ISSUED_PREFIXES = ("AB", "JA", "JC", "JH", "JK", "NA", "NE", "NH", "NP", "PB", "PW", "SE", "WK")
_REGISTERS = "SC|N[I1]|OC|S[O0]|NC|LP|SL|NL|FC|SF|NF|CE|CS|IP|SP|RC|SR|OE"
_SURNAMES = ("BAKER", "CLARK", "DAVIE", "EVANS", "GREEN", "HALL9", "JONES", "KING9", "LEWIS")


def _invent_insurance(_: str, draw: Draw) -> str:
    prefix = draw.dice.choice(_ISSUED_PREFIXES if draw.valid else _UNISSUED_PREFIXES)
    return prefix + draw.dice.digits(6)


def _spell_insurance(number: str, identity: str) -> str:
    return (identity + "ABCD"[int(identity[-2:], 36) % 4])[: len(number)]


def _nhs_check(number: str) -> str:
    digit = -weighted_sum(number, range(10, 1, -1)) % 11
    return str(digit) if digit < 10 else ""


def _invent_company(number: str, draw: Draw) -> str:
    """The letters name the register. No company's number has reached 17 million."""
    if not number.isdigit():
        return number[:2] + draw.dice.digits(6)
    if number.startswith("0"):
        return as_long_as(number, draw.dice)
    return str(draw.dice.randint(10_000_000, 15_999_999))


def _spell_company(number: str, identity: str) -> str:
    return identity[-len(number) :]


def _vat_check(number: str) -> str:
    """Numbers issued since 2010 add 55 to the sum."""
    digits = number[-9:]
    total = weighted_sum(digits, range(8, 1, -1))
    old, new = f"{-total % 97:02d}", f"{-(total + 55) % 97:02d}"
    return new if digits[7:] == new else old


def _utr_check(number: str) -> str:
    from stdnum.gb import utr  # Slow to import, and few texts have such a number.

    return utr.calc_check_digit(number[1:])


def _other_digits(number: str, draw: Draw) -> str:
    return draw.dice.choice("123456789") + draw.dice.digits(len(number) - 1)


def _invent_iban(number: str, draw: Draw) -> str:
    sort_code = draw.around.surrogate_of(_SORT_CODE, number[8:14])
    return number[:8] + sort_code + draw.around.surrogate_of(_ACCOUNT, number[14:])


def _invent_sort_code_and_account(number: str, draw: Draw) -> str:
    sort_code = draw.around.surrogate_of(_SORT_CODE, number[:6])
    return sort_code + draw.around.surrogate_of(_ACCOUNT, number[6:])


def _licence_birthday(number: str) -> date | None:
    """The decade, the month (plus 50 for a woman), the day, and the year in the decade."""
    year = int(number[5] + number[10])
    try:
        return date(year + (2000 if year < 15 else 1900), int(number[6:8]) % 50, int(number[8:10]))
    except ValueError:
        return None


def _invent_licence(number: str, draw: Draw) -> str:
    dice, born = draw.dice, _licence_birthday(number)
    day = draw.around.birthday(born) if born else date(dice.randint(1950, 1999), 6, 15)
    month = day.month + 50 * (number[6] >= "5")
    surname = dice.choice([name for name in _SURNAMES if name[0] != number[0]])
    initials = "".join(c if c == "9" else dice.choice("ACDEJLMPRST") for c in number[11:13])
    # The digit that tells namesakes apart counts down from 9, and never gets to 0.
    namesake = "9" if draw.valid else "0"
    birth = f"{day.year // 10 % 10}{month:02d}{day.day:02d}{day.year % 10}"
    return surname + birth + initials + namesake + scrambled("AA", dice)


def _invent_claim(number: str, draw: Draw) -> str:
    year = draw.around.year_for(("19" if number[2] == "9" else "20") + number[2:4])
    return number[:2] + year[2:] + number[4] + as_long_as(number[5:], draw.dice)


def _invent_indictment(number: str, draw: Draw) -> str:
    return number[0] + draw.around.year_for(number[1:5]) + draw.dice.digits(4)


# The first two digits name the bank, which the text may name too.
_SORT_CODE = Identifier(
    "sort code",
    "NUMACC",
    announced(r"\d{6}"),
    lambda number, draw: number[:2] + draw.dice.digits(4),
)
_ACCOUNT = Identifier("account", "NUMACC", announced(r"\d{8}"), _other_digits)

IDENTIFIERS = [
    Identifier(
        "national_insurance",
        "IDPER",
        shape(r"[A-Z]{2}(?: ?\d\d){3} ?[A-D]|[A-Z]{2}(?:-\d\d){3}-[A-D]|\A[A-Z]{2}\d{6}\Z"),
        _invent_insurance,
        identity=lambda number: number[:8],
        spell=_spell_insurance,
    ),
    Identifier(
        "nhs",
        "IDPER",
        shape(r"(?<!\d[ -])[1-9]\d\d \d{3} \d{4}|\A\d{10}\Z"),
        lambda _, draw: draw.dice.choice("467") + draw.dice.digits(9),
        [Check(LAST, _nhs_check)],
        confidence=0.7,
    ),
    Identifier(
        "company",
        "IDCOM",
        shape(rf"(?:{_REGISTERS})\d{{6}}|\A\d{{6,8}}\Z"),
        _invent_company,
        identity=lambda number: number.zfill(8),
        spell=_spell_company,
        confidence=0.75,
    ),
    Identifier(
        "vat",
        "IDTAX",
        shape(r"(?:GB|X[I1]) ?\d{3} ?\d{4} ?\d\d|(?:GB|X[I1]) ?\d{3} \d{3} \d{3}|\A\d{9}\Z"),
        _other_digits,
        [Check(LAST_TWO, _vat_check)],
        lambda number: number[-9:],
    ),
    Identifier(
        "utr",
        "IDTAX",
        announced(r"\d{10}K?"),
        _other_digits,
        [Check(slice(1), _utr_check)],
        lambda number: number[:10],
    ),
    Identifier(
        "iban",
        "NUMACC",
        shape(r"GB ?\d\d[\s-]?[A-Z]{4}(?:[\s-]?\d){14}"),
        _invent_iban,
        [international.IBAN_CHECK],
        confidence=0.95,
    ),
    _SORT_CODE,
    _ACCOUNT,
    Identifier(
        "account",
        "NUMACC",
        shape(r"\d\d-\d\d-\d\d[ ,/]{1,3}\d{8}|\A\d{14}\Z"),
        _invent_sort_code_and_account,
    ),
    Identifier(
        "driving_licence",
        "NUMDOC",
        shape(
            r"[A-Z][A-Z9]{3}[A-Z019] ?\d[0156]\d[0-3]\d\d"
            r" ?[A-Z01][A-Z019]\d ?[A-Z0-9]{2}(?: ?\d\d)?"
        ),
        _invent_licence,
        identity=lambda number: number[:16],
        birthday=_licence_birthday,
        confidence=0.95,
    ),
    # The High Court's claims until 2015 or so: the registry, the year, the list and a number.
    Identifier("file", "REF", shape(r"[A-Z]{2}[0129]\d[A-Z]\d{5}"), _invent_claim, confidence=0.8),
    # The Crown Court's trials, sentences and appeals.
    Identifier("file", "REF", shape(r"[TSA]20[012]\d{5}"), _invent_indictment, confidence=0.8),
    *telephones.IDENTIFIERS,
    *plates.IDENTIFIERS,
    *international.IDENTIFIERS,
]
