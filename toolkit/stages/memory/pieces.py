"""A memory's segments as sentences of CoNLL-U, and the way back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from toolkit.document import Document, Part, sentence_prefix
from toolkit.errors import ToolkitError
from toolkit.segment import MAIN, ROLES, Outcome, Segment
from toolkit.sentence import Sentence
from toolkit.text.regex import regex

PER_SEGMENT, PER_FILE = "segment", "file"  # A document's `scope`: what shares its surrogates.
_PLACEHOLDER = regex(r"\$?\{\{? ?(?:\d\d?|[a-z_][A-Za-z_]*\d?) ?\}\}?|%(?:\d\$|\([a-z_]+\))?[sd]\b")


class Piece(NamedTuple):
    """One text of a segment. Offsets are in the part's text, without the line end that we add."""

    start: int
    end: int
    role: str
    lang: str
    label: str


@dataclass
class Laid:
    """A segment, as it lies in a part."""

    number: int
    pair: int  # Counts only the segments with sides, so a title line changes no surrogate.
    where: str
    first: int  # Of the part's sentences.
    stop: int = 0
    pieces: list[Piece] = field(default_factory=list)

    @property
    def has_sides(self) -> bool:
        return any(piece.role in MAIN for piece in self.pieces)


class Dropped(NamedTuple):
    """A row of the private list."""

    segment: str
    where: str
    reason: str
    source: str
    target: str


class Segments(NamedTuple):
    """What became of a part's segments."""

    pairs: int
    outcomes: list[Outcome]
    dropped: list[Dropped]


def sentences_of(document: Document, pairs: Iterable[tuple[int, Segment]]) -> Iterator[Sentence]:
    """Each segment comes with the count of pairs so far, and each text with one of our codes."""
    from toolkit.source import Source
    from toolkit.stages.extract import sentence_of, split_source

    prefix = sentence_prefix(document.id)
    for pair, (number, where, texts) in pairs:
        about: dict[str, object] = {"segment": number, "pair": pair, "where": where}
        count = 0
        for text, role, lang, label in texts:
            about |= {"role": role, "lang": lang} | ({"label": label} if label else {})
            for comments, forms, items in split_source(Source(text + "\n"), lang):
                count += 1
                about["sent_id"] = f"{prefix}-s{number}.{count}"
                comments |= {key: f"# {key} = {value}" for key, value in about.items()}
                yield sentence_of(comments, forms, items)
                about = {}


def head(part: Part, about: Sequence[str]) -> None:
    """Gives the part's first sentence some of the comments that open its document."""
    document, first = part.document, part.sentences[0]
    known = {"newdoc id": document.id, "source_hash": document.source_hash, "scope": document.scope}
    first.comments = {key: f"# {key} = {known[key]}" for key in about} | first.comments


def without_placeholders(text: str) -> str:
    """`{{ name }}` and `%1$s` are inline tags too. The offsets stay."""
    return _PLACEHOLDER.sub(lambda match: "•" * len(match[0]), text)


def laid_in(part: Part) -> list[Laid]:
    segments: list[Laid] = []
    starts = part.starts
    try:
        for at, sentence in enumerate(part.sentences):
            comment, end = sentence.comment, starts[at + 1] - 1
            if "segment" in sentence.comments:
                numbers = int(comment("segment")), int(comment("pair"))
                segments.append(Laid(*numbers, comment("where"), at))
            pieces = segments[-1].pieces
            if "role" in sentence.comments:
                role = ROLES[ROLES.index(comment("role"))]
                pieces.append(Piece(starts[at], end, role, comment("lang"), comment("label")))
            else:
                pieces[-1] = pieces[-1]._replace(end=end)
            segments[-1].stop = at + 1
    except (IndexError, ValueError):
        place = f"sentence {part.before + at + 1}"
        raise ToolkitError(f"{place}: its # segment, # pair or # role is lost or wrong") from None
    return segments
