"""Personal names, from titles, capitals and the lexicons."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache

from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.lexicon import lexicon
from toolkit.spelling import CELL_GAP, key

_LONGEST = 8  # Words, particles included.


class Sort(Enum):
    """What a word can be in a name."""

    GIVEN = auto()
    SURNAME = auto()
    GIVEN_OR_WORD = auto()  # Rosa, Pilar
    SURNAME_OR_WORD = auto()  # Mesa, Blanco
    RARELY = auto()  # Somebody's surname, and nearly always a word: Informe, Ley
    UNKNOWN = auto()
    INITIAL = auto()
    WORD = auto()


_GIVEN = {Sort.GIVEN, Sort.GIVEN_OR_WORD}
_SURE = {Sort.GIVEN, Sort.SURNAME}
_NO_WORD = _SURE | {Sort.UNKNOWN}
_LIKELY = _NO_WORD | {Sort.GIVEN_OR_WORD, Sort.SURNAME_OR_WORD, Sort.INITIAL}


@cache
def _sort(code: str, word: str) -> Sort:
    words = lexicon(code)
    given, surname = words.given_count(word), words.surnames.get(word, 0)
    if not words.is_ordinary(word):
        if given or surname:
            return Sort.GIVEN if given > surname / 2 else Sort.SURNAME
        return Sort.UNKNOWN
    if given >= 300 and given > surname / 10:
        return Sort.GIVEN_OR_WORD
    if surname >= 1000:
        return Sort.SURNAME_OR_WORD
    return Sort.RARELY if given or surname else Sort.WORD


def sort_of(passage: Passage, word: Word) -> Sort:
    rules = passage.language.names
    if len(word.text) == 1:
        dotted = word.capitalised and passage.text.startswith(".", word.end)
        return Sort.INITIAL if dotted else Sort.WORD
    if word.folded in rules.offices or word.folded in passage.language.function_words:
        return Sort.WORD
    folded = re.sub(r"[. ]", "", word.folded)
    return _sort(passage.language.code, rules.short_forms.get(folded, folded))


def find_people(passage: Passage) -> Iterator[Mention]:
    index, last_end = 0, -99
    while index < len(passage.words):
        word = passage.words[index]
        read = _read(passage, index, last_end) if word.capitalised else _read_lower(passage, index)
        if read:
            name, label, found_by, confidence = read
            yield from _by_cell(passage, name, label, found_by, confidence)
            index = passage.index_at(name[-1].end)
            last_end = name[-1].end if label == "PER" and confidence > 0.7 else last_end
        else:
            index += 1


def name_after_label(passage: Passage, words: Sequence[Word], certain: bool) -> tuple[int, int] | None:
    """The name at the start of a field's value. With `certain`, any word will do."""
    words = [w for w in words if w.folded not in passage.language.names.offices and len(w.text) > 1]
    if not words:
        return None
    first = passage.index_at(words[0].start)
    name = _run(passage, first, announced=True, lower=not words[0].capitalised)
    name = [word for word in name if word.start <= words[-1].start]
    sorts = {sort_of(passage, word) for word in name}
    if certain and len(words) <= 4 and words[0].capitalised and sorts - {Sort.WORD}:
        joined = all(passage.runs_on(first + i) for i in range(1, len(words)))
        name = words if joined and words[-1].capitalised else name
    elif not sorts & (_NO_WORD | _GIVEN) and not (len(name) > 1 and sorts <= _LIKELY):
        return None
    return (name[0].start, _end(passage, name[-1])) if name else None


_Reading = tuple[list[Word], str, str, float]


def _read(passage: Passage, index: int, last_end: int) -> _Reading | None:
    rules, word = passage.language.names, passage.words[index]
    sort = sort_of(passage, word)
    if word.folded in rules.offices or (sort is Sort.INITIAL and _is_title(passage, index)):
        return None
    # Most capitals open a sentence or a heading, and are not worth a search for a cue.
    if sort is Sort.WORD and not _may_follow_title(passage, index):
        return None
    if _titled(passage, word):
        name = _run(passage, index, announced=True)
        # "D." also letters a list, and "Sr." also stands before an office.
        if any(sort_of(passage, w) is not Sort.WORD for w in name):
            return _with_given_last(passage, name), "PER", "title", 0.86
    if sort is Sort.WORD or passage.is_label(word):
        return None
    name = _with_given_last(passage, _run(passage, index, announced=False))
    if not name:
        return None
    sorts = [sort_of(passage, w) for w in name]
    spelt = [s for s in sorts if s is not Sort.INITIAL]
    namesake = passage.follows(rules.namesake_cue, word.start, 32)
    if len(name) > 1 and _is_full_name(passage, name, sorts) and not (namesake and len(name) < 3):
        return name, "PER", "lexicon", 0.81
    if namesake:
        return None
    if not spelt:
        announced = passage.follows(rules.person_cue, word.start)
        return (name, "PER", "context", 0.72) if announced and len(name) > 1 else None
    if key(passage.text[word.start : name[-1].end]) in passage.lexicon.countries:
        return None
    between = passage.folded[last_end : word.start].strip() if word.start - last_end < 6 else ""
    listed = between in rules.conjunctions or between == ","
    if sort is not Sort.RARELY and not (word.shouts and sort is Sort.UNKNOWN and len(name) == 1):
        cued = passage.follows(rules.person_cue, word.start)
        if cued and (sort in _NO_WORD | _GIVEN or passage.is_proper(word)) and spelt == sorts:
            return name, "PER", "context", 0.76 if sort is not Sort.UNKNOWN else 0.69
        if listed and sort in _NO_WORD | _GIVEN:
            return name, "PER", "context", 0.66
    return _read_doubtful(passage, name, sorts)


def _read_doubtful(passage: Passage, name: list[Word], sorts: list[Sort]) -> _Reading | None:
    """A name that nothing announces, and that is no given name with a surname."""
    word, sort = name[0], sorts[0]
    proper = passage.is_proper(word)
    if sort is Sort.RARELY:
        return None
    if len(name) > 1 and Sort.INITIAL not in sorts:
        if set(sorts) & _SURE and (sort in _NO_WORD or proper or sorts[1] in _SURE):
            return name, "PER", "lexicon", 0.65
        if not word.shouts and sort is Sort.UNKNOWN:
            return name, "PROPN", "capitals", 0.5
    if len(word.text) < 3:
        return None
    bearers = max(passage.lexicon.given_count(word.folded), passage.lexicon.surnames.get(word.folded, 0))
    if sort in _SURE and (proper or bearers >= (1000 if word.shouts else 100)):
        return name[:1], "PER", "lexicon", 0.72 if sort is Sort.GIVEN and bearers > 5000 else 0.6
    if passage.follows(passage.language.names.article_cue, word.start, 8) and sort is not Sort.UNKNOWN:
        return None
    if sort is Sort.GIVEN_OR_WORD and proper and bearers > 5000:
        after = passage.index_at(word.end)
        heading = any(w.capitalised for w in passage.words[after : after + 2]) or (
            passage.words[max(after - 3, 0)].capitalised
        )
        return None if heading else (name[:1], "PER", "lexicon", 0.5)
    if sort is Sort.UNKNOWN and proper and len(word.text) > 3 and word.text[1:].islower():
        return name[:1], "PROPN", "capitals", 0.4
    return None


def _is_full_name(passage: Passage, name: list[Word], sorts: list[Sort]) -> bool:
    if Sort.INITIAL in sorts:
        return bool(set(sorts) & _SURE) or (Sort.SURNAME_OR_WORD in sorts and sorts[0] is Sort.INITIAL and passage.is_proper(name[0]))
    if sorts[0] is Sort.GIVEN:
        return passage.lexicon.given_count(name[0].folded) >= 100 or bool(set(sorts[1:]) & _NO_WORD)
    if sorts[0] is Sort.GIVEN_OR_WORD or sorts[-1] is Sort.GIVEN_OR_WORD:
        likely = [sort for sort in sorts if sort in _LIKELY]
        direct = passage.index_at(name[1].start) == passage.index_at(name[0].end)
        return bool(set(sorts) & _SURE and (direct or len(likely) > 2)) or len(likely) > 2 or (
            sorts[0] in _GIVEN and len(likely) == 2 and direct and not name[0].shouts
        )  # fmt: skip
    return sorts[-1] is Sort.GIVEN and (sorts[0] in _LIKELY or len(name) > 2)


def _read_lower(passage: Passage, index: int) -> _Reading | None:
    """A name typed without capitals needs a common given name, or a title."""
    word, words = passage.words[index], passage.lexicon
    if words.words.get(word.folded, 0) == 100 or sort_of(passage, word) is Sort.WORD:
        return None
    rules, sort = passage.language.names, sort_of(passage, word)
    common = words.given_count(word.folded) >= 300 or words.surnames.get(word.folded, 0) >= 5000
    if not common and sort not in _NO_WORD:
        return None
    name = _run(passage, index, announced=False, lower=True)
    sorts = [sort_of(passage, w) for w in name]
    if not name or passage.follows(rules.namesake_cue, word.start, 32):
        return None
    if sort is not Sort.UNKNOWN and common and set(sorts[1:]) & _SURE and sort in _SURE | _GIVEN:
        return name, "PER", "lexicon", 0.8
    if sort in _SURE | _GIVEN and (_titled(passage, word) or (
        sort in _SURE and common and passage.follows(rules.person_cue, word.start)
    )):  # fmt: skip
        return name, "PER", "context", 0.76
    if sort in _SURE and common and words.words.get(word.folded, 0) < 15:
        return name, "PER", "lexicon", 0.6
    return None


def _titled(passage: Passage, word: Word) -> bool:
    title = passage.follows(passage.language.names.title_cue, word.start)
    # Not the end of another abbreviation, as in "R.D." and "C.D.".
    return bool(title and not re.search(r"\b\w\.\Z", passage.text[max(title.start() - 3, 0) : title.start()]))


def _may_follow_title(passage: Passage, index: int) -> bool:
    before = passage.words[index - 1].folded if index else ""
    return len(before) <= 3 or before in passage.language.names.offices


def _is_title(passage: Passage, index: int) -> bool:
    """Tells the D of "D. Juan" from that of "D.P.G."."""
    following = passage.words[index + 1 : index + 2]
    if not following or (len(following[0].text) == 1 and passage.gap(index + 1) == "."):
        return False
    title = passage.follows(passage.language.names.title_cue, following[0].start)
    return bool(title and title.start() <= passage.words[index].start)


def _run(passage: Passage, index: int, announced: bool, lower: bool = False) -> list[Word]:
    """The words of the name that starts at `index`, without its particles."""
    rules = passage.language.names
    name: list[Word] = []
    surnames = 0
    has_given = after_particle = False
    for at in range(index, min(index + _LONGEST, len(passage.words))):
        word = passage.words[at]
        sort = sort_of(passage, word)
        if at > index and not _continues(passage, at, sort, surnames):
            break
        if sort is not Sort.INITIAL and word.folded in rules.particles | rules.foreign_particles:
            after_particle = True
            if word.folded in rules.foreign_particles and word.capitalised and not word.shouts:
                name.append(word)
            continue
        if not (word.capitalised or lower) or (name and word.folded in rules.offices):
            break
        if name and word.shouts != name[0].shouts and len(word.text) < 5 and sort is Sort.UNKNOWN:
            break  # An acronym.
        if sort not in _LIKELY or (not word.capitalised and sort is Sort.UNKNOWN and not announced):
            plain = word.shouts or after_particle or not word.capitalised
            room = surnames < 2 and (announced or bool(name))
            fits = sort is Sort.RARELY and word.capitalised and not (plain and after_particle)
            any_word = (announced or has_given) and not plain and not passage.opens_sentence(word)
            opens = at == index and word.capitalised and (announced or sort is Sort.RARELY)
            if not (opens or (room and (fits or any_word))) or (
                word.folded in passage.language.function_words
            ):  # fmt: skip
                break
        if has_given and surnames >= 2 and (sort in _GIVEN or after_particle or word.shouts) and (
            passage.gap(at) != "-" and not (after_particle and sort is Sort.SURNAME and not _is_town(passage, word))
        ):  # fmt: skip
            break
        if sort is Sort.INITIAL and name and surnames and _is_title(passage, at):
            break
        has_given |= sort in _GIVEN and not surnames
        surnames += sort is not Sort.INITIAL and (sort not in _GIVEN or surnames > 0) and (
            passage.gap(at) != "-" or not name
        ) and bool(name or not announced)  # fmt: skip
        name.append(word)
        after_particle = False
    while name and name[-1].folded in rules.foreign_particles and len(name[-1].text) < 3:
        name.pop()
    return name


def _is_town(passage: Passage, word: Word) -> bool:
    return word.folded in passage.language.gazetteer.by_name


def _continues(passage: Passage, index: int, sort: Sort, surnames: int) -> bool:
    word, previous, gap = passage.words[index], passage.words[index - 1], passage.gap(index)
    if passage.is_label(word) and sort not in _SURE:
        return False
    if gap in (" ", "-"):
        return True
    if gap in (".", ". ", ".\n", ".-"):
        short = previous.folded in passage.language.names.short_forms
        # After a surname, an initial's full stop is as likely to end the sentence.
        return (short or len(previous.text) == 1) and (sort is Sort.INITIAL or not surnames)
    line_break = re.fullmatch(r"[ -]*\n *", gap)
    if not (line_break or CELL_GAP.fullmatch(gap)) or surnames >= 2:
        return False
    rules = passage.language.names
    if word.folded in rules.particles or previous.folded in rules.particles:
        return not word.capitalised or not line_break or passage.wraps_at(previous.end)
    if line_break and not passage.wraps_at(previous.end):
        return sort is Sort.SURNAME
    return sort in _LIKELY and not (sort in _GIVEN and surnames and line_break) and (
        sort is not Sort.INITIAL
    )  # fmt: skip


def _with_given_last(passage: Passage, name: list[Word]) -> list[Word]:
    """Join "PÉREZ GIL" and ", Ana"."""
    after = passage.index_at(name[-1].end) if name else len(passage.words)
    if after >= len(passage.words) or not re.fullmatch(r",\s{0,2}", passage.gap(after)):
        return name
    first = sort_of(passage, name[0])
    if not passage.words[after].capitalised or (first is Sort.GIVEN and not name[0].shouts):
        return name
    given = _run(passage, after, announced=False)
    sorts = [sort_of(passage, word) for word in given]
    if first in _GIVEN and not passage.lexicon.surnames.get(name[0].folded, 0) > 3000:
        return name
    if not given or len(given) > 3 or _is_title(passage, after):
        return name
    if set(sorts) <= _GIVEN | {Sort.INITIAL} and (len(name) > 1 or first in _LIKELY):
        return name + given
    # A rare given name, told by its case alone.
    by_case = name[-1].shouts and not given[0].shouts and sorts[0] in _NO_WORD | _GIVEN
    return name + given if by_case and (len(name) > 1 or first in _SURE) else name


def _end(passage: Passage, word: Word) -> int:
    return word.end + (len(word.text) == 1 and passage.text.startswith(".", word.end))


def _by_cell(
    passage: Passage, name: list[Word], label: str, found_by: str, confidence: float
) -> Iterator[Mention]:
    start, end = name[0].start, _end(passage, name[-1])
    for gap in CELL_GAP.finditer(passage.text, start, end):
        if gap[0] != "  " and "\n" not in passage.text[gap.start() - 1 : gap.end() + 1]:
            yield Mention(start, gap.start(), label, "", found_by, confidence)
            start = gap.end()
    yield Mention(start, end, label, "", found_by, confidence)
