"""Coordinates on a page that is turned about its centre until some text on it is level."""

import math

from toolkit.readers.page import Point, Size, UprightWord, Word


def angle_between(first: float, second: float) -> float:
    return abs((first - second + 180) % 360 - 180)


class Frame:
    """The displayed page of `size`, turned so that a baseline at `angle` is level."""

    def __init__(self, size: Size, angle: float) -> None:
        self._displayed = size
        self._cos, self._sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        self.size: Size = size if abs(self._cos) >= abs(self._sin) else (size[1], size[0])

    def upright(self, point: Point) -> Point:
        x, y = point[0] - self._displayed[0] / 2, point[1] - self._displayed[1] / 2
        return (
            x * self._cos - y * self._sin + self.size[0] / 2,
            x * self._sin + y * self._cos + self.size[1] / 2,
        )

    def displayed(self, point: Point) -> Point:
        x, y = point[0] - self.size[0] / 2, point[1] - self.size[1] / 2
        return (
            x * self._cos + y * self._sin + self._displayed[0] / 2,
            y * self._cos - x * self._sin + self._displayed[1] / 2,
        )

    def place(self, word: Word) -> UprightWord:
        left, baseline = self.upright(word.origin)
        extent = left, left + word.width, baseline, word.size
        return UprightWord(word.text, word.box, *extent, word.origin, word.angle, word.by_ocr)
