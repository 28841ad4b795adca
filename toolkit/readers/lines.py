"""Tells text with one sentence a line from a letter, whose people must keep one surrogate."""

from pathlib import Path

from toolkit.readers.text import stream_text
from toolkit.text.regex import regex

_LONGER_THAN_A_LETTER = 200  # Lines.
_ENDS_SENTENCE = regex(r"[.?!…][\s\"'”’»)]*\Z")
_RUNS_ON = regex(r"[^\W\d_],? *\n[a-z]")


def has_sentence_lines(path: Path, encoding: str | None) -> bool:
    opening = next(stream_text(path, encoding), "").strip()
    lines = [line for line in opening.split("\n") if line.strip()]
    if all(line.count("\t") == 1 for line in lines[:-1] or lines):
        return True
    if len(lines) < _LONGER_THAN_A_LETTER:
        return sum(bool(_ENDS_SENTENCE.search(line)) for line in lines) >= 0.8 * len(lines) and (
            opening.count("\n\n") < len(lines) / 3
        )
    return opening.count("\n\n") + len(_RUNS_ON.findall(opening)) < len(lines) / 5
