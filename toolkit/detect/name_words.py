"""What each word can be in a personal name."""

from enum import IntEnum, auto
from functools import lru_cache

from toolkit.detect.passage import Passage, Word
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language


class Sort(IntEnum):  # A plain Enum is hashed in Python, which is slow.
    GIVEN = auto()
    SURNAME = auto()
    GIVEN_OR_WORD = auto()  # Amparo, Luz
    SURNAME_OR_WORD = auto()  # Mesa, Blanco
    RARELY = auto()  # Somebody's name, and nearly always a word: Informe, Ley
    UNKNOWN = auto()
    INITIAL = auto()
    WORD = auto()


_RESPELT = str.maketrans("015", "ois", ". ")  # Digits that OCR put for letters; M.ª.
GIVEN = {Sort.GIVEN, Sort.GIVEN_OR_WORD}
NO_WORD = {Sort.GIVEN, Sort.SURNAME, Sort.UNKNOWN}
LIKELY = NO_WORD | {Sort.GIVEN_OR_WORD, Sort.SURNAME_OR_WORD, Sort.INITIAL}


def spelling_of(passage: Passage, word: Word) -> str:
    """Folded, with a short form such as Fco. written out."""
    return _spelt_out(passage.language, word.folded)


def _spelt_out(language: Language, folded: str) -> str:
    folded = folded if folded.isalpha() else folded.translate(_RESPELT)
    return language.names.short_forms.get(folded, folded)


def is_initial(letters: str) -> bool:
    """Serbian writes three of its letters with two."""
    return len(letters) == 1 or letters in ("lj", "nj", "dz")


def sort_of(passage: Passage, word: Word) -> Sort:
    return _sort_anywhere(passage.language, word.folded) or _sort_here(passage, word)


@lru_cache(maxsize=8192)
def _sort_anywhere(language: Language, folded: str) -> Sort | None:
    """None if it depends on the word's capital or its neighbours."""
    if is_initial(folded):
        return None
    if "º" in folded:
        return Sort.WORD
    if folded in language.stop_words:
        return None
    sort = sort_of_word(language, _spelt_out(language, folded))
    return None if sort is Sort.WORD and forms_of(language).is_derived(folded) else sort


def _sort_here(passage: Passage, word: Word) -> Sort:
    if is_initial(word.folded):
        dotted = word.capitalised and passage.text.startswith(".", word.end)
        return Sort.INITIAL if dotted or _is_bare_initial(passage, word) else Sort.WORD
    if word.folded in passage.language.stop_words:
        return Sort.SURNAME_OR_WORD if _is_surname_here(passage, word) else Sort.WORD
    # Cvetanov may be made from an everyday word, but its capital says otherwise.
    return Sort.UNKNOWN if passage.is_proper(word) else Sort.WORD


def may_be_surname(passage: Passage, word: Word) -> bool:
    return word.capitalised and passage.lexicon.surname_count(word.folded) >= 1000


def _is_bare_initial(passage: Passage, word: Word) -> bool:
    """Tells "Mr A Hale" and "J Day" from "A London firm" and "Schedule B Part 2"."""
    language, index = passage.language, passage.index_at(word.start)
    after = passage.words[index + 1 : index + 2]
    if not (language.names.bare_initials and word.capitalised and after):
        return False
    goes_on = after[0].capitalised or after[0].folded in language.names.foreign_particles
    glued = passage.text[word.start - 1 : word.start] not in " \t\n(.|"
    if glued or not goes_on or passage.gap(index + 1) != " ":
        return False
    if passage.follows(language.names.title_cue, word.start):
        return True
    before = passage.words[index - 1] if index and passage.gap(index) == " " else None
    if before and before.capitalised:
        return len(before.text) == 1 or sort_of_word(language, before.folded) in GIVEN
    opens = passage.opens_sentence(word) and not passage.gap(index).endswith((": ", "\t"))
    return len(after[0].text) == 1 or not (opens and word.folded in language.function_words)


def _is_surname_here(passage: Passage, word: Word) -> bool:
    """Tells "Juan Alcalde García" from "el Alcalde Pérez" and "Juan Gil, Alcalde de Toro"."""
    if not may_be_surname(passage, word) or word.folded in passage.language.names.particles:
        return False
    index, words = passage.index_at(word.start), passage.words

    def sort_at(at: int, gap_at: int) -> Sort | None:
        joined = 0 < gap_at < len(words) and passage.gap(gap_at) == " " and words[at].capitalised
        return sort_of_word(passage.language, words[at].folded) if joined else None

    before, after = sort_at(index - 1, index), sort_at(index + 1, index + 1)
    small = word.folded in passage.language.function_words
    if after in (Sort.SURNAME, Sort.SURNAME_OR_WORD) and (
        not small or (before in LIKELY and not word.shouts)
    ):
        return not passage.follows(passage.language.names.article_cue, word.start, 8)
    ends = not passage.text.startswith(" ", word.end)
    return before in LIKELY if ends else before is Sort.GIVEN and after is None and not small


@lru_cache(maxsize=4096)
def sort_of_word(language: Language, word: str) -> Sort:
    words = forms_of(language)
    given, surname = words.given_count(word), words.surname_count(word)
    if not words.is_ordinary(word):
        if given or surname:
            return Sort.GIVEN if given > surname / 2 else Sort.SURNAME
        return Sort.UNKNOWN
    if (given >= 300 and given > surname / 10) or (
        given >= 15 and given > surname and words.share(word) < 90
    ):
        return Sort.GIVEN_OR_WORD
    if surname >= 1000:
        return Sort.SURNAME_OR_WORD
    return Sort.RARELY if given or surname else Sort.WORD
