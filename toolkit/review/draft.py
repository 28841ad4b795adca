"""A case as it is drawn before any decision."""

from collections import deque
from collections.abc import Container, Iterator, Sequence
from functools import cached_property

from toolkit import labels, languages
from toolkit.detect.passage import Passage
from toolkit.detect.targets import is_kept
from toolkit.errors import explain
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
        surveyed = []
        for read in sorted(reads, key=lambda read: read.job.input.name):
            try:
                parts = [packed.unpacked() for packed in read.parts]
                deque(self.pseudonymizer.survey(parts), maxlen=0)
                surveyed.append((read, parts))
            except Exception as error:
                self.failures.append(Message(read.job.input.path, explain(error)))
        for read, parts in surveyed:
            try:
                planned = list(self.pseudonymizer.plan(parts))
                self.papers.append(Paper(read, planned, len(self.papers)))
            except Exception as error:
                self.failures.append(Message(read.job.input.path, explain(error)))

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


def copied(tables: Tables) -> Tables:
    return {topic: dict(table) for topic, table in tables.items()}
