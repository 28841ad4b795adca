"""The decisions file: a case's options, its ledger, and what was decided, in order."""

import json
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from toolkit import labels, limits
from toolkit.batches import case_file
from toolkit.errors import ToolkitError, UsageError
from toolkit.readers.text import read_text
from toolkit.surrogates.ledger import Tables

VERSION = 1
LABELS = sorted(labels.REPLACED | {"REF"})
_BY_NAME = ("tables", "seen", "documents")


class DecisionError(ToolkitError):
    """It cannot be carried out. Nothing has changed."""


class UnmatchedError(DecisionError):
    """What it is about is not in these documents."""


def _typed(text: str) -> str:
    if len(text) > limits.TYPED_CHARACTERS:
        raise ValueError(f"it has over {limits.TYPED_CHARACTERS} characters; shorten it")
    return text


def _line(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not any(map(str.isalnum, text)):
        raise ValueError("it has no letter or digit")
    return text


def _label(label: str) -> str:
    if label.upper() not in LABELS:
        raise ValueError(f"choose among {' '.join(LABELS)}")
    return label.upper()


Title = Annotated[str, AfterValidator(_typed)]
Line = Annotated[Title, AfterValidator(_line)]
Label = Annotated[str, AfterValidator(_label)]


class Strict(BaseModel):
    """A misspelt key must not pass for a decision that was carried out."""

    # With any bound on strings, half of a UTF-16 pair is refused. It could not be saved.
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_min_length=0)


class Who(Strict):
    """A person or thing, by one of its mentions."""

    entity: str | None = None
    text: str | None = None
    document: str | None = None
    at: int | None = None


# How often each form stood in each document, by the start of its hash. Only these may stay:
# another file, or more of a form, may mean somebody else.
Seen = dict[str, dict[str, int]]


class Verdict(Strict):
    action: Literal["confirm", "replace", "keep", "dismiss"]
    who: Who
    seen: Seen | None = None


class Relabel(Strict):
    action: Literal["relabel"]
    who: Who
    label: Label


class Rename(Strict):
    action: Literal["rename"]
    who: Who
    surrogate: Line | None = None  # Another is drawn if there is none.


class Merge(Strict):
    action: Literal["merge"]
    who: Who
    into: Who
    seen: Seen | None = None


class Split(Strict):
    action: Literal["split"]
    who: Who
    forms: list[str] | None = None  # Or else only the mention that `who` gives.
    surrogate: Line | None = None


class Add(Strict):
    action: Literal["add"]
    text: Line
    label: Label


class Leave(Strict):
    action: Literal["leave"]
    text: Line


class Area(Strict):
    action: Literal["blank", "show"]
    document: str
    pages: Annotated[list[int], Field(min_length=1)]
    box: tuple[float, float, float, float]


Decision = Annotated[
    Verdict | Relabel | Rename | Merge | Split | Add | Leave | Area, Field(discriminator="action")
]
_DECISION = TypeAdapter[Decision](Decision)


class Decisions(Strict):
    version: int = Field(default=VERSION, ge=1)
    case: Annotated[str, Field(min_length=1)]
    options: dict[str, Any] = {}  # As in a configuration file.
    documents: dict[str, str] = {}  # The SHA-256 of each file that `tables` was drawn for.
    decisions: list[Decision] = []
    key: Annotated[str, Field(min_length=1, repr=False)]
    tables: Tables = Field(default={}, repr=False)

    def but(self, **changes: object) -> "Decisions":
        return self.model_copy(update=changes)


def decision_of(given: object) -> Decision:
    try:
        return _DECISION.validate_python(given)
    except ValidationError as error:
        raise DecisionError(explained(error)) from None


def explained(error: ValidationError) -> str:
    """Without the value, or the keys of a table, which may be names."""
    first = error.errors(include_input=False)[0]
    steps = first["loc"]
    end = next((at for at, it in enumerate(steps, 1) if it in _BY_NAME), None)
    place = " ".join(str(it + 1 if isinstance(it, int) else it) for it in steps[:end])
    cause = first["msg"].removeprefix("Value error, ")
    if first["type"] == "union_tag_invalid":
        cause = f"the action must be one of {first['ctx']['expected_tags']}"
    return ": ".join(filter(None, (place, cause[:1].lower() + cause[1:])))


def load(path: Path) -> Decisions:
    try:
        text = unicodedata.normalize("NFC", read_text(path))
        stored = json.loads(text, object_pairs_hook=_without_repeats)
        match stored:
            case {"version": int(version)} if version > VERSION:
                raise ToolkitError("it is from a newer pseudokit; upgrade this one")
        return Decisions.model_validate(stored)
    except OSError as error:
        raise UsageError(f"cannot read the decisions {path}: {error.strerror}") from None
    except ValidationError as error:
        raise UsageError(f"{path}: not a decisions file: {explained(error)}") from None
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}: line {error.lineno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise UsageError(f"{path}: not a decisions file: too deep or too long a value") from None
    except ToolkitError as error:
        raise UsageError(f"{path}: {error}") from None


def _without_repeats(pairs: Sequence[tuple[str, object]]) -> dict[str, object]:
    if len(table := dict(pairs)) < len(pairs):
        raise ToolkitError("a key is given twice, so one of its values would be lost")
    return table


def to_json(decisions: Decisions) -> str:
    """One decision a line."""

    def written(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    stored = {key: written(value) for key, value in decisions if key != "decisions"}
    lines = (f"\n  {written(it.model_dump(exclude_none=True))}" for it in decisions.decisions)
    stored["decisions"] = f"[{','.join(lines)}\n ]"
    return "{\n" + ",\n".join(f' "{key}": {stored[key]}' for key, _ in decisions) + "\n}\n"


def save(decisions: Decisions, path: Path) -> None:
    case_file.write(to_json(decisions), path, path.parent)
