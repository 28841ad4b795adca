"""The report: one TSV row for each change."""

import json
import unicodedata
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from toolkit.text.regex import regex
from toolkit.text.spacing import visible

FORMULA_SIGN = "[-=+@＝＋－＠]"
_DIGIT = regex(r"\d")
_GUARDED = regex(f"{FORMULA_SIGN}|'")
# LibreOffice offers to part cells at commas and semicolons as well.
_QUOTED = regex(f'"|[,;] ?{FORMULA_SIGN}')
_ODD = regex(f" [ ']|[ ,;]{FORMULA_SIGN}")


class Change(NamedTuple):
    doc_id: str
    sentence_id: str
    start_token_num: str
    end_token_num: str
    original_text: str
    entity_group: str
    anonymized_text: str
    entity: str = ""
    kind: str = ""
    page: str = ""
    found_by: str = ""
    confidence: str = ""
    # A JSON array: the original verbatim, where one line loses some of its white space; then,
    # where the release lost that too, all the white space before it and all that after it.
    original_exact: str = ""
    released_doc_id: str = ""
    released_start: str = ""  # In characters that are not white space, from the document's start.
    anonymized_lemma: str = ""
    original_lemma: str = ""
    lang: str = ""
    clash: str = ""  # "yes" where the original is a surrogate that the case has released.
    check: str = ""  # Of a row with digits, which a spreadsheet may rewrite, or with a "?".


HEADER = "\t".join(Change._fields) + "\n"


def exactly(*texts: str) -> str:
    """For `original_exact`. It has no run of spaces, which a cell would lose."""
    return json.dumps(texts).replace("  ", r" \u0020")


def check_of(original: str, new: str) -> str:
    """It starts with a letter, so that it is no number itself."""
    if not (_DIGIT.search(original) or "?" in original or "?" in new):
        return ""
    both = unicodedata.normalize("NFC", visible(f"{original}|{new}"))
    return f"x{zlib.crc32(both.encode(errors='replace')):x}"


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
