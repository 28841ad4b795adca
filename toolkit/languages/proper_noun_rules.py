"""What tells a proper noun from another word with a capital. Words are folded.

Only `--strict` and `--labels` ask, so it is no part of a `Language` and loads on first use.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module

from toolkit.languages.rules import Language
from toolkit.regex import NOTHING, Pattern


@dataclass(frozen=True)
class ProperNounRules:
    features: frozenset[str]  # Say what kind of natural feature a place is: river, sierra.
    heads: frozenset[str]  # Say what a body is, beside those that `OrganisationRules` lists.
    common: frozenset[str]  # Have a capital and name nothing: titles, parts of a document, VAT.
    peoples: Pattern  # Matches all of the word for a language, a nationality or a faith.
    determiners: frozenset[str]  # After one, a lone everyday word is a defined term.
    links: frozenset[str]  # Small words inside the name of a body.
    brand_link: str = ""  # Between the head of a body's name and the invented word after it.
    # On the text as written, before a country. Its group `it` is the country's own article.
    article_cue: Pattern = NOTHING
    article_is_shared: Pattern = NOTHING  # Matches the text after it in "the UK economy".
    fused_articles: Mapping[str, str] = field(default_factory=dict)  # What is left of "del".


@cache
def proper_noun_rules(language: Language) -> ProperNounRules:
    rules: ProperNounRules = import_module(f"toolkit.languages.{language.code}.proper_nouns").RULES
    return rules
