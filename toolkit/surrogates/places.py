"""Surrogate places and addresses, and the dialling prefixes and plate codes that follow them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.gazetteer import PLATE, POSTCODE, PREFIX, PROVINCE, TOWN, Place
from toolkit.languages.grammar import PLACE, STREET
from toolkit.spelling import cased_like, compact, punctuated_like
from toolkit.surrogates.context import Context, Edit, Surrogate
from toolkit.surrogates.doors import new_door
from toolkit.surrogates.geography import Geography
from toolkit.surrogates.place_reading import Piece, choose_places, pieces_of, towns_of_postcodes
from toolkit.surrogates.streets import new_street, street_key

_SAME_ADDRESS = 60  # Characters from a street to its town.
_UNIT_LETTERS = "CIKMOV"  # No British postcode ends in these, so the address is nobody's.


class Places:
    def __init__(self, context: Context) -> None:
        self._context, self._gazetteer = context, context.language.gazetteer
        self._pieces = {m: pieces_of(context, m) for m in context.labelled(("TOP", "ADR"))}
        pieces = [piece for own in self._pieces.values() for piece in own]
        self._chosen = choose_places(context, pieces)
        self._town_of = towns_of_postcodes(context, pieces, self._chosen)
        self._named = list(dict.fromkeys([*self._chosen.values(), *self._town_of.values()]))
        self._geography = Geography(context, self._named, Counter(self._town_of.values()))
        self._in_order = list(self._chosen)

    def replace(self, mention: Mention) -> Surrogate:
        edits = self.edits(mention)
        pieces = self._pieces[mention]
        street = [p for p in pieces if p.part.role not in (PLACE, POSTCODE)]
        names = (self._chosen[p].name if p.options else p.reading.lemma for p in street or pieces)
        return self._context.edited(
            mention, edits, street_key(self._context.language, " ".join(names))
        )

    def edits(self, mention: Mention) -> list[Edit]:
        context = self._context
        if mention not in self._pieces:  # A place inside another mention.
            pieces = self._pieces[mention] = pieces_of(context, mention)
            self._chosen |= choose_places(context, pieces)
            self._town_of = towns_of_postcodes(context, pieces, self._chosen) | self._town_of
        pieces = self._pieces[mention]
        streets = (
            street_key(context.language, p.reading.lemma) for p in pieces if p.part.role == STREET
        )
        street, edits = next(streets, ""), []
        for piece in pieces:
            role, old = piece.part.role, context.text[piece.start : piece.end]
            if role == STREET:
                edits.append(self._street(mention, piece, old))
            elif role == POSTCODE:
                edits.append(Edit(piece.start, piece.end, self._postcode(piece.reading.lemma, old)))
            elif role != PLACE:
                edits.append(Edit(piece.start, piece.end, new_door(context, street, role, old)))
            elif piece.options:
                edits.append(
                    self._inflected(piece, old, self._geography.moved(self._chosen[piece]).name)
                )
        return edits

    def _inflected(self, piece: Piece, old: str, new: str) -> Edit:
        grammar, how = self._context.grammar, (piece.part.role, new, piece.reading.inflection)
        text = cased_like(old, grammar.inflect(*how))
        text = text[0].upper() + text[1:] if old[0].isupper() and piece.part.role == PLACE else text
        return Edit(piece.start, piece.end, text, grammar.lemma_of(*how), piece.reading.lemma)

    def _street(self, mention: Mention, piece: Piece, old: str) -> Edit:
        context = self._context
        name, pool = new_street(
            context, piece.reading.lemma, piece.reading.pattern or self._signs_near(piece)
        )
        first, last = (mention.start + at for at in piece.part.type or piece.part.words[0])
        street_type = context.text[first:last] if piece.part.type else ""
        # A form may have a field of its own for the type.
        typed = (street_type or mention.kind != "street") and context.grammar.street_with_type(
            street_type, pool, name
        )
        if typed:
            start, end = min(first, piece.start), max(last, piece.end)
            return Edit(
                start, end, cased_like("".join(filter(str.isalpha, street_type + old)), typed)
            )
        if street_type and last < piece.start:  # The links go too: "Heol y Felin".
            links = context.text[last : piece.start].lstrip(". \n")
            piece = piece._replace(start=piece.start - len(links) * links[:1].isalpha())
        if piece.reading.pattern not in ("", pool):  # It does not inflect as the original does.
            return Edit(piece.start, piece.end, cased_like(old, name), name, piece.reading.lemma)
        return self._inflected(piece, old, name[0].upper() + name[1:])

    def _signs_near(self, street: Piece) -> str:
        """The language of street signs where the street's town has gone."""
        at = bisect_left(self._in_order, (street.end,))
        near = [p for p in self._in_order[at : at + 1] if p.start - street.end < _SAME_ADDRESS]
        for place in [*(self._chosen[piece] for piece in near), *self._named]:
            new = self._geography.moved(place)
            if facts := self._gazetteer.facts.get(
                new.code if new.kind == PROVINCE else new.parent * (new.kind != "region")
            ):
                return facts.street_language
        return ""

    def _postcode(self, area: str, old: str) -> str:
        context, town = self._context, self._town_of[area]
        new_town = self._geography.moved(town)
        office = context.language.places.office_postcode
        codes = [c for c in self._codes(new_town, POSTCODE) if not office.fullmatch(c)]
        postcodes = context.ledger.assignments("postcode")
        postcodes.avoid([area])

        def invent(dice: Dice, attempt: int) -> str:
            if not codes:  # Abroad.
                return "".join(dice.digits(1) if c.isdigit() else c for c in area)
            is_main = not attempt and area in town.codes(POSTCODE)[:1]
            new = codes[0] if is_main else dice.choice(codes)
            if attempt > 20 and new != area:  # A small town has too few to go round.
                postcodes.taken.discard(new)
            return new

        new, unit = postcodes.draw(area, invent), compact(old)[len(area) :]
        if not unit:
            return punctuated_like(old, new) if len(new) == len(area) else new
        units = context.ledger.assignments("postcode unit")
        whole = units.draw(
            area + unit,
            lambda dice, _: (
                new
                + dice.digits(1)
                + dice.choice("ABDEFGHJLNPQRSTUWXYZ")
                + dice.choice(_UNIT_LETTERS)
            ),
        )
        return cased_like(old, f"{new}{' ' * (len(old.split()) > 1)}{whole[len(new) :]}")

    def _codes(self, place: Place, kind: str) -> list[str]:
        """Its own, or those of what it lies in."""
        town = self._gazetteer.by_code.get((TOWN, place.part_of))
        holders = filter(None, [place, town, self._gazetteer.above(place)])
        return next(filter(None, (holder.codes(kind) for holder in holders)), [])

    def prefix_for(self, national: str) -> tuple[str, str] | None:
        """A landline's prefix, and that of the place which takes the place of its own."""
        for prefix in (national[:size] for size in range(6, 1, -1)):
            if new := self._following(PREFIX, prefix):
                return prefix, new
        return None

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
