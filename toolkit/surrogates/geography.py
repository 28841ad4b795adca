"""Moves a document's places to others that lie together in the same way."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice

from toolkit.gazetteer import POSTCODE, PROVINCE, REGION, TOWN, Place
from toolkit.spelling import key
from toolkit.surrogates.context import Context

_ALIKE = 25  # A town's surrogate is one of this many that are nearest to it in size.
_SMALL_TOWN = 1500


class Geography:
    """`new` holds the surrogate of each place given, unless the country has run out of them."""

    def __init__(
        self, context: Context, places: Iterable[Place], town_of: Mapping[Place, Place]
    ) -> None:
        self._keys = context.keys
        self._gazetteer = gazetteer = context.language.gazetteer
        places = [*places, *town_of.values()]
        self._words, self._office_postcode = context.words, context.language.places.office_postcode
        self._originals = set(places)
        self._names = {place.name for place in places}
        self._postcodes: dict[Place, list[Place]] = defaultdict(list)
        for postcode in self._keys.ordered(town_of):
            self._postcodes[town_of[postcode]].append(postcode)
        homes = Counter(filter(None, (self._home(p) for p in places if p not in town_of)))
        provinces = [place for place in gazetteer.by_code.values() if place.kind == PROVINCE]
        self._all_provinces = self._keys.ordered(provinces, "province")
        self.main = next(iter(homes.most_common(1)), (self._all_provinces[0],))[0]

        self._towns: dict[Place, list[Place]] = defaultdict(list)
        for place in self._keys.ordered(self._originals):
            if place.kind == PROVINCE:
                self._towns.setdefault(place, [])
            elif place.kind != REGION and place not in town_of:
                self._towns[self.province_of(place)].append(place)
        self._towns.setdefault(self.main, [])
        self.new: dict[Place, Place] = {}
        self._used: set[Place] = set()
        self._move_regions()
        for province, towns in self._towns.items():
            for town in sorted(towns, key=lambda town: -len(self._postcodes[town])):
                self._move_town(town, province)

    def _home(self, place: Place) -> Place | None:
        if place.kind in (PROVINCE, REGION):
            return place if place.kind == PROVINCE else None
        code = place.parent or next((p.parent for p in self._postcodes.get(place, [])), "")
        return self._gazetteer.province(code)

    def province_of(self, place: Place) -> Place:
        """A place that is not known lies where most of the document does."""
        return self._home(place) or self.main

    def _give(self, place: Place, new: Place) -> None:
        self.new[place] = new
        self._used.add(new)

    def _move_regions(self) -> None:
        members: dict[Place, list[Place]] = {p: [] for p in self._originals if p.kind == REGION}
        for province in self._towns:
            members.setdefault(self._gazetteer.by_code[REGION, province.parent], []).append(
                province
            )
        regions = [place for place in self._gazetteer.by_code.values() if place.kind == REGION]
        for region in sorted(self._keys.ordered(members), key=lambda region: -len(members[region])):
            # Drawn through its provinces, so that a small region does not come up too often.
            order = dict.fromkeys(p.parent for p in self._keys.ordered(self._all_provinces, region))
            free = [self._gazetteer.by_code[REGION, code] for code in order]
            free = [
                r
                for r in free
                if r not in self._used and not self._is_in_document(r) and r not in members
            ] or [r for r in regions if r not in self._used and r != region]
            target, pairs = self._first_fit(members[region], free)
            if target:
                self._give(region, target)
            for province, new in pairs.items():
                self._give(province, new)
        for province in [province for province in self._towns if province not in self.new]:
            others = [p for p in self._all_provinces if p != province]
            ranks = {
                p: (p in self._used, p in self._towns, not self._fits(province, p)) for p in others
            }
            self._give(province, min(others, key=ranks.__getitem__))

    def _first_fit(
        self, provinces: list[Place], regions: list[Place]
    ) -> tuple[Place | None, dict[Place, Place]]:
        for strict in (True, False):
            for region in regions:
                free = self._keys.ordered(self._gazetteer.within(region, PROVINCE), "province")
                pairs: dict[Place, Place] = {}
                for province in provinces:
                    fitting = (
                        p
                        for p in free
                        if p not in pairs.values() and self._fits(province, p, strict)
                    )
                    if new := next(fitting, None):
                        pairs[province] = new
                if len(pairs) == len(provinces):
                    return region, pairs
        return next(iter(regions), None), {}

    def _fits(self, province: Place, new: Place, strict: bool = True) -> bool:
        towns, capital = self._towns[province], self._gazetteer.capital(province)
        choice = self._gazetteer.within(new, TOWN)
        if new in self._used or new in self._towns or len(choice) < max(len(towns), 10):
            return False
        if not strict:
            return True
        if self._is_in_document(new) or self._is_in_document(self._gazetteer.capital(new)):
            return False
        # "Zamora" may mean the town or the province, so its surrogate must serve for both.
        if capital in towns and self._is_namesake(province) and not self._is_namesake(new):
            return False
        new_capital = self._gazetteer.capital(new)
        others = [town for town in choice if town != new_capital]
        return all(
            any(self._has_room(t, town) for t in ([new_capital] if town == capital else others))
            for town in towns
        )

    def _is_in_document(self, place: Place) -> bool:
        """As a surname, for one: León, Soria."""
        return self._words.issuperset(key(place.name).split())

    def _is_namesake(self, province: Place) -> bool:
        return province.name == self._gazetteer.capital(province).name

    def _has_room(self, new: Place, town: Place) -> bool:
        return len(self._free_postcodes(new)) >= max(len(self._postcodes[town]), 1)

    def _free_postcodes(self, town: Place) -> list[Place]:
        return [
            postcode
            for postcode in self._gazetteer.within(town, POSTCODE)
            if postcode.parent == town.parent
            and not self._office_postcode.fullmatch(postcode.code)
            and postcode not in self._used
            and postcode not in self._originals
        ]

    def _move_town(self, town: Place, province: Place) -> None:
        if town.kind == POSTCODE:  # One that the graph lacks, with no town beside it.
            self._postcodes[town] = [town]
        target = self.new[province]
        choices = (self._choice_for(town, province, p) for p in [target, *self._all_provinces])
        if not (choice := next(filter(None, choices), None)):
            return
        new = self._keys.dice("town", town).choice(choice)
        self._give(town, new)
        self._names.add(new.name)
        postcodes = self._keys.ordered(self._free_postcodes(new), "postcode")
        for postcode in self._postcodes[town]:
            main = self._gazetteer.within(new, POSTCODE)[0]
            self._give(postcode, postcodes.pop() if postcodes else main)

    def _choice_for(self, town: Place, province: Place, target: Place) -> list[Place]:
        """A capital for a capital; otherwise towns of about the same size."""
        capital = self._gazetteer.capital(target)
        towns = self._gazetteer.within(target, TOWN)
        free = [t for t in towns if t not in self._used and t.name not in self._names]
        is_capital = town == self._gazetteer.capital(province)
        if is_capital and target == self.new[province] and capital in free:
            return [capital]
        size = town.population or _SMALL_TOWN
        free.sort(key=lambda t: abs(math.log((t.population or 50) / size)))
        roomy = (
            t
            for t in free
            if t != capital and self._has_room(t, town) and not self._is_in_document(t)
        )
        return list(islice(roomy, min(_ALIKE, len(free) // 4 + 3))) or free[:3]
