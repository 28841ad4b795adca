"""Revises one page: its text, its paths, its pictures and its annotations' appearances."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from pikepdf import Matrix, Name, Object

from toolkit.readers.boxes import area, widened
from toolkit.readers.lettering import UNKNOWN
from toolkit.readers.page import CHOSEN, INKED_OUT, Page
from toolkit.readers.pdf.layers import Layers
from toolkit.source import Box
from toolkit.writers.pdf.checking import Expected, expecting
from toolkit.writers.pdf.content import drawn, overlay, syntax
from toolkit.writers.pdf.content.appearances import annotations_of, appearances_of, areas_of
from toolkit.writers.pdf.content.edits import Edit, GlyphIndex
from toolkit.writers.pdf.content.fonts import Fonts
from toolkit.writers.pdf.content.interpreter import Context, interpret
from toolkit.writers.pdf.content.items import Canvas, Setting
from toolkit.writers.pdf.content.matching import match
from toolkit.writers.pdf.content.paths import Figure, figures_of
from toolkit.writers.pdf.content.rows import rows_of
from toolkit.writers.pdf.content.scene import Scene
from toolkit.writers.pdf.content.state import State
from toolkit.writers.pdf.content.streams import Streams
from toolkit.writers.pdf.content.surroundings import Surroundings
from toolkit.writers.pdf.content.syntax import UnsafeError
from toolkit.writers.pdf.content.typesetting import set_edits
from toolkit.writers.pdf.pictures import Foreseen, Order, Pictures
from toolkit.writers.revision import Patch


class Workshop(NamedTuple):
    """What the pages of a file share."""

    streams: Streams
    fonts: Fonts
    layers: Layers
    notice: str  # Empty for none.


class Sheet:
    """Nothing of the page's own content changes until `save`."""

    def __init__(self, shop: Workshop, source: Object, page: Page, as_picture: bool) -> None:
        """Raises UnsafeError if the content is not what the reader saw."""
        assert page.lettering
        self._shop, self._source, self._page, self._as_picture = shop, source, page, as_picture
        self._lettering = lettering = page.lettering
        self._matrix, self._paper = Matrix(*lettering.matrix), Box(0, 0, *lettering.size)
        self._content, self._notes, self._all = (
            Scene(shop.streams.pdf, shop.fonts, shop.layers) for _ in range(3)
        )
        self._index = GlyphIndex(page.words)
        self._edits: list[Edit] = []
        self._canvas, self._annotations = Canvas(source), annotations_of(source)
        if not as_picture:
            context = Context(syntax.dictionary_in(source, "/Resources"))
            self._canvas = interpret(
                source, State(self._matrix, self._paper), context, self._content
            )
            self._canvas.items = [b"q", *self._canvas.items, b"Q"]
            if not match(self._content.shows, self._content.spans, lettering.content):
                raise UnsafeError
            self._index.add(self._content.shows, lettering.content)
        self._appearances = list(appearances_of(source, self._matrix, self._paper, self._notes))
        match(self._notes.shows, self._notes.spans, lettering.annotations)
        self._index.add(self._notes.shows, lettering.annotations)
        self._all.include(self._content)
        self._all.include(self._notes)

    @property
    def has_lost_text(self) -> bool:
        """Whether text that shows is removed because it could not be read."""
        return bool(self._index.lost_words or self._all.unread)

    def take_out(self, patches: Sequence[Patch]) -> Order:
        """Remove glyphs and paths, and return what is left for the pictures."""
        marked = [it for it in self._annotations if it.get("/Subtype") == Name.Redact]
        drawn.remove_unseen(
            self._figures, [box for it in marked for box in areas_of(it, self._matrix)]
        )
        for mark in self._page.marks:
            if mark.blank and mark.kind != INKED_OUT:
                drawn.blank(mark, self._figures, self._all.shows, self._index.symbols)
        chosen = (mark for mark in self._page.marks if mark.kind == CHOSEN)
        if not self._as_picture and any(drawn.reaches_into(it, self._figures) for it in chosen):
            raise UnsafeError
        for glyph in (glyph for box in self._page.cleared for glyph in self._index.glyphs[box]):
            glyph.kept = False
        self._edits, painted = self._sorted(patches)
        return Order(self._page, self._all.pictures, painted, patches)

    def revise(self, patches: Sequence[Patch], pictures: Pictures, ready: Foreseen | None) -> None:
        """Raises UnsafeError if a patch's ink is not found."""
        order = self.take_out(patches)
        painted = order.patches
        if self._as_picture or order.placements:
            result = (
                pictures.rasterise(order) if self._as_picture else pictures.repaint(order, ready)
            )
            painted = result.left
            typed = {box for box, glyphs in self._index.glyphs.items() if glyphs}
            overlay.add_pictures(self._canvas, result.overlays, self._matrix)
            overlay.add_text_layer(
                self._canvas, [it for it in result.words if it.box not in typed], self._matrix
            )
        if painted:
            raise UnsafeError
        if self._edits:
            upright = [it.box for it in self._page.words if abs((it.angle + 45) % 90 - 45) < 10]
            around = Surroundings(
                upright, self._picture_boxes, self._figures, self._annotations, self._matrix
            )
            rows = list(rows_of(self._page))
            set_edits(self._edits, rows, self._index, self._all.shows, around, self._paper)

    def save(self) -> Expected:
        streams, canvas = self._shop.streams, self._canvas
        if notice := self._shop.notice:
            overlay.add_notice(
                canvas, notice, self._lettering.size, list(self._ink()), self._matrix
            )
        self._source.Contents = syntax.packed(streams.pdf, streams.content(canvas))
        self._source.Resources = canvas.resources
        for holder, key, own in self._appearances:
            holder[key] = streams.stream(own)
        expected = self._expected()
        for show in (*self._all.shows, *self._all.unread):
            show.glyphs.clear()  # They refer to each other, and the collector seldom runs.
        return expected

    def _sorted(self, patches: Sequence[Patch]) -> tuple[list[Edit], list[Patch]]:
        """Edit what is glyphs or outlines, and return also the patches that are neither."""
        index = self._index
        in_notes = index.boxes_of(self._lettering.annotations)  # A field may be drawn anew.
        edits, painted = [], []
        for patch in (part for whole in patches for part in index.split(whole)):
            bare = [box for box in patch.boxes if not index.glyphs[box] and box not in in_notes]
            if edit := index.take(patch):
                edits.append(edit)
            if len(bare) < len(patch.boxes):
                patch = Patch([index.words[box].text for box in bare], bare, "", "", "")
            words = [index.words[box] for box in bare]
            if not self._as_picture and not all(word.by_ocr for word in words):
                raise UnsafeError
            if bare and not drawn.replace_outlines(patch, words, self._figures):
                painted.append(patch)
        return edits, painted

    @cached_property
    def _figures(self) -> list[Figure]:
        return list(figures_of(self._all.shapes))

    @cached_property
    def _picture_boxes(self) -> list[Box]:
        return [it.shown for it in self._all.pictures]

    def _ink(self) -> Iterator[Box]:
        """Of a frame or a background, only the edges count."""
        yield from (word.box for word in self._page.words)
        yield from (mark.box for mark in self._page.marks)
        yield from (box for it in self._annotations for box in areas_of(it, self._matrix))
        painted = [figure.box for figure in self._figures if figure.shape.painting != "n"]
        for box in (*painted, *self._picture_boxes):
            if area(box) < 0.4 * area(self._paper):
                yield widened(box, 0.5)
            else:
                yield from (widened(box._replace(top=y, bottom=y), 0.5) for y in box[1::2])

    def _expected(self) -> Expected:
        glyphs = [glyph for show in self._content.shows for glyph in show.glyphs]
        settings = [glyph.setting for glyph in glyphs if glyph.setting]
        settings += [setting for shape in self._content.shapes for setting in shape.settings]
        settings += [item for item in self._canvas.items if isinstance(item, Setting)]
        kept = [
            glyph.text
            for glyph in glyphs
            if glyph.kept and (glyph.text or not glyph.character.is_space)
        ]
        unknown = sum(not text or UNKNOWN in text for text in kept)
        return expecting(kept, (it.typeface.printable(it.text) for it in settings), unknown)
