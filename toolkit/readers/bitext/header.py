"""Finds a table's header row, and what each column holds."""

from collections.abc import Sequence
from typing import NamedTuple

from toolkit.readers.bitext.cells import Cell
from toolkit.readers.bitext.language_tags import language_headed
from toolkit.readers.bitext.roles import role_named
from toolkit.readers.bitext.rows import MARK, Cutter
from toolkit.segment import SIDE, SOURCE, TARGET
from toolkit.text.regex import regex

SAMPLE_LINES = 60
_MAX_LINES_ABOVE = 30
_CUTTERS = {separator: Cutter(separator) for separator in "\t,;"}
_MAX_TITLES = 5
_SIDE = regex(
    r"(?:(?P<source>source|src|ffynhonnell)|target|tgt|trg|targed)"
    r"(?:[ _-]?(?:text|segment|sentence))?(?:[ _:-]+\(?(?P<lang>[^()]+)\)?)?"
)
_ENDS_LIKE_PROSE = regex(r"[^\W\d][.:!?]\Z")


class Column(NamedTuple):
    role: str
    lang: str = ""
    is_headed: bool = True


class Header(NamedTuple):
    row: int  # How many lines stand above it.
    separator: str
    columns: Sequence[Column]
    says_source: bool


def find_header(lines: Sequence[str]) -> Header | None:
    """The first with `source` and `target`, if there is one: a title may name two languages."""
    found = [
        header
        for index, line in enumerate(lines[: _MAX_LINES_ABOVE + 1])
        for separator, cutter in _CUTTERS.items()
        if separator in line
        and (header := _header(index, separator, cutter.cells(line.strip(MARK + "\r\n"))))
    ]
    return max(found, key=lambda header: header.says_source, default=None)


def _header(index: int, separator: str, cells: list[str]) -> Header | None:
    read = Cell(separator).read
    headings = [" ".join(read(cell).lower().split()) for cell in cells]
    named = [_side_named(heading) for heading in headings]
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
    return Header(index, separator, columns, says_source)


def _side_named(heading: str) -> tuple[str, str]:
    """SOURCE or TARGET, and its language: "Source (en-GB)". `source_file` names neither."""
    match = _SIDE.fullmatch(heading)
    lang = language_headed(match["lang"]) if match and match["lang"] else ""
    if not match or (match["lang"] and not lang):
        return "", ""
    return SOURCE if match["source"] else TARGET, lang


def heads_a_table(header: Header, lines: Sequence[str]) -> bool:
    """A letter may have a line such as "English, Welsh" too, so those around it must agree."""
    separator, width = header.separator, len(header.columns)
    above, below = (
        [row for line in part if (row := line.strip(MARK + "\r\n")).strip(separator + " ")]
        for part in (lines[: header.row], lines[header.row + 1 :])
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
