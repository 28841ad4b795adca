"""What tells a proper noun from another word with a capital. Words are folded.

Only `--strict` and `--labels` ask, so it is no part of a `Language` and loads on first use.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module

from toolkit.languages.rules import Language
from toolkit.text.regex import NOTHING, Pattern


def in_order(names: str) -> list[str]:
    return names.split()


@dataclass(frozen=True)
class ProperNounRules:
    features: frozenset[str]  # Say what kind of natural feature a place is: river, sierra.
    heads: frozenset[str]  # Say what a body is, beside those that `OrganisationRules` lists.
    common: frozenset[str]  # Have a capital and name nothing: titles, parts of a document, VAT.
    peoples: Pattern  # Matches all of the word for a language, a nationality or a faith.
    determiners: frozenset[str]  # After one, a lone everyday word is a defined term.
    links: frozenset[str]  # Small words inside the name of a body.
    # Surrogates, in the same order in every language. None has an article or mutates.
    countries: Sequence[str]
    same_countries: Mapping[str, str] = field(default_factory=dict)  # Other names of one.
    names: frozenset[str] = frozenset()  # Of bodies and brands, though they are no people's.
    adjective: Pattern = NOTHING  # Ends a word after which a name goes on in lower case.
    fields: frozenset[str] = frozenset()  # Of work; they follow a head in lower case.
    word_ending: Pattern = NOTHING  # Shows an everyday word that the word list lacks.
    leading_heads: frozenset[str] = frozenset()  # Open a name where most heads end one.
    stem: Callable[[str], str] = str  # What all forms of a word share.
    brand_link: str = ""  # Between the head of a body's name and the invented word after it.
    # On the text as written, before a country. Its group `it` is the country's own article.
    article_cue: Pattern = NOTHING
    article_is_shared: Pattern = NOTHING  # Matches the text after it in "the UK economy".
    fused_articles: Mapping[str, str] = field(default_factory=dict)  # What is left of "del".


@cache
def proper_noun_rules(language: Language) -> ProperNounRules:
    rules: ProperNounRules = import_module(f"toolkit.languages.{language.code}.proper_nouns").RULES
    return rules
