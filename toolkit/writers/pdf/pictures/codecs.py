"""Pixels as the data of a PDF image."""

import io
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from toolkit.writers.pdf.pictures.fax import group_4
from toolkit.writers.pdf.pictures.jbig2 import symbols
from toolkit.writers.raster.jpeg import stripped


class Encoded(NamedTuple):
    """In plain values, which can cross between processes."""

    data: bytes
    size: tuple[int, int]
    filter: str
    parameters: dict[str, int]
    space: str  # In PDF's syntax.
    bits: int = 8


def fax(image: Image.Image) -> Encoded:
    inverse = Image.frombytes("1", image.size, image.tobytes("raw", "1;I"))
    parameters = {"/K": -1, "/Columns": image.width, "/Rows": image.height}
    return Encoded(group_4(inverse), image.size, "/CCITTFaxDecode", parameters, _space(image), 1)


def jbig2(image: Image.Image) -> Encoded | None:
    data = symbols(~np.asarray(image))
    return Encoded(data, image.size, "/JBIG2Decode", {}, _space(image), 1) if data else None


def flate(image: Image.Image) -> Encoded:
    """A PNG's data is a Flate stream with predictors."""
    image.save(file := io.BytesIO(), "PNG")
    png, parts, done = file.getvalue(), [], 8
    while done < len(png):
        length = int.from_bytes(png[done : done + 4])
        if png[done + 4 : done + 8] == b"IDAT":
            parts.append(png[done + 8 : done + 8 + length])
        done += length + 12
    bits, bands = png[24], len(image.getbands())
    parameters = {
        "/Predictor": 15,
        "/Columns": image.width,
        "/Colors": bands,
        "/BitsPerComponent": bits,
    }
    return Encoded(b"".join(parts), image.size, "/FlateDecode", parameters, _space(image), bits)


def jpeg(image: Image.Image, **settings: Any) -> Encoded:
    image.save(file := io.BytesIO(), "JPEG", **{"optimize": True, **settings})
    return Encoded(stripped(file.getvalue()), image.size, "/DCTDecode", {}, _space(image))


def jpeg_2000(image: Image.Image, length: float) -> Encoded:
    rate = image.width * image.height * len(image.getbands()) / length
    image.save(file := io.BytesIO(), "JPEG2000", irreversible=True, mct=1, quality_layers=[rate])
    return Encoded(file.getvalue(), image.size, "/JPXDecode", {}, _space(image))


def _space(image: Image.Image) -> str:
    if image.mode == "P":
        palette = bytes(image.getpalette() or ())
        return f"[/Indexed /DeviceRGB {len(palette) // 3 - 1} <{palette.hex()}>]"
    return "/DeviceRGB" if image.mode == "RGB" else "/DeviceGray"
