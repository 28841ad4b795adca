"""Welsh. Every rule adds to the English one, since most Welsh documents have some English."""

from toolkit.languages.cy import (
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
    streets,
)
from toolkit.languages.date_phrases import shared_phrases
from toolkit.languages.en import LANGUAGE as ENGLISH
from toolkit.languages.rules import Language

LANGUAGE = Language(
    code="cy",
    abbreviations=small_words.ABBREVIATIONS | (ENGLISH.abbreviations - {"hon."}),  # "This."
    name_abbreviations=ENGLISH.name_abbreviations,
    function_words=ENGLISH.function_words | small_words.FUNCTION_WORDS,
    identifiers=identifiers.IDENTIFIERS,
    code_cues=codes.CUES,
    phrases=[
        *ENGLISH.phrases,
        *laws.PHRASES,
        *streets.PHRASES,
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
    clitic=small_words.CLITIC,
)
