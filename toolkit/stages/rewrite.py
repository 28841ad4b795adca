"""Puts replacements into a document's sentences."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from toolkit import labels, misc
from toolkit.document import Document, Placed, Replacement, Sentence, Token
from toolkit.stages import trees
from toolkit.stages.iob import tag_of
from toolkit.stages.tokens import split

_GAP_IN_TREE = "…"  # A word of a dependency tree cannot just go: others hang on it.


class TokenIndex:
    def __init__(self, document: Document) -> None:
        self._placed = list(document.placed())
        self._starts = [placed.start for placed in self._placed]

    def touching(self, start: int, end: int) -> list[Placed]:
        first = max(bisect_right(self._starts, start) - 1, 0)
        return [p for p in self._placed[first : bisect_left(self._starts, end)] if p.end > start]


@dataclass
class _Edit:
    """Neighbouring tokens of one sentence, and the replacements that fall in them."""

    placed: list[Placed]
    replacements: list[Replacement] = field(default_factory=list)

    def text(self, source: str) -> str:
        start, end = self.placed[0].start, self.placed[-1].end
        written = ""
        for mention, new, *_ in self.replacements:
            # A mention that began in the sentence before has had its surrogate.
            if mention.start >= self.placed[0].start:
                written += source[start : mention.start] + new
            start = mention.end
        return written + source[start:end]


def rewrite(
    document: Document,
    index: TokenIndex,
    replacements: Sequence[Replacement],
    abbreviations: Collection[str],
) -> Document:
    """Return the changed document. The one given is used up."""
    source, leading = document.text, document.leading_space
    edits: dict[int, list[_Edit]] = defaultdict(list)
    for replacement in replacements:
        for placed in index.touching(replacement.mention.start, replacement.mention.end):
            own = edits[id(placed.sentence)]
            if own and own[-1].replacements[-1] is replacement:
                own[-1].placed.append(placed)
            elif own and own[-1].placed[-1] is placed:
                own[-1].replacements.append(replacement)
            else:
                own.append(_Edit([placed], [replacement]))

    sentences: list[Sentence] = []
    orphaned: list[str] = []
    for sentence in document.sentences:
        if id(sentence) in edits:
            sentence, spaces = _edited(sentence, edits[id(sentence)], source, abbreviations)
            if sentences:
                sentences[-1].tokens[-1].after += spaces
            else:
                leading += spaces
        if sentence.rows:
            sentence.comments[:0] = [line for line in orphaned if line not in sentence.comments]
            sentences.append(sentence)
            orphaned = []
        else:
            orphaned += [
                c for c in sentence.comments if not c.startswith(("# sent", "# text", "# region"))
            ]
    if not sentences:  # CoNLL-U has no empty document.
        sentences = [
            Sentence(
                [*orphaned, *document.sentences[0].comments[-2:]],
                [Token("1", _GAP_IN_TREE, "NER=O")],
            )
        ]
    sentences[0].tokens[0].put("SpacesBefore", misc.escape(leading))
    return Document(document.id, sentences, document.layout)


def _edited(
    sentence: Sentence, edits: list[_Edit], source: str, abbreviations: Collection[str]
) -> tuple[Sentence, str]:
    """The new sentence, and the spaces that a removed opening leaves before it."""
    swaps = []
    orphaned = ""
    position = {id(token): at for at, token in enumerate(sentence.tokens)}
    last_written: dict[int, Token | None] = {}  # By the position of the old token.
    for edit in edits:
        old = [placed.token for placed in edit.placed]
        text = edit.text(source)
        pieces = list(split(text, abbreviations))
        if not pieces and trees.has_tree(sentence):
            pieces = [(_GAP_IN_TREE, "")]
        new = _tokens(pieces, edit, sentence)
        at = position[id(old[0])] - 1
        previous = last_written.get(at, sentence.tokens[at] if at >= 0 else None)
        spaces = text[: len(text) - len(text.lstrip())] + ("" if new else old[-1].after)
        if previous:
            previous.after += spaces
        else:
            orphaned += spaces
        last_written[position[id(old[-1])]] = new[-1] if new else previous
        swaps.append((old, new))
    return Sentence(sentence.comments, trees.swap(sentence, swaps)), orphaned


def _tokens(pieces: list[tuple[str, str]], edit: _Edit, sentence: Sentence) -> list[Token]:
    old = [placed.token for placed in edit.placed]
    label = edit.replacements[0].mention.label
    tag = tag_of(sentence, old[0]) or ("O" if label == labels.AGREEMENT else f"B-{label}")
    rest = tag if tag == "O" else f"I-{tag.partition('-')[2] or tag}"
    tokens = []
    for at, (form, spaces) in enumerate(pieces):
        token = Token("", form)
        token.put("Page", old[at * len(old) // len(pieces)].get("Page"))
        token.after = spaces + old[-1].after if at == len(pieces) - 1 else spaces
        token.put("NER", rest if at else tag)
        tokens.append(token)
    return tokens
