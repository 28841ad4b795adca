"""Which words with a capital name something, and which say what it is or name nothing."""

from functools import cache, lru_cache

from toolkit.languages.forms import forms_of
from toolkit.languages.proper_noun_rules import proper_noun_rules
from toolkit.languages.rules import Language
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, fold, key

HEAD, PEOPLE, COMMON, OTHER = "head", "people", "common", "other"
_ROMAN = regex(r"x{0,3}(?:ix|iv|v?i{0,3})")


def bare(language: Language, folded: str) -> str:
    return language.grammar.without_clitic(folded).removesuffix(language.names.possessive)


@cache
def _heads(language: Language) -> frozenset[str]:
    bodies = language.organisations
    return proper_noun_rules(language).heads | bodies.public | bodies.bodies | bodies.associations


@lru_cache(maxsize=8192)
def sort_of(language: Language, folded: str) -> str:
    """A HEAD says what a body is; PEOPLE are nations and languages; COMMON words name nothing."""
    rules, parties, word = (
        proper_noun_rules(language),
        language.organisations,
        bare(language, folded),
    )
    if word in rules.common:
        return COMMON
    if word in _heads(language):
        return HEAD
    if word in rules.names or language.names.make_cue.match(word):
        return OTHER
    if rules.peoples.fullmatch(word):
        return PEOPLE
    lists = (
        language.stop_words,
        language.dates.by_name,
        parties.generic,
        parties.roles,
    )
    is_listed = any(word in words for words in lists) or language.dates.weekday.match(word)
    return COMMON if is_listed or len(word) < 2 or _ROMAN.fullmatch(word) else OTHER


@lru_cache(maxsize=2048)
def names_something(language: Language, text: str) -> bool:
    """Unlike "the Council", "Prime Minister", "Welsh" and "the local school"."""
    if text.islower() or not any(map(str.isalpha, text)):
        return False
    words = [fold(word) for word in NAME_WORD.findall(text)]
    sorts = [sort_of(language, word) for word in words if word not in language.function_words]
    rules = proper_noun_rules(language)
    is_linked = not rules.links.isdisjoint(words[1:-1])
    is_body = HEAD in sorts and (PEOPLE in sorts or sorts.count(HEAD) > 1 or is_linked)
    is_listed = not rules.names.isdisjoint(words) or forms_of(language).is_country(text)
    return is_body or is_listed or OTHER in sorts


def is_country(language: Language, text: str) -> bool:
    """The list of countries has the European Union too, which is a body."""
    rules, name = proper_noun_rules(language), key(text)
    if name in rules.names or not rules.heads.isdisjoint(name.split()):
        return False
    return (text.isupper() and name in rules.same_countries) or forms_of(language).is_country(text)
