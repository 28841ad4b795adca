"""Whether a word, an abbreviation or a figure is read out with a vowel first."""

from toolkit.text.regex import regex
from toolkit.text.spelling import fold

_FIRST = regex(r"\d[\d,]*(?:\.\d)?|[^\W\d_]+(?:['’](?=\w))?\d?")
_LETTER_NAMES = "aefhilmnorsx"
# Short capitals that are said as words, though they do not look it.
_SAID_WHOLE = frozenset({"mr", "mrs", "ms", "mx", "st", "mc", "rev", "sgt"})
_SAYABLE = regex(
    r"(?:[^aeiouy]|[cfgps][hlr]|s[ckmnptw]|s[cpt]r|[cpt]hr|s[ch][hr]|kn|kh|mc[^aeiouy]?|[bdtw]r|[rtw]h|ll|ff)?[aeiouy]"
)
_VOWEL = regex(
    r"(?!eu|ew[aehiy]|ones?\b|once|ouija|uni(?![nm]|de)|ukr|u[bcfklrstv][aeiouy])[aeiou]"
    r"|y[^aeiouw]|hour|honest|honou?r|heir"
)


def starts_with_vowel(text: str) -> bool:
    first = _FIRST.search(text)
    if not first:
        return False
    word = fold(first[0])
    if word[0].isdigit():
        return _figure_starts_with_vowel(word)
    spelt = len(word) == 1 or word[-1].isdigit()
    if first[0].isupper() and word.isalpha() and word not in _SAID_WHOLE:
        spelt = spelt or len(word) == 2 or (len(word) < 6 and not _SAYABLE.match(word))
    return word[0] in _LETTER_NAMES if spelt else bool(_VOWEL.match(word))


def _figure_starts_with_vowel(figure: str) -> bool:
    """Eight, eleven and eighteen; 1850 is eighteen fifty, and 0800 starts with "oh"."""
    whole = figure.partition(".")[0].rstrip(",")
    if whole.startswith(("11", "18")):
        return len(whole.replace(",", "")) % 3 == 2 or (len(whole) == 4 and whole.isdigit())
    return whole[0] == "8" or (whole[0] == "0" and len(whole) > 2)
