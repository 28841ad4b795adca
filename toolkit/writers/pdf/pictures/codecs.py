"""Pixels as the data of a PDF image."""

import io
from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Name
from PIL import Image, TiffImagePlugin

from toolkit.writers.raster.jpeg import stripped


class Encoded(NamedTuple):
    data: bytes
    filter: Name
    parameters: Dictionary | None
    space: Name | Array
    bits: int = 8


def fax_data(image: Image.Image) -> bytes:
    """Group 4, in which the image's white pixels are the code's black ones."""
    file = io.BytesIO()
    image.save(file, "TIFF", compression="group4", tiffinfo={278: image.height})  # One strip.
    with TiffImagePlugin.TiffImageFile(io.BytesIO(file.getvalue())) as tiff:
        start, length = tiff.tag_v2[273][0], tiff.tag_v2[279][0]
    return file.getvalue()[start : start + length]


def fax(image: Image.Image) -> Encoded:
    inverse = Image.frombytes("1", image.size, image.tobytes("raw", "1;I"))
    parameters = Dictionary(K=-1, Columns=image.width, Rows=image.height)
    return Encoded(fax_data(inverse), Name.CCITTFaxDecode, parameters, Name.DeviceGray, 1)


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
    parameters = Dictionary(Predictor=15, Columns=image.width, Colors=bands, BitsPerComponent=bits)
    return Encoded(b"".join(parts), Name.FlateDecode, parameters, _space(image), bits)


def jpeg(image: Image.Image, **settings: Any) -> Encoded:
    image.save(file := io.BytesIO(), "JPEG", **{"optimize": True, **settings})
    return Encoded(stripped(file.getvalue()), Name.DCTDecode, None, _space(image))


def jpeg_2000(image: Image.Image, length: float) -> Encoded:
    rate = image.width * image.height * len(image.getbands()) / length
    image.save(file := io.BytesIO(), "JPEG2000", irreversible=True, mct=1, quality_layers=[rate])
    return Encoded(file.getvalue(), Name.JPXDecode, None, _space(image))


def _space(image: Image.Image) -> Name | Array:
    if image.mode == "P":
        palette = bytes(image.getpalette() or ())
        return Array([Name.Indexed, Name.DeviceRGB, len(palette) // 3 - 1, palette])
    return Name.DeviceRGB if image.mode == "RGB" else Name.DeviceGray
