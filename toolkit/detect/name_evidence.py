"""What speaks for some words being a name: the words themselves, and what stands before them."""

from toolkit.detect.name_extent import Name
from toolkit.detect.name_words import GIVEN, NO_WORD, Sort, spelling_of
from toolkit.detect.passage import Passage, Word
from toolkit.text.spelling import key

_TITLE, _CUE, _LISTED = 4.0, 2.0, 1.75
MOST_OF_CONTEXT = _CUE  # Without a title.
_NAMESAKE, _ARTICLE = -5.0, -1.5
_ALONE = 1.25  # A given name with a capital, among words that have none.
_SHAPE = 1.5  # A given name with a surname.
_CAPITAL = 0.75  # One that only a name would have.
_WORDS = {
    Sort.GIVEN_OR_WORD: 1.0,
    Sort.SURNAME_OR_WORD: 0.5,
    Sort.UNKNOWN: 1.0,
    Sort.INITIAL: 0.75,
    Sort.RARELY: -0.5,
    Sort.WORD: -1.25,
}


def of_words(passage: Passage, name: Name) -> float:
    lexicon, evidence = passage.lexicon, 0.0
    for word, sort in zip(name.words, name.sorts, strict=True):
        spelling = spelling_of(passage, word)
        share = lexicon.share(spelling)
        if sort in _WORDS:
            weight = _WORDS[sort] + 0.5 * (sort is Sort.GIVEN_OR_WORD and share < 80)
        else:
            bearers = lexicon.bearers(spelling)
            weight = 3.0 if bearers >= 300 and share < 30 else 2.25 if bearers >= 15 else 1.5
            weight -= len(spelling) < 3 or (word.shouts and len(spelling) < 4)
        if not word.capitalised:
            weight -= 1.25 * (share > 0 or sort is Sort.UNKNOWN)
        # A word that is nothing but a name needs no excuse for opening a sentence.
        inner = sort is Sort.GIVEN or word != name.words[0]
        capital = passage.is_proper(word) or (inner and word.text.istitle())
        evidence += weight + _CAPITAL * (capital and sort is not Sort.INITIAL)
    spelt = [sort for sort in name.sorts if sort is not Sort.INITIAL]
    # Surnames in capitals after a given name that is not: Amadou CAMARA.
    by_case = name.sorts[0] in NO_WORD and not name.words[0].shouts and name.words[-1].shouts
    gives = by_case or {name.sorts[0], name.sorts[-1]} & (GIVEN | {Sort.INITIAL})
    # "J Day" is a name, though "Hope Day" may be none.
    signed = name.sorts[0] is Sort.INITIAL and lexicon.surname_count(name.words[-1].folded) > 5000
    everyday = not signed and all(lexicon.share(word.folded) >= 95 for word in name.words)
    if len(name.words) > 1 and spelt and gives and not everyday:
        linked = passage.index_at(name.words[1].start) > passage.index_at(name.words[0].end)
        evidence += 0 if linked and len(name.words) == 2 else _SHAPE
    return evidence


def of_context(passage: Passage, name: Name, titled: bool, last_end: int) -> float:
    rules, first = passage.language.names, name.words[0]
    if titled:
        return _TITLE - 2 * (not first.capitalised)
    if passage.is_namesake(first):
        return _NAMESAKE * (1 + (len(name.words) == 2))
    index = passage.index_at(first.start)
    if len(name.words) == 1 and (
        _opens_phrase(passage, index) or passage.follows(rules.feast_cue, first.end)
    ):
        return _NAMESAKE
    text = passage.text[first.start : name.words[-1].end]
    in_country = passage.country_end(index) >= name.words[-1].end
    if in_country and passage.lexicon.given_count(key(text)) < 5000:
        return _NAMESAKE
    if passage.follows(rules.person_cue, first.start):
        return _CUE - (first.shouts and name.sorts == [Sort.UNKNOWN])
    if set(name.sorts) == {Sort.INITIAL}:
        # Spaced initials are a person's; S.L.U. and I.B.I. are written closed up.
        spaced = ". " in passage.text[first.start : name.words[-1].end]
        whole = len(name.words) > (2 if rules.has_two_surnames else 1)
        return _LISTED if spaced and whole else _NAMESAKE
    if last_end and is_listed(passage, last_end, first):
        return _LISTED
    after_article = passage.follows(rules.article_cue, first.start, 8)
    is_label = passage.is_label(name.words[-1]) and len(name.words) == 1
    if after_article or is_label:
        return _ARTICLE * (name.sorts[0] is not Sort.GIVEN)
    beside = passage.words[max(index - 2, 0) : index] + passage.words[index + 1 : index + 3]
    alone = passage.is_proper(first) and not any(map(passage.is_proper, beside))
    return _ALONE if alone and name.sorts == [Sort.GIVEN_OR_WORD] else 0


def is_listed(passage: Passage, last_end: int, word: Word) -> bool:
    # An office may stand in brackets after a name.
    between = passage.folded[last_end : word.start] if word.start - last_end < 24 else ""
    between = between.rpartition(")")[2] if between.startswith(" (") else between
    between = between.strip() if len(between) < 6 else ""
    return between == "," or between in passage.language.names.conjunctions


def _opens_phrase(passage: Passage, index: int) -> bool:
    """As in "Pilar de hormigón" and "Segundo apellido:", where only its place gives a capital."""
    word, *rest = passage.words[index : index + 3]
    if passage.is_proper(word) or passage.lexicon.share(word.folded) < 10 or not rest:
        return False
    linked = len(rest) == 2 and rest[0].text == rest[0].folded in passage.language.names.particles
    return (linked and not rest[1].capitalised) or (
        passage.is_label(rest[0]) and not rest[0].capitalised
    )
