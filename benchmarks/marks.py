"""How many marks are blanked on made-up A4 pages, and how much is blanked that should stay.

    scripts/fetch-marks-material.sh MATERIAL
    python benchmarks/marks.py MATERIAL [--develop] [--pages N]

The pages come from the generator that the network was trained on, but with the fonts, pictures,
faces, words and seeds that are held out from training. `--develop` uses training's material.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from toolkit.errors import PageError
from toolkit.readers.frame import Frame
from toolkit.readers.marks import Survey, find_marks
from toolkit.readers.marks.inks import Ink
from toolkit.readers.marks.writing import is_legible
from toolkit.readers.ocr.reading import read_image
from toolkit.readers.page import Mark, OcrSettings, Word
from toolkit.source import Box
from toolkit.training.marks import printing
from toolkit.training.marks.material import Material
from toolkit.training.marks.pages import make_page
from toolkit.training.marks.scanner import BILEVEL, COLOUR, GREY, scanned
from toolkit.training.marks.sheet import Sheet

CORPUS = Path(__file__).parent.parent / "corpus"
PIXELS = 1654, 2339
SIZE = PIXELS[0] * 72 / 200, PIXELS[1] * 72 / 200
MARKED, PICTURED, PLAIN = "with marks", "print and pictures", "print only"
STAYING = Ink.ARTWORK, Ink.PHOTO
GONE, HARMED = 0.95, 0.2  # Shares of a thing's ink.


class Trial(NamedTuple):
    sort: str
    image: Image.Image
    words: list[Word]
    things: list[tuple[str, Ink, np.ndarray]]  # Each with the points of its ink.


def trials(material: Material, pages: int) -> Iterator[Trial]:
    for index, sort in enumerate([MARKED] * pages + [PICTURED, PLAIN] * (pages // 3)):
        rng = Random(f"{material.held_out} {index}")
        if sort == PLAIN:
            sheet = plain_page(rng, material)
        else:
            sheet = make_page(rng, material, PIXELS, marked=sort == MARKED)
        image, skew, words = sheet.image, 0.0, []
        if sheet.has_text:
            skew = rng.gauss(0, 1)
            image = scanned(rng, image, rng.choice((COLOUR, GREY, BILEVEL)), skew)
            words = read_words(image)
        yield Trial(sort, image, words, list(things_on(sheet, skew)))


def plain_page(rng: Random, material: Material) -> Sheet:
    sheet = Sheet(rng, material, PIXELS)
    printing.heading(sheet, (150, 150, 1500, 600))
    printing.prose(sheet, (150, 620, 1500, 1500))
    rng.choice((printing.table, printing.form))(sheet, (150, 1520, 1500, 2200))
    return sheet


def read_words(image: Image.Image) -> list[Word]:
    try:
        return read_image(np.array(image.convert("L")), SIZE, 1, OcrSettings()).words
    except PageError:  # The product would refuse the page; its marks still count.
        return []


def things_on(sheet: Sheet, skew: float) -> Iterator[tuple[str, Ink, np.ndarray]]:
    for piece, (left, top) in sheet.pieces:
        rows, columns = np.nonzero(np.asarray(piece.image.convert("L"))[::2, ::2] < 200)
        x, y = Frame(PIXELS, skew).displayed((left + 2 * columns, top + 2 * rows))
        on_page = (x >= 0) & (x < PIXELS[0]) & (y >= 0) & (y < PIXELS[1])
        if on_page.sum() > 20:
            yield piece.name, piece.ink, np.column_stack([x, y])[on_page] * 72 / 200


def inside(points: np.ndarray, boxes: list[Box]) -> np.ndarray:
    found = np.zeros(len(points), bool)
    for box in boxes:
        found |= ((points >= box[:2]) & (points <= box[2:])).all(axis=1)
    return found


def painted(points: np.ndarray, marks: list[Mark]) -> np.ndarray:
    found = np.zeros(len(points), bool)
    for mark in marks:
        found |= inside(points, [mark.box]) & ~inside(points, list(mark.keep))
    return found


def measure(all_trials: Iterator[Trial]) -> None:
    things, pages, seconds = defaultdict(Counter), defaultdict(Counter), defaultdict(list)
    for sort, image, words, own in all_trials:
        start = time.process_time()
        marks = [mark for mark in find_marks(Survey(image, SIZE), words) if mark.blank]
        seconds[sort].append(time.process_time() - start)
        legible = [word.box for word in words if is_legible(word)]
        for name, ink, points in own:
            found = inside(points, [mark.box for mark in marks])
            gone = painted(points, marks)
            read = inside(points, legible) & (ink == Ink.PEN)
            things[name]["count"] += 1
            things[name]["found"] += (found | read).mean() >= (HARMED if ink in STAYING else GONE)
            things[name]["ink"] += gone.mean()
        telling = [points for _, ink, points in own if ink not in STAYING]
        pages[sort]["count"] += 1
        pages[sort]["false"] += sum(
            not any(inside(points, [mark.box]).any() for points in telling) for mark in marks
        )
    print("| Thing | Count | In a blanked box | Ink painted out |\n|---|---|---|---|")
    for name, tally in sorted(things.items()):
        count = tally["count"]
        print(f"| {name} | {count} | {tally['found'] / count:.1%} | {tally['ink'] / count:.1%} |")
    print("\n| Pages | Count | False marks a page | Median CPU |\n|---|---|---|---|")
    for sort, tally in pages.items():
        count, cost = tally["count"], median(seconds[sort])
        print(f"| {sort} | {count} | {tally['false'] / count:.2f} | {1000 * cost:.0f} ms |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("material", type=Path)
    parser.add_argument("--develop", action="store_true")
    parser.add_argument("--pages", type=int, default=60)
    arguments = parser.parse_args()
    measure(trials(Material(arguments.material, CORPUS, not arguments.develop), arguments.pages))


if __name__ == "__main__":
    main()
