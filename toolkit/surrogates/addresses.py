"""Takes a street address apart, and draws its number, floor and door."""

import re
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.spelling import cased_like, fold, key
from toolkit.surrogates.context import Context

_DOORS = "ABCD"


class Address(NamedTuple):
    type: str  # As written: "C/", "avenida", "kalea".
    name: str
    street: str  # Equal for all spellings of the street.
    tail: str  # Number, floor and door.
    town_at: int  # Where a postcode or a town begins, if another tool tagged it with the street.


def street_key(context: Context, name: str) -> str:
    links = context.language.places.links
    return " ".join(word for word in key(name).split() if word not in links)


def read_address(context: Context, mention: Mention) -> Address:
    rules = context.language.places
    text = context.text[mention.start : mention.end]
    folded = fold(text)
    prefix = rules.street_type.match(folded)
    name_at = prefix.end() if prefix else 0
    number = rules.street_number.search(folded, name_at)
    numbered_name = re.match(r"\s(?:del?\s)?\d{1,2}\S?\sde\s", folded[name_at:])
    if numbered_name:
        number = rules.street_number.search(folded, name_at + numbered_name.end())
    postcode = re.search(r"[\s,.(-]*\b\d{5}\b", folded[name_at:])
    town_at = name_at + postcode.start() if postcode else len(text)
    name_end = min(number.start() if number else len(text), town_at)
    if number and number.end() < town_at:
        rest = key(text[number.end() : town_at])
        town_at = number.end() if rest in context.language.gazetteer.by_name else town_at
    street_type, name = text[:name_at], text[name_at:name_end].strip(" .,\n")
    if suffix := rules.street_suffix.search(fold(name) + ", 0"):
        street_type, name = name[suffix.start() :], name[: suffix.start()]
    tail = text[name_end:town_at]
    return Address(street_type, name, street_key(context, name), tail, mention.start + town_at)


def new_tail(context: Context, address: Address) -> str:
    """Each part is drawn from the street and the parts before it, so a short form agrees."""
    seen = [address.street]

    def replace(match: re.Match[str]) -> str:
        old = match[0]
        if fold(old) in context.language.places.address_words:
            return old
        seen.append(fold(old))
        rng = context.keys.rng("door", seen)
        if old.isdigit():
            top = 9 if len(old) == 1 else 10 ** min(len(old), 6) // 2
            number = rng.randint(10 ** (min(len(old), 6) - 1), top - 1)
            return str(top if number == int(old) else number)
        if len(old) == 1:
            door = rng.choice(_DOORS.replace(old.upper(), ""))
            return door if old.isupper() else door.lower()
        return cased_like(old, rng.choice(context.lexicon.brands))

    return re.sub(r"\d+|[^\W\d_ºª]+", replace, address.tail)
