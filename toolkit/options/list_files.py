"""A list as an editor or a spreadsheet has saved it, turned into lines of string, tab and label."""

import csv
from collections.abc import Iterator, Sequence

from toolkit import labels, limits
from toolkit.errors import LineError
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import key

_LINE_END = regex(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_AS_IT_SHOULD_BE = regex(rf'[^\t;|,"]*+(?:(?<=\S)\t(?:{"|".join(sorted(labels.ALL))}))?')
_QUOTED = regex(r'"[^"]*"|&#?\w+;')
_TIGHT_COMMA = regex(r",(?!\s)(?<!\d,)|,(?![\s\d])")
_NUMBERED = regex(r"\A\s*\d{1,5}[.)] +(?=\S)")
_SEPARATOR_HINT = regex(r'(?i)"?sep=.?"?\s*')
_HEADER_WITHIN = 10  # Lines; a title may stand above it.
_OF_STRINGS = regex(
    r"(?:(?:(?:first|last|given|family|full) ?)?names?|(?:sur|fore)names?|text|terms?|strings?"
    r"|nombres?|apellidos?|completo|texto|terminos?|ime|imena|prezime|naziv|tekst|enwau|enw"
    r"|cyfenw|cyntaf|testun|and|[yi12]|\s)+"
)
_OF_LABELS = regex(
    r"(?:entity )?(?:labels?|type|tag|group|category)|etiqueta|tipo|categoria|oznaka|tip|vrsta|math"
)


def lines_in(text: str, is_csv: bool) -> Iterator[str]:
    """One for each of the file's. What is no entry gives an empty one."""
    lines = _LINE_END.split(text)
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LIST_LINE_CHARACTERS:
            most = f"{limits.LIST_LINE_CHARACTERS:,}"
            raise LineError(number, f"over {most} characters; write one string a line")
    lines[0] = "" if _SEPARATOR_HINT.fullmatch(lines[0]) else lines[0]
    filled = [line for line in lines if line.strip()]
    if len(filled) > 1 and all(map(_NUMBERED.match, filled)):
        lines = [_NUMBERED.sub("", line) for line in lines]
    has_commas = is_csv or all(_TIGHT_COMMA.search(_QUOTED.sub("", line)) for line in filled)
    joined, is_first = 1, True  # So many columns make one string.
    for number, line in enumerate(lines, 1):
        if number > _HEADER_WITHIN and _AS_IT_SHOULD_BE.fullmatch(line):
            yield line
            continue
        cells = _cells(line, has_commas)
        if number <= _HEADER_WITHIN and (columns := _headed(cells, is_first)):
            joined, cells = columns, []
        is_first &= not line.strip()
        yield _line(cells, joined)


def _cells(line: str, has_commas: bool) -> list[str]:
    """A comma with a space after it is the string's own: Gil, Ana."""
    bare = _QUOTED.sub("", line)
    separator = next(filter(bare.__contains__, "\t;|"), "")
    if not separator and has_commas and _TIGHT_COMMA.search(bare):
        separator = ","
    if not separator:
        return [line.strip()] if line.strip() else []
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    if not cells[0].strip() and line.strip(f" {separator}") in labels.UNDERSTOOD:
        return ["", line.strip(f" {separator}")]  # Its string is missing.
    return [cell.strip().replace("\t", " ") for cell in cells if cell.strip()]


def _headed(cells: Sequence[str], is_first: bool) -> int:
    """How many columns a header gives to the string; 0 if this is none."""
    if any(cell.upper() in labels.UNDERSTOOD for cell in cells):
        return 0
    names = [key(in_latin(cell)) for cell in cells]
    others = [name for name in names if not _OF_LABELS.fullmatch(name)]
    if len(names) == 2 and len(others) == 1:
        return 1
    are_known = all(len(name) > 2 and _OF_STRINGS.fullmatch(name) for name in others)
    return len(others) if are_known and (is_first or len(names) > 1) else 0


def _line(cells: list[str], joined: int) -> str:
    if len(cells) > 1 and cells[0] in labels.UNDERSTOOD and cells[-1] not in labels.UNDERSTOOD:
        cells = [*cells[1:], cells[0]]
    label = [cells.pop()] if len(cells) > 1 and cells[-1].upper() in labels.UNDERSTOOD else []
    return "\t".join([" ".join(cells[:joined]), *cells[joined:], *label])
