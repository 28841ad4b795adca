"""What a published decision keeps: amounts, procedural dates, courts, judges and officials."""

from itertools import pairwise

from toolkit.document import Mention
from toolkit.spelling import fold
from toolkit.surrogates.context import Context
from toolkit.surrogates.people import People
from toolkit.surrogates.sources import Sources

_REACH = 96


def without_public(context: Context, sources: Sources) -> list[Mention]:
    public = {*context.labelled(("MONEY",)), *_officials(context, sources.people)}
    public.update(m for m in context.labelled(("DATE",)) if not sources.dates.is_personal(m))
    public.update(m for m in context.labelled(("TOP",)) if _is_seat_of_court(context, m))
    return [mention for mention in context.mentions if mention not in public]


def _after(context: Context, mention: Mention) -> str:
    return fold(context.text[mention.end : mention.end + _REACH])


def _is_seat_of_court(context: Context, town: Mention) -> bool:
    rules = context.language.places
    return context.follows(rules.court_cue, town, _REACH) or bool(
        rules.court_after.match(_after(context, town))
    )


def _officials(context: Context, people: People) -> set[Mention]:
    rules, names = context.language.courts, context.labelled(("PER",))
    in_office = {
        name
        for name in names
        if context.follows(rules.official_cue, name, _REACH)
        or rules.office_after.match(_after(context, name))
    }
    for first, second in pairwise(names):
        between = fold(context.text[first.end : min(second.start, first.end + 8)]).strip()
        # "Ana Gil and Luis Soto, judges". After "Judge Ana Gil and", anybody may follow.
        if between in context.language.names.conjunctions and rules.office_after.match(
            _after(context, second)
        ):
            in_office.add(first)
    officials = context.ledger.table("official")
    for name in in_office:
        if (person := people.person(name)) and person.given and person.surnames:
            officials[person.identity] = ""
    return in_office | {name for name in names if _is_only(context, people, name, officials)}


def _is_only(context: Context, people: People, name: Mention, officials: dict[str, str]) -> bool:
    """Whether nobody but an official can be meant. A party may share a judge's surname."""
    person = people.person(name)
    if not person or person.identity not in officials:
        return False
    whole = len(context.text_of(name).split()) >= len(person.given + person.surnames)
    words = person.given + person.surnames
    return "." not in context.text_of(name) and (
        whole or all(len(people.bearers_of(w)) == 1 for w in words)
    )
