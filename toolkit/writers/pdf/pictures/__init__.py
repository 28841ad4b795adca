"""The scans and pictures of a PDF."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
import pikepdf
from PIL import Image

from toolkit.readers.boxes import area, widened
from toolkit.readers.page import Page, Word
from toolkit.readers.pdf.drawing import Drawing
from toolkit.readers.pdf.off_page.objects import dictionaries
from toolkit.readers.pdf.reader import opened
from toolkit.writers.pdf.pictures.covers import find_covers
from toolkit.writers.pdf.pictures.decoding import decoded, masks_of
from toolkit.writers.pdf.pictures.placement import Key, Placement
from toolkit.writers.pdf.pictures.rasterising import rasterised
from toolkit.writers.pdf.pictures.repainting import Repainter
from toolkit.writers.pdf.pictures.showing import Showing, wiped
from toolkit.writers.pdf.pictures.storing import Store
from toolkit.writers.raster import mark_notices
from toolkit.writers.raster.runs import emptied, runs_of
from toolkit.writers.revision import Patch, Revision

__all__ = ["Pictures", "Placement", "Repainted"]


class Repainted(NamedTuple):
    overlays: list[Placement]  # To be drawn last on the page.
    words: list[Word]  # For the invisible text layer, in reading order.
    left: list[Patch]  # Their ink is in no image.


class Pictures:
    """Changes a file's images in place, a page at a time."""

    def __init__(self, pdf: pikepdf.Pdf, revision: Revision, folder: Path) -> None:
        """`folder` is private, and lasts until the file is saved."""
        self._pdf, self._revision = pdf, revision
        self._images = Store(pdf, folder)
        self._repainter, self._showing = Repainter(self._images), Showing()
        self._kept: set[Key] = set()
        self._changed: set[Key] = set()
        self._stale_symbols: set[Key] = set()

    def repaint(
        self, page: Page, placements: Sequence[Placement], patches: Sequence[Patch]
    ) -> Repainted:
        """`placements` are all the page's, in the order in which they are painted."""
        self._kept.update({it.image.objgen for it in placements} - self._changed)
        every = self._revision.patches_on(page.number)
        with self._drawing(page) as drawing:
            spared = [widened(box, 2) for patch in every for box in patch.boxes]
            covers = list(find_covers(drawing, spared))
            self._showing.note(placements, covers, drawing.box)
        placements = [it for it in placements if area(it.shown) and np.linalg.det(it.to_page)]
        for mark in page.marks:
            if mark.blank:
                self._repainter.blank(mark, placements)
        runs = list(runs_of(page, _with_others(patches, every)))
        revised, overlays = self._repainter.retype(runs, placements)
        for key, image in self._repainter.changed():
            self._store(key, image)
        done = {
            word.box
            for run, own in zip(runs, revised, strict=True)
            if own is not None
            for word in run.words
        }
        left = [patch for patch in patches if not done.issuperset(patch.boxes)]
        return Repainted(overlays, [word for own in revised for word in own or ()], left)

    def rasterise(self, page: Page, patches: Sequence[Patch]) -> Repainted:
        with self._drawing(page) as drawing:
            every = self._revision.patches_on(page.number)
            image, words = rasterised(self._images, drawing, page, _with_others(patches, every))
        return Repainted([image], words, [])

    def finish(self) -> list[str]:
        """Wipe what no page shows, and return the notices."""
        for key, hidden in self._showing.hidden():
            if hidden.any() and (image := wiped(decoded(self._stream(key)), hidden)):
                self._store(key, image)
        for key in sorted(self._kept):
            stream = self._stream(key)
            if _symbols_of(stream) & self._stale_symbols:  # They hold the letters that are gone.
                self._store(key, decoded(stream))
        return mark_notices(self._revision.pages)

    @contextmanager
    def _drawing(self, page: Page) -> Iterator[Drawing]:
        with opened(self._revision.path) as document:
            yield Drawing(document[page.number - 1])

    def _stream(self, key: Key) -> pikepdf.Stream:
        return cast(pikepdf.Stream, self._pdf.get_object(key))

    def _store(self, key: Key, image: Image.Image) -> None:
        self._stale_symbols |= _symbols_of(self._stream(key))
        self._kept.discard(key)
        self._changed.add(key)
        self._images.put(self._stream(key), image)


def _symbols_of(image: pikepdf.Stream) -> set[Key]:
    """Return the JBIG2 dictionaries that an image may share with others."""
    streams = image, *masks_of(image)
    parameters = (it for stream in streams for it in dictionaries(stream.get("/DecodeParms")))
    return {it.JBIG2Globals.objgen for it in parameters if "/JBIG2Globals" in it}


def _with_others(patches: Sequence[Patch], every: Sequence[Patch]) -> list[Patch]:
    """What is set as real text leaves no word here, and none of the pixels that it had."""
    return [*(emptied(it) for it in every if it not in patches), *patches]
