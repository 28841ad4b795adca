"""Moves all of a document's dates by one shift, so that order and intervals hold."""

from datetime import date, timedelta

from toolkit.document import Mention
from toolkit.spelling import figures, key
from toolkit.surrogates.context import Context, Surrogate

# Whole weeks, so that a weekday stays true; over a year, so that a bare year changes too.
_WEEKS = [weeks for weeks in range(57, 205) if 5 <= weeks % 52 <= 47]


class Dates:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._rules = rules = context.language.dates
        self._days = {m: rules.read(self._text(m)) for m in context.labelled({"DATE"})}
        self._births = {
            day or key(self._text(m))
            for m, day in self._days.items()
            if m.kind == "birth" or context.follows(rules.birth_cue, m)
        }
        days = list(filter(None, self._days.values()))
        self._known = [day for day in days if day not in self._births]
        self._shift = self._draw("shift", days)
        # A shift of their own, or a known hearing date would give every birthday away.
        self._birth_shift = self._draw("birth shift", days, other_than=self._shift)

    def _text(self, mention: Mention) -> str:
        """With the digits that OCR took for letters put right."""
        text = self._context.text_of(mention)
        return "".join(f if f.isdigit() else c for c, f in zip(text, figures(text), strict=True))

    def _draw(self, topic: str, days: list[date], other_than: timedelta | None = None) -> timedelta:
        shifts = [timedelta(weeks=-weeks) for weeks in self._context.keys.ordered(_WEEKS, topic)]
        originals = set(days)
        # A moved date should be no original, and not keep its day of the month.
        return min(
            (shift for shift in shifts[:24] if shift != other_than),
            key=lambda s: sum(2 * (d + s in originals) + ((d + s).day == d.day) for d in originals),
        )

    def year_for(self, year: str) -> str:
        return self._rules.move(year, lambda day: day + self._shift, self._known)

    def replace(self, mention: Mention) -> Surrogate:
        text = self._text(mention)
        identity = self._days[mention] or key(text)
        shift = self._birth_shift if identity in self._births else self._shift
        return Surrogate(self._rules.move(text, lambda day: day + shift, self._known), identity)
