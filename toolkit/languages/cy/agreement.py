"""The small words that change with the first or last letter of their neighbour."""

from toolkit.gazetteer import gazetteer
from toolkit.languages.cy.mutation import VOWELS
from toolkit.languages.cy.small_words import CLITIC
from toolkit.regex import regex
from toolkit.spelling import fold, key

Change = tuple[str, str]  # As it was, and as it must be.

_SMALL_WORD = regex(r"(?<![\w'’-])[^\W\d_]{1,5}(?=\s[\s\"“‘'(]{0,3}\Z)")
_WITH_ARTICLE = regex(r"(?i)(?<![\w'’-])([^\W\d_]+)(?:\syr?|['’]r)(?=\s\Z)")
# Before a consonant, and before a vowel.
_PAIRS = [
    ("â", "ag"), ("a", "ac"), ("gyda", "gydag"), ("tua", "tuag"), ("na", "nac"), ("na", "nag"),
    ("y", "yr"), ("ap", "ab"),
]  # fmt: skip
_IN = ("yn", "ym", "yng")
# Un, ail, wyth and ugain, as they are read in 1, 2il, 8 and 20.
_NUMBER = regex(r"(?:8|11|16|2[018]|31)(?!\d)|1(?![\da])|22?(?:a?il|ain)")


def _opens_with_vowel(text: str, after_article: bool) -> bool:
    folded = fold(text[:8])
    return bool(_NUMBER.match(folded)) or folded[:1] in VOWELS + "h" * after_article


def _before(word: str, original: str, surrogate: str) -> str:
    """The form of a small word, in lower case, that goes before the surrogate."""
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
    article = _WITH_ARTICLE.search(before) if label == "TOP" else None
    if article and _has_article(original):
        return article[0], _like(article[1], _before(article[1].lower(), "", surrogate), surrogate)
    word = _SMALL_WORD.search(before)
    # Before a person, yn mostly says who somebody is, and then it never changes.
    if not word or before[word.end() :].strip() or (label == "PER" and word[0].lower() == "yn"):
        return None
    new = _before(word[0].lower(), original, surrogate)
    return (word[0], _like(word[0], new, surrogate)) if new != word[0].lower() else None


def before_article(before: str, place: str) -> str:
    """The text before a town without the town's article, if it ends in one."""
    article = _WITH_ARTICLE.search(before)
    return f"{before[: article.end(1)]} " if article and _has_article(place) else ""


def _has_article(place: str) -> bool:
    name, places = key(place), gazetteer("cy").by_name
    return f"y {name}" in places or f"yr {name}" in places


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
