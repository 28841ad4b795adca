"""A row of the report, as it is written and as it is read back."""

import json
import unicodedata
import zlib
from typing import NamedTuple

from toolkit.text.regex import regex
from toolkit.text.spacing import visible

FORMULA_SIGN = "[-=+@＝＋－＠]"
_DIGIT = regex(r"\d")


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


def exactly(*texts: str) -> str:
    """For `original_exact`. It has no run of spaces, which a cell would lose."""
    return json.dumps(texts).replace("  ", r" \u0020")


def check_of(original: str, new: str) -> str:
    """It starts with a letter, so that it is no number itself."""
    if not (_DIGIT.search(original) or "?" in original or "?" in new):
        return ""
    both = unicodedata.normalize("NFC", visible(f"{original}|{new}"))
    return f"x{zlib.crc32(both.encode(errors='replace')):x}"
