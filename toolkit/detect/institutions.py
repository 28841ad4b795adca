"""The own names of schools, hospitals and public bodies, whose kind stays."""

from collections.abc import Iterator
from itertools import dropwhile, pairwise

from toolkit.detect.passage import Passage, Word
from toolkit.detect.quotations import LOOSELY_QUOTED
from toolkit.document import Mention


def find_schools(passage: Passage) -> Iterator[Mention]:
    """The own name of a school or a hospital tells where it is, and where somebody goes."""
    for school in passage.language.organisations.school.finditer(passage.text):
        if school.lastgroup == "place":
            yield from _own_name(passage, *school.span("place"), "TOP", 0.94)
            continue
        start, end = school.span("it")
        if school.groupdict().get("quote"):
            yield from _own_name(passage, start, end, "COM", 0.94)
        else:
            yield from _own_name(passage, start, _before_street(passage, start, end), "PROPN", 0.94)


def find_institutions(passage: Passage) -> Iterator[Mention]:
    """What a public body is stays, and its own name in quotation marks goes."""
    for quoted in LOOSELY_QUOTED.finditer(passage.text):
        if passage.follows(passage.language.organisations.institution_cue, quoted.start("it"), 96):
            yield from _own_name(passage, *quoted.span("it"), "COM", 0.88)


def _own_name(
    passage: Passage, start: int, end: int, label: str, confidence: float
) -> Iterator[Mention]:
    """A town that is all of it, or ends it, follows that town."""
    words = passage.words_in(start, end)
    if not words or passage.lexicon.is_country(passage.text[start:end]):
        return
    if (seat := _seat_in(passage, words)) is not None:
        yield Mention(words[seat].start, words[-1].end, "TOP", "", "context", 0.8)
        if not seat:
            return
        words = words[: seat - 1]
        end = words[-1].end
    name = list(dropwhile(lambda word: word.folded in passage.language.names.never_names, words))
    if 1 < len(name) < 4 and passage.lexicon.given_count(name[0].folded) > 100:
        start, label = name[0].start, "PER"
    yield Mention(start, end, label, "", "context", confidence)


def _before_street(passage: Passage, start: int, end: int) -> int:
    """A letterhead that has lost its line ends runs on into its address."""
    street_type = passage.language.places.street_type
    for before, word in pairwise(passage.words_in(start, end)):
        found = street_type.match(passage.folded, word.start)
        if found and found["sure"] and before.capitalised:
            return before.end
    return end


def _seat_in(passage: Passage, words: list[Word]) -> int | None:
    """Where the town starts, as in "Virgen del Rocío de Sevilla" but not "Virgen de la Luz"."""
    folded, links = [word.folded for word in words], passage.language.organisations.links
    for at in range(len(words)):
        is_linked = at > 1 and folded[at - 1] in links and folded[at - 2] not in links
        if (is_linked or not at) and passage.lexicon.is_town(folded[at:]):
            return at
    return None
