"""Works out which places a text means."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.gazetteer import FOREIGN, LOCALITY, POSTCODE, PROVINCE, REGION, TOWN, Place
from toolkit.languages.grammar import PLACE, STREET, Reading
from toolkit.languages.rules import Language
from toolkit.surrogates.context import Context
from toolkit.surrogates.place_parts import PlacePart, parts_of
from toolkit.text.regex import regex
from toolkit.text.spelling import compact, figures, key

_NEXT_TO = 14  # Characters between a postcode and its town, as in ", C.P. ".
_WORDS_BETWEEN = regex(r"[a-z]{3}|\n\s*\n")


class Piece(NamedTuple):
    """A part of a mention, with its offsets in the text."""

    start: int
    end: int
    part: PlacePart
    reading: Reading  # For a postcode, the lemma is its area.
    options: Sequence[Place] = ()  # What a town's name may mean; nothing for a country.


def pieces_of(context: Context, mention: Mention) -> list[Piece]:
    language, at = context.language, mention.start
    pieces = []
    for part in parts_of(language, context.text[at : mention.end], mention.label == "ADR"):
        start, end = at + part.words[0][0], at + part.words[-1][1]
        text = context.text[start:end]
        if part.role in (PLACE, STREET):
            reading = context.grammar.read(part.role, *context.for_grammar(at, part.words))
        else:
            reading = Reading(_area(language, text) if part.role == POSTCODE else text)
        options = _options(language, reading.lemma, text) if part.role == PLACE else ()
        pieces.append(Piece(start, end, part, reading, options))
    return pieces


def _area(language: Language, postcode: str) -> str:
    """A British postcode goes on after the part that the gazetteer has."""
    match = language.places.postcode.search(figures(postcode))
    return compact(match.groupdict().get("area") or match[0]) if match else compact(postcode)


@lru_cache(maxsize=4096)
def _options(language: Language, lemma: str, text: str) -> Sequence[Place]:
    """The likeliest first: a capital stands for its namesake province too."""
    gazetteer, lexicon = language.gazetteer, language.lexicon
    name = key(lemma)
    options = gazetteer.by_name.get(name) or gazetteer.by_name.get(key(text))
    # Inđija is a town, though it folds to India.
    is_town = any(p.kind == TOWN and p.name[:-1].lower() in text.lower() for p in options or ())
    if not is_town and (name in lexicon.countries or key(text) in lexicon.countries):
        return ()
    # A word that is spelt right is not a misread town.
    if not options and not all(map(lexicon.is_known, name.split())):
        options = gazetteer.look_up(lemma)

    def likelihood(place: Place) -> tuple[int, ...]:
        large = place.kind in (PROVINCE, REGION)
        is_home = place.kind in (TOWN, PROVINCE)
        rank = gazetteer.is_capital(place), large, is_home, place.kind == FOREIGN
        # The Bangor of a Welsh text is not the larger one in Ireland.
        region = gazetteer.local_region
        return *rank, bool(region and gazetteer.region_of(place) == region), place.population

    stem = language.grammar.stem(name)
    unlisted = Place(FOREIGN, name, lemma if stem == name else stem)
    return tuple(sorted(options or [unlisted], key=likelihood, reverse=True))


def choose_places(context: Context, pieces: Sequence[Piece]) -> dict[int, Place]:
    """By where each name starts. Of towns with one name, that near the others is meant."""
    named = [piece for piece in pieces if piece.options]
    chosen = {piece.start: piece.options[0] for piece in named}
    unsure = [p for p in pieces if len(p.options) > 1 and not _is_large(context, p.options[0])]
    sure = chosen.keys() - {piece.start for piece in unsure} if unsure else ()
    provinces = {p.code if p.kind == PROVINCE else p.parent for p in map(chosen.__getitem__, sure)}
    for piece in unsure:
        nearby = (place for place in piece.options if place.parent and place.parent in provinces)
        chosen[piece.start] = next(nearby, piece.options[0])
    if addressed := _by_postcode(context, pieces):
        chosen |= {p.start: addressed[p.options[0]] for p in named if p.options[0] in addressed}
    # A city's boroughs are listed like its villages, and must not become villages.
    cue = context.language.places.municipality_cue
    boroughs = {
        place
        for start, place in chosen.items()
        if place.kind == LOCALITY and context.follows(cue, Mention(start, start, "TOP"), 12)
    }
    if boroughs:
        return {at: p._replace(part_of="") if p in boroughs else p for at, p in chosen.items()}
    return chosen


def _by_postcode(context: Context, pieces: Sequence[Piece]) -> dict[Place, Place]:
    """The town that a postcode shows a name to mean, by the likeliest place of that name."""
    towns = {}
    for pair in pairwise(pieces):
        name, code = pair if pair[1].part.role == POSTCODE else pair[::-1]
        if code.part.role == POSTCODE and len(name.options) > 1 and _adjoins(context, *pair):
            holders = (p for p in name.options if code.reading.lemma in p.codes(POSTCODE))
            if town := next((place for place in holders if place.kind == TOWN), None):
                towns[name.options[0]] = town
    return towns


def _is_large(context: Context, place: Place) -> bool:
    return place.kind in (PROVINCE, REGION) or context.language.gazetteer.is_capital(place)


def towns_of_postcodes(
    context: Context, pieces: Sequence[Piece], chosen: dict[int, Place]
) -> dict[str, Place]:
    """The town that the text, or else the graph, gives each postcode's area."""
    gazetteer = context.language.gazetteer
    codes = [index for index, piece in enumerate(pieces) if piece.part.role == POSTCODE]
    named = set(chosen.values() if codes else ())
    ranked: dict[str, tuple[tuple[bool, ...], Place]] = {}
    for index in codes:
        piece, area = pieces[index], pieces[index].reading.lemma
        after = [p for p in pieces[index + 1 : index + 2] if _adjoins(context, piece, p)]
        before = [p for p in pieces[max(index - 1, 0) : index] if _adjoins(context, p, piece)]
        next_town, last_town = (chosen.get(it[0].start) if it else None for it in (after, before))
        unknown = Place(FOREIGN, area, area, gazetteer.province_near(area))
        for town in [next_town, last_town, *gazetteer.holding(POSTCODE, area), unknown]:
            if town and town.kind in (TOWN, LOCALITY, FOREIGN):
                holds = area in town.codes(POSTCODE)
                follows, leads = town == next_town, town == last_town
                rank = holds and (follows or leads), follows, holds and town in named, leads
                if area not in ranked or rank > ranked[area][0]:
                    ranked[area] = rank, town
    return {area: town for area, (_, town) in ranked.items()}


def _adjoins(context: Context, first: Piece, second: Piece) -> bool:
    near = second.start - first.end <= _NEXT_TO
    return near and not _WORDS_BETWEEN.search(context.text, first.end, second.start)
