"""How far a street's name and its number reach."""

import re

from toolkit.detect.name_words import GIVEN, sort_of
from toolkit.detect.passage import Passage, Word
from toolkit.text.regex import regex

_LONGEST = 9
_LOWER_CASE_WORDS = 3
_AFTER_TYPE = regex(r"(?:(?:(?<!\w{5})\.|:)? {0,2}|\n[> ]*)[«\"“„]?")
_ELIDED = regex(r"^[a-z]['’]")  # "Carrer d'Aragó".
_REGNAL = regex(r"[IVX]{1,5}")


def end_of_number(passage: Passage, end: int) -> int:
    """Where the number, floor and door after a name end; `end` itself if there are none."""
    rules = passage.language.places
    quoted = end + (passage.text[end : end + 1] in ("»", '"', "”", "“"))
    number = rules.street_number.match(passage.folded, quoted)
    if not number:
        return end
    end = number.end() - number[0].endswith(".")
    while rest := rules.odd_door.match(passage.text, end, number.end() + 24):
        end = rest.end()
    # A full stop that ends the sentence is not the address's.
    goes_on = re.match(r"\.(?:,| [a-z(\d])", passage.text[end : end + 3])
    return end + bool(goes_on and end < number.end())


def number_before(passage: Passage, start: int) -> tuple[int, int] | None:
    number = passage.follows(passage.language.places.number_before_street, start, 64)
    return number.span("it") if number else None


def name_after(passage: Passage, offset: int) -> list[Word]:
    """The street's name, without its small words."""
    language, index = passage.language, passage.index_at(offset)
    name: list[Word] = []
    for at in range(index, min(index + _LONGEST, len(passage.words))):
        word = passage.words[at]
        joined = (
            _AFTER_TYPE.fullmatch(passage.text, offset, word.start)
            if at == index
            else passage.runs_on(at)
        )
        if not joined or passage.is_label(word) or (name and _is_numbered(passage, name[-1])):
            break
        if word.folded in language.places.street_links or _joins_surnames(passage, at, name):
            continue
        if elided := _ELIDED.match(word.text):
            own = word.text[elided.end() :]
            word = word._replace(text=own, capitalised=own[0].isupper())
        # A street may be called "Doctor Fleming", but the next line's "Nombre" is a label.
        stop = language.stop_words if name or "\n" in passage.gap(at) else language.function_words
        initial = (
            len(word.text) == 1 and word.capitalised and passage.text.startswith(".", word.end)
        )
        if name and name[0].capitalised > word.capitalised:
            if not (language.places.one_capital and end_of_lower_case(passage, at)):
                break
        elif word.folded in stop and not (initial or _is_regnal(passage, at)):
            break
        name.append(word)
    return name


def name_before(passage: Passage, index: int, with_links: bool) -> list[Word]:
    """The capitalised words that stand before word `index`."""
    language = passage.language
    name: list[Word] = []
    for at in range(index - 1, max(index - 6, -1), -1):
        word = passage.words[at]
        if (name or not with_links) and not passage.runs_on(at + 1):
            break
        if word.capitalised and (word.folded not in language.stop_words or _is_regnal(passage, at)):
            name.insert(0, word)
        elif not (name and with_links and word.folded in language.places.street_links):
            break
    return name


def end_of_lower_case(passage: Passage, index: int) -> int | None:
    """Where a name that goes on in lower case from word `index` meets its number, if it does."""
    for at, word in enumerate(passage.words[index : index + _LOWER_CASE_WORDS], index):
        if not passage.runs_on(at) or word.folded in passage.language.function_words:
            break
        if _is_numbered(passage, word):
            return word.end
    return None


def lower_case_name(passage: Passage, words: list[Word]) -> list[Word]:
    """With no number to end it, such a name is one noun and the adjective before it."""
    return words[: 1 + bool(passage.language.places.street_adjective.search(words[0].folded))]


def _is_regnal(passage: Passage, at: int) -> bool:
    """The numeral of "Kralja Petra I" is spelt like a small word."""
    word, before = passage.words[at], passage.words[at - 1]
    if not at or passage.language.places.number_first or not _REGNAL.fullmatch(word.text):
        return False
    is_ruler = passage.gap(at) == " " and before.capitalised and sort_of(passage, before) in GIVEN
    return is_ruler and (not before.shouts or _is_numbered(passage, word))


def _is_numbered(passage: Passage, word: Word) -> bool:
    return bool(passage.language.places.street_number.match(passage.folded, word.end))


def _joins_surnames(passage: Passage, at: int, name: list[Word]) -> bool:
    """The "y" of "Ramón y Cajal"."""
    rules = passage.language.names
    conjunction = len(name) == 1 and passage.words[at].folded in rules.conjunctions
    following = passage.words[at + 1 : at + 2]
    if passage.language.places.one_capital:  # "Ćirila i Metodija 5"
        return conjunction and any(w.capitalised and _is_numbered(passage, w) for w in following)
    return conjunction and any(
        w.capitalised and sort_of(passage, w) not in GIVEN for w in following
    )
