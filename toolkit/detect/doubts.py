"""Finds that the lexicons, or the rest of the document, speak against."""

from collections import defaultdict

from toolkit import labels
from toolkit.detect.evidence import Evidence
from toolkit.detect.passage import Passage
from toolkit.detect.targets import is_kept
from toolkit.document import BY_TAGGER, Mention
from toolkit.gazetteer import REGION
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.spelling import key

_DOUBTFUL = 0.8
_QUORUM, _OUTVOTED = 4, 0.2  # Places in the text, and their mean chance.
_SURE_OF_WORDS = 0.95  # A deed's number is written out.
_AFTER_COURT = 5  # Characters.
_NO_DATE = regex(r"[^\W\d]+|\d/\d")
_ORDINAL = regex(r"[1-4](?:\.?[º°ª]|[a-z]{2}) ([a-z]{5,})")
_UNLIKELY = 0.5
_VOTERS = 200
_TIME_ZONE = regex(r"(?<=:\d\d )\+[01]\d:?[03]0(?![ -]?\d)")
_SMALL_LETTER = regex(r"[a-z]\.")
_ACRONYM, _SMALL_WORD = regex("[A-Z]{4,5}"), regex("[a-z]{2} ")


def is_nobodys(passage: Passage, find: Mention) -> bool:
    """The tagger's find of a country, a ministry or a role; or of everyday words, as a code."""
    if find.found_by != BY_TAGGER:
        return False
    if find.label in labels.NUMBERS and find.confidence < _SURE_OF_WORDS:
        return all(map(passage.lexicon.is_ordinary, passage.folded[find.start : find.end].split()))
    text = passage.text[find.start : find.end]
    if find.label == "DATE":  # A weekday, "dydd Mawrth", or a fraction.
        is_doubtful = _NO_DATE.fullmatch(text) and find.confidence < _SURE_OF_WORDS
        return bool(is_doubtful) or _numbers_a_period(passage, find)
    folded = passage.folded[find.start : find.end]
    if find.label in ("MONEY", "ADR"):
        return _is_percentage(passage, find) or is_kept(passage.language, text, "TOP")
    if find.label == "CONTACT":
        return bool(_TIME_ZONE.match(passage.text, find.start))
    if find.label not in labels.NAMES:
        return False
    if _SMALL_LETTER.fullmatch(text):  # As in "s. r.", by one's own hand.
        return True
    if find.confidence < _UNLIKELY and _is_acronym(passage, find):
        return True
    if find.confidence < _UNLIKELY and folded in passage.language.names.never_names:
        return True
    if passage.lexicon.share(folded) and _is_in_court(passage, find):
        return True
    if find.label in labels.ORGANISATIONS and _is_region(passage, text):
        return True
    return is_kept(passage.language, text, find.label) or _is_in_country(passage, find)


def is_word_beside_contact(passage: Passage, find: Mention) -> bool:
    """What an address leaves of a longer find: "Correo: interesada ana@example.org"."""
    if find.label != "CONTACT":
        return False
    beside = passage.text[find.start - 1 : find.start] + passage.text[find.end : find.end + 1]
    is_apart = not beside.strip(" \n\t:,")
    words = passage.folded[find.start : find.end].split()
    # More words may be a number that is spelt out.
    return is_apart and len(words) < 3 and all(passage.lexicon.share(it) == 100 for it in words)


def _numbers_a_period(passage: Passage, find: Mention) -> bool:
    """As in "2º trimestre" and "3rd quarter". It would move as a day does."""
    ordinal, rules = _ORDINAL.match(passage.folded, find.start), passage.language.dates
    if not ordinal or ordinal.start(1) < find.end:
        return False
    return ordinal[1] in rules.periods or (
        ordinal[1] in rules.units and ordinal[1] not in rules.links
    )


def _is_percentage(passage: Passage, find: Mention) -> bool:
    percentage = regex(rf"[\d.,]+\s?(?:%|{passage.language.amounts.percent})")
    match = percentage.match(passage.folded, find.start)
    return bool(match and match.end() >= find.end)


def _is_acronym(passage: Passage, find: Mention) -> bool:
    """Such as UUID, among small letters. A firm may have such a name, and initials are shorter."""
    text = passage.text[find.start : find.end]
    before = passage.text[max(find.start - 3, 0) : find.start]
    is_apart = bool(_ACRONYM.fullmatch(text) and _SMALL_WORD.search(before))
    is_listed = (
        passage.lexicon.is_known(text.lower()) or key(text) in passage.language.gazetteer.by_name
    )
    return is_apart and not is_listed and find.label not in labels.ORGANISATIONS


def _is_in_court(passage: Passage, find: Mention) -> bool:
    """As in "Juzgado de Paz de"."""
    cue = passage.language.places.court_cue
    ends = range(find.end + 1, find.end + _AFTER_COURT) if find.label == "TOP" else ()
    matches = filter(None, (passage.follows(cue, end) for end in ends))
    return find.confidence < _DOUBTFUL and any(match.start() < find.start for match in matches)


def _is_region(passage: Passage, text: str) -> bool:
    """As in "la Comunidad de Madrid", where a rule has found the name."""
    places = passage.language.gazetteer.by_name.get(key(text), []) if " " in text else []
    return any(place.kind == REGION for place in places)


def _is_in_country(passage: Passage, find: Mention) -> bool:
    index = passage.index_at(find.start)
    openings = range(max(index - 2, 0), index + 1) if find.label != "PER" else ()
    return any(passage.country_end(opening) >= find.end for opening in openings)


class Votes:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._folded = evidence, evidence.passage.folded

    def are_against(self, find: Mention) -> bool:
        """A doubtful name that is elsewhere just a word. All its repeats would go with it."""
        is_announced = find.found_by.startswith(("title", "field"))
        if is_announced or find.label not in labels.NAMES or find.confidence >= _DOUBTFUL:
            return False
        places = self._places.get(_stem(self._folded[find.start : find.end]), [])[:_VOTERS]
        return len(places) >= _QUORUM and bool(self._evidence.learned[places].mean() < _OUTVOTED)

    @lazy
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        spans = map(slice, self._evidence.starts.tolist(), self._evidence.ends.tolist())
        for at, word in enumerate(map(self._folded.__getitem__, spans)):
            places[_stem(word)].append(at)
        return places


def _stem(word: str) -> str:
    return word.rstrip("aeiou") if len(word) > 4 else word
