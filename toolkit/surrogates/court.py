"""What a published decision keeps: amounts, procedural dates, courts, judges and officials."""

from toolkit.document import Mention
from toolkit.surrogates.context import Context
from toolkit.surrogates.court_outline import Outline
from toolkit.surrogates.court_people import Officials
from toolkit.surrogates.court_seats import Seats
from toolkit.surrogates.sources import Sources


def survey_decision(context: Context) -> None:
    """Notes who is private and where the courts sit, before any text of a case is released."""
    outline = Outline(context)
    Officials(outline)
    Seats(outline)


def without_public(context: Context, sources: Sources) -> list[Mention]:
    outline = Outline(context)
    people = Officials(outline)
    officials = people.kept()
    sources.withheld.update(filter(people.gives_away, outline.labelled("CONTACT")))
    public = {*context.labelled(("MONEY",)), *officials}
    public.update(m for m in context.labelled(("DATE",)) if not sources.dates.is_personal(m))
    public |= Seats(outline).kept(officials.values(), lambda date: date not in public)
    if inside := [m for m in outline.mentions if outline.is_in_court(m)]:
        public |= set(inside) - people.private()
    kept = {mention.start for mention in public}
    return [mention for mention in context.mentions if mention.start not in kept]
