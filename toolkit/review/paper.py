"""One file of a case as a single text: its parts, and then its name."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from toolkit import languages
from toolkit.detect.passage import Passage
from toolkit.document import Annotation, Mention, Replacement
from toolkit.languages.mixed import Stretch, by_language
from toolkit.languages.rules import Language
from toolkit.overlaps import overlapping
from toolkit.review.reading import Read
from toolkit.segment import MAIN
from toolkit.source import Anchor
from toolkit.stages.iob import read_mentions
from toolkit.stages.memory.pieces import laid_in
from toolkit.stages.pseudonymize import Planned, tagged_in
from toolkit.stages.titles import spelt
from toolkit.text.cleaned import Cleaned

_APART = "\n\n"


class Title(NamedTuple):
    start: int
    end: int
    text: str  # As its part's plan has it.
    part: int


class Paper:
    def __init__(self, read: Read, planned: Sequence[Planned], number: int) -> None:
        self.read, self.planned, self.number = read, planned, number
        self.name, self.source = read.job.input.path.name, read.job.source
        self.lang = planned[0].part.document.lang
        self.starts = [0]  # Of each part, and the end of the last.
        # They cover the text, and no replacement runs from one into the next.
        self.stretches: list[Stretch] = []
        self.tagged: list[Mention] = []
        self.drawn: list[Replacement] = []
        self.notes = {it.start: str(it.role) for it in self.source.asides} if self.source else {}
        self.segment_starts: set[int] = set()
        self._is_annotated = False
        for own in planned:
            self._add(own)
        self.titles: list[Title] = []
        texts = [own.part.text for own in planned]
        for at, (part, plan, _) in enumerate(planned):
            for title, drawn in plan.titles.items():
                start = self.stretches[-1].end if self.stretches else 0
                texts.append(_APART + spelt(title))
                end = start + len(texts[-1])
                self.stretches.append(Stretch(start, end, part.document.lang or self.lang))
                self.titles.append(Title(start + len(_APART), end, title, at))
                self.drawn += [it.moved(start + len(_APART)) for it in drawn]
        self.text = "".join(texts)

    def _add(self, planned: Planned) -> None:
        (part, plan, _), at = planned, self.starts[-1]
        mentions, end = read_mentions(part), len(part.text)
        if part.document.scope:
            segments = laid_in(part)
            pieces = [piece for segment in segments for piece in segment.pieces]
            self.segment_starts.update(at + part.starts[segment.first] for segment in segments)
            self.notes |= {at + it.start: it.lang if it.role in MAIN else it.role for it in pieces}
            stretches = [Stretch(it.start, it.end + 1, it.lang) for it in pieces]
            self.lang = self.lang or next((it.lang for it in stretches), "en")
        else:
            stretches = list(plan.stretches) or [Stretch(0, end, part.document.lang)]
            self._is_annotated |= tagged_in(part, mentions).annotation is not None
        self.stretches += [Stretch(at + it.start, at + it.end, it.lang) for it in stretches]
        self.tagged += [it.at(at + it.start, at + it.end) for it in mentions]
        self.drawn += [it.moved(at) for it in plan.replacements]
        self.starts.append(at + end)

    def stretch_at(self, offset: int) -> Stretch:
        return self.stretches[bisect_right(self.stretches, offset, key=attrgetter("start")) - 1]

    def language_at(self, offset: int) -> Language:
        return languages.load(self.stretch_at(offset).lang)

    def annotation(self, offset: int) -> Annotation:
        if not self._is_annotated or offset >= self.starts[-1]:
            return Annotation("")
        at = bisect_right(self.starts, offset) - 1
        return self.planned[at].part.annotation(offset - self.starts[at])

    @cached_property
    def passages(self) -> list[tuple[Cleaned, Passage]]:
        """One for each language, with the others blank."""
        each = ((lang, Cleaned(text)) for lang, text in by_language(self.text, self.stretches))
        return [(it, Passage(it.text, languages.load(lang))) for lang, it in each]

    @cached_property
    def anchors(self) -> list[Anchor]:
        return list(self.source.anchors) if self.source else []

    @cached_property
    def by_page(self) -> dict[int, list[Anchor]]:
        by_page: dict[int, list[Anchor]] = {}
        for anchor in self.anchors:
            by_page.setdefault(anchor.page, []).append(anchor)
        return by_page

    def anchors_in(self, start: int, end: int) -> Sequence[Anchor]:
        return overlapping(self.anchors, start, end)

    def cut(self, mention: Mention) -> Iterator[Mention]:
        """Its share of each stretch that it is in."""
        start, end = mention[:2]
        while start < end:
            stop = min(self.stretch_at(start).end, end)
            words = self.text[start:stop]
            if words.strip():
                yield mention.at(stop - len(words.lstrip()), start + len(words.rstrip()))
            start = stop

    def words(self, start: int, end: int) -> str:
        """On one line, with accents composed, as a decisions file has them."""
        return unicodedata.normalize("NFC", " ".join(self.text[start:end].split()))
