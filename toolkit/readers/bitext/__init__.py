"""Files of segments: TMX, XLIFF, tables of translations, a sentence a line, and JSON Lines."""

from collections.abc import Collection, Iterator
from pathlib import Path

from toolkit.readers.bitext.kinds import kind_of
from toolkit.segment import Segment

__all__ = ["kind_of", "read_segments"]


def read_segments(
    path: Path,
    kind: str,
    encoding: str | None,
    languages: Collection[str],
    notices: list[str],
    fields: Collection[str] = (),
) -> Iterator[Segment]:
    """`kind` is what `kind_of` gave, or "lines". The notices are added after the last segment."""
    from toolkit.readers.bitext.memory import Memory  # `kind_of` alone needs none of it.

    memory = Memory(path, kind, encoding, languages, fields)
    for number, piece in memory.numbered_pieces():
        if number:
            yield Segment(number, f"line {piece.line}", piece.texts())
    notices += memory.tally.notices()
