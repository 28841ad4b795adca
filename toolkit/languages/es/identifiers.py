"""Spanish numbers that are known by their shape."""

import re

from stdnum.es import ccc, cif, dni, nie, referenciacatastral

from toolkit.dice import Dice
from toolkit.languages import international
from toolkit.languages.identifier import LAST, LAST_TWO, Check, Draw, Identifier, scrambled, shape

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


def _invent_dni(digits: str, draw: Draw) -> str:
    new = str(draw.dice.randint(1, 7)) + draw.dice.digits(7)
    return "0" + new[:7] if digits.startswith("0") else new


def _spell_dni(number: str, digits: str) -> str:
    # A ninth digit is a misread letter, and gives way to one.
    length = min(len(_only_digits(number)), 8)
    return ("ES" * number.startswith("ES") + digits[-length:] + "T")[: len(number)]


def _nie_identity(number: str) -> str:
    digits = _only_digits(number)
    return number[0] + (digits[:7] if number[-1].isdigit() else digits[-7:])


def _nie_letter(number: str) -> str:
    return nie.calc_check_digit(_nie_identity(number)) if number[0] in "XYZ" else ""


def _spell_nie(number: str, identity: str) -> str:
    return (identity[0] + "0" * (len(number) == 10) + identity[1:] + "T")[: len(number)]


def _invent_cif(number: str, draw: Draw) -> str:
    # The first letter is the legal form, which the company's surrogate keeps.
    return number[0] + _province(draw.dice) + draw.dice.digits(5) + number[-1]


def _cif_check(number: str) -> str:
    digit_and_letter = cif.calc_check_digits(number[-9:-1])
    return digit_and_letter[not number[-1].isdigit()]


def _social_security_check(number: str) -> str:
    province, serial = int(number[:2]), int(number[2:-2])
    return f"{(province * 10 ** (7 if serial < 10**7 else 8) + serial) % 97:02d}"


def _invent_account(number: str, draw: Draw) -> str:
    return number[:4] + draw.dice.digits(16)


def _invent_cadastral(plot: str, draw: Draw) -> str:
    if plot[5].isalpha() and plot[6:].isdigit():  # Rural.
        return _province(draw.dice) + scrambled(plot[2:], draw.dice)
    return scrambled("0000000AA0000A", draw.dice)


def _invent_phone(national: str, draw: Draw) -> str:
    # No mobile range is assigned under 75, 76, 77 or 79. A landline's prefix follows its town.
    if national[0] in "67":
        start = "7" + draw.dice.choice("5679")
    else:
        start = draw.around.prefix_for(national) or national[:3]
    return start + draw.dice.digits(9 - len(start))


def _invent_plate(number: str, draw: Draw) -> str:
    # Q is never issued, so the plate is nobody's.
    dice = draw.dice
    middle = dice.choice(_PLATE_LETTERS) if draw.valid else "Q"
    letters = dice.choice("BCDFGHJKLM") + middle + dice.choice(_PLATE_LETTERS)
    return number[:-7] + dice.digits(4) + letters


def _invent_old_plate(number: str, draw: Draw) -> str:
    rest = re.sub(r"^\D+", "", number)
    width = len(number) - len(rest)
    province = draw.dice.choice([code for code in _OLD_PLATES.split("|") if len(code) == width])
    return province + scrambled(rest, draw.dice, _PLATE_LETTERS)


_DNI_CHECK = Check(LAST, lambda n: dni.calc_check_digit(_dni_identity(n)), _DNI_LETTERS)
_DIGIT_FOR_DNI_LETTER = _DNI_CHECK._replace(at=slice(8, 9))
_NIE_CHECK = Check(LAST, _nie_letter, _DNI_LETTERS)
_ACCOUNT_CHECK = Check(slice(-12, -10), lambda number: ccc.calc_check_digits(number[-20:]))
_NIE = Identifier(
    "nie",
    "IDPER",
    shape(rf"[XYZ][-. ]{{0,3}}0?\d{_GAP}\d{{3}}{_GAP}\d{{3}}{_LETTER}"),
    lambda _, draw: draw.dice.choice("XYZ") + draw.dice.digits(7),
    [_NIE_CHECK],
    _nie_identity,
    _spell_nie,
    confidence=0.91,
)

IDENTIFIERS = [
    Identifier(
        "dni",
        "IDPER",
        shape(rf"(?:ES)?\d{{1,2}}{_GAP}\d{{3}}{_GAP}\d{{3}}{_LETTER}|\d(?: ?\d){{7}}{_LETTER}"),
        _invent_dni,
        [_DNI_CHECK],
        _dni_identity,
        _spell_dni,
    ),
    # Without its letter, or with a digit that OCR put for the letter.
    Identifier(
        "dni",
        "IDPER",
        shape(r"\d{8}(?:-\d)?|\d\d\.\d{3}\.\d{3}(?:-\d)?(?!,\d| (?:[A-Z]{3,}S|M2|KG|DE)\b)"),
        _invent_dni,
        [_DIGIT_FOR_DNI_LETTER],
        _dni_identity,
        _spell_dni,
        confidence=0.6,
    ),
    _NIE,
    _NIE._replace(
        pattern=shape(r"[XYZ]-?\d\.?\d{3}\.?\d{3}\d?"), checks=[_NIE_CHECK._replace(at=slice(8, 9))]
    ),
    Identifier(
        "cif",
        "IDTAX",
        shape(
            r"(?<![A-Z]\.)(?:ES-? ?)?(?:[A-HJNP-SUVW](?: ?[-./] ?)?|[BCDFGHJNP-SVW] )"
            r"\d\d[. /-]?\d{3}[. ]?\d\d(?:[-. ]?\d|[- ]?[A-J])"
        ),
        _invent_cif,
        [Check(LAST, _cif_check, "ABCDEFGHIJ")],
        lambda number: number[-9:],
    ),
    Identifier(
        "social_security",
        "IDPER",
        shape(r"[0-6]\d(?: ?[/-] ?|\s)?\d{7,8}(?: ?[/-] ?|\s)?\d\d"),
        lambda number, draw: _province(draw.dice) + draw.dice.digits(len(number) - 2),
        [Check(LAST_TWO, _social_security_check)],
        confidence=0.77,
    ),
    Identifier(
        "iban",
        "NUMACC",
        shape(r"ES(?:[\s.-]{0,3}\d){22}"),
        _invent_account,
        [_ACCOUNT_CHECK, international.IBAN_CHECK],
        lambda number: number[-20:],
        confidence=0.95,
    ),
    Identifier(
        "account",
        "NUMACC",
        shape(r"\d{4}[\s./-]{0,3}\d{4}(?:[\s./-]{0,3}\d){12}"),
        _invent_account,
        [_ACCOUNT_CHECK],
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
        [Check(slice(18, 20), referenciacatastral.calc_check_digits)],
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
        lambda number, draw: scrambled(number, draw.dice),
        confidence=0.7,
    ),
    *international.IDENTIFIERS,
]
