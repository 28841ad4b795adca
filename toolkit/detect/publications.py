"""Links to laws and to a state's own publications, which stay like citations."""

from collections.abc import Iterator

from toolkit.detect.passage import Passage
from toolkit.detect.patterns import find_phrases
from toolkit.document import Mention
from toolkit.text.regex import regex
from toolkit.text.spelling import WORD

# A gazette's or a court's page may be the original of the document, so only a gazette's home stays.
_OFFICIAL = regex(
    r"(?:https?://)?(?:www\.)?(?:(?:boe\.es|gov\.uk|ons\.gov\.uk)/?|(?:legislation\.gov\.uk|"
    r"eur-lex\.europa\.eu|(?:assets\.)?publishing\.service\.gov\.uk|ons\.gov\.uk|"
    r"(?:publications|bills)\.parliament\.uk|pravno-informacioni-sistem\.rs|"
    r"nationalarchives\.gov\.uk/doc|gov\.uk/government|consult\.[a-z]{2,20}\.gov\.uk|"
    r"gov\.scot/(?:publications|binaries))(?P<path>/[^?=@]{0,400})?)"
)
_OF_A_CASE = frozenset({"mr", "mrs", "ms", "miss", "dr", "v", "vs", "decision", "outcome"})
_CONFIDENCE = 0.97


def find_publications(passage: Passage) -> Iterator[Mention]:
    for link in find_phrases(passage, {"CONTACT"}):
        official = _OFFICIAL.fullmatch(passage.folded, link.start, link.end)
        if official and not any(
            _may_name(passage, it) for it in WORD.findall(official["path"] or "")
        ):
            yield Mention(link.start, link.end, "LAW", "", "pattern", _CONFIDENCE)


def _may_name(passage: Passage, word: str) -> bool:
    lexicon = passage.lexicon
    is_name = len(word) > 2 and lexicon.bearers(word) and lexicon.share(word) < 90
    return word in _OF_A_CASE or bool(is_name)
