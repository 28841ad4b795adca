"""Make a scan black print on white paper: no shadows, tints, fills or pictures."""

import numpy as np
from PIL import Image, ImageFilter

from toolkit.readers.ink import INK, Grey, Marks, crop, sizes

BLOCKS = 160  # Along the page's longer side, for measuring the paper's tone.


def whiten(pixels: Grey) -> Grey:
    """Divide out the tone of the paper, and stretch faint print to black."""
    image = Image.fromarray(pixels)
    small = image.reduce(max(max(image.size) // BLOCKS // 4, 1))
    blocks = np.pad(np.asarray(small), [(0, -small.height % 4), (0, -small.width % 4)], "edge")
    tones = Image.fromarray(blocks.reshape(len(blocks) // 4, 4, -1, 4).max(axis=(1, 3)))
    tones = tones.filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(5))
    darkest_paper = max(0.35 * np.percentile(np.asarray(tones), 90), 1)
    tones = tones.point(lambda tone: max(tone, darkest_paper))
    area = (0, 0, small.width / 4, small.height / 4)
    paper = np.asarray(tones.resize(image.size, Image.Resampling.BILINEAR, area))
    flat = np.minimum(pixels * np.float32(255) / np.maximum(paper, 1), 255).astype(np.uint8)
    return _stretched(flat)


def _stretched(pixels: Grey) -> Grey:
    sample = pixels[::2, ::2]
    marked = sample[sample < 205]
    black = min(np.percentile(marked, 3), 170) if marked.size > 50 else 0
    levels = np.interp(np.arange(256), (black, 240), (0, 255)).round().astype(np.uint8)
    return np.array(Image.fromarray(pixels).point(levels.tolist()))


def clear_fills(pixels: Grey, marks: Marks, letter: float) -> tuple[bool, bool]:
    """Repaint each dark area, keeping any print on it, light or dark, as black on white.

    Return whether there were any such areas, and whether one was a large picture.
    """
    widths, heights = sizes(marks.boxes)
    large = (np.minimum(widths, heights) > 1.6 * letter) & (
        np.maximum(widths, heights) > 5 * letter
    )
    solid = marks.boxes[large & (marks.areas > 0.55 * widths * heights)]
    picture = False
    for box in solid:
        area = crop(pixels, box)
        inner = area[2:-2, 2:-2].astype(np.int16)
        offsets = inner - int(np.median(inner[inner < INK]))
        if (abs(offsets) < 25).mean() < 0.5:
            picture = picture or area.size > 0.02 * pixels.size
            offsets[:] = 0
        elif (offsets < -40).sum() > (offsets > 40).sum():
            offsets = -offsets
        crop(pixels, box, pad=2)[:] = 255
        if (contrast := offsets.max()) > 60:
            area[2:-2, 2:-2] = np.interp(offsets, (15, 0.9 * contrast), (255, 0))
    return len(solid) > 0, picture
