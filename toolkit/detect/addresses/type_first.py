"""Streets whose type comes first: "calle Real, 27", "ul. Cara Dušana br. 20", "16 Heol y Felin"."""

import re
from collections.abc import Iterator
from functools import cache

from toolkit.detect.addresses.blocks import goes_on_as_address
from toolkit.detect.addresses.extent import (
    end_of_number,
    lower_case_name,
    name_after,
    number_before,
)
from toolkit.detect.name_words import GIVEN, LIKELY, Sort, may_be_surname, sort_of
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.lexicon import lexicon
from toolkit.text.spelling import WORD, fold


@cache
def _usual_streets(code: str) -> frozenset[str]:
    """The last words of the names that many towns give their streets."""
    return frozenset(fold(WORD.findall(row[1])[-1]) for row in lexicon(code).rows("streets"))


def find_after_type(passage: Passage) -> Iterator[Mention]:
    rules = passage.language.places
    for match in rules.street_type.finditer(passage.folded):
        door = number_before(passage, match.start())
        opening = door if rules.number_first else None
        if found := _street(passage, match, bool(opening)):
            yield found._replace(start=opening[0]) if opening else found
            if door and not opening:
                yield Mention(*door, "ADR", "door", "pattern", 0.9)


def _street(passage: Passage, street_type: re.Match[str], has_number: bool) -> Mention | None:
    rules = passage.language.places
    numbered = rules.numbered_street.match(passage.folded, street_type.end())
    name_at = numbered.end() if numbered else street_type.end()
    name = (
        [] if numbered and passage.text.startswith(".", name_at) else name_after(passage, name_at)
    )
    name_end = name[-1].end if name else name_at
    end = end_of_number(passage, name_end)
    has_number = has_number or end > name_end
    if rules.number_first and not (has_number or street_type["sure"]):
        # Bryn and Maes open people's names as well.
        announced = passage.follows(rules.address_cue, street_type.start(), 80)
        surname = any(may_be_surname(passage, word) for word in name)
        if not announced and (surname or not goes_on_as_address(passage, end)):
            is_house = name and not surname and _opens_house(passage, street_type, name)
            return (
                Mention(street_type.start(), end, "ADR", "", "context", 0.66) if is_house else None
            )
    if name and not has_number and _opens_own_name(passage, street_type, name[0]):
        end = lower_case_name(passage, name)[-1].end
        return Mention(street_type.start(), end, "ADR", "", "pattern", 0.8)
    if name and rules.number_first:
        accepted = name[-1].capitalised or bool(has_number and street_type["sure"])
    elif name:
        accepted = _is_street(passage, street_type, name, has_number)
    else:  # "Gran Vía, 12", "PO Box 40" and "Ctra. N-340" are whole without one.
        road = bool(numbered and "-" in numbered[0] and (street_type["sure"] or has_number))
        accepted = road or (" " in street_type[0].strip() and has_number)
    confidence = 0.91 if has_number else 0.88
    if name and _may_be_person(passage, street_type.start(), name, has_number):
        confidence = 0.7
    return Mention(street_type.start(), end, "ADR", "", "pattern", confidence) if accepted else None


def _opens_house(passage: Passage, street_type: re.Match[str], name: list[Word]) -> bool:
    """Tells "i Hafod Wen" from "gan Bryn Terfel" and "Tŷ Newydd ar Werth"."""
    word = passage.words[passage.index_at(street_type.start())]
    is_given = passage.lexicon.given_count(word.folded) and not passage.lexicon.is_ordinary(
        word.folded
    )
    named = name[0].capitalised and len(name) < 3 and passage.is_proper(word)
    return street_type.lastgroup == "house" and named and not is_given


def _opens_own_name(passage: Passage, street_type: re.Match[str], first: Word) -> bool:
    """In "na Trgu slobode" the type has the name's only capital."""
    if not passage.language.places.one_capital or first.capitalised:
        return False
    usual = first.folded in _usual_streets(passage.language.code)
    is_proper = passage.is_proper(passage.words[passage.index_at(street_type.start())])
    return is_proper and (usual or bool(street_type["sure"]))


def _may_be_person(passage: Passage, start: int, name: list[Word], has_number: bool) -> bool:
    """Plaza, Calle and Camino are surnames too: "Luis Plaza García", "PLAZA GARCÍA, Luis"."""
    index = passage.index_at(start)
    if index == len(passage.words) or not may_be_surname(passage, passage.words[index]):
        return False
    before = passage.words[index - 1] if index and passage.gap(index) == " " else None
    if before and before.capitalised and sort_of(passage, before) in GIVEN:
        return True
    direct = name[0] == passage.words[index + 1] and len(name) == 1
    is_surname = direct and sort_of(passage, name[0]) in LIKELY - {Sort.GIVEN}
    return is_surname and not has_number


def _is_street(
    passage: Passage, street_type: re.Match[str], name: list[Word], has_number: bool
) -> bool:
    """Tells "plaza de Castilla" from "plaza de Auxiliar" and "Vía de Apremio"."""
    share, start = passage.lexicon.share, street_type.start()
    announced = bool(passage.follows(passage.language.places.address_cue, start, 80))
    named = any(share(word.folded) < 50 for word in name)
    if not all(word.capitalised for word in name):
        opens = passage.language.places.one_capital and (
            name[0].capitalised or passage.text[start].isupper()
        )
        likely = street_type["sure"] or announced or named or opens
        return has_number and len(name) <= 4 and bool(likely)
    if street_type["sure"]:
        return True
    if passage.text.startswith(":", street_type.end()):
        return False
    usual = name[-1].folded in _usual_streets(passage.language.code)
    if len(street_type[0]) <= 2:  # "AV", or the "C." that also letters a list.
        return (
            has_number
            and passage.text[start].isupper()
            and (announced or named or usual or name[0].shouts)
        )
    everyday = all(share(word.folded) == 100 for word in name)
    # "De la" opens the name of a street more often than that of a post.
    with_article = len(passage.words_in(street_type.end(), name[0].start)) > 1
    return (
        announced or has_number or (not name[0].shouts and (not everyday or usual or with_article))
    )
