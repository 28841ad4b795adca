"""A stretch of a memory as it stands in the file, with its texts and the way to change them."""

from collections import defaultdict
from collections.abc import Sequence

from toolkit.readers.bitext.blobs import SHORTEST, blob_spans
from toolkit.readers.bitext.markup import unmarked
from toolkit.readers.bitext.reading import Flow, Reading, Run, joined
from toolkit.readers.bitext.roles import CODE
from toolkit.readers.bitext.syntax import VERBATIM
from toolkit.readers.bitext.tally import COPY, Tally
from toolkit.segment import NOTE, SIDE, VALUE, Splice, Text

Found = tuple[Reading, Text | None]  # With no text, the reading is to be erased.


class Piece:
    __slots__ = ("found", "is_unit", "line", "parts")

    def __init__(self, parts: list[str], line: int, is_unit: bool = False) -> None:
        self.parts, self.line, self.is_unit = parts, line, is_unit
        self.found: list[Found] = []

    def has_text(self) -> bool:
        for _, text in self.found:  # noqa: SIM110 - a generator would cost more than the test.
            if text:
                return True
        return False

    def texts(self) -> list[Text]:
        return [text for _, text in self.found if text]

    def written(self, splices: Sequence[Sequence[Splice]] = ()) -> str:
        """`splices` has a list for each of its texts, or is empty."""
        of_texts = iter(splices)
        by_run: dict[Run, list[Splice]] = defaultdict(list)
        for reading, text in self.found:
            if own := next(of_texts, ()) if text else [Splice(0, len(reading.text), "")]:
                for run, in_run in reading.in_file(own):
                    by_run[run] += in_run
        parts = self.parts.copy() if by_run else self.parts
        for run, in_run in by_run.items():
            parts[run.at] = run.syntax.write(run.raw, sorted(in_run, key=lambda one: one[:2]))
        return "".join(parts)

    def dropped(self) -> str:
        """The file needs what stands outside its units, so there only the texts go."""
        if self.is_unit:
            return ""
        return self.written([[Splice(0, len(text.text), "")] for text in self.texts()])


def found_in(reading: Reading, role: str, lang: str, tally: Tally, label: str = "") -> list[Found]:
    """The reading's own text, and those in any markup that it holds."""
    text = reading.text
    marked = role == CODE or "<" in text or "&" in text or "\\" in text
    if role == SIDE and not marked:
        return [(reading, Text(text, role, lang))] if text.strip() else []
    found: list[Found] = []
    for inner, its_role in unmarked(reading, role) if marked else [(reading, role)]:
        if its_role != SIDE and len(inner.text) >= SHORTEST:
            inner = _without_blobs(inner, its_role, found, tally)
        if inner.text.strip():
            its_lang = lang if its_role in (SIDE, NOTE) else ""
            its_label = label if its_role == VALUE else ""
            found.append((inner, Text(inner.text, its_role, its_lang, its_label)))
    return found


def _without_blobs(reading: Reading, role: str, found: list[Found], tally: Tally) -> Reading:
    rest: Flow = []
    at = 0
    for start, end in blob_spans(reading.text, role):
        tally.removed[COPY] += 1
        found.append((reading.inner(start, end, VERBATIM), None))
        rest.append(reading.run(at, start, VERBATIM))
        at = end
    return joined([*rest, reading.run(at, len(reading.text), VERBATIM)], reading) if at else reading
