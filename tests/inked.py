"""Draw signatures, stamps, codes and logos on a PDF page, in other ways than training does."""

import math
from random import Random

import numpy as np
import pypdfium2
import zxingcpp
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pages import new_pdf, write_text
from PIL import Image, ImageDraw, ImageFilter

from toolkit.source import Box

BLUE, BLACK = (25, 45, 150), (15, 15, 15)
CODE = "CSV7KQ2M94XB31TZ"
PROSE = (
    "Visto el expediente de referencia y los informes que obran en el mismo, se resuelve conceder "
    "la licencia solicitada, con sujeción a las condiciones generales que figuran al dorso.\n"
    "Contra esta resolución cabe interponer recurso de reposición en el plazo de un mes."
)


def letter():
    pdf = new_pdf()
    write_text(pdf, PROSE)
    return pdf


def drawn(pdf, dpi=200):
    """The first page's pixels, and its size in points."""
    with pypdfium2.PdfDocument(bytes(pdf.output())) as document:
        return document[0].render(scale=dpi / 72).to_pil().convert("RGB"), document[0].get_size()


def signature(pdf, x, y, seed=0, colour=BLUE, width=130, height=40):
    """A chain of Bézier curves."""
    rng, steps = Random(seed), max(round(width / 14), 3)
    knots = [np.array([x + width * i / steps, y + height * rng.random()]) for i in range(steps + 1)]
    pulls = [np.array([rng.uniform(-22, 22), height * rng.uniform(-0.7, 0.7)]) for _ in knots]
    t = np.linspace(0, 1, 25)[:, None]
    points = np.vstack(
        [
            (1 - t) ** 3 * knots[i]
            + 3 * t * (1 - t) ** 2 * (knots[i] + pulls[i])
            + 3 * t**2 * (1 - t) * (knots[i + 1] - pulls[i + 1])
            + t**3 * knots[i + 1]
            for i in range(steps)
        ]
    )
    with pdf.local_context(draw_color=colour, line_width=1.1, stroke_join_style="ROUND"):
        pdf.polyline(points.tolist())
    return Box(*points.min(axis=0), *points.max(axis=0))


def stamp(pdf, x, y, text="AYUNTAMIENTO DE TARAZONA * ZARAGOZA * "):
    with pdf.local_context(draw_color=(90, 50, 150), text_color=(90, 50, 150), font_size_pt=10):
        pdf.set_line_width(1.2)
        for radius in (50, 33):
            pdf.circle(x + 50, y + 50, radius)
        for index, char in enumerate(text):
            with pdf.rotation(110 - 360 * index / len(text), x + 50, y + 50):
                pdf.text(x + 47, y + 12, char)
        with pdf.rotation(15, x + 50, y + 50):
            pdf.text(x + 26, y + 53, "ALCALDÍA")
    return Box(x, y, x + 100, y + 100)


def stamp_picture():
    pdf = new_pdf()
    stamp(pdf, 100, 100)
    return drawn(pdf, 216)[0].crop((297, 297, 603, 603))


def modules(kind, text=CODE):
    code = zxingcpp.create_barcode(text, getattr(zxingcpp.BarcodeFormat, kind))
    return np.array(zxingcpp.write_barcode_to_image(code, add_quiet_zones=False)) == 0


def code_picture(kind):
    dark = modules(kind)
    return Image.fromarray(np.uint8(255 * ~dark.repeat(6, axis=0).repeat(6, axis=1)))


def vector_code(pdf, kind, box):
    dark = modules(kind)
    dark = dark[:1] if (dark == dark[0]).all() else dark
    across, down = (box.right - box.left) / dark.shape[1], (box.bottom - box.top) / len(dark)
    with pdf.local_context(fill_color=0):
        for row, column in np.argwhere(dark).tolist():
            pdf.rect(box.left + column * across, box.top + row * down, across, down, "F")
    return box


def barcode_font(path):
    """Code 39, for the characters of CODE."""
    signs = sorted({*CODE, "*"})
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for sign in signs:
        bars = modules("Code39", sign.replace("*", "A"))[0]
        pitch = (len(bars) + 1) // 3
        pen = TTGlyphPen(None)
        for at in np.flatnonzero(bars[: pitch - 1] if sign == "*" else bars[pitch : 2 * pitch]):
            pen.moveTo((30 * at, 0))
            for corner in ((30 * at, 900), (30 * at + 30, 900), (30 * at + 30, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[f"sign{ord(sign)}"] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(sign): f"sign{ord(sign)}" for sign in signs})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (30 * pitch, 0)))
    font.setupHorizontalHeader(ascent=900, descent=-100)
    font.setupNameTable({"familyName": "Plain", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(path)
    return path


def portrait():
    image = Image.new("RGB", (210, 270), (205, 215, 230))
    draw = ImageDraw.Draw(image)
    for shape, colour in (
        ((0, 200, 210, 380), (40, 50, 80)),
        ((82, 170, 128, 222), (190, 140, 115)),
        ((45, 25, 165, 150), (55, 38, 28)),
        ((53, 52, 157, 192), (222, 172, 142)),
        ((68, 98, 96, 118), (130, 95, 80)),
        ((114, 98, 142, 118), (130, 95, 80)),
        ((76, 104, 89, 116), (35, 25, 25)),
        ((121, 104, 134, 116), (35, 25, 25)),
        ((95, 138, 115, 146), (170, 120, 100)),
        ((85, 158, 125, 168), (150, 80, 75)),
    ):
        draw.ellipse(shape, colour)
    grain = np.random.default_rng(0).normal(0, 5, (270, 210, 1))
    soft = np.asarray(image.filter(ImageFilter.GaussianBlur(2.5)))
    return Image.fromarray(np.uint8((soft + grain).clip(0, 255)))


def fingerprint():
    y, x = np.mgrid[-130:130, -95:95]
    ridges = np.sin(np.hypot(x + 8 * np.sin(y / 40), 0.75 * y) * 1.1 + np.arctan2(y, x)) > 0
    return Image.fromarray(np.uint8(np.where(ridges & (np.hypot(x / 95, y / 130) < 1), 60, 255)))


def place(pdf, image, box):
    pdf.image(image, box.left, box.top, box.right - box.left, box.bottom - box.top)
    return box


def logo(pdf, x, y):
    shield = [(0, 0), (44, 0), (44, 34), (22, 54), (0, 34)]
    star = [
        (22 + reach * math.sin(at * math.pi / 5), 24 - reach * math.cos(at * math.pi / 5))
        for at, reach in enumerate([15, 6] * 5)
    ]
    for corners, colour in ((shield, (160, 25, 35)), (star, (240, 200, 60))):
        with pdf.local_context(fill_color=colour):
            pdf.polygon([(x + across, y + down) for across, down in corners], style="DF")
    return Box(x, y, x + 44, y + 54)


def chart(pdf, x, y):
    pdf.polyline([(x, y), (x, y + 100), (x + 200, y + 100)])
    for step in range(5):
        pdf.line(x - 4, y + 20 * step, x, y + 20 * step)
        pdf.line(x + 40 * step + 40, y + 100, x + 40 * step + 40, y + 104)
    with pdf.local_context(draw_color=BLUE, line_width=1.3):
        heights = (85, 70, 76, 50, 58, 30, 38, 12)
        pdf.polyline([(x + 10 + 26 * at, y + height) for at, height in enumerate(heights)])
    return Box(x, y, x + 200, y + 100)
