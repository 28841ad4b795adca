"""The words that keep their full stop: a language's own, and those that spaCy lists for it."""

import re
from importlib.util import find_spec
from pathlib import Path

from toolkit.languages.rules import Language

_IN_SPACY = ("es", "en")  # Its Serbian ones are in one script only.


def abbreviations(language: Language) -> set[str]:
    own = {form for it in language.abbreviations for form in (it, it.capitalize(), it.upper())}
    return own.union(_of_spacy(language.code) if language.code in _IN_SPACY else ())


def _of_spacy(lang: str) -> list[str]:
    """Its list is read as text, because importing spaCy takes longer than a whole short job."""
    spacy = find_spec("spacy")
    assert spacy and spacy.origin
    listing = Path(spacy.origin).parent / "lang" / lang / "tokenizer_exceptions.py"
    return re.findall(r'"([^\W\d]{2,}\.)"', listing.read_text("utf-8"))
