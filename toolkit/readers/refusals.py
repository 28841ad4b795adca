"""Refuses a file that is not what its name says, or is past a limit, and says which."""

import re
from enum import Enum
from pathlib import Path

from toolkit import limits
from toolkit.errors import ToolkitError

SPLIT = "split it into several files"
OLDER_FORMAT = (
    "is in an older format, whatever its name says; open it in Word, and save it as .docx"
)
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # Word's old format, and its new one under a password.
_OPENING = 1028  # Bytes. PDFium looks this far for a PDF's header.


class Signature(Enum):
    """How a kind of file opens, and what is said of it under another kind's name."""

    ZIP = rb"PK", "is a Word or zip file, whatever its name says; end it in .docx, or unpack it"
    OLD_WORD = COMPOUND_FILE + rb"|\{\\rtf", OLDER_FORMAT
    IMAGE = (
        rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]",
        "is an image, whatever its name says; end it in .jpg, .png or .tif",
    )
    OTHER_IMAGE = (
        rb"GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}(?:ftyp(?:hei|mif|avi)|jP  )",
        "is a HEIC, WebP or other image that is not read; save it as PNG or JPEG",
    )
    PDF = rb".*%PDF", "is a PDF, whatever its name says; end it in .pdf"
    WEB_PAGE = (
        rb"(?i).*(?:<!doctype html|<html|mime-version:)",
        "is a web page or an e-mail, whatever its name says; open it, and print it as PDF",
    )

    def opens(self, data: bytes) -> bool:
        return bool(re.match(self.value[0], data, re.DOTALL))


def check_file(path: Path, *expected: Signature) -> bool:
    """Say whether it opens as expected. If it is plainly something else, it is refused."""
    try:
        with path.open("rb") as file:
            opening, size = file.read(_OPENING), path.stat().st_size
    except OSError as error:
        raise ToolkitError(f"cannot be opened ({error.strerror}); check the path") from error
    if not size:
        raise ToolkitError("is empty; get a fresh copy")
    check_limit(size / 10**6, limits.LAID_OUT_BYTES // 10**6, "MB")
    if any(kind.opens(opening) for kind in expected):
        return True
    if path.name.startswith("~$"):
        raise ToolkitError("is only the lock that Word keeps on an open document; leave it out")
    if other := next((kind for kind in Signature if kind.opens(opening)), None):
        raise ToolkitError(other.value[1])
    return False


def check_limit(count: float, most: int, what: str, advice: str = SPLIT) -> None:
    if count > most:
        raise ToolkitError(f"has over {most:,} {what}; {advice}")


def check_pixels(width: float, height: float) -> None:
    most = limits.PIXELS // 10**6
    check_limit(width * height / 10**6, most, "million pixels in a picture", "scan it at 300 dpi")


def check_unpacked(size: int, most: int, what: str) -> None:
    if size > most:
        raise ToolkitError(f"unpacks to over {most // 10**6:,} MB of {what}; {SPLIT}")
