"""JSON Lines. A record is a segment, and only the values that change are written afresh."""

import json
from collections.abc import Collection, Iterator, Sequence

from toolkit.errors import LineError, ToolkitError
from toolkit.readers.bitext.piece import Piece
from toolkit.readers.bitext.rows import MARK, Lines
from toolkit.segment import VALUE, Splice, Text, spliced
from toolkit.text.regex import regex

_NUMBER = r"-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?"
_TOKEN = regex(rf'(?P<string>"(?:[^"\\]++|\\.)*+")(?P<key>\s*:)?|(?P<number>{_NUMBER})|[{{}}]')
_MAY_TELL = regex(r'"|\d{7}')  # A telephone or an identity number may be stored as a number.
_IS_NUMBER = regex(_NUMBER)
_HALF_CHARACTER = regex("[\ud800-\udfff]")
_IN_KEY = regex(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
_NOT_JSON = "not one whole JSON value; JSON Lines has one record a line"


class Record(Piece):
    __slots__ = ("_values",)

    def __init__(self, line: str, number: int) -> None:
        super().__init__([line], number, is_unit=True)
        self._values: list[tuple[int, int, str, str]] = []  # Its span, itself, and its key.

    def add(self, start: int, end: int, key: str) -> None:
        raw = self.parts[0][start:end]
        if (value := json.loads(raw) if raw[0] == '"' else raw).strip():
            self._values.append((start, end, value, key))

    def has_text(self) -> bool:
        return bool(self._values)

    def texts(self) -> list[Text]:
        return [
            Text(_HALF_CHARACTER.sub("\ufffd", value), VALUE, "", _IN_KEY.sub(" ", key).strip())
            for _, _, value, key in self._values
        ]

    def written(self, splices: Sequence[Sequence[Splice]] = ()) -> str:
        line, changes = self.parts[0], []
        for (start, end, value, _), own in zip(self._values, splices, strict=False):
            if own:
                new = spliced(value, own)
                if line[start] == '"' or not _IS_NUMBER.fullmatch(new):
                    escapes = "\\u" in line[start:end] or bool(_HALF_CHARACTER.search(new))
                    new = json.dumps(new, ensure_ascii=escapes)
                changes.append(Splice(start, end, new))
        return spliced(line, changes)


def record_pieces(lines: Lines, fields: Collection[str]) -> Iterator[Piece]:
    """Without `fields`, every string and every long number is read."""
    unseen = set(fields)
    for line in lines:
        if line[0] == MARK:
            yield Piece([MARK], lines.number)
            line = line[1:]
        record = Record(line, lines.number)
        for start, end, keys in _values(line, lines.number):
            path = ".".join([*keys, ""])
            chosen = [field for field in fields if path.startswith(f"{field}.")]
            unseen.difference_update(chosen)
            if start < end and (chosen or (not fields and _MAY_TELL.match(line, start))):
                record.add(start, end, keys[-1] if keys else "")
        yield record
    if unseen:  # A misspelt name would let the whole field through.
        raise ToolkitError(f"no record has the field {min(unseen)}; write a nested one as a.b")


def _values(line: str, number: int) -> Iterator[tuple[int, int, list[str]]]:
    """The strings and numbers, with the keys above each. A key comes too, with no span."""
    try:
        json.loads(line if line.strip() else "0")
    except (ValueError, RecursionError):
        raise LineError(number, _NOT_JSON) from None
    keys: list[str] = []
    for token in _TOKEN.finditer(line):
        if token[0] == "{":
            keys.append("")
        elif token[0] == "}":
            keys.pop()
        elif token["key"]:
            keys[-1] = json.loads(token["string"])
            yield 0, 0, keys
        else:
            yield *token.span(), keys
