"""What is to be replaced in a tagged text, before anything is drawn for it."""

from typing import TYPE_CHECKING, NamedTuple

from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.detect.targets import find_targets
from toolkit.document import Mention
from toolkit.options import Options
from toolkit.stages.tagged import Tagged
from toolkit.text.cleaned import Cleaned

if TYPE_CHECKING:
    from toolkit.knowledge.ruling import Ruling


class Targets(NamedTuple):
    """Offsets are in the cleaned text."""

    tagged: Tagged
    cleaned: Cleaned
    passage: Passage
    marked: list[Mention]  # All that the input and the user's lists mark.
    mentions: list[Mention]
    known: Known
    ruling: "Ruling | None"


def targets_in(tagged: Tagged, options: Options, elsewhere: Known | None) -> Targets:
    cleaned = Cleaned(tagged.text)
    passage = Passage(cleaned.text, tagged.language)
    ruling = ruling_for(tagged, cleaned, passage, options)
    marked = marked_in(tagged, cleaned, ruling)
    mentions, known = find_targets(passage, marked, options.selected, elsewhere, options.strict)
    # Only now, since another person may be known by an allowed one's surname.
    mentions = ruling.final(mentions) if ruling else mentions
    return Targets(tagged, cleaned, passage, marked, mentions, known, ruling)


def ruling_for(
    tagged: Tagged, cleaned: Cleaned, passage: Passage, options: Options
) -> "Ruling | None":
    if not options.overrules:
        return None
    from toolkit.knowledge.ruling import ruling_on

    return ruling_on(tagged.text, cleaned, passage, options)


def marked_in(tagged: Tagged, cleaned: Cleaned, ruling: "Ruling | None") -> list[Mention]:
    marked = list(tagged.mentions)
    if not cleaned.in_step:
        marked = [mention.at(*cleaned.clean_span(*mention[:2])) for mention in marked]
    return ruling.with_own(marked) if ruling else marked
