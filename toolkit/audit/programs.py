"""Runs Poppler and Tesseract. Documents pass through pipes, and complaints are never repeated."""

import os
import subprocess
from collections.abc import Sequence

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.languages import OCR_MODELS

TOO_MUCH = f"it unpacks to over {limits.UNPACKED_BYTES // 10**6:,} MB"


class UnreadError(Exception):
    """A part of a file cannot be read. It holds the cause, which quotes nothing."""


def ocr_models(*langs: str | None) -> list[str]:
    return list(dict.fromkeys(model for lang in langs for model in OCR_MODELS[lang]))


def output_of(command: Sequence[object], timeout: float, given: bytes = b"") -> bytes:
    name, package = ("Poppler", "poppler-utils")
    if command[0] == "tesseract":
        name, package = "Tesseract", "tesseract-ocr"
    try:
        return subprocess.run(
            list(map(str, command)),
            input=given,
            capture_output=True,
            check=True,
            timeout=timeout,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # Tesseract's threads only spin.
        ).stdout
    except FileNotFoundError:
        raise ToolkitError(f"{name} is not installed; install it ({package})") from None
    except subprocess.TimeoutExpired:
        raise UnreadError(f"{name} timed out after {timeout:g} s") from None
    except subprocess.CalledProcessError:
        raise UnreadError(f"{name} fails on it") from None
