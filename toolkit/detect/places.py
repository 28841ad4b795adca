"""Towns, provinces and postcodes."""

import re
from collections.abc import Iterator

from toolkit import gazetteer
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.spelling import key

_LONGEST = 8
_WELL_KNOWN = 15_000  # Inhabitants.
_BEFORE_TOWN = re.compile(r"[\s,.(-]{1,4}")
_ENDS_ADDRESS = re.compile(r"(?:\d{5}|\d[ºª]? ?[a-h]?,|s/n,?)[\s,.(-]{1,4}\Z")


def find_places(passage: Passage) -> Iterator[Mention]:
    towns: dict[int, Mention] = {}
    for index, word in enumerate(passage.words):
        if (word.capitalised or not passage.lexicon.is_ordinary(word.folded)) and (
            town := _named(passage, index) or _announced(passage, index)
        ):
            towns[town.start] = town
    yield from towns.values()
    yield from _postcodes(passage, towns)


def _named(passage: Passage, index: int) -> Mention | None:
    """The longest name in the gazetteer that starts at this word, if it is meant as a place."""
    names = passage.language.gazetteer.by_name
    first = passage.words[index]
    if first.folded.partition("'")[0] not in passage.language.gazetteer.first_words:
        return None
    for last in range(min(index + _LONGEST, len(passage.words)) - 1, index - 1, -1):
        words = passage.words[index : last + 1]
        text = passage.text[first.start : words[-1].end]
        name = " ".join(word.folded for word in words).replace("'", " ")
        if name in names and not re.search(r"[\t|,;:.\d(]|\s\s", text):
            confidence = _confidence(passage, words, names[name])
            if confidence and name not in passage.lexicon.countries:
                kind = "province" if names[name][0].kind == gazetteer.PROVINCE else ""
                return Mention(first.start, words[-1].end, "TOP", kind, "gazetteer", confidence)
    return None


def _confidence(passage: Passage, words: list[Word], places: list[gazetteer.Place]) -> float:
    rules, lexicon, first = passage.language.places, passage.lexicon, words[0]
    content = [word for word in words if word.folded not in rules.links and len(word.text) > 1]
    if not content:
        return 0
    ordinary = all(lexicon.is_ordinary(word.folded) for word in content)
    capitalised = all(word.capitalised for word in content)
    big = any(
        place.population >= _WELL_KNOWN or place.kind in (gazetteer.PROVINCE, gazetteer.REGION)
        for place in places
    )
    town = big or any(place.kind != gazetteer.LOCALITY for place in places)
    dateline = rules.dateline.match(passage.folded, words[-1].end)
    announced = passage.follows(rules.town_cue, first.start)
    in_address = passage.follows(_ENDS_ADDRESS, first.start, 12) or (
        passage.text[first.start - 1 : first.start] + passage.text[words[-1].end :][:1] == "()" and big
    )
    after_preposition = passage.follows(rules.preposition_cue, first.start, 10)
    if not capitalised:
        cued = announced or in_address or (after_preposition and (big or len(content) > 1))
        return 0.74 if cued and not ordinary and town else 0
    if announced or (in_address and (town or not ordinary)):
        return 0.87
    if dateline and town and (not ordinary or big or after_preposition):
        return 0.82
    if passage.follows(passage.language.names.namesake_cue, first.start, 32) and not big:
        return 0
    saint = passage.follows(passage.language.names.namesake_cue, words[-1].start, 16)
    if saint and saint.start() == first.start and not big:
        return 0  # A saint's day or a church, more often than the village.
    if ordinary:
        proper = passage.is_proper(first) or (len(words) > 1 and not first.shouts)
        return 0.62 if big and proper and (after_preposition or len(words) > 1) else 0
    if len(content) > 1:
        return 0.82 if town else 0.68
    if not town and not (after_preposition and not first.shouts):
        return 0
    surname = lexicon.surnames.get(content[0].folded, 0)
    if big and lexicon.given_count(content[0].folded) < 20_000:
        return 0.77 if after_preposition else 0.73
    if max(surname, lexicon.given_count(content[0].folded)) > 5000:
        return 0.45
    return 0.7 if after_preposition or len(first.text) > 4 else 0


def _announced(passage: Passage, index: int) -> Mention | None:
    """A place that the gazetteer lacks, or that is misread, after words that announce one."""
    rules, word = passage.language.places, passage.words[index]
    if not word.capitalised or not index:
        return None
    after_postcode = re.search(r"(?<![\d.,/])\d{5}[ ,-]{1,3}\Z", passage.gap(index))
    if not (after_postcode or passage.follows(rules.town_cue, word.start)):
        return None
    name = list(passage.name_from(index, rules.links, 6))
    ordinary = [passage.lexicon.words.get(w.folded, 0) == 100 for w in name]
    while name and name[-1].shouts and ordinary[len(name) - 1]:
        name.pop()
    if not name or (all(ordinary) and (after_postcode or name[0] == word)):
        return None
    if key(passage.text[word.start : name[-1].end]) in passage.lexicon.countries:
        return None
    return Mention(word.start, name[-1].end, "TOP", "", "context", 0.79)


def _postcodes(passage: Passage, towns: dict[int, Mention]) -> Iterator[Mention]:
    rules = passage.language.places
    ends = {town.end for town in towns.values()}
    for match in rules.postcode.finditer(passage.figures):
        start, end = match.span()
        gap = _BEFORE_TOWN.match(passage.text, end)
        plain = "." not in match[0]
        if passage.follows(rules.postcode_cue, start, 20) or (gap and gap.end() in towns):
            yield Mention(start, end, "TOP", "postcode", "context", 0.88)
        elif plain and (
            any(start - n in ends for n in range(1, 4))
            or passage.follows(_ENDS_ADDRESS, start, 12)
        ):  # fmt: skip
            yield Mention(start, end, "TOP", "postcode", "context", 0.74)
