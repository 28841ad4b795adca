"""Streets that only a number and their surroundings give away."""

from collections.abc import Iterator

from toolkit.detect.addresses.blocks import follows_town, goes_on_as_address
from toolkit.detect.addresses.extent import (
    end_of_lower_case,
    end_of_number,
    name_after,
    name_before,
    number_before,
)
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.text.regex import regex

_AFTER_NUMBER = regex(r"\d[A-Ha-h]?,? (?=[A-Z])")
_NUMBER_ALONE = regex(r", \d{1,3}[,.;](?!\d)")
_SPACE = regex(r",? ")


def find_after_number(passage: Passage) -> Iterator[Mention]:
    """As in "lives at 18 Claremont" and "3 Ard Na Smoll, Dungiven"."""
    rules = passage.language.places
    for match in _AFTER_NUMBER.finditer(passage.text):
        name = passage.name_from(passage.index_at(match.end()), rules.street_links, 4)
        number = name and number_before(passage, match.end())
        if not number or passage.follows(rules.no_street_cue, name[-1].end, 64):
            continue
        announced = passage.follows(rules.address_cue, number[0], 80)
        if announced or (not _is_town(passage, name) and goes_on_as_address(passage, name[-1].end)):
            yield Mention(number[0], name[-1].end, "ADR", "", "context", 0.82)


def find_after_cue(passage: Passage) -> Iterator[Mention]:
    """A house that has only a name: "Address: Highfield"."""
    rules = passage.language.places
    for index in passage.capitals:
        word = passage.words[index]
        may_be_name = passage.lexicon.share(word.folded) < 90
        if may_be_name and passage.follows(rules.address_cue, word.start, 80):
            name = passage.name_from(index, rules.street_links, 4)
            if name and not passage.country_end(index):
                yield Mention(word.start, name[-1].end, "ADR", "", "context", 0.66)


def find_before_number(passage: Passage) -> Iterator[Mention]:
    """As in "con domicilio en Alcalá 25", "Calvo Sotelo 19, 3.º dcha." and "Dunavska 56"."""
    rules = passage.language.places
    for index in passage.capitals:
        word = passage.words[index]
        offset: int | None = word.end
        if not rules.street_number.match(passage.folded, word.end):
            offset = end_of_lower_case(passage, index + 1) if rules.one_capital else None
        if offset and _SPACE.match(passage.text, offset):
            name = name_before(passage, index + 1, with_links=True)
            if name and (found := _before_number(passage, name[0], offset)):
                yield found


def find_at_corner(passage: Passage) -> Iterator[Mention]:
    """Both streets of "na uglu Takovske i Kosovske"."""
    for corner in passage.language.places.corner.finditer(passage.folded):
        names = [name_after(passage, corner.start(group)) for group in ("first", "second")]
        if not passage.text[corner.start("first")].isupper():
            continue
        for name in names:
            if name and name[0].capitalised:
                yield Mention(name[0].start, name[-1].end, "ADR", "", "context", 0.84)


def _before_number(passage: Passage, first: Word, offset: int) -> Mention | None:
    rules, end = passage.language.places, end_of_number(passage, offset)
    name = passage.words_in(first.start, offset)
    named = any(passage.lexicon.share(word.folded) < 100 for word in name)
    named |= rules.one_capital and passage.is_proper(first) and len(first.text) > 5
    if passage.follows(rules.address_cue, first.start, 80):
        return Mention(first.start, end, "ADR", "", "context", 0.88)
    if rules.postcode.search(passage.folded, end, end + 9) or (
        named and rules.sure_number.search(passage.folded, offset, end)
    ):
        return Mention(first.start, end, "ADR", "", "pattern", 0.82)
    placed = passage.follows(rules.preposition_cue, first.start, 8) and passage.is_proper(first)
    if named and placed and _NUMBER_ALONE.match(passage.text, offset):
        return Mention(first.start, end, "ADR", "", "pattern", 0.78)
    beside_town = follows_town(passage, first.start) or goes_on_as_address(passage, end)
    if named and beside_town and not first.shouts and not _is_town(passage, name):
        return Mention(first.start, end, "ADR", "", "context", 0.82)
    return None


def _is_town(passage: Passage, name: list[Word]) -> bool:
    """A street may be called by a town's adjective: "Niška 5"."""
    is_adjective = len(name) == 1 and passage.language.places.adjective.search(name[0].folded)
    return not is_adjective and bool(passage.lexicon.places.whole([word.folded for word in name]))
