"""Street addresses, from the type of street to the door."""

import re
from collections.abc import Iterator
from functools import cache

from toolkit.detect.name_words import GIVEN, LIKELY, Sort, may_be_surname, sort_of
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.lexicon import lexicon
from toolkit.regex import regex
from toolkit.spelling import WORD, fold

_LONGEST = 9
# "Calle 2 de Mayo", "Carretera N-340".
_NUMBERED = regex(r"\s(?:del?\s)?\d{1,2}[º°]?(?=\sde\s)|\s(?:[a-z]+\s)?[a-z]{1,3}-?\d{1,4}\b")
_AFTER_TYPE = regex(r"(?:(?:(?<!\w{5})\.|:)? {0,2}|\n[> ]*)[«\"“]?")
_NUMBER = regex(r"(?<=[^\W\d_])(?=,? (?:\d|s/n|n\.?[º°]))")
# A floor or a door in a spelling that the language's rules lack, at the end of the address.
_SHORT_PART = regex(
    r"(?:[,.]? ?[-,]? ?)(?<![^\W_ºª])(?!D\.)(?:[A-Z]?\d{1,3}(?:\.?[ºªo])?[A-Z]?|[A-Z]|[Ii]zq\w*)"
    r"(?= ?(?:[,.;)]* ?(?:\n|\Z)|[,.;)] |[-(]|,\w\b)| \d{5}"
    r"| [A-Z]?\d?[A-Z]?\b[ .,](?:\d|\n|\Z|de ))"
)
_NUMBER_ALONE = regex(r", \d{1,3}[,.;](?!\d)")
_HAS_FLOOR = regex(r"\d.{1,4}\d\.?[ºª°]|s/n|\d,? (?:bajo|atico|entlo|local|piso|portal)")


@cache
def _usual_streets(code: str) -> frozenset[str]:
    """The last words of the names that many towns give their streets."""
    return frozenset(fold(WORD.findall(name)[-1]) for _, name in lexicon(code).rows("streets"))


def find_addresses(passage: Passage) -> Iterator[Mention]:
    rules = passage.language.places
    for match in rules.street_type.finditer(passage.folded):
        if found := _after_type(passage, match):
            yield found
            if door := passage.follows(rules.number_before_street, found.start, 64):
                yield Mention(*door.span("it"), "ADR", "door", "pattern", 0.9)
    for match in rules.street_suffix.finditer(passage.folded):
        if first := _name_before(passage, passage.index_at(match.start()), with_links=False):
            yield Mention(
                first.start, _with_number(passage, match.end()), "ADR", "", "pattern", 0.9
            )
    for match in _NUMBER.finditer(passage.folded):
        if found := _without_type(passage, match.start()):
            yield found


def _with_number(passage: Passage, end: int) -> int:
    quoted = end + (passage.text[end : end + 1] in ("»", '"', "”"))
    number = passage.language.places.street_number.match(passage.folded, quoted)
    if not number:
        return end
    end = number.end() - number[0].endswith(".")
    while rest := _SHORT_PART.match(passage.text, end, number.end() + 24):
        end = rest.end()
    # A full stop that ends the sentence is not the address's.
    goes_on = re.match(r"\.(?:,| [a-z(\d])", passage.text[end : end + 3])
    return end + bool(goes_on and end < number.end())


def _after_type(passage: Passage, street_type: re.Match[str]) -> Mention | None:
    numbered = _NUMBERED.match(passage.folded, street_type.end())
    name_at = numbered.end() if numbered else street_type.end()
    name = (
        [] if numbered and passage.text.startswith(".", name_at) else _name_after(passage, name_at)
    )
    name_end = name[-1].end if name else name_at
    end = _with_number(passage, name_end)
    has_number = end > name_end
    if name:
        accepted = _is_street(passage, street_type, name, has_number)
    else:  # "Gran Vía, 12" and "Ctra. N-340" are whole without one.
        road = bool(numbered and "-" in numbered[0] and (street_type["sure"] or has_number))
        accepted = road or (" " in street_type[0].strip() and has_number)
    confidence = 0.91 if has_number else 0.88
    if name and _may_be_person(passage, street_type.start(), name, has_number):
        confidence = 0.7
    return Mention(street_type.start(), end, "ADR", "", "pattern", confidence) if accepted else None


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
    words, start = passage.lexicon.words, street_type.start()
    announced = bool(passage.follows(passage.language.places.address_cue, start, 80))
    named = any(words.get(word.folded, 0) < 50 for word in name)
    if not all(word.capitalised for word in name):
        return has_number and len(name) <= 4 and bool(street_type["sure"] or announced or named)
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
    everyday = all(words.get(word.folded, 0) == 100 for word in name)
    # "De la" opens the name of a street more often than that of a post.
    with_article = len(passage.words_in(street_type.end(), name[0].start)) > 1
    return (
        announced or has_number or (not name[0].shouts and (not everyday or usual or with_article))
    )


def _name_after(passage: Passage, offset: int) -> list[Word]:
    """The street's name, without its small words."""
    language, index = passage.language, passage.index_at(offset)
    name: list[Word] = []
    for at in range(index, min(index + _LONGEST, len(passage.words))):
        word = passage.words[at]
        joined = (
            _AFTER_TYPE.fullmatch(passage.text, offset, word.start)
            if at == index
            else passage.runs_on(at)
        )
        numbered = name and language.places.street_number.match(passage.folded, name[-1].end)
        if not joined or passage.is_label(word) or numbered:
            break
        if word.folded in language.places.street_links or _joins_surnames(passage, at, name):
            continue
        word = word._replace(text=re.sub(r"^[dls]['’]", "", word.text))
        # A street may be called "Doctor Fleming", but the next line's "Nombre" is a label.
        stop = language.stop_words if name or "\n" in passage.gap(at) else language.function_words
        if word.folded in stop or (name and name[0].capitalised > word.capitalised):
            break
        name.append(word)
    return name


def _joins_surnames(passage: Passage, at: int, name: list[Word]) -> bool:
    """The "y" of "Ramón y Cajal"."""
    conjunction = len(name) == 1 and passage.words[at].folded in passage.language.names.conjunctions
    following = passage.words[at + 1 : at + 2]
    return conjunction and any(
        w.capitalised and sort_of(passage, w) not in GIVEN for w in following
    )


def _name_before(passage: Passage, index: int, with_links: bool) -> Word | None:
    """The first of the capitalised words that stand before word `index`."""
    language, first = passage.language, None
    for at in range(index - 1, max(index - 6, -1), -1):
        word = passage.words[at]
        if (first or not with_links) and not passage.runs_on(at + 1):
            break
        if word.capitalised and word.folded not in language.stop_words:
            first = word
        elif not (first and with_links and word.folded in language.places.street_links):
            break
    return first


def _without_type(passage: Passage, offset: int) -> Mention | None:
    """As in "con domicilio en Alcalá 25" and "Calvo Sotelo 19, 3.º dcha."."""
    rules = passage.language.places
    first = _name_before(passage, passage.index_at(offset), with_links=True)
    end = _with_number(passage, offset) if first else offset
    if not first or end == offset:
        return None
    postcode = rules.postcode.search(passage.folded, end, end + 9)
    if passage.follows(rules.address_cue, first.start, 80):
        return Mention(first.start, end, "ADR", "", "context", 0.88)
    named = any(
        passage.lexicon.words.get(w.folded, 0) < 100 for w in passage.words_in(first.start, offset)
    )
    if postcode or (named and _HAS_FLOOR.search(passage.folded, offset, end)):
        return Mention(first.start, end, "ADR", "", "pattern", 0.82)
    placed = passage.follows(rules.preposition_cue, first.start, 8) and passage.is_proper(first)
    if named and placed and _NUMBER_ALONE.match(passage.text, offset):
        return Mention(first.start, end, "ADR", "", "pattern", 0.78)
    return None
