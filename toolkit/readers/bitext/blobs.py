"""Finds base64, which may hold a copy of anything and cannot be cleaned."""

from base64 import b64decode

from toolkit.segment import LINK, VALUE
from toolkit.text.regex import regex

SHORTEST = 16
_SURELY = 60  # No word is as long.
_LONGER_THAN_AN_ID = 130  # SHA-512 has 128 characters.
_DATA_ADDRESS = r"data:[\w/+.;=-]{0,80};base64,[A-Za-z0-9+/=\r\n]*+"
_IN_A_LINK = regex(_DATA_ADDRESS)
_ANYWHERE = regex(
    rf"{_DATA_ADDRESS}|(?<![\w+/.%-])(?<!:(?=/))"
    rf"(?:(?:[A-Za-z0-9+/]{{{_SURELY},}}+\s++)+[A-Za-z0-9+/]++|[A-Za-z0-9+/]{{{SHORTEST - 2},}}+)"
    r"={0,2}+(?![\w\"'@]|[.-]\w)"
)


def blob_spans(text: str, role: str) -> list[tuple[int, int]]:
    found = (_IN_A_LINK if role == LINK else _ANYWHERE).finditer(text)
    return [match.span() for match in found if _is_blob(match[0], may_be_id=role == VALUE)]


def _is_blob(candidate: str, may_be_id: bool) -> bool:
    if candidate.startswith("data:"):
        return True
    if candidate.islower() or candidate.isdigit():
        return False
    if len(candidate) >= (_LONGER_THAN_AN_ID if may_be_id else _SURELY):
        return True
    if len(candidate) % 4:
        return False
    if candidate.endswith("=") and not may_be_id:
        return True
    try:
        decoded = b64decode(candidate).decode(errors="replace").replace("\0", "")
    except ValueError:  # Its padding is wrong.
        return False
    return "\ufffd" not in decoded and decoded.isprintable()
