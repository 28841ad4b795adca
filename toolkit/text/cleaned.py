"""A text as it reads, and the way back to the offsets of the text as it is written."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache

from toolkit.text.regex import regex
from toolkit.text.script import LATIN
from toolkit.text.spelling import COMBINING, INVISIBLE, LOWER, UPPER, not_ascii

_LOOKALIKES = {
    " ": regex("[\u00a0\u2000-\u200a\u202f\u205f\u3000]"),
    "-": regex("[\u2010-\u2013\u2212]"),
    "'": regex("\u02bc"),  # Unicode counts it as a letter.
    "\n": regex("[\r\f\v\x85\u2028\u2029]"),
}
_APOSTROPHE = regex(r"(?<=\w)[´`](?=\w)")
_LOWER, _UPPER = f"{LOWER}а-џ", f"{UPPER}Ђ-Я"
# What stands before and after a line break inside a number, an e-mail address or a URL.
_BREAK_IN_CODE = "|".join(
    rf"(?:(?<={before}\n)|(?<={before}\r\n))(?={after})"
    for before, after in [
        (r"[\dA-Z]-", r"\d\d|[A-Z]{1,3}\b"),
        (r"\d\.", r"\d{3}(?:[.-]\w|[A-Z]\b)"),
        (r"[a-z\d][_-]", r"[a-z\d][\w.-]{0,40}@"),
        (r"[a-z\d]\.", r"[a-z\d]{1,4}@"),
        (r"\w[/=?&]", r"[\w.-]{0,60}[\d/=_]"),
    ]
)
_HYPHENATION = (
    rf"-(?:(?<=[{_LOWER}{COMBINING}]-) ?\r?\n[ \t]*(?=[{_LOWER}])"
    rf"|(?<=[{_UPPER}{COMBINING}]{{2}}-) ?\r?\n[ \t]*(?=[{_UPPER}][{_UPPER}{COMBINING}]))"
)
# Each is looked for only in a text that has one of its characters.
_NOISE = [
    (regex("\n"), regex(_HYPHENATION)),
    (regex("\n"), regex(rf"\n(?:{_BREAK_IN_CODE})")),
    (regex("\r"), regex(r"\r(?=\n)")),
    (
        regex(f"[{INVISIBLE}{COMBINING}\ufb00-\ufb06]"),
        regex(
            rf"\u00ad\r?\n[ \t]*|[{INVISIBLE}]+|[\ufb00-\ufb06]"
            rf"|[A-Za-z\u0400-\u04ff][{COMBINING}]+"
        ),
    ),
]
# A heading's capitals, with a space after each and more between words: N O V I  S A D.
_CAPITAL = rf"(?:[{_UPPER}]|[LN][Jj]|D[Žž])\b"
_IS_SPACED = regex(rf" [{_UPPER}][JjŽž]? {_CAPITAL} {_CAPITAL}")
_SPACED = regex(rf"(?<![\w.'’/-]){_CAPITAL}(?: {{1,4}}{_CAPITAL}){{3,}}")
_SPARE_SPACE = regex(r" +(?= )|(?<! ) ")
_TWO_IN_LATIN = regex("[љњџЉЊЏ]")


@cache
def _plain(character: str) -> str:
    alike = (plain for plain, pattern in _LOOKALIKES.items() if pattern.match(character))
    return LATIN.get(character) or next(alike, character)


def _edits(raw: str, present: str) -> Iterator[tuple[int, int, str]]:
    """What changes the length of the text. `present` has its unusual characters."""
    for needed, pattern in _NOISE:
        for noise in pattern.finditer(raw) if needed.search(present) else ():
            kept = unicodedata.normalize("NFKC", noise[0]) if noise[0][0].isalpha() else ""
            yield *noise.span(), "".join(map(_plain, kept))
    for heading in _SPACED.finditer(raw) if _IS_SPACED.search(raw) else ():
        if _IS_SPACED.search(heading[0]):
            yield from ((*it.span(), "") for it in _SPARE_SPACE.finditer(raw, *heading.span()))
    for letter in _TWO_IN_LATIN.finditer(raw) if _TWO_IN_LATIN.search(present) else ():
        start, end = letter.span()
        in_capitals = raw[start : end + 1].isupper() and (
            raw[end : end + 1].isupper() or raw[start - 1 : start].isupper()
        )
        yield start, end, LATIN[letter[0]].upper() if in_capitals else LATIN[letter[0]]


class Cleaned:
    """In Latin letters, with accents composed, words closed up and nothing invisible."""

    def __init__(self, raw: str) -> None:
        present = "".join({*not_ascii(raw), *filter(raw.__contains__, "\n\r\f\v`")})
        pieces, at, length = [], 0, 0
        # The two texts run in step from each pair of offsets to the next edit.
        self._raw_at, self._clean_at = [0], [0]
        self._letter_ends = set()
        for start, end, kept in sorted(_edits(raw, present), key=lambda e: (e[0], -e[1])):
            if start >= at:
                pieces += [raw[at:start], kept]
                length += start - at + len(kept)
                at = end
                self._raw_at.append(at)
                self._clean_at.append(length)
                if kept:
                    self._letter_ends.add(length)
        self.in_step = not pieces  # Whether the offsets are the same throughout.
        self.text = "".join([*pieces, raw[at:]])
        for character in present:
            if (plain := _plain(character)) != character:
                self.text = self.text.replace(character, plain)
        if "´" in present or "`" in present:
            self.text = _APOSTROPHE.sub("'", self.text)

    def raw_span(self, start: int, end: int) -> tuple[int, int]:
        first = bisect_right(self._clean_at, start) - 1
        # A span takes in a last letter's accent, but not the noise that follows it.
        last = max(bisect_left(self._clean_at, end) - (end not in self._letter_ends), 0)
        return (
            start + self._raw_at[first] - self._clean_at[first],
            end + self._raw_at[last] - self._clean_at[last],
        )

    def clean_span(self, start: int, end: int) -> tuple[int, int]:
        return self.clean_offset(start), self.clean_offset(end)

    def clean_offset(self, raw_offset: int) -> int:
        step = bisect_right(self._raw_at, raw_offset) - 1
        offset = raw_offset - self._raw_at[step] + self._clean_at[step]
        return min([offset, *self._clean_at[step + 1 : step + 2]])
