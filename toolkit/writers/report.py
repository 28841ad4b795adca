"""The report: one TSV row for each change."""

from collections.abc import Sequence
from functools import lru_cache

from toolkit.change import FORMULA_SIGN, Change
from toolkit.text.regex import regex

_GUARDED = regex(f"{FORMULA_SIGN}|'")
# LibreOffice offers to part cells at commas and semicolons as well.
_QUOTED = regex(f'"|[,;] ?{FORMULA_SIGN}')
_ODD = regex(f" [ ']|[ ,;]{FORMULA_SIGN}")


HEADER = "\t".join(Change._fields) + "\n"


def to_tsv(rows: Sequence[Sequence[str]]) -> str:
    """A file of changes starts with `HEADER`."""
    columns = [
        column if _is_plain(column) else map(_cell, column) for column in zip(*rows, strict=True)
    ]
    return "\n".join([*map("\t".join, zip(*columns, strict=True)), ""])


def _is_plain(column: Sequence[str]) -> bool:
    """Whether `_cell` would surely leave all as they are."""
    text = f" {' '.join(filter(None, column))} "
    return text == "  " or ('"' not in text and text.isprintable() and not _ODD.search(text))


@lru_cache(maxsize=1024)
def _cell(text: str) -> str:
    """On one line, and no formula to a spreadsheet: take off one leading apostrophe to read it."""
    text = " ".join(text.split())
    text = f"'{text}" if _GUARDED.match(text) else text
    return '"{}"'.format(text.replace('"', '""')) if _QUOTED.search(text) else text
