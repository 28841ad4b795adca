"""Parts kept in a private file, so that they can be read twice without being held in memory."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from toolkit.document import Document, Part
from toolkit.readers.rows import blocks, read_sentence
from toolkit.system.files import new_draft
from toolkit.writers.conllu import to_conllu


class Packed(NamedTuple):
    """A part as text, which is stored and crosses between processes cheaply."""

    document: Document
    conllu: str
    before: int
    last: bool

    @classmethod
    def of(cls, part: Part) -> "Packed":
        return cls(part.document, to_conllu(part.sentences), part.before, part.last)

    def unpacked(self) -> Part:
        layout = self.document.layout
        sentences = [read_sentence(block, layout) for block in blocks([self.conllu])]
        return Part(self.document, sentences, self.before, self.last)


class Spool:
    def __init__(self, scratch: Path, parts: Iterable[Part]) -> None:
        self.path = new_draft(scratch, private=True)
        with self.path.open("wb") as file:
            for part in parts:
                pickle.dump(Packed.of(part), file)

    def __iter__(self) -> Iterator[Part]:
        with self.path.open("rb") as file:
            while file.peek(1):
                yield pickle.load(file).unpacked()

    def once(self) -> Iterator[Part]:
        """And then the file goes, or an archive's would fill the disk."""
        yield from self
        self.path.unlink()
