"""A CoNLL-U file of many documents, cut between them into files that can be read apart."""

from collections.abc import Iterator
from itertools import chain, groupby, islice
from pathlib import Path
from typing import NamedTuple

from toolkit.document import Part
from toolkit.readers.conllu import OPENING, Opening, opens_document, parts_of, read_opening
from toolkit.readers.rows import Block, blocks, read_comments, read_sentence
from toolkit.readers.text import stream_text, stream_verbatim
from toolkit.system.files import new_draft, open_draft

_CHARACTERS = 500_000  # At least, in each but the last.


class Stretch(NamedTuple):
    file: Path
    opening: Opening  # Of the whole.
    line: int  # Where it starts there.
    documents: int  # Before it.

    def parts(self, name: str, size: int) -> Iterator[Part]:
        own = blocks(stream_verbatim(self.file, "utf_8"), self.line)
        sentences = (read_sentence(block, self.opening.layout) for block in own)
        return parts_of(sentences, self.opening, name, size, self.documents)


def stretches_of(path: Path, encoding: str | None, scratch: Path) -> Iterator[Stretch]:
    rest = blocks(stream_text(path, encoding))
    first = list(islice(rest, OPENING))
    opening, _ = read_opening(first)
    start, documents, length = (1, 0), 0, 0

    def start_of(block: Block) -> tuple[int, int]:
        nonlocal start, documents, length
        match, line = block
        if not documents or (match["above"] and opens_document(read_comments(block))):
            if length >= _CHARACTERS:
                start, length = (line + match.string.count("\n", 0, match.start()), documents), 0
            documents += 1
        length += match.end() - match.start()
        return start

    for own_start, own in groupby(chain(first, rest), start_of):
        draft = new_draft(scratch, private=True)
        with open_draft(draft) as file:
            file.writelines(match[0] for match, _ in own)
        yield Stretch(draft, opening, *own_start)
