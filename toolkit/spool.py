"""Parts kept in a private file, so that they can be read twice without being held in memory."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path

from toolkit.document import Part
from toolkit.readers.rows import blocks, read_sentence
from toolkit.writers.conllu import to_conllu
from toolkit.writers.files import new_draft


class Spool:
    def __init__(self, scratch: Path, parts: Iterable[Part]) -> None:
        self.path = new_draft(scratch, private=True)
        with self.path.open("wb") as file:
            for part in parts:
                pickle.dump(
                    (part.document, to_conllu(part.sentences), part.before, part.last), file
                )

    def __iter__(self) -> Iterator[Part]:
        with self.path.open("rb") as file:
            while file.peek(1):
                document, conllu, before, last = pickle.load(file)
                sentences = [read_sentence(block, document.layout) for block in blocks([conllu])]
                yield Part(document, sentences, before, last)
