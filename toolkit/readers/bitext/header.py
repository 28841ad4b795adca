"""Finds a table's header row, and what each column holds."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from toolkit import limits
from toolkit.readers.bitext.cells import Cell
from toolkit.readers.bitext.language_tags import language_headed
from toolkit.readers.bitext.roles import role_named
from toolkit.readers.bitext.rows import MARK, Cutter, is_empty
from toolkit.segment import SIDE, SOURCE, TARGET
from toolkit.text.regex import Pattern, regex
from toolkit.text.spelling import without_invisible

SAMPLE_LINES = 2 * limits.LINES_ABOVE_HEADER
_MAX_TITLES = 5
_TALLEST = 20  # Lines of a header whose cells have line breaks.
_LONGEST = 100_000  # Characters of a header.
_CUTTERS = {separator: Cutter(separator) for separator in "\t,;|"}
_AFTER_SIDE = r"(?:[ _-]?(?:text|segment|sentence))?(?:[ _:-]++\(?(?P<lang>[^()]+)\)?)?"
_SOURCES, _TARGETS = "source|src|ffynhonnell", "target|tgt|trg|targed"
_SIDE = regex(rf"(?:(?P<source>{_SOURCES})|{_TARGETS}){_AFTER_SIDE}")
_ANY_SIDE = regex(
    rf"(?:(?P<source>{_SOURCES}|original|origen|fuente|izvor|извор|оригинал|gwreiddiol)"
    rf"|{_TARGETS}|translation|destino|traducci[oó]n|prevod|превод|cyfieithiad){_AFTER_SIDE}"
)
_ENDS_LIKE_PROSE = regex(r"[^\W\d][.:!?]\Z")


class Column(NamedTuple):
    role: str
    lang: str = ""
    is_headed: bool = True


class Header(NamedTuple):
    row: int  # How many lines stand above it.
    height: int
    separator: str
    columns: Sequence[Column]
    says_source: bool


def find_header(lines: Sequence[str], surely_a_table: bool) -> Header | None:
    """A letter or Markdown may have a line such as "Original | Translation" too."""
    found = _best_header(lines, "\t,;", _SIDE)
    return _best_header(lines, "\t,;|", _ANY_SIDE) if surely_a_table and not found else found


def _best_header(lines: Sequence[str], separators: str, sides: Pattern) -> Header | None:
    """The first with `source` and `target`, if there is one: a title may name two languages."""
    found = [
        header
        for index, height in _rows(lines)
        if len(row := "".join(lines[index : index + height]).strip(MARK + "\r\n")) <= _LONGEST
        for separator in separators
        if separator in row and (header := _header(index, height, separator, row, sides))
    ]
    return max(found, key=lambda header: header.says_source, default=None)


def _rows(lines: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where the header may begin, and how many lines it has if its quoted cells run on."""
    filled = (index for index, line in enumerate(lines) if not is_empty(line))
    for index in islice(filled, limits.LINES_ABOVE_HEADER + 1):
        marks = accumulate(line.count('"') for line in lines[index : index + _TALLEST])
        height = next((height for height, count in enumerate(marks, 1) if count % 2 == 0), 1)
        yield from dict.fromkeys([(index, height), (index, 1)])


def _header(index: int, height: int, separator: str, row: str, sides: Pattern) -> Header | None:
    read, cells = Cell(separator).read, _CUTTERS[separator].cells(row)
    if separator.join(cells) != row:  # A line break stands outside its quoted cells.
        return None
    headings = [_as_read(read(cell)) for cell in cells]
    named = [_side_named(heading, sides) for heading in headings]
    says_source = {SOURCE, TARGET} <= {side for side, _ in named}
    # Beside `en` and `cy`, a lone `source` says where a row is from.
    langs = [
        lang or (side if says_source else "") or language_headed(heading)
        for heading, (side, lang) in zip(headings, named, strict=True)
    ]
    if not says_source and len({*langs} - {""}) < 2:
        return None
    columns = [
        Column(SIDE, lang) if lang else Column(role_named(heading), "", bool(heading))
        for heading, lang in zip(headings, langs, strict=True)
    ]
    return Header(index, height, separator, columns, says_source)


def _as_read(heading: str) -> str:
    visible = without_invisible(unicodedata.normalize("NFC", heading))
    return " ".join(visible.lower().split()).strip(" #*:'")


def _side_named(heading: str, sides: Pattern) -> tuple[str, str]:
    """SOURCE or TARGET, and its language: "Source (en-GB)". `source_file` names neither."""
    match = sides.fullmatch(heading)
    lang = language_headed(match["lang"]) if match and match["lang"] else ""
    if not match or (match["lang"] and not lang):
        return "", ""
    return SOURCE if match["source"] else TARGET, lang


def heads_a_table(header: Header, lines: Sequence[str]) -> bool:
    """A letter may have a line such as "English, Welsh" too, so those around it must agree."""
    separator, width = header.separator, len(header.columns)
    above, below = (
        [row for line in part if (row := line.strip(MARK + "\r\n")).strip(separator + " ")]
        for part in (lines[: header.row], lines[header.row + header.height :])
    )
    cutter = Cutter(separator, width)
    spaced = separator != "\t" and f"{separator} " in lines[header.row]
    if header.says_source and not above and not spaced:
        return True
    if len(above) > _MAX_TITLES or (spaced and (above or not header.says_source)):
        return False
    if not header.says_source and any(_ENDS_LIKE_PROSE.search(r.rstrip(",; \t")) for r in above):
        return False
    fitting = sum(len(cutter.cells(row)) == width for row in below)
    return fitting * 3 >= len(below) * 2 > 0
