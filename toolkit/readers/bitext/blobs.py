"""Finds base64, which may hold a copy of anything and cannot be cleaned."""

from base64 import b64decode

from toolkit.text.regex import regex

SHORTEST = 16
_SURELY = 60  # No word is as long.
_DATA_ADDRESS = r"data:[\w/+.;=-]{0,80};base64,[A-Za-z\d+/=\r\n]*+"
_IN_A_LINK = regex(_DATA_ADDRESS)
_ANYWHERE = regex(
    rf"{_DATA_ADDRESS}|(?<![\w+/.%-])(?<!:(?=/))"
    rf"(?:(?:[A-Za-z\d+/]{{{_SURELY},}}+\s++)+[A-Za-z\d+/]++|[A-Za-z\d+/]{{{SHORTEST - 2},}}+)"
    r"={0,2}+(?![\w\"'@]|[.-]\w)"
)


def blob_spans(text: str, is_link: bool) -> list[tuple[int, int]]:
    found = (_IN_A_LINK if is_link else _ANYWHERE).finditer(text)
    return [match.span() for match in found if _is_blob(match[0])]


def _is_blob(candidate: str) -> bool:
    if candidate.startswith("data:"):
        return True
    if candidate.islower() or candidate.isdigit():
        return False
    if len(candidate) >= _SURELY:
        return True
    if len(candidate) % 4:
        return False
    if candidate.endswith("="):
        return True
    decoded = b64decode(candidate).decode(errors="replace").replace("\0", "")
    return "\ufffd" not in decoded and decoded.isprintable()
