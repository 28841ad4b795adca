"""Follows the records of an enhanced metafile that draw shapes."""

from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from struct import iter_unpack, unpack_from

import numpy as np
from numpy.typing import NDArray

from toolkit.readers.docx.sketch import Outline, Sketch, flattened, grey_of, rectangle
from toolkit.readers.page import Point

_CURVE, _POLYGON, _LINE, _CURVE_TO, _LINE_TO, _LINES, _POLYGONS = range(2, 9)
_IN_16_BITS = 83  # Added to any of those.
_STOCK_BRUSHES = dict(enumerate((255, 192, 128, 64, 0, None), 0x80000000))
_STOCK_PENS = dict(enumerate((False, True, False), 0x80000006))
_FILLS = {0x00F00021: None, 0x00000042: 0, 0x00FF0062: 255}  # The brush, black and white.


@dataclass(frozen=True)
class _State:
    world: NDArray[np.float64]
    window: tuple[Point, Point] = ((0, 0), (1, 1))  # Its origin and extent.
    viewport: tuple[Point, Point] = ((0, 0), (1, 1))
    brush: int | None = 255
    has_pen: bool = True


class Drawing:
    def __init__(self, sketch: Sketch) -> None:
        self._sketch, self._state, self._saved = sketch, _State(np.eye(3)), list[_State]()
        self._brushes, self._pens = dict(_STOCK_BRUSHES), dict(_STOCK_PENS)
        self._path: list[list[Point]] = [[(0, 0)]]
        self._in_path = False

    def follow(self, kind: int, raw: bytes) -> None:
        match kind:
            case _ if _CURVE <= kind <= _POLYGONS:
                self._poly(kind, raw, "<ii")
            case _ if _CURVE <= kind - _IN_16_BITS <= _POLYGONS:
                self._poly(kind - _IN_16_BITS, raw, "<hh")
            case 27:
                self._path[:] = [*self._path[: self._in_path * len(self._path)], self._at(raw)]
            case 54:
                self._extend(self._at(raw))
            case 43:
                self._draw([self._placed(rectangle(*unpack_from("<4i", raw, 8)))], True)
            case 76 if (operation := unpack_from("<I", raw, 40)[0]) in _FILLS:
                x, y, width, height = unpack_from("<4i", raw, 24)
                grey = self._state.brush if _FILLS[operation] is None else _FILLS[operation]
                self._sketch.add([self._placed(rectangle(x, y, x + width, y + height))], grey)
            case 59 | 60:
                self._in_path = kind == 59
                self._path = [self._path[-1][-1:]] if self._in_path else self._path
            case 62 | 63 | 64 if not self._in_path:
                self._draw(self._path, kind != 64, kind != 62)
                self._path = [self._path[-1][-1:]]  # Drawing uses it up.
            case _:
                self._set(kind, raw)

    def _set(self, kind: int, raw: bytes) -> None:
        state = self._state
        match kind:
            case 9 | 10 | 11 | 12:
                origin, extent = state.window if kind < 11 else state.viewport
                new = (
                    (origin, unpack_from("<ii", raw, 8))
                    if kind % 2
                    else (unpack_from("<ii", raw, 8), extent)
                )
                state = replace(state, window=new) if kind < 11 else replace(state, viewport=new)
            case 33:
                self._saved.append(state)
            case 34 if self._saved:
                state = self._saved.pop()
            case 35 | 36:
                given = np.c_[np.reshape(unpack_from("<6f", raw, 8), (3, 2)), (0, 0, 1)]
                ways = {1: np.eye(3), 2: given @ state.world, 3: state.world @ given}
                state = replace(
                    state, world=ways[raw[32]] if kind == 36 and raw[32] in ways else given
                )
            case 37:
                handle = unpack_from("<I", raw, 8)[0]
                brush = self._brushes.get(handle, state.brush)
                state = replace(state, brush=brush, has_pen=self._pens.get(handle, state.has_pen))
            case 38 | 95:
                is_null = raw[12 if kind == 38 else 28] & 15 == 5
                self._pens[unpack_from("<I", raw, 8)[0]] = not is_null
            case 39:
                self._brushes[unpack_from("<I", raw, 8)[0]] = None if raw[12] else grey_of(raw[16:])
            case 40:
                self._brushes.pop(handle := unpack_from("<I", raw, 8)[0], None)
                self._pens.pop(handle, None)
        self._state = state

    def _poly(self, kind: int, raw: bytes, point: str) -> None:
        counts, start = unpack_from("<I", raw, 24), 28
        if kind in (_LINES, _POLYGONS):
            counts, start = unpack_from(f"<{counts[0]}I", raw, 32), 32 + 4 * counts[0]
        size = 8 if point == "<ii" else 4
        points = self._placed(list(iter_unpack(point, raw[start : start + size * sum(counts)])))
        if kind in (_CURVE_TO, _LINE_TO):
            self._extend(flattened(self._path[-1][-1], points) if kind == _CURVE_TO else points)
        elif kind == _CURVE and points:
            self._draw([[points[0], *flattened(points[0], points[1:])]], False)
        else:
            outlines = [points[a:b] for a, b in pairwise(accumulate(counts, initial=0))]
            self._draw(outlines, kind in (_POLYGON, _POLYGONS))

    def _extend(self, points: Outline) -> None:
        self._path[-1] += points
        if not self._in_path:
            self._draw(self._path[-1:], False)
            self._path = [self._path[-1][-1:]]

    def _draw(self, outlines: list[list[Point]], is_filled: bool, is_stroked: bool = True) -> None:
        if self._in_path:
            self._path += filter(None, outlines)
            return
        if is_filled and self._state.brush is not None:
            self._sketch.add(outlines, self._state.brush)
        if is_stroked and self._state.has_pen:
            self._sketch.add(outlines)

    def _at(self, raw: bytes) -> list[Point]:
        return self._placed([unpack_from("<ii", raw, 8)])

    def _placed(self, points: Outline) -> list[Point]:
        (a, b, _), (c, d, _), (e, f, _) = self._state.world.tolist()
        ((left, top), (width, height)), (to, extent) = self._state.window, self._state.viewport
        across, down = extent[0] / (width or 1), extent[1] / (height or 1)
        return [
            ((a * x + c * y + e - left) * across + to[0], (b * x + d * y + f - top) * down + to[1])
            for x, y in points
        ]
