"""Prepare a page image for Tesseract: white, level, scaled to its print, and without rules."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image

from toolkit.readers.frame import Frame
from toolkit.readers.ocr import letters as measure
from toolkit.readers.ocr.paper import clear_fills, erase_tick_boxes
from toolkit.readers.ocr.phrases import Phrase, find_phrases
from toolkit.readers.ocr.placing import box_through
from toolkit.readers.page import Point, Size
from toolkit.readers.pixels.ink import INK, PALE, Grey, Ints, covered, crop, find_marks, sizes
from toolkit.readers.pixels.rules import erase_rules, find_rules
from toolkit.source import Box

# Pixels that a small letter is scaled to. Fewer cost accuracy, and more cost only time.
SMALLEST_LETTER, LARGEST_LETTER = 15, 20
SMALL_PRINT = 10  # A page is not reduced so far that its small print falls below this.
LEGIBLE = 4.5  # Smaller marks are a picture's grain, and are not enlarged as if they were print.
MOST_PIXELS = 40_000_000
PAD = 30  # Pixels of white around the page, for the boxes of phrases to reach into.


@dataclass(frozen=True)
class Pose:
    """How the text lies in an image."""

    angle: float
    letter: float  # The height of a small letter, in pixels.
    small_print: float  # The same in the smallest print.


def find_pose(pixels: Grey) -> Pose | None:
    """Return the likeliest pose, or None if nothing looks like print."""
    letters = measure.find_letters(find_marks(pixels < INK), max(pixels.shape))
    if len(letters.boxes) < 2:
        return None
    turn = 90 if measure.is_sideways(letters, pixels.shape[1]) else 0
    letters = letters.only(letters.stacked == bool(turn))
    if turn:  # A quarter turn clockwise.
        letters = measure.Letters(*(boxes[:, [3, 0, 1, 2]] * (-1, 1, -1, 1) for boxes in letters))
    if measure.looks_upside_down(letters):
        turn += 180
    skew = measure.skew(letters.boxes) if len(letters.boxes) >= 8 else 0
    smallest, usual = np.percentile(sizes(letters.boxes)[1], (2, 35)).tolist()
    usual = max(usual, LEGIBLE)
    return Pose((turn + skew) % 360, usual, max(smallest, 0.3 * usual, LEGIBLE))


class Scan:
    """A page image in one pose. `size` is the displayed page's, in points."""

    def __init__(self, source: Grey, size: Size, pose: Pose) -> None:
        self._source, self._size, self._pose = source, size, pose
        height, width = source.shape
        wanted = min(max(pose.letter, SMALLEST_LETTER), LARGEST_LETTER)
        zoom = max(wanted / pose.letter, min(SMALL_PRINT / pose.small_print, 1))
        self._zoom = min(zoom, (MOST_PIXELS / source.size) ** 0.5)
        self._frame = Frame((width, height), pose.angle)
        self._points = size[0] / width, size[1] / height
        self._corner, far_corner = self._inked_area(source)
        self.angle = pose.angle
        self.letter = pose.letter * self._zoom
        self.pixels = self._levelled(source, far_corner)
        marks = find_marks(self.pixels < INK)
        changed, self.has_picture, self.bars = clear_fills(self.pixels, marks, self.letter)
        self.rules = find_rules(self.pixels, self.letter)
        erase_rules(self.pixels, self.rules, self.letter)
        if changed or len(self.rules):
            marks = find_marks(self.pixels < INK)
        if erase_tick_boxes(self.pixels, marks, self.letter):
            marks = find_marks(self.pixels < INK)
        self.margins = [*self._cut_out_margins(INK), *self._cut_out_margins(PALE)]
        lines = (line for line, _ in self.margins)
        self.marks = marks.boxes[~covered(marks.boxes, lines, self.pixels.shape)]
        self._least_letter = min(0.55 * self.letter, 0.85 * pose.small_print * self._zoom)
        self.phrases = find_phrases(self.marks, self.letter, self._least_letter)
        self.with_specks = self.pixels.copy()  # The darkest bits of pale print are specks.
        for box in self._specks():
            crop(self.pixels, box, pad=1)[:] = 255

    @cached_property
    def lines(self) -> list[Phrase]:
        """The phrases that are too long and even to be anything but text."""
        return [phrase for phrase in self.phrases if phrase.length >= 6]

    @cached_property
    def is_cluttered(self) -> bool:
        """Say whether most marks are not in lines, as in a photograph."""
        in_lines = sum(len(phrase.marks) for phrase in self.lines)
        return in_lines < 0.25 * sum(len(phrase.marks) for phrase in self.phrases)

    def turned(self, degrees: int) -> "Scan":
        pose = replace(self._pose, angle=(self.angle + degrees) % 360)
        return Scan(self._source, self._size, pose)

    def displayed(self, x: float, y: float) -> Point:
        """Return where a pixel of the prepared image is on the displayed page."""
        x, y = self.in_source(x, y)
        return x * self._points[0], y * self._points[1]

    def displayed_box(self, box: Ints) -> Box:
        return box_through(self.displayed, box)

    def _cut_out_margins(self, ink: int) -> list[tuple[Ints, Grey]]:
        """Take the vertical lines of text that are darker than `ink` off the page."""
        edge, width = -self._corner[0] * self._zoom, self._frame.size[0] * self._zoom
        mask = self.pixels < ink
        start, end = (max(round(edge + share * width), 0) for share in (0.2, 0.8))
        mask[:, start:end] = False
        letters = measure.find_letters(find_marks(mask), round(width * 1.4))
        lines = measure.margin_lines(letters, edge, width)
        margins = [(line, crop(self.pixels, line).copy()) for line in lines]
        for line in lines:
            crop(self.pixels, line, pad=1)[:] = 255
        return margins

    def _specks(self) -> Ints:
        """Dust and dotted lines, which Tesseract would read as punctuation."""
        extents = np.maximum(*sizes(self.marks))
        boxes = (phrase.box for phrase in self.phrases)
        apart = ~covered(self.marks, boxes, self.pixels.shape)
        specks = apart & (extents < 0.8 * self._least_letter)
        tiny = extents < 0.17 * self.letter
        if (tiny & apart).sum() > 0.2 * (~tiny).sum():  # So dusty that it is between letters too.
            specks |= tiny
        return self.marks[specks]

    def in_source(self, x: float, y: float) -> Point:
        return self._frame.displayed(
            (x / self._zoom + self._corner[0], y / self._zoom + self._corner[1])
        )

    def _inked_area(self, source: Grey) -> tuple[Point, Point]:
        """Return the corners, in the frame, of all the ink. Blank margins would only cost time."""
        ink = source < PALE
        xs, ys = np.flatnonzero(ink.any(axis=0))[[0, -1]], np.flatnonzero(ink.any(axis=1))[[0, -1]]
        corners = np.array([self._frame.upright((x, y)) for x in xs for y in ys])
        pad = PAD / self._zoom
        (left, top), (right, bottom) = corners.min(0) - pad, corners.max(0) + pad
        return (int(left), int(top)), (int(right), int(bottom))

    def _levelled(self, source: Grey, far_corner: Point) -> Grey:
        image = Image.fromarray(source)
        # Resampling reads only the nearest pixels, so a large reduction is averaged first.
        factor = max(int(1 / self._zoom), 1)
        origin, right, down = (
            np.array(self.in_source(*p)) / factor for p in ((0, 0), (1, 0), (0, 1))
        )
        matrix = np.column_stack([right - origin, down - origin, origin]).ravel().tolist()
        width, height = (
            round((far - near) * self._zoom)
            for near, far in zip(self._corner, far_corner, strict=True)
        )
        # The slower filter only pays where print is enlarged.
        resampling = Image.Resampling.BICUBIC if self._zoom > 1.1 else Image.Resampling.BILINEAR
        return np.array(
            image.reduce(factor).transform(
                (width, height),
                Image.Transform.AFFINE,
                matrix,
                resampling,
                fillcolor=255,
            )
        )
