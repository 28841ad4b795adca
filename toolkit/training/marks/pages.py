"""Lay out a page at random: areas of print and pictures, then signatures and stamps over them."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np
from PIL import ImageChops

from toolkit.training.marks import artwork, impressions, pens, photographs, printing
from toolkit.training.marks.material import Material
from toolkit.training.marks.pieces import (
    BLACK,
    MM,
    Piece,
    Pixels,
    any_colour,
    canvas,
    grey,
    inked,
    lettering,
    print_colour,
    spread,
)
from toolkit.training.marks.sheet import Area, Sheet

Filler = Callable[[Sheet, Area], None]
_NARROWEST = round(20 * MM)


def make_page(rng: Random, material: Material, size: Pixels, marked: bool = True) -> Sheet:
    """A page that is not `marked` has nothing to blank."""
    sheet = Sheet(rng, material, size)
    sheet.has_text = rng.random() < 0.9
    _lay_ground(sheet)
    fillers = _INNOCENT | _TELLING if marked else _INNOCENT
    emptiness, open_areas = rng.choice((0, 0, 0.2, 0.5)), []
    for area in _areas(rng, (0, 0, *size)):
        (fill,) = rng.choices(list(fillers), list(fillers.values()))
        fill = _leave_empty if rng.random() < emptiness else fill
        fill(sheet, area)
        if fill in (printing.prose, printing.form, printing.table, _leave_empty):
            open_areas.append(area)
    for area in open_areas if marked else ():
        if rng.random() < 0.45:
            _sign(sheet, area)
    return sheet


def _areas(rng: Random, area: Area) -> Iterator[Area]:
    left, top, right, bottom = area
    wide = right - left > 1.6 * (bottom - top)
    start, end = (left, right) if wide else (top, bottom)
    if end - start < max(spread(rng, 40, 130 if wide else 90) * MM, 2 * _NARROWEST):
        gap = rng.randint(6, 26)
        yield left + gap, top + gap, right - gap, bottom - gap
        return
    cut = rng.randint(start + _NARROWEST, end - _NARROWEST)
    yield from _areas(rng, (left, top, cut, bottom) if wide else (left, top, right, cut))
    yield from _areas(rng, (cut, top, right, bottom) if wide else (left, cut, right, bottom))


def _lay_ground(sheet: Sheet) -> None:
    """A watermark, or the wavy ground of a card or a certificate."""
    rng, (width, height) = sheet.rng, sheet.image.size
    match rng.randrange(16):
        case 0:
            text = sheet.material.words(rng, 2).upper()[:8]
            mask = lettering(text, sheet.typeface, rng.uniform(120, 350)).rotate(45, expand=True)
            sheet.image.paste(grey(rng.randint(185, 235)), (0, rng.randrange(height) - 300), mask)
        case 1:
            sheet.image.paste(any_colour(rng, 205), (0, 0, width, height))
            x, colour = np.arange(0, width + 8, 8), any_colour(rng, 150, 230)
            reach, length = rng.uniform(5, 40), rng.uniform(10, 50)
            for y in range(0, height, rng.randint(6, 16)):
                wave = np.column_stack([x, y + reach * np.sin(x / length + y / 30)])
                sheet.draw.line(wave.ravel().tolist(), colour)


def _sign(sheet: Sheet, area: Area) -> None:
    rng, material = sheet.rng, sheet.material
    left, top, right, bottom = area
    kind = rng.random()
    if kind < 0.3:
        side = round(rng.uniform(20, 45) * MM)
        is_round = rng.random() < 0.7
        stamp = impressions.round_stamp(rng, material, side) if is_round else None
        sheet.put_within(stamp or impressions.office_stamp(rng, material), area)
    if kind > 0.9:
        sheet.put_within(impressions.fingerprint(rng), area)
    elif kind > 0.78:  # Initials.
        tall = rng.uniform(5, 13) * MM
        sheet.put_within(pens.signature(rng, tall * rng.uniform(0.8, 1.8), tall), area)
    elif kind > 0.62:
        sheet.put_within(pens.signed_name(rng, material, spread(rng, 6, 16) * MM), area)
    elif kind > 0.18:
        width = spread(rng, 22, 70) * MM
        sheet.put_within(pens.signature(rng, width, width * spread(rng, 0.14, 0.6)), area)
    if rng.random() < 0.4:
        y = rng.uniform(top + 0.4 * (bottom - top), bottom)
        sheet.draw.line((left, y, right, y), BLACK, rng.randint(1, 3))


def _leave_empty(sheet: Sheet, area: Area) -> None:
    rng = sheet.rng
    if rng.random() < 0.25:
        fill, radius = rng.choice((None, None, any_colour(rng, 190))), rng.choice((0, 25))
        sheet.draw.rounded_rectangle(area, radius, fill, print_colour(rng), rng.randint(1, 5))
    if rng.random() < 0.6:
        number = rng.choice(("- {} -", "{}/12", "({})", "{}.")).format(rng.randint(1, 30))
        text = rng.choice((number, *(sheet.material.words(rng, count) for count in (1, 2, 4))))
        x, y = rng.uniform(area[0], area[2] - 90), rng.uniform(area[1], area[3] - sheet.em)
        sheet.write(text, x, y, area[2], print_colour(rng))


def _beside_print(sheet: Sheet, piece: Piece, area: Area) -> None:
    left, top, right, bottom = area
    sheet.put(piece, left, top)
    gap = sheet.rng.randint(4, 30)
    end, foot = left + piece.image.width + gap, top + piece.image.height + gap
    for rest in ((end, top, right, min(foot, bottom)), (left, foot, right, bottom)):
        if min(_size(rest)) > 40 and sheet.rng.random() < 0.65:
            sheet.rng.choice((printing.prose, printing.heading))(sheet, rest)


def _size(area: Area, longest: float = 1e9) -> Pixels:
    return round(min(area[2] - area[0], longest)), round(min(area[3] - area[1], longest))


def _logo(sheet: Sheet, area: Area) -> None:
    size = _size(area, spread(sheet.rng, 9, 55) * MM)
    _beside_print(sheet, artwork.logo(sheet.rng, sheet.material, size), area)


def _diagram(sheet: Sheet, area: Area) -> None:
    sheet.put(artwork.diagram(sheet.rng, sheet.material, _size(area)), *area[:2])


def _photograph(sheet: Sheet, area: Area) -> None:
    size = _size(area, spread(sheet.rng, 25, 120) * MM)
    _beside_print(sheet, photographs.photograph(sheet.rng, sheet.material, size), area)


def _portrait(sheet: Sheet, area: Area) -> None:
    rng = sheet.rng
    height = min(_size(area, spread(rng, 14, 70) * MM))
    size = round(height * rng.uniform(0.7, 1)), height
    piece = photographs.portrait(rng, sheet.material, size)
    if rng.random() < 0.25:
        frame, draw = canvas(size)
        draw.rectangle((0, 0, size[0] - 1, height - 1), None, 255, 2)
        piece = piece._replace(image=ImageChops.multiply(piece.image, inked(frame, BLACK)))
    _beside_print(sheet, piece, area)


def _barcode(sheet: Sheet, area: Area) -> None:
    _beside_print(sheet, impressions.barcode(sheet.rng, _size(area)), area)


_INNOCENT: dict[Filler, int] = {
    printing.prose: 20,
    printing.heading: 7,
    printing.table: 6,
    printing.form: 5,
    _leave_empty: 10,
    _logo: 16,
    _diagram: 7,
    _photograph: 4,
}
_TELLING: dict[Filler, int] = {
    partial(printing.form, by_hand=True): 6,
    partial(printing.table, by_hand=True): 2,
    printing.note: 2,
    _portrait: 6,
    _barcode: 9,
}
