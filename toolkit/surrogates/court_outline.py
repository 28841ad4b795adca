"""A decision's text with each mention filled with a mark, so that patterns can read across them."""

from bisect import bisect_right
from re import Match
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.languages import court_rules
from toolkit.surrogates.context import Context
from toolkit.surrogates.place_parts import is_town
from toolkit.text.regex import Pattern, regex
from toolkit.text.spelling import fold

_REACH = 200
_MARKS = {
    "TOP": court_rules.TOWN,
    "ADR": court_rules.STREET,
    "CONTACT": court_rules.CONTACT,
    "IDPER": court_rules.ID,
    "NUMDOC": court_rules.ID,
}
_DETAILS = frozenset({"ADR", "IDPER", "NUMDOC"})
_FIRST_WORD = regex(r"([a-z]{2,})\.?\s+(?=(\w+))")


class Named(NamedTuple):
    """A person's mention, without the titles that were tagged with it."""

    start: int
    end: int
    mention: Mention


class Outline:
    def __init__(self, context: Context) -> None:
        self.context, self.rules = context, context.language.courts
        self.text = fold(context.text)
        self.courts = [mention for mention in context.tagged if mention.label == "COURT"]
        self.mentions = [
            m._replace(label="TOP") if self._is_seat(m) else m for m in context.mentions
        ]
        self.names = [Named(self._after_titles(m), m.end, m) for m in self.labelled("PER")]
        spans = [(m.start, m.end, court_rules.COURT) for m in self.courts]
        spans += [(m.start, m.end, _MARKS[m.label]) for m in self.labelled(*_MARKS)]
        # What the user does not replace says as much about a person.
        spans += [(m.start, m.end, _MARKS[m.label]) for m in context.tagged if m.label in _DETAILS]
        spans += [(name.start, name.end, court_rules.NAME) for name in self.names]
        pieces, at = [], 0
        for start, end, mark in sorted(spans, key=lambda span: (span[0], -span[1])):
            if start >= at:
                pieces += [self.text[at:start], mark * (end - start)]
                at = end
        self.text = "".join(pieces) + self.text[at:]

    def labelled(self, *labels: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.label in labels]

    def is_in_court(self, mention: Mention) -> bool:
        after = bisect_right(self.courts, mention.start, key=lambda court: court.start)
        return after > 0 and mention.end <= self.courts[after - 1].end

    def _is_seat(self, mention: Mention) -> bool:
        """A town that is a surname too may have been taken for a person: "Juzgado nº 2 de Toro"."""
        name = self.text[mention.start : mention.end]
        if mention.label != "PER" or not name.isalpha() or not is_town(self.context.language, name):
            return False
        courts = self.rules.court_name.finditer(
            self.text, self.line_start(mention.start), mention.start
        )
        link = self.rules.seat_link
        return any(
            (gap := link.fullmatch(self.text, court.end(), mention.start)) and gap[0].strip(" ,(-")
            for court in courts
            if self.context.text[court.start()].isupper()
        )

    def _after_titles(self, mention: Mention) -> int:
        language, at = self.context.language, mention.start
        lexicon = language.lexicon
        while (word := _FIRST_WORD.match(self.text, at, mention.end)) and (
            word[1] in language.stop_words
        ):
            # In "Alcalde Gil, Ana" it is the first surname.
            is_surname = language.names.has_two_surnames and lexicon.bearers(word[1])
            if is_surname and lexicon.given_count(word[2]) <= lexicon.surnames.get(word[2], 0):
                break
            at = word.end()
        return at

    def before(self, cue: Pattern, at: int) -> Match[str] | None:
        return cue.search(self.text, max(at - _REACH, 0), at)

    def line_start(self, at: int) -> int:
        """Of a line short enough to be a heading; for a longer one, some way back in it."""
        reach = max(at - _REACH, 0)
        return max(self.text.rfind("\n", reach, at) + 1, reach)
