"""Reads PDF objects whose type is not always the one that the standard asks for."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import cast

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream, String

from toolkit import limits
from toolkit.readers.refusals import check_limit

Identity = tuple[int, int]  # An indirect object's number and generation.


@contextmanager
def open_pdf(path: Path, inherit_page_attributes: bool = True) -> Iterator[Pdf]:
    """pikepdf takes no path that is not UTF-8, as those from an old zip file are."""
    with (
        path.open("rb") as file,
        Pdf.open(file, inherit_page_attributes=inherit_page_attributes) as pdf,
    ):
        yield pdf


def dictionary(value: object) -> Dictionary:
    """An empty one stands for anything else."""
    return value if isinstance(value, Dictionary) else Dictionary()


def entries_of(value: object) -> dict[str, Object]:
    """Of a dictionary or a stream. pikepdf also lists those that are null, or point to nothing."""
    listed = value.items() if isinstance(value, Dictionary | Stream) else ()
    return {key: it for key, it in listed if it is not None}


def members(value: object) -> list[Object]:
    """Of an array. A lone object counts as an array of one."""
    if isinstance(value, Array):
        return list(value.as_list())
    return [value] if isinstance(value, Object) else []


def dictionaries(value: object) -> list[Dictionary]:
    return [member for member in members(value) if isinstance(member, Dictionary)]


def integer(value: object) -> int:
    return int(value) if isinstance(value, int | Decimal) else 0


def numbers(value: object) -> list[float]:
    return [float(member) for member in members(value) if isinstance(member, int | Decimal)]


def text_of(value: object) -> str:
    """Of a string, a name, a dictionary's key or a text stream."""
    if isinstance(value, str):
        value = name_of(value[1:].encode("utf-8", "surrogateescape"))
    if isinstance(value, Stream):
        value = String(value.read_bytes())
    if not isinstance(value, String | Name):
        return ""
    try:  # Many programs write UTF-8 and do not say so. Other bytes are hardly ever valid in it.
        text = bytes(value).decode("utf-8-sig")
    except UnicodeDecodeError:
        is_marked = bytes(value).startswith(BOM_UTF8)
        text = (
            bytes(value).decode("latin-1") if is_marked or isinstance(value, Name) else str(value)
        )
    return text[1:] if isinstance(value, Name) else text


def name_of(spelling: bytes) -> Name:
    """`Name` itself takes only UTF-8, and old forms have a Latin-1 /Sí."""
    escaped = b"".join(b"#%02x" % byte for byte in spelling if byte)
    return cast(Name, Object.parse(b"/" + escaped))


def descendants(roots: list[Dictionary], *keys: str) -> Iterator[Dictionary]:
    """The roots and all that the keys lead to, depth first and each once."""
    waiting, seen = [(root, 0) for root in reversed(roots)], set()
    while waiting:
        node, depth = waiting.pop()
        if node.is_indirect and node.objgen in seen:
            continue
        check_depth(depth)
        seen.add(node.objgen)
        yield node
        for key in reversed(keys):
            below = depth + (key != "/Next")
            waiting += [(it, below) for it in reversed(dictionaries(node.get(key)))]


def check_depth(depth: int) -> None:
    check_limit(
        depth, limits.PDF_DEPTH, "levels of tags, fields or bookmarks", "print it to a new PDF"
    )


def tree_entries(root: object, key: str) -> Iterator[tuple[Object, Object]]:
    """Of a name tree or a number tree, in whatever order it has them."""
    for node in descendants(dictionaries(root), "/Kids"):
        flat = members(node.get(key))
        yield from zip(flat[::2], flat[1::2], strict=False)
