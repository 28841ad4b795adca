"""Spanish numbers that are known by their shape."""

import re
import string

from stdnum.es import ccc, cif, dni, nie, referenciacatastral

from toolkit.dice import Dice
from toolkit.languages import international
from toolkit.languages.identifier import Identifier
from toolkit.languages.international import (
    iban_is_valid,
    iban_with_wrong_check,
    other_than,
    scrambled,
    shape,
    wrong_pair,
)

_DNI_LETTERS = "TRWAGMYFPDXBNJZSQVHLCKE"
_PLATE_LETTERS = "BCDFGHJKLMNPRSTVWXYZ"
_OLD_PLATES = (
    "A|AB|AL|AV|B|BA|BI|BU|C|CA|CC|CE|CO|CR|CS|CU|GC|GE|GI|GR|GU|H|HU|IB|J|L|LE|LO|LU|M|MA|ML|MU|"
    "NA|O|OR|OU|P|PM|PO|S|SA|SE|SG|SO|SS|T|TE|TF|TO|V|VA|VI|Z|ZA"
)
_GAP = r"[.,]?\s?"
# After a space, A, Y and E are more often words than check letters.
_LETTER = r"(?:(?: ?[-/] ?\n?|\.)?[A-Z]| (?![AYEOU] [A-Z0-9])[A-Z](?![./]?[A-Zºª]))"


def _province(dice: Dice) -> str:
    return f"{dice.randint(1, 50):02d}"


def _only_digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def _dni_identity(number: str) -> str:
    return _only_digits(number)[:8].zfill(8)


def _invent_dni(number: str, dice: Dice) -> str:
    length = min(len(_only_digits(number)), 8)
    body = str(dice.randint(1, 7)) + dice.digits(7)
    if _dni_identity(number).startswith("0"):
        body = "0" + body[:7]
    letter = other_than(dni.calc_check_digit(body), _DNI_LETTERS, dice)
    return ("ES" * number.startswith("ES") + body[-length:] + letter)[: len(number)]


def _invent_nie(number: str, dice: Dice) -> str:
    body = dice.choice("XYZ") + "0" * (len(number) == 10) + dice.digits(7)
    letter = other_than(nie.calc_check_digit(body), _DNI_LETTERS, dice)
    return (body + letter)[: len(number)]


def _invent_cif(number: str, dice: Dice) -> str:
    # The first letter is the legal form, which the company's surrogate keeps.
    country, kind = number[:-9], number[-9]
    body = kind + _province(dice) + dice.digits(5)
    controls = string.digits if number[-1].isdigit() else "ABCDEFGHJ"
    return country + body + other_than(cif.calc_check_digits(body), controls, dice)


def _social_security_check(body: str) -> str:
    province, serial = int(body[:2]), int(body[2:])
    return f"{(province * 10 ** (7 if serial < 10**7 else 8) + serial) % 97:02d}"


def _invent_social_security(number: str, dice: Dice) -> str:
    body = _province(dice) + dice.digits(len(number) - 4)
    return body + wrong_pair(_social_security_check(body), dice)


def _invent_account(number: str, dice: Dice) -> str:
    bank, branch, account = number[-20:-16], dice.digits(4), dice.digits(10)
    control = wrong_pair(ccc.calc_check_digits(f"{bank}{branch}00{account}"), dice)
    old_style = bank + branch + control + account
    return old_style if len(number) == 20 else iban_with_wrong_check("ES", old_style, dice)


def _invent_cadastral(number: str, dice: Dice) -> str:
    rural = number[5].isalpha() and number[6:14].isdigit()
    plot = (
        _province(dice) + scrambled(number[2:14], dice)
        if rural
        else scrambled("0000000AA0000A", dice)
    )
    if len(number) == 14:
        return plot
    body = plot + ("0000" if rural else f"{dice.randint(1, 60):04d}")
    right = referenciacatastral.calc_check_digits(body)
    return body + "".join(other_than(c, string.ascii_uppercase, dice) for c in right)


def _invent_phone(number: str, dice: Dice) -> str:
    country, national = number[:-9], number[-9:]
    # No mobile range is assigned under 75, 76, 77 or 79. A landline's prefix follows its town.
    start = "7" + dice.choice("5679") if national[0] in "67" else national[:3]
    return country + start + dice.digits(9 - len(start))


def _invent_plate(number: str, dice: Dice) -> str:
    # Q is never issued, so the plate is nobody's.
    letters = [dice.choice("BCDFGHJKLM"), "Q", dice.choice(_PLATE_LETTERS)]
    return number[:-7] + dice.digits(4) + "".join(letters)


def _invent_old_plate(number: str, dice: Dice) -> str:
    rest = number.lstrip(string.ascii_uppercase)
    width = len(number) - len(rest)
    province = dice.choice([code for code in _OLD_PLATES.split("|") if len(code) == width])
    return province + scrambled(rest, dice, _PLATE_LETTERS)


IDENTIFIERS = [
    Identifier(
        "dni",
        "IDPER",
        shape(rf"(?:ES)?\d{{1,2}}{_GAP}\d{{3}}{_GAP}\d{{3}}{_LETTER}|\d(?: ?\d){{7}}{_LETTER}"),
        _invent_dni,
        lambda number: bool(dni.is_valid(number.removeprefix("ES").zfill(9))),
        _dni_identity,
    ),
    # Without its letter, or with a digit that OCR put for the letter.
    Identifier(
        "dni",
        "IDPER",
        shape(r"\d{8}(?:-\d)?|\d\d\.\d{3}\.\d{3}(?:-\d)?(?!,\d| (?:[A-Z]{3,}S|M2|KG|DE)\b)"),
        _invent_dni,
        identity=_dni_identity,
        confidence=0.6,
    ),
    Identifier(
        "nie",
        "IDPER",
        shape(
            rf"[XYZ][-. ]{{0,3}}0?\d{_GAP}\d{{3}}{_GAP}\d{{3}}{_LETTER}"
            r"|[XYZ]-?\d\.?\d{3}\.?\d{3}\d?"
        ),
        _invent_nie,
        nie.is_valid,
        lambda number: number[0] + _only_digits(number)[-7:],
        confidence=0.91,
    ),
    Identifier(
        "cif",
        "IDTAX",
        shape(
            r"(?<![A-Z]\.)(?:ES-? ?)?(?:[A-HJNP-SUVW](?: ?[-./] ?)?|[BCDFGHJNP-SVW] )"
            r"\d\d[. /-]?\d{3}[. ]?\d\d(?:[-. ]?\d|[- ]?[A-J])"
        ),
        _invent_cif,
        lambda number: bool(cif.is_valid(number[-9:])),
        lambda number: number[-9:],
    ),
    Identifier(
        "social_security",
        "IDPER",
        shape(r"[0-6]\d(?: ?[/-] ?|\s)?\d{7,8}(?: ?[/-] ?|\s)?\d\d"),
        _invent_social_security,
        lambda number: _social_security_check(number[:-2]) == number[-2:],
        confidence=0.77,
    ),
    Identifier(
        "iban",
        "NUMACC",
        shape(r"ES(?:[\s.-]{0,3}\d){22}"),
        _invent_account,
        iban_is_valid,
        lambda number: number[-20:],
        confidence=0.95,
    ),
    Identifier(
        "account",
        "NUMACC",
        shape(r"\d{4}[\s./-]{0,3}\d{4}(?:[\s./-]{0,3}\d){12}"),
        _invent_account,
        ccc.is_valid,
    ),
    Identifier(
        "cadastral",
        "NUMPLOT",
        shape(
            r"(?:\d{5}[0-9A-Z]{2} ?[A-Z01][A-Z0158]\d\d[0-9A-Z]\d[A-Z0158]"
            r"|\d\d[ -]?\d{3}[ -]?[A-Z][ -]?\d{3}[ -]?\d{5})"
            r"(?:[\s/-]?\d{4}[ /-]?[0-9A-Z] ?[A-Z01])?(?<![0-9]{14})"
        ),
        _invent_cadastral,
        referenciacatastral.is_valid,
        lambda number: number[:14],
    ),
    Identifier(
        "phone",
        "CONTACT",
        shape(
            r"(?:\(?(?:\+ ?|00 ?)34\)?[\s.-]?|34[ -]?)?(?:\((?=\d{2,3}\)))?"
            r"[6-9]\d(?:(?:\) ?|[\s./-]| - |  )?\d){7}"
        ),
        _invent_phone,
        identity=lambda number: number[-9:],
    ),
    Identifier(
        "plate",
        "NUMCAR",
        shape(
            rf"(?:[CERHP][ -]?)?\d{{4}}(?:[\s.-]| - |  )?(?!KWH|MHZ|HRS|MTS|PTS|GRS|LTS|RPM|PVC)"
            rf"(?:[{_PLATE_LETTERS}]|(?<!\d)8)[{_PLATE_LETTERS}]{{2}}"
        ),
        _invent_plate,
        confidence=0.8,
    ),
    Identifier(
        "plate",
        "NUMCAR",
        shape(
            rf"(?<![/-])(?:{_OLD_PLATES})"
            r"(?:(?:-| - )\d{4}(?:-| - )?[A-Z]{1,2}|\d{4}[A-Z]{1,2}|-\d{6}"
            r"|(?<!\b[AOMP])(?<!\b(?:AL|LE|LO|SE)) \d{4} "
            r"(?!DE|EL|EN|LA|AL|SE|Y|A|O|M2?\b)[A-Z]{1,2})"
            r"(?![/-]\w)"
        ),
        _invent_old_plate,
        confidence=0.8,
    ),
    Identifier(
        "passport",
        "NUMDOC",
        shape(r"(?<![/-])[A-Z]{3}\d{6}[A-Z]?(?![/-]\w)"),
        scrambled,
        confidence=0.7,
    ),
    *international.IDENTIFIERS,
]
