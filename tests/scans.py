"""Small scans with a known name in them, and ways to look at what is released of them."""

import io
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pikepdf
from pages import FONT
from PIL import Image, ImageDraw, ImageFont
from using import pseudokit, report

NAME = "Gregorio Pujol Ibáñez"
LINES = f"Se concede a {NAME} la licencia", "que pidió para abrir un taller de costura."
DPI, SIZE = 200, (1000, 400)  # That is 360 by 144 points.
EM, LEFT, BASELINES = 30, 80, (120, 162)
_ONE_THREAD = os.environ | {"OMP_THREAD_LIMIT": "1"}


def font(em=EM):
    return ImageFont.truetype(str(FONT), em)


def printed(lines=LINES, paper="white", ink="black", size=SIZE, baselines=BASELINES):
    image = Image.new("RGB", size, paper)
    for line, baseline in zip(lines, baselines, strict=False):
        ImageDraw.Draw(image).text((LEFT, baseline), line, ink, font(), anchor="ls")
    return image


def bilevel(image):
    return image.convert("L").point(lambda level: 255 * (level > 150), "1")


def release(path, *options):
    """Return the released file, the surrogates by original, and what the command said."""
    out = path.parent / f"out-{path.name}"
    given = "--seed", "x", "--lang", "es", *options
    said = pseudokit("run", path, "-o", out, *given).output
    rows = report(out / "private" / f"{path.stem}_replacements.tsv")
    new = {row["original_text"]: row["anonymized_text"] for row in rows}
    return out / "release" / path.name, new, said


def ocr(image):
    """Plain Tesseract, on white."""
    paper = Image.new("RGBA", image.size, "white")
    Image.alpha_composite(paper, image.convert("RGBA")).convert("L").save(
        data := io.BytesIO(), "PPM"
    )
    command = ["tesseract", "-", "-", "-l", "spa", "--psm", "6", "--dpi", str(DPI)]
    done = subprocess.run(
        command, input=data.getvalue(), capture_output=True, check=True, env=_ONE_THREAD
    )
    return " ".join(done.stdout.decode().split())


def has_name(text):
    return any(word[:5] in text for word in NAME.split())


def _made_by(*command):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*map(str, command), f"{folder}/a"], check=True, capture_output=True)
        return [Image.open(io.BytesIO(it.read_bytes())) for it in sorted(Path(folder).iterdir())]


def rendered(path):
    return _made_by("pdftoppm", "-r", DPI, "-cropbox", path)


def stored_images(path):
    """Masks too, whole, whatever a page shows of them."""
    return _made_by("pdfimages", "-png", path)


def grey(image):
    return np.asarray(image.convert("L"), int)


def image_object(pdf, image, jpeg=False, **entries):
    space = pikepdf.Name.DeviceRGB if image.mode == "RGB" else pikepdf.Name.DeviceGray
    entries |= {} if entries.get("ImageMask") else {"ColorSpace": space}
    if jpeg:
        image.save(data := io.BytesIO(), "JPEG", quality=75)
        entries["Filter"] = pikepdf.Name.DCTDecode
    return pdf.make_stream(
        data.getvalue() if jpeg else image.tobytes(),
        Subtype=pikepdf.Name.Image,
        Width=image.width,
        Height=image.height,
        BitsPerComponent=1 if image.mode == "1" else 8,
        **entries,
    )


def add_page(pdf, content, size=(360, 144), **images):
    page = pdf.add_blank_page(page_size=size)
    helvetica = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    fonts = {"/F": {key: pikepdf.Name(value) for key, value in helvetica.items()}}
    page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(**images), Font=fonts)
    page.Contents = pdf.make_stream(content if isinstance(content, bytes) else content.encode())
    return page


def drawn(name, left=0, bottom=0, width=360, height=144):
    return f"q {width} 0 0 {height} {left} {bottom} cm /{name} Do Q "


def saved(pdf, folder):
    pdf.save(folder / "a.pdf", deterministic_id=True)  # Surrogates depend on its bytes.
    return folder / "a.pdf"
