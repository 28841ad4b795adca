"""Changes how many words a sentence has, so that its dependency tree and graph stay valid."""

from collections.abc import Sequence
from itertools import groupby

from toolkit.columns import numbers
from toolkit.sentence import Multiword, Sentence


def regroup(sentence: Sentence, first: int, end: int, forms: Sequence[str]) -> None:
    """Put a copy of their main word, for each of `forms`, in place of the words `first` to `end`.

    In a tree, one copy takes their place and their dependents, and the others hang on it.
    """
    layout, count, tree = sentence.layout, len(forms), sentence.has_tree
    model = _topmost(sentence, first, end) if tree else end - 1
    row = sentence.row(model)
    if tree and layout.deps is not None:
        # Any of the old words may have been the way into this part of the graph.
        links = [sentence.cell(word, layout.deps) for word in range(first, end)]
        row[layout.deps] = "|".join(filter(None, links)) or "_"
    old_count = len(sentence.forms)
    sentence.cells[first * layout.stride : end * layout.stride] = row * count
    sentence.forms[first:end] = [sentence.forms[model]] * count
    sentence.tags[first:end] = [sentence.tags[model]] * count
    if sentence.multiwords:
        sentence.multiwords = _moved_tokens(sentence.multiwords, first, end, count)
    moved = _move_empty_nodes(sentence, first, end, count) if sentence.empty_nodes else {}
    if tree:
        main = first + next((at for at, form in enumerate(forms) if not _is_mark(form)), 0)
        old_ids, new_ids = numbers(old_count), numbers(len(sentence.forms))
        moved |= dict.fromkeys(old_ids[first:end], new_ids[main])
        moved.update(zip(old_ids[end:], new_ids[first + count :], strict=True))
        _relink(sentence, moved)
        for word, form in enumerate(forms, first):
            if word != main:
                _hang(sentence, word, new_ids[main], form)


def _is_mark(form: str) -> bool:
    return not any(map(str.isalnum, form))


def _topmost(sentence: Sentence, first: int, end: int) -> int:
    ids = numbers(len(sentence.forms))
    heads = dict(zip(ids, sentence.column(sentence.layout.head), strict=False))

    def depth(word: int) -> int:
        at, steps = ids[word], 0
        while at in heads and steps < len(heads):
            at, steps = heads[at], steps + 1
        return steps

    return min(range(first, end), key=depth)


def _moved_tokens(tokens: Sequence[Multiword], first: int, end: int, count: int) -> list[Multiword]:
    """A token that reaches into the words replaced holds on to the nearest new one."""
    growth = count - (end - first)
    kept = [token for token in tokens if token.first < first or token.end > end]
    for token in kept:
        if token.first >= first:
            token.first = token.first + growth if token.first >= end else first + max(count - 1, 0)
        if token.end > first:
            token.end = token.end + growth if token.end > end else first + min(count, 1)
    return kept


def _move_empty_nodes(sentence: Sentence, first: int, end: int, count: int) -> dict[str, str]:
    """Return their new ids by the old."""
    at = sentence.layout.id
    assert at is not None
    for node in sentence.empty_nodes:
        if node.after > first:
            node.after = first + count + max(node.after - end, 0)
    moved = {}
    for after, nodes in groupby(sentence.empty_nodes, lambda node: node.after):
        for number, node in enumerate(nodes, 1):
            old_id, node.row[at] = node.row[at], f"{after}.{number}"
            moved[old_id] = node.row[at]
    return moved


def _relink(sentence: Sentence, moved: dict[str, str]) -> None:
    layout = sentence.layout
    if layout.head is not None:
        heads = sentence.column(layout.head)
        sentence.set_column(layout.head, map(moved.get, heads, heads))
    if layout.deps is None:
        return
    cells = sentence.column(layout.deps)
    if cells.count("_") < len(cells):
        links = zip(cells, numbers(len(cells)), strict=True)
        sentence.set_column(layout.deps, [_relinked(cell, own, moved) for cell, own in links])
    for node in sentence.empty_nodes:
        node.row[layout.deps] = _relinked(node.row[layout.deps], "", moved)


def _relinked(deps: str, own_id: str, moved: dict[str, str]) -> str:
    links = set()
    for link in deps.split("|"):
        head, _, relation = link.partition(":")
        if relation and (head := moved.get(head, head)) != own_id:
            links.add((head, relation))
    return "|".join(map(":".join, sorted(links, key=_order) if len(links) > 1 else links)) or "_"


def _order(link: tuple[str, str]) -> tuple[list[str], str]:
    return [number.zfill(9) for number in link[0].split(".")], link[1]


def _hang(sentence: Sentence, word: int, head: str, form: str) -> None:
    layout = sentence.layout
    relation = "punct" if _is_mark(form) else "flat"
    cells = {layout.head: head, layout.relation: relation, layout.deps: f"{head}:{relation}"}
    if relation == "punct":
        cells |= {layout.upos: "PUNCT", layout.xpos: "_", layout.features: "_"}
    for at, cell in cells.items():
        if at is not None and sentence.cell(word, at):
            sentence.cells[word * layout.stride + at] = cell
