"""A case under review: its draft, with the decisions laid over it one after another."""

from toolkit.review.applying import applied
from toolkit.review.decisions import Decision, DecisionError, Decisions
from toolkit.review.draft import Draft
from toolkit.review.references import References
from toolkit.review.state import State


class Review:
    def __init__(self, draft: Draft, stored: Decisions) -> None:
        self.draft, self._stored = draft, stored
        self._references = References(draft, stored)
        self._states, self._log = [draft.state], list(stored.decisions)
        self.passed_over: dict[int, DecisionError] = {}  # By their numbers, from 1.
        for number, decision in enumerate(stored.decisions, 1):
            try:
                state, _ = applied(draft, self._references, self.state, decision, is_new=False)
            except DecisionError as error:
                state, self.passed_over[number] = self.state, error
            self._states.append(state)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def stored(self) -> Decisions:
        return self._stored.but(decisions=list(self._log))

    def decide(self, decision: Decision) -> Decision:
        """Return it as it is stored."""
        state, decision = applied(self.draft, self._references, self.state, decision, is_new=True)
        self._states.append(state)
        self._log.append(decision)
        return decision

    def undo(self) -> Decision:
        if not self._log:
            raise DecisionError("there is nothing to undo")
        self.passed_over.pop(len(self._log), None)
        self._states.pop()
        return self._log.pop()
