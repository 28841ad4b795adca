"""Decides every replacement in a tagged text. Knows no tokens and no format."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence, Set
from typing import TYPE_CHECKING, NamedTuple

from toolkit import labels
from toolkit.detect.file_names import find_in_file_name
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known, listing
from toolkit.document import Mention, Replacement
from toolkit.languages.mixed import Stretch
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.stages.as_written import annotation_of, as_typed, as_written
from toolkit.stages.digest import Digest
from toolkit.stages.tagged import Tagged
from toolkit.stages.targets import Targets, marked_in, ruling_for, targets_in
from toolkit.stages.titles import spelt
from toolkit.surrogates import replacements
from toolkit.surrogates.context import Context
from toolkit.surrogates.court import survey_decision
from toolkit.surrogates.keys import Keys
from toolkit.surrogates.ledger import Ledger, Tables
from toolkit.text.cleaned import Cleaned
from toolkit.text.script import in_latin
from toolkit.text.spelling import key

if TYPE_CHECKING:
    from toolkit.surrogates.twins import Twins

_TOO_COMMON = frozenset({"DATE", "MONEY", labels.AGREEMENT})  # To tell anything by recurring.


class Plan(NamedTuple):
    replacements: list[Replacement]  # In order, and without overlaps.
    titles: dict[str, list[Replacement]]  # With offsets in each as it is `spelt`.
    # The replacements whose original is a surrogate that an earlier run of the case released.
    clashes: list[Replacement]
    stretches: Sequence[Stretch] = ()  # Of a text in several languages.


class Scope:
    """The texts that share their surrogates: one document, or one case.

    Where there are several, each is surveyed before any is planned.
    """

    def __init__(self, keys: Keys, options: Options, stored: Tables | None = None) -> None:
        """`stored` is a case's `tables` from an earlier run, or empty for a new case."""
        self._options, self._is_case = options, stored is not None
        self._ledger = Ledger(keys, stored or {})
        self._released = set(self._ledger.table("released"))
        self._digests: dict[Language, Digest] = defaultdict(Digest)
        self._is_surveyed = False
        self._words: set[str] = set()
        self._elsewhere: dict[Language, Known] = {}

    @property
    def keys(self) -> Keys:
        return self._ledger.keys

    @property
    def tables(self) -> Tables:
        return self._ledger.tables

    @property
    def words(self) -> Set[str]:
        """Those of the surveyed texts, folded."""
        return self._words

    def avoid(self, targets: Targets) -> None:
        """No surrogate may be a word of this text either."""
        self._words |= targets.passage.vocabulary.spelt_out()

    def survey(self, tagged: Tagged) -> None:
        for own in tagged.split(tagged.stretches()):
            self._survey(own)

    def _survey(self, tagged: Tagged) -> None:
        self._is_surveyed = True
        cleaned = Cleaned(tagged.text)
        passage = Passage(cleaned.text, tagged.language)
        self._words |= passage.vocabulary.spelt_out()
        if self._options.preset == "court":  # The digest lacks what is said at a repeated name.
            survey_decision(self._context(targets_in(tagged, self._options, None))[0])
        if ruling := ruling_for(tagged, cleaned, passage, self._options):
            own = marked_in(tagged, cleaned, ruling)
            tagged = tagged._replace(mentions=[m.at(*cleaned.raw_span(*m[:2])) for m in own])
        self._digests[tagged.language].add(tagged)

    def plan(self, tagged: Tagged) -> Plan:
        """The languages of a mixed text share their surrogates as the texts of a case do."""
        texts = tagged.split(stretches := tagged.stretches())
        if texts[0] is tagged:
            return self.plan_for(self.targets(tagged))
        if not self._is_surveyed:
            for own in texts:
                self._survey(own)
        plans = [self.plan_for(self.targets(own)) for own in texts]
        planned = sorted(it for plan in plans for it in plan.replacements)
        clashes = [it for plan in plans for it in plan.clashes]
        return Plan(planned, plans[0].titles, clashes, stretches)

    def targets(self, tagged: Tagged) -> Targets:
        if self._digests:
            self._assign_surveyed()
        return targets_in(tagged, self._options, self._known(tagged.language))

    def plan_for(self, targets: Targets, twins: "Twins | None" = None) -> Plan:
        plan, text = self._plan(targets, twins), targets.tagged.text
        if self._is_case:
            plan.clashes.extend(r for r in plan.replacements if self._clashes(text, r))
        return plan

    def _assign_surveyed(self) -> None:
        """All at once, so that a full name in one text explains the initials in another."""
        digests = [digest.as_tagged(language) for language, digest in self._digests.items()]
        self._digests.clear()
        mentioned = self._ledger.table("mentioned")
        for digest in digests:
            for mention, *_ in self._plan(self.targets(digest)).replacements:
                if mention.label not in _TOO_COMMON:
                    text = " ".join(Cleaned(digest.text[mention.start : mention.end]).text.split())
                    mentioned.setdefault(
                        text, f"{mention.label} {mention.confidence} {mention.kind}"
                    )
        self._elsewhere.clear()

    def _known(self, language: Language) -> Known | None:
        """What the other texts mention, those of earlier runs included."""
        mentioned = self._ledger.table("mentioned")
        if mentioned and language not in self._elsewhere:
            by_text = {}
            for text, stored in mentioned.items():
                label, confidence, kind = stored.split(" ", 2)
                by_text[text] = Mention(0, 0, label, kind, "input", float(confidence))
            passage, mentions = listing(language, by_text)
            self._words |= passage.vocabulary.spelt_out()
            self._elsewhere[language] = Known(passage, mentions)
        return self._elsewhere.get(language)

    def _clashes(self, text: str, replacement: Replacement) -> bool:
        """Notes the surrogate as released, too."""
        mention, new, _, lemma, original_lemma = replacement
        if mention.label in _TOO_COMMON or self._options.mode_of(mention.label) != "surrogate":
            return False
        self._ledger.table("released").update(dict.fromkeys(_names(mention, lemma or new), ""))
        old = original_lemma or text[mention.start : mention.end]
        return not self._released.isdisjoint(_names(mention, old))

    def _context(
        self, targets: Targets, twins: "Twins | None" = None
    ) -> tuple[Context, dict[str, int]]:
        """With where each title starts in its text."""
        tagged, cleaned, passage, marked, mentions, known, ruling = targets
        options, language, mentions = self._options, tagged.language, list(mentions)

        # The titles follow the text, so that they share its surrogates.
        text, title_at = passage.text, {}
        for title in dict.fromkeys(tagged.titles):
            title_at[title] = at = len(text) + 2
            latin = spelt(title)
            text += f"\n\n{latin}"
            finds = find_in_file_name(latin, language, known, self._known(language))
            finds = [find for find in finds if find.label in options.selected]
            finds = ruling.in_title(title, finds, at) if ruling else finds
            mentions += [find.at(at + find.start, at + find.end) for find in finds]
        words: Container[str] = self._words or passage.vocabulary
        words = ruling.and_denied(words) if ruling else words
        annotation = annotation_of(tagged, cleaned) if language.grammar.inflects else None
        context = Context(
            text, mentions, language, self._ledger, options, words, annotation, marked, twins
        )
        return context, title_at

    def _plan(self, targets: Targets, twins: "Twins | None" = None) -> Plan:
        tagged, cleaned = targets.tagged, targets.cleaned
        context, title_at = self._context(targets, twins)
        planned = list(replacements(context, targets.ruling))
        count = bisect_left(planned, len(cleaned.text), key=lambda r: r.mention.start)
        in_text, in_titles = planned[:count], planned[count:]
        titles = {}
        for title, at in title_at.items():
            end = at + len(spelt(title))
            titles[title] = [r.moved(-at) for r in in_titles if at <= r.mention.start < end]
        in_text = as_written(tagged.text, cleaned, in_text)
        # In a case, one spelling for each person counts for more.
        return Plan(in_text if self._is_case else as_typed(tagged.text, in_text), titles, [])


def _names(mention: Mention, text: str) -> Iterator[str]:
    name = key(in_latin(text))
    if len(name) > 4 or mention.label == "PER":  # Short numbers recur by chance.
        yield name
    if mention.label == "PER":
        yield from (
            key(word) for word in in_latin(text).split() if len(word) > 3 and word[0].isupper()
        )
