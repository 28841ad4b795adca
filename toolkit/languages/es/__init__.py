"""Spanish."""

from toolkit.languages import international
from toolkit.languages.date_phrases import shared_phrases
from toolkit.languages.es import (
    amounts,
    codes,
    courts,
    dates,
    fields,
    grammar,
    identifiers,
    laws,
    names,
    organisations,
    places,
    small_words,
)
from toolkit.languages.rules import Language

LANGUAGE = Language(
    code="es",
    abbreviations=small_words.ABBREVIATIONS,
    name_abbreviations=small_words.NAME_ABBREVIATIONS,
    function_words=small_words.FUNCTION_WORDS,
    identifiers=identifiers.IDENTIFIERS,
    code_cues=codes.CUES,
    phrases=[
        *international.PHRASES,
        *laws.PHRASES,
        *codes.PHRASES,
        *dates.PHRASES,
        *shared_phrases(dates.RULES),
        *amounts.PHRASES,
    ],
    fields=fields.FIELDS,
    names=names.RULES,
    places=places.RULES,
    organisations=organisations.RULES,
    dates=dates.RULES,
    amounts=amounts.RULES,
    courts=courts.RULES,
    grammar=grammar.GRAMMAR,
)
