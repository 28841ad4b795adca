"""Finds the personal data in a text. Knows no file format."""

from collections.abc import Callable, Iterable, Sequence

from toolkit.detect.addresses import find_addresses
from toolkit.detect.codes import find_codes
from toolkit.detect.fields import find_in_fields
from toolkit.detect.organisations import find_organisations
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.patterns import find_identifiers, find_phrases
from toolkit.detect.people import find_people
from toolkit.detect.places import find_places
from toolkit.detect.publications import find_publications
from toolkit.detect.spread import Known
from toolkit.detect.trade_last import find_before_trade
from toolkit.document import Mention

# A finder proposes mentions, each with a confidence, and need not mind overlaps. A trained
# tagger is one more finder.
Finder = Callable[[Passage], Iterable[Mention]]
FINDERS: Sequence[Finder] = (
    find_identifiers,
    find_phrases,
    find_publications,
    find_codes,
    find_in_fields,
    find_addresses,
    find_organisations,
    find_before_trade,
    find_places,
    find_people,
)


def propose(passage: Passage) -> list[Mention]:
    return [find for finder in FINDERS for find in finder(passage)]


def detect(passage: Passage) -> list[Mention]:
    """Return the passage's mentions, in order and without overlaps."""
    finds = propose(passage)
    settled = settle(passage, finds)
    # A mention is not a repeat of itself.
    spans = {mention[:2] for mention in settled if mention.label == "PER"}
    repeats = [find for find in Known(passage, settled).find(passage) if find[:2] not in spans]
    return [_without_possessive(passage, found) for found in settle(passage, [*finds, *repeats])]


def _without_possessive(passage: Passage, mention: Mention) -> Mention:
    """In a place's or a company's name it may be the name's own: St David's, Sainsbury's."""
    ending = passage.language.names.possessive
    owns = mention.label in ("PER", "PROPN") and passage.folded.endswith(ending, 0, mention.end)
    if owns:
        return mention._replace(end=mention.end - len(ending))
    bare = passage.language.grammar.without_clitic(passage.text[mention.start : mention.end])
    return mention._replace(end=mention.start + len(bare))
