"""Spellings of one word that a reader takes for the same: case, accents, breaks, OCR slips."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from toolkit.regex import regex

LETTER = r"[^\W\d_]"
WORD = regex(rf"{LETTER}+(?:['’·]{LETTER}+)*")
# Takes in M.ª, and a digit that OCR put inside a word: Garc1a.
NAME_WORD = regex(
    rf"{LETTER}+(?:(?:['’·]|\d(?=[a-z]|[A-Z]+\b)){LETTER}+|(?<=\bM)\. ?ª|(?<=\bM)\.a\b)*"
)
CELL_GAP = regex(r" *[\t|][ \t|]*| {2,}|;")
INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff"
COMBINING = "\u0300-\u036f"
_UNDECOMPOSED = {"’": "'", "đ": "d"}


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        base = unicodedata.normalize("NFD", chr(code))[0]
        self[code] = _UNDECOMPOSED.get(base.lower(), base.lower()[0])
        return self[code]


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Lower case without diacritics, and of the same length, so that offsets carry over."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)


def key(text: str) -> str:
    """What is left of a phrase without case, accents and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", fold(text)))


def compact(text: str) -> str:
    """What is left of a code without its punctuation."""
    return re.sub(r"[\W_ºª]", "", text).upper()


def cased_like(original: str, text: str) -> str:
    if original.isupper() and sum(map(str.isalpha, original)) > 1:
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
    allowed = 0 if len(word) < 4 else 1 if len(word) < 8 else 2
    near = process.extract(word, choices, scorer=Levenshtein.distance, score_cutoff=allowed)
    return [choice for choice, distance, _ in near if distance == near[0][1]]


_SLIPS = str.maketrans("OoIlSB", "001158")
# A lookalike beside digits, unless it belongs to a word; S and B only between digits.
_SLIPPED = regex(
    r"(?=[OoIlSB])(?:(?<=\d)[OoIlSB]{1,3}(?=\d)"
    rf"|(?<!{LETTER}{{2}})(?<![a-z])[OoIl]{{1,3}}(?=\d)"
    r"|(?<=\d)[OoIl]{1,3}(?![^\W\d_]{2})"
    r"|(?<=\d[ .-])O{2,4}\b)"
)


def slips(text: str) -> list[tuple[int, int]]:
    """Where `figures` takes letters for digits."""
    return [match.span() for match in _SLIPPED.finditer(text)]


def figures(text: str) -> str:
    """Capitals, with letters that OCR put for digits turned back; of the same length."""
    repaired = _SLIPPED.sub(lambda m: m[0].translate(_SLIPS), text)
    return fold(repaired).translate(_CAPITALS)


_CAPITALS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_LOOKALIKES = {
    regex("[\u00a0\u2000-\u200a\u202f\u205f\u3000]"): " ",
    regex("[\u2010-\u2013\u2212]"): "-",
    regex(r"(?<=\w)[´`](?=\w)"): "'",
    regex("[\r\f\v\x85\u2028\u2029]"): "\n",
}
_LOWER, _UPPER = "a-zß-ÿ", "A-ZÀ-Þ"
# What stands before and after a line break inside a number, an e-mail address or a URL.
_BREAK_IN_CODE = "|".join(
    rf"\r?\n(?:(?<={before}\n)|(?<={before}\r\n))(?={after})"
    for before, after in [
        (r"[\dA-Z]-", r"\d\d|[A-Z]{1,3}\b"),
        (r"\d\.", r"\d{3}(?:[.-]\w|[A-Z]\b)"),
        (r"[a-z\d][_-]", r"[a-z\d][\w.-]{0,40}@"),
        (r"[a-z\d]\.", r"[a-z\d]{1,4}@"),
        (r"\w[/=?&]", r"[\w.-]{0,60}[\d/=_]"),
    ]
)
_NOISE = regex(
    rf"\u00ad\r?\n[ \t]*|[{INVISIBLE}]+|\r(?=\n)|[\ufb00-\ufb06]"
    rf"|-(?<=[{_LOWER}{COMBINING}]-) ?\r?\n[ \t]*(?=[{_LOWER}])"
    rf"|-(?<=[{_UPPER}{COMBINING}]{{2}}-) ?\r?\n[ \t]*(?=[{_UPPER}][{_UPPER}{COMBINING}])"
    rf"|{_BREAK_IN_CODE}"
    rf"|[A-Za-z\u0400-\u04ff][{COMBINING}]+"
)


class Cleaned:
    """A text as it reads: accents composed, hyphenation undone, invisible characters gone."""

    def __init__(self, raw: str) -> None:
        pieces, at, length = [], 0, 0
        # The two texts run in step from each pair of offsets to the next edit.
        self._raw_at, self._clean_at = [0], [0]
        for noise in _NOISE.finditer(raw):
            kept = unicodedata.normalize("NFKC", noise[0]) if noise[0][0].isalpha() else ""
            pieces += [raw[at : noise.start()], kept]
            length += noise.start() - at + len(kept)
            at = noise.end()
            self._raw_at.append(at)
            self._clean_at.append(length)
        self.text = "".join([*pieces, raw[at:]])
        for lookalike, plain in _LOOKALIKES.items():
            self.text = lookalike.sub(plain, self.text)
        self._composed = {
            clean
            for clean, end in zip(self._clean_at, self._raw_at, strict=True)
            if end and re.match(rf"[{COMBINING}\ufb00-\ufb06]", raw[end - 1])
        }

    def raw_span(self, start: int, end: int) -> tuple[int, int]:
        first = bisect_right(self._clean_at, start) - 1
        # A span takes in a last letter's accent, but not the noise that follows it.
        last = max(bisect_left(self._clean_at, end) - (end not in self._composed), 0)
        return (
            start + self._raw_at[first] - self._clean_at[first],
            end + self._raw_at[last] - self._clean_at[last],
        )

    def clean_offset(self, raw_offset: int) -> int:
        step = bisect_right(self._raw_at, raw_offset) - 1
        offset = raw_offset - self._raw_at[step] + self._clean_at[step]
        return min([offset, *self._clean_at[step + 1 : step + 2]])
