"""What a released document says of itself, so that nobody takes a surrogate for a real party."""

from toolkit.text.script import in_cyrillic, is_cyrillic

_INVENTED = {
    "es": "Documento seudonimizado: los nombres y los números son inventados.",
    "sr": "Pseudonimizovan dokument: imena i brojevi su izmišljeni.",
    "cy": "Dogfen wedi'i ffugenwi: mae'r enwau a'r rhifau wedi'u dyfeisio.",
    "en": "Pseudonymised document: names and numbers are invented.",
}
_REMOVED = {
    "es": "Documento seudonimizado: se han suprimido nombres y números.",
    "sr": "Pseudonimizovan dokument: imena i brojevi su uklonjeni.",
    "cy": "Dogfen wedi'i ffugenwi: mae enwau a rhifau wedi'u dileu.",
    "en": "Pseudonymised document: names and numbers have been removed.",
}


def statement(lang: str, text: str, invented: bool) -> str:
    """In the script of `text`."""
    said = (_INVENTED if invented else _REMOVED)[lang]
    return in_cyrillic(said) if lang == "sr" and is_cyrillic(text) else said
