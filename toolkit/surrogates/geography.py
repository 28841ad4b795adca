"""Moves places to others that lie together in the same way."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from operator import attrgetter

from toolkit.dice import Dice
from toolkit.gazetteer import FOREIGN, LOCALITY, POSTCODE, PROVINCE, REGION, TOWN, Gazetteer, Place
from toolkit.spelling import key
from toolkit.surrogates.context import Context

_ALIKE = 12  # At first, a town's surrogate is at most this many places from it in size.
_ROUND = 24  # Attempts, after each round of which the search gives up one wish.
_SIZE = attrgetter("population")


@cache
def _drawn(gazetteer: Gazetteer, region: str = "", capitals: bool = False) -> list[Place]:
    """The towns that may be surrogates, in a region or anywhere; the smallest first."""
    provinces = [
        place
        for place in gazetteer.by_code.values()
        if place.kind == PROVINCE
        and region in ("", place.parent)
        and place.parent not in gazetteer.undrawn_regions
    ]
    towns = (
        town for province in provinces for town in gazetteer.within(province) if town.postcodes
    )
    return sorted((town for town in towns if gazetteer.is_capital(town) == capitals), key=_SIZE)


@cache
def _villages(gazetteer: Gazetteer) -> list[Place]:
    return [village for town in _drawn(gazetteer) for village in gazetteer.within(town)]


@cache
def _towns_of(gazetteer: Gazetteer, province: Place) -> list[Place]:
    return [t for t in gazetteer.within(province) if t.postcodes and not gazetteer.is_capital(t)]


def _thing(place: Place) -> str:
    """By name, so that a case's documents agree even where they read the name differently."""
    return (
        f"{place.kind} {key(place.name)}" if place.kind in (PROVINCE, REGION) else key(place.name)
    )


def _stored(place: Place) -> str:
    return f"{place.kind}|{place.code}|{place.name}"


def _identity(stored: str) -> str:
    kind, code, name = stored.split("|")
    return _thing(Place(kind, code, name))


class Geography:
    """A town that moves takes its province and region along, and their other towns follow."""

    def __init__(
        self, context: Context, places: Collection[Place], postcodes: Counter[Place]
    ) -> None:
        """`postcodes` says how many of them each town has in the text."""
        self._context, self._gazetteer = context, context.language.gazetteer
        self._moves = context.ledger.assignments("place", _identity)
        self._postcodes = postcodes
        self._new: dict[Place, Place] = {}
        provinces = [
            p if p.kind == PROVINCE else self._gazetteer.above(p)
            for p in places
            if p.kind != REGION
        ]
        self._inside = Counter(filter(None, provinces))  # How many places each must have room for.
        self._home = max(self._inside, key=self._inside.__getitem__, default=None)
        self._inside.update(filter(None, map(self._gazetteer.above, list(self._inside))))
        self._moves.avoid(map(_thing, [*places, *self._inside]))
        self._parents = {(TOWN, place.part_of) for place in places if place.kind == LOCALITY}
        for place in sorted(places, key=self._precedence):
            self.moved(place)

    def _precedence(self, place: Place) -> tuple[bool, bool, int, int]:
        """The hardest to place go first."""
        is_capital = self._gazetteer.is_capital(place)
        return not is_capital, place.kind != TOWN, -self._postcodes[place], -place.population

    def known(self, place: Place | None) -> Place | None:
        """Its surrogate, if it has one yet."""
        if place and place not in self._new and (stored := self._moves.given.get(_thing(place))):
            kind, code, name = stored.split("|")
            listed = self._gazetteer.by_code.get((kind, code))
            # It may have been drawn in another language, or from an older list.
            self._new[place] = (
                listed if listed and listed.name == name else Place(FOREIGN, name, name)
            )
        return self._new.get(place) if place else None

    def moved(self, place: Place) -> Place:
        if new := self.known(place):
            return new
        if place.kind in (PROVINCE, REGION):
            return self._move_area(place)
        self._moves.draw(_thing(place), lambda dice, attempt: self._invent(place, dice, attempt))
        new = self.known(place)
        assert new
        self._take_along(place, new)
        return new

    def _take_along(self, place: Place, new: Place) -> None:
        old_area, new_area = self._gazetteer.above(place), self._gazetteer.above(new)
        if (
            old_area
            and new_area
            and not self.known(old_area)
            and _thing(new_area) not in self._moves.taken
        ):
            self._moves.give(_thing(old_area), _stored(new_area))
            self._take_along(old_area, new_area)

    def _move_area(self, area: Place) -> Place:
        gazetteer = self._gazetteer
        region = self.known(gazetteer.above(area))

        def invent(dice: Dice, attempt: int) -> str:
            near = gazetteer.within(region) if region and attempt < _ROUND else []
            new = (
                dice.choice(near)
                if near
                else gazetteer.above(dice.choice(_drawn(gazetteer, "", True)))
            )
            new = gazetteer.above(new) if new and area.kind == REGION else new
            if not new or new == area or (attempt < 2 * _ROUND and self._is_in_text(new)):
                return ""
            if attempt > 4 * _ROUND:  # The text names nearly all of them.
                self._moves.taken.discard(_thing(new))
            return _stored(new)

        self._moves.draw(_thing(area), invent)
        new = self.known(area)
        assert new
        self._take_along(area, new)
        return new

    def _invent(self, place: Place, dice: Dice, attempt: int) -> str:
        round_, step = divmod(attempt, _ROUND)
        if not (choice := self._choice(place, round_)):
            return ""
        middle = (
            bisect_left(choice, place.population, key=_SIZE)
            if place.population
            else len(choice) // 2
        )
        reach = (
            min(_ALIKE, len(choice) // 4 + 2) * (1 + step**2 // 16)
            if place.population and round_ < 5
            else len(choice)
        )
        new = choice[dice.randrange(max(middle - reach, 0), min(middle + reach, len(choice)))]
        if self._is_in_text(new) or (round_ < 4 and not self._fits(place, new, strict=round_ < 2)):
            return ""
        return _stored(new)

    def _choice(self, place: Place, round_: int) -> Sequence[Place]:
        """The towns to draw from, ever further from where the place's neighbours have gone."""
        gazetteer = self._gazetteer
        if round_ > 5:  # The text names nearly every town.
            return _villages(gazetteer)
        if round_ < 1 and place.kind == FOREIGN and len(gazetteer.compatriots(place)) > 2:
            return gazetteer.compatriots(place)
        town = (
            self.known(gazetteer.by_code.get((TOWN, place.part_of)))
            if place.kind == LOCALITY
            else None
        )
        if round_ < 1 and town and gazetteer.within(town):
            return gazetteer.within(town)
        old = gazetteer.above(place) or self._home
        province, is_capital = self.known(old), gazetteer.is_capital(place)
        if province and province.kind == PROVINCE and round_ < 3:
            return (
                [gazetteer.capital(province)]
                if is_capital and not round_
                else _towns_of(gazetteer, province)
            )
        region = self.known(gazetteer.above(old)) if old and round_ < 3 else None
        return _drawn(gazetteer, region.code if region else "", is_capital and round_ < 5)

    def _fits(self, place: Place, new: Place, strict: bool) -> bool:
        """Whether the place's neighbours, postcodes and parts can follow it there."""
        gazetteer = self._gazetteer
        if new.kind != TOWN:
            return True
        if strict and (
            len(new.codes(POSTCODE)) < self._postcodes[place]
            or (place[:2] in self._parents and len(gazetteer.within(new)) < 3)
        ):
            return False
        old, province = gazetteer.above(place), gazetteer.above(new)
        if not old or not province or self.known(old):
            return True
        if not self._has_room(old, province):
            return False
        # "Zamora" may mean the town or the province, so its surrogate must serve for both.
        if strict and place.name == old.name and new.name != province.name:
            return False
        old_region, region = gazetteer.above(old), gazetteer.above(province)
        return (
            not (strict and old_region and region)
            or bool(self.known(old_region))
            or self._has_room(old_region, region)
        )

    def _has_room(self, old: Place, new: Place) -> bool:
        free = _thing(new) not in self._moves.taken and not self._is_in_text(new)
        return free and len(self._gazetteer.within(new)) >= self._inside[old] + (
            self._inside[old] > 1
        )

    def _is_in_text(self, place: Place) -> bool:
        """As a surname, for one: León, Soria."""
        name = key(place.name)
        return name in self._context.words or all(
            word in self._context.words for word in name.split()
        )
