"""Print that lies across a scan's main text, or is far larger or smaller, and is read apart."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw

from toolkit.readers.ocr.letters import find_letters
from toolkit.readers.ocr.phrases import Phrase, find_phrases
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import SURE, Found
from toolkit.readers.pixels.ink import Grey, Ints, Marks, covered, sizes

ACROSS = [1, 0, 3, 2]  # Swaps a box's axes.


def leftover_lines(scan: Scan, words: Sequence[Found]) -> Iterator[list[Ints]]:
    """Yield the boxes of the lines of each kind that there is."""
    sure = (word.box for word in words if word.confidence > SURE and len(word.text) > 1)
    rest = scan.marks[~covered(scan.marks, sure, scan.pixels.shape, pad=2)]
    if len(rest) < 3:
        return
    letters = find_letters(Marks(rest, np.multiply(*sizes(rest))), 4 * max(scan.pixels.shape))
    level = letters.boxes[~letters.stacked]
    heights = sizes(level)[1]
    sideways = lines_of(letters.boxes[letters.stacked][:, ACROSS], 5)
    kinds = (
        [line.box[ACROSS] for line in sideways if _is_close_set(line)],
        [line.box for line in lines_of(level[heights > 5 * scan.letter], 3)],
        [line.box for line in lines_of(level[heights >= 4], 8) if line.height < 0.7 * scan.letter],
    )
    yield from filter(None, kinds)


def lines_of(boxes: Ints, fewest: int) -> list[Phrase]:
    if len(boxes) < fewest:
        return []
    phrases = find_phrases(boxes, float(np.median(sizes(boxes)[1])), 0)
    return [it for it in phrases if len(it.marks) >= fewest and it.length]


def _is_close_set(line: Phrase) -> bool:
    """The numbers of a list stand one above another too, but a line apart."""
    return bool(np.median(np.diff(np.sort(line.marks[:, 0]))) < 1.4 * line.height)


def only(lines: Sequence[Ints], scan: Scan, source: Grey) -> Grey:
    """Return the page image with nothing on it but these lines of its scan."""
    mask = Image.new("1", source.shape[::-1])
    for left, top, right, bottom in (line.tolist() for line in lines):
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        ImageDraw.Draw(mask).polygon([scan.in_source(*corner) for corner in corners], 1)
    return np.where(np.asarray(mask), source, np.uint8(255))
