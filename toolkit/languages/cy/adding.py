"""Joins Welsh patterns and word lists to the English ones."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from toolkit.languages.cy.mutation import ASPIRATE, NASAL, RADICAL, SOFT, mutate
from toolkit.languages.number_words import any_of
from toolkit.text.regex import Pattern, regex

Rules = TypeVar("Rules")


def either(english: Pattern, welsh: Pattern) -> Pattern:
    """The two may not have a named group in common."""
    return regex(f"(?:{welsh.pattern})|(?:{english.pattern})")


def unless(words: str, english: Pattern) -> Pattern:
    """An English pattern, but not where it starts at one of these Welsh words."""
    return regex(rf"(?!(?:{words})\b)(?:{english.pattern})")


def extended(english: Rules, **added: Any) -> Rules:
    """English rules with more in each named set, tuple or pattern."""
    joined = {name: _joined(getattr(english, name), welsh) for name, welsh in added.items()}
    rules = cast(Any, english)
    return cast(
        Rules, rules._replace(**joined) if isinstance(english, tuple) else replace(rules, **joined)
    )


def _joined(english: Any, welsh: Any) -> Any:
    if isinstance(english, frozenset | dict):
        return english | welsh
    if isinstance(english, tuple | list):
        return (*english, *welsh)
    return either(english, welsh)


def mutated(words: str | Iterable[str]) -> frozenset[str]:
    """Words, parted by white space, with their mutations."""
    listed = words.split() if isinstance(words, str) else words
    return frozenset(
        mutate(word, how) for word in listed for how in (RADICAL, SOFT, NASAL, ASPIRATE)
    )


def any_form(words: str) -> str:
    """A pattern for any of the words in any mutation."""
    return any_of(mutated(words))
