"""The report: one TSV row for each change."""

import csv
import io
import json
from collections.abc import Iterable
from typing import NamedTuple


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


def to_tsv(changes: Iterable[Change]) -> str:
    out = io.StringIO()
    table = csv.writer(out, delimiter="\t", lineterminator="\n")
    table.writerow([*Change._fields, "original_exact"])
    for change in changes:
        original = change.original_text
        # A row stays on one line; the last column keeps the breaks that this loses.
        exact = "" if _one_line(original) == original else json.dumps([original])
        table.writerow([*(_as_text(_one_line(cell)) for cell in change), exact])
    return out.getvalue()


def _one_line(cell: str) -> str:
    return " ".join(cell.split())


def _as_text(cell: str) -> str:
    """Stop a spreadsheet from running the cell. Taking off one leading apostrophe undoes it."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "'")) else cell
