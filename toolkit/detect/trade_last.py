"""Companies and associations whose trade ends their name: "Tay Valley Roofing"."""

from collections.abc import Iterator

from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention

_LONGEST = 5


def find_before_trade(passage: Passage) -> Iterator[Mention]:
    rules, lexicon = passage.language.organisations, passage.lexicon
    if not rules.trade_last:
        return
    for index in passage.capitals:
        word = passage.words[index]
        if passage.is_label(word):
            continue
        association = word.folded in rules.associations
        closes = association or word.folded in rules.closing_trades
        if not (closes or lexicon.opens_business(word.folded)) or _goes_on(passage, index):
            continue
        if word.folded in rules.heads_first:
            continue
        name = _name_before(passage, index)
        if _is_own(passage, name, closes) and not _is_person(passage, name, word):
            label = "ORGOTH" if association else "COM"
            yield Mention(name[0].start, word.end, label, "", "lexicon", 0.85)


def _goes_on(passage: Passage, index: int) -> bool:
    """As in "Electronic Communications Act"."""
    after = passage.words[index + 1 : index + 2]
    return any(word.capitalised and passage.gap(index + 1) == " " for word in after)


def _name_before(passage: Passage, index: int) -> list[Word]:
    language = passage.language
    name: list[Word] = []
    for at in range(index - 1, max(index - _LONGEST, 0) - 1, -1):
        word = passage.words[at]
        stops = word.folded in language.stop_words or word.folded in language.organisations.generic
        if stops or not word.capitalised or "\n" in passage.gap(at + 1):
            break
        if not passage.runs_on(at + 1):
            break
        name.insert(0, word)
    return name


def _is_own(passage: Passage, name: list[Word], closes: bool) -> bool:
    """Tells "Hale Roofing" and "at Green Valley Roofing" from the heading "Emergency Roofing"."""
    lexicon = passage.lexicon
    if not name or passage.country_end(passage.index_at(name[0].start)):
        return False
    if any(lexicon.share(word.folded) < 80 and len(word.text) > 3 for word in name):
        return True
    named = any(lexicon.surname_count(word.folded) >= 1000 for word in name)
    return closes and named and passage.is_proper(name[0])


def _is_person(passage: Passage, name: list[Word], trade: Word) -> bool:
    """Many trades are surnames: Ann Butcher, Mr Tom Chambers."""
    titled = passage.follows(passage.language.names.title_cue, name[0].start)
    given = passage.lexicon.given_count(name[0].folded) > 0 or len(name[0].text) == 1
    return bool(titled) or (given and passage.lexicon.surname_count(trade.folded) >= 1000)
