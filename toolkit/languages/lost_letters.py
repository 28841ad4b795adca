"""Reads through the question marks that an earlier program put for letters: P?rez, Petrovi?."""

from functools import lru_cache
from itertools import product

from toolkit.languages.forms import Forms
from toolkit.text.regex import regex
from toolkit.text.spelling import LETTER, LOWER, UPPER, fold

_BEFORE_LETTER = regex(rf"\?{LETTER}")
# One that opens a sentence was an inverted mark, and one before "id=" is a link's.
_DAMAGED = regex(
    rf"(?<!\w)(?!\?[{UPPER}][{LOWER}]){LETTER}{{0,30}}+(?:\?{LETTER}{{0,30}}+){{1,5}}+(?![\w=])"
)
_NEXT_WORD = regex(rf"\?(?=[{UPPER}][{LOWER}])")
_ACCENTED = "éáíóúñćšžđŵŷ'"  # One for each letter that the lists may have in its place.
_MOST_GUESSED = 2  # Letters of what may be a name. Each makes thirteen times the guesses.
_COMMON = 100  # Bearers, with which a name is likelier than a word.


def with_lost_letters(text: str, forms: Forms) -> str:
    """Of the same length. A mark after a word is a letter only if other words have lost some."""
    if not _BEFORE_LETTER.search(text):
        return text
    inner = (word.rstrip("?") for word in _DAMAGED.findall(text))
    is_damaged = any("?" in word and _listed(word, forms) for word in inner)
    return _DAMAGED.sub(lambda word: _mended(word[0], forms, is_damaged), text)


@lru_cache(maxsize=4096)
def _mended(word: str, forms: Forms, is_damaged: bool) -> str:
    if _NEXT_WORD.search(word):
        return word.replace("?", "'") if word[0].isupper() and word.index("?") == 1 else word
    stem = word.rstrip("?")
    if not stem or not (is_damaged or "?" in stem):
        return word
    whole = _listed(word, forms) if stem == word or is_damaged else ""
    bare = (_listed(stem, forms) or _unlisted(stem, forms)) if "?" in stem else stem
    if whole and (stem == word or _rank(whole, forms) > _rank(bare, forms)):
        return whole
    return bare + word[len(stem) :]


@lru_cache(maxsize=4096)
def _listed(word: str, forms: Forms) -> str:
    """The likeliest word or name that the lists have, if any."""
    if word.count("?") > (1 if word[0].islower() else _MOST_GUESSED):
        return ""
    guesses = (_filled(word, it) for it in product(_ACCENTED, repeat=word.count("?")))
    whole = (guess for guess in guesses if "'" not in (guess[0], guess[-1]))
    best = max(whole, key=lambda guess: _rank(guess, forms))
    if word[0] == "?" and forms.is_ordinary(fold(word[1:])) and forms.bearers(fold(best)) < _COMMON:
        return ""  # It was a quotation mark.
    if word[0] == "?" and not word.isupper() and forms.is_ordinary(fold(best)):
        best = best.lower()
    return best if any(_rank(best, forms)) else ""


def _unlisted(word: str, forms: Forms) -> str:
    """Any letter makes a name one word again. But two words may only lack a space."""
    first, *rest = fold(word).lstrip("?").split("?")
    is_whole = forms.is_known(first) if rest else forms.is_ordinary(first)
    are_words = len(first) > 2 and is_whole and all(map(forms.is_ordinary, rest))
    if are_words or (word.islower() and word[0] != "?") or len(word) < 4:
        return word
    return _filled(word, (_ACCENTED[0],) * word.count("?"))


def _filled(word: str, letters: tuple[str, ...]) -> str:
    filled = word.replace("?", "{}").format(*letters)
    if word.isupper() and sum(map(str.isalpha, word)) > 1:
        return filled.upper()
    return filled[0].upper() + filled[1:] if word[0] == "?" else filled


def _rank(guess: str, forms: Forms) -> tuple[int, ...]:
    folded = fold(guess)
    bearers = forms.bearers(folded)
    first = bearers if bearers >= _COMMON and not guess.islower() else 0
    return first, forms.share(folded), bearers, bool(forms.places.whole([folded]))
