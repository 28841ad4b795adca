"""What a released document says of itself, so that nobody takes a surrogate for a real party."""

from toolkit.profiles import PROFILES
from toolkit.text.script import in_cyrillic, is_cyrillic


def statement(lang: str, text: str, invented: bool) -> str:
    """In the script of `text`."""
    profile = PROFILES[lang]
    said = profile.invented if invented else profile.removed
    return in_cyrillic(said) if profile.has_cyrillic and is_cyrillic(text) else said
