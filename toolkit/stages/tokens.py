"""What a token is in the text that is read.

Tokens are small, so that a mention never has to share one with the words around it.
"""

import re

from toolkit.regex import Pattern
from toolkit.spelling import COMBINING, INVISIBLE, LETTER, UPPER

_IN_WORD = rf"(?:[^\W_]|[{COMBINING}{INVISIBLE}])"
_LABEL = r"\[[A-Z]+-\d+\]"
_EMAIL = r"(?<![\w.%+-])[\w.%+-]{1,64}@[\w-]+(?:\.[\w-]+)*"
_URL = r"""(?:https?://|www\.)[^\s<>"«»“”]*[^\s<>"«»“”.,;:!?)\]']"""
_DATE = r"(?<!\d)(?:\d\d?[/-]\d\d?[/-](?:\d{4}|\d\d)|\d{4}-\d\d-\d\d)(?!\d)"
_NUMBER_SIGN = r"(?<!\w)[Nn]\.?[º°]"
_CAPITAL = rf"[{UPPER}ЂЈ-ЋЏ-Я]"
_INITIALS = (
    r"(?<![\w-])(?<!\d )"  # Not a number's check letter.
    rf"(?:{_CAPITAL}\.ª|(?:{_CAPITAL}\.){{2,}}(?!{LETTER}{{2}})|{_CAPITAL}\.(?=[\s,;:)]|\Z))"
)
_ORDINAL = r"(?<![\w.,])\d{1,2}\.?[ºª]"
# Not a separator inside a number, nor an apostrophe or a middle dot inside a word.
_PUNCTUATION = rf"(?!(?<=\d)[.,:]\d|(?<={LETTER})['’·]{LETTER})(?P<mark>(?!{_IN_WORD})\S)(?P=mark)*"
_ANYWHERE = [_LABEL, _EMAIL, _URL, _DATE, _NUMBER_SIGN, _INITIALS, _ORDINAL, _PUNCTUATION]


def stands_alone(clitic: Pattern) -> Pattern:
    """Matches what is a token of its own, whatever it touches."""
    return re.compile("|".join([clitic.pattern, *_ANYWHERE]))
