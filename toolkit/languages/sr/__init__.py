"""Serbian, ekavian and ijekavian. The rules are in Latin letters, into which Cyrillic is turned."""

from toolkit.languages import international
from toolkit.languages.date_phrases import shared_phrases
from toolkit.languages.rules import Language
from toolkit.languages.sr import (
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

LANGUAGE = Language(
    code="sr",
    abbreviations=small_words.ABBREVIATIONS,
    name_abbreviations=small_words.NAME_ABBREVIATIONS,
    function_words=small_words.FUNCTION_WORDS,
    identifiers=identifiers.IDENTIFIERS,
    code_cues=codes.CUES,
    phrases=[
        *international.PHRASES,
        *laws.PHRASES,
        *codes.PHRASES,
        *streets.PHRASES,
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
    provisions=laws.PROVISIONS,
)
