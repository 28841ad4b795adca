"""Checks and compiles users' own regular expressions."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import prod

import regex  # Unlike `re`, it can be given a time limit.

from toolkit import labels, limits
from toolkit.errors import ToolkitError, UsageError
from toolkit.options.given import Pattern

_GROUP = "value"
_NAME = regex.compile(r"[\w -]*")
_COUNT = regex.compile(r"\{0*(\d{1,18})\d*(?:,\d*)?\}")
TOO_SLOW = "takes too long; avoid a repetition inside another, as in (a+)+"
SECONDS = 2.0
# A pattern that matches nothing between some two of these does so all over a document.
_PROBES = ("", " Ab c-12, D3.\n\n_ é/Ж")


@lru_cache(maxsize=1024)
def compiled_pattern(expression: str) -> "regex.Pattern[str]":
    return regex.compile(expression, regex.MULTILINE)


def checked(given: Iterable[Sequence[str] | Mapping[str, str]]) -> tuple[Pattern, ...]:
    """With their labels as ours."""
    patterns = []
    for number, fields in enumerate(given, 1):
        try:
            patterns.append(_checked(fields))
        except ToolkitError as error:
            raise UsageError(f"pattern {number} {error}") from None
    return tuple(patterns)


def _checked(fields: Sequence[str] | Mapping[str, str]) -> Pattern:
    try:
        label, expression, name = (
            Pattern(**fields) if isinstance(fields, Mapping) else Pattern(*fields)
        )
        # Compiling writes out what is counted.
        if prod(_largest_counts(expression)) > limits.PATTERN_REPEATS:
            raise ToolkitError(f"counts to over {limits.PATTERN_REPEATS:,}; write + in its place")
        compiled = compiled_pattern(expression)
        group = group_of(compiled)
        found = [m[group] for probe in _PROBES for m in compiled.finditer(probe, timeout=SECONDS)]
    except TypeError:
        raise ToolkitError("needs a label and a regex, and may have a name") from None
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise ToolkitError(f"is not a regular expression: {error}") from None
    except (TimeoutError, MemoryError):
        raise ToolkitError(TOO_SLOW) from None
    if label.upper() not in labels.UNDERSTOOD:
        raise ToolkitError(f"has an unknown label; choose among {' '.join(sorted(labels.ALL))}")
    if "" in found:
        raise ToolkitError("matches the empty string; write + in place of *")
    if "\b" in expression:
        raise ToolkitError(
            "has a backspace where \\b must be meant; write it between single quotes in TOML, or "
            "as a raw string in Python"
        )
    if not _NAME.fullmatch(name):
        raise ToolkitError("has a name of more than letters, digits, spaces and hyphens")
    return Pattern(labels.ours(label), unicodedata.normalize("NFC", expression), name.strip())


def _largest_counts(expression: str) -> list[int]:
    return sorted(int(count) or 1 for count in _COUNT.findall(expression))[-3:]


def group_of(compiled: "regex.Pattern[str]") -> int:
    return int(compiled.groupindex.get(_GROUP, 0))
