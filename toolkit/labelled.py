"""Text whose mentions are known, to learn from and to be scored against.

It comes as tagged CoNLL-U, as JSON Lines, or as text that is marked inline: ⟦PER|Ana Gil⟧.
"""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from toolkit import labels
from toolkit.document import Mention, Part
from toolkit.errors import LineError, ToolkitError
from toolkit.inputs import gather
from toolkit.languages.identify import NAMES, identify
from toolkit.profiles import DEFAULT, LANGUAGES
from toolkit.readers import Format
from toolkit.readers.conllu import read_conllu
from toolkit.readers.text import read_text
from toolkit.stages.iob import only_tagged, read_mentions
from toolkit.text.regex import regex

_CONLLU, _JSON_LINES = Format.CONLLU.suffixes, (".jsonl", ".ndjson")
_MARK = regex(r"⟦(\w+)\|([^⟦⟧]+)⟧|[⟦⟧]")
_SEPARATOR = regex(r"(?m)^[ \t]*%%[ \t]*(?:\n|\Z)")

_LabelOf = Callable[[str], str]


class Labelled(NamedTuple):
    id: str
    text: str
    mentions: list[Mention]  # In order. Their labels are ours, or among `labels.COARSE`.
    covers: frozenset[str] | None  # The groups that are marked exhaustively. None: all.
    lang: str  # Empty if the file does not say.


def read_labelled(path: Path, encoding: str | None = None) -> Iterator[Labelled]:
    """Of a file, or of a folder's CoNLL-U, JSON Lines and .txt files. An error names the file."""
    return (document for document, _ in read_with_tokens(path, encoding))


def read_with_tokens(
    path: Path, encoding: str | None, label_of: _LabelOf = labels.ours_or_coarse
) -> Iterator[tuple[Labelled, Part | None]]:
    """A document from CoNLL-U comes with its sentences."""
    for file, name in gather([path], ()):
        suffix = file.suffix.lower()
        try:
            if suffix in _CONLLU:
                parts = only_tagged(
                    read_conllu(file, name, encoding, sys.maxsize), "mark them in IOB2"
                )
                yield from ((_from_conllu(part, label_of), part) for part in parts)
            elif suffix in _JSON_LINES:
                documents = _from_json_lines(_lines_of(file, encoding), name, label_of)
                yield from zip(documents, repeat(None))
            elif suffix == ".txt" or not path.is_dir():
                documents = _from_marked(_lines_of(file, encoding), name, label_of)
                yield from zip(documents, repeat(None))
        except ToolkitError as error:
            raise ToolkitError(f"{file}: {error}") from None
        except OSError as error:
            raise ToolkitError(f"{file}: {error.strerror}") from None


def _lines_of(file: Path, encoding: str | None) -> str:
    return read_text(file, encoding).replace("\r\n", "\n").replace("\r", "\n")


def with_languages(documents: Sequence[Labelled], chosen: str | None) -> list[Labelled]:
    """A document too short to tell is in the language of the others."""
    usual = chosen or identify("\n".join(document.text[:500] for document in documents[:50]))
    usual = usual if usual in LANGUAGES else DEFAULT

    def language(document: Labelled) -> str:
        stated = document.lang.lower().partition("-")[0]
        return chosen or (stated if stated in NAMES else identify(document.text, usual))

    return [document._replace(lang=language(document)) for document in documents]


def unmark(
    marked: str, first_line: int = 1, label_of: _LabelOf = labels.ours_or_coarse
) -> tuple[str, list[Mention]]:
    """The plain text of one that is marked inline, and its mentions."""
    spans, removed = [], 0
    for mark in _MARK.finditer(marked):
        if not mark[1]:
            line = first_line + marked.count("\n", 0, mark.start())
            raise LineError(line, "a mention is written ⟦LABEL|text⟧, and holds no other")
        start = mark.start() - removed
        spans.append((start, start + len(mark[2]), mark[1]))
        removed += len(mark[0]) - len(mark[2])
    text = _MARK.sub(r"\2", marked)
    return text, _mentions(text, spans, label_of)


def _mentions(
    text: str, spans: Iterable[tuple[int, int, str]], label_of: _LabelOf
) -> list[Mention]:
    """Without the white space at their edges."""
    mentions = set()
    for start, end, label in spans:
        if words := text[start:end].strip():
            start = text.index(words, start)
            mentions.add(Mention(start, start + len(words), label_of(label.strip())))
    return sorted(mentions)


def _from_marked(marked: str, name: str, label_of: _LabelOf) -> Iterator[Labelled]:
    pieces, line = _SEPARATOR.split(marked), 1
    for number, piece in enumerate(pieces, 1):
        if piece.strip():
            own_id = f"{name}-{number}" if len(pieces) > 1 else name
            yield Labelled(own_id, *unmark(piece, line, label_of), None, "")
        line += piece.count("\n") + 1


def _from_conllu(whole: Part, label_of: _LabelOf) -> Labelled:
    mentions = read_mentions(whole, label_of)
    return Labelled(whole.document.id, whole.text, mentions, None, whole.document.lang)


def _from_json_lines(lines: str, name: str, label_of: _LabelOf) -> Iterator[Labelled]:
    for number, line in enumerate(lines.split("\n"), 1):
        if line.strip():
            try:
                yield _from_json(json.loads(line), f"{name}-{number}", label_of)
            except (ValueError, RecursionError):
                raise LineError(number, "not JSON; write one document a line") from None
            except ToolkitError as error:
                raise LineError(number, str(error)) from None


def _from_json(record: object, default_id: str, label_of: _LabelOf) -> Labelled:
    match record:
        case {"text": str(text), "spans": list(spans), **rest}:
            mentions = _mentions(text, [_span(span, text) for span in spans], label_of)
            own_id, lang = str(rest.get("id", default_id)), str(rest.get("lang") or "")
            return Labelled(own_id, text, mentions, _covers(rest.get("covers")), lang)
    raise ToolkitError("a document needs a string `text` and a list `spans`")


def _span(span: object, text: str) -> tuple[int, int, str]:
    match span:
        case {"start": start, "end": end, "label": str(label), **rest} if _are_whole(start, end):
            start, end = int(start), int(end)
            if not 0 <= start < end <= len(text):
                raise ToolkitError(f"the span from {start} to {end} is empty or outside the text")
            if str(rest.get("text") or text[start:end]).split() != text[start:end].split():
                raise ToolkitError(
                    f"the span from {start} to {end} is not its `text`; count characters, not bytes"
                )
            return start, end, label
    raise ToolkitError("a span needs whole numbers `start` and `end`, and a `label`")


def _are_whole(*numbers: object) -> bool:
    """A data frame may write 6 as 6.0."""
    return all(isinstance(number, int | float) and number % 1 == 0 for number in numbers)


def _covers(names: object) -> frozenset[str] | None:
    if names is None:
        return None
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return frozenset(map(labels.ours_or_coarse, names))
    raise ToolkitError("`covers` must be a list of labels")
