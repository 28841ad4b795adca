"""Serbian numbers that are known by their shape, and the Bosnian ones that are like them."""

from datetime import date

from toolkit.languages import international
from toolkit.languages.identifier import (
    LAST,
    LAST_TWO,
    Check,
    Draw,
    Identifier,
    announced,
    as_long_as,
    shape,
    weighted_sum,
)
from toolkit.languages.sr import plates, telephones

# A JMBG's regions, by republic. Kosovo's and Vojvodina's count with Serbia's.
_SERBIA = (71, 71, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 85, 86, 87, 88, 89)
_REGIONS = {"1": tuple(range(10, 20)), "2": (21, 23, 25, 26, 28), "3": tuple(range(30, 40))}
_DAY_MONTH_YEAR = r"(?:[0-2]\d|3[01])(?:0\d|1[0-2])(?:9\d|0[0-4])\d"
_DASH = r"(?: ?- ?)"


def _born(number: str) -> date | None:
    year = int(number[4:7])
    try:
        day = date(year + (2000 if year < 800 else 1000), int(number[2:4]), int(number[:2]))
    except ValueError:
        return None
    return day if 1880 < day.year < 2060 else None


def _invent_jmbg(number: str, draw: Draw) -> str:
    dice = draw.dice
    if born := _born(number):
        day = draw.around.birthday(born)
    else:
        day = date(dice.randint(1945, 2000), dice.randint(1, 12), dice.randint(1, 28))
    region = dice.choice([r for r in _REGIONS.get(number[7], _SERBIA) if str(r) != number[7:9]])
    # Men are numbered from 000 and women from 500. Only twins in one region need another serial.
    half = 500 * (number[9] >= "5")
    serial = number[9:12] if draw.attempt < 40 else f"{half + dice.randrange(500):03d}"
    new = f"{day.day:02d}{day.month:02d}{day.year % 1000:03d}{region}{serial}{dice.digits(1)}"
    return new[: len(number)]


def _jmbg_check(number: str) -> str:
    digit = -weighted_sum(number, (7, 6, 5, 4, 3, 2) * 2) % 11
    return str(digit) if digit < 10 else ""


def _company_check(number: str) -> str:
    return str(-weighted_sum(number, (2, 7, 6, 5, 4, 3, 2)) % 11 % 10)


def _invent_company(number: str, draw: Draw) -> str:
    """Sole traders are numbered apart from companies."""
    starts = ("60", "61", "62", "63", "64") if number[0] in "56" else ("07", "08", "17", "20", "21")
    return draw.dice.choice(starts) + draw.dice.digits(6)


def _pib_check(number: str) -> str:
    from stdnum.iso7064 import mod_11_10  # Slow to import, and many texts have no such number.

    return mod_11_10.calc_check_digit(number[-9:-1])


def _padded_account(number: str) -> str:
    return number[:3] + number[3:].zfill(15)


def _invent_account(account: str, draw: Draw) -> str:
    """The bank stays. So do the zeros, which the short spelling leaves out."""
    return account[:3] + as_long_as(account[3:-2], draw.dice) + "00"


def _spell_account(number: str, account: str) -> str:
    return account[:3] + account[3 - len(number) :]


def _account_check(account: str) -> str:
    return international.mod_97(account[:-2])


IDENTIFIERS = [
    Identifier(
        "jmbg",
        "IDPER",
        shape(rf"{_DAY_MONTH_YEAR}[ /-]?\d{{6}}|\A\d{{13}}\Z"),
        _invent_jmbg,
        [Check(LAST, _jmbg_check)],
        birthday=_born,
    ),
    # Copied with a digit or two left out.
    Identifier(
        "jmbg",
        "IDPER",
        shape(rf"{_DAY_MONTH_YEAR}\d{{4,5}}"),
        _invent_jmbg,
        birthday=_born,
        confidence=0.7,
    ),
    # A spreadsheet drops the zero of a day before the tenth.
    Identifier(
        "jmbg",
        "IDPER",
        shape(r"[1-9](?:0\d|1[0-2])[09]\d{8}"),
        _invent_jmbg,
        [Check(LAST, lambda number: _jmbg_check(number.zfill(13)))],
        lambda number: number.zfill(13),
        lambda _, jmbg: jmbg.removeprefix("0"),
        birthday=_born,
        confidence=0.7,
    ),
    Identifier(
        "lbo",
        "IDPER",
        announced(r"\d{11}"),
        lambda _, draw: draw.dice.choice("12") + draw.dice.digits(10),
    ),
    Identifier(
        "company", "IDCOM", announced(r"\d{8}"), _invent_company, [Check(LAST, _company_check)]
    ),
    Identifier(
        "pib",
        "IDTAX",
        shape(r"(?:RS|SR) ?1\d{8}|\A\d{9}\Z"),
        lambda _, draw: str(draw.dice.randint(100_000_000, 114_999_999)),
        [Check(LAST, _pib_check)],
        lambda number: number[-9:],
    ),
    # Every account with the right check digits has 35 for its IBAN's, and no other account has.
    Identifier(
        "iban",
        "NUMACC",
        shape(r"RS(?:[\s-]{0,3}\d){20}"),
        _invent_account,
        [Check(LAST_TWO, lambda number: _account_check(number[4:]))],
        lambda number: number[4:],
        lambda _, account: f"RS35{account}",
        confidence=0.95,
    ),
    Identifier(
        "account",
        "NUMACC",
        shape(
            rf"(?<![\d/]-)[1-9]\d\d(?:{_DASH}\d{{5,13}}{_DASH}| \d{{13}} |\d{{13}})\d\d(?![/-]\d)"
            r"|\A\d{3}[ -]{1,3}\d{1,13}[ -]{1,3}\d\d\Z|\A\d{18}\Z"
        ),
        _invent_account,
        [Check(LAST_TWO, lambda number: _account_check(_padded_account(number)))],
        _padded_account,
        _spell_account,
    ),
    # Bosnian: bank, branch, account and check digits.
    Identifier(
        "account",
        "NUMACC",
        shape(r"\d{3}-\d{3}-\d{8}-\d\d|BA ?39(?:[\s-]?\d){16}|\A[135]\d{15}\Z"),
        lambda account, draw: account[:3] + draw.dice.digits(13),
        [Check(LAST_TWO, lambda number: _account_check(number[-16:]))],
        lambda number: number[-16:],
    ),
    *telephones.IDENTIFIERS,
    *plates.IDENTIFIERS,
    *international.IDENTIFIERS,
]
