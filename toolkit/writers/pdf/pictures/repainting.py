"""Repaint the images of one page."""

from collections.abc import Iterator, Sequence
from copy import copy

import numpy as np
import pikepdf
from PIL import Image

from toolkit.readers.boxes import area, meets, shared, widened
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.page import Mark, Word
from toolkit.source import Box
from toolkit.writers.pdf.pictures.decoding import decoded
from toolkit.writers.pdf.pictures.history import Change, History, changes_of
from toolkit.writers.pdf.pictures.layers import Layer, Stack
from toolkit.writers.pdf.pictures.placement import Key, Placement, placed
from toolkit.writers.pdf.pictures.storing import Store
from toolkit.writers.raster.blanking import blank
from toolkit.writers.raster.canvas import Affine, Canvas, mapped, scaling
from toolkit.writers.raster.retyping import retype
from toolkit.writers.raster.runs import Run
from toolkit.writers.raster.style import Matcher
from toolkit.writers.raster.survey import FAINTEST

REACH = 8  # Ems round a line in which it may be changed.
Keys = tuple[Key, ...]


class Repainter:
    """One for a file. It remembers what it did to each image."""

    def __init__(self, store: Store) -> None:
        self._store, self._history, self._matcher = store, History(), Matcher()
        self._canvases: dict[Key, Canvas] = {}
        self._blanked: dict[Key, list[Box]] = {}  # In the image's unit square.
        self._overlays: dict[Keys, list[tuple[pikepdf.Stream, Affine]]] = {}

    def blank(self, mark: Mark, placements: Sequence[Placement]) -> None:
        for placement in (it for it in placements if meets(it.shown, mark.box)):
            box = mapped(mark.box, np.linalg.inv(placement.to_page))
            done = self._blanked.setdefault(placement.image.objgen, [])
            if not any(area(shared(box, it)) > 0.98 * area(box) for it in done):
                done.append(box)
                blank(self._canvas(placement), mark)

    def retype(
        self, runs: Sequence[Run], placements: Sequence[Placement]
    ) -> tuple[list[list[Word] | None], list[Placement]]:
        """Return each run's words, or None if its ink is in no image; and the images to add."""
        groups: dict[tuple[int, ...], list[int]] = {}
        for at, run in enumerate(runs):
            groups.setdefault(_under(run, placements), []).append(at)
        words: list[list[Word] | None] = [None] * len(runs)
        overlays: list[Placement] = []
        for under, members in groups.items():
            if not under:
                continue
            layers = [placements[at] for at in under]
            key, to_page = tuple(it.image.objgen for it in layers), layers[0].to_page
            now = self._history.applied(key, to_page, [runs[at] for at in members])
            for at, own in zip(members, self._retyped(now, layers, placements, key), strict=True):
                words[at] = own
            overlays += [placed(image, to_page @ at) for image, at in self._overlays.get(key, ())]
        return words, overlays

    def changed(self) -> Iterator[tuple[Key, Image.Image]]:
        """Hand over the images that were painted on since the last call."""
        while self._canvases:
            key, canvas = self._canvases.popitem()
            if canvas.touched.any():
                yield key, canvas.image()

    def _canvas(self, placement: Placement) -> Canvas:
        key = placement.image.objgen
        if key not in self._canvases:
            self._canvases[key] = Canvas(decoded(placement.image), np.eye(3))
        canvas = copy(self._canvases[key])  # It shares the pixels.
        canvas.matrix = placement.to_pixels(canvas.size)
        return canvas

    def _retyped(
        self, runs: list[Run], layers: list[Placement], placements: Sequence[Placement], key: Keys
    ) -> list[list[Word] | None]:
        words: list[list[Word] | None] = [run.words for run in runs]
        if not (patched := [run for run in runs if run.patches]):
            return words
        stack = None
        if len(layers) > 1:
            box = enclosing(_box(run, REACH) for run in patched)
            near = [it for it in placements if meets(it.shown, box)]
            box = shared(box, enclosing(it.shown for it in near))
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
            self._overlays.setdefault(key, []).append((self._store.new_ink(ink), to_first))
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
