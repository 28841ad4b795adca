"""Words whose letters have run together. OCR can skip them, and a person can still read them."""

from collections.abc import Sequence

import numpy as np

from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import Found, boxes_of
from toolkit.readers.pixels.ink import Grey, Ints, covered, crop, find_marks, sizes

DARKEST_PAPER = 205
WIDEST_LETTER = 1.8  # Of its word's height.


def without_smears(
    scan: Scan, words: list[Found], known: Sequence[Ints]
) -> tuple[list[Found], list[Ints]]:
    """Return the words that are no misread smear, and the smears outside the `known` boxes."""
    smears = _smears(scan, [*(word.box for word in words if not _is_too_short(word)), *known])
    misread = covered(boxes_of(words), smears, scan.pixels.shape)
    kept = [
        it
        for it, smeared in zip(words, misread, strict=True)
        if not (smeared and _is_too_short(it))
    ]
    return kept, smears


def _is_too_short(word: Found) -> bool:
    """Say whether its letters cannot account for its width."""
    width, height = (word.box[2:] - word.box[:2]).tolist()
    return any(map(str.isalnum, word.text)) and width > WIDEST_LETTER * height * len(word.text)


def _smears(scan: Scan, known: Sequence[Ints]) -> list[Ints]:
    """Return the boxes of the blots that have a word's shape."""
    mask = scan.with_specks < DARKEST_PAPER
    for box in known:
        crop(mask.view("u1"), box, pad=2)[:] = 0
    boxes, areas = find_marks(mask)
    widths, heights = sizes(boxes)
    fill = areas / (widths * heights)
    shaped = (
        (heights > 0.7 * scan.letter) & (heights < 3.2 * scan.letter) & (widths > 2.2 * heights)
    )
    blots = boxes[shaped & (fill > 0.4) & (fill < 0.92)]
    pad = round(0.4 * scan.letter)
    return [
        (box + np.array([-pad, -pad, pad, pad])).clip(0)
        for box in blots
        if _has_strokes(crop(scan.with_specks, box))
    ]


def _has_strokes(blot: Grey) -> bool:
    """A bar or an arrow is even along its length."""
    columns = 255 - blot.mean(axis=0)
    steps = (columns[2:] - columns[:-2])[abs(columns[2:] - columns[:-2]) > 0.03 * columns.mean()]
    return bool(((steps[1:] > 0) != (steps[:-1] > 0)).sum() >= 2 * blot.shape[1] / len(blot))
