"""Decides what takes the place of each mention. Knows no file format."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cached_property

from toolkit import labels
from toolkit.document import Mention, Replacement
from toolkit.spelling import key
from toolkit.surrogates.amounts import Amounts
from toolkit.surrogates.contacts import Contacts
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.dates import Dates
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.numbers import Numbers, is_phone, telephones
from toolkit.surrogates.organisations import Organisations
from toolkit.surrogates.people import People
from toolkit.surrogates.places import Places

MASK = "*****"  # Of one length, because the length of a name is a clue to it.


def replacements(context: Context, mode: str) -> Iterator[Replacement]:
    """One for each mention, in order, and one for each small word that must agree."""
    source = _Source(context)
    # Where two things draw the same surrogate, the keyed order says which one draws again.
    order = sorted(context.mentions, key=lambda m: context.keys.digest(key(context.text_of(m))))
    drawn = {mention: source.draw(mention) for mention in order}
    entities: dict[tuple[str, Hashable], str] = {}
    counts: Counter[str] = Counter()
    done = 0
    for mention in context.mentions:
        text, identity = drawn[mention]
        if (mention.label, identity) not in entities:
            counts[mention.label] += 1
            entities[mention.label, identity] = f"{mention.label}-{counts[mention.label]}"
        entity = entities[mention.label, identity]
        if mode == "surrogate" and text:
            yield from _agreement(context, mention, text, done)
            text = _broken_like(context.text[mention.start : mention.end], text)
        else:
            text = {"mask": MASK, "remove": ""}.get(mode, f"[{entity}]")
        yield Replacement(mention, text, entity)
        done = mention.end


def _agreement(context: Context, mention: Mention, text: str, done: int) -> Iterator[Replacement]:
    before = context.text[max(mention.start - 12, done) : mention.start]
    if change := context.language.grammar.agree_before(
        mention.label, before, context.text_of(mention), text
    ):
        end = mention.start - (len(before) - len(before.rstrip()))
        words = Mention(end - len(change[0]), end, labels.AGREEMENT, found_by="grammar")
        yield Replacement(words, change[1], "")


def _broken_like(original: str, text: str) -> str:
    """Put the original's line breaks and tabs at the same places in the surrogate."""
    old, words = re.findall(r"\s+", original), text.split(" ")
    gaps = [" "] * (len(words) - 1)
    for index, gap in enumerate(old):
        if gap != " " and gaps:
            gaps[index * len(gaps) // len(old)] = gap
    return "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))


class _Source:
    """Each kind of surrogate, set up only when the document has a mention of that kind."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def draw(self, mention: Mention) -> Surrogate:
        """The text is empty where nothing fits: what was found is never left as it was."""
        original = key(self._context.text_of(mention))
        try:
            surrogate = self._replace(mention)
        except NoSurrogateError:
            return Surrogate(
                "", self._people.identity(mention) if mention.label == "PER" else original
            )
        return surrogate._replace(text="") if key(surrogate.text) == original else surrogate

    def _replace(self, mention: Mention) -> Surrogate:
        match mention.label:
            case "PER":
                return self._people.replace(mention)
            case "TOP" | "ADR":
                return self._places.replace(mention)
            case "COM" | "ORGOTH" | "PROPN":
                return self._organisations.replace(mention)
            case "DATE":
                return self._dates.replace(mention)
            case "MONEY":
                return self._amounts.replace(mention)
            case "CONTACT" if not is_phone(self._context.text_of(mention)):
                return self._contacts.replace(mention)
            case _:
                return self._numbers.replace(mention)

    @cached_property
    def _people(self) -> People:
        return People(self._context)

    @cached_property
    def _places(self) -> Places:
        return Places(self._context, telephones(self._context))

    @cached_property
    def _organisations(self) -> Organisations:
        return Organisations(self._context, self._people)

    @cached_property
    def _dates(self) -> Dates:
        return Dates(self._context)

    @cached_property
    def _amounts(self) -> Amounts:
        return Amounts(self._context)

    @cached_property
    def _contacts(self) -> Contacts:
        return Contacts(self._context, self._people, self._organisations)

    @cached_property
    def _numbers(self) -> Numbers:
        return Numbers(self._context, self._dates, self._places)
