"""Light print on a ground so wide that it was taken for dark paper."""

from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageFilter

from toolkit.readers.ocr.leftovers import ACROSS, lines_of
from toolkit.readers.ocr.letters import find_letters
from toolkit.readers.ocr.paper import is_on_even_ground, stretched
from toolkit.readers.pixels.ink import Grey, Ints, crop, find_marks, sizes

BLOCK = 16  # Pixels.
LIGHTEST_GROUND, CONTRAST = 205, 40  # Grey levels.
FEWEST_LETTERS = 3


def light_print(pixels: Grey, read: Iterable[Ints]) -> Grey | None:
    """Return it as black on white, if there is any outside the boxes that have been `read`."""
    ground = _ground(pixels, read)
    if (ground < LIGHTEST_GROUND).sum() < 3:
        return None
    ground = np.asarray(Image.fromarray(ground).filter(ImageFilter.MinFilter(3)))
    ground = np.where(ground < LIGHTEST_GROUND, ground, np.uint8(255))
    ground = ground.repeat(BLOCK, 0).repeat(BLOCK, 1)[: pixels.shape[0], : pixels.shape[1]]
    lighter = np.maximum(pixels, ground) - ground
    marks = find_marks(lighter > np.maximum((255 - ground) // 3, CONTRAST))
    letters = find_letters(marks, 3 * max(pixels.shape))
    level, upright = letters.boxes[~letters.stacked], letters.boxes[letters.stacked][:, ACROSS]
    lines = [(it.box, it.height) for it in lines_of(level, FEWEST_LETTERS)]
    lines += [(it.box[ACROSS], it.height) for it in lines_of(upright, FEWEST_LETTERS)]
    heights = [height for box, height in lines if _is_on_dark(crop(pixels, box))]
    if not heights:
        return None
    white = np.full_like(pixels, 255)
    widths, tall = sizes(marks.boxes)
    small = (np.minimum(widths, tall) < 2.5 * max(heights)) & (
        np.maximum(widths, tall) < 8 * max(heights)
    )
    for box in marks.boxes[small]:
        crop(white, box, pad=1)[:] = 255 - crop(lighter, box, pad=1)
    return stretched(white)


def _ground(pixels: Grey, read: Iterable[Ints]) -> Grey:
    """Return the usual tone of each block. Bold print is as dark, so what was read is white."""
    padded = np.pad(pixels, [(0, -side % BLOCK) for side in pixels.shape], "edge")[::4, ::4]
    side = BLOCK // 4
    blocks = padded.reshape(len(padded) // side, side, -1, side).swapaxes(1, 2)
    ground = np.sort(blocks.reshape(*blocks.shape[:2], -1), axis=2)[..., 5 * side**2 // 8].copy()
    for box in read:
        crop(ground, box // BLOCK, pad=1)[:] = 255
    return ground


def _is_on_dark(line: Grey) -> bool:
    """Nothing in a line of light print is darker than its ground."""
    darkest, usual, lightest = np.percentile(line, (4, 50, 98))
    is_light = usual < LIGHTEST_GROUND and lightest - usual > max(CONTRAST, 5 * (usual - darkest))
    return bool(is_light) and is_on_even_ground(line)
