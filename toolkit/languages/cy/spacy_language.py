"""Welsh for `spacy.blank("cy")`. spaCy finds it by its entry point."""

from spacy.attrs import ORTH
from spacy.lang.punctuation import TOKENIZER_SUFFIXES
from spacy.lang.tokenizer_exceptions import BASE_EXCEPTIONS
from spacy.language import BaseDefaults, Language
from spacy.util import update_exc

from toolkit.languages.cy.small_words import ABBREVIATIONS, CLITIC, FUNCTION_WORDS

_SPELLINGS = {form for word in ABBREVIATIONS for form in (word, word.capitalize(), word.upper())}


class WelshDefaults(BaseDefaults):
    tokenizer_exceptions = update_exc(BASE_EXCEPTIONS, {it: [{ORTH: it}] for it in _SPELLINGS})
    suffixes = (CLITIC.pattern, *TOKENIZER_SUFFIXES)
    stop_words = set(FUNCTION_WORDS)  # noqa: RUF012


class Welsh(Language):  # type: ignore[no-untyped-call]
    lang = "cy"
    Defaults = WelshDefaults
