"""Draws for a few mentions, in excerpts of their texts, so that nothing else can change."""

from bisect import bisect_right
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from toolkit.detect.passage import Passage, joined
from toolkit.document import Annotation
from toolkit.languages.rules import Language
from toolkit.options import KEEP, Options
from toolkit.placeholders import is_placeholder
from toolkit.review.entities import Spot, grouped, in_dictionary_form, in_order
from toolkit.review.paper import Paper
from toolkit.stages.as_written import annotation_of, as_written
from toolkit.stages.tagged import Tagged
from toolkit.surrogates import replacements
from toolkit.surrogates.ledger import Ledger
from toolkit.surrogates.wish_reading import wish_for
from toolkit.surrogates.wishes import Wish, WishedContext, WishedSources
from toolkit.text.cleaned import Cleaned
from toolkit.text.script import in_latin

_AROUND = 72
_APART = "\n\n.\n\n"


def for_drawing(options: Options) -> Options:
    """Without what would leave a mention as it is: the reviewer has overruled that."""
    modes = {label: mode for label, mode in options.modes.items() if mode != KEEP}
    lists = dict.fromkeys(("deny", "allow", "deny_terms", "allow_terms", "patterns"), ())
    return replace(options, preset=None, types=(), modes=modes, **lists)  # type: ignore[arg-type]


class Drawer:
    def __init__(
        self, ledger: Ledger, options: Options, words: Container[str], towns: Mapping[str, str]
    ) -> None:
        """`options` are `for_drawing`. No new name is one of `words`."""
        self.ledger, self.towns = ledger, towns
        self._options, self._words = options, words

    def drawn(
        self, spots: Sequence[Spot], wish: Wish | None = None, entity: str = ""
    ) -> list[Spot]:
        """Without an `entity`, each means whoever its words show."""
        by_language: dict[Language, list[Spot]] = {}
        for spot in in_order(spots):
            by_language.setdefault(spot.language, []).append(spot)
        excerpts = (_Excerpts(own, language) for language, own in by_language.items())
        return [it for own in excerpts for it in _drawn(own, self._context(own, wish), entity)]

    def dictionary_form(self, fullest: Sequence[Spot]) -> str:
        """Of what is drawn for it, as a reviewer would type it. Empty if that is a label."""
        excerpts = _Excerpts(fullest, fullest[0].language)
        context = self._context(excerpts, None)
        context.gives_names = True
        drawn = list(_drawn(excerpts, context, ""))
        return "" if any(is_placeholder(it.own.text) for it in drawn) else in_dictionary_form(drawn)

    def wish(self, fullest: Sequence[Spot], text: str) -> Wish:
        """`text` is to take the place of that form."""
        excerpts = _Excerpts(fullest, fullest[0].language)
        return wish_for(self._context(excerpts, None), in_latin(text))

    def _context(self, excerpts: "_Excerpts", wish: Wish | None) -> WishedContext:
        tagged, cleaned, options = excerpts.tagged, excerpts.cleaned, self._options
        if wish and wish.text:  # What was typed is written in any mode.
            options = replace(options, mode="surrogate", modes={}, labels=None)
        mentions = [it.at(*cleaned.clean_span(*it[:2])) for it in tagged.mentions]
        annotation = annotation_of(tagged, cleaned) if tagged.language.grammar.inflects else None
        text = Passage(cleaned.text, tagged.language).text
        context = WishedContext(
            text, mentions, tagged.language, self.ledger, options, self._words, annotation
        )
        context.wish, context.towns = wish, self.towns
        return context


class _Excerpts:
    def __init__(self, spots: Sequence[Spot], language: Language) -> None:
        """The spots are in order."""
        self.spots = spots
        self._origins: list[tuple[int, Paper, int]] = []  # An excerpt's start here, and there.
        texts, mentions, length = [], [], 0
        for paper, group in groupby(spots, attrgetter("paper")):
            own = [spot.mention for spot in group][::-1]
            for start, end in joined((_window(paper, *it[:2]) for it in own), 0):
                self._origins.append((length, paper, start))
                while own and own[-1].start < end:
                    it = own.pop()
                    mentions.append(it.at(it.start + length - start, it.end + length - start))
                texts.append(paper.text[start:end] + _APART)
                length += len(texts[-1])
        self.tagged = Tagged("".join(texts), mentions, language, (), self._annotation)
        self.cleaned = Cleaned(self.tagged.text)

    def _annotation(self, offset: int) -> Annotation:
        at = bisect_right(self._origins, offset, key=lambda origin: origin[0]) - 1
        here, paper, there = self._origins[at]
        return paper.annotation(offset - here + there)


def _drawn(excerpts: _Excerpts, context: WishedContext, entity: str) -> Iterator[Spot]:
    raw, mentions = excerpts.tagged[:2]
    planned = list(replacements(context, drawing=WishedSources(context, entity)))
    groups = grouped(raw, as_written(raw, excerpts.cleaned, planned))
    for spot, mention, group in zip(excerpts.spots, mentions, groups, strict=True):
        own, *agreeing = (it.moved(spot.mention.start - mention.start) for it in group)
        yield spot._replace(own=own, agreeing=tuple(agreeing))


def _window(paper: Paper, start: int, end: int) -> tuple[int, int]:
    stretch = paper.stretch_at(start)
    return max(start - _AROUND, stretch.start), max(min(end + _AROUND, stretch.end), end)
