"""Draws docs/before-and-after.png: the example letter, signed, beside its release."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))

import inked  # noqa: E402
from pages import new_pdf, save, write_text  # noqa: E402
from scans import rendered  # noqa: E402

import toolkit  # noqa: E402
from toolkit.source import Box  # noqa: E402

SIZE = 794, 1123  # Pixels, of a page.


def main() -> None:
    pdf = new_pdf(11.5)
    write_text(pdf, (HERE / "licencia.txt").read_text("utf-8"), align="J", ruled=True)
    foot = pdf.get_y()
    inked.logo(pdf, 482, 52)
    inked.signature(pdf, 80, foot + 12, seed=4)
    inked.vector_code(pdf, "QRCode", Box(462, foot - 10, 526, foot + 54))
    with TemporaryDirectory() as folder:
        letter = save(pdf, Path(folder, "licencia.pdf"))
        toolkit.run(letter, folder, toolkit.Options(seed="demo"))
        pages = [*rendered(letter), *rendered(Path(folder, "release", letter.name))]
    picture = Image.new("RGB", (2 * SIZE[0] + 30, SIZE[1] + 20), "#e4e6ea")
    for at, page in enumerate(pages):
        picture.paste(ImageOps.fit(page, SIZE), (10 + at * (SIZE[0] + 10), 10))
    picture.quantize(48).save(HERE.parent / "docs/before-and-after.png", optimize=True)


if __name__ == "__main__":
    main()
