"""JSON Lines. A record is a segment, and only the values that change are written afresh."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from toolkit import limits
from toolkit.errors import LineError, ToolkitError
from toolkit.readers.bitext.piece import Piece, found_in
from toolkit.readers.bitext.reading import alone
from toolkit.readers.bitext.roles import may_name_someone
from toolkit.readers.bitext.rows import MARK, Lines
from toolkit.readers.bitext.syntax import Syntax
from toolkit.readers.bitext.tally import Tally
from toolkit.segment import KEY, VALUE, Splice, spliced
from toolkit.text.regex import regex

_NUMBER = r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?"
# The json module checks a line and reads its strings, but it does not tell where they stand.
_TOKEN = regex(
    rf'(?P<string>"(?:[^"\\]++|\\.)*+")(?P<key>\s*+:)?|(?P<number>{_NUMBER})'
    r"|(?P<opening>[{\[])|[}\]]"
)
_LONG_NUMBER = regex(r"\d{7}")  # A telephone or an identity number may be stored as a number.
_IS_NUMBER = regex(_NUMBER)
_NO_CHARACTER = regex("[\0\ud800-\udfff]")
_IN_KEY = regex(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
_LONGEST_LABEL = 100
_NOT_JSON = "not one whole JSON value; JSON Lines has one record a line"
_SPREAD_OUT = "indented JSON, not JSON Lines; save it with one whole record a line"
_TOO_DEEP = f"values nested over {limits.MEMORY_NESTING} deep; flatten the record"


def _value(raw: str) -> str:
    """A data frame writes a column of whole numbers with gaps as 7700900123.0."""
    return json.loads(raw) if raw[0] == '"' else raw.removesuffix(".0")


class _Json(Syntax):
    def read(self, raw: str) -> str:
        return _NO_CHARACTER.sub("\ufffd", _value(raw))

    def write(self, raw: str, splices: Sequence[Splice]) -> str:
        new = spliced(old := _value(raw), splices)
        if raw[0] != '"' and _IS_NUMBER.fullmatch(number := new + raw[len(old) :]):
            return number
        return json.dumps(new, ensure_ascii="\\u" in raw)


_JSON = _Json()


class _Place(NamedTuple):
    """Under a key, or under none."""

    label: str
    is_chosen: bool
    ahead: dict[str, str]  # What is left of the path of each field that may lie here or below.

    def under(self, key: str) -> "_Place":
        step = f"{key.casefold()}."
        ahead = {
            field: rest[len(step) :]
            for field, rest in self.ahead.items()
            if rest.startswith(step) or step.startswith(rest)  # A key may have dots of its own.
        }
        label = _IN_KEY.sub(" ", key[:_LONGEST_LABEL]).strip()
        return _Place(label, self.is_chosen or "" in ahead.values(), ahead)


def record_pieces(lines: Lines, fields: Collection[str], tally: Tally) -> Iterator[Piece]:
    """Without `fields`, every string and every long number is read."""
    unseen = set(fields)
    for line in lines:
        if line[0] == MARK:
            yield Piece([MARK], lines.number)
            line = line[1:]
        _check(line, lines.number)
        record, done = Piece([], lines.number, is_unit=True), 0
        for start, raw, role, label in _to_read(line, lines.number, fields, unseen):
            record.parts += line[done:start], raw
            done = start + len(raw)
            record.found += found_in(
                alone(len(record.parts) - 1, raw, _JSON), role, "", tally, label
            )
        record.parts.append(line[done:])
        yield record
    if unseen:  # A misspelt name would let the whole field through.
        raise ToolkitError(f"no record has the field {min(unseen)}; write a nested one as a.b")


def _to_read(
    line: str, number: int, fields: Collection[str], unseen: set[str]
) -> Iterator[tuple[int, str, str, str]]:
    """Each with its start, its role and its label. The fields that it meets leave `unseen`."""
    places = [_Place("", not fields, {field: f"{field.casefold()}." for field in fields})]
    for token in _TOKEN.finditer(line):
        raw = token["string"] or token["number"]
        if token["key"]:
            places[-1] = places[-2].under(key := json.loads(raw))
            unseen -= {field for field, rest in places[-1].ahead.items() if not rest}
            if places[-2].is_chosen and (may_name_someone(key) or _LONG_NUMBER.search(key)):
                yield token.start(), raw, KEY, ""
        elif raw:
            if places[-1].is_chosen and (fields or token["string"] or _LONG_NUMBER.match(raw)):
                yield token.start(), raw, VALUE, places[-1].label
        elif not token["opening"]:
            places.pop()
        elif len(places) <= limits.MEMORY_NESTING:
            places.append(places[-1])
        else:
            raise LineError(number, _TOO_DEEP)


def _check(line: str, number: int) -> None:
    try:
        json.loads(line if line.strip() else "0", parse_int=str)
    except RecursionError:
        raise LineError(number, _TOO_DEEP) from None
    except ValueError:
        is_spread_out = number == 1 and line.rstrip()[-1:] in ("[", "{", ",")
        raise LineError(number, _SPREAD_OUT if is_spread_out else _NOT_JSON) from None
