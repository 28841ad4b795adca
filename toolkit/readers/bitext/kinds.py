"""Tells from a file's beginning whether it is a translation memory, and of which kind."""

from pathlib import Path

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.readers.bitext.header import SAMPLE_LINES, find_header, heads_a_table
from toolkit.readers.bitext.rows import Lines
from toolkit.readers.bitext.xml_tokens import root_of
from toolkit.readers.text import codec_of

TMX, XLIFF, TABLE, LINES, RECORDS = "tmx", "xliff", "table", "lines", "records"
NO_HEADER = (
    "no header row names its columns; add one with `source` and `target`, or with two languages "
    "such as `en` and `cy`, parted by tabs, commas or semicolons, with at most "
    f"{limits.LINES_ABOVE_HEADER} rows above it"
)
_XML_SUFFIXES = (".tmx", ".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff")
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")


def kind_of(path: Path, encoding: str | None = None) -> str | None:
    """None if it is no memory, unless its extension says that it is one: that is an error."""
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        return RECORDS
    if (root := root_of(path)) in (TMX, XLIFF):
        return root
    try:
        if _is_table(path, encoding, promised=suffix in _TABLE_SUFFIXES):
            return TABLE
    except ToolkitError:
        if suffix in _TABLE_SUFFIXES:
            raise
    if suffix in _TABLE_SUFFIXES:
        raise ToolkitError(NO_HEADER)
    if suffix in _XML_SUFFIXES:
        raise ToolkitError(
            "it does not begin with <tmx> or <xliff>; export it again as TMX or XLIFF, not zipped"
        )
    return None


def _is_table(path: Path, encoding: str | None, promised: bool) -> bool:
    sample = Lines(path, codec_of(path, encoding)).peek(SAMPLE_LINES)
    header = find_header(sample, promised)
    return header is not None and (promised or heads_a_table(header, sample))
