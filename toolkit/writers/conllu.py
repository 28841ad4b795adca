"""CoNLL-U, in the columns that the document came in."""

from collections.abc import Iterable

from toolkit.columns import Layout
from toolkit.sentence import Row, Sentence


def header(layout: Layout) -> str:
    return f"# global.columns = {' '.join(layout.columns)}\n" if layout.declared else ""


def to_conllu(sentences: Iterable[Sentence]) -> str:
    """A file of them starts with the `header` of their layout."""
    pieces: list[str] = []
    for sentence in sentences:
        rows = sentence.verbatim or lines(all_cells(sentence))
        pieces += (*sentence.comments.values(), rows)
    return "\n".join([*pieces, ""])


def all_cells(sentence: Sentence) -> list[str]:
    """The words' rows, with those of multiword tokens and empty nodes among them."""
    if not (sentence.multiwords or sentence.empty_nodes):
        return sentence.cells
    others = [(node.after, node.row) for node in sentence.empty_nodes]
    others += [(token.first, token.row) for token in sentence.multiwords]
    return among(sentence.cells, others)


def among(cells: list[str], others: list[tuple[int, Row]]) -> list[str]:
    """Each other row goes after so many of those in `cells`."""
    merged, done = [], 0
    for after, row in sorted(others, key=lambda other: other[0]):
        merged += cells[done : after * len(row)] + row
        done = after * len(row)
    return merged + cells[done:]


def lines(cells: list[str]) -> str:
    return "\t".join(cells).replace("\t\n\t", "\n")[:-2] + "\n"
