"""English, as written in the United Kingdom."""

from toolkit.languages import international
from toolkit.languages.date_phrases import shared_phrases
from toolkit.languages.en import (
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
from toolkit.languages.rules import Language

LANGUAGE = Language(
    code="en",
    abbreviations=small_words.ABBREVIATIONS,
    name_abbreviations=small_words.NAME_ABBREVIATIONS,
    function_words=small_words.FUNCTION_WORDS,
    identifiers=identifiers.IDENTIFIERS,
    code_cues=codes.CUES,
    phrases=[
        # The loose pattern for a street abroad would take "3 cars on the road".
        *(phrase for phrase in international.PHRASES if phrase.label != "ADR"),
        *laws.PHRASES,
        *names.PHRASES,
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
)
