"""A page in the making, which knows what is where on it."""

from random import Random

from PIL import Image, ImageChops, ImageDraw

from toolkit.readers.marks.inks import Ink
from toolkit.training.marks.material import Material, font
from toolkit.training.marks.pieces import BLACK, MM, Colour, Piece, Pixels, canvas, spread

Area = tuple[int, int, int, int]  # Left, top, right and bottom.


class Sheet:
    def __init__(self, rng: Random, material: Material, size: Pixels) -> None:
        self.rng, self.material = rng, material
        self.image, self.draw = canvas(size, "RGB")
        self.labels = Image.new("L", size, Ink.PAPER)
        self.pieces: list[tuple[Piece, Pixels]] = []
        self.typeface = rng.choice(material.prints)
        self.em = round(spread(rng, 2.1, 4.8) * MM)
        self.has_text = True  # Not so a digital page's artwork.

    def put(self, piece: Piece, left: float, top: float) -> None:
        x, y = round(left), round(top)
        under = self.image.crop((x, y, x + piece.image.width, y + piece.image.height))
        self.image.paste(ImageChops.multiply(under, piece.image), (x, y))
        self.labels.paste(piece.ink, (x, y), piece.area)
        self.pieces.append((piece, (x, y)))

    def put_within(self, piece: Piece, area: Area) -> None:
        left = self.rng.uniform(area[0], area[2] - piece.image.width)
        self.put(piece, left, self.rng.uniform(area[1], area[3] - piece.image.height))

    def write(self, text: str, x: float, y: float, right: float, colour: Colour = BLACK) -> float:
        """Print as much of `text` as fits, and return where it ends."""
        face = font(self.typeface, self.em)
        if (width := face.getlength(text)) > right - x:
            text = text[: max(int(len(text) * (right - x) / width) - 1, 0)]
            width = face.getlength(text)
        if text and self.has_text:
            self.draw.text((x, y + 0.85 * self.em), text, colour, face, "ls")
            ImageDraw.Draw(self.labels).rectangle((x, y, x + width, y + self.em), Ink.PRINT)
        return x + width
