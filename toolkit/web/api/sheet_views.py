"""What the API says of a document's sheets, as JSON. The case's lock is held."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from toolkit.document import Mention
from toolkit.overlaps import overlapping_by_mention
from toolkit.readers.layout.rows import enclosing
from toolkit.review.entities import Spot
from toolkit.review.paper import Paper
from toolkit.review.sheets import NAME, Row, Sheet, Sheets, changes_between, span_of, version_of
from toolkit.source import Anchor, Box
from toolkit.stages.titles import renamed
from toolkit.web.api.views import Json
from toolkit.web.cases.loaded import Loaded


def outline(sheets: Sheets) -> list[Json]:
    """Enough to leave room for each before it is loaded."""
    return [
        {"kind": it.kind, "page": it.page, "size": sheets.paper.read.sizes[it.page - 1]}
        if it.page
        else {
            "kind": it.kind,
            "rows": len(it.rows),
            "length": sum(r.end - r.start for r in it.rows),
        }
        for it in sheets.all
    ]


def sheet(loaded: Loaded, paper: Paper, own: Sheet) -> Json:
    if own.page:
        return _page(loaded, paper, own.page)
    left = _left_between(loaded, paper, own.rows[0].start, own.rows[-1].end)
    rows = [
        {
            "note": row.note,
            "opens": row.opens_segment,
            "runs": list(_runs(loaded, paper, row, left)),
        }
        for row in own.rows
    ]
    if own.kind == NAME:  # A name is spelt afresh as a whole.
        state, keys = loaded.review.state, loaded.review.draft.keys
        for row, (start, end, title, _) in zip(rows, paper.titles, strict=True):
            changes = [it.moved(-start) for it in changes_between(paper, state, start, end)]
            row["result"] = renamed(title, changes, keys)
    return {"rows": rows}


def _spots_between(loaded: Loaded, paper: Paper, start: int, end: int) -> Sequence[Spot]:
    return overlapping_by_mention(loaded.review.state.spots_in(paper), start, end)


def _left_between(loaded: Loaded, paper: Paper, start: int, end: int) -> list[tuple[Mention, str]]:
    return [
        (mention, left.text)
        for left in loaded.left
        for its, mention in left.places
        if its is paper and start <= mention.start < end
    ]


def _about(spot: Spot) -> Json:
    start, _, label = spot.mention[:3]
    return {"entity": spot.own.entity, "label": label, "status": spot.status, "at": start}


def _runs(
    loaded: Loaded, paper: Paper, row: Row, left: Sequence[tuple[Mention, str]]
) -> Iterator[Json]:
    """A mention that runs on from the row before has had its surrogate there."""
    start, end = row[:2]
    changes = changes_between(paper, loaded.review.state, start, end)
    marked = [(it.mention, _about(it)) for it in _spots_between(loaded, paper, start, end)]
    marked += [(it, {"left": text, "at": it.start}) for it, text in left if start <= it.start < end]
    spans = [*(it.mention for it in changes), *(mention for mention, _ in marked)]
    edges = sorted({start, end, *(min(max(edge, start), end) for it in spans for edge in it[:2])})
    runs: dict[int, Json] = {at: {"text": paper.text[at:stop]} for at, stop in pairwise(edges)}

    def within(mention: Mention) -> list[int]:
        return edges[:-1][bisect_left(edges, mention.start) : bisect_left(edges, mention.end)]

    for mention, about in marked:
        for at in within(mention):
            runs[at] |= about
    for mention, new, *_ in changes:
        for at in within(mention):
            runs[at]["result"] = new * (at == mention.start)
    return iter(runs.values())


def _page(loaded: Loaded, paper: Paper, page: int) -> Json:
    state = loaded.review.state
    return {
        "version": version_of(paper, state, page),
        "words": [_word(paper, word) for word in paper.by_page.get(page, ())],
        "mentions": marked_on(loaded, paper, page),
        "marks": [
            {"what": kind, "box": box, "blank": blank}
            for kind, box, blank, _ in state.marks_on(paper, page)
        ],
    }


def marked_on(loaded: Loaded, paper: Paper, page: int) -> list[Json]:
    """The mentions, and the names that were left. `result` is None for what stays."""
    span = span_of(paper, page)
    new = {it.mention: it.text for it in changes_between(paper, loaded.review.state, *span)}
    marked = [(it.mention, _about(it)) for it in _spots_between(loaded, paper, *span)]
    marked += [
        (it, {"left": text, "at": it.start}) for it, text in _left_between(loaded, paper, *span)
    ]
    placed = []
    for mention, about in marked:
        if words := [it for it in paper.anchors_in(*mention[:2]) if it.page == page]:
            texts = {"text": paper.words(*mention[:2]), "result": new.get(mention)}
            placed.append(about | texts | {"boxes": _by_line(words, mention)})
    return placed


def _word(paper: Paper, word: Anchor) -> list[object]:
    """With a space if one follows, so that a word broken over two lines is selected whole."""
    gap = " " * paper.text[word.end : word.end + 1].isspace()
    return [paper.text[word.start : word.end] + gap, *(round(edge, 1) for edge in word.box)]


def _by_line(words: Sequence[Anchor], mention: Mention) -> list[Box]:
    lines: list[Box] = []
    for word in words:
        box = _share(word, mention)
        if lines and not word.starts_line:
            box = enclosing([lines.pop(), box])
        lines.append(box)
    return lines


def _share(word: Anchor, mention: Mention) -> Box:
    """Roughly without the signs that stand against the mention."""
    left, top, right, bottom = word.box
    if right - left < bottom - top:
        return word.box
    letter = 0.6 * (right - left) / (word.end - word.start)
    before, after = max(mention.start - word.start, 0), max(word.end - mention.end, 0)
    return Box(left + before * letter, top, right - after * letter, bottom)
