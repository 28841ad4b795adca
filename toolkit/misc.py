"""The MISC column of CoNLL-U, edited in place so that its other items keep their order."""

import re
from functools import lru_cache

_ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n", "|": r"\p", "\\": r"\\"}
_UNESCAPES = {escape: character for character, escape in _ESCAPES.items()}
_ESCAPE = re.compile(r"\\u[0-9A-Fa-f]{4}|\\[strnp\\]")


@lru_cache(maxsize=4096)
def get(misc: str, key: str) -> str:
    """Return the value of `key`, or "" when it is absent."""
    return f"|{misc}".partition(f"|{key}=")[2].partition("|")[0]


@lru_cache(maxsize=4096)
def put(misc: str, key: str, value: str) -> str:
    """Set `key`, or remove it when `value` is empty."""
    items = misc.split("|") if misc else []
    at = next((i for i, item in enumerate(items) if item.startswith(f"{key}=")), len(items))
    items[at : at + 1] = [f"{key}={value}"] if value else []
    return "|".join(items)


def escape(spaces: str) -> str:
    return "".join(_ESCAPES.get(c) or f"\\u{ord(c):04X}" for c in spaces)


def unescape(value: str) -> str:
    return _ESCAPE.sub(lambda m: _UNESCAPES.get(m[0]) or chr(int(m[0][2:], 16)), value)


def spaces_after(misc: str) -> str:
    if "Space" not in misc:
        return " "
    if spaces := get(misc, "SpacesAfter"):
        return unescape(spaces)
    return "" if get(misc, "SpaceAfter") == "No" else " "


@lru_cache(maxsize=4096)
def with_spaces_after(misc: str, spaces: str) -> str:
    misc = put(misc, "SpaceAfter", "" if spaces else "No")
    return put(misc, "SpacesAfter", "" if spaces == " " else escape(spaces))
