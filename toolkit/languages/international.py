"""Numbers and addresses that look the same in every language."""

import re
from collections.abc import Callable

from toolkit.languages.clue import NEAR_DIGITS, clue
from toolkit.languages.iban import IBAN
from toolkit.languages.identifier import (
    LAST,
    Check,
    Draw,
    Identifier,
    as_long_as,
    scrambled,
    shape,
    weighted_sum,
)
from toolkit.languages.rules import Phrase
from toolkit.text.regex import regex

_VIN_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"
_VIN_VALUES = str.maketrans(_VIN_LETTERS, "12345678123457923456789")
_VIN_WEIGHTS = (8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2)


def mod_97(body: str) -> str:
    from stdnum.iso7064 import mod_97_10  # Slow to import, and many texts have no such number.

    return mod_97_10.calc_check_digits(body)


def _luhn(number: str) -> str:
    from stdnum import luhn

    return luhn.calc_check_digit(str(int(number[:-1])))  # It knows only ASCII digits.


def _vin_check(number: str) -> str:
    return "0123456789X"[weighted_sum(number.translate(_VIN_VALUES), _VIN_WEIGHTS) % 11]


IBAN_CHECK = Check(slice(2, 4), lambda number: mod_97(number[4:] + number[:2]))


def _keeping(count: int) -> Callable[[str, Draw], str]:
    """The first characters name a country, a bank or a card's scheme."""
    return lambda number, draw: number[:count] + scrambled(number[count:], draw.dice)


def _invent_phone(number: str, draw: Draw) -> str:
    country = 1 if number[0] in "17" else 3 if re.match("3[578]|42|[25689]", number) else 2
    return number[:country] + as_long_as(number[country:], draw.dice)


def _invent_vin(number: str, draw: Draw) -> str:
    """The maker stays, as its name does in the text, and so does its filler."""
    kept = 6 if number[3:6] == "ZZZ" else 3
    return number[:kept] + scrambled(number[kept:], draw.dice, _VIN_LETTERS)


_VIN = rf"(?=\w{{0,2}}[A-Z])[0-9{_VIN_LETTERS}]{{13}}\d{{4}}"
_CARD = (
    r"[2-6]\d{3}(?:(?:\s{0,2}| ?[.-] ?)\d{4}){3}"
    r"|3[47]\d\d[ .-]{0,2}\d{6}[ .-]{0,2}\d{5}|3[0689]\d\d[ -]\d{6}[ -]\d{4}"
)
_DIALLED = r"(?:[ .()/-]{0,3}\d){7,12}"
_PHONE = Identifier(
    "phone",
    "CONTACT",
    shape(r"\(?\+ ?[1-9](?:[ .()/-]{0,3}\d){8,14}"),
    _invent_phone,
    identity=lambda number: number.removeprefix("00"),
    confidence=0.89,
)

IDENTIFIERS = [
    Identifier("iban", "NUMACC", shape(IBAN), _keeping(8), [IBAN_CHECK]),
    Identifier("card", "NUMDOC", shape(_CARD), _keeping(1), [Check(LAST, _luhn)]),
    _PHONE,
    # A file's number may open with zeros too.
    _PHONE._replace(
        pattern=shape(rf"00(?:[1-9]\d{{0,2}}[ -]{_DIALLED}|[1-9]\d{{9,12}})"), confidence=0.79
    ),
    # Only North American and Chinese makers have to write a check digit.
    Identifier(
        "vin",
        "NUMCAR",
        shape(rf"(?=[1-5L][A-Z]\w{{6}}[\dX]){_VIN}"),
        _invent_vin,
        [Check(slice(8, 9), _vin_check, "9X")],
        confidence=0.75,
    ),
    Identifier("vin", "NUMCAR", shape(rf"(?=[J-Z]){_VIN}"), _invent_vin, confidence=0.75),
]

_ENDINGS = "com|es|org|net|cat|gal|eus|eu|info|edu|gov|biz|uk|rs|cymru|wales|fr|pt|example"
# Endings that are also words, which may open a sentence after a full stop without its space.
_WORDY_ENDINGS = "ba|me|hr|si|mk|srb|de|at|ch|it|nl|ru|ie|io|co|scot|london|online|law"
_SURER_ENDINGS = "ba|hr|mk|srb|ie|io|scot|nl|ch|ru|pl|cz|sk|hu|dk|nz|mx|app|dev|xyz"
_LOCAL = r"(?<![\w.%+'-])[\w%+][\w.%+'-]{0,63}"
_DOMAIN = rf"[\w-]{{1,63}}(?:\.[\w-]{{1,63}}){{0,5}}(?:(?:[.,]\s?|\s\.)(?:{_ENDINGS})\b)?"
_PATH = r"""[^\s<>"«»“”]{0,2000}[^\s<>"«»“”.,;:!?)\]']"""
_PROVIDERS = "gmail|hotmail|yahoo|outlook|icloud|telefonica|protonmail|btinternet|eunet"
# What Tesseract's Spanish model, which has no @, puts in its place.
_MISREAD_AT = r"(?: ?\([a-z0-9]{0,2}\)? ?| ?[©®€&£¢] ?)"
_AT = r"(?:@\s?|\s@\s?(?=[\w-]+\.\w)|\s?[(\[](?:at|arroba)[)\]]\s?| arroba )"

_EMAIL = regex(_LOCAL + _AT + _DOMAIN)
_MISREAD_EMAIL = regex(
    rf"{_LOCAL}(?! \(www)(?:{_MISREAD_AT}[\w.-]{{2,80}}\."
    rf"|(?:{_MISREAD_AT}| [oqg0] ?|(?<=[oqg0]) )?(?:{_PROVIDERS})[., ] ?)(?:{_ENDINGS})\b"
    r"(?!(?:\.[a-z]{2,3}){0,2}[)/])"
)
# As it is dictated, or hidden from robots: ann dot hale at example dot org.
SPELT_DOT = r"(?: (?:dot|punto|ta[cč]ka) | ?[(\[](?:dot|punto)[)\]] ?)"
SPELT_AT = r"(?: (?:at|arroba|et) | ?[(\[](?:at|arroba)[)\]] ?)"
_SPELT_EMAIL = regex(
    rf"{_LOCAL}(?:{SPELT_DOT}\w{{1,30}}){{0,3}}(?:{SPELT_AT}|@)"
    rf"(?:[\w-]{{1,40}}{SPELT_DOT}){{1,4}}(?:{_ENDINGS})\b"
)
_DOMAIN_END = clue(rf"\.(?:{_ENDINGS})\b|{_PROVIDERS}", 160)
_URL = regex(
    rf"(?<!\w)(?:www ?\. ?(?:[\w-]{{1,63}} \. ?){{1,3}}(?:co ?\. ?)?(?:{_ENDINGS})\b(?:/{_PATH})?"
    rf"|(?:(?:https?|ftp) ?: ?//\s?|www\. ?){_PATH})"
)
# A site without www, or an e-mail address whose @ was read as a letter.
_HOST = regex(
    rf"(?<![\w.-])\w[\w.-]{{1,120}}\.(?:(?:{_ENDINGS})(?:\.(?:{_WORDY_ENDINGS}))?|"
    rf"(?<=[a-z]{{3}}\.)(?:{_SURER_ENDINGS}|(?:{_WORDY_ENDINGS})(?=/\w)))\b(?:/{_PATH})?"
)
_FOREIGN_STREET = regex(
    r"(?=\d)\b\d{1,4},? (?:(?:rue|avenue|boulevard)(?: (?:de|des|du|la|le)){0,2} [a-z'-]+"
    r"|(?:[a-z]+ ){1,3}(?:street|road|lane|avenue|drive)\b)"
)
# On a map grid, or in degrees.
_COORDINATE = regex(
    r"(?:\b[xy](?: ?[:=] ?| )(?=\d\.\d{3}\.\d{3}|\d{3}\.?\d{3})|(?<![\d.,])(?=\d\d?[.,]\d{5,7}\b))"
    r"(?P<it>\d[\d.,]{5,16}\d)"
)
# As banks and receipts print a card or an account: 5412 75** **** 3308.
_MASKED = regex(
    r"(?<![\w*•])(?:[a-z]{2}\d\d ?)?(?:\d{4}[ -]?){0,3}\d{0,2}[*x•]{2,16}+(?:[ -][*x•]{2,16}+){0,5}"
    r"(?<=[*x•]{4})[ -]?\d{4}\b(?!\*)"
)
_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
# Without its cue, it differs from a clause's number and from a sum by the lengths of its groups.
_IP_ADDRESS = regex(
    rf"(?=\d)(?<![\w./-])(?=[\d.]{{0,12}}\d{{3}})(?!\d+(?:\.\d{{3}}){{3}}){_OCTET}(?:\.{_OCTET}){{3}}"
    r"(?![\w/]|[.,-]\d)"
)

PHRASES = [
    Phrase(_MASKED, "NUMACC", "masked", 0.86, clue(r"\*\*|xx|••", 24)),
    Phrase(_IP_ADDRESS, "IDOTH", "ip", 0.75),
    Phrase(_COORDINATE, "NUMPLOT", "coordinate", 0.79, clue(r"\d[\d.,]{6}", 8)),
    Phrase(_EMAIL, "CONTACT", "email", 0.97, clue(r"@|\(a[tr]|\[a[tr]| arroba ", 66)),
    Phrase(
        _SPELT_EMAIL,
        "CONTACT",
        "email",
        0.98,
        clue(rf"(?:dot|punto|tacka)[ )\]]+(?:{_ENDINGS})\b", 160),
    ),
    Phrase(_URL, "CONTACT", "url", 0.96, clue("//|www", 8)),
    Phrase(_MISREAD_EMAIL, "CONTACT", "email", 0.93, _DOMAIN_END),
    Phrase(_HOST, "CONTACT", "", 0.88, clue(r"\.[a-z]{2}", 122)),
    Phrase(regex(r"(?<![\w@])@[a-z_][\w.]{1,30}\w"), "CONTACT", "handle", 0.8, clue("@")),
    Phrase(regex(r"\bip[ :]\s?(?P<it>\d{1,3}(?:\.\d{1,3}){3})\b"), "IDOTH", "ip", clue=NEAR_DIGITS),
    Phrase(_FOREIGN_STREET, "ADR"),
]
