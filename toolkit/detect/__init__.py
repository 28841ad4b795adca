"""Finds the personal data in a text. Knows no file format."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from toolkit import labels
from toolkit.detect.addresses import find_addresses
from toolkit.detect.addresses.whole import with_towns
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
from toolkit.document import BY_TAGGER, Mention

if TYPE_CHECKING:
    from toolkit.tagger import Tagger

# A finder proposes mentions, each with a confidence, and need not mind overlaps.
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


def detect(passage: Passage, tagger: "Tagger") -> list[Mention]:
    """Return the passage's mentions, in order and without overlaps."""
    from toolkit.detect.decision import decide  # It needs NumPy, and `pseudonymize` does not.

    found = decide(passage, propose(passage), tagger)
    found = [_without_possessive(passage, it) for it in _with_document(passage, found)]
    return list(with_towns(passage, found))


def _with_document(passage: Passage, found: list[Mention]) -> list[Mention]:
    """What the document says elsewhere counts for more than the tagger's guess at a lone word.

    Nor does the tagger's guess at a law shield a known name.
    """
    guesses = [it for it in found if it.found_by == BY_TAGGER]
    laws = {it for it in guesses if it.label in labels.KEPT}
    lone = {
        it
        for it in guesses
        if it.label in labels.NAMES and passage.text[it.start : it.end].isalpha()
    }
    mentions: list[Mention] = []
    for finds in (set(found) - laws - lone, lone):
        if new := settle(passage, finds, mentions):
            mentions = sorted(mentions + new)
            repeats = Known(passage, new).find_in_rest(passage, passage.without(mentions))
            mentions += settle(passage, repeats, mentions)
    return sorted(mentions + settle(passage, laws, mentions))


def _without_possessive(passage: Passage, mention: Mention) -> Mention:
    """In a place's or a company's name it may be the name's own: St David's, Sainsbury's."""
    ending = passage.language.names.possessive
    owns = mention.label in ("PER", "PROPN") and passage.folded.endswith(ending, 0, mention.end)
    if owns:
        return mention._replace(end=mention.end - len(ending))
    bare = passage.language.grammar.without_clitic(passage.text[mention.start : mention.end])
    return mention._replace(end=mention.start + len(bare))
