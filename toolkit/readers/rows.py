"""From lines of CoNLL-U to sentences. A row that cannot be read is an error with its line."""

from collections.abc import Iterable, Iterator
from itertools import chain

from toolkit.columns import Layout, numbers
from toolkit.errors import LineError
from toolkit.regex import regex
from toolkit.sentence import Comments, EmptyNode, Multiword, Sentence, comment_key

Block = tuple[int, str, str]  # The first row's line number, the lines above it, and the rows.

# Where FORM is the first column, a row can start with a hash. Comments set apart by a blank line
# join the next sentence. A block is complete once a whole line follows it.
_BLOCK = regex(
    r"((?:\n|#(?!\S*\t\S).*+\n|[^\S\n]++\n)*+)"
    r"((?:[^#\s].*+\n|(?:#\S*\t|[^\S\n]++)\S.*+\n)++)(?=.*+\n)"
)


def blocks(pieces: Iterable[str]) -> Iterator[Block]:
    pending, line, match = "", 1, _BLOCK.match
    for piece in chain(pieces, ["\n\n"]):
        pending, at = pending + piece, 0
        while block := match(pending, at):
            above, rows = block.groups()
            line += above.count("\n")
            yield line, above, rows
            line += rows.count("\n")
            at = block.end()
        pending = pending[at:]


def read_comments(lines: str) -> Comments:
    comments: Comments = {}
    for line in lines.strip().split("\n"):
        if line and not line.isspace():
            key = comment_key(line.partition("=")[0])
            while key in comments:
                key += "\n"
            comments[key] = line
    return comments


def read_sentence(block: Block, layout: Layout) -> Sentence:
    line, above, rows = block
    comments = read_comments(above)
    if layout.declared:
        comments.pop("global.columns", None)
    stride = layout.stride
    cells = rows.replace("\n", "\t\n\t").split("\t")
    cells.pop()
    count = (len(cells) + stride - 1) // stride
    if (
        cells[stride - 1 :: stride].count("\n") != count
        or not all(map(str.strip, cells[layout.form :: stride]))
        or not all(map(str.strip, cells[stride - 2 :: stride]))
        or rows.count("\n") != count
    ):
        return read_sentence((line, above, _mended(rows, line, layout)), layout)
    if layout.id is None or cells[layout.id :: stride] == numbers(count):
        return Sentence(layout, comments, cells, (), (), rows)
    return Sentence(layout, comments, cells, *_take_out(cells, layout.id, line, layout), rows)


def _mended(rows: str, first_line: int, layout: Layout) -> str:
    """White space at a line's end is all that can be forgiven."""
    lines = [row.rstrip() for row in rows.split("\n")[:-1]]
    for line, row in enumerate(lines, first_line):
        cells = row.split("\t")
        if len(cells) != len(layout.columns):
            raise LineError(line, f"{len(cells)} columns where {len(layout.columns)} are expected")
        if not cells[layout.form].strip():
            raise LineError(line, "a row needs a token number and a form")
    return "\n".join(lines) + "\n"


def _take_out(
    cells: list[str], id_column: int, line: int, layout: Layout
) -> tuple[list[Multiword], list[EmptyNode]]:
    """Leave only the words in `cells`."""
    stride, ids = layout.stride, cells[id_column :: layout.stride]
    others = [at for at, own in enumerate(ids) if not own.isdecimal()]
    words = list(filter(str.isdecimal, ids))
    multiwords: list[Multiword] = []
    empty_nodes: list[EmptyNode] = []
    for taken, at in enumerate(others):
        before = at - taken
        row = cells[before * stride : (before + 1) * stride]
        del cells[before * stride : (before + 1) * stride]
        first, joint, last = _parts_of_id(ids[at], line + at)
        if joint == ".":
            empty_nodes.append(EmptyNode(before, row))
        elif first - 1 == before >= (multiwords[-1].end if multiwords else 0) and last <= len(
            words
        ):
            multiwords.append(Multiword(before, last, row, spelt=False))
        else:
            raise LineError(line + at, "the rows of this token's words should follow it")
    if not words:
        raise LineError(line, "the sentence lacks the rows of its words")
    if words != numbers(len(words)):
        wrong = next(n for n, own in enumerate(words) if own != str(n + 1))
        at = [at for at, own in enumerate(ids) if own.isdecimal()][wrong]
        raise LineError(line + at, f"token {wrong + 1} should come here; renumber the sentence")
    for token in multiwords:
        forms = cells[token.first * stride + layout.form : token.end * stride : stride]
        token.spelt = "".join(forms) == token.row[layout.form]
    return multiwords, empty_nodes


def _parts_of_id(own: str, line: int) -> tuple[int, str, int]:
    from conllu.exceptions import ParseException
    from conllu.parser import parse_id_value

    try:
        parts = parse_id_value(own)
    except ParseException:
        parts = None
    if not isinstance(parts, tuple):
        raise LineError(line, "a row needs a token number and a form")
    return parts
