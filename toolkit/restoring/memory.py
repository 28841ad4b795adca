"""A released translation memory as one text, and its edits as changes to segments."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path

from toolkit.errors import ToolkitError
from toolkit.languages import SUPPORTED
from toolkit.options import Options
from toolkit.readers.bitext import read_segments
from toolkit.restoring.edits import Edit
from toolkit.restoring.release import Given
from toolkit.segment import Outcome, Splice
from toolkit.squeezed import Squeezed
from toolkit.writers.bitext import write_memory

_REMOVED = "what was removed has no sure place in a memory; restore its released .conllu"


class ReleasedMemory:
    def __init__(self, path: Path, kind: str, options: Options) -> None:
        self._how, self._fields = (path, kind, options.encoding, SUPPORTED), options.fields
        self._owners: list[
            tuple[int, int, int]
        ] = []  # A text's segment, place there, and of how many.
        texts: list[str] = []
        for number, _, own in read_segments(*self._how, [], self._fields):
            texts += [f"{text.text}\n" for text in own]
            self._owners += [(number, at, len(own)) for at in range(len(own))]
        self._starts = [0, *accumulate(map(len, texts))]
        self.document = Given(path.stem, Squeezed("".join(texts)), None)

    def write(self, edits: Sequence[Edit], draft: Path) -> None:
        write_memory(*self._how, self._outcomes(edits), draft, self._fields)

    def _outcomes(self, edits: Sequence[Edit]) -> Iterator[Outcome]:
        placed = groupby(map(self._placed, edits), lambda it: self._owners[it[0]][::2])
        for (number, count), own in placed:
            splices: list[list[Splice]] = [[] for _ in range(count)]
            for index, splice in own:
                splices[self._owners[index][1]].append(splice)
            yield Outcome(number, splices)

    def _placed(self, edit: Edit) -> tuple[int, Splice]:
        """With the index of its text."""
        if edit.start == edit.end:
            raise ToolkitError(_REMOVED)
        start, end = self.document.text.raw_start(edit.start), self.document.text.raw_end(edit.end)
        index = bisect_right(self._starts, start) - 1
        base, limit = self._starts[index : index + 2]
        return index, Splice(start - base, min(end, limit - 1) - base, edit.text)
