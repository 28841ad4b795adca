"""A case as it is drawn before any decision."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property

from toolkit import labels, languages
from toolkit.batches.case import in_turn
from toolkit.detect.passage import Passage
from toolkit.detect.targets import is_kept
from toolkit.document import Part
from toolkit.errors import UsageError
from toolkit.inputs import Input
from toolkit.knowledge.ruling import Ruling
from toolkit.knowledge.spans import touching
from toolkit.options import Options
from toolkit.review.decisions import Decisions
from toolkit.review.drawing import Drawer, for_drawing
from toolkit.review.entities import Entity, Spot, Status, by_entity, grouped, in_order, spot_at
from toolkit.review.paper import Paper
from toolkit.review.reading import Read
from toolkit.review.state import State
from toolkit.stages.plan import Scope
from toolkit.stages.pseudonymize import Pseudonymizer
from toolkit.summary import Message
from toolkit.surrogates.keys import Keys
from toolkit.surrogates.ledger import Ledger, Tables


class Draft:
    def __init__(self, reads: Sequence[Read], decisions: Decisions, options: Options) -> None:
        """It depends on the decisions' ledger, and not on what was decided."""
        self.options, self.keys = options, Keys(decisions.key, decisions.case)
        self._drawing = for_drawing(options)
        self._scope = Scope(self.keys, options, copied(decisions.tables))
        self.pseudonymizer = Pseudonymizer(self._scope, options)
        self.papers: list[Paper] = []
        self.failures: list[Message] = []
        by_input = {read.job.input: read for read in reads}
        parts = {given: _Unpacked(read) for given, read in by_input.items()}

        def paper(given: Input, own: Iterable[Part]) -> Paper:
            return Paper(by_input[given], list(self.pseudonymizer.plan(own)), len(self.papers))

        for _, drawn in in_turn(self.pseudonymizer, parts, paper):
            if isinstance(drawn, Message):
                self.failures.append(drawn)
            else:
                self.papers.append(drawn)

    @property
    def tables(self) -> Tables:
        return self._scope.tables

    @cached_property
    def words(self) -> Container[str]:
        """No surrogate may be one of them."""
        nothing = Passage("", languages.load("en"))
        return Ruling(self.options, nothing, {}).and_denied(self._scope.words)

    def drawer(self, state: State) -> Drawer:
        ledger = Ledger(self.keys, copied(state.tables))
        return Drawer(ledger, self._drawing, self.words, state.towns)

    def drawer_anew(self, ledger: Ledger) -> Drawer:
        return Drawer(ledger, self._drawing, self.words, {})

    @cached_property
    def state(self) -> State:
        spots = [
            Spot(paper, own, tuple(agreeing))
            for paper in self.papers
            for own, *agreeing in grouped(paper.text, paper.drawn)
        ]
        drawer = self.drawer(State({}, self.tables))
        spots += drawer.drawn([spot for paper in self.papers for spot in self._kept_in(paper)])
        entities = {name: Entity(name, in_order(own)) for name, own in by_entity(spots).items()}
        return State(entities, drawer.ledger.tables)

    def _kept_in(self, paper: Paper) -> Iterator[Spot]:
        """What the options keep is listed too, so that a reviewer can have it replaced."""
        replaced = [it.mention for it in paper.drawn]
        for mention in paper.tagged if self.options.keeps else ():
            if mention.label in labels.REPLACED and not touching(replaced, mention):
                language, text = paper.language_at(mention.start), paper.words(*mention[:2])
                if mention.label not in labels.NAMES or not is_kept(language, text, mention.label):
                    yield spot_at(paper, mention, Status.KEPT)


def sound_draft(reads: Sequence[Read], decisions: Decisions, options: Options) -> Draft:
    """Only what draws from a table knows its form, so damage shows as a file that fails."""
    draft = Draft(reads, decisions, options)
    if draft.failures and decisions.tables:
        afresh = Draft(reads, decisions.but(tables={}), options)
        if len(afresh.failures) < len(draft.failures):
            raise UsageError("the tables of the decisions file are damaged; put back a copy of it")
    return draft


class _Unpacked:
    """Once, and not before its turn, so that a fault in it costs no other file."""

    def __init__(self, read: Read) -> None:
        self._packed, self._parts = read.parts, list[Part]()

    def __iter__(self) -> Iterator[Part]:
        self._parts = self._parts or [packed.unpacked() for packed in self._packed]
        return iter(self._parts)


def copied(tables: Tables) -> Tables:
    return {topic: dict(table) for topic, table in tables.items()}
