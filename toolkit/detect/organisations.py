"""Companies and associations."""

from collections.abc import Iterator

from toolkit.detect.institutions import find_institutions, find_schools
from toolkit.detect.passage import Passage, Word
from toolkit.detect.quotations import QUOTED, QUOTES
from toolkit.document import Mention
from toolkit.text.regex import regex

_LONGEST = 9
_BEFORE_FORM = regex(rf"(?: \d{{1,4}})?(?:[{QUOTES})]|'')?,?\s{{1,2}}")
_LOWER_CASE_WORDS = 2


def find_organisations(passage: Passage) -> Iterator[Mention]:
    rules = passage.language.organisations
    yield from find_by_legal_form(passage)
    yield from find_schools(passage)
    yield from find_institutions(passage)
    for quoted in QUOTED.finditer(passage.text):
        if passage.follows(rules.quoted_cue, quoted.start("it"), 64):
            yield Mention(*quoted.span("it"), "COM", "", "context", 0.87)
    for index in passage.capitals:
        if not passage.is_label(passage.words[index]):
            finds = _well_known(passage, index), _by_trade(passage, index)
            yield from filter(None, (*finds, _by_article(passage, index)))


def find_by_legal_form(passage: Passage) -> Iterator[Mention]:
    rules = passage.language.organisations
    quoted = list(QUOTED.finditer(passage.text))
    by_start, by_end = {q.start(): q for q in quoted}, {q.end(): q for q in quoted}
    for form in rules.legal_form.finditer(passage.text):
        start, end = form.span()
        before = next(filter(None, map(by_end.get, range(start - 2, start + 1))), None)
        first = None if before else _before_form(passage, start)
        opening = before.start() if before else first.start if first else None
        closing = None
        if rules.leading_form.match(form[0]):
            after = next(filter(None, map(by_start.get, range(end, end + 3))), None)
            closing = (
                after.end() if after else None if before or first else _after_form(passage, end)
            )
        if closing:
            yield Mention(start, closing, "COM", "", "legal form", 0.92)
        elif opening is not None:
            yield Mention(opening, end, "COM", "", "legal form", 0.92)


def _after_form(passage: Passage, offset: int) -> int | None:
    """Where the name that a legal form opens ends: "JKP Gradska čistoća"."""
    index, links = passage.index_at(offset), passage.language.organisations.links
    if index == len(passage.words) or passage.text[offset : passage.words[index].start] != " ":
        return None
    name = (
        passage.name_from(index, frozenset(), 4) if passage.words[index].folded not in links else []
    )
    return name[-1].end if name else None


def _before_form(passage: Passage, offset: int) -> Word | None:
    """The first word of the name that a legal form ends."""
    language, last = passage.language, passage.index_at(offset) - 1
    if last < 0 or not _BEFORE_FORM.fullmatch(passage.text, passage.words[last].end, offset):
        return None
    rules = language.organisations
    first: Word | None = None
    stop = language.stop_words | rules.generic
    for at in range(last, max(last - _LONGEST, -1), -1):
        word = passage.words[at]
        # "Hale Homes (Sussex) Ltd"
        bracketed = first and passage.gap(at + 1) == " (" and passage.text.endswith(") ", 0, offset)
        if at < last and not (passage.runs_on(at + 1) or bracketed):
            break
        if first and word.folded in rules.links:
            # "Bar La Parra" goes on to the left; "a Ana Gil y Talleres Soto" does not.
            before = passage.words[max(at - 1, 0)]
            whole = at < last - 1 and passage.lexicon.is_trade_word(first.folded)
            if whole and not passage.lexicon.is_trade_word(before.folded):
                break
            if word.folded in language.names.conjunctions and _ends_party(passage, at - 1):
                break
            first = word if passage.is_proper(word) and len(word.text) > 1 else first
            continue
        initial = len(word.text) == 1 and passage.text.startswith(".", word.end)
        other_case = (
            first and word.shouts != first.shouts and min(len(word.text), len(first.text)) > 4
        )
        # "Poštanska štedionica a.d."
        trails = language.places.one_capital and not (first or word.capitalised)
        if trails and last - at < _LOWER_CASE_WORDS and word.folded not in stop:
            continue
        if not word.capitalised or other_case or (word.folded in stop and not initial):
            break
        if first and rules.opening_verb.match(word.folded) and passage.opens_sentence(word):
            break
        first = word
    return first


def _ends_party(passage: Passage, index: int) -> bool:
    """Whether another party ends at this word: with its legal form, or with its seat."""
    legal_form, words = passage.language.organisations.legal_form, passage.words
    if index > 0 and legal_form.fullmatch(words[index].text):
        return True
    for at in range(index, max(index - 3, 0), -1):
        if passage.lexicon.is_town([word.folded for word in words[at : index + 1]]):
            before = passage.text[max(words[at].start - 12, 0) : words[at].start].rstrip(", ")
            after_form = any(form.end() == len(before) for form in legal_form.finditer(before))
            placed = passage.follows(passage.language.places.place_cue, words[at].start, 12)
            if after_form or placed or before.endswith(tuple(QUOTES)):
                return True
    return False


def _well_known(passage: Passage, index: int) -> Mention | None:
    known, words = passage.lexicon.companies, passage.words[index : index + 5]
    if not known.opens(words[0].folded):
        return None
    for count, name in known.opening([word.folded for word in words]):
        if count > 1 or _is_only_company(passage, words[0], name):
            return Mention(words[0].start, words[count - 1].end, "COM", "", "lexicon", 0.83)
    return None


def _is_only_company(passage: Passage, word: Word, name: str) -> bool:
    """Niš and Nisu are no forms of NIS."""
    if passage.lexicon.places.whole([word.folded]) and not word.text.isascii():
        return False
    return name == word.folded or not passage.lexicon.is_known(word.folded)


def _by_article(passage: Passage, index: int) -> Mention | None:
    """In mid-sentence, only a name gives its article a capital: "la clínica Los Tilos"."""
    article, after = passage.words[index], passage.words[index + 1 : index + 2]
    links = passage.language.organisations.links
    if (
        len(article.text) > 3
        or article.folded not in links
        or not after
        or not passage.is_proper(article)
        or not passage.runs_on(index)
    ):
        return None
    cue = passage.follows(passage.language.names.article_cue, after[0].start, 8)
    name = passage.name_from(index, links, 4) if cue else []
    return Mention(name[0].start, name[-1].end, "PROPN", "", "capitals", 0.45) if name else None


def _by_trade(passage: Passage, index: int) -> Mention | None:
    """A name without a legal form: "Talleres Soto", "Soto Abogados", "la empresa Alvenza"."""
    rules, words, word = passage.language.organisations, passage.lexicon, passage.words[index]
    previous = passage.words[index - 1] if index and passage.runs_on(index) else None
    closes = word.folded in rules.closing_trades and previous and passage.is_proper(previous)
    if closes and previous and not rules.trade_last and words.share(previous.folded) < 100:
        return Mention(previous.start, word.end, "COM", "", "lexicon", 0.8)
    association = word.folded in rules.associations
    is_trade = association or words.opens_business(word.folded)
    opens = is_trade and not rules.ends_in_trade([word.folded])
    announced = bool(previous and passage.follows(rules.company_cue, word.start, 24))
    if not (opens or announced):
        return None
    name = passage.name_from(index, rules.links, _LONGEST)
    own = name[1:] if opens else name
    if not own or not _is_own_name(passage, word, own, association):
        return None
    if passage.country_end(index) >= name[-1].end:  # "Undeb Ewropeaidd"
        return None
    label, found_by = "ORGOTH" if association else "COM", "lexicon" if opens else "context"
    return Mention(word.start, name[-1].end, label, "", found_by, 0.87 if opens else 0.8)


def _is_own_name(passage: Passage, opening: Word, own: list[Word], association: bool) -> bool:
    """Tells "Transportes Soto" and "Bar El Rincón" from a heading such as "Transportes Urbanos"."""
    links = passage.language.organisations.links
    between = [w for w in passage.words_in(opening.end, own[0].start) if w.folded in links]
    if any(passage.is_proper(word) for word in between):
        return True
    if between and not association:
        return False
    if any(passage.lexicon.share(word.folded) < 100 for word in own):
        return True
    return not opening.shouts and (passage.is_proper(opening) or len(own) > 1)
