"""A translation memory as its readers give it and its writers take it: a segment at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

SIDE = "side"  # The source, or a translation of it.
NOTE = "note"  # Other prose: a comment, an alternative translation, a picture's description.
FIELD = "field"  # Data: a property, an id, a cell of another column.
USER = "user"  # Who made or changed it.
LINK = "link"  # A link's target, or a file's path.
VALUE = "value"  # Of a record's field. It is nobody's translation.
KEY = "key"  # What a program calls something: a key, a property's name, a status.
ROLES = (SIDE, NOTE, FIELD, USER, LINK, VALUE, KEY)
MAIN = (SIDE, VALUE)  # What a segment is there for.
SOURCE, TARGET = "source", "target"  # For a language that the file does not name.


class Text(NamedTuple):
    """As it reads: without inline tags, escapes or quoting. It is never blank."""

    text: str
    role: str
    lang: str = ""  # A primary subtag in lower case, SOURCE or TARGET; empty if not known.
    label: str = ""  # A value's key, in words.


class Segment(NamedTuple):
    """A translation unit. One with no sides holds what stands outside the units."""

    number: int  # From 1, in the order of the file.
    where: str  # For messages, so it quotes nothing: "line 12".
    texts: Sequence[Text]


class Splice(NamedTuple):
    start: int
    end: int
    new: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """They are in order."""
    pieces, done = list[str](), 0
    for start, end, new in splices:
        pieces += text[done:start], new
        done = end
    return "".join(pieces) + text[done:]


class Outcome(NamedTuple):
    """What becomes of a segment that does not stay as it is."""

    number: int
    splices: Sequence[Sequence[Splice]] | None  # In order, for each of its texts. None drops it.
