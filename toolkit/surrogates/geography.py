"""Moves places to others that lie together in the same way."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain

from toolkit.gazetteer import FOREIGN, LOCALITY, POSTCODE, PROVINCE, REGION, TOWN, Place
from toolkit.surrogates import town_pools
from toolkit.surrogates.context import Context
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.ledger import Ledger
from toolkit.text.spelling import key

# What a town's surrogate must have room for, beyond being free.
_NOTHING, _NEIGHBOURS, _EVERYTHING = range(3)


@lru_cache(maxsize=4096)
def _thing(kind: str, name: str) -> str:
    """By name, so that a case's documents agree even where they read the name differently."""
    return f"{kind} {key(name)}" if kind in (PROVINCE, REGION) else key(name)


def _identity(stored: str) -> str:
    kind, _, name = stored.split("|", 2)
    return _thing(kind, name)


def _unplaced(_: Ledger) -> set[Place]:
    """Those for which no town was left. It takes hundreds of draws to find that out."""
    return set()


class Geography:
    """A town that moves takes its province and region along, and their other towns follow."""

    def __init__(
        self, context: Context, places: Collection[Place], postcodes: Counter[Place]
    ) -> None:
        """`postcodes` says how many of them each town has in the text."""
        self._context = context
        self._gazetteer = gazetteer = context.language.gazetteer
        self._moves = context.ledger.assignments("place", _identity)
        self._unplaced = context.ledger.index(_unplaced)
        self._postcodes = postcodes
        self._named = set(places)
        self._new: dict[Place, Place] = {}
        # How many places each province and region must have room for.
        self._inside: dict[Place, int] = {}
        for place in places:
            if place.kind != REGION:
                self._count(place if place.kind == PROVINCE else gazetteer.above(place))
        self._home = max(self._inside, key=self._inside.__getitem__, default=None)
        for province in list(self._inside):
            self._count(gazetteer.above(province))
        self._moves.avoid([_thing(place.kind, place.name) for place in (*places, *self._inside)])
        self._with_parts = {place.part_of for place in places if place.kind == LOCALITY}
        for place in sorted(places, key=self._precedence):
            with suppress(NoSurrogateError):
                self.moved(place)

    def _count(self, area: Place | None) -> None:
        if area:
            self._inside[area] = self._inside.get(area, 0) + 1

    def _precedence(self, place: Place) -> tuple[bool, bool, int, int]:
        """The hardest to place go first."""
        is_capital = self._gazetteer.is_capital(place)
        return not is_capital, place.kind != TOWN, -self._postcodes.get(place, 0), -place.population

    def known(self, place: Place | None) -> Place | None:
        """Its surrogate, if it has one yet."""
        if not place or place in self._new:
            return place and self._new[place]
        if place.kind == REGION and place.code in self._gazetteer.nations:
            return place  # The text keeps its name, so its towns stay in it.
        if not (stored := self._moves.given.get(_thing(place.kind, place.name))):
            return None
        kind, code, name = stored.split("|", 2)
        listed = self._gazetteer.by_code.get((kind, code))
        # It may have been drawn in another language, or from an older list.
        new = listed if listed and listed.name == name else Place(FOREIGN, name, name)
        return self._new.setdefault(place, new)

    def moved(self, place: Place) -> Place:
        if not (new := self.known(place)):
            new = (
                self._area_for(place) if place.kind in (PROVINCE, REGION) else self._town_for(place)
            )
            self._give(place, new)
        return new

    def _give(self, place: Place, new: Place) -> None:
        self._new[place] = new
        self._moves.give(_thing(place.kind, place.name), f"{new.kind}|{new.code}|{new.name}")
        area, new_area = self._gazetteer.above(place), self._gazetteer.above(new)
        if area and new_area and not self.known(area) and self._is_free(new_area):
            self._give(area, new_area)

    def _is_free(self, place: Place) -> bool:
        if _thing(place.kind, place.name) in self._moves.taken or place in self._gazetteer.undrawn:
            return False
        return not self._is_in_text(place)

    def _is_in_text(self, place: Place) -> bool:
        """It may have the name as a surname, too: León, Soria."""
        return all(map(self._context.words.__contains__, key(place.name).split()))

    def _area_for(self, area: Place) -> Place:
        gazetteer, dice = self._gazetteer, self._context.keys.dice("area", area.name)
        region = self.known(gazetteer.above(area))
        pool = town_pools.regions if area.kind == REGION else town_pools.provinces
        listed = {*pool(gazetteer), *(gazetteer.within(region) if region else ())}
        others = sorted(listed - {area})
        free = list(filter(self._is_free, others))
        near = [other for other in free if region and other.parent == region.code]
        if not near and region and region.code in gazetteer.nations:
            near = self._unnamed_provinces(region)
        # Where a text names nearly all of them, they can only change places.
        given = set(map(_identity, self._moves.given.values())) if not free else set()
        spare = [other for other in others if _thing(other.kind, other.name) not in given]
        return dice.choice(near or free or spare or others)

    def _unnamed_provinces(self, nation: Place) -> list[Place]:
        """Those that neither the text nor its release names, though towns may lie in them."""
        named = self._named | set(filter(None, map(self.known, self._named)))
        names = {place.name for place in named}
        listed = self._gazetteer.within(nation)
        return [it for it in listed if it.name not in names and not self._is_in_text(it)]

    def _town_for(self, place: Place) -> Place:
        if place in self._unplaced:
            raise NoSurrogateError
        dice = self._context.keys.dice("town", place.name)
        choices = self._choices(place)
        if self._context.options.keep_tokens:
            words = place.name.count(" ")
            alike = (([t for t in towns if t.name.count(" ") == words], n) for towns, n in choices)
            choices = chain(alike, self._choices(place))
        for towns, needs in choices:
            for new in town_pools.alike_in_size(towns, place.population, dice):
                if self._is_free(new) and (not needs or self._fits(place, new, needs)):
                    return new
        self._unplaced.add(place)
        raise NoSurrogateError

    def _choices(self, place: Place) -> Iterator[tuple[Sequence[Place], int]]:
        """The towns to draw from, ever further from where the place's neighbours have gone."""
        gazetteer, is_capital = self._gazetteer, self._gazetteer.is_capital(place)
        if place.kind == FOREIGN:
            yield gazetteer.compatriots(place), _NOTHING
        if place.kind == LOCALITY and (town := self.known(gazetteer.town(place.part_of))):
            yield gazetteer.within(town), _NOTHING
        home = gazetteer.above(place) or self._home
        area = self.known(home) or self.known(home and gazetteer.above(home))
        region = gazetteer.local_region
        is_elsewhere = region and not place.parent and not (home and home.parent == region.code)
        if is_elsewhere and self._context.grammar.is_local(place.code):
            area = region  # A Welsh name that no list has stays in Wales.
        for within in [area, None] if area else [None]:
            for needs in (_EVERYTHING, _NEIGHBOURS):
                yield town_pools.towns(gazetteer, within, is_capital), needs
            yield town_pools.towns(gazetteer, within, False), _NEIGHBOURS
            nation = within and (gazetteer.region_of(within) or within)
            if nation and nation.code in gazetteer.nations:  # It has few counties to go round.
                yield town_pools.towns(gazetteer, nation, False), _NOTHING
        yield town_pools.towns(gazetteer, None, False), _NOTHING
        for _ in range(8):  # The text names nearly every town.
            yield town_pools.villages(gazetteer), _NOTHING

    def _fits(self, place: Place, new: Place, needs: int) -> bool:
        """Whether the place's neighbours, and perhaps its postcodes and parts, can follow it."""
        gazetteer = self._gazetteer
        province, new_province = gazetteer.above(place), gazetteer.above(new)
        leads = province and new_province and not self.known(province)
        if province and new_province and leads and not self._has_room(province, new_province):
            return False
        if needs < _EVERYTHING:
            return True
        if place in self._postcodes and len(new.codes(POSTCODE)) < self._postcodes[place]:
            return False
        if place.code in self._with_parts and len(gazetteer.within(new)) < 3:
            return False
        if not (province and new_province and leads):
            return True
        # "Zamora" may mean the town or the province, so its surrogate must serve for both.
        if place.name == province.name and new.name != new_province.name:
            return False
        return self._region_fits(gazetteer.above(province), gazetteer.above(new_province))

    def _region_fits(self, region: Place | None, new: Place | None) -> bool:
        if not region or not new or self.known(region) or self._has_room(region, new):
            return True
        return not any(self._has_room(region, it) for it in town_pools.regions(self._gazetteer))

    def _has_room(self, area: Place, new: Place) -> bool:
        count = self._inside.get(area, 1)
        return len(self._gazetteer.within(new)) >= count + (count > 1) and self._is_free(new)
