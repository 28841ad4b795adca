"""Reads the written inputs and writes the lexicons."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

LEXICONS = Path(__file__).resolve().parent.parent


def fold(text: str) -> str:
    """Return the text in lower case without diacritics."""
    decomposed = unicodedata.normalize("NFD", text.lower().replace("đ", "d"))
    return "".join(c for c in decomposed if not unicodedata.combining(c))


class Folder:
    """One language's files."""

    def __init__(self, code: str) -> None:
        self.path = LEXICONS / code

    def read_words(self, name: str) -> list[str]:
        """Return the words of a list that is separated by white space and commented with `#`."""
        lines = self._lines(name)
        return [word for line in lines if not line.startswith("#") for word in line.split()]

    def read_rows(self, name: str) -> list[list[str]]:
        """Return the rows of a TSV file without its header."""
        return [line.split("\t") for line in self._lines(name)[1:]]

    def write_rows(
        self, name: str, header: Sequence[str], rows: Iterable[Sequence[object]]
    ) -> None:
        lines = ["\t".join(map(str, row)) + "\n" for row in (header, *rows)]
        (self.path / name).write_bytes(unicodedata.normalize("NFC", "".join(lines)).encode())
        print(f"{self.path.name}/{name}: {len(lines) - 1:,} rows")

    def _lines(self, name: str) -> list[str]:
        return (self.path / name).read_text(encoding="utf-8").splitlines()
