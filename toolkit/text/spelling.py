"""Spellings of one word that a reader takes for the same: case, accents, breaks, OCR slips."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from toolkit.text.regex import regex

LETTER = r"[^\W\d_]"
WORD = regex(rf"{LETTER}+(?:['’·]{LETTER}+)*")
# Takes in M.ª, and a digit that OCR put inside a word: Garc1a.
NAME_WORD = regex(
    rf"{LETTER}+(?:(?:['’·]|\d(?=[a-z]|[A-Z]+\b)){LETTER}+|(?<=\bM)\. ?ª|(?<=\bM)\.a\b)*"
)
CELL_GAP = regex(r" *[\t|][ \t|]*| {2,}|;")
INVISIBLE = "\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
_INVISIBLE = regex(f"[{INVISIBLE}]")
COMBINING = "\u0300-\u036f"
UPPER, LOWER = "A-ZÀ-ÖØ-ÞĆČĐŠŽŴŶẀẂẄỲ", "a-zß-öø-ÿćčđšžŵŷẁẃẅỳ"
_ASCII = bytes(range(128))
HYPHENATED_ENDING = regex(r"-[a-z]{1,3}\b")  # The case of NIS-om.
_ALPHANUMERIC, _MARK, _PUNCTUATION = regex(r"[^\W_]+"), regex(r"[^\w\n ]|_"), regex(r"[\W_ºª]")
_UNDECOMPOSED = {"’": "'", "đ": "d"}


class _Folded(dict[int, str]):
    def __missing__(self, code: int) -> str:
        base = unicodedata.normalize("NFD", chr(code))[0].lower()[0]
        return self.setdefault(code, _UNDECOMPOSED.get(base, base))


_FOLDED = _Folded()


def without_invisible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def not_ascii(text: str) -> set[str]:
    """Its other characters. Bytes are sifted many times faster than a pattern searches."""
    sifted = text.encode("utf-8", "surrogatepass").translate(None, _ASCII)
    return set(sifted.decode("utf-8", "surrogatepass"))


def fold(text: str) -> str:
    """Lower case without diacritics, and of the same length, so that offsets carry over."""
    if text.isascii():
        return text.lower()
    if len(text) < 40:
        return text.translate(_FOLDED)
    # A long text has few different accented letters, and `translate` looks up every character.
    for letter in not_ascii(text):
        text = text.replace(letter, _FOLDED[ord(letter)])
    return text.lower()


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """What is left of a phrase without case, accents and punctuation."""
    return " ".join(_ALPHANUMERIC.findall(fold(text)))


def keys(phrases: Iterable[str]) -> list[str]:
    """The `key` of each of many one-line phrases."""
    return [" ".join(line.split()) for line in _MARK.sub(" ", fold("\n".join(phrases))).split("\n")]


def initial_of(name: str) -> str:
    """Serbian's Lj, Nj and Dž are one letter each."""
    return name[:2] if name[:2].lower() in ("lj", "nj", "dž") else name[:1]


def compact(text: str) -> str:
    """What is left of a code without its punctuation."""
    return _PUNCTUATION.sub("", text).upper()


def cased_like(original: str, text: str) -> str:
    # Transliterated capitals often keep a small j: BIJELjINA.
    shouts = original.isupper() or (original.replace("j", "").isupper() and len(original) > 4)
    if shouts and sum(map(str.isalpha, original)) > 1:
        return text.upper()
    return text.lower() if original.islower() else text


def punctuated_like(original: str, characters: str) -> str:
    """Pour `characters` into the places of the original's letters and digits."""
    fresh = iter(characters)
    return re.sub(
        r"[^\W_ºª]", lambda m: next(fresh).lower() if m[0].islower() else next(fresh), original
    )


def nearest(word: str, choices: Sequence[str]) -> list[str]:
    """The choices that OCR is likeliest to have misread as `word`, if any is near enough."""
    from rapidfuzz import process  # Clean text seldom needs it.
    from rapidfuzz.distance import Levenshtein

    allowed = 0 if len(word) < 4 else 1 if len(word) < 8 else 2
    near = process.extract(word, choices, scorer=Levenshtein.distance, score_cutoff=allowed)
    return [choice for choice, distance, _ in near if distance == near[0][1]]


_SLIPS = str.maketrans("OoIlSB", "001158")
# A lookalike beside digits, unless it belongs to a word; S and B only between digits.
_SLIPPED = regex(
    r"[OoIlSB](?:(?<=\d.)[OoIlSB]{0,2}(?=\d)"
    rf"|(?<![a-z].)(?<=[OoIl])(?<!{LETTER}{{2}}.)"
    r"(?!l?\d\d? \d[A-Za-z]{2}\b|l\d{2,3}[a-z]{2}\b)[OoIl]{0,2}(?=\d)"  # Not a postcode: ll57 2ul.
    r"|(?<=\d[OoIl])[OoIl]{0,2}(?![^\W\d_]{2})"
    r"|(?<=\d[ .-]O)O{1,3}\b)"
)


def slips(text: str) -> list[tuple[int, int]]:
    """Where `figures` takes letters for digits."""
    return [match.span() for match in _SLIPPED.finditer(text)]


def figures(text: str) -> str:
    """Capitals, with letters that OCR put for digits turned back; of the same length."""
    repaired = fold(_SLIPPED.sub(lambda m: m[0].translate(_SLIPS), text))
    # As bytes, only ASCII changes: in capitals, ß would be two letters.
    return repaired.encode("utf-8", "surrogatepass").upper().decode("utf-8", "surrogatepass")
