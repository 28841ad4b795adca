"""Writes a translation memory back as it came, but for the replacements."""

from collections.abc import Collection, Iterable
from pathlib import Path

from toolkit.errors import ToolkitError
from toolkit.readers.bitext.memory import Memory
from toolkit.segment import Outcome


def write_memory(
    source: Path,
    kind: str,
    encoding: str | None,
    languages: Collection[str],
    outcomes: Iterable[Outcome],
    draft: Path,
    fields: Collection[str] = (),
) -> None:
    """The outcomes come in order, only for segments that change, and are pulled one at a time."""
    memory = Memory(source, kind, encoding, languages, fields)
    waiting = iter(outcomes)
    outcome = next(waiting, None)
    # Only XML keeps an encoding that may lack a character.
    with draft.open("w", encoding=memory.codec_out, errors="xmlcharrefreplace", newline="") as file:
        file.write(memory.added_mark)
        for number, piece in memory.numbered_pieces():
            if outcome is None or outcome.number != number:
                file.write(piece.written())
                continue
            file.write(
                piece.dropped() if outcome.splices is None else piece.written(outcome.splices)
            )
            outcome = next(waiting, None)
    if outcome is not None:
        raise ToolkitError("it changed while it was being read; run again")
