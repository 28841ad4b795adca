"""Joins a language's patterns and word lists to those of its base."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from toolkit.text.regex import Pattern, regex

Rules = TypeVar("Rules")


def either(base: Pattern, own: Pattern) -> Pattern:
    """The two may not have a named group in common."""
    return regex(f"(?:{own.pattern})|(?:{base.pattern})")


def unless(words: str, base: Pattern) -> Pattern:
    """The base's pattern, but not where it starts at one of these words."""
    return regex(rf"(?!(?:{words})\b)(?:{base.pattern})")


def extended(base: Rules, **added: Any) -> Rules:
    """The base's rules with more in each named set, tuple or pattern."""
    joined = {name: _joined(getattr(base, name), own) for name, own in added.items()}
    rules = cast(Any, base)
    return cast(
        Rules, rules._replace(**joined) if isinstance(base, tuple) else replace(rules, **joined)
    )


def _joined(base: Any, own: Any) -> Any:
    if isinstance(base, frozenset | dict):
        return base | own
    if isinstance(base, tuple | list):
        return (*base, *own)
    return either(base, own)
