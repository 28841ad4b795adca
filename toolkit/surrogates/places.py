"""Surrogate towns, provinces, postcodes, streets and telephone prefixes."""

import re
from bisect import bisect_left
from collections import defaultdict
from functools import cache, partial

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.gazetteer import POSTCODE, PREFIX, REGION, Place
from toolkit.lexicon import lexicon
from toolkit.spelling import cased_like, key, punctuated_like
from toolkit.surrogates.addresses import Address, new_tail, read_address, street_key
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.geography import Geography
from toolkit.surrogates.keys import Distinct, NoSurrogateError
from toolkit.surrogates.place_reading import Piece, read_places, town_of_postcodes

_SAME_ADDRESS = 40  # Characters from a street to its town.


@cache
def _streets(code: str) -> dict[str, list[str]]:
    streets = defaultdict(list)
    for language, name in lexicon(code).rows("streets"):
        streets[language].append(name)
    return streets


class Places:
    def __init__(self, context: Context, landlines: list[str]) -> None:
        self._context = context
        self._gazetteer = context.language.gazetteer
        self._addresses = {m: read_address(context, m) for m in context.labelled({"ADR"})}
        spans = [(m.start, m.end) for m in context.labelled({"TOP"})]
        spans += [(address.town_at, m.end) for m, address in self._addresses.items()]
        self._pieces = read_places(context, sorted(spans))
        self._starts = [piece.start for piece in self._pieces]
        places = [piece.place for piece in self._pieces]
        self._dialled = {number[:3]: self._dialled_in(number[:3], places) for number in landlines}
        self._geography = Geography(
            context,
            [*places, *filter(None, self._dialled.values())],
            town_of_postcodes(context, self._pieces),
        )
        self._street_language: dict[str, str] = {}
        for mention, address in self._addresses.items():
            for piece in self._between(address.town_at, mention.end + _SAME_ADDRESS)[:1]:
                self._street_language.setdefault(address.street, self._language_in(piece.place))
        self._distinct = Distinct(
            context.keys, "street", (a.street for a in self._addresses.values())
        )

    def _dialled_in(self, prefix: str, places: list[Place]) -> Place | None:
        provinces = self._gazetteer.holding(PREFIX, prefix)
        named = (p for p in provinces if any(p == o or p.code == o.parent for o in places))
        return next(named, provinces[0] if provinces else None)

    def _between(self, start: int, end: int) -> list[Piece]:
        return self._pieces[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _language_in(self, place: Place) -> str:
        geography = self._geography
        new = geography.new.get(place, place)
        province = (
            geography.new[geography.main] if new.kind == REGION else geography.province_of(new)
        )
        return self._gazetteer.facts[province.code].street_language

    def prefix_for(self, number: str) -> str | None:
        """A landline prefix of the province that takes the place of this number's."""
        if province := self._dialled.get(number[:3]):
            prefixes = self._gazetteer.facts[self._geography.new[province].code].prefixes
            alike = [prefix for prefix in prefixes if prefix[0] == number[0]] or prefixes
            return self._context.keys.dice("prefix", number[:3]).choice(alike)
        return None

    def replace(self, mention: Mention) -> Surrogate:
        if address := self._addresses.get(mention):
            # A form may have a field of its own for the type of street.
            typed = bool(address.type) or mention.kind != "street"
            text = self._street(address, typed) + self._towns(address.town_at, mention.end)
            return Surrogate(" ".join(text.split()), (address.street, key(address.tail)))
        places = tuple(piece.place for piece in self._between(mention.start, mention.end))
        return Surrogate(" ".join(self._towns(mention.start, mention.end).split()), places)

    def _towns(self, start: int, end: int) -> str:
        text, written = self._context.text, ""
        for piece in self._between(start, end):
            original, new = text[piece.start : piece.end], self._geography.new.get(piece.place)
            if not new:
                raise NoSurrogateError
            if piece.place.kind == POSTCODE:
                written += text[start : piece.start] + punctuated_like(original, new.code)
            else:
                written += text[start : piece.start] + cased_like(original, new.name)
            start = piece.end
        return written + text[start:end]

    def _street(self, address: Address, typed: bool) -> str:
        tail = new_tail(self._context, address)
        if not address.name:
            return address.type + tail
        language = self._street_language.get(address.street) or (
            self._language_in(self._geography.main)
            if self._pieces
            else self._context.language.places.default_street_language
        )
        name = self._distinct.draw(
            address.street, partial(self._invent, language), partial(street_key, self._context)
        )
        street = self._context.language.places.write_street(address.type, language, name)
        street = street if typed else name[0].upper() + name[1:]
        return cased_like(re.sub(r"\W", "", address.type + address.name), street) + tail

    def _invent(self, language: str, dice: Dice, attempt: int) -> str:
        context = self._context
        if attempt > 8:
            return " ".join(dice.choices(context.lexicon.brands, 2))
        # Best if no word of it is one that the document has, least of all a replaced name.
        drawn = dice.choices(_streets(context.language.code)[language], k=6)
        unused = (n for n in drawn if context.words.isdisjoint(street_key(context, n).split()))
        return next(unused, drawn[0])
