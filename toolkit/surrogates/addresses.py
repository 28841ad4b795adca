"""Takes a street address apart, and draws its number, floor and door."""

import re
import string
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.regex import regex
from toolkit.spelling import cased_like, fold, key
from toolkit.surrogates.context import Context
from toolkit.surrogates.keys import other_number

_USUAL_DOORS = "ABCDEFGH"
# "2 de Mayo" and "N-340" belong to the name.
_NUMBERED_NAME = regex(r"\.?\s(?:(?:del?\s)?\d{1,2}\S?\sde\s|[a-z]{1,3}-\d{1,4}\b)")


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
    if {*re.findall(r"[a-z]{2,}", folded)} <= rules.address_words and not re.search(r"\d{5}", text):
        return Address("", "", "", text, mention.end)
    prefix = rules.street_type.match(folded)
    name_at = prefix.end() if prefix else 0
    numbered_name = _NUMBERED_NAME.match(folded, name_at)
    number = rules.street_number.search(folded, numbered_name.end() if numbered_name else name_at)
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
    """Each part moves round by a step drawn from the street and the parts before it.

    So a short form of the address agrees with it, and two doors stay two.
    """
    seen = [address.street]

    def moved(at: int, size: int) -> int:
        return (at + context.keys.dice("door", seen).randrange(1, size)) % size

    def number(old: int) -> str:
        return other_number(str(old), context.keys.dice("door", seen))

    def replace(match: re.Match[str]) -> str:
        old = match[0]
        for floors in context.language.places.floor_words:
            if fold(old) in (folded := [*map(fold, floors)]):
                new = floors[moved(folded.index(fold(old)), len(floors))]
                return new.capitalize() if old.istitle() else cased_like(old, new)
        is_floor_ending = (
            old in ("a", "o") and address.tail[match.start() - 1 : match.start()].isdigit()
        )
        is_preposition = address.tail.startswith(" la ", match.end())
        if fold(old) in context.language.places.address_words or is_floor_ending or is_preposition:
            return old
        if old.isdecimal():
            new = number(int(old[:9]))
        elif len(old) == 1:
            doors = _USUAL_DOORS if old.upper() in _USUAL_DOORS else string.ascii_uppercase[8:]
            new = doors[moved(doors.find(old.upper()), len(doors))]
            new = new if old.isupper() else new.lower()
        else:
            new = cased_like(
                old, context.keys.dice("door", seen, old).choice(context.lexicon.brands)
            )
        seen.append(fold(old))
        return new

    if not re.search(r"\d", address.tail):
        in_words = context.language.amounts.numerals.rewrite(address.tail, lambda n: int(number(n)))
        if in_words != address.tail:
            return in_words
    return re.sub(r"\d+|[^\W\d_ºª]+", replace, address.tail)
