"""A configuration file: the command line's options in TOML, modes by label, and patterns."""

import os
import tomllib
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from toolkit import limits
from toolkit.errors import ToolkitError, UsageError
from toolkit.options import KEEP, Options
from toolkit.options.given import Pattern, paths_of
from toolkit.readers.text import read_text
from toolkit.text.regex import regex

_ALIASES = {"keep_comment": "keep_comments", "field": "fields"}
ONLY_IN_FILE = ("modes", "patterns", "deny_terms", "allow_terms")
_LISTS = ("deny", "allow")
_LOWER_CASE = ("lang", "mode", "labels", "format", "layout", "preset")
_LONE_CR, _PLACE = regex(r"\r(?!\n)"), regex(r"at line (\d+)")
# The parser's time and memory grow with the square of a dotted key's length.
_DEEP = regex(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){{{limits.CONFIG_DEPTH}}}"""
)
_TOO_DEEP = f"it is nested more than {limits.CONFIG_DEPTH} deep; no option needs that"
_SINGLE_QUOTES = "write a regex or a path between single quotes"
_HINTS = [
    (regex(r"[=\[,]\s*[“”„‘’«]"), 'type straight quotation marks (") in place of curly ones'),
    (regex(r"[^\S \t\r\n]|[\u200b\u2060]"), "it has a no-break or invisible space; type it again"),
    (regex(r"\\"), _SINGLE_QUOTES),
    (regex(r"=\s*(?:True|False|TRUE|FALSE)\b"), "write true and false in lower case"),
    (regex(r"=\s*[^\W\d]"), "put a string between quotation marks"),
]


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _is_table(value: object) -> bool:
    return isinstance(value, dict) and _is_texts([*value.values()])


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_table, value))


_TYPES: list[tuple[str, str, Callable[[Any], bool]]] = [
    (
        "lang mode labels seed case format layout preset encoding model output scheduler",
        "a string",
        lambda v: type(v) is str,
    ),
    ("strict fresh notice valid_ids keep_tokens force", "true or false", lambda v: type(v) is bool),
    ("jobs", "a whole number", lambda v: type(v) is int),
    ("ocr_timeout timeout", "a number", lambda v: type(v) in (int, float)),
    (
        "types keep_comments fields deny allow",
        "a string or a list of strings",
        lambda v: type(v) is str or _is_texts(v),
    ),
    (
        "deny_terms allow_terms",
        "a list of strings, or a table of labels",
        lambda v: _is_texts(v) or _is_table(v),
    ),
    ("modes", 'a table such as { DATE = "keep" }', _is_table),
    ("patterns", "tables of strings, each headed [[patterns]]", _is_tables),
]
_KEYS = {key: (wanted, fits) for keys, wanted, fits in _TYPES for key in keys.split()}


def read_config(path: Path) -> dict[str, Any]:
    """The fields of `Options`, and `output`. Its paths count from the file's folder."""
    try:
        return settings_in(_table_in(read_text(path, most=limits.CONFIG_BYTES)), path.parent)
    except OSError as error:
        raise UsageError(f"cannot read the configuration {path}: {error.strerror}") from None
    except ToolkitError as error:
        raise UsageError(f"{path}: {error}") from None


def _table_in(text: str) -> dict[str, Any]:
    text = _LONE_CR.sub("\n", text)
    if _DEEP.search(text):
        raise ToolkitError(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ToolkitError(_TOO_DEEP) from None
    except ValueError as error:
        place = _PLACE.search(str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text
        hint = next((f"; {hint}" for cause, hint in _HINTS if cause.search(line)), "")
        raise ToolkitError(f"not TOML: {error}{hint}") from None


def settings_in(table: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    settings = dict(_setting(key, value, folder) for key, value in table.items())
    if len(settings) < len(table):
        raise ToolkitError("an option is given twice, in two spellings")
    # Before the command line is mixed in, so that the message can name the file.
    own = {k: v for k, v in settings.items() if k not in ("output", *_LISTS)}
    if "labels" in own:  # The mode that they need may come from the command line.
        own.setdefault("mode", "label")
    Options(**own)
    return settings


def _setting(written: str, value: Any, folder: Path) -> tuple[str, Any]:
    key = written.lower().replace("-", "_")
    key = _ALIASES.get(key, key)
    if key not in _KEYS:
        raise ToolkitError(_unknown(written, _KEYS))
    wanted, fits = _KEYS[key]
    if not fits(value):
        hint = "; a mode for each label goes under [modes]" * (key == "mode")
        raise ToolkitError(f"{written} must be {wanted}{hint}")
    several = [value] if isinstance(value, str) else value
    if key in _LISTS:
        return key, [_path(written, name, folder) for name in several]
    if key == "types":
        return key, " ".join(several).replace(",", " ").split()
    if key in ("keep_comments", "fields"):
        return key, several
    if key == "patterns":
        _check_pattern_keys(value)
    if key in ("output", "model"):
        beside = _path(written, value, folder)
        is_package = key == "model" and value.isidentifier() and not beside.exists()
        return key, value if is_package else beside
    return key, value.lower() if key in _LOWER_CASE else value


def _path(key: str, name: str, folder: Path) -> Path:
    if any(character < " " for character in name):  # "D:\results" has a carriage return.
        raise ToolkitError(f"{key} has a backslash; {_SINGLE_QUOTES}")
    return folder / os.path.expanduser(name)  # noqa: PTH111 Path fails on an unknown ~user.


def _check_pattern_keys(tables: list[dict[str, str]]) -> None:
    for number, table in enumerate(tables, 1):
        if unknown := sorted(table.keys() - Pattern._fields):
            where = "; options go above the first table" * (unknown[0].replace("-", "_") in _KEYS)
            raise ToolkitError(f"pattern {number}: {_unknown(unknown[0], Pattern._fields)}{where}")


def _unknown(key: str, known: Collection[str]) -> str:
    near = get_close_matches(key.lower(), known, 1)
    advice = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(sorted(known))}"
    return f"unknown key {key}; {advice}"


def overridden(settings: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """What is `given` wins, except that lists add up: one more name must not set the rest free."""
    merged = {**settings, **given}
    for key in _LISTS:
        merged[key] = [*settings.get(key, ()), *paths_of(given.get(key, ()))]
    if given.get("fresh") or given.get("seed") is not None:
        merged |= {"seed": given.get("seed"), "fresh": given.get("fresh", False)}
    asked = {label.upper() for label in given.get("types", ())}
    modes = settings.get("modes", {}).items()
    merged["modes"] = {
        label.upper(): mode
        for label, mode in modes
        if mode.lower() != KEEP or label.upper() not in asked
    } | dict(given.get("modes", {}))
    if "labels" not in given and "label" not in (
        given.get("mode", "label"),
        *merged["modes"].values(),
    ):
        merged.pop("labels", None)  # They went with the file's mode.
    return merged
