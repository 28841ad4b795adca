"""Put new pixels in an image object, encoded much as its old ones were."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Stream
from PIL import Image, ImageOps

from toolkit.readers.pdf.streams import before_last_filter
from toolkit.readers.pdf_sizes import filters_of
from toolkit.writers.pdf.pictures import codecs
from toolkit.writers.pdf.pictures.codecs import Encoded
from toolkit.writers.pdf.pictures.decoding import as_bilevel, masks_of, size_of
from toolkit.writers.raster.jpeg import settings_of

GROWTH, SLACK = 1.7, 2000  # An image may take this many times its bytes, and so many more.
COLOUR_CELL = 6  # Pixels a side.
_KEPT = "/ImageMask", "/Interpolate", "/Intent", "/OC", "/StructParent"


class Recoded(NamedTuple):
    """An image's new pixels."""

    colours: Encoded
    mask: Encoded | None = None
    has_hard_edges: bool = False  # Its mask is a stencil.


def recoded(pdf: pikepdf.Pdf, old: Stream, image: Image.Image) -> Recoded:
    if image.mode != "RGBa":
        return Recoded(_smallest(pdf, old, image))
    alpha = as_bilevel(image.getchannel("a"))
    is_hard = alpha.mode == "1"
    old_mask = next(iter(masks_of(old)), old)
    mask = _smallest(pdf, old_mask, ImageOps.invert(alpha) if is_hard else alpha)
    colours = _colours(image.resize(size_of(old), Image.Resampling.BOX))
    return Recoded(_smallest(pdf, old, colours), mask, is_hard)


def as_new_ink(pdf: pikepdf.Pdf, ink: Image.Image) -> Recoded:
    """Its colours are coarser than its shape."""
    colours = ink.reduce(COLOUR_CELL)
    return recoded(pdf, pdf.make_stream(b"", Width=colours.width, Height=colours.height), ink)


class Store:
    """The new data waits in `folder` until the PDF is saved, so that memory stays flat."""

    def __init__(self, pdf: pikepdf.Pdf, folder: Path) -> None:
        self._pdf, self._folder = pdf, folder

    def put(self, stream: Stream, image: Recoded) -> None:
        """The object stays the same, so no page or form can still point to the old pixels."""
        self._write(stream, image.colours)
        if image.mask:
            mask = self._pdf.make_stream(b"")
            if image.has_hard_edges:
                mask.ImageMask = True
            self._write(mask, image.mask)
            stream["/Mask" if image.has_hard_edges else "/SMask"] = mask

    def new(self, image: Recoded) -> Stream:
        self.put(stream := self._pdf.make_stream(b""), image)
        return stream

    def _write(self, stream: Stream, encoded: Encoded) -> None:
        kept = {key: stream[key] for key in _KEPT if key in stream}
        number, generation = stream.objgen
        (file := self._folder / str(number)).write_bytes(encoded.data)
        # Its JSON is qpdf's one way to a stream that is read only when it is needed.
        entry = {f"obj:{number} {generation} R": {"stream": {"dict": {}, "datafile": str(file)}}}
        update = json.dumps({"qpdf": [{"jsonversion": 2}, entry]})
        self._pdf.update_from_qpdf_json(io.BytesIO(update.encode()))
        for key, value in kept.items():
            stream[key] = value
        stream.Type, stream.Subtype, stream.Filter = Name.XObject, Name.Image, Name(encoded.filter)
        (stream.Width, stream.Height), stream.BitsPerComponent = encoded.size, encoded.bits
        if encoded.parameters:
            stream.DecodeParms = Dictionary(encoded.parameters)
        if not stream.get("/ImageMask"):
            stream.ColorSpace = Object.parse(encoded.space.encode())


def _colours(image: Image.Image) -> Image.Image:
    """Where nothing shows they are the ink's usual one, which viewers blend into the edges."""
    pixels = np.array(image.convert("RGBA"))
    shown = pixels[..., 3] > 8
    pixels[~shown] = np.median(pixels[shown][::16], axis=0) if shown.any() else 0
    return Image.fromarray(pixels).convert("RGB")


def _smallest(pdf: pikepdf.Pdf, old: Stream, image: Image.Image) -> Encoded:
    """Take the first encoding that is small enough."""
    allowed, tried = GROWTH * len(old.read_raw_bytes()) + SLACK, []
    for encoded in _encodings(pdf, old, image, allowed):
        tried.append(encoded)
        if len(encoded.data) <= allowed:
            break
    return min(tried, key=lambda encoded: len(encoded.data))


def _encodings(
    pdf: pikepdf.Pdf, old: Stream, image: Image.Image, allowed: float
) -> Iterator[Encoded]:
    last, space = filters_of(old)[-1:], old.get("/ColorSpace")
    if image.mode == "1":
        yield codecs.fax(image)
        yield from filter(None, [codecs.jbig2(image)] if last == [Name.JBIG2Decode] else [])
        yield codecs.flate(image)  # For dithered tints.
    elif last == [Name.DCTDecode]:
        with Image.open(io.BytesIO(before_last_filter(old, pdf)), formats=["JPEG"]) as jpeg:
            yield codecs.jpeg(image, **settings_of(jpeg))
        yield from (codecs.jpeg(image, quality=quality) for quality in (70, 45))
    elif last == [Name.JPXDecode]:
        yield from (codecs.jpeg(image, quality=quality) for quality in (85, 55))
        yield codecs.jpeg_2000(image, 0.9 * allowed)
    else:
        bits = min(int(old.get("/BitsPerComponent", 8)), 8)
        if bits < 8 or (isinstance(space, Array) and space[0] == Name.Indexed):
            yield codecs.flate(_in_palette(image, 2**bits))
        yield codecs.flate(image)


def _in_palette(image: Image.Image, count: int) -> Image.Image:
    colours = sorted(image.convert("RGB").getcolors(image.width * image.height) or [])[-count:]
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.array([colour for _, colour in colours], np.uint8).tobytes())
    return image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
