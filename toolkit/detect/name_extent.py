"""How far a personal name reaches from its first word."""

import re
from dataclasses import dataclass, field

from toolkit.detect.name_words import GIVEN, LIKELY, NO_WORD, Sort, is_initial, sort_of
from toolkit.detect.passage import Passage, Word
from toolkit.text.regex import regex
from toolkit.text.spelling import CELL_GAP

_LONGEST = 10  # Words, particles included.
_LINE_BREAK = regex(r"[ -]*\n[ >]*")


@dataclass
class Name:
    words: list[Word] = field(default_factory=list)  # Without particles.
    sorts: list[Sort] = field(default_factory=list)
    has_given: bool = False
    surnames: int = 0

    @property
    def has_room(self) -> bool:
        """Where no given name is known, the first surname may be one."""
        return self.surnames < (2 if self.has_given else 3)


def name_at(passage: Passage, index: int, announced: bool = False) -> Name:
    """The longest name that can start here. After a title or a label, any word can open one."""
    name = _extend(passage, index, announced)
    after = passage.index_at(name.words[-1].end) if name.words else len(passage.words)
    if after < len(passage.words) and re.fullmatch(r",\s{0,2}", passage.gap(after)):
        given = _extend(passage, after, announced=False)
        direct = given.words[:1] == [passage.words[after]] and not is_title(passage, after)
        if direct and _is_inverted(passage, name, given) and not _is_next_person(name, given):
            return Name(name.words + given.words, name.sorts + given.sorts, True, len(name.words))
    return name


def is_title(passage: Passage, index: int) -> bool:
    """Tells "D. Juan" and "P.O. Juan" from the initials in "D.P.G." and "C.D. declaró"."""
    rest = passage.words[index + 1 : index + 3]
    following = next((word for word in rest if len(word.text) > 1 or word.text == "ª"), None)
    if not following or following.text == "ª":
        return bool(following and following == rest[0])
    title = passage.follows(passage.language.names.title_cue, following.start)
    if not title or title.start() > passage.words[index].start:
        return False
    return not re.fullmatch(r"\W?\w\.", passage.text[max(title.start() - 3, 0) : title.start()])


def _is_next_person(first: Name, second: Name) -> bool:
    """As in "M Hunt, J Day"."""
    return first.sorts[0] is Sort.INITIAL and second.sorts[0] is Sort.INITIAL


def _is_inverted(passage: Passage, surnames: Name, given: Name) -> bool:
    """As in "PÉREZ GIL, Ana", and not in a list of people."""
    first = surnames.words[0]
    bearers = passage.lexicon.surname_count(first.folded)
    if not given.words[0].capitalised or len(given.words) > 3 or len(surnames.words) > 4:
        return False
    if surnames.sorts[0] in GIVEN | {Sort.INITIAL} and bearers < 3000:
        return False
    if len(surnames.words) == 1 and surnames.sorts[0] not in NO_WORD and bearers < 5000:
        return False
    if not bearers and passage.lexicon.places.whole([word.folded for word in surnames.words]):
        return False
    if (
        len(surnames.words) == 1
        and not first.shouts
        and passage.lexicon.given_count(first.folded) > 3000
    ):
        return False  # "Martín, Lucía y Pablo"
    by_case = surnames.words[-1].shouts and not given.words[0].shouts
    rare = by_case and given.sorts[0] in NO_WORD | GIVEN
    return rare or set(given.sorts) <= GIVEN | {Sort.INITIAL}


def _extend(passage: Passage, index: int, announced: bool) -> Name:
    name, particle = Name(), ""
    for at in range(index, min(index + _LONGEST, len(passage.words))):
        word = passage.words[at]
        sort = sort_of(passage, word)
        if at > index and not _is_joined(passage, at, sort, name):
            break
        if sort is not Sort.INITIAL and _is_particle(passage, at, name):
            particle = word.folded
            continue
        if not _fits(passage, at, sort, name, particle, announced):
            break
        opens_with_given = not name.words and announced
        if (sort in GIVEN and not name.surnames) or opens_with_given:
            name.has_given = True
        elif sort is not Sort.INITIAL and not (name.surnames and passage.gap(at) == "-"):
            name.surnames += 1
        name.words.append(word)
        name.sorts.append(sort)
        particle = ""
    return name


def _is_particle(passage: Passage, at: int, name: Name) -> bool:
    rules, word = passage.language.names, passage.words[at]
    if word.folded in rules.conjunctions:
        # "Ortega y Frías" is one person's surnames; "Ana Ortega y Luis Frías" are two people.
        rest = [sort_of(passage, w) for w in passage.words[at + 1 : at + 3] if w.capitalised]
        alone = len(rest) == 1 or (len(rest) == 2 and not passage.runs_on(at + 2))
        has_room = rules.has_two_surnames and len(name.words) > 1 and name.has_room
        return has_room and alone and rest[0] not in GIVEN
    in_middle = bool(name.words) or word.folded not in rules.saints
    return word.folded in rules.particles or (word.folded in rules.foreign_particles and in_middle)


def _fits(
    passage: Passage, at: int, sort: Sort, name: Name, particle: str, announced: bool
) -> bool:
    word = passage.words[at]
    if not name.words:
        usable = word.folded not in passage.language.names.never_names
        return sort is not Sort.WORD or (usable and announced and len(word.text) > 2)
    first = name.words[0]
    if word.capitalised != first.capitalised:
        return passage.gap(at) == "-" and sort in NO_WORD
    if sort is Sort.INITIAL:
        return not is_title(passage, at)
    if (
        sort is Sort.UNKNOWN
        and not particle
        and (passage.lexicon.is_town([word.folded]) or passage.country_end(at))
    ):
        return announced or name.sorts[0] in GIVEN | {Sort.INITIAL}  # Not "Ekspozitura Beograd".
    if word.shouts and not first.shouts and len(word.text) < 5 and sort is not Sort.SURNAME:
        return False  # An acronym.
    if not name.has_room and name.has_given and passage.gap(at) != "-":
        # A name that is whole goes on only with a further surname: Ruiz de Gauna Arregi.
        is_town = bool(particle) and word.folded in passage.language.gazetteer.by_name
        return sort in (Sort.SURNAME, Sort.UNKNOWN) and word.capitalised and not is_town
    if (
        particle in passage.language.names.foreign_particles
        and not passage.words[at - 1].capitalised
    ):
        return sort in NO_WORD  # "El", "al" and "dos" are mostly other words.
    if not word.capitalised:
        return sort in LIKELY and (sort is not Sort.UNKNOWN or not particle)
    if sort in LIKELY:
        return True
    if word.folded in passage.language.function_words or not name.has_room:
        return False
    if sort is Sort.RARELY:
        return not (particle and word.shouts)
    # Anything can be a surname, if only its capital says that it is one.
    plain = word.folded in passage.language.names.never_names or particle
    half = passage.language.names.surname_first and name.sorts == [Sort.SURNAME]
    has_given = name.sorts[0] is Sort.GIVEN or name.sorts == [Sort.UNKNOWN, Sort.GIVEN]
    return not plain and passage.is_proper(word) and (announced or half or has_given)


def _is_by_parent(passage: Passage, at: int, sort: Sort) -> bool:
    """A parent's name or initial stands in the middle: "Ilić (Milana) Ana", "Ilić M. Ana"."""
    word, gap = passage.words[at], passage.gap(at)
    if gap == " (":
        closed = passage.text.startswith(") ", word.end)
        return closed and sort in GIVEN and passage.text[word.end + 2 : word.end + 3].isupper()
    if gap == ") ":
        return passage.gap(at - 1) == " (" and sort in LIKELY
    return gap == ". " and sort is Sort.GIVEN and is_initial(passage.words[at - 1].folded)


def _is_joined(passage: Passage, at: int, sort: Sort, name: Name) -> bool:
    rules = passage.language.names
    word, previous, gap = passage.words[at], passage.words[at - 1], passage.gap(at)
    if passage.is_label(word) and ("\n" in gap or sort is Sort.WORD or not name.has_room):
        return False
    if gap in (" ", "-") or (rules.surname_first and _is_by_parent(passage, at, sort)):
        return True
    if gap in (".", ". ", ".\n", ".-"):
        if previous.folded in rules.short_forms:
            return True
        # After a surname, an initial's full stop is as likely to end the sentence.
        return is_initial(previous.folded) and (sort is Sort.INITIAL or not name.surnames)
    line_break = _LINE_BREAK.fullmatch(gap)
    if not (line_break or CELL_GAP.fullmatch(gap)) or not name.has_room:
        return False
    if line_break and not passage.wraps_at(previous.end):
        # The lines of an address are towns and counties.
        towns = passage.language.gazetteer.by_name
        after_town = len(name.words) == 1 and not name.has_given and previous.folded in towns
        return sort is Sort.SURNAME and word.folded not in towns and not after_town
    if line_break and sort in GIVEN and name.surnames:
        return False
    in_particle = word.folded in rules.particles or previous.folded in rules.particles
    return (
        in_particle or sort in LIKELY - {Sort.INITIAL} or (sort is Sort.RARELY and name.has_given)
    )
