"""The other parts of a postal address, which commas or line breaks set beside a street."""

from collections.abc import Iterator, Sequence

from toolkit.detect.addresses.extent import number_before
from toolkit.detect.name_words import GIVEN, Sort, sort_of
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.text.regex import regex
from toolkit.text.spelling import key

_MOST_PARTS, _MOST_WORDS = 5, 5
_BREAK = regex(r"\.?, {0,2}(?:\n *)?| *\n *")
_BEFORE_POSTCODE = regex(r"[,.]? {0,3}(?:\n *)?")
_AFTER_TOWN = regex(r"\)? ?, ")
_ENDS_LINE = regex(r"\.? *(?:[\t\n|]|\Z)")
_HOUSE_NUMBER = regex(r"\d{1,4}[A-Za-z]?,? (?=[A-Z])")


def find_around(passage: Passage, streets: Sequence[Mention]) -> Iterator[Mention]:
    """A house's name before a street, towns after it, and all that leads up to a postcode."""
    street_ends = {street.end for street in streets}
    for street in streets:
        if street.confidence > 0.8:
            yield from _house(passage, street)
            yield from _towns_after(passage, street.end)
    for postcode in passage.language.places.postcode.finditer(passage.figures):
        written = passage.text[postcode.start() : postcode.end()]
        if written[0].islower() and written[-1].isupper():  # A law's section: s81AA.
            continue
        yield Mention(*postcode.span(), "TOP", "postcode", "pattern", 0.9)
        yield from _before_postcode(passage, postcode.start(), street_ends)


def goes_on_as_address(passage: Passage, end: int) -> bool:
    """Whether a postcode, a town or another street comes next."""
    rules = passage.language.places
    gap = _BEFORE_POSTCODE.match(passage.text, end)
    if gap and rules.postcode.match(passage.figures, gap.end()):
        return True
    gap = _BREAK.match(passage.text, end)
    if not gap:
        return False
    part = _part_from(passage, gap.end())
    return bool(part and _is_place(passage, part)) or opens_street(passage, gap.end())


def opens_street(passage: Passage, start: int) -> bool:
    """Only where the number comes first does a street follow another part of the address."""
    rules = passage.language.places
    number = _HOUSE_NUMBER.match(passage.text, start)
    part = _part_from(passage, number.end() if number else start) if rules.number_first else []
    if len(part) < 2:
        return False
    street_type = rules.street_type.match(passage.folded, part[0].start) or (
        rules.street_suffix.match(passage.folded, part[-1].start)
    )
    opens = street_type and street_type.start() == part[0].start
    return bool(street_type and (number or opens or street_type["sure"]))


def follows_town(passage: Passage, start: int) -> bool:
    part = _part_before(passage, start)
    if not part or not _AFTER_TOWN.fullmatch(passage.text, part[-1].end, start):
        return False
    return any(_is_place(passage, part[first:]) for first in range(len(part)))


def is_person(passage: Passage, words: list[Word]) -> bool:
    if passage.follows(passage.language.names.title_cue, words[0].start):
        return True
    first = sort_of(passage, words[0])
    return len(words) > 1 and (first in (Sort.GIVEN, Sort.INITIAL) or len(words[0].text) == 1)


def _house(passage: Passage, street: Mention) -> Iterator[Mention]:
    """In "Highfield, Pound Lane", the name stands for the number."""
    part = _part_before(passage, street.start)
    if not part or not _BREAK.fullmatch(passage.text, part[-1].end, street.start):
        return
    if not _may_be_part(passage, part) or sort_of(passage, part[0]) in GIVEN:
        return
    rules, start = passage.language.places, part[0].start
    flat = number_before(passage, start)
    numbered = any(map(str.isdigit, passage.text[street.start : street.end]))
    with_article = len(part) > 1 and passage.follows(
        passage.language.names.article_cue, part[1].start, 8
    )
    if flat or with_article or passage.follows(rules.address_cue, start, 80) or not numbered:
        yield Mention(flat[0] if flat else start, part[-1].end, "ADR", "", "context", 0.7)


def _towns_after(passage: Passage, end: int) -> Iterator[Mention]:
    for _ in range(_MOST_PARTS):
        gap = _BREAK.match(passage.text, end)
        part = _part_from(passage, gap.end()) if gap else []
        if not gap or not part or not _may_be_part(passage, part):
            return
        end = part[-1].end
        if _is_place(passage, part):
            yield Mention(part[0].start, end, "TOP", "", "gazetteer", 0.87)
        elif "," in gap[0] and (
            _ENDS_LINE.match(passage.text, end)
            or not all(passage.lexicon.is_ordinary(word.folded) for word in part)
        ):
            yield Mention(part[0].start, end, "TOP", "", "context", 0.7)
        else:
            return


def _before_postcode(passage: Passage, start: int, street_ends: set[int]) -> Iterator[Mention]:
    """Without a street, the first part is a house or a street that has no type."""
    parts: list[list[Word]] = []
    has_street = False
    while len(parts) < _MOST_PARTS and (part := _part_before(passage, start)):
        gap = _BREAK if parts else _BEFORE_POSTCODE
        if not gap.fullmatch(passage.text, part[-1].end, start):
            break
        has_street = any(word.end in street_ends for word in part)
        if has_street or not _may_be_part(passage, part):
            break
        parts.append(part)
        start = part[0].start
    for part in parts:
        start, end = part[0].start, part[-1].end
        if part is parts[-1] and not has_street and (number := number_before(passage, start)):
            yield Mention(number[0], end, "ADR", "", "context", 0.88)
        elif _is_place(passage, part):
            yield Mention(start, end, "TOP", "", "gazetteer", 0.87)
        elif not passage.lexicon.is_country(passage.text[start:end]):
            is_house = part is parts[-1] and len(parts) > 1 and not has_street
            yield Mention(start, end, "ADR" if is_house else "TOP", "", "context", 0.7)


def _part_from(passage: Passage, start: int) -> list[Word]:
    index = passage.index_at(start)
    words = passage.words[index : index + _MOST_WORDS]
    if not words or words[0].start != start:
        return []
    return _run(passage, words, range(index + 1, index + len(words)))


def _part_before(passage: Passage, end: int) -> list[Word]:
    index = passage.index_at(end)
    words = passage.words[max(index - _MOST_WORDS, 0) : index][::-1]
    return _run(passage, words, range(index - 1, index - len(words), -1))[::-1] if words else []


def _run(passage: Passage, words: list[Word], gaps: range) -> list[Word]:
    """The first of the words, as far as they are capitalised and in one line."""
    links, length = passage.language.places.links, 0
    for count, (word, gap) in enumerate(zip(words, [None, *gaps], strict=True), 1):
        if gap is not None and ("\n" in passage.gap(gap) or not passage.runs_on(gap)):
            break
        in_postcode = passage.text[word.end : word.end + 1].isdigit()
        small = word.shouts and word.folded in passage.language.function_words and length
        if word.capitalised and not (in_postcode or small or passage.is_label(word)):
            length = count
        elif not length or word.folded not in links:
            break
    return words[:length]


def _may_be_part(passage: Passage, part: list[Word]) -> bool:
    """Not the person, the office or the company that an address is of."""
    if _is_place(passage, part):
        return not passage.follows(passage.language.names.title_cue, part[0].start)
    language = passage.language
    return not (
        is_person(passage, part)
        or all(word.folded in language.function_words for word in part)
        or any(word.folded in language.names.never_names for word in part)
        or language.organisations.legal_form.search(passage.text, part[0].start, part[-1].end)
        or passage.lexicon.is_country(passage.text[part[0].start : part[-1].end])
    )


def _is_place(passage: Passage, part: list[Word]) -> bool:
    name, lexicon = passage.text[part[0].start : part[-1].end], passage.lexicon
    return bool(lexicon.places.whole(key(name).split())) and not lexicon.is_country(name)
