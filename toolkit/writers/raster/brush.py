"""Erase, move and draw along a strip. The canvas's own pixels move, so they lose no sharpness."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from toolkit.readers.pixels.ink import Ints, Mask
from toolkit.source import Box
from toolkit.writers.raster.canvas import Floats, picked
from toolkit.writers.raster.lettering import softened
from toolkit.writers.raster.ruling import Underline
from toolkit.writers.raster.strip import Strip
from toolkit.writers.raster.style import Style
from toolkit.writers.raster.survey import Survey, distance, grown


class Brush:
    def __init__(self, strip: Strip, survey: Survey) -> None:
        self._strip, self._survey, self._canvas = strip, survey, strip.canvas
        self._halo = max(round(1.2 * strip.pixel), round(0.04 * strip.em))

    def erase_and_move(
        self,
        erased: Sequence[slice],
        moved: Sequence[tuple[slice, float]],
        underlines: Sequence[Underline],
    ) -> None:
        """Columns of the strip are erased, or moved by a distance. The underlines are erased."""
        strip, survey, canvas = self._strip, self._survey, self._canvas
        changed = self._across([*erased, *(columns for columns, _ in moved)])
        lined = np.zeros(strip.shape, bool)
        for rows, start, end in underlines:
            lined[rows, max(start - 1, 0) : end + 1] = True
        staying = survey.foreign | (survey.rules & ~lined) | (survey.own & ~changed)
        near = grown(survey.own & changed, self._halo) & ~staying
        # All the paper round the letters goes too: JPEG leaves their ghost there.
        ghost = self._within_reach(changed) & ~grown(staying, self._halo)
        carried = near & ~(lined & ~survey.own) & ~grown(survey.own & self._across(erased))
        ys, xs, (vs, us) = strip.under(carried)
        order = us.astype(np.min_scalar_type(strip.shape[1])).argsort(
            kind="stable"
        )  # Each word's pixels come together.
        ys, xs, vs, us = (it.take(order) for it in (ys, xs, vs, us))
        colours, old_paper = canvas.get(ys, xs), picked(survey.paper, vs, us)
        gone_ys, gone_xs, gone = strip.under(near | ghost | (lined & ~staying))
        canvas.erase(gone_ys, gone_xs, picked(survey.paper, *gone), survey.grain)
        for columns, shift in moved:
            own = slice(*us.searchsorted((columns.start, columns.stop)))
            to_us = (us[own] + round(shift)).clip(0, strip.shape[1] - 1)
            paper = picked(survey.paper, vs[own], to_us)
            new = colours[own] + (paper - old_paper[own]) * (not canvas.is_bilevel)
            down, across = strip.step(shift)
            self._lay(ys[own] + down, xs[own] + across, new, paper)

    def _lay(self, ys: Ints, xs: Ints, new: Floats, paper: Floats) -> None:
        """Put moved pixels on the canvas, except where there is stronger ink."""
        canvas, (width, height) = self._canvas, self._canvas.size
        inside = (ys >= 0) & (ys < height) & (xs >= 0) & (xs < width)
        if not inside.all():
            ys, xs, new, paper = ys[inside], xs[inside], new[inside], paper[inside]
        there = canvas.get(ys, xs)
        stronger = distance(new, paper) > distance(there, paper) - 3 * self._survey.grain
        canvas.put(ys, xs, np.where(stronger[:, None], new, there))

    def underline(self, like: Underline, start: float, end: float) -> None:
        profile = np.median(self._survey.pixels[like.rows, like.start : like.end], axis=1)
        area = np.zeros(self._strip.shape, bool)
        area[like.rows, max(round(start), 0) : round(end)] = True
        ys, xs, (vs, us) = self._strip.under(area)
        new, paper = profile[vs - like.rows.start], self._survey.paper[vs, us]
        stronger = distance(new, paper) > distance(self._canvas.pixels[ys, xs], paper)
        self._canvas.put(ys[stronger], xs[stronger], new[stronger])

    def draw(self, lettering: Image.Image, box: Box, style: Style) -> None:
        layer, into_layer = softened(lettering, box, style.blur)
        ys, xs, levels = self._canvas.spread(layer, into_layer @ self._strip.from_page)
        cover: Floats = np.array(style.tones, np.float32)[levels, None]
        colour = style.colour
        if self._canvas.is_bilevel:
            cover, colour = (cover > 0.5).astype(np.float32), np.float32(255) * (colour > 127)
        there = self._canvas.get(ys, xs)
        self._canvas.put(ys, xs, there + cover * (colour - there))

    def _across(self, stretches: Sequence[slice]) -> Mask:
        chosen = np.zeros(self._strip.shape[1], bool)
        for columns in stretches:
            chosen[columns] = True
        return chosen

    def _within_reach(self, changed: Mask) -> Mask:
        """Beyond a wall the paper may be another."""
        reach = round(self._strip.ghost)
        near = np.convolve(changed, np.ones(2 * reach + 1))[reach:-reach] > 0
        cells = self._survey.walls.cumsum()
        inked = changed & self._survey.own.any(axis=0)
        return np.asarray(near & (np.isin(cells, cells[inked]) | (not inked.any())))
