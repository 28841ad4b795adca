"""The places that surrogates are drawn from. Each list has the smallest first."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from operator import attrgetter

from toolkit.dice import Dice
from toolkit.gazetteer import PROVINCE, REGION, Gazetteer, Place

_ALIKE = 12  # At first, a town's surrogate is at most this many places from it in size.
_TRIES = 24
_SIZE = attrgetter("population")


@cache
def regions(gazetteer: Gazetteer) -> list[Place]:
    listed = (place for place in gazetteer.by_code.values() if place.kind == REGION)
    return [region for region in listed if region.code not in gazetteer.undrawn_regions]


@cache
def provinces(gazetteer: Gazetteer) -> list[Place]:
    return [province for region in regions(gazetteer) for province in gazetteer.within(region)]


@cache
def towns(gazetteer: Gazetteer, area: Place | None, capitals: bool) -> list[Place]:
    """In a province, in a region or anywhere: either the capitals or the others."""
    if area is None:
        areas = provinces(gazetteer)
    else:
        areas = [area] if area.kind == PROVINCE else gazetteer.within(area)
    listed = (town for province in areas for town in gazetteer.within(province) if town.postcodes)
    return sorted((town for town in listed if gazetteer.is_capital(town) == capitals), key=_SIZE)


@cache
def villages(gazetteer: Gazetteer) -> list[Place]:
    return [village for town in towns(gazetteer, None, False) for village in gazetteer.within(town)]


def alike_in_size(places: Sequence[Place], population: int, dice: Dice) -> Iterator[Place]:
    """A few of them at random, ever further from that population, if it is known."""
    count = len(places)
    middle = bisect_left(places, population, key=_SIZE) if population else count // 2
    reach = min(_ALIKE, count // 4 + 2) if population else count
    for tried in range(min(_TRIES, count * (count - 1) + bool(count))):
        wider = reach * (1 + tried**2 // 16)
        yield places[dice.randrange(max(middle - wider, 0), min(middle + wider, count))]
