"""Put new pixels in an image object, encoded much as its old ones were."""

import io
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pikepdf
from pikepdf import Array, Name, Stream
from PIL import Image, ImageOps

from toolkit.readers.pdf.streams import before_last_filter, filters_of
from toolkit.writers.pdf.pictures import codecs
from toolkit.writers.pdf.pictures.codecs import Encoded
from toolkit.writers.pdf.pictures.decoding import as_bilevel, masks_of, size_of
from toolkit.writers.raster.jpeg import settings_of

GROWTH, SLACK = 1.7, 2000  # An image may take this many times its bytes, and so many more.
COLOUR_CELL = 6  # Pixels a side.
_KEPT = "/ImageMask", "/Interpolate", "/Intent", "/OC", "/StructParent"


class Store:
    """The new data waits in `folder` until the PDF is saved, so that memory stays flat."""

    def __init__(self, pdf: pikepdf.Pdf, folder: Path) -> None:
        self._pdf, self._folder = pdf, folder

    def put(self, stream: Stream, image: Image.Image) -> None:
        """The object stays the same, so no page or form can still point to the old pixels."""
        if image.mode != "RGBa":
            self._write(stream, image.size, _smallest(self._pdf, stream, image))
            return
        old = next(iter(masks_of(stream)), stream)
        alpha, mask = as_bilevel(image.getchannel("a")), self._pdf.make_stream(b"")
        if alpha.mode == "1":
            alpha, mask.ImageMask = ImageOps.invert(alpha), True
        self._write(mask, alpha.size, _smallest(self._pdf, old, alpha))
        colours = _colours(image.resize(size_of(stream), Image.Resampling.BOX))
        self._write(stream, colours.size, _smallest(self._pdf, stream, colours))
        stream["/Mask" if alpha.mode == "1" else "/SMask"] = mask

    def new(self, size: tuple[int, int], encoded: Encoded) -> Stream:
        self._write(stream := self._pdf.make_stream(b""), size, encoded)
        return stream

    def new_ink(self, ink: Image.Image) -> Stream:
        """Its colours are coarser than its shape."""
        colours = ink.reduce(COLOUR_CELL)
        stream = self._pdf.make_stream(b"", Width=colours.width, Height=colours.height)
        self.put(stream, ink)
        return stream

    def _write(self, stream: Stream, size: tuple[int, int], encoded: Encoded) -> None:
        kept = {key: stream[key] for key in _KEPT if key in stream}
        number, generation = stream.objgen
        (file := self._folder / str(number)).write_bytes(encoded.data)
        # Its JSON is qpdf's one way to a stream that is read only when it is needed.
        entry = {f"obj:{number} {generation} R": {"stream": {"dict": {}, "datafile": str(file)}}}
        update = json.dumps({"qpdf": [{"jsonversion": 2}, entry]})
        self._pdf.update_from_qpdf_json(io.BytesIO(update.encode()))
        for key, value in kept.items():
            stream[key] = value
        stream.Type, stream.Subtype, stream.Filter = Name.XObject, Name.Image, encoded.filter
        (stream.Width, stream.Height), stream.BitsPerComponent = size, encoded.bits
        if encoded.parameters:
            stream.DecodeParms = encoded.parameters
        if not stream.get("/ImageMask"):
            stream.ColorSpace = encoded.space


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
