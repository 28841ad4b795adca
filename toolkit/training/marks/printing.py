"""Prose, headings, tables and forms, each filling an area of a sheet."""

from itertools import pairwise

import numpy as np

from toolkit.training.marks.pens import handwriting
from toolkit.training.marks.pieces import (
    BLACK,
    MM,
    WHITE,
    any_colour,
    grey,
    pen_colour,
    print_colour,
    spread,
)
from toolkit.training.marks.sheet import Area, Sheet


def prose(sheet: Sheet, area: Area) -> None:
    rng, (left, top, right, bottom) = sheet.rng, area
    colour = print_colour(rng)
    capitals, marked = rng.random() < 0.15, rng.random() < 0.2
    for y in range(top, bottom - sheet.em, round(sheet.em * spread(rng, 1.05, 2.2))):
        count = 2 + (right - left) // (2 * sheet.em) if rng.random() < 0.7 else rng.randint(0, 4)
        text = sheet.material.words(rng, count)
        if rng.random() < 0.1:
            text = "".join(rng.choices("0123456789ABCDEFIl1|/-.*§()%_", k=rng.randint(1, 40)))
        x = rng.uniform(left, right - 20)
        span = x, y, min(x + rng.uniform(30, 250), right), y + sheet.em
        if marked and rng.random() < 0.3:
            sheet.draw.rectangle(span, any_colour(rng, 170))
        end = sheet.write(text.upper() if capitals else text, left, y, right, colour)
        if marked and rng.random() < 0.3:
            sheet.draw.line((left, y + sheet.em, end, y + sheet.em), colour, 2)
        if marked and rng.random() < 0.15:
            sheet.draw.rectangle(span, BLACK)


def heading(sheet: Sheet, area: Area) -> None:
    """Large print in another typeface, sometimes on a band."""
    rng, (left, top, right, bottom) = sheet.rng, area
    usual = sheet.typeface, sheet.em
    sheet.typeface = rng.choice(sheet.material.prints)
    sheet.em = round(min(spread(rng, 3, 18) * MM, 0.8 * (bottom - top)))
    colour = print_colour(rng)
    if rng.random() < 0.3:
        band, colour = rng.choice(((colour, WHITE), (any_colour(rng, 170), colour)))
        sheet.draw.rectangle((left, top, right, top + 1.3 * sheet.em), band)
    text = sheet.material.words(rng, rng.randint(1, 6))
    sheet.write(rng.choice((text.upper(), text.title())), left + 6, top + 4, right, colour)
    below = top + round(1.5 * sheet.em)
    sheet.typeface, sheet.em = usual
    if rng.random() < 0.4:
        sheet.draw.line((left, below - 4, right, below - 4), colour, rng.randint(1, 8))
    prose(sheet, (left, below, right, bottom))


def table(sheet: Sheet, area: Area, by_hand: bool = False) -> None:
    rng, (left, top, right, bottom) = sheet.rng, area
    pitch = round(sheet.em * rng.uniform(1.8 if by_hand else 1.25, 3))
    count = max(round((right - left) / spread(rng, 120 if by_hand else 40, 400)), 1)
    edges = np.linspace(left, right, count + 1).tolist()
    colour, width = rng.choice((BLACK, BLACK, any_colour(rng))), rng.choice((0, 1, 1, 2, 2, 3, 4))
    tint, figures = rng.choice((None, None, any_colour(rng, 180), grey(205))), rng.random() < 0.4
    for row, y in enumerate(range(top, bottom - pitch, pitch)):
        for x, end in pairwise(edges):
            sheet.draw.rectangle((x, y, end, y + pitch), None if row % 2 else tint, colour, width)
            if by_hand and row and rng.random() < 0.6:
                _fill_in(sheet, x, y + pitch, end)
            elif rng.random() < 0.8:
                number = f"{spread(rng, 1, 1e6):,.{rng.choice((0, 2))}f}"
                text = number if figures else sheet.material.words(rng, rng.randint(1, 4))
                sheet.write(text, x + 6, y + (pitch - sheet.em) / 2, end)


def form(sheet: Sheet, area: Area, by_hand: bool = False) -> None:
    """Labels, each with a line, dots, a comb or boxes to tick."""
    rng, (left, top, right, bottom) = sheet.rng, area
    em, style = sheet.em, rng.randrange(4)
    for y in range(top + em // 2, bottom - em, round(em * rng.uniform(1.9, 3.2))):
        label = sheet.material.words(rng, rng.randint(1, 2)) + ":"
        x = sheet.write(label, left, y, (left + right) / 2) + 8
        if rng.random() < 0.25:
            _tick_boxes(sheet, x, y, right)
            continue
        if style < 2:
            sheet.draw.line((x, y + em, right, y + em), BLACK, rng.randint(1, 3))
        for at in range(round(x), right, em // 3 if style == 2 else em) if style > 1 else ():
            dot, tooth = (at, y + em - 2, at + 2, y + em), (at, y - em // 3, at + em, y + em)
            sheet.draw.rectangle(dot if style == 2 else tooth, None, BLACK, 2)
        if by_hand:
            _fill_in(sheet, x, y + em, right)
        elif rng.random() < 0.7:
            usual, sheet.typeface = sheet.typeface, rng.choice(sheet.material.prints)
            colour = rng.choice((BLACK, pen_colour(rng)))
            text = sheet.material.words(rng, rng.randint(1, 4))
            text = rng.choice(
                (text, text.upper(), " ".join(text.upper()), f"{rng.getrandbits(30)}")
            )
            sheet.write(text, x + 8, y - rng.uniform(0, 5), right, colour)
            sheet.typeface = usual


def note(sheet: Sheet, area: Area) -> None:
    """Lines of handwriting."""
    rng, (left, top, right, bottom) = sheet.rng, area
    em = spread(rng, 4, 9) * MM
    for y in range(top, max(bottom - round(em), top + 1), round(em * rng.uniform(1.2, 2))):
        sheet.put(
            handwriting(rng, sheet.material, (right - left) * rng.uniform(0.4, 1), em), left, y
        )


def _fill_in(sheet: Sheet, left: float, baseline: float, right: float) -> None:
    rng = sheet.rng
    em = spread(rng, 3.8, 7) * MM
    piece = handwriting(rng, sheet.material, (right - left) * rng.uniform(0.4, 1), em)
    sheet.put(piece, left, baseline - piece.image.height + rng.uniform(8, 22))


def _tick_boxes(sheet: Sheet, x: float, y: float, right: float) -> None:
    rng, em = sheet.rng, sheet.em
    shape = rng.choice((sheet.draw.rectangle, sheet.draw.rectangle, sheet.draw.ellipse))
    while x < right - 3 * em:
        shape((x, y, x + em, y + em), None, BLACK, 2)
        tick = [(0.1, 0.5), (0.4, 0.9), (1.2, -0.2)]
        cross = [(0, 0), (1, 1), (0.5, 0.5), (1, 0), (0, 1)]
        if rng.random() < 0.4:
            points = [
                (x + em * rng.gauss(across, 0.07), y + em * rng.gauss(down, 0.07))
                for across, down in rng.choice((tick, cross))
            ]
            sheet.draw.line(points, pen_colour(rng), 3)
        x = sheet.write(sheet.material.words(rng, 1), x + 1.4 * em, y, right) + em
