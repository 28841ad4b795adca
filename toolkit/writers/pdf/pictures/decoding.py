"""An image's pixels. PDFium is given it alone, and so deals with every filter, colour and mask."""

import io
from typing import cast

import pikepdf
import pypdfium2 as pdfium
from pikepdf import Array, Dictionary, Name, Stream
from PIL import Image

from toolkit.readers.pdf_sizes import filters_of
from toolkit.readers.refusals import check_pixels


def masks_of(stream: Stream) -> list[Stream]:
    return [mask for key in ("/Mask", "/SMask") if isinstance(mask := stream.get(key), Stream)]


def size_of(stream: Stream) -> tuple[int, int]:
    return max(int(stream.get("/Width", 1)), 1), max(int(stream.get("/Height", 1)), 1)


def decoded(stream: Stream) -> Image.Image:
    """In mode 1, L, RGB or RGBa, and as fine as its mask. A stencil is black where it paints."""
    width, height = map(max, zip(*map(size_of, [stream, *masks_of(stream)]), strict=True))
    check_pixels(width, height)
    has_mask = "/Mask" in stream or "/SMask" in stream or stream.get("/SMaskInData")
    is_masked = bool(has_mask) and not stream.get("/ImageMask")
    with pdfium.PdfDocument(_alone(stream, width, height)) as document:
        is_grey = not is_masked and _is_grey(stream)
        if not has_mask and filters_of(stream)[-1:] == [Name.DCTDecode]:
            # The usual scan. Drawing it takes five times as long as decoding it.
            picture = next(document[0].get_objects()).get_bitmap().to_pil()
            return cast(Image.Image, picture.convert("L" if is_grey else "RGB"))
        bitmap = document[0].render(
            grayscale=is_grey,
            fill_color=(255, 255, 255, 0 if is_masked else 255),
            rev_byteorder=True,
        )
        image: Image.Image = bitmap.to_pil().copy()
    if is_masked:
        return image.convert("RGBa")
    if stream.get("/ImageMask") or stream.get("/BitsPerComponent") == 1:
        return as_bilevel(image)
    return image


def as_bilevel(image: Image.Image) -> Image.Image:
    """If it is black and white."""
    colours = {colour for _, colour in image.getcolors(2) or [(0, None)]}
    if colours <= {0, 255, (0, 0, 0), (255, 255, 255)}:
        return image.convert("1", dither=Image.Dither.NONE)
    return image


def _is_grey(stream: Stream) -> bool:
    space = stream.get("/ColorSpace")
    if isinstance(space, Array) and len(space) > 1:
        profile = space[1]
        return space[0] == Name.CalGray or (isinstance(profile, Stream) and profile.get("/N") == 1)
    return bool(stream.get("/ImageMask")) or space == Name.DeviceGray


def _alone(stream: Stream, width: int, height: int) -> bytes:
    with pikepdf.new() as scratch:
        copy = scratch.copy_foreign(stream)
        for key in {"/OC", "/Interpolate"} & set(copy.keys()):
            del copy[key]
        page = scratch.add_blank_page().obj
        page.MediaBox, page.Resources = [0, 0, width, height], Dictionary(XObject={"/I": copy})
        page.Contents = scratch.make_stream(f"{width} 0 0 {height} 0 0 cm /I Do".encode())
        as_it_is = pikepdf.StreamDecodeLevel.none
        scratch.save(file := io.BytesIO(), compress_streams=False, stream_decode_level=as_it_is)
    return file.getvalue()
