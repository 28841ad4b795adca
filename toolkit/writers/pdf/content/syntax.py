"""Small pieces of PDF syntax and geometry."""

import zlib
from collections.abc import Collection, Iterable
from typing import Any

from pikepdf import Array, Dictionary, Matrix, Name, Object, Pdf, Stream, String

from toolkit.readers.pdf.objects import dictionary, entries_of, members
from toolkit.source import Box


class UnsafeError(Exception):
    """The page cannot be edited with certainty."""


def numbers(*values: float) -> bytes:
    return b" ".join((b"%.6f" % value).rstrip(b"0").rstrip(b".") for value in values)


def floats(values: Any) -> list[float]:
    return [float(value) for value in values]


def has_string(instruction: Any) -> bool:
    """Where a damaged stream has lost a Tj, its text goes to the next operator."""
    return any(isinstance(it, String) for own in instruction.operands for it in members(own))


def dictionary_in(holder: Object, key: str) -> Dictionary:
    """An empty one if there is none."""
    return dictionary(holder.get(key))


def copy_of(original: Object, without: Collection[str] = ()) -> Dictionary:
    copy = Dictionary()
    for key, value in entries_of(original).items():
        if key not in without:
            copy[key] = value
    return copy


def list_in(holder: Object, key: str) -> list[Any]:
    found = holder.get(key)
    return list(found.as_list()) if isinstance(found, Array) else []


def matrix_of(stream: Object) -> Matrix:
    values = list_in(stream, "/Matrix")
    return Matrix(*floats(values)) if len(values) == 6 else Matrix()


def packed(pdf: Pdf, data: bytes) -> Stream:
    """Compressed at once, since every new stream stays in memory until the file is saved."""
    return pdf.make_stream(zlib.compress(data), Filter=Name.FlateDecode)


def bounds(points: Iterable[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def corners(box: Iterable[float]) -> list[tuple[float, float]]:
    left, top, right, bottom = box
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def transformed(box: Iterable[float], matrix: Matrix) -> Box:
    return bounds(map(matrix.transform, corners(box)))
