"""Swaps tokens in a sentence so that its numbering and its dependency tree stay valid."""

from collections.abc import Sequence

from toolkit.document import Sentence, Token
from toolkit.spelling import fold

_GRAMMAR = {"UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS"}


def has_tree(sentence: Sentence) -> bool:
    return any("HEAD" in row.annotation for row in sentence.rows if row.annotation)


def swap(sentence: Sentence, swaps: Sequence[tuple[list[Token], list[Token]]]) -> list[Token]:
    """Return the rows with each list of old tokens replaced by its new ones."""
    instead: dict[int, list[Token]] = {}
    heirs: dict[str, Token] = {}  # Who takes an old word's dependents.
    for old, new in swaps:
        words = [word for token in old for word in sentence.words_of(token)]
        instead |= {id(row): [] for row in [*old, *words]} | {id(old[0]): new}
        if len(new) == len(words):
            for word, heir in zip(words, new, strict=True):
                _inherit(heir, word)
                heirs[word.id] = heir
        elif new:
            _flatten(sentence, words, new)
            heirs |= dict.fromkeys((word.id for word in words), new[0])
    rows = [new for row in sentence.rows for new in instead.get(id(row), [row])]
    _renumber(rows, {row.id: row for row in sentence.rows} | heirs)
    return rows


def _inherit(new: Token, old: Token) -> None:
    """Grammar carries over. Any other column does only if the old word is not in it."""
    if old.annotation:
        stem = fold(old.form)[: max(3, len(old.form) - 3)]
        new.annotation = {
            column: new.form if "LEMMA" in column else cell
            for column, cell in old.annotation.items()
            if column in _GRAMMAR or "LEMMA" in column or stem not in fold(cell)
        }


def _flatten(sentence: Sentence, words: list[Token], new: list[Token]) -> None:
    """The first new word takes the place of the topmost old one, and the rest hang on it."""
    heads = {row.id: (row.annotation or {}).get("HEAD", "0") for row in sentence.rows}

    def depth(word: Token) -> int:
        at, steps = word.id, 0
        while at in heads and steps < len(heads):
            at, steps = heads[at], steps + 1
        return steps

    top = min(words, key=depth)
    for token in new:
        _inherit(token, top)
    for token in new[1:]:
        if cells := token.annotation:
            relation = "flat" if any(map(str.isalnum, token.form)) else "punct"
            link = {"HEAD": top.id, "DEPREL": relation, "DEPS": f"{top.id}:{relation}"}
            link |= {"UPOS": "PUNCT", "FEATS": "_"} if relation == "punct" else {}
            cells |= {column: cell for column, cell in link.items() if column in cells}


def _renumber(rows: list[Token], by_old_id: dict[str, Token]) -> None:
    words = empties = 0
    for row in rows:
        if "-" in row.id:
            first, last = map(int, row.id.split("-"))
            row.id = f"{words + 1}-{words + 1 + last - first}"
        elif "." in row.id:
            empties += 1
            row.id = f"{words}.{empties}"
        else:
            words, empties = words + 1, 0
            row.id = str(words)

    def moved(old_id: str) -> str:
        return by_old_id[old_id].id if old_id in by_old_id else old_id

    for row in rows:
        cells = row.annotation or {}
        if "HEAD" in cells:
            cells["HEAD"] = moved(cells["HEAD"])
        if "DEPS" in cells:
            links = [link.partition(":") for link in cells["DEPS"].split("|")]
            kept = {(moved(head), relation) for head, _, relation in links if moved(head) != row.id}
            ordered = sorted(
                kept, key=lambda link: ([n.zfill(9) for n in link[0].split(".")], link[1])
            )
            cells["DEPS"] = "|".join(map(":".join, ordered))
