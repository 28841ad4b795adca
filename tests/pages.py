"""Print text to a PDF, scan a PDF as an office scanner would, and read either back."""

import io
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pypdfium2
from fpdf import FPDF
from PIL import Image

import toolkit
from toolkit.readers import image as image_reader
from toolkit.readers import pdf as pdf_reader
from toolkit.readers.flow import assemble
from toolkit.readers.page import OcrSettings
from toolkit.source import Box, Role, Source

FONT = Path(toolkit.__file__).parent / "writers" / "fonts" / "LiberationSans-Regular.ttf"
MARGIN = 60
LEADING = 1.3
CREATED = datetime(2020, 1, 1, tzinfo=UTC)  # Fixed, so that the bytes are too.


def new_pdf(size: float = 11) -> FPDF:
    """Return one empty A4 page, measured in points, with the font set."""
    pdf = FPDF(unit="pt", format="A4")
    pdf.set_creation_date(CREATED)
    pdf.set_margin(MARGIN)
    pdf.add_font("sans", fname=FONT)
    pdf.set_font("sans", size=size)
    pdf.add_page()
    return pdf


def write_text(pdf: FPDF, text: str, align: str = "L", ruled: bool = False) -> None:
    """Write wrapped lines. Lines with tabs make a table and a form feed starts a page."""
    height = pdf.font_size * LEADING
    for index, page in enumerate(text.split("\f")):
        if index:
            pdf.add_page()
        for line in page.split("\n"):
            if "\t" in line:
                with pdf.table(
                    first_row_as_headings=False,
                    borders_layout="ALL" if ruled else "NONE",
                    line_height=height,
                    padding=(2, 6),
                    text_align="LEFT",
                    v_align="TOP",
                ) as table:
                    table.row(line.split("\t"))
            else:
                pdf.multi_cell(0, height, line, align=align, new_x="LMARGIN", new_y="NEXT")


def print_pdf(
    text: str, path: Path, size: float = 11, align: str = "L", ruled: bool = False
) -> Path:
    """Write a born-digital PDF. `align="J"` justifies, and `ruled` draws the lines of tables."""
    pdf = new_pdf(size)
    write_text(pdf, text, align, ruled)
    return save(pdf, path)


def scan(
    pdf_path: Path,
    out_path: Path,
    dpi: int = 200,
    skew: float = 1.0,
    turn: int = 0,
    quality: int = 70,
    paper: int = 240,
    noise: float = 3.0,
) -> Path:
    """Write a grey, skewed, JPEG-damaged scan: PDF, TIFF, or the first page as PNG or JPEG.

    `skew` and `turn` (a multiple of 90) are degrees anticlockwise; `paper` is the grey level.
    """
    jpegs = list(_scanned_jpegs(pdf_path, dpi, skew, turn, quality, paper, noise))
    images = [Image.open(jpeg) for jpeg in jpegs]
    match out_path.suffix.lower():
        case ".pdf":
            pdf = FPDF(unit="pt")
            pdf.set_creation_date(CREATED)
            for jpeg, image in zip(jpegs, images, strict=True):
                width, height = (side * 72 / dpi for side in image.size)
                pdf.add_page(format=(width, height))
                pdf.image(io.BytesIO(jpeg.getvalue()), 0, 0, width, height)
            pdf.output(str(out_path))
        case ".jpg" | ".jpeg":
            out_path.write_bytes(jpegs[0].getvalue())
        case ".tif" | ".tiff":
            first, *others = (image.copy() for image in images)
            first.save(out_path, save_all=True, append_images=others, dpi=(dpi, dpi))
        case _:
            images[0].save(out_path, dpi=(dpi, dpi), compress_level=1)
    return out_path


def _scanned_jpegs(
    pdf_path: Path, dpi: int, skew: float, turn: int, quality: int, paper: int, noise: float
) -> Iterator[io.BytesIO]:
    random = np.random.default_rng(0)
    with pypdfium2.PdfDocument(pdf_path) as document:
        for page in document:
            image = page.render(scale=dpi / 72, grayscale=True).to_pil()
            image = image.rotate(skew, Image.Resampling.BICUBIC, fillcolor=255)
            pixels = np.asarray(image.rotate(turn, expand=True), np.float32) * (paper / 255)
            pixels += noise * random.standard_normal(pixels.shape, np.float32)
            jpeg = io.BytesIO()
            scanned = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
            scanned.save(jpeg, "JPEG", quality=quality, dpi=(dpi, dpi))
            yield jpeg


def read(path: Path, models: tuple[str, ...] = ("spa",), timeout: float = 120) -> Source:
    """Read every page of a PDF or an image file."""
    reader = pdf_reader if path.suffix == ".pdf" else image_reader
    numbers = range(1, reader.count_pages(path) + 1)
    return assemble([reader.read_page(path, n, OcrSettings(models, timeout)) for n in numbers])


def save(pdf: FPDF, path: Path) -> Path:
    pdf.output(str(path))
    return path


def box_of(source: Source, word: str) -> Box:
    return next(box for start, end, _, box, _ in source.anchors if source.text[start:end] == word)


def asides_of(source: Source) -> list[tuple[Role, str]]:
    return [(role, source.text[start:end]) for start, end, role in source.asides]
