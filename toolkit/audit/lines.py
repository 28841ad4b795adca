"""Files that are read a line at a time: text, tables, JSON Lines and CoNLL-U."""

import json
from collections.abc import Iterable, Iterator

from toolkit.audit.pieces import APART, Piece, Sort, inside
from toolkit.text.regex import regex

_BATCH = 1 << 16  # Characters.
_NEW_DOCUMENT = regex(r"\n(?=# ?newdoc\b)")
_DOCUMENT_ID = regex(r"# ?newdoc id ?=(.*)")
_COMMENT = regex(r"#(?: ?([\w. ]{1,20}?) ?=)?(.*)")
_STRUCTURE = regex(
    r"# (?:newdoc|newpar|global\.columns = .*|(?:segment|pair|page_sizes) = [\dx ]+"
    r"|(?:lang|region|role|scope) = [a-z-]{2,8})"
)
_IDS = {"sent_id", "newdoc id", "newpar id", "source_hash"}
_MEASURES = regex(r"\b(?:NER|SpaceAfter|Page|Box|Confidence)=[^|\x1e]*")


def _batches(chunks: Iterable[str], end: str) -> Iterator[tuple[int, str]]:
    """Each stops at an `end`, and comes with the number of its first line."""
    held: list[str] = []
    line, size = 1, 0
    for chunk in chunks:
        size += len(chunk)
        if size > _BATCH and end in chunk:
            last, _, chunk = chunk.rpartition(end)
            text = "".join([*held, last, end])
            yield line, text
            held, size, line = [], len(chunk), line + text.count("\n")
        held.append(chunk)
    yield line, "".join(held)


def _numbers(first: int, text: str) -> range:
    return range(first, first + text.count("\n") + 1)


def read_lines(chunks: Iterable[str], place: str, sort: Sort = Sort.PROSE) -> Iterator[Piece]:
    last = ""  # A name may run on from it.
    for line, text in _batches(chunks, "\n"):
        numbers = _numbers(line - bool(last), last + text)
        yield Piece(inside(place, "line"), last + text, sort, "", numbers)
        last = text[text.rfind("\n", 0, -1) + 1 :]


def read_json_lines(chunks: Iterable[str], place: str) -> Iterator[Piece]:
    for line, text in _batches(chunks, "\n"):
        keys, values = zip(*map(_keys_and_values, text.split("\n")), strict=True)
        for sort, lines in ((Sort.DATA, keys), (Sort.PROSE, values)):
            yield Piece(inside(place, "line"), "\n".join(lines), sort, "", _numbers(line, text))


def _keys_and_values(line: str) -> tuple[str, str]:
    """With both values of a key that stands twice. A line that is not JSON is one value."""
    keys: list[str] = []

    def values_of(pairs: list[tuple[str, object]]) -> list[object]:
        keys.extend(key for key, _ in pairs)
        return [value for _, value in pairs]

    try:
        record = json.loads(line, object_pairs_hook=values_of, parse_int=str, parse_float=str)
        return _on_one_line(keys), _on_one_line(_strings(record))
    except (ValueError, RecursionError):
        return "", line


def _on_one_line(texts: Iterable[str]) -> str:
    return APART.join(texts).replace("\n", "\v") + APART


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)


def read_columns(chunks: Iterable[str], place: str) -> Iterator[Piece]:
    """CoNLL-U: the comments, each sentence's forms as a line of words, and the other cells."""
    place, document, form = inside(place, "line"), "", 1
    for line, batch in _batches(chunks, "\n\n"):
        if line == 1 and "global.columns" in (header := batch.partition("\n")[0]):
            form = [*header.partition("=")[2].split(), "FORM"].index("FORM")
        for text in _NEW_DOCUMENT.split(batch):
            if opening := _DOCUMENT_ID.match(text):
                document = opening[1].strip()
            elif _NEW_DOCUMENT.match(f"\n{text[:12]}"):
                document = ""
            for sort, lines in _sentences(text, line, form).items():
                joined = f"{APART}\n".join(text for _, text in lines)
                yield Piece(place, joined, sort, "", [number for number, _ in lines], document)
            line += text.count("\n") + 1


def _sentences(text: str, line: int, form: int) -> dict[Sort, list[tuple[int, str]]]:
    """Each text with its line. Forms that only spell `# text` again are left out."""
    found: dict[Sort, list[tuple[int, str]]] = {Sort.PROSE: [], Sort.DATA: []}
    others: dict[str, int] = {}  # What follows a form, which seldom differs.
    forms: list[str] = []
    written = ""
    for number, row in enumerate([*text.split("\n"), ""], line):
        cells = row.split("\t", form + 1)
        if len(cells) > form + 1 and row[:2] != "# ":
            forms.append(cells[form])
            others.setdefault(cells[-1] if form < 2 else row, number)
        elif row:
            key, value = comment.groups() if (comment := _COMMENT.match(row)) else ("", row)
            written = value if key == "text" else written
            if not _STRUCTURE.fullmatch(row):
                found[Sort.DATA if key in _IDS else Sort.PROSE].append((number, value))
        elif forms:
            if "".join(forms) != written.replace(" ", ""):
                found[Sort.PROSE].append((number - len(forms), " ".join(forms)))
            forms = []
    for cells_left, number in others.items():
        found[Sort.DATA].append((number, _MEASURES.sub("", cells_left.replace("\t", APART))))
    return found
