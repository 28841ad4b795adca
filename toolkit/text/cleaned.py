"""A text as it reads, and the way back to the offsets of the text as it is written."""

import html
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import cache, partial

from toolkit.text.regex import Pattern, regex
from toolkit.text.script import LATIN, NOT_LATIN, unmixed
from toolkit.text.spacing import spare_spaces
from toolkit.text.spelling import COMBINING, INVISIBLE, LOWER, UPPER, not_ascii

_LOOKALIKES = {
    " ": regex("[\u00a0\u2000-\u200a\u202f\u205f\u3000]"),
    "-": regex("[\x1e\u2010-\u2013\u2212]"),  # The first is Word's that does not break.
    "'": regex("\u02bc"),  # Unicode counts it as a letter.
    "?": regex("\ufffd"),
    "Đ": regex("Ð"),
    "đ": regex("ð"),
    "\n": regex("[\r\f\v\x85\u2028\u2029]"),
}
_STYLED = regex("[\uff01-\uff5e\U0001d400-\U0001d7ff]")  # Full-width, bold and so on.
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
_UNSEEN = regex(f"[\x1f{INVISIBLE}]+")  # The first is Word's optional hyphen.
_ZERO_WIDTH = "\u200b\u2060\ufeff"
_LATER_BYTE = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_TELLING_ASCII = "\n\r\f\v\x1b\x1e\x1f`&"
# The signs of old code pages, but for those that may stand inside a word.
_SIGN = "[¡-©¬®¯±¶¸¿×÷ˆ-˝‚†‡•‰‹›€™\u2200-\u2211\u2213-\u25ff\uf8ff]"
_FOR_LETTER = (
    rf"{_SIGN}(?:(?<=[{LOWER}{UPPER}].){_SIGN}{{0,2}}(?=[{LOWER}])"
    rf"|(?<=[{UPPER}].){_SIGN}{{0,2}}(?=[{UPPER}]+\b))"
)


def _as_utf_8(garbled: str) -> str:
    return b"".join(c.encode("cp1252", "ignore") or c.encode("latin_1") for c in garbled).decode()


def _entity(written: str) -> str:
    """Of a letter, a space or an apostrophe. Those that markup needs stay."""
    meant = html.unescape(written)
    return meant if len(meant) == 1 and (meant == "'" or not meant.isascii()) else written


def _nothing(_: str) -> str:
    return ""


# What must be in the text for each to be looked for, its pattern, and how it reads.
_NOISE: list[tuple[Pattern, Pattern, Callable[[str], str]]] = [
    (regex("\n"), regex(_HYPHENATION), _nothing),
    (regex("\n"), regex(rf"\n(?:{_BREAK_IN_CODE})"), _nothing),
    (regex("\r"), regex(r"\r(?=\n)"), _nothing),
    (regex("\x1b"), regex(r"\x1b\[[\d;]{0,20}m"), _nothing),  # A terminal's colours.
    (
        regex(f"[{_ZERO_WIDTH}]"),  # All that parts two names: Ana, Gil.
        regex(f"(?<=[{_LOWER}])[{_ZERO_WIDTH}]+(?=[{_UPPER}])"),
        lambda _: " ",
    ),
    (
        _UNSEEN,
        regex(rf"\u00ad\r?\n[ \t]*|(?<= )[{INVISIBLE}]++ |{_UNSEEN.pattern}"),
        _nothing,
    ),
    (
        regex(f"[{COMBINING}\ufb00-\ufb06Ǆ-ǌ]"),
        regex(f"[\ufb00-\ufb06Ǆ-ǌ]|[A-Za-z\u0400-\u04ff][{COMBINING}]+"),
        partial(unicodedata.normalize, "NFKC"),
    ),
    (regex("&"), regex(r"&(?:\w{2,8}|#\d{2,5}|#x\w{2,4});"), _entity),
    # UTF-8 that was once read as Windows-1252, and saved so: PÃ©rez.
    (regex("[ÂÃÄÅ€]"), regex(f"(?:[ÂÃÄÅ]|â€){_LATER_BYTE}"), _as_utf_8),
    # Whatever stands for a letter reads as a question mark: Mu¤oz, P√©rez.
    (regex(_SIGN), regex(_FOR_LETTER), lambda _: "?"),
]
# A heading's capitals, with a space after each and more between words: N O V I  S A D.
_CAPITAL = rf"(?:[{_UPPER}]|[LN][Jj]|D[Žž])\b"
_IS_SPACED = regex(rf" [{_UPPER}][JjŽž]? {_CAPITAL} {_CAPITAL}")
_SPACED = regex(rf"(?<![\w.'’/-]){_CAPITAL}(?: {{1,4}}{_CAPITAL}){{3,}}")
_SPARE_SPACE = regex(r" +(?= )|(?<! ) ")
_TWO_IN_LATIN = regex("[љњџЉЊЏ]")


@cache
def _plain(character: str) -> str:
    if _STYLED.match(character):
        return unicodedata.normalize("NFKC", character)
    alike = (plain for plain, pattern in _LOOKALIKES.items() if pattern.match(character))
    return LATIN.get(character) or next(alike, character)


def _edits(raw: str, present: str) -> Iterator[tuple[int, int, str]]:
    """What changes the length of the text. `present` has its unusual characters."""
    for needed, pattern, reading in _NOISE:
        for noise in pattern.finditer(raw) if needed.search(present) else ():
            if (kept := reading(noise[0])) != noise[0]:
                yield *noise.span(), "".join(map(_plain, _UNSEEN.sub("", kept)))
    for heading in _SPACED.finditer(raw) if _IS_SPACED.search(raw) else ():
        if _IS_SPACED.search(heading[0]):
            yield from ((*it.span(), "") for it in _SPARE_SPACE.finditer(raw, *heading.span()))
    for letter in _TWO_IN_LATIN.finditer(raw) if _TWO_IN_LATIN.search(present) else ():
        start, end = letter.span()
        in_capitals = raw[start : end + 1].isupper() and (
            raw[end : end + 1].isupper() or raw[start - 1 : start].isupper()
        )
        yield start, end, LATIN[letter[0]].upper() if in_capitals else LATIN[letter[0]]
    odd_spaces = _LOOKALIKES[" "]
    spaced = odd_spaces.sub(" ", raw) if odd_spaces.search(present) else raw
    yield from ((*span, "") for span in spare_spaces(spaced))


class Cleaned:
    """In Latin letters, with accents composed, words closed up and nothing invisible."""

    def __init__(self, raw: str) -> None:
        present = "".join({*not_ascii(raw), *filter(raw.__contains__, _TELLING_ASCII)})
        if NOT_LATIN.search(present) and (mended := unmixed(raw)) != raw:
            raw, present = mended, present + "".join(not_ascii(mended))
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
