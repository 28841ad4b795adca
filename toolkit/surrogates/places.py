"""Surrogate places and addresses, and the dialling prefixes and plate codes that follow them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice

from toolkit.document import Mention
from toolkit.gazetteer import PLATE, POSTCODE, PREFIX, PROVINCE, REGION, TOWN, Gazetteer, Place
from toolkit.languages.grammar import PLACE, STREET
from toolkit.surrogates.context import Context
from toolkit.surrogates.doors import new_door
from toolkit.surrogates.drawn import Edit, Surrogate
from toolkit.surrogates.geography import Geography
from toolkit.surrogates.place_reading import Piece, choose_places, pieces_of, towns_of_postcodes
from toolkit.surrogates.postcodes import new_postcode
from toolkit.surrogates.streets import new_street, street_key, whole_street
from toolkit.text.spelling import cased_like, fold, key

_SAME_ADDRESS = 60  # Characters from a street to its town.


class Places:
    def __init__(self, context: Context) -> None:
        self._context, self._gazetteer = context, context.language.gazetteer
        self._pieces = {m: pieces_of(context, m) for m in context.labelled(("TOP", "ADR"))}
        pieces = [piece for own in self._pieces.values() for piece in own]
        self._chosen = choose_places(context, pieces)
        self._town_of = towns_of_postcodes(context, pieces, self._chosen)
        self._named = dict.fromkeys([*self._chosen.values(), *self._town_of.values()])
        postcodes = Counter(self._town_of.values())
        self._geography = Geography(context, self._named, postcodes)
        self._starts = list(self._chosen)
        self._written: dict[object, Surrogate] = {}

    def replace(self, mention: Mention) -> Surrogate:
        context, pieces = self._context, self._pieces[mention]
        said = context.text[mention.start : mention.end], *[piece.reading for piece in pieces]
        if said not in self._written:
            own = [piece for piece in pieces if piece.part.role not in (PLACE, POSTCODE)] or pieces
            names = [self._chosen[p.start].name if p.options else p.reading.lemma for p in own]
            identity = street_key(context.language, " ".join(names))
            self._written[said] = context.edited(mention, self.edits(mention), identity)
        return self._written[said]

    def edits(self, mention: Mention) -> list[Edit]:
        context = self._context
        if (pieces := self._pieces.get(mention)) is None:  # A place inside another mention.
            pieces = pieces_of(context, mention)
            self._chosen |= choose_places(context, pieces)
            for area, town in towns_of_postcodes(context, pieces, self._chosen).items():
                self._town_of.setdefault(area, town)
        streets = [piece.reading.lemma for piece in pieces if piece.part.role == STREET]
        street, edits = street_key(context.language, streets[0]) if streets else "", []
        for piece in pieces:
            start, end, part, reading, options = piece
            old = context.text[start:end]
            if options:
                new = self._geography.moved(self._chosen[start]).name
                edits.append(self._inflected(piece, old, new))
            elif part.role == STREET:
                edit = self._street(mention, piece, old)
                edits.append(whole_street(context, mention, piece, edit) if context.twins else edit)
            elif part.role == POSTCODE:
                edits.append(Edit(start, end, self._postcode(reading.lemma, old)))
            elif part.role != PLACE:
                edits.append(Edit(start, end, new_door(context, street, part.role, old)))
        return edits

    def _inflected(self, piece: Piece, old: str, new: str) -> Edit:
        grammar, how = self._context.grammar, (piece.part.role, new, piece.reading.inflection)
        text = grammar.inflect(*how)
        # "Trg slobode" is not written as a text without capitals is.
        around = self._context.text[max(piece.start - 60, 0) : piece.end + 60]
        text = (
            text
            if piece.part.type and old.islower() and not around.islower()
            else cased_like(old, text)
        )
        if old[0].isupper() and not text[0].isupper():
            text = text[0].upper() + text[1:]
        lemmas = grammar.lemma_of(*how), piece.reading.lemma
        return Edit(piece.start, piece.end, text, *lemmas, *how)

    def _street(self, mention: Mention, piece: Piece, old: str) -> Edit:
        context, reading = self._context, piece.reading
        name, pool = new_street(context, reading.lemma, reading.pattern or self._signs_near(piece))
        first, last = (mention.start + at for at in piece.part.type or piece.part.words[0])
        street_type = context.text[first:last] if piece.part.type else ""
        bare = not street_type and mention.kind == "street"  # A form has a field for the type.
        if not bare and (typed := context.grammar.street_with_type(street_type, pool, name)):
            letters = "".join(filter(str.isalpha, street_type + old))
            return Edit(min(first, piece.start), max(last, piece.end), cased_like(letters, typed))
        if street_type and last < piece.start:  # The links go too: "Heol y Felin".
            links = context.text[last : piece.start].lstrip(". \n")
            piece = piece._replace(start=piece.start - len(links) * links[:1].isalpha())
        if reading.pattern not in ("", pool):  # It does not inflect as the original does.
            return Edit(piece.start, piece.end, cased_like(old, name), name, reading.lemma)
        return self._inflected(piece, old, name)

    def _signs_near(self, street: Piece) -> str:
        """The language of street signs where the street's town has gone."""
        at = bisect_left(self._starts, street.end)
        near = [s for s in self._starts[at : at + 1] if s - street.end < _SAME_ADDRESS]
        for place in [*map(self._chosen.__getitem__, near), *islice(self._named, 8)]:
            new = self._geography.moved(place)
            province = new if new.kind == PROVINCE else self._gazetteer.above(new)
            if province and new.kind != REGION:
                return self._gazetteer.facts[province.code].street_language
        return ""

    def _postcode(self, area: str, old: str) -> str:
        town = self._town_of[area]
        codes = self._codes(self._geography.moved(town), POSTCODE)
        return new_postcode(self._context, old, area, codes, area in town.codes(POSTCODE)[:1])

    def _codes(self, place: Place, kind: str) -> list[str]:
        """Its own, or those of what it lies in."""
        holders = [place, self._gazetteer.town(place.part_of), self._gazetteer.above(place)]
        return next(filter(None, (holder.codes(kind) for holder in holders if holder)), [])

    def prefix_for(self, national: str) -> tuple[str, str] | None:
        """A landline's prefix, and that of the place which takes the place of its own."""
        for prefix in (national[:size] for size in range(6, 1, -1)):
            if new := self._following(PREFIX, prefix):
                return prefix, new
        return None

    def town_for(self, letters: str) -> str | None:
        """What replaces the town that a web address spells, in folded letters without spaces."""
        towns = _towns_by_letters(self._gazetteer).get(letters, ())
        named = [place for place in towns if place in self._named]
        if not named and (not towns or self._context.lexicon.is_ordinary(letters)):
            return None
        return self._geography.moved(max(named or towns, key=lambda town: town.population)).name

    def is_abbreviated_as(self, letters: str) -> bool:
        """Whether some folded letters are short for a town that the text names: cue, bng, ns."""
        for place in self._by_first_letter.get(letters[0], ()):
            name = key(place.name)
            if len(letters) > 2:
                rest = iter(name[1:])
                if all(letter in rest for letter in letters[1:]):
                    return True
            initials = "".join(word[0] for word in name.split())
            if letters == initials or letters in map(fold, place.codes(PLATE)):
                return True
        return False

    @cached_property
    def _by_first_letter(self) -> dict[str, list[Place]]:
        places: dict[str, list[Place]] = {}
        for place in self._named:
            places.setdefault(fold(place.name[:1]), []).append(place)
        return places

    def plate_for(self, code: str) -> str | None:
        return self._following(PLATE, code)

    def _following(self, kind: str, code: str) -> str | None:
        table = self._context.ledger.table(f"{kind} {self._context.language.code}")
        if code not in table and (holders := self._gazetteer.holding(kind, code)):
            codes = self._codes(self._geography.moved(self._likeliest(holders, kind, code)), kind)
            others = [new for new in codes if new != code]
            if others := [new for new in others if new[0] == code[0]] or others:
                table[code] = others[0]
        return table.get(code)

    def _likeliest(self, holders: Sequence[Place], kind: str, code: str) -> Place:
        """A place that the text names goes before the largest that has the code."""
        named = [place for place in self._named if code in self._codes(place, kind)]
        moved = [place for place in holders if self._geography.known(place)]
        return max(named, key=lambda place: place.population) if named else (moved or holders)[0]


@cache
def _towns_by_letters(gazetteer: Gazetteer) -> dict[str, list[Place]]:
    return {
        name.replace(" ", ""): towns
        for name, places in gazetteer.by_name.items()
        if (towns := [place for place in places if place.kind in (TOWN, PROVINCE)])
    }
