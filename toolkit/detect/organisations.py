"""Companies and associations."""

import re
from collections.abc import Iterator
from functools import cache

from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.lexicon import lexicon
from toolkit.spelling import key

_LONGEST = 9
_BEFORE_FORM = re.compile(r"(?: \d{1,4})?[»\"”]?,?\s{1,2}")
_QUOTED = re.compile(r"[«\"“'](?P<it>[A-ZÀ-Þ\d][^«»\"“”\n]{1,60}?)[»\"”'](?!\w)")


@cache
def _known(code: str) -> frozenset[str]:
    return frozenset(key(name) for (name,) in lexicon(code).rows("known_companies"))


def find_organisations(passage: Passage) -> Iterator[Mention]:
    rules = passage.language.organisations
    for form in rules.legal_form.finditer(passage.text):
        if name := _before_form(passage, form.start()):
            yield Mention(name.start, form.end(), "COM", "", "legal form", 0.92)
    for quoted in _QUOTED.finditer(passage.text):
        if passage.follows(rules.quoted_cue, quoted.start("it"), 64):
            yield Mention(*quoted.span("it"), "COM", "", "context", 0.87)
    for index, word in enumerate(passage.words):
        if word.capitalised and (found := _from(passage, index)):
            yield found


def _before_form(passage: Passage, offset: int) -> Word | None:
    """The first word of the name that a legal form ends."""
    language, last = passage.language, passage.index_at(offset) - 1
    if last < 0 or not _BEFORE_FORM.fullmatch(passage.text, passage.words[last].end, offset):
        return None
    rules, first = language.organisations, None
    for at in range(last, max(last - _LONGEST, -1), -1):
        word = passage.words[at]
        if at < last and not passage.runs_on(at + 1) and not (len(word.text) == 1 and "." in passage.gap(at + 1)):
            break
        if word.folded in rules.links and (first or not word.capitalised):
            if word.capitalised and not word.shouts and len(word.text) > 1 and first == passage.words[at + 1]:
                first = word if passage.is_proper(word) else first
            if first and first.folded in passage.lexicon.trades and passage.lexicon.trades[first.folded] and at < last - 1 and not (at and passage.words[at - 1].folded in passage.lexicon.trades):
                break
            continue
        if not word.capitalised or word.folded in rules.generic or (first and word.shouts != first.shouts and len(first.text) > 4 and len(word.text) > 4):
            break
        if len(word.text) > 1 and word.folded in language.function_words | language.names.offices:
            break
        first = word
    return first


def _from(passage: Passage, index: int) -> Mention | None:
    """A name that starts here and has no legal form."""
    rules, words, word = passage.language.organisations, passage.lexicon, passage.words[index]
    known = _known(passage.language.code)
    for last in range(min(index + 4, len(passage.words)), index, -1):
        if " ".join(w.folded for w in passage.words[index:last]) in known:
            return Mention(word.start, passage.words[last - 1].end, "COM", "", "lexicon", 0.83)
    association = word.folded in rules.associations
    opens = association or words.trades.get(word.folded, False)
    previous = passage.words[index - 1].folded if index else ""
    announced = len(previous) > 5 and passage.follows(rules.company_cue, word.start, 24)
    if not (opens or announced) or passage.is_label(word):
        return None
    name = list(passage.name_from(index, rules.links, _LONGEST))
    while name and name[-1].shouts and words.words.get(name[-1].folded, 0) == 100:
        name.pop()
    rest = name[1:] if opens else name
    distinctive = any(words.words.get(w.folded, 0) < 100 for w in rest)
    named = len(rest) > (0 if passage.is_proper(word) and not announced else 1) and not word.shouts
    linked = len(name) > 1 and passage.index_at(name[1].start) > index + 1
    article = any(w.capitalised and w.folded in rules.links for w in passage.words_in(word.start, name[-1].end)) if name else False
    if not rest or not (distinctive or (named and (association or article or not linked))):
        return None
    label = "ORGOTH" if association else "COM"
    return Mention(word.start, name[-1].end, label, "", "lexicon" if opens else "context", 0.87 if opens else 0.8)
