"""Tesseract, through pytesseract."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from PIL import Image
from pytesseract import pytesseract

from toolkit.errors import PageError, ToolkitError
from toolkit.readers.pixels.ink import Grey, Ints

DOUBTFUL, SURE = 45, 70  # Confidence.
# The print is already dark on light, and the scale is ours.
_OPTIONS = "--dpi 200 -c tessedit_do_invert=0 -c tessedit_create_tsv=1"
_ONE_BLOCK, _RAW_LINE = 6, 13  # Modes of page segmentation.
_NO_MODEL = re.compile("Failed loading language|Error opening data file")
_BLOCK = 1 << 16  # Bytes: as much as a disk gives a file at a time.
_GAP = 16  # Pixels around each strip on a sheet.
_TALLEST_SHEET = 30_000  # Tesseract's coordinates have 16 bits.
_STRIPS_TO_A_SHEET = 10  # Part of Tesseract's time grows with the square of a page's words.


class MissingModelError(ToolkitError):
    pass


class Found(NamedTuple):
    """A word as Tesseract read it."""

    text: str
    box: Ints
    confidence: float  # From 0 to 100.


def confidence(words: Sequence[Found]) -> float:
    """Return the mean confidence over the letters and digits."""
    weights = [sum(map(str.isalnum, word.text)) for word in words]
    total = sum(word.confidence * weight for word, weight in zip(words, weights, strict=True))
    return total / max(sum(weights), 1)


def boxes_of(words: Sequence[Found]) -> Ints:
    return np.array([word.box for word in words], np.intp).reshape(-1, 4)


def length(words: Sequence[Found]) -> int:
    return sum(len(word.text) for word in words)


def _word(row: list[str]) -> Found:
    left, top, width, height = map(int, row[6:10])
    box = np.array([left, top, left + width, top + height])
    return Found("".join(row[11].split()), box, float(row[10]))


def _untangled(line: list[Found]) -> list[Found]:
    """Part the boxes of neighbouring words where they overlap, or the two could change places."""
    pitch = median([(word.box[2] - word.box[0]) / len(word.text) for word in line] or [0])
    for first, second in pairwise(line):
        if first.box[2] > second.box[0]:
            width = pitch * len(first.text)
            fair = first.box[0] + width
            cut = min((first.box[2], second.box[0]), key=lambda edge: abs(edge - fair))
            first.box[2] = cut if abs(cut - fair) < width / 2 else fair
            second.box[0] = max(second.box[0], first.box[2])
            second.box[2] = max(second.box[2], second.box[0] + 1)
    return line


def _check_room(table: Path) -> None:
    """On a full disk Tesseract fails without saying why, or cuts its table short in silence."""
    with table.open("ab") as file:
        file.write(b" " * _BLOCK)


class _Sheet:
    def __init__(self, strips: Sequence[Grey]) -> None:
        self._strips = strips
        self._tops = np.cumsum([_GAP, *(len(strip) + _GAP for strip in strips)])
        width = max(strip.shape[1] for strip in strips) + 2 * _GAP
        pixels = np.full((self._tops[-1], width), 255, np.uint8)
        for top, strip in zip(self._tops, strips, strict=False):
            pixels[top : top + len(strip), _GAP : _GAP + strip.shape[1]] = strip
        self.image = Image.fromarray(pixels)
        self.words: list[list[Found]] = [[] for _ in strips]

    def add(self, word: Found) -> None:
        """To its strip, with its box there."""
        index = int(np.searchsorted(self._tops[1:-1] - _GAP / 2, word.box[1::2].mean()))
        box = word.box - np.tile((_GAP, self._tops[index]), 2)
        limits = np.tile(self._strips[index].shape[::-1], 2)
        self.words[index].append(word._replace(box=box.clip(0, limits)))


@dataclass(frozen=True)
class Tesseract:
    model: str
    page: int
    timeout: float

    def read(self, strips: Sequence[Grey]) -> list[list[Found]]:
        """Read many small images in one run, one under another on the pages of a TIFF."""
        if not strips:
            return []
        fitting = max(_TALLEST_SHEET // (max(map(len, strips)) + _GAP), 1)
        count = math.ceil(len(strips) / min(fitting, _STRIPS_TO_A_SHEET))
        edges = [len(strips) * at // count for at in range(count + 1)]
        sheets = [_Sheet(strips[start:end]) for start, end in pairwise(edges)]
        for index, line in self._lines_on([sheet.image for sheet in sheets], _ONE_BLOCK):
            for word in _untangled(line):
                sheets[index].add(word)
        return [words for sheet in sheets for words in sheet.words]

    def read_lines(self, lines: Sequence[Image.Image]) -> list[list[Found]]:
        """Each image goes to the network whole, margins and all, with no search for lines."""
        readings: list[list[Found]] = [[] for _ in lines]
        for index, line in self._lines_on(lines, _RAW_LINE) if lines else ():
            readings[index] += line
        return readings

    def _lines_on(
        self, pages: Sequence[Image.Image], mode: int
    ) -> Iterator[tuple[int, list[Found]]]:
        # Its threads spin: much more CPU, and no faster. In os.environ, this would upset torch.
        pytesseract.environ = os.environ | {"OMP_THREAD_LIMIT": "1"}
        # pytesseract's own temporary files can be read by anyone; this folder cannot.
        with TemporaryDirectory(prefix="pseudokit-") as folder:
            image, table = Path(folder, "pages.tif"), Path(folder, "words.tsv")
            pages[0].save(image, save_all=True, append_images=pages[1:])
            try:
                self._run(image, table, mode)
            except PageError:
                _check_room(table)
                raise
            _check_room(table)
            rows = [line.split("\t") for line in table.read_text("utf-8").split("\n")[1:]]
        for place, line in groupby((row for row in rows if len(row) == 12), lambda row: row[:5]):
            if words := [_word(row) for row in line if row[11].strip()]:
                yield int(place[1]) - 1, words

    def _run(self, image: Path, table: Path, mode: int) -> None:
        base, options = str(table.with_suffix("")), f"--psm {mode} {_OPTIONS}"
        try:
            pytesseract.run_tesseract(str(image), base, "tsv", self.model, options, 0, self.timeout)
        except pytesseract.TesseractNotFoundError as error:
            raise ToolkitError("Tesseract is not installed; install it (tesseract-ocr)") from error
        except pytesseract.TesseractError as error:
            if _NO_MODEL.search(error.message):
                package = "tesseract-ocr-" + self.model.replace("_", "-")
                advice = f"Tesseract's language {self.model!r} is missing; install it ({package})"
                raise MissingModelError(advice) from error
            raise PageError(self.page, "Tesseract failed; check its installation") from error
        except RuntimeError as error:  # Time-outs have no class of their own.
            advice = f"OCR timed out after {self.timeout:g} s; allow more time"
            raise PageError(self.page, advice) from error
        if not table.exists():
            raise PageError(self.page, "Tesseract gave no result; check its installation")
