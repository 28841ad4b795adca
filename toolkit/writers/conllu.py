"""CoNLL-U, in the columns that the document came in."""

from collections.abc import Iterable

from toolkit.columns import Layout
from toolkit.sentence import Sentence


def header(layout: Layout) -> str:
    return f"# global.columns = {' '.join(layout.columns)}\n" if layout.declared else ""


def to_conllu(sentences: Iterable[Sentence]) -> str:
    """A file of them starts with the `header` of their layout."""
    pieces: list[str] = []
    for sentence in sentences:
        pieces += sentence.comments.values()
        pieces.append(sentence.verbatim or _rows(sentence))
    return "\n".join([*pieces, ""])


def _rows(sentence: Sentence) -> str:
    cells = sentence.cells
    if sentence.multiwords or sentence.empty_nodes:
        others = [(node.after, node.row) for node in sentence.empty_nodes]
        others += [(token.first, token.row) for token in sentence.multiwords]
        cells = cells.copy()
        for words_above, row in sorted(others, key=lambda other: other[0])[::-1]:
            at = words_above * len(row)
            cells[at:at] = row
    return "\t".join(cells).replace("\t\n\t", "\n")[:-2] + "\n"
