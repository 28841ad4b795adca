"""The towns in the name of a court or an office, where a town needs no cue to be one."""

from collections.abc import Iterator
from functools import lru_cache

from toolkit.detect.passage import Passage, Word
from toolkit.detect.places import after_cue, places_at
from toolkit.document import Mention
from toolkit.gazetteer import FOREIGN, LOCALITY, PROVINCE, Place
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.text.spelling import fold

_CONFIDENCE = 0.8


@lru_cache(maxsize=4096)
def may_name_seat(language: Language, word: str) -> bool:
    forms, folded = forms_of(language), fold(word)
    if len(word) < 2 or folded in language.function_words:
        return False
    is_adjective = bool(language.places.adjective.search(folded))
    if word.islower() and not is_adjective and forms.is_word(folded):
        return False
    listed = forms.places.opens(folded) or forms.countries.opens(folded)
    return listed or not (word.islower() or forms.is_known(folded))


def find_seats(passage: Passage) -> Iterator[Mention]:
    resume = 0
    for index, word in enumerate(passage.words):
        if word.start < resume or not may_name_seat(passage.language, word.text):
            continue
        resume = max(passage.country_end(index), word.start)
        for words, places in places_at(passage, index):
            if words[-1].end > resume and _is_meant(passage, words, places):
                kind = "province" if places[0].kind == PROVINCE else ""
                yield Mention(word.start, words[-1].end, "TOP", kind, "gazetteer", _CONFIDENCE)
                resume = words[-1].end
                break
        if resume == word.start and (town := _unlisted(passage, index)):
            yield town
            resume = town.end


def _is_announced(passage: Passage, word: Word) -> bool:
    rules = passage.language.places
    cues = rules.preposition_cue, rules.town_cue, rules.court_cue
    return any(passage.follows(cue, word.start) for cue in cues)


def _is_meant(passage: Passage, words: list[Word], places: list[Place]) -> bool:
    first, lexicon, rules = words[0], passage.lexicon, passage.language.places
    is_town = any(place.kind not in (LOCALITY, FOREIGN) for place in places)
    if len(words) > 1:
        return is_town or first.capitalised
    if not lexicon.is_ordinary(first.folded) and first.capitalised:
        is_name = lexicon.bearers(first.folded) > 0 or (first.shouts and len(first.text) < 4)
        return is_town or not is_name or _is_announced(passage, first)
    if rules.adjective.search(first.folded) or not lexicon.is_ordinary(first.folded):
        return is_town
    if not first.capitalised or passage.is_namesake(first):
        return False
    if not first.start:
        return is_town and bool(rules.court_after.match(passage.folded, first.end))
    # Where every word has a capital, "Za Vodu" has a preposition too.
    return is_town or any(
        passage.follows(c, first.start) for c in (rules.town_cue, rules.court_cue)
    )


def _unlisted(passage: Passage, index: int) -> Mention | None:
    word = passage.words[index]
    if passage.lexicon.is_known(word.folded) or len(word.text) < 4 or not word.capitalised:
        return None
    return after_cue(passage, index)
