"""Puts a page's edits into its lines."""

from collections import defaultdict
from collections.abc import Sequence

from toolkit.source import Box
from toolkit.writers.pdf.content.alignment import Layout
from toolkit.writers.pdf.content.edits import Edit, GlyphIndex
from toolkit.writers.pdf.content.items import Glyph, Show
from toolkit.writers.pdf.content.lookalike import Lookalikes
from toolkit.writers.pdf.content.respacing import Respacing
from toolkit.writers.pdf.content.rows import Extent, Row, extent_of, level, usual_space
from toolkit.writers.pdf.content.stretches import stretches_of
from toolkit.writers.pdf.content.surroundings import Beside, Surroundings
from toolkit.writers.pdf.content.units import Spaces, units_of


def set_edits(
    edits: Sequence[Edit],
    rows: list[Row],
    index: GlyphIndex,
    shows: Sequence[Show],
    surroundings: Surroundings,
    paper: Box,
) -> None:
    by_word: defaultdict[Box, list[Edit]] = defaultdict(list)
    for edit in edits:
        by_word[edit.word.box].append(edit)
    spaces, lookalikes, space = Spaces(shows), Lookalikes(shows), usual_space(rows)
    reset: list[tuple[Row, Extent]] = []
    for row in rows:
        if not (own := [edit for word in row.words for edit in by_word.pop(word.box, ())]):
            continue
        page = extent_of(paper, row)
        boxes = {word.box for word in row.words}
        beside = [it for it in surroundings.beside(row) if it.word not in boxes]
        beside += [
            Beside(*span, other.words[0].box) for other, span in reset if _is_level(other, row)
        ]
        units = units_of(_glyphs_of(row, index), own, row.direction, spaces)
        for stretch in stretches_of(row, units, beside, Layout(row, rows, page), page, space):
            span = Respacing(stretch, row, lookalikes).apply()
            reset.append((row, span))
            beside.append(Beside(*span, row.words[0].box))


def _glyphs_of(row: Row, index: GlyphIndex) -> list[Glyph]:
    glyphs = [
        glyph
        for box in dict.fromkeys(word.box for word in row.words)
        for glyph in index.glyphs[box]
    ]
    for symbol in index.symbols:
        place = level(symbol.origin, row.direction)
        if row.left < place.real < row.right and abs(place.imag - row.baseline) < row.size / 2:
            glyphs.append(symbol)
    return [glyph for glyph in glyphs if glyph.kept]


def _is_level(first: Row, second: Row) -> bool:
    near = abs(first.baseline - second.baseline) < 0.7 * max(first.size, second.size)
    return near and abs(first.direction - second.direction) < 0.02
