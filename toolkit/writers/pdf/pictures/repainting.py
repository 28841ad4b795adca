"""Repaint the images of one page."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
import pikepdf

from toolkit.readers.boxes import area, meets, shared, widened
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.page import Mark, Page, Word
from toolkit.source import Box
from toolkit.writers.pdf.pictures.decoding import decoded
from toolkit.writers.pdf.pictures.history import Change, History, changes_of
from toolkit.writers.pdf.pictures.layers import Layer, Stack
from toolkit.writers.pdf.pictures.placement import Key, Keys, Placement
from toolkit.writers.pdf.pictures.storing import Recoded, as_new_ink, recoded
from toolkit.writers.raster.blanking import blank
from toolkit.writers.raster.canvas import Affine, Canvas, mapped, scaling
from toolkit.writers.raster.retyping import retype
from toolkit.writers.raster.runs import Run, emptied, runs_of
from toolkit.writers.raster.style import Matcher
from toolkit.writers.raster.survey import FAINTEST
from toolkit.writers.revision import Patch

REACH = 8  # Ems round a line in which it may be changed.


class Order(NamedTuple):
    """What is to be done to a page's images."""

    page: Page
    placements: Sequence[Placement]  # All the page's, in the order in which they are painted.
    patches: Sequence[Patch]
    every: Sequence[Patch]  # With those that are set as real text.

    @property
    def images(self) -> list[Key]:
        return [it.image.objgen for it in self.placements]


class Painting(NamedTuple):
    """What comes of an order. It can cross between processes."""

    words: list[Word]  # For the invisible text layer, in reading order.
    left: list[Patch]  # Their ink is in no image.
    changed: dict[Key, Recoded]
    inks: list[tuple[Keys, Recoded, Affine]]  # To go over layers, and where on the first of them.
    layers: list[tuple[Keys, Affine]]  # Those that have lines in them, and where they are.


def painted(pdf: pikepdf.Pdf, order: Order, history: History) -> Painting:
    """Only the history is changed."""
    return _Repainter(pdf, order, history).paint()


def with_others(patches: Sequence[Patch], every: Sequence[Patch]) -> list[Patch]:
    """What is set as real text leaves no word here, and none of the pixels that it had."""
    return [*(emptied(it) for it in every if it not in patches), *patches]


class _Repainter:
    def __init__(self, pdf: pikepdf.Pdf, order: Order, history: History) -> None:
        self._pdf, self._order, self._history, self._matcher = pdf, order, history, Matcher()
        self._placements = [
            it for it in order.placements if area(it.shown) and np.linalg.det(it.to_page)
        ]
        self._canvases: dict[Key, Canvas] = {}
        self._inks: list[tuple[Keys, Recoded, Affine]] = []
        self._layers: list[tuple[Keys, Affine]] = []

    def paint(self) -> Painting:
        page, placements, patches, every = self._order
        for mark in page.marks:
            if mark.blank:
                self._blank(mark)
        runs = list(runs_of(page, with_others(patches, every)))
        revised = self._retype(runs)
        done = {
            word.box
            for run, own in zip(runs, revised, strict=True)
            if own is not None
            for word in run.words
        }
        streams = {it.image.objgen: it.image for it in placements}
        changed = {
            key: recoded(self._pdf, streams[key], canvas.image())
            for key, canvas in self._canvases.items()
            if canvas.touched.any()
        }
        words = [word for own in revised for word in own or ()]
        left = [patch for patch in patches if not done.issuperset(patch.boxes)]
        return Painting(words, left, changed, self._inks, self._layers)

    def _blank(self, mark: Mark) -> None:
        for placement in (it for it in self._placements if meets(it.shown, mark.box)):
            box = mapped(mark.box, np.linalg.inv(placement.to_page))
            if self._history.add_blank(placement.image.objgen, box):
                blank(self._canvas(placement), mark)

    def _retype(self, runs: Sequence[Run]) -> list[list[Word] | None]:
        """Return each run's words, or None if its ink is in no image."""
        groups: dict[tuple[int, ...], list[int]] = {}
        for at, run in enumerate(runs):
            groups.setdefault(_under(run, self._placements), []).append(at)
        words: list[list[Word] | None] = [None] * len(runs)
        for under, members in groups.items():
            if not under:
                continue
            layers = [self._placements[at] for at in under]
            key, to_page = tuple(it.image.objgen for it in layers), layers[0].to_page
            now = self._history.applied(key, to_page, [runs[at] for at in members])
            for at, own in zip(members, self._retyped(now, layers, key), strict=True):
                words[at] = own
            self._layers.append((key, to_page))
        return words

    def _canvas(self, placement: Placement) -> Canvas:
        key = placement.image.objgen
        if key not in self._canvases:
            self._canvases[key] = Canvas(decoded(placement.image), np.eye(3))
        canvas = copy(self._canvases[key])  # It shares the pixels.
        canvas.matrix = placement.to_pixels(canvas.size)
        return canvas

    def _retyped(
        self, runs: list[Run], layers: list[Placement], key: Keys
    ) -> list[list[Word] | None]:
        words: list[list[Word] | None] = [run.words for run in runs]
        if not (patched := [run for run in runs if run.patches]):
            return words
        stack = None
        if len(layers) > 1:
            box = enclosing(_box(run, REACH) for run in patched)
            near = [it for it in self._placements if meets(it.shown, box)]
            box = shared(box, enclosing(it.shown for it in near))
            self._history.images.update(it.image.objgen for it in near)
            stack = Stack([Layer(it, self._canvas(it)) for it in near], box)
        canvas = stack.canvas if stack else self._canvas(layers[0])
        changes: list[Change] = []
        for at, run in enumerate(runs):
            if run.patches and not _has_ink(canvas, run):
                words[at] = None
            elif run.patches:
                revised = retype(canvas, run, self._matcher)
                changes += changes_of(run, revised)
                words[at] = [word for item in revised for word in item]
        self._history.add(key, layers[0].to_page, changes)
        if stack and (ink := stack.hand_back()):
            to_page = np.linalg.inv(canvas.matrix) @ scaling(*ink.size)
            to_first = np.linalg.inv(layers[0].to_page) @ to_page
            self._inks.append((key, as_new_ink(self._pdf, ink), to_first))
        return words


def _box(run: Run, ems: float) -> Box:
    return enclosing(widened(word.box, ems * word.size) for word in run.words)


def _under(run: Run, placements: Sequence[Placement]) -> tuple[int, ...]:
    """Return the images that show where a run is."""
    box = _box(run, 0.3)
    under: list[int] = []
    for at, placement in enumerate(placements):
        if meets(placement.shown, box):
            hides = placement.is_opaque and shared(box, placement.shown) == box
            under = [at] if hides else [*under, at]
    return tuple(under)


def _has_ink(canvas: Canvas, run: Run) -> bool:
    def is_inked(words: list[Word]) -> bool:
        pixels = canvas.pixels[canvas.window(enclosing(word.box for word in words))]
        return bool(pixels.size and np.ptp(pixels, axis=(0, 1)).max() > FAINTEST)

    return all(is_inked(item.words) for item in run.items if item.patch)
