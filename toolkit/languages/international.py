"""Numbers and addresses that look the same in every language."""

import re
import string

from stdnum import luhn
from stdnum.iso7064 import mod_97_10

from toolkit.dice import Dice
from toolkit.languages.identifier import Identifier
from toolkit.languages.rules import Phrase
from toolkit.regex import regex


def shape(pattern: str) -> re.Pattern[str]:
    """A number that is no part of a longer one. It may be written against a word: DNI12345678Z."""
    start = r"(?:(?<![0-9A-Z])(?<!\d\.)|(?<=\b[A-Z]{3})(?=\d))"
    return regex(rf"{start}(?:{pattern})(?![0-9A-Z])")


def scrambled(code: str, dice: Dice, letters: str = string.ascii_uppercase) -> str:
    """A digit for each digit and a letter for each letter."""
    return "".join(dice.choice(string.digits if c.isdigit() else letters) for c in code)


def other_than(right: str, choices: str, dice: Dice) -> str:
    return dice.choice([c for c in choices if c not in right])


def wrong_pair(right: str, dice: Dice) -> str:
    return dice.choice([pair for n in range(2, 97) if (pair := f"{n:02d}") != right])


def iban_is_valid(number: str) -> bool:
    return bool(mod_97_10.is_valid(number[4:] + number[:4]))


def iban_with_wrong_check(country: str, account: str, dice: Dice) -> str:
    return country + wrong_pair(mod_97_10.calc_check_digits(account + country), dice) + account


def _invent_iban(number: str, dice: Dice) -> str:
    return iban_with_wrong_check(number[:2], number[4:8] + scrambled(number[8:], dice), dice)


def _invent_card(number: str, dice: Dice) -> str:
    body = number[0] + dice.digits(len(number) - 2)
    return body + other_than(luhn.calc_check_digit(body), string.digits, dice)


def _invent_phone(number: str, dice: Dice) -> str:
    country = 4 if number.startswith("00") else 2
    return number[:country] + dice.digits(len(number) - country)


_IBAN_COUNTRIES = (
    "AD|AE|AL|AT|BA|BE|BG|BR|CH|CY|CZ|DE|DK|DO|EE|ES|FI|FR|GB|GE|GI|GR|HR|HU|IE|IL|IS|IT|LI|LT|"
    "LU|LV|MA|MC|MD|ME|MK|MT|NL|NO|PK|PL|PT|RO|RS|SA|SE|SI|SK|SM|TN|TR|UA"
)
# After the bank's letters every group has a digit, which keeps the next word out.
_IBAN_GROUP = r"(?:[\s-]?(?=[A-Z]{0,3}\d)[0-9A-Z]{4})"

IDENTIFIERS = [
    Identifier(
        "iban",
        "NUMACC",
        shape(
            rf"(?:{_IBAN_COUNTRIES}) ?\d\d[\s-]?[0-9A-Z]{{4}}{_IBAN_GROUP}{{2,6}}"
            r"(?:[\s-]?\d{1,3}[A-Z]?)?"
        ),
        _invent_iban,
        iban_is_valid,
        confidence=0.85,
    ),
    Identifier(
        "card",
        "NUMDOC",
        shape(r"[2-6]\d{3}(?:[\s-]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5}"),
        _invent_card,
        luhn.is_valid,
    ),
    Identifier(
        "phone",
        "CONTACT",
        shape(r"(?:\(?\+ ?|00(?=[1-9]\d{0,2} ))[1-9](?:[ .()-]{0,2}\d){8,13}"),
        _invent_phone,
        confidence=0.79,
    ),
]

_ENDINGS = "com|es|org|net|cat|gal|eus|eu|info|edu|gov|biz|uk|rs|cymru|wales|fr|pt|example"
_LOCAL = r"(?<![\w.%+'-])[\w%+][\w.%+'-]{0,63}"
_DOMAIN = rf"[\w-]{{1,63}}(?:\.[\w-]{{1,63}}){{0,5}}(?:(?:[.,]\s?|\s\.)(?:{_ENDINGS})\b)?"
_PATH = r"""[^\s<>"«»“”]{0,2000}[^\s<>"«»“”.,;:!?)\]']"""
_PROVIDERS = "gmail|hotmail|yahoo|outlook|icloud|telefonica|protonmail"
# What Tesseract's Spanish model, which has no @, puts in its place.
_MISREAD_AT = r"(?: ?\([a-z0-9]{0,2}\)? ?| ?[©®€&£¢] ?)"
_AT = r"(?:@\s?|\s@\s?(?=[\w-]+\.\w)|\s?[(\[](?:at|arroba)[)\]]\s?| arroba )"

_EMAIL = regex(_LOCAL + _AT + _DOMAIN)
_MISREAD_EMAIL = regex(
    rf"{_LOCAL}(?! \(www)(?:{_MISREAD_AT}[\w.-]{{2,80}}\."
    rf"|(?:{_MISREAD_AT}| [oqg0] ?|(?<=[oqg0]) )?(?:{_PROVIDERS})[., ] ?)(?:{_ENDINGS})\b(?![)/])"
)
_URL = regex(rf"(?<!\w)(?:(?:https?|ftp) ?: ?//\s?|www\. ?){_PATH}")
# A site without www, or an e-mail address whose @ was read as a letter.
_HOST = regex(rf"(?<![\w.-])\w[\w.-]{{1,120}}\.(?:{_ENDINGS})\b(?:/{_PATH})?")
_FOREIGN_STREET = regex(
    r"\b\d{1,4},? (?:(?:rue|avenue|boulevard)(?: (?:de|des|du|la|le)){0,2} [a-z'-]+"
    r"|(?:[a-z]+ ){1,3}(?:street|road|lane|avenue|drive)\b)"
)
# On a map grid, or in degrees.
_COORDINATE = regex(
    r"(?:\b[xy](?: ?[:=] ?| )(?=\d\.\d{3}\.\d{3}|\d{3}\.?\d{3})|(?<![\d.,])(?=\d\d?[.,]\d{5,7}\b))"
    r"(?P<it>\d[\d.,]{5,16}\d)"
)

PHRASES = [
    Phrase(_COORDINATE, "NUMPLOT", "coordinate", 0.79),
    Phrase(_EMAIL, "CONTACT", "email", 0.97),
    Phrase(_URL, "CONTACT", "url", 0.96),
    Phrase(_MISREAD_EMAIL, "CONTACT", "email", 0.93),
    Phrase(_HOST, "CONTACT", "", 0.88),
    Phrase(regex(r"(?<![\w@])@[a-z_][\w.]{1,30}\w"), "CONTACT", "handle", 0.8),
    Phrase(regex(r"\bip[ :]\s?(?P<it>\d{1,3}(?:\.\d{1,3}){3})\b"), "IDOTH", "ip"),
    Phrase(_FOREIGN_STREET, "ADR"),
]
