"""From lines of CoNLL-U to sentences. A row that cannot be read is an error with its line."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from re import Match

from toolkit import limits
from toolkit.columns import Layout, numbers
from toolkit.errors import LineError
from toolkit.sentence import Comments, EmptyNode, Multiword, Sentence, cells_of, comment_key
from toolkit.text.regex import regex

# The lines above a sentence's rows, and its rows; and the line that the matched string starts at.
Block = tuple[Match[str], int]

# Above the rows are the usual two comments, or any lines: comments set apart by a blank line join
# the next sentence. Where FORM is the first column, a row can start with a hash. A block is
# complete once a whole line follows it.
_BLOCK = regex(
    r"(?:\n(?P<sent_id># sent[_ ]id =.*+)\n(?P<text># text =.*+)\n(?=\d)"
    r"|(?P<above>(?:\n|#(?!\S*\t\S).*+\n|[^\S\n]++\n)*+))"
    r"(?P<rows>(?:(?:[^#\s].*+\n)++|(?:#\S*\t|[^\S\n]++)\S.*+\n)++)(?=.*+\n)"
)
_UNREADABLE = "a row needs a token number and a form"
_TOO_LONG = (
    f"a sentence of over {limits.SENTENCE_CHARACTERS:,} characters; put a blank line after each"
)
_TOO_MANY = f"one comment comes over {limits.REPEATED_COMMENTS:,} times above it; take them out"
_NO_TABS = "a line is a comment that starts with #, or a row whose columns are parted by tabs"
_QUOTED = "a spreadsheet has put quotation marks round this line; save it without them"


def blocks(pieces: Iterable[str], line: int = 1) -> Iterator[Block]:
    pending, match, wanted = "", _BLOCK.match, 0
    for piece in chain(pieces, [None]):
        pending += "\n\n" if piece is None else piece
        if piece is not None and len(pending) < wanted:
            continue
        at = 0
        while block := match(pending, at):
            yield block, line
            at = block.end()
        line += pending.count("\n", 0, at)
        pending = pending[at:]
        if len(pending) > limits.SENTENCE_CHARACTERS:
            raise LineError(line, _TOO_LONG)
        # So that an endless sentence is not read over and over.
        wanted = min(2 * len(pending), limits.SENTENCE_CHARACTERS + 1)


def line_of(block: Block) -> int:
    """That of its first row."""
    match, line = block
    return line + match.string.count("\n", 0, match.start("rows"))


def read_comments(block: Block) -> Comments:
    """Unless they are just the usual two."""
    comments: Comments = {}
    repeats: Counter[str] | None = None
    for line in (block[0]["above"] or "").strip().split("\n"):
        if line and not line.isspace():
            if (key := comment_key(line.partition("=")[0])) in comments:
                repeats = repeats or Counter()
                repeats[key] += 1
                if repeats[key] >= limits.REPEATED_COMMENTS:
                    raise LineError(line_of(block), _TOO_MANY)
                key += "\n" * repeats[key]
            comments[key] = line
    return comments


def read_sentence(block: Block, layout: Layout, mended: str = "") -> Sentence:
    sent_id, text, _, rows = block[0].groups()
    rows, stride = mended or rows, layout.stride
    cells, count = cells_of(rows), rows.count("\n")
    if not (
        len(cells) == count * stride
        and cells[stride - 1 :: stride].count("\n") == count
        and all(map(str.strip, cells[layout.form :: stride]))
        and all(map(str.strip, set(cells[stride - 2 :: stride])))
    ):
        return read_sentence(block, layout, _mended(rows, block, layout))
    comments = {"sent_id": sent_id, "text": text.rstrip()} if text else read_comments(block)
    if layout.declared:
        comments.pop("global.columns", None)
    if layout.id is None or cells[layout.id :: stride] == numbers(count):
        return Sentence(layout, comments, cells, (), (), rows)
    return Sentence(layout, comments, cells, *_take_out(cells, layout.id, block, layout), rows)


def _mended(rows: str, block: Block, layout: Layout) -> str:
    """White space at a line's end is all that can be forgiven."""
    lines = [row.rstrip() for row in rows.split("\n")[:-1]]
    for at, row in enumerate(lines):
        cells, width = row.split("\t"), len(layout.columns)
        if len(cells) == 1 < width:
            raise LineError(line_of(block) + at, _QUOTED if row.startswith('"#') else _NO_TABS)
        if len(cells) != width:
            raise LineError(line_of(block) + at, f"{len(cells)} columns where {width} are expected")
        if not cells[layout.form].strip():
            raise LineError(line_of(block) + at, _UNREADABLE)
    return "\n".join(lines) + "\n"


def _take_out(
    cells: list[str], id_column: int, block: Block, layout: Layout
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
        if not (parts := _parts_of_id(ids[at])):
            raise LineError(line_of(block) + at, _UNREADABLE)
        first, joint, last = parts
        if joint == ".":
            empty_nodes.append(EmptyNode(before, row))
        elif first - 1 == before >= (multiwords[-1].end if multiwords else 0) and last <= len(
            words
        ):
            multiwords.append(Multiword(before, last, row, spelt=False))
        else:
            raise LineError(line_of(block) + at, "the rows of this token's words should follow it")
    if not words:
        raise LineError(line_of(block), "the sentence lacks the rows of its words")
    if words != numbers(len(words)):
        wrong = next(n for n, own in enumerate(words) if own != str(n + 1))
        at = [at for at, own in enumerate(ids) if own.isdecimal()][wrong]
        raise LineError(line_of(block) + at, f"token {wrong + 1} should come here; renumber them")
    for token in multiwords:
        forms = cells[token.first * stride + layout.form : token.end * stride : stride]
        token.spelt = "".join(forms) == token.row[layout.form]
    return multiwords, empty_nodes


@lru_cache(maxsize=1024)
def _parts_of_id(own: str) -> tuple[int, str, int] | None:
    from conllu.exceptions import ParseException
    from conllu.parser import parse_id_value

    try:
        parts = parse_id_value(own)
    except (ParseException, ValueError):  # The second is of an endless number.
        return None
    return parts if isinstance(parts, tuple) else None
