"""Tells each glyph what the reader made of it. Only those that it saw on the page are kept.

The reader places glyphs with PDFium, so this also checks our places against another's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from toolkit.readers.lettering import HIDDEN, Letters
from toolkit.writers.pdf.content.items import Glyph, Show, Span

_NEAR = 0.06  # Ems between the two places of a glyph, once the drift so far is allowed for.
_DRIFT = 0.25  # PDFium drops the fractions of widths, so a long line falls behind.
_FURTHEST = 256  # Operators that one of the two may have passed over.
_SLACK = 0.02  # Points.


class _Letter(NamedTuple):
    origin: complex
    text: str
    word: int
    height: float


def match(shows: Sequence[Show], spans: Sequence[Span], letters: Letters | None) -> bool:
    """Say whether every letter that shows has found its glyph."""
    found_all, last, skipped = True, -1, 0
    for number, run in _runs(letters) if letters else ():
        # The operator's number is a guess, since the two may not count the same ones.
        for at in chain([number + skipped], range(last + 1, last + _FURTHEST)):
            if last < at < len(shows) and (pairs := _paired(run, shows[at])):
                last, skipped = at, at - number
                for letter, glyph in pairs:
                    glyph.text += letter.text
                    glyph.word, glyph.height = max(glyph.word, letter.word), letter.height
                break
        else:
            found_all &= all(letter.word == HIDDEN for letter in run)
    _follow_actual_text(spans)
    glyphs = [glyph for show in shows for glyph in show.glyphs]
    _find_copies(glyphs)
    after_kept = False
    for glyph in glyphs:
        if glyph.text or not glyph.character.is_space:
            after_kept = glyph.word != HIDDEN
        glyph.kept = after_kept
    return found_all


def _runs(letters: Letters) -> Iterator[tuple[int, list[_Letter]]]:
    origins = (letters.origins[:, 0] + 1j * letters.origins[:, 1]).tolist()
    rows = list(
        map(_Letter, origins, letters.text, letters.words.tolist(), letters.heights.tolist())
    )
    numbers = letters.runs.tolist()
    for number, own in groupby(
        sorted(range(len(rows)), key=numbers.__getitem__), numbers.__getitem__
    ):
        yield number, [rows[index] for index in own]


def _paired(run: list[_Letter], show: Show) -> list[tuple[_Letter, Glyph]]:
    """Nothing, unless each letter stands where a glyph does."""
    em = abs(show.across) * max(1, show.glyphs[0].character.width)  # A Type 3 em can be any size.
    near, far = _NEAR * em + _SLACK, _DRIFT * em + _SLACK
    solid = [glyph for glyph in show.glyphs if not glyph.character.is_space]
    pairs = _in_order(run, solid)
    if pairs and all(abs(letter.origin - glyph.origin) < far for letter, glyph in pairs):
        return pairs
    pairs, drift = [], 0j
    for letter in run:
        # Of glyphs in one place, take a free one with ink. A ligature's letters share theirs.
        taken = {id(glyph) for _, glyph in pairs[-4:]}
        place = letter.origin + drift
        glyph = min(
            show.glyphs,
            key=lambda it: (
                abs(it.origin - place)
                + near / 4 * (id(it) in taken)
                + near / 2 * it.character.is_space
            ),
        )
        if abs(glyph.origin - place) > (near if pairs else far):
            return []
        drift = glyph.origin - letter.origin
        pairs.append((letter, glyph))
    return pairs


def _in_order(run: list[_Letter], glyphs: list[Glyph]) -> list[tuple[_Letter, Glyph]]:
    """The usual case: a letter to each glyph, or several to a ligature."""
    if len(run) == len(glyphs):
        return list(zip(run, glyphs, strict=True))
    groups = [list(own) for _, own in groupby(run, attrgetter("origin"))]
    if len(groups) != len(glyphs):
        return []
    return [(letter, glyph) for own, glyph in zip(groups, glyphs, strict=True) for letter in own]


def _follow_actual_text(spans: Sequence[Span]) -> None:
    """PDFium gives the letters of a short ActualText to the first of its glyphs."""
    for span in spans:
        glyphs = [glyph for show in span.shows for glyph in show.glyphs]
        read = [glyph for glyph in glyphs if glyph.text]
        if len(read) == 1 and len(glyphs) <= 4:
            for glyph in glyphs:
                glyph.word = read[0].word


def _find_copies(glyphs: Sequence[Glyph]) -> None:
    """PDFium passes over a glyph that is printed again for boldness or a shadow."""
    unseen = [it for it in glyphs if it.word == HIDDEN and not (it.text or it.character.is_space)]
    if not unseen:
        return
    shown: defaultdict[tuple[int, bytes], list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        if glyph.word != HIDDEN:
            shown[id(glyph.show.font), glyph.character.code].append(glyph)
    for glyph in unseen:
        alike = shown[id(glyph.show.font), glyph.character.code]
        first = min(alike, key=lambda it: abs(it.origin - glyph.origin), default=None)
        if first and abs(first.origin - glyph.origin) < 0.2 * abs(glyph.show.across):
            glyph.word, glyph.is_copy = first.word, True
