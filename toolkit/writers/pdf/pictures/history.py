"""What has been done to images that are drawn more than once, so that it is done only once."""

import math
import pickle
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from toolkit.readers.boxes import area, meets, middle, moved, shared
from toolkit.readers.page import Word
from toolkit.source import Box
from toolkit.writers.pdf.pictures.placement import Key, Keys
from toolkit.writers.raster.canvas import Affine, mapped
from toolkit.writers.raster.runs import Item, Run


class Change(NamedTuple):
    old: list[Box]
    new: list[Word]
    is_replacement: bool  # Or else a move.


class History:
    """It is kept by the images that a line lies in, and packed, since few are drawn again."""

    def __init__(self) -> None:
        self.images: set[Key] = set()  # All that it tells of.
        self._changes: dict[Keys, list[tuple[Affine, bytes]]] = {}
        self._blanked: dict[Key, list[Box]] = {}  # In the image's unit square.

    def include(self, other: "History") -> None:
        """It is of other images."""
        self.images |= other.images
        self._changes |= other._changes
        self._blanked |= other._blanked

    def add_blank(self, key: Key, box: Box) -> bool:
        """Say whether it is still to be blanked."""
        self.images.add(key)
        done = self._blanked.setdefault(key, [])
        is_new = not any(area(shared(box, it)) > 0.98 * area(box) for it in done)
        done += [box] * is_new
        return is_new

    def add(self, key: Keys, to_page: Affine, changes: Sequence[Change]) -> None:
        self.images.update(key)
        packed = zlib.compress(pickle.dumps(changes))
        self._changes.setdefault(key, []).append((np.linalg.inv(to_page), packed))

    def applied(self, key: Keys, to_page: Affine, runs: list[Run]) -> list[Run]:
        """Return runs that were read from the original images as they are now."""
        for to_images, packed in self._changes.get(key, ()):
            matrix = to_page @ to_images
            changes = [_carried(it, matrix) for it in pickle.loads(zlib.decompress(packed))]
            runs = [run._replace(items=list(_changed(run, changes))) for run in runs]
        return runs


def changes_of(run: Run, revised: Sequence[list[Word]]) -> Iterator[Change]:
    for item, words in zip(run.items, revised, strict=True):
        if item.patch or math.dist(middle(words[0].box), middle(item.words[0].box)) > 0.1:
            yield Change([word.box for word in item.words], words, bool(item.patch))


def _carried(change: Change, matrix: Affine) -> Change:
    def carried(word: Word) -> Word:
        x, y, _ = (matrix @ (*word.origin, 1)).tolist()
        turn = math.radians(word.angle)
        across, down = (matrix[:2, :2] @ (math.cos(turn), -math.sin(turn))).tolist()
        scale, angle = math.hypot(across, down), math.degrees(math.atan2(-down, across)) % 360
        extent = (x, y), word.width * scale, word.size * scale, angle
        return Word(word.text, mapped(word.box, matrix), *extent, by_ocr=True)

    old = [mapped(box, matrix) for box in change.old]
    return Change(old, [carried(word) for word in change.new], change.is_replacement)


def _changed(run: Run, changes: Sequence[Change]) -> Iterator[Item]:
    given: list[Change] = []
    for item in run.items:
        left, is_replaced = [], False
        for word in item.words:
            change = next((it for it in changes if _is_of(word, it)), None)
            if not change:
                left.append(word)
            elif not change.is_replacement:
                x, y = np.subtract(middle(change.new[0].box), middle(change.old[0])).tolist()
                origin = word.origin[0] + x, word.origin[1] + y
                left.append(word._replace(box=moved(word.box, x, y), origin=origin))
            else:
                is_replaced = True
                yield from [Item(left, item.erased.patch)] * bool(left)
                yield from (Item([new]) for new in change.new if change not in given)
                left, given = [], [*given, change]
        if left:
            yield Item(left, item.erased.patch if is_replaced else item.patch)


def _is_of(word: Word, change: Change) -> bool:
    common = sum(area(shared(word.box, box)) for box in change.old if meets(word.box, box))
    return common > 0.5 * area(word.box)
