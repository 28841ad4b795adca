"""From an image in any of Pillow's modes to a canvas, and back to that mode."""

import numpy as np
from PIL import Image

from toolkit.readers.image_files import shallow
from toolkit.readers.page import Size
from toolkit.writers.raster.canvas import Canvas, scaling


def canvas_of(image: Image.Image, size: Size) -> Canvas:
    """The image fills a page of `size` points."""
    if image.mode.startswith(("I", "F")):
        image = shallow(image)
    elif image.has_transparency_data:
        image = image.convert("RGBA").convert("RGBa")
    elif image.mode not in ("1", "L", "RGB", "CMYK"):
        image = image.convert("RGB")
    return Canvas(image, scaling(image.width / size[0], image.height / size[1]))


def restored(canvas: Canvas, original: Image.Image) -> Image.Image:
    """Return a new image, which has none of the original's metadata."""
    painted, touched = canvas.image(), canvas.touched
    if original.mode.startswith(("I", "F")):
        deep = np.array(original)
        deep[touched] = canvas.pixels[touched, 0] * (float(deep.max()) / 255)
        return Image.fromarray(deep)
    if original.mode == "P":
        return _in_palette(canvas, original)
    if painted.mode != "RGBa":
        return painted
    pixels = np.array(original.convert("RGBA"))
    pixels[touched] = np.asarray(painted.convert("RGBA"))[touched]
    pixels[pixels[..., 3] == 0] = 0  # What was rubbed out to clear can still be in the colours.
    return Image.fromarray(pixels).convert("LA" if original.mode in ("1", "L", "LA") else "RGBA")


def _in_palette(canvas: Canvas, original: Image.Image) -> Image.Image:
    swatch = original.crop((0, 0, len(original.getpalette() or ()) // 3, 1))
    swatch.putdata(range(swatch.width))
    palette = canvas_of(swatch, (1, 1)).pixels[0].astype(np.int32)
    colours, places = np.unique(canvas.pixels[canvas.touched], axis=0, return_inverse=True)
    nearest = [np.square(palette - colour).sum(axis=1).argmin() for colour in colours]
    indices = np.array(original)
    indices[canvas.touched] = np.array(nearest, np.uint8)[places.ravel()]
    first_alike = (palette[:, None] == palette).all(axis=2).argmax(axis=1).astype(np.uint8)
    image = Image.fromarray(first_alike.take(indices, mode="clip"))
    image.putpalette(original.getpalette() or ())
    image.info = {key: original.info[key] for key in ("transparency",) if key in original.info}
    return image
