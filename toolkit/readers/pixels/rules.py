"""Find the ruled lines in a level page image."""

import numpy as np

from toolkit.readers.pixels.ink import INK, Grey, Ints, connect, crop, runs, sizes

FAINTEST = 18  # Grey levels by which a rule is darker than both of its sides.
SLANTING = 0.5  # Letters. A rule whose box is thicker than this is not level, as in a photograph.


def find_rules(pixels: Grey, letter: float) -> Ints:
    """Return the boxes of the rules. `letter` is the height of a small letter in pixels."""
    reach = max(2, round(0.25 * letter))
    level = _strokes(pixels, reach, 7 * letter)
    plumb = _strokes(pixels.T, reach, 1.9 * letter)[:, [1, 0, 3, 2]]
    # A short upright stroke is a cell's wall, not a tall letter, if rules meet both its ends.
    x = plumb[:, :1]
    spans = (level[:, 0] - reach <= x) & (x <= level[:, 2] + reach)
    top, bottom = (
        (spans & (abs(level[:, 1] - plumb[:, [end]]) <= 2 * reach)).any(1) for end in (1, 3)
    )
    return np.vstack([level, plumb[(top & bottom) | (plumb[:, 3] - plumb[:, 1] > 9 * letter)]])


def erase_rules(pixels: Grey, rules: Ints, letter: float) -> None:
    """Paint rules out to their full thickness, which can be more than their boxes'."""
    reach = round(0.3 * letter) + 1
    slanting = np.minimum(*sizes(rules)) > SLANTING * letter
    for rule in rules[slanting]:
        _erase_slanting(pixels, rule, letter)
    rules, areas = rules[~slanting], []
    for rule in rules:
        level = rule[2] - rule[0] > rule[3] - rule[1]
        grown = (rule + np.array([-1, -reach, 1, reach] if level else [-reach, -1, reach, 1])).clip(
            0
        )
        area = crop(pixels, grown) if level else crop(pixels, grown).T
        inked = (area < 255 - FAINTEST).mean(axis=1) > 0.85
        darkness = 255 - np.median(area, axis=1)
        inked &= darkness > 0.3 * darkness.max()  # A cell's tint is not part of its rule.
        areas.append((area, np.convolve(inked, (1, 1, 1), "same") > 0))
    for area, rows in areas:
        area[rows] = 255
    for rule in rules:
        crop(pixels, rule, pad=1)[:] = 255


def _erase_slanting(pixels: Grey, rule: Ints, letter: float) -> None:
    """Its box holds print too, so it is followed a stretch at a time."""
    area = crop(pixels, rule, pad=3)
    area = area if area.shape[1] > len(area) else area.T
    for stretch in np.array_split(area, max(round(area.shape[1] / letter / 2.5), 1), axis=1):
        darkness = 255 - np.percentile(stretch, 75, axis=1)
        _, starts, ends = runs(darkness[None] > 0.4 * darkness.max())
        for start, end in zip(starts, ends, strict=True):
            if start <= darkness.argmax() < end:
                stretch[max(start - 2, 0) : end + 2] = 255


def _strokes(pixels: Grey, reach: int, shortest: float) -> Ints:
    """Return the boxes of long, thin, horizontal strokes."""
    sides = np.minimum(pixels[: -2 * reach], pixels[2 * reach :])
    middle = pixels[reach:-reach]
    thin = (sides > INK) & (np.maximum(sides, middle) - middle >= FAINTEST)
    rows, starts, ends = runs(thin)
    # Where another rule crosses or a letter stands on it, a rule is not thin for a moment.
    long = ends - starts >= 2.5 * reach
    rows, starts, ends = rows[long], starts[long], ends[long]
    if not len(rows):
        return np.zeros((0, 4), np.intp)
    apart = (rows[1:] != rows[:-1]) | (starts[1:] - ends[:-1] > 3 * reach)
    joints = np.flatnonzero(~apart)
    across = np.minimum(ends[joints, None] + np.arange(3 * reach), starts[joints + 1, None])
    broken = (middle[rows[joints, None], across] > 255 - FAINTEST).any(axis=1)
    apart[joints[broken]] = True
    first, last = np.flatnonzero(np.r_[True, apart]), np.flatnonzero(np.r_[apart, True])
    rows, starts, ends = rows[first], starts[first], ends[last]
    long = ends - starts >= shortest
    return connect(rows[long] + reach, starts[long], ends[long]).boxes
