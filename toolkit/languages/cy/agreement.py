"""The small words that change with the first or last letter of their neighbour."""

import re

from toolkit.gazetteer import without_article
from toolkit.languages.cy.local_names import local_names
from toolkit.languages.cy.mutation import VOWELS
from toolkit.languages.cy.small_words import CLITIC
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

Change = tuple[str, str]  # As it was, and as it must be.

_SMALL_WORD = regex(r"(?<![\w'’-])[^\W\d_]{1,5}(?=\s[\s\"“‘'(]{0,3}\Z)")
_ARTICLE = regex(r"(?i)(?<![\w'’-])yr?(?= \Z)")
# The last word or mark before a place, and the article if there is one.
_BEFORE_PLACE = regex(
    r"(?i)(?:(?<![\w'’-])(?!yr?\s\Z)(?P<word>[^\W\d_]+)|(?P<mark>[,;:])(?= y))"
    r"(?P<article>\syr?|['’]r)?(?=\s\Z)"
)
# Before a consonant, and before a vowel.
_PAIRS = [
    ("â", "ag"), ("a", "ac"), ("gyda", "gydag"), ("tua", "tuag"), ("na", "nac"), ("na", "nag"),
    ("chyda", "chydag"), ("thua", "thuag"), ("y", "yr"), ("ap", "ab"),
]  # fmt: skip
# Before a vowel, na is "nag" where it means "than" and "nac" where it means "nor".
_COMPARES = regex(
    r"(?:\wach|\b(?:g?well|g?waeth|uwch|is|nes|hyn|iau|[cg]ynt|(?:[mf]wy|l?lai)(?: \w+){0,2})) \Z"
)
_IN = ("yn", "ym", "yng")
# Un, ail, wyth and ugain, as they are read in 1, 2il, 8, 17eg and 20.
_NUMBER = regex(r"(?:8|11|16|2[018]|31)(?!\d)|1(?![\da])|22?(?:a?il|ain)|17eg")
_ROAD = regex(r"[flmnrs]\d")  # The name of its letter starts with a vowel: yr M4.
_OLD_YEAR = regex(r"1\d{3}\b")  # It is read "mil ...", so some write ym before it.
_PROPER_NAME = regex(r"(?!(?i:fflat|uned|ystafell|swyddfa|llain|bloc|llawr)\b)[^\W\d_]+(?!\w)")


def _opens_with_vowel(text: str, after_article: bool) -> bool:
    folded = fold(text[:8])
    is_spelt_out = _NUMBER.match(folded) or _ROAD.match(folded)
    return bool(is_spelt_out) or folded[:1] in VOWELS + "h" * after_article


def _before(word: str, original: str, surrogate: str) -> str:
    """The form of a small word, in lower case, that goes before the surrogate."""
    if word == "ym" and _OLD_YEAR.match(surrogate):
        return word
    if word in _IN:
        start = fold(surrogate[:2])
        return "yng" if start == "ng" else "ym" if start[:1] == "m" else "yn"
    pair = next((pair for pair in _PAIRS if word in pair), None)
    if not pair:
        return word
    is_article = pair[0] == "y"
    vowel = _opens_with_vowel(surrogate, is_article)
    return word if original and vowel == _opens_with_vowel(original, is_article) else pair[vowel]


def _like(old: str, new: str, beside: str) -> str:
    if old.isupper() and (len(old) > 1 or beside[:3].isupper()):
        return new.upper()
    return new.capitalize() if old[0].isupper() else new


def small_word_before(label: str, before: str, original: str, surrogate: str) -> Change | None:
    """The article of y Fenni goes with its town, and yn, a, â and y follow the next letter."""
    is_place = label in ("TOP", "ADR") and _PROPER_NAME.match(surrogate)
    if is_place and (change := _article_before(before, surrogate)):
        return change if change[0] != change[1] else None
    word = _SMALL_WORD.search(before)
    # Before a person, yn mostly says who somebody is, and then it never changes.
    if not word or before[word.end() :].strip() or (label == "PER" and word[0].lower() == "yn"):
        return None
    new = _before(word[0].lower(), original, surrogate)
    if new == "nac" != word[0].lower() and _COMPARES.search(fold(before[: word.start()])):
        new = "nag"
    return (word[0], _like(word[0], new, surrogate)) if new != word[0].lower() else None


def _takes_article(last: re.Match[str]) -> bool:
    """Whether a place's article is written with the words before it: i'r, yn y."""
    word = _before((last["word"] or "-").lower(), "", "-")
    return bool(last["article"]) or fold(word[-1]) in VOWELS


def _article_before(before: str, place: str) -> Change | None:
    """Where the old place or the new one has an article."""
    last = _BEFORE_PLACE.search(before)
    if not last:  # At the start of a line or in brackets, no word can take the article in.
        alone = _ARTICLE.search(before)
        if not alone:
            return None
        stays = local_names().has_article(place)
        return alone[0], _like(alone[0], _before("y", "", place), place) if stays else ""
    word, old = last["word"] or last["mark"], last["article"] or ""
    if not (local_names().has_article(place) and _takes_article(last)):
        new = _like(word, _before(word.lower(), "", place), place)
        return (last[0], new if new.lower() != word.lower() else word) if old else None
    new = _before(word.lower(), "", "-")
    if fold(new[-1]) in VOWELS:
        article = "’r" if "’" in old else "'r"
    else:
        article = f" {_before('y', '', place)}"
    new = word if new == word.lower() else _like(word, new, place)
    return last[0], new + (article.upper() if new.isupper() and place.isupper() else article)


def fitted_place(before: str, place: str) -> str:
    """Y Barri inside a sentence: its article is small, or is left to the word before it."""
    bare, last = without_article(place), _BEFORE_PLACE.search(before)
    if bare == place or not local_names().has_article(bare):
        return place
    if not last:
        return bare if _ARTICLE.search(before) else place
    if _takes_article(last):
        return bare
    return place if place.isupper() else place[0].lower() + place[1:]


def before_article(before: str) -> str:
    """The text before a place without the place's article, if it ends in one."""
    last = _BEFORE_PLACE.search(before)
    return f"{before[: last.start('article')]} " if last and last["article"] else ""


def clitic_after(after: str, original: str, surrogate: str) -> Change | None:
    """Dewi'n becomes Rhys yn."""
    clitic = CLITIC.match(original[-1:] + after, 1)
    if not clitic or fold(surrogate[-1:]) in VOWELS:
        return None
    return clitic[0], in_full(clitic[0], after[len(clitic[0]) :].lstrip())


def in_full(clitic: str, following: str) -> str:
    """With the space before it."""
    letters = clitic[1:].lower()
    whole = {"n": "yn", "i": "ei", "w": "ei", "u": "eu", "m": "fy", "ch": "eich", "th": "dy"}
    word = whole.get(letters) or _before("y", "", following or "-")
    return f" {word.upper() if clitic.isupper() else word}"
