"""What a reader gives: text, and where each stretch of it came from."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from struct import Struct
from typing import Any, NamedTuple, overload


class Box(NamedTuple):
    """In points from the top left corner of the page as a viewer shows it."""

    left: float
    top: float
    right: float
    bottom: float


class Anchor(NamedTuple):
    """`text[start:end]` stands in `box`. A word broken over two lines has two anchors."""

    start: int
    end: int
    page: int  # From 1.
    box: Box
    starts_line: bool = False


class Anchors(Sequence[Anchor]):
    """Packed, in a tenth of the memory of a list."""

    _SHAPE = Struct("3i4d?")

    def __init__(self) -> None:
        self._data = bytearray()

    def append(self, anchor: Anchor) -> None:
        self._data += self._SHAPE.pack(*anchor[:3], *anchor.box, anchor.starts_line)

    def __len__(self) -> int:
        return len(self._data) // self._SHAPE.size

    def __iter__(self) -> Iterator[Anchor]:
        return map(_anchor, self._SHAPE.iter_unpack(self._data))

    @overload
    def __getitem__(self, at: int) -> Anchor: ...

    @overload
    def __getitem__(self, at: slice) -> list[Anchor]: ...

    def __getitem__(self, at: int | slice) -> Anchor | list[Anchor]:
        if isinstance(at, slice):
            return [self[index] for index in range(len(self))[at]]
        offset = range(0, len(self._data), self._SHAPE.size)[at]
        return _anchor(self._SHAPE.unpack_from(self._data, offset))


def _anchor(row: tuple[Any, ...]) -> Anchor:
    return Anchor(row[0], row[1], row[2], Box(*row[3:7]), row[7])


class Role(StrEnum):
    """Where on the page a paragraph belongs."""

    BODY = "body"
    HEADER = "header"
    FOOTER = "footer"
    MARGIN = "margin"
    OFF_PAGE = "off-page"  # A bookmark, a comment, a property, a link's target.
    AUTHOR = "author"  # Off the page too. It names somebody, whatever it looks like.


class Aside(NamedTuple):
    """A paragraph that is not part of the body's flow."""

    start: int
    end: int
    role: Role


class Slot(NamedTuple):
    """`text[start:end]` belongs where `key` says, which a format's reader and writer agree on."""

    start: int
    end: int
    key: Hashable


@dataclass
class Source:
    """A file's text. A blank line parts paragraphs and a tab parts the cells of a row."""

    text: str
    anchors: Sequence[Anchor] = ()  # In the order of the text.
    asides: list[Aside] = field(default_factory=list)  # In the order of the text.
    page_sizes: list[tuple[float, float]] = field(default_factory=list)  # Points, text upright.
    ocr_pages: int = 0
    notices: list[str] = field(default_factory=list)  # What was left out, for the summary.
    slots: list[Slot] = field(default_factory=list)  # In the order of the text.
    # Text that is off the pages, but goes with a field or a note on one.
    attached: list[Anchor] = field(default_factory=list)

    @property
    def on_pages(self) -> str:
        """The text up to what is off them, if there is any."""
        off = (it.start for it in self.asides if it.role in (Role.OFF_PAGE, Role.AUTHOR))
        return self.text[: next(off, 0) or None]

    def add_paragraphs(self, paragraphs: Iterable[tuple[Hashable, str, Role]]) -> None:
        """Each gets a slot with its key. White space at its edges stays outside the slot."""
        pieces, end = [self.text], len(self.text)
        for key, text, role in paragraphs:
            if text := text.strip():
                start = end + 2 * bool(end)
                pieces += "\n" * (start - end), text
                end = start + len(text)
                self.slots.append(Slot(start, end, key))
                self.asides += [Aside(start, end, role)] * (role is not Role.BODY)
        self.text = "".join(pieces)
