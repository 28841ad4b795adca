"""The options that a decisions file carries, so that it alone gives the same result again."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from toolkit.config import overridden, settings_in
from toolkit.errors import ToolkitError, UsageError
from toolkit.options import Options
from toolkit.options.lists import lines_of
from toolkit.review.decisions import Decisions

_PLAIN = ("lang", "mode", "labels", "strict", "notice", "valid_ids", "preset", "keep_tokens")
_LISTS = ("types", "fields", "keep_comments")
_TERMS = ("deny_terms", "allow_terms")


def stored(options: Options) -> dict[str, Any]:
    """Those that shape the result and are not the defaults."""
    usual = Options()
    table = {key: getattr(options, key) for key in (*_PLAIN, "encoding")}
    table = {key: value for key, value in table.items() if value != getattr(usual, key)}
    model = Path(options.model) if options.model else None
    others = {key: sorted(getattr(options, key)) for key in _LISTS} | {
        "modes": dict(options.modes),
        "deny_terms": options.denied.splitlines(),
        "allow_terms": options.allowed.splitlines(),
        "patterns": [pattern._asdict() for pattern in options.patterns],
        "model": model and str(model.absolute() if model.exists() else model),
    }
    return table | {key: value for key, value in others.items() if value}


def with_chosen(options: Options, chosen: Mapping[str, Any]) -> Options:
    """A set of labels goes with the mode that writes them."""
    keeps_labels = "label" in (chosen.get("mode", options.mode), *options.modes.values())
    return replace(options, **chosen, labels=options.labels if keeps_labels else None)


def settings_of(decisions: Decisions, path: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of `Options`. What is `given` wins, and its lists and patterns are added."""
    if given.get("case") not in (None, decisions.case):
        raise UsageError("the decisions are of another case; leave out --case")
    try:
        own = settings_in(decisions.options, path.parent)
    except ToolkitError as error:
        raise UsageError(f"{path}: options: {error}") from None
    for key in ("output", "scheduler"):  # Somebody else's file must not say where documents go.
        own.pop(key, None)
    added = {key: [*lines_of(own.get(key, ())), *lines_of(given.get(key, ()))] for key in _TERMS}
    patterns = [*own.get("patterns", ()), *given.get("patterns", ())]
    return overridden(own, given) | added | {"patterns": patterns, "case": decisions.case}
