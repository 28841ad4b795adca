"""Towns, provinces and postcodes."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.gazetteer import LOCALITY, PROVINCE, REGION, Place
from toolkit.text.regex import regex
from toolkit.text.spelling import key

_LONGEST = 8
_WELL_KNOWN = 15_000  # Inhabitants.
_BEFORE_TOWN = regex(r"[\s,.(·-]{1,4}")
# Most of Europe has five digits before the town, whatever the language of the text.
_AFTER_POSTCODE = regex(r"(?<![\d.,/])\d{5}[ ,-]{1,3}\Z")
_BROKEN = regex(r"[\t|,;:.\d(]|\s\s")
_IN_BRACKETS = regex(r" \(([^()\n]{3,30})\)")


class _Candidate(NamedTuple):
    """Words that the gazetteer has, and what speaks for their meaning the place."""

    words: list[Word]
    content: list[Word]  # Without the small words.
    big: bool
    town: bool  # More than a hamlet or a district.
    ordinary: bool
    announced: bool
    in_address: bool
    after_preposition: bool
    capitalised: bool  # Wherever its name is.


def find_places(passage: Passage) -> Iterator[Mention]:
    towns: list[Mention] = []
    for index in passage.capitals_and(partial(_may_open_in_lower_case, passage)):
        town = _named(passage, index) or after_cue(passage, index)
        if town and towns and town.end <= towns[-1].end:
            # The cue of "de A Coruña" or "en La Bañeza" may be read at either word.
            towns[-1] = towns[-1]._replace(confidence=max(town.confidence, towns[-1].confidence))
        elif town:
            towns.append(town)
    yield from towns
    yield from _postcodes(passage, towns)


def places_at(passage: Passage, index: int) -> Iterator[tuple[list[Word], list[Place]]]:
    """The gazetteer's names that start at this word, in any of their forms; longest first."""
    by_name, ahead = passage.language.gazetteer.by_name, passage.words[index : index + _LONGEST]
    for count, name in passage.lexicon.places.opening([word.folded for word in ahead]):
        words, places = ahead[:count], by_name[name]
        if count == 1 or not (
            _BROKEN.search(passage.text, words[0].start, words[-1].end)
            or _has_title(passage, words, places[0])
        ):
            yield words, places


def _has_title(passage: Passage, words: list[Word], place: Place) -> bool:
    """Of "la Comunidad de Madrid" and "Grad Beograd", only the last word is the name."""
    rules, last = passage.language.places, words[-1]
    linked = place.kind == REGION and len(words) > 2 and words[-2].folded in rules.links
    titled = linked or (
        place.kind in (REGION, PROVINCE) and passage.follows(rules.town_cue, last.start)
    )
    return bool(titled and passage.lexicon.places.whole([last.folded]))


def _may_open_in_lower_case(passage: Passage, word: str) -> bool:
    language, is_rare = passage.language, passage.lexicon.share(word) <= 90
    return is_rare or word in language.names.saints or bool(language.places.adjective.search(word))


def _named(passage: Passage, index: int) -> Mention | None:
    """The longest name in the gazetteer that starts at this word, if it is meant as a place."""
    first = passage.words[index]
    if not passage.lexicon.places.opens(first.folded):
        return None
    for words, places in places_at(passage, index):
        if passage.country_end(index) >= words[-1].end:
            return None
        if confidence := _confidence(passage, _weigh(passage, words, places)):
            kind = "province" if places[0].kind == PROVINCE else ""
            return Mention(first.start, words[-1].end, "TOP", kind, "gazetteer", confidence)
    return None


def _weigh(passage: Passage, words: list[Word], places: list[Place]) -> _Candidate:
    rules, start, end = passage.language.places, words[0].start, words[-1].end
    lexicon = passage.lexicon
    content = [word for word in words if word.folded not in rules.links and len(word.text) > 1]
    big = any(p.population >= _WELL_KNOWN or p.kind in (PROVINCE, REGION) for p in places)
    bracketed = passage.text[start - 1 : start] + passage.text[end : end + 1] == "()"
    placed = passage.is_proper(words[0]) and passage.follows(rules.place_cue, start, 12)
    return _Candidate(
        words,
        content,
        big,
        town=big or any(place.kind != LOCALITY for place in places),
        ordinary=all(
            (lexicon.is_ordinary if w.capitalised else lexicon.is_word)(w.folded) for w in content
        ),
        announced=bool(passage.follows(rules.town_cue, start) or placed),
        in_address=bool(passage.follows(rules.address_end, start, 12)) or (bracketed and big),
        after_preposition=bool(passage.follows(rules.preposition_cue, start, 10)),
        capitalised=all(word.capitalised for word in content[: 1 if rules.one_capital else None]),
    )


def _confidence(passage: Passage, it: _Candidate) -> float:
    """Zero where the words mean something else."""
    first, end, long = it.words[0], it.words[-1].end, len(it.content) > 1
    if not it.content:
        return 0
    if not it.capitalised:
        placed = it.town and (it.in_address or (it.after_preposition and (it.big or long)))
        return (0.82 if long else 0.74) if (it.announced or placed) and not it.ordinary else 0
    heading = it.ordinary and first.shouts and not it.big
    if (it.announced and not heading) or (it.in_address and (it.town or not it.ordinary)):
        return 0.87
    if _is_located(passage, end) and not first.shouts:
        return 0.87
    dated = passage.language.places.dateline.match(passage.folded, end)
    if dated and it.town and (not it.ordinary or it.big or it.after_preposition):
        return 0.82
    # A saint's day or a church, more often than the village.
    saint = len(it.words) == 2 and passage.is_saint(it.words[1]) and not it.big
    if saint or passage.is_namesake(first):
        return 0
    if _is_landmark(passage, it):
        return 0.74  # Above a given name alone, and below the repeat of a known person.
    if it.ordinary:
        proper = passage.is_proper(first) or (len(it.words) > 1 and not first.shouts)
        return 0.62 * (it.big and proper and (it.after_preposition or len(it.words) > 1))
    return (0.82 if it.town else 0.68) if long else _of_one_word(passage, it)


def _is_landmark(passage: Passage, it: _Candidate) -> bool:
    """Tells "na Taru" from "na Taru Jović"."""
    first, end = it.words[0], it.words[-1].end
    goes_on = passage.text[end : end + 1] == " " and passage.text[end + 1 : end + 2].isupper()
    cued = passage.follows(passage.language.places.landmark_cue, first.start, 12)
    is_common = passage.lexicon.bearers(first.folded) >= _WELL_KNOWN
    return bool(cued) and not (goes_on or first.shouts or is_common)


def _of_one_word(passage: Passage, it: _Candidate) -> float:
    """It may as well be a surname or an acronym."""
    word, lexicon = it.content[0], passage.lexicon
    short = len(word.text) < 4
    if (short and word.shouts and not it.after_preposition) or not (
        it.town or (it.after_preposition and not short)
    ):
        return 0
    if it.big and lexicon.given_count(word.folded) < 20_000:
        return 0.77 if it.after_preposition else 0.73
    if lexicon.bearers(word.folded) > 5000:
        return 0 if passage.follows(passage.language.names.article_cue, word.start, 8) else 0.45
    return 0.7 * (it.after_preposition or len(word.text) > 4)


def after_cue(passage: Passage, index: int) -> Mention | None:
    """A place that the gazetteer lacks, or that is misread, by the words around it."""
    rules, words, word = passage.language.places, passage.lexicon, passage.words[index]
    if not word.capitalised or not index:
        return None
    after_postcode = _AFTER_POSTCODE.search(passage.gap(index)[-12:])
    announced = after_postcode or passage.follows(rules.town_cue, word.start)
    if not announced and words.is_known(word.folded):
        return None
    name = passage.name_from(index, rules.links, 6)
    if not name or not (announced or _is_located(passage, name[-1].end)):
        return None
    # With its article, an everyday word is a name: "paraje Los Arenales".
    everyday = all(words.share(w.folded) >= 95 for w in name)
    if everyday and (after_postcode or name[0] == word):
        return None
    if passage.country_end(index) >= name[-1].end:
        return None
    return Mention(word.start, name[-1].end, "TOP", "", "context", 0.79)


def _is_located(passage: Passage, offset: int) -> bool:
    """Whether a province or a country follows in brackets."""
    bracket = _IN_BRACKETS.match(passage.text, offset)
    name = key(bracket[1]) if bracket else ""
    places = passage.language.gazetteer.by_name.get(name, [])
    return bool(name) and (
        passage.lexicon.is_country(name) or any(p.kind == PROVINCE for p in places)
    )


def _postcodes(passage: Passage, towns: list[Mention]) -> Iterator[Mention]:
    rules = passage.language.places
    starts, ends = {town.start for town in towns}, {town.end for town in towns}
    for match in rules.postcode.finditer(passage.figures):
        start, end = match.span()
        gap = _BEFORE_TOWN.match(passage.text, end)
        after_town = any(start - n in ends for n in range(1, 4))
        if passage.follows(rules.postcode_cue, start, 20) or (gap and gap.end() in starts):
            yield Mention(start, end, "TOP", "postcode", "context", 0.88)
        elif "." not in match[0] and (after_town or passage.follows(rules.address_end, start, 12)):
            yield Mention(start, end, "TOP", "postcode", "context", 0.74)
