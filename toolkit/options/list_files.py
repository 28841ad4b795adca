"""A list as an editor or a spreadsheet has saved it, turned into lines of string, tab and label."""

import csv
from collections.abc import Iterator, Sequence
from itertools import pairwise

from toolkit import labels, limits
from toolkit.errors import LineError
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import key

_LINE_END = regex(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_AS_IT_SHOULD_BE = regex(rf'[^\t;|,"]*+(?:(?<=\S)\t(?:{"|".join(sorted(labels.ALL))}))?')
_QUOTED = regex(r'"[^"]*"|&#?\w+;')
_TIGHT_COMMA = regex(r",(?!\s)(?<!\d,)|,(?![\s\d])")
_NUMBERED = regex(r"\s*(\d{1,5})[.)][ \t]+(?=\S)")
_BULLET = regex(r"\A\s*[•·▪◦\uf0a7\uf0b7*–-]\t")  # As Word's lists are pasted.
_SEPARATOR_HINT = regex(r'(?i)"?sep=.?"?\s*')
_HEADER_WITHIN = 10  # Lines; a title may stand above it.
_HEADING = (
    r"(?:(?:(?:first|last|given|family|full) ?)?names?|(?:sur|fore)names?|text|terms?|strings?"
    r"|nombres?|apellidos?|completo|texto|terminos?|ime|imena|prezime|naziv|tekst|enwau|enw"
    r"|cyfenw|cyntaf|testun)"
)
_OF_STRINGS = regex(rf"{_HEADING}(?: ?(?:and |[yi] )?{_HEADING})*(?: ?[12])?")
_OF_LABELS = regex(
    r"(?:entity )?(?:labels?|type|tag|group|category)|etiqueta|tipo|categoria|oznaka|tip|vrsta|math"
)
_ALSO_NAMES = {"group", "math"}


def lines_in(text: str, is_csv: bool) -> Iterator[str]:
    """One for each of the file's. What is no entry gives an empty one."""
    lines = _LINE_END.split(text)
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LIST_LINE_CHARACTERS:
            most = f"{limits.LIST_LINE_CHARACTERS:,}"
            raise LineError(number, f"over {most} characters; write one string a line")
    lines[0] = "" if _SEPARATOR_HINT.fullmatch(lines[0]) else lines[0]
    lines = _without_numbering(lines)
    filled = [line for line in lines if line.strip()]
    has_commas = is_csv or all(_TIGHT_COMMA.search(_QUOTED.sub("", line)) for line in filled)
    joined, is_first = 1, True  # So many columns make one string.
    unlabelled = 1  # So many hold no label, whatever they look like: Jude;Law, Olsen;Per.
    for number, line in enumerate(lines, 1):
        if number > _HEADER_WITHIN and _AS_IT_SHOULD_BE.fullmatch(line):
            yield line
            continue
        cells = _cells(line, has_commas)
        if number <= _HEADER_WITHIN and (columns := _headed(cells, is_first)):
            unlabelled = columns if columns == len(cells) else 1
            joined, cells = columns, []
        is_first &= not line.strip()
        yield _line(cells, joined, len(cells) > unlabelled)


def _without_numbering(lines: list[str]) -> list[str]:
    """Numbers that count the lines. Those of "1. maja" and "27. marta" belong to their streets."""
    numbers = [int(it[1]) for it in map(_NUMBERED.match, lines) if it]
    counted = sum(following == number + 1 for number, following in pairwise(numbers))
    if 2 * counted >= len(numbers) > 1:
        lines = [line[it.end() :] if (it := _NUMBERED.match(line)) else line for line in lines]
    return [_BULLET.sub("", line) for line in lines]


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
    are_known = all(map(_OF_STRINGS.fullmatch, others))
    if len(names) == 2 and len(others) == 1:
        # "Tata;Group" and "Jones;Math" are somebody, and one who is dropped is not looked for.
        return int(are_known or not set(names) & _ALSO_NAMES)
    return len(others) if are_known and (is_first or len(names) > 1) else 0


def _line(cells: list[str], joined: int, has_label: bool) -> str:
    if has_label and cells[0] in labels.UNDERSTOOD and cells[-1] not in labels.UNDERSTOOD:
        cells = [*cells[1:], cells[0]]
    label = [cells.pop()] if has_label and cells[-1].upper() in labels.UNDERSTOOD else []
    return "\t".join([" ".join(cells[:joined]), *cells[joined:], *label])
