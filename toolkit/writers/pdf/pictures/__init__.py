"""The scans and pictures of a PDF."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, cast

import pikepdf

from toolkit.readers.boxes import widened
from toolkit.readers.page import Page, Word
from toolkit.readers.pdf.drawing import Drawing
from toolkit.readers.pdf.objects import dictionaries
from toolkit.readers.pdf.reader import opened
from toolkit.writers.pdf.pictures.covers import find_covers
from toolkit.writers.pdf.pictures.decoding import decoded, masks_of
from toolkit.writers.pdf.pictures.history import History
from toolkit.writers.pdf.pictures.placement import Key, Keys, Placement, placed
from toolkit.writers.pdf.pictures.rasterising import rasterised
from toolkit.writers.pdf.pictures.repainting import Order, Painting, painted, with_others
from toolkit.writers.pdf.pictures.showing import Showing, wiped
from toolkit.writers.pdf.pictures.storing import Recoded, Store, recoded
from toolkit.writers.raster import mark_notices
from toolkit.writers.raster.canvas import Affine
from toolkit.writers.revision import Patch, Revision

__all__ = ["Foreseen", "Order", "Pictures", "Placement", "Repainted", "foreseen"]


class Repainted(NamedTuple):
    overlays: list[Placement]  # To be drawn last on the page.
    words: list[Word]  # For the invisible text layer, in reading order.
    left: list[Patch]  # Their ink is in no image.


class Foreseen(NamedTuple):
    """A page's painting, made apart from the other pages and so on the original images."""

    images: list[Key]
    patches: Sequence[Patch]
    painting: Painting
    history: History


def foreseen(pdf: pikepdf.Pdf, order: Order) -> Foreseen:
    history = History()
    return Foreseen(order.images, order.patches, painted(pdf, order, history), history)


class Pictures:
    """Changes a file's images in place, a page at a time."""

    def __init__(self, pdf: pikepdf.Pdf, revision: Revision, folder: Path) -> None:
        """`folder` is private, and lasts until the file is saved."""
        self._pdf, self._revision = pdf, revision
        self._images = Store(pdf, folder)
        self._history, self._showing = History(), Showing()
        self._inks: dict[Keys, list[tuple[pikepdf.Stream, Affine]]] = {}
        self._kept: set[Key] = set()
        self._changed: set[Key] = set()
        self._stale_symbols: set[Key] = set()

    def repaint(self, order: Order, ready: Foreseen | None) -> Repainted:
        self._kept.update(set(order.images) - self._changed)
        with self._drawing(order.page) as drawing:
            spared = [widened(box, 2) for patch in order.every for box in patch.boxes]
            self._showing.note(order.placements, list(find_covers(drawing, spared)), drawing.box)
        if ready and self._still_holds(ready, order):
            painting = ready.painting
            self._history.include(ready.history)
        else:
            painting = painted(self._pdf, order, self._history)
        for key, image in painting.changed.items():
            self._store(key, image)
        for keys, ink, place in painting.inks:
            self._inks.setdefault(keys, []).append((self._images.new(ink), place))
        overlays = [
            placed(image, to_page @ place)
            for keys, to_page in painting.layers
            for image, place in self._inks.get(keys, ())
        ]
        return Repainted(overlays, painting.words, painting.left)

    def rasterise(self, order: Order) -> Repainted:
        with self._drawing(order.page) as drawing:
            patches = with_others(order.patches, order.every)
            image, words = rasterised(self._images, drawing, order.page, patches)
        return Repainted([image], words, [])

    def finish(self) -> list[str]:
        """Wipe what no page shows, and return the notices."""
        for key, hidden in self._showing.hidden():
            if hidden.any() and (image := wiped(decoded(self._stream(key)), hidden)):
                self._store(key, recoded(self._pdf, self._stream(key), image))
        for key in sorted(self._kept):
            stream = self._stream(key)
            if _symbols_of(stream) & self._stale_symbols:  # They hold the letters that are gone.
                self._store(key, recoded(self._pdf, stream, decoded(stream)))
        return mark_notices(self._revision.pages)

    def _still_holds(self, ready: Foreseen, order: Order) -> bool:
        """Not if an earlier page has painted on one of its images."""
        is_same = (ready.images, ready.patches) == (order.images, order.patches)
        return is_same and self._history.images.isdisjoint(order.images)

    @contextmanager
    def _drawing(self, page: Page) -> Iterator[Drawing]:
        with opened(self._revision.path) as document:
            yield Drawing(document[page.number - 1])

    def _stream(self, key: Key) -> pikepdf.Stream:
        return cast(pikepdf.Stream, self._pdf.get_object(key))

    def _store(self, key: Key, image: Recoded) -> None:
        self._stale_symbols |= _symbols_of(self._stream(key))
        self._kept.discard(key)
        self._changed.add(key)
        self._images.put(self._stream(key), image)


def _symbols_of(image: pikepdf.Stream) -> set[Key]:
    """Return the JBIG2 dictionaries that an image may share with others."""
    streams = image, *masks_of(image)
    parameters = (it for stream in streams for it in dictionaries(stream.get("/DecodeParms")))
    return {it.JBIG2Globals.objgen for it in parameters if "/JBIG2Globals" in it}
