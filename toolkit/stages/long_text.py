"""A document that is too long to be searched at once. What one part has is found in all."""

from collections import deque
from functools import partial

from toolkit import labels, languages
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known, listing
from toolkit.document import Mention
from toolkit.options import Options
from toolkit.stages.finding import find_mentions
from toolkit.system.executor import Executor, Pending
from toolkit.system.lazy import lazy
from toolkit.text.cleaned import Cleaned
from toolkit.text.regex import regex

_SPREAD = labels.REPLACED - {"DATE", "MONEY"} | {"REF"}
_ROW = regex(r"[\t|]|\S;\S|\S  +\S")
_LONGEST_HEADING = 2000


class LongText:
    """Give it each part's text in turn, and then ask for each part's mentions."""

    def __init__(self, lang: str, options: Options, pool: Executor) -> None:
        self._lang, self._options, self._pool = lang, options, pool
        self._searches: deque[tuple[str, int, Pending[list[Mention]]]] = deque()
        self._found: list[list[Mention]] = []
        self._mentioned: dict[str, Mention] = {}
        self._heading = ""  # Of the table that the last part ended in.

    def add(self, text: str) -> None:
        at = len(self._heading)
        text = self._heading + text
        search = self._pool.start(partial(find_mentions, text, self._lang, self._options))
        self._searches.append((text, at, search))
        self._heading = _open_heading(text)
        self._collect(self._pool.ahead)

    def _collect(self, left: int) -> None:
        while len(self._searches) > left:
            text, at, search = self._searches.popleft()
            self._note(text, at, [it for it in search.result() if it.end > at])

    def _note(self, text: str, at: int, found: list[Mention]) -> None:
        self._found.append([it.at(max(it.start - at, 0), it.end - at) for it in found])
        surest = {
            text[it.start : it.end]: it
            for it in sorted(found, key=lambda it: it.confidence)
            if it.label in _SPREAD and it.found_by not in ("repeat", "strict")
        }
        for written, mention in surest.items():
            words = " ".join(Cleaned(written).text.split())
            if self._mentioned.setdefault(words, mention).confidence < mention.confidence:
                self._mentioned[words] = mention

    @lazy
    def _known(self) -> Known:
        return Known(*listing(languages.load(self._lang), self._mentioned))

    def mentions(self, number: int, text: str) -> list[Mention]:
        """A part's own, and the repeats in it of what any part has."""
        self._collect(0)
        own, cleaned = self._found[number], Cleaned(text)
        passage = Passage(cleaned.text, languages.load(self._lang))
        fixed = [it.at(*map(cleaned.clean_offset, it[:2])) for it in own]
        repeats = settle(passage, self._known.find_in_rest(passage, passage.without(fixed)), fixed)
        if self._options.overrules:
            from toolkit.knowledge.ruling import ruling_on

            allowed = ruling_on(text, cleaned, passage, self._options).final(repeats)
            repeats = settle(passage, allowed, fixed)
        return sorted([*own, *[it.at(*cleaned.raw_span(it.start, it.end)) for it in repeats]])


def _open_heading(text: str) -> str:
    """The first row of the table that a text ends in."""
    heading = ""
    for line in reversed(text.rstrip().splitlines()):
        if not _ROW.search(line):
            break
        heading = f"{line}\n"
    return heading if len(heading) < _LONGEST_HEADING else ""
