"""CCITT Group 4, from Pillow's TIFF writer."""

import io

from PIL import Image
from PIL.TiffImagePlugin import ROWSPERSTRIP, STRIPBYTECOUNTS, STRIPOFFSETS, TiffImageFile


def group_4(ink: Image.Image) -> bytes:
    """The pixels that are set are the code's black ones."""
    ink.save(
        file := io.BytesIO(), "TIFF", compression="group4", tiffinfo={ROWSPERSTRIP: ink.height}
    )
    with TiffImageFile(io.BytesIO(file.getvalue())) as tiff:
        start, length = tiff.tag_v2[STRIPOFFSETS][0], tiff.tag_v2[STRIPBYTECOUNTS][0]
    return file.getvalue()[start : start + length]
