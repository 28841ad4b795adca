"""One folder a language. Nothing is imported until a document needs it."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from toolkit.errors import ToolkitError
from toolkit.languages.identify import NAMES, SUPPORTED, UNKNOWN

if TYPE_CHECKING:
    from toolkit.languages.rules import Language

__all__ = ["OCR_MODELS", "SUPPORTED", "load"]

# Tesseract's models: the first is used, the others are tried on a page that it cannot read.
OCR_MODELS = {
    None: ("spa", "srp"),
    "es": ("spa",),
    "sr": ("srp_latn", "srp"),
    "cy": ("cym",),
    "en": ("eng",),
}


@cache
def load(code: str) -> "Language":
    """Refuses a language that has no rules: another's would let its names through."""
    if code not in SUPPORTED:
        raise ToolkitError(
            f"the text is in {NAMES.get(code, NAMES[UNKNOWN])}, and personal data is found only "
            "in Spanish, Serbian, Welsh and English; give --lang es, sr, cy or en to apply those "
            "rules all the same"
        )
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return language
