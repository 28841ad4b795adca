"""Put new pixels in an image object, encoded much as its old ones were."""

import io
from collections.abc import Iterator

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
_KEPT = frozenset(["/Length", "/ImageMask", "/Interpolate", "/Intent", "/OC", "/StructParent"])


def length_of(stream: Stream) -> int:
    return len(stream.get_raw_stream_buffer())


def store(pdf: pikepdf.Pdf, stream: Stream, image: Image.Image) -> None:
    """The object stays the same, so no page or form can still point to the old pixels."""
    if image.mode != "RGBa":
        _write(stream, image.size, _smallest(pdf, stream, image))
        return
    old = next(iter(masks_of(stream)), stream)
    alpha, mask = as_bilevel(image.getchannel("a")), pdf.make_stream(b"")
    if alpha.mode == "1":
        alpha, mask.ImageMask = ImageOps.invert(alpha), True
    _write(mask, alpha.size, _smallest(pdf, old, alpha))
    colours = _colours(image.resize(size_of(stream), Image.Resampling.BOX))
    _write(stream, colours.size, _smallest(pdf, stream, colours))
    stream["/Mask" if alpha.mode == "1" else "/SMask"] = mask


def new_image(pdf: pikepdf.Pdf, size: tuple[int, int], encoded: Encoded | None = None) -> Stream:
    stream = pdf.make_stream(b"", Width=size[0], Height=size[1])
    if encoded:
        _write(stream, size, encoded)
    return stream


def _colours(image: Image.Image) -> Image.Image:
    """Where nothing shows they are the ink's usual one, which viewers blend into the edges."""
    pixels = np.array(image.convert("RGBA"))
    shown = pixels[..., 3] > 8
    pixels[~shown] = np.median(pixels[shown][::16], axis=0) if shown.any() else 0
    return Image.fromarray(pixels).convert("RGB")


def _smallest(pdf: pikepdf.Pdf, old: Stream, image: Image.Image) -> Encoded:
    """Take the first encoding that is small enough."""
    allowed, tried = GROWTH * length_of(old) + SLACK, []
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


def _write(stream: Stream, size: tuple[int, int], encoded: Encoded) -> None:
    for key in set(stream.keys()) - _KEPT:
        del stream[key]
    stream.write(encoded.data, filter=encoded.filter, decode_parms=encoded.parameters)
    stream.Type, stream.Subtype = Name.XObject, Name.Image
    (stream.Width, stream.Height), stream.BitsPerComponent = size, encoded.bits
    if not stream.get("/ImageMask"):
        stream.ColorSpace = encoded.space
