"""Reads the written inputs and writes the lexicons."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

SPANISH = Path(__file__).resolve().parent.parent / "es"


def fold(text: str) -> str:
    """Return the text in lower case without diacritics."""
    decomposed = unicodedata.normalize("NFD", text.lower())
    return "".join(c for c in decomposed if not unicodedata.combining(c))


def read_words(name: str) -> list[str]:
    """Return the words of a list that is separated by white space and commented with `#`."""
    lines = (SPANISH / name).read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def read_rows(name: str) -> list[list[str]]:
    """Return the rows of a TSV file without its header."""
    lines = (SPANISH / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


def write_rows(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = ["\t".join(map(str, row)) + "\n" for row in (header, *rows)]
    (SPANISH / name).write_bytes(unicodedata.normalize("NFC", "".join(lines)).encode())
    print(f"{name}: {len(lines) - 1:,} rows")
