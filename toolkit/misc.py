"""The MISC column of CoNLL-U, edited in place so that its other items keep their order."""

from collections.abc import Iterable
from functools import lru_cache

from toolkit.text.regex import regex

EMPTY = "_"
_ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n", "|": r"\p", "\\": r"\\"}
_UNESCAPES = {escape: character for character, escape in _ESCAPES.items()}
_TAG = regex(r"(?i:(?<![^|;, ])NER *+[=:])([^|]*)|(?:\A|\|)([BI]-[A-Za-z]+) *+(?=\||\Z)")
_ESCAPE = regex(r"\\u[0-9A-Fa-f]{4}|\\[strnp\\]")


@lru_cache(maxsize=4096)
def get(misc: str, key: str) -> str:
    """Return the value of `key`, or "" when it is absent."""
    return f"|{misc}".partition(f"|{key}=")[2].partition("|")[0].strip()


@lru_cache(maxsize=4096)
def put(misc: str, key: str, value: str) -> str:
    """Set `key`, or remove it when `value` is empty."""
    items = items_of(misc)
    at = next((i for i, item in enumerate(items) if item.startswith(f"{key}=")), len(items))
    items[at : at + 1] = [f"{key}={value}"] if value else []
    return cell_of(items)


def items_of(misc: str) -> list[str]:
    return [] if misc in (EMPTY, "") else misc.split("|")


def cell_of(items: Iterable[str]) -> str:
    return "|".join(items) or EMPTY


@lru_cache(maxsize=4096)
def tag(misc: str) -> str:
    """One that was typed loosely counts too, and wins over an O that was left beside it."""
    if _is_strict(misc):
        return get(misc, "NER")
    tags = [(named or bare).strip() for named, bare in _TAG.findall(misc)]
    return next((it for it in tags if it not in ("O", "")), "O" if "O" in tags else "")


@lru_cache(maxsize=4096)
def with_tag(misc: str, value: str) -> str:
    """In the place of all that `tag` reads. Stanza's key stays in lower case."""
    if _is_strict(misc):
        return put(misc, "NER", value)
    key = "ner" if "|ner=" in f"|{misc}" else "NER"
    items = put(misc, key, value).split("|")
    own = items.index(f"{key}={value}") if value else -1
    return cell_of(it for at, it in enumerate(items) if at == own or not _TAG.search(it))


def _is_strict(misc: str) -> bool:
    """A quick look, since with boxes or offsets no two cells are alike."""
    own = misc.startswith("NER=") or "|NER=" in misc
    return misc.lower().count("ner") == own and "|B-" not in f"|{misc}" and "|I-" not in f"|{misc}"


def escape(spaces: str) -> str:
    return "".join(_ESCAPES.get(c) or f"\\u{ord(c):04X}" for c in spaces)


def unescape(value: str) -> str:
    """Some tools keep skipped text among the spaces; that is not spacing."""
    text = _ESCAPE.sub(lambda m: _UNESCAPES.get(m[0]) or chr(int(m[0][2:], 16)), value)
    return "".join(filter(str.isspace, text))


@lru_cache(maxsize=4096)
def spaces_before(misc: str) -> str:
    return unescape(get(misc, "SpacesBefore")) if "SpacesBefore" in misc else ""


@lru_cache(maxsize=4096)
def spaces_after(misc: str) -> str:
    if "Space" not in misc:
        return " "
    if spaces := get(misc, "SpacesAfter"):
        return unescape(spaces) or " "
    return "" if get(misc, "SpaceAfter") == "No" else " "


@lru_cache(maxsize=4096)
def with_spaces_after(misc: str, spaces: str) -> str:
    if spaces == spaces_after(misc):
        return misc
    misc = put(misc, "SpaceAfter", "" if spaces else "No")
    return put(misc, "SpacesAfter", "" if spaces == " " else escape(spaces))
