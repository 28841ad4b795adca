"""Make a scan black print on white paper: no shadows, tints, fills or pictures."""

import numpy as np
from PIL import Image, ImageFilter

from toolkit.readers.pixels.ink import INK, PALE, Grey, Ints, Marks, Mask, crop, sizes

BLOCKS = 160  # Along the page's longer side, for measuring the paper's tone.


def whiten(pixels: Grey) -> Grey:
    """Divide out the tone of the paper, and stretch faint print to black."""
    image = Image.fromarray(pixels)
    if _is_dithered(pixels):
        image = image.filter(ImageFilter.GaussianBlur(1.1))
        pixels = np.asarray(image)
    small = image.reduce(max(max(image.size) // BLOCKS // 4, 1))
    blocks = np.pad(np.asarray(small), [(0, -small.height % 4), (0, -small.width % 4)], "edge")
    tones = Image.fromarray(blocks.reshape(len(blocks) // 4, 4, -1, 4).max(axis=(1, 3)))
    tones = tones.filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(5))
    darkest_paper = max(round(0.35 * np.percentile(np.asarray(tones), 90)), 1)
    tones = tones.point(lambda tone: max(tone, darkest_paper))
    area = (0, 0, small.width / 4, small.height / 4)
    paper = np.asarray(tones.resize(image.size, Image.Resampling.BILINEAR, area))
    flat = np.empty_like(pixels)
    for top in range(0, len(pixels), 64):  # In bands that stay in the processor's cache.
        band = slice(top, top + 64)
        flat[band] = np.minimum(pixels[band] * np.float32(255) / paper[band], 255)
    return stretched(flat)


def _is_dithered(pixels: Grey) -> bool:
    """A black-and-white scanner turns grey into lone dots, which blur back into grey."""
    dark = pixels < 100
    beside = dark[:-2, 1:-1] | dark[2:, 1:-1] | dark[1:-1, :-2] | dark[1:-1, 2:]
    return bool(np.count_nonzero(dark[1:-1, 1:-1] & ~beside) > 0.001 * pixels.size)


def stretched(pixels: Grey) -> Grey:
    """Make the darkest print black, and the grain of the paper white."""
    sample = pixels[::2, ::2]
    marked = sample[sample < PALE]
    black = min(np.percentile(marked, 3), 190) if marked.size > 50 else 0
    levels = np.interp(np.arange(256), (black, 240), (0, 255)).round().astype(np.uint8)
    return np.array(Image.fromarray(pixels).point(levels.tolist()))


def is_on_even_ground(line: Grey) -> bool:
    """Print is, and the rows of windows or leaves in a photograph are not."""
    return line.size > 0 and bool((abs(line - np.median(line)) < 16).mean() > 0.45)


def erase_tick_boxes(pixels: Grey, marks: Marks, letter: float) -> bool:
    """Paint out empty squares, which would be read as letters. Return whether there were any."""
    widths, heights = sizes(marks.boxes)
    square = (
        (heights > 1.1 * letter) & (heights < 4 * letter) & (abs(widths - heights) < heights / 5)
    )
    found = [box for box in marks.boxes[square] if _is_empty_frame(crop(pixels, box) < INK)]
    for box in found:
        crop(pixels, box, pad=1)[:] = 255
    return bool(found)


def _is_empty_frame(ink: Mask) -> bool:
    inset = len(ink) // 4
    return _has_straight_edges(ink, 2) and not ink[inset:-inset, inset:-inset].any()


def _has_straight_edges(ink: Mask, depth: int) -> bool:
    sides = ink[:depth].any(0), ink[-depth:].any(0), ink[:, :depth].any(1), ink[:, -depth:].any(1)
    return all(side.mean() > 0.9 for side in sides)


def clear_fills(pixels: Grey, marks: Marks, letter: float) -> tuple[bool, bool, list[Ints]]:
    """Repaint each dark area, keeping any print on it, light or dark, as black on white.

    Return whether there were any such areas, whether one was a large picture, and the bars
    that are not evenly dark, under which print may show.
    """
    widths, heights = sizes(marks.boxes)
    short, long = np.minimum(widths, heights), np.maximum(widths, heights)
    dark = (short > 1.3 * letter) & (long > 5 * letter) & (marks.areas > 0.55 * widths * heights)
    # Bold letters that have run together are as dark, but have no straight edges.
    solid = [
        box
        for box, side in zip(marks.boxes[dark], short[dark], strict=True)
        if side > 5 * letter or _has_straight_edges(crop(pixels, box) < INK, 3)
    ]
    picture, bars = False, []
    for box in solid:
        area = crop(pixels, box)
        inner = area[2:-2, 2:-2].astype(np.int16)
        if not (inner < INK).any():  # It lay in an area that has been repainted.
            continue
        offsets = inner - int(np.median(inner[inner < INK]))
        least, uneven = 60, (abs(offsets) > 6).mean() > 0.02
        if (abs(offsets) < 25).mean() < 0.5:
            picture = picture or area.size > 0.02 * pixels.size
            offsets[:] = 0
        elif (offsets < -40).sum() > (offsets > 40).sum():
            offsets = -offsets
            least = 90  # Print that a marker pen has all but covered stays covered.
        crop(pixels, box, pad=2)[:] = 255
        if (contrast := offsets.max()) > least:
            area[2:-2, 2:-2] = np.interp(offsets, (15, 0.9 * contrast), (255, 0))
        elif uneven and min(area.shape) < 5 * letter:
            bars.append(box)
    return len(solid) > 0, picture, bars
