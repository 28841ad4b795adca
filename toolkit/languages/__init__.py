"""One folder a language. Nothing is imported until a document needs it."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from toolkit.errors import ToolkitError
from toolkit.languages.identify import NAMES, UNKNOWN
from toolkit.profiles import DEFAULT, PROFILES
from toolkit.profiles import LANGUAGES as SUPPORTED

if TYPE_CHECKING:
    from toolkit.languages.rules import Language

__all__ = ["OCR_MODELS", "SUPPORTED", "load"]

OCR_MODELS: dict[str | None, tuple[str, ...]] = {
    code: tuple(profile.ocr_models) for code, profile in PROFILES.items()
}
# For a page in an unknown language: a model for each alphabet.
OCR_MODELS[None] = (
    *OCR_MODELS[DEFAULT],
    *(profile.ocr_models[-1] for profile in PROFILES.values() if profile.has_cyrillic),
)


@cache
def load(code: str) -> "Language":
    """Refuses a language that has no rules: another's would let its names through."""
    if code not in SUPPORTED:
        raise ToolkitError(
            f"the text is in {NAMES.get(code, NAMES[UNKNOWN])}, and personal data is found only "
            f"in {_all_names()}; give --lang {'|'.join(SUPPORTED)} to apply those rules all the "
            "same"
        )
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return language


def _all_names() -> str:
    """As in "Spanish, Serbian, Welsh and English"."""
    *others, last = (profile.name for profile in PROFILES.values())
    return f"{', '.join(others)} and {last}"
