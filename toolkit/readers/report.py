"""The report, as we wrote it or as a spreadsheet has saved it since."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from toolkit import labels, limits
from toolkit.change import FORMULA_SIGN, Change, check_of
from toolkit.errors import LineError, ToolkitError
from toolkit.readers.text import stream_text
from toolkit.text.regex import regex

_NEEDED = ("original_text", "entity_group", "anonymized_text")
_HEADER = regex(r"(?im)^.*?original[_ -]text[\"' ]*([\t,;|])")
_NOT_IN_NAME = regex(r"[\s-]+")
_WHOLE = regex(r"(\d{1,3}(?:[.,\s']\d{3})+|\d+)(?:[.,]00?)?")
_GUARD = regex(rf"\A'(?={FORMULA_SIGN}|['\d])")
_NOT_DIGIT = regex(r"\D")
# What a spreadsheet makes of a long number, and of a cell that it takes for a formula.
_MANGLED = regex(r"\d(?:[.,]\d+)?E\+\d\d|#[A-Z/0]+[?!]|#{3,}")
_DAY_COUNT = regex(r"\d{5}")
_ABOVE_HEADER = 200  # Lines.
_LONGEST_NUMBER = 18
SPREADSHEET = "use the report as it was written, or import all its columns as text"


class Row(NamedTuple):
    """A change. A number that the report does not give is -1."""

    line: int
    doc_id: str
    released_id: str
    sentence_id: str
    first_token: int
    last_token: int
    label: str
    kind: str
    entity: str
    lang: str
    original: str
    original_lemma: str
    surrogate: str
    lemma: str
    start: int  # In the release, without its white space.
    spaces: tuple[str, ...]  # Before and after the original, where the release lost them.
    found_by: str


def read_report(path: Path, encoding: str | None = None) -> list[Row]:
    return list(stream_report(path, encoding))


def stream_report(path: Path, encoding: str | None = None) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.REPORT_ROW_CHARACTERS))
    for line, cells in _records(_lines(stream_text(path, encoding))):
        change = Change(*[_unguarded(cells.get(name, "")) for name in Change._fields])
        if not change.original_text or not change.entity_group:
            raise LineError(line, f"the row lacks its original or its label; {SPREADSHEET}")
        if _is_mangled(change):
            raise LineError(line, f"a spreadsheet has rewritten a number or a date; {SPREADSHEET}")
        if "check" in cells and not change.check and _has_lost_letters(change):
            raise LineError(line, "its letters were lost when it was saved; save it as UTF-8")
        yield _row(line, change)


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    rest, number = "", 1
    for chunk in chunks:
        rest += chunk
        if "\n" in chunk:
            *whole, rest = rest.split("\n")
            yield from (f"{line}\n" for line in whole)
            number += len(whole)
        elif len(rest) > limits.REPORT_ROW_CHARACTERS:
            most = f"{limits.REPORT_ROW_CHARACTERS:,}"
            raise LineError(number, f"a row of over {most} characters; is this a report?")
    yield f"{rest}\n"


def _records(lines: Iterator[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row under the header that is not empty, with its line."""
    text = "".join(islice(lines, _ABOVE_HEADER))
    header = _HEADER.search(text, 0, 10_000)
    if not header:
        raise ToolkitError(f"not a report: it has no header with {', '.join(_NEEDED)}")
    above = text.count("\n", 0, header.start())
    lines = chain(_lines([text[header.start() : -1]]), lines)
    reader = csv.reader(lines, delimiter=header[1], skipinitialspace=True, strict=True)
    try:
        names = _names(next(reader))
        for name in _NEEDED:
            if names.count(name) != 1:
                raise LineError(above + 1, f"the report must have one column {name}")
        for cells in reader:
            if any(map(str.strip, cells[len(names) :])):
                raise LineError(above + reader.line_num, "the row has more cells than the header")
            if any(map(str.strip, cells)):
                yield above + reader.line_num, dict(zip(names, cells, strict=False))
    except csv.Error:
        raise LineError(above + reader.line_num, "a cell's quotation marks do not pair") from None


def _names(cells: list[str]) -> list[str]:
    return [_NOT_IN_NAME.sub("_", cell.strip().lower()) for cell in cells]


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return _GUARD.sub("", cell.strip()) if "'" in cell else cell.strip()


def _is_mangled(change: Change) -> bool:
    texts = change.original_text, change.anonymized_text
    if change.check:
        return change.check.lower() != check_of(*texts)
    is_date = change.entity_group == "DATE"
    return any(_MANGLED.fullmatch(it) or (is_date and _DAY_COUNT.fullmatch(it)) for it in texts)


def _has_lost_letters(change: Change) -> bool:
    """A code page has a "?" for a letter that it lacks. A row that had one before has a check."""
    texts = change.original_text + change.anonymized_text
    return "?" in texts and change.entity_group.upper() in labels.NAMES_AND_ADDRESSES


def _row(line: int, change: Change) -> Row:
    try:
        original, *spaces = json.loads(change.original_exact or "0") or [change.original_text]
        if "".join(spaces).strip() or len(spaces) not in (0, 2) or not original.strip():
            raise ValueError
        original.encode()  # JSON can spell half a character.
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise LineError(line, f"original_exact is damaged; {SPREADSHEET}") from None
    return Row(
        line,
        change.doc_id,
        change.released_doc_id,
        change.sentence_id,
        _whole(line, change.start_token_num),
        _whole(line, change.end_token_num),
        change.entity_group.upper(),
        change.kind,
        change.entity,
        change.lang.lower(),
        original,
        change.original_lemma,
        change.anonymized_text,
        change.anonymized_lemma,
        _whole(line, change.released_start),
        tuple(spaces),
        change.found_by,
    )


def _whole(line: int, cell: str) -> int:
    if len(cell) <= _LONGEST_NUMBER and (cell.isdecimal() or not cell):
        return int(cell or -1)
    if len(cell) <= _LONGEST_NUMBER and (number := _WHOLE.fullmatch(cell)):
        return int(_NOT_DIGIT.sub("", number[1]))
    raise LineError(line, f"a position is not a whole number; {SPREADSHEET}")
