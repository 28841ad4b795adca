"""JPEG data without its metadata, and encoded again as it was."""

import re
from typing import Any

from PIL import Image, JpegImagePlugin

_MARKER = re.compile(rb"\xff[^\x00\xff\x01\xd0-\xd8]")  # Not stuffing, padding or a restart.
_END, _SCAN, _JFIF, _ADOBE = 0xD9, 0xDA, 0xE0, 0xEE
_PIXELS = {*range(0xC0, 0xD0), _SCAN, 0xDB, 0xDC, 0xDD}  # Frames, scans and their tables.


def stripped(data: bytes) -> bytes:
    """Keep the segments that give the pixels, and nothing after the image's end."""
    parts, done = [b"\xff\xd8"], 2
    while (found := _MARKER.search(data, done)) and (kind := found[0][1]) != _END:
        start = found.start()
        done = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        body = data[start + 4 : done]
        if kind == _SCAN:
            done = following.start() if (following := _MARKER.search(data, done)) else len(data)
        if kind in _PIXELS:
            parts.append(data[start:done])
        elif kind == _JFIF and body.startswith(b"JFIF\0"):  # Less its thumbnail.
            parts.append(b"\xff\xe0\x00\x10" + body[:12].ljust(14, b"\0"))
        elif kind == _ADOBE and body.startswith(b"Adobe"):  # It says how colours are stored.
            parts.append(b"\xff\xee\x00\x0e" + body[:12].ljust(12, b"\0"))
    return b"".join([*parts, b"\xff\xd9"])


def settings_of(image: Image.Image) -> dict[str, Any]:
    """With the same tables, the blocks that did not change come out almost as they were."""
    assert isinstance(image, JpegImagePlugin.JpegImageFile)
    tables = [list(table) for table in image.quantization.values()]
    return {"qtables": tables, "subsampling": JpegImagePlugin.get_sampling(image), "optimize": True}
