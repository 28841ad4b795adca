"""Personal names. The words of a name and what stands before it each add evidence."""

import re
from collections.abc import Iterator

from toolkit.detect.name_evidence import MOST_OF_CONTEXT, is_listed, of_context, of_words
from toolkit.detect.name_extent import Name, is_title, name_at
from toolkit.detect.name_words import GIVEN, NO_WORD, Sort, may_be_surname, sort_of
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.text.spelling import CELL_GAP

_ENOUGH = 3.0
_IN_LOWER_CASE = NO_WORD | GIVEN
_LABEL = 2.5  # The evidence of a form's label.


def find_people(passage: Passage) -> Iterator[Mention]:
    resume = last_end = 0
    shares_title = False
    for index in passage.capitals_and(lambda folded: passage.lexicon.share(folded) < 99):
        word = passage.words[index]
        if word.start < resume or not _may_open(passage, index):
            continue
        listed = shares_title and word.capitalised and is_listed(passage, resume, word)
        titled = listed or _is_titled(passage, word)
        name = name_at(passage, index, announced=titled)
        if not name.words or (not titled and _opens_too_early(passage, name)):
            continue
        if not titled and _is_mere_form(passage, name):
            continue
        evidence = of_words(passage, name)
        if titled or evidence + MOST_OF_CONTEXT >= _ENOUGH:
            evidence += of_context(passage, name, titled, last_end)
        if evidence >= _ENOUGH:
            confidence = 0.86 if titled else _confidence(passage, name, evidence)
            found_by = "title" if titled else "lexicon"
            opening = (
                _with_rare_given(passage, index, name)
                if index and passage.words[index - 1].start >= resume
                else word
            )
            yield from _mentions(passage, opening, name, found_by, confidence)
            resume = name.words[-1].end
            plural = passage.language.names.plural_title_cue
            shares_title = listed or bool(titled and passage.follows(plural, word.start))
            last_end = resume if confidence > 0.7 else last_end
        elif unknown := _of_unknown_kind(passage, name):
            yield unknown


def name_in_field(passage: Passage, start: int, end: int, kind: str) -> Iterator[Mention]:
    """The name in a field's value. In a field for given names or surnames, any word is one."""
    never = passage.language.names.never_names
    words = passage.words_in(start, end)
    words = [
        word
        for word in words
        if (word.folded not in never or (kind == "surname" and may_be_surname(passage, word)))
        and not is_title(passage, passage.index_at(word.start))
        and not passage.text.startswith(("/", "./"), word.end)
        and not (len(word.text) == 1 and passage.text.endswith("/", 0, word.start))
    ]
    if words and _is_article_of_title(passage, words[0]):
        words = words[1:]
    if not words or passage.text[start : words[0].start].strip()[:1].isdigit():
        return
    first = passage.index_at(words[0].start)
    name = name_at(passage, first, announced=True)
    inside = sum(word.start < end for word in name.words)
    name = Name(name.words[:inside], name.sorts[:inside], name.has_given, name.surnames)
    whole = len(words) <= 4 and all(passage.runs_on(first + i) for i in range(1, len(words)))
    if (
        kind
        and whole
        and words[-1].capitalised
        and (set(name.sorts) - {Sort.WORD} or kind == "surname")
    ):
        yield Mention(words[0].start, words[-1].end, "PER", kind, "field", 0.84)
    elif name.words and of_words(passage, name) + _LABEL >= _ENOUGH:
        for mention in _mentions(passage, words[0], name, "field", 0.84):
            yield mention._replace(kind=kind)


def _is_article_of_title(passage: Passage, word: Word) -> bool:
    """As in "Y Cyng. Wyn Morgan"."""
    following = passage.words_in(word.end, word.end + 2)
    is_small = word.folded in passage.language.function_words
    return is_small and any(it.folded in passage.language.names.never_names for it in following)


def _opens_too_early(passage: Passage, name: Name) -> bool:
    """An everyday word before a name is no part of it: "la VECINA Rosa Gil", "Fiesta de Ana"."""
    if len(name.words) > 2 and name.sorts[:2] == [Sort.UNKNOWN, Sort.GIVEN]:
        # "Subotičanin Petar Mali"
        return bool(passage.lexicon.places.whole([name.words[0].folded]))
    if name.sorts[0] in NO_WORD | {Sort.INITIAL} or len(name.words) < 2:
        return False
    gap = passage.text[name.words[0].end : name.words[1].start]
    linked = gap.strip() not in ("", ",", "-", "|")
    if name.sorts[0] is Sort.GIVEN_OR_WORD:
        both_words = name.sorts[1:] == [Sort.GIVEN_OR_WORD]  # "Marco de Salud"
        return linked and (both_words or passage.lexicon.share(name.words[0].folded) > 97)
    if linked and (
        name.sorts[0] is Sort.RARELY or name.sorts[-1] not in GIVEN or len(name.words) < 3
    ):
        return True
    return name.sorts[1] in GIVEN and "," not in gap and name.sorts[-1] not in GIVEN


def _is_mere_form(passage: Passage, name: Name) -> bool:
    """An abbreviation; or, where words inflect, everyday ones that the list lacks."""
    language, first = passage.language, name.words[0]
    initials = [
        w.text for w, sort in zip(name.words, name.sorts, strict=True) if sort is Sort.INITIAL
    ]
    closed_up = "".join(f"{letter}." for letter in initials).lower()
    if len(initials) > 1 and closed_up in language.abbreviations:
        return not passage.follows(language.names.person_cue, first.start)
    if not language.grammar.inflects:
        return False
    if first.capitalised:
        return name.sorts == [Sort.UNKNOWN] and _has_lower_case(passage, first)
    everyday = any(passage.lexicon.share(word.folded) >= 90 for word in name.words)
    return len(name.words) < 2 or Sort.UNKNOWN in name.sorts or everyday


def _has_lower_case(passage: Passage, word: Word) -> bool:
    """The text itself shows that a word which the list lacks is an everyday one."""
    chunks = passage.vocabulary.chunks_with(passage.lexicon.bases(word.folded))
    return any(chunk.islower() and chunk.strip(".,;").isalpha() for chunk in chunks)


def _with_rare_given(passage: Passage, index: int, name: Name) -> Word:
    """Before two surnames, any word with a capital of its own is the given name."""
    before = passage.words[index - 1]
    language = passage.language
    half = language.names.surname_first and name.sorts == [Sort.SURNAME]
    lacks_one = not name.has_given and (name.surnames > 1 or half) and passage.gap(index) == " "
    usable = passage.is_proper(before) and before.folded not in language.names.never_names
    usable = usable and not (half and before.folded in language.function_words)
    return before if lacks_one and usable else passage.words[index]


def _may_open(passage: Passage, index: int) -> bool:
    """Most words are plainly no names, and are not worth a search for a cue."""
    word, rules = passage.words[index], passage.language.names
    if not word.capitalised:
        return sort_of(passage, word) in _IN_LOWER_CASE
    sort = sort_of(passage, word)
    if sort is Sort.INITIAL:
        return not is_title(passage, index)
    if word.folded in rules.saints:
        return _is_titled(passage, word)
    before = passage.words[index - 1].folded if index else ""
    may_be_title = 0 < len(before) < 3 or before in rules.never_names
    return (
        sort is not Sort.WORD
        or may_be_title
        or word.folded in rules.particles
        or word.folded in rules.foreign_particles
    )


def _is_titled(passage: Passage, word: Word) -> bool:
    title = passage.follows(passage.language.names.title_cue, word.start)
    if not title:
        return False
    # Not a part of another abbreviation, as in R.D. and D.N.I.
    before, after = (
        passage.text[max(title.start() - 3, 0) : title.start()],
        passage.text[title.start() : word.end + 1],
    )
    return not re.search(r"\b\w\.\Z", before) and not re.fullmatch(r"\w\.\w\.", after)


def _confidence(passage: Passage, name: Name, evidence: float) -> float:
    """A full name outranks a town of that name; a surname alone does not."""
    turned = passage.language.names.surname_first and name.sorts[0] is Sort.SURNAME
    if len(name.words) > 1 and (
        name.has_given or turned or len(name.words) > 2 or name.sorts[-1] in GIVEN | {Sort.INITIAL}
    ):
        return 0.81 if evidence > 4 else 0.72
    if len(name.words) > 1 and name.sorts[0] is Sort.INITIAL:
        return 0.78
    return 0.76 if evidence >= 5.5 and len(name.words) == 1 else 0.72 if name.has_given else 0.65


def _of_unknown_kind(passage: Passage, name: Name) -> Mention | None:
    """Capitalised words that no lexicon has are names of something."""
    first = name.words[0]
    odd = name.sorts[0] in NO_WORD and len(first.text) > 3 and first.text[1:].islower()
    if not odd or not (
        passage.is_proper(first) or (first.capitalised and name.sorts[1:2] == [Sort.UNKNOWN])
    ):
        return None
    if passage.is_namesake(first) or passage.text.startswith(("®", "™"), first.end):
        return None
    if passage.follows(passage.language.names.feast_cue, name.words[-1].end):
        return None
    if name.sorts == [Sort.UNKNOWN] and passage.language.names.word_ending.search(first.folded):
        return None
    if passage.country_end(passage.index_at(first.start)):
        return None
    is_place = passage.follows(passage.language.places.place_cue, first.start, 12)
    return Mention(
        first.start, name.words[-1].end, "TOP" if is_place else "PROPN", "", "capitals", 0.4
    )


def _mentions(
    passage: Passage, opening: Word, name: Name, found_by: str, confidence: float
) -> Iterator[Mention]:
    """One for each cell that the name fills."""
    last = name.words[-1]
    end = last.end + (name.sorts[-1] is Sort.INITIAL and passage.text.startswith(".", last.end))
    # In capitals, a particle before a name is more often a preposition.
    own = not opening.shouts or found_by != "lexicon" or passage.opens_sentence(opening)
    start = opening.start if own else name.words[0].start
    for gap in CELL_GAP.finditer(passage.text, start, end):
        if gap[0] != "  " and "\n" not in passage.text[gap.start() - 1 : gap.end() + 1]:
            yield Mention(start, gap.start(), "PER", "", found_by, confidence)
            start = gap.end()
    yield Mention(start, end, "PER", "", found_by, confidence)
