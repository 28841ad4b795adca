"""Works out which places a document means."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from toolkit.gazetteer import FOREIGN, LOCALITY, POSTCODE, PROVINCE, REGION, TOWN, Place, postcode
from toolkit.regex import regex
from toolkit.spelling import compact, figures, key
from toolkit.surrogates.context import Context

_NEXT_TO = 14  # Characters between a postcode and its town, as in ", C.P. ".
_PIECE = regex(
    r"\d[\dOoIl]\.?[\dOoIl]{3}(?!\w)|[^\W_](?:(?!\s-\s|\s\d{5})[^,;()/\t])*(?<=[^\W_])|[^\W_]"
)


class Piece(NamedTuple):
    """One place's name or one postcode in the text."""

    start: int
    end: int
    place: Place


def read_places(context: Context, spans: Sequence[tuple[int, int]]) -> list[Piece]:
    """A postcode's `parent` is its province. A place that is not known has no `parent`."""
    found = [piece for span in spans for piece in _candidates(context, *span)]
    evidence = Counter(
        _province(options[0]) for _, _, options in found if len({*map(_province, options)}) == 1
    )

    def likelihood(place: Place) -> tuple[int, ...]:
        """A capital stands for its namesake province too, and a province for its region."""
        facts = context.language.gazetteer.facts.get(place.parent)
        is_capital = place.kind == TOWN and facts is not None and facts.capital == place.code
        nearby = evidence[_province(place)] > 0 and place.kind != FOREIGN
        size = place.population + (place.kind == PROVINCE)
        return is_capital, place.kind in (PROVINCE, REGION), nearby, place.kind != LOCALITY, size

    return [Piece(start, end, max(options, key=likelihood)) for start, end, options in found]


def _province(place: Place) -> str:
    return place.code if place.kind == PROVINCE else "" if place.kind == REGION else place.parent


def _candidates(context: Context, start: int, end: int) -> Iterator[tuple[int, int, list[Place]]]:
    """Another tool may tag "28901 Getafe (Madrid)" as one place."""
    gazetteer = context.language.gazetteer
    whole = context.text[start:end]
    if (
        not re.search(r"\d{4}", whole)
        and re.search("[,(/]", whole)
        and key(whole) in gazetteer.by_name
    ):
        yield start, end, gazetteer.by_name[key(whole)]
        return
    for match in _PIECE.finditer(context.text, start, end):
        name, digits = key(match[0]), compact(figures(match[0]))
        if context.language.places.postcode.fullmatch(digits):
            yield *match.span(), [postcode(digits)]
        elif (
            name not in context.lexicon.countries
            and name not in context.language.places.address_words
        ):
            # A word that is spelt right is not a misread town.
            exact = all(map(context.lexicon.is_known, name.split()))
            options = gazetteer.by_name.get(name) if exact else gazetteer.look_up(match[0])
            yield *match.span(), options or [Place(FOREIGN, name, match[0])]


def town_of_postcodes(context: Context, pieces: Sequence[Piece]) -> dict[Place, Place]:
    """The town that the document, or else the graph, gives each postcode."""
    gazetteer = context.language.gazetteer
    named = {piece.place for piece in pieces}
    ranked: dict[Place, tuple[tuple[bool, ...], Place]] = {}
    for index, (start, end, code) in enumerate(pieces):
        if code.kind != POSTCODE:
            continue
        towns = gazetteer.holding(POSTCODE, code.code)
        after = [p.place for p in pieces[index + 1 : index + 2] if _adjoins(context, end, p.start)]
        before = [
            p.place for p in pieces[max(index - 1, 0) : index] if _adjoins(context, p.end, start)
        ]
        for town in [*after, *before, *towns]:
            if town.kind in (TOWN, LOCALITY, FOREIGN):
                holds = code.code in town.postcodes
                rank = (
                    holds and town in after + before,
                    town in after,
                    holds and town in named,
                    town in before,
                )
                if code not in ranked or rank > ranked[code][0]:
                    ranked[code] = rank, town
    return {code: town for code, (_, town) in ranked.items()}


def _adjoins(context: Context, end: int, start: int) -> bool:
    return start - end <= _NEXT_TO and not re.search(r"[a-z]{3}|\n\s*\n", context.text[end:start])
