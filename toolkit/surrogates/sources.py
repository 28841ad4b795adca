"""Which kind of surrogate each mention gets."""

from functools import lru_cache
from typing import TYPE_CHECKING

from toolkit import labels
from toolkit.document import Mention
from toolkit.languages.date_rules import PROGRAMS_WEEKDAYS
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.surrogates.amounts import Amounts
from toolkit.surrogates.contacts import Contacts
from toolkit.surrogates.context import Context
from toolkit.surrogates.dates import Dates
from toolkit.surrogates.drawn import Surrogate
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.numbers import Numbers, birthdays, is_phone
from toolkit.surrogates.organisations import Organisations, namesakes
from toolkit.surrogates.people import People
from toolkit.surrogates.places import Places
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.spelling import LETTER, UPPER, fold, key

if TYPE_CHECKING:
    from toolkit.surrogates.twins import Twins

_READ_IN_CONTEXT = labels.NAMES_AND_ADDRESSES | {"DATE"}
_VALUES = ("DATE", "MONEY")
_CAPITALISED = regex(rf"(?<!\w)([{UPPER}]{LETTER}{{2,}})(?=\s?(\w*))")


def _holds_name(language: Language, value: str) -> bool:
    """A tagger may run a date or an amount on into a name, which would stay with its words."""
    words = _CAPITALISED.findall(value)
    return bool(words) and any(_is_name(language, word, after) for word, after in words)


@lru_cache(maxsize=1024)
def _is_name(language: Language, word: str, following: str) -> bool:
    folded, forms, nouns = fold(word), forms_of(language), language.amounts.nouns
    dates = language.dates
    if folded in dates.in_dates or folded in dates.links or dates.weekday.search(folded):
        return False
    if folded in PROGRAMS_WEEKDAYS and fold(following) in dates.in_dates:
        return False
    # A currency's nation has a capital too.
    if folded in nouns or fold(following) in nouns or folded in language.stop_words:
        return False
    is_listed = forms.bearers(folded) or forms.places.whole([folded])
    return not forms.is_ordinary(folded) and bool(is_listed or word.istitle())


class Sources:
    """Each kind of surrogate, set up only when the text has a mention of that kind."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.withheld: set[Mention] = set()  # Any realistic surrogate would tell too much.
        self._drawn: dict[object, tuple[Surrogate, str]] = {}

    def draw(self, mention: Mention, original: str) -> tuple[Surrogate, str]:
        """With the name of the person or thing meant, such as PER-2.

        The text is empty where nothing fits: what was found is never left as it was.
        """
        if self._context.twins:
            return self._in_translation(mention, original, self._context.twins)
        return self._own(mention, original)

    def _in_translation(
        self, mention: Mention, original: str, twins: "Twins"
    ) -> tuple[Surrogate, str]:
        said = twins.said(mention)
        same = [it for it in said if original in (it.original, it.surrogate.original_lemma)]
        if (
            same
            and same[0].original == original
            and mention.label not in labels.NAMES_AND_ADDRESSES
        ):
            return same[0].surrogate, same[0].entity
        if same and same[0].uninflected and not self._context.grammar.inflects:
            return Surrogate(same[0].uninflected, same[0].surrogate.identity), same[0].entity
        drawn, entity = self._own(mention, original)
        is_same_value = mention.label in _VALUES and all(
            it.entity.startswith(mention.label) for it in said
        )
        if said and not is_same_value:
            drawn = drawn._replace(text=twins.with_figures(mention, original, drawn.text))
        alike = [it.entity for it in same or said if it.entity.startswith(f"{mention.label}-")]
        entity = alike[0] if alike and entity not in alike else entity
        twins.note(mention, drawn, entity, self._context.text)
        return drawn, entity

    def _own(self, mention: Mention, original: str) -> tuple[Surrogate, str]:
        label = mention.label
        if label not in _READ_IN_CONTEXT and (known := self._drawn.get((label, original))):
            return known
        try:
            drawn = self._replace(mention, original)
        except NoSurrogateError as error:
            drawn = Surrogate("", next(iter(error.args), "") or key(original))
        is_same = drawn.text.lower().split() == original.lower().split()
        if is_same or (label in _VALUES and _holds_name(self._context.language, drawn.text)):
            drawn = Surrogate("", drawn.identity)
        entities = self._context.ledger.table(f"entity {label}")
        if drawn.identity not in entities:
            entities[drawn.identity] = f"{label}-{len(entities) + 1}"
        known = self._drawn[label, original] = drawn, entities[drawn.identity]
        return known

    def says_nothing(self, mention: Mention) -> bool:
        """Another tool may have tagged "14 days", the date of a law, or zero."""
        if mention.label == "MONEY":
            return self._amounts.says_nothing(mention)
        return mention.label == "DATE" and self.dates.stays(mention)

    def _replace(self, mention: Mention, original: str) -> Surrogate:
        if self.withheld and mention in self.withheld:
            raise NoSurrogateError
        match mention.label:
            case "PER":
                return self.people.replace(mention)
            case "TOP" | "ADR":
                return self._places.replace(mention)
            case "COM" | "ORGOTH" | "PROPN":
                return self._organisations.replace(mention)
            case "DATE":
                return self.dates.replace(mention)
            case "MONEY":
                return self._amounts.replace(mention)
            case "CONTACT" if not is_phone(original):
                return self._contacts.replace(mention)
            case _:
                return self._numbers.replace(mention)

    @lazy
    def people(self) -> People:
        return People(self._context, namesakes(self._context))

    @lazy
    def dates(self) -> Dates:
        return Dates(self._context, birthdays(self._context))

    @lazy
    def _places(self) -> Places:
        return Places(self._context)

    @lazy
    def _organisations(self) -> Organisations:
        return Organisations(self._context, self.people, self._places)

    @lazy
    def _amounts(self) -> Amounts:
        return Amounts(self._context)

    @lazy
    def _contacts(self) -> Contacts:
        return Contacts(self._context, self.people, self._places, self._organisations)

    @lazy
    def _numbers(self) -> Numbers:
        return Numbers(self._context, self.dates, self._places, self.people.cast)
