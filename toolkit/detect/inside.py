"""Looks inside references, courts and institutions, whose own tag is flat.

What is found there depends on the container's text alone, and is remembered by it.
"""

from collections.abc import Iterator
from functools import lru_cache

from toolkit import labels
from toolkit.detect.addresses import find_addresses
from toolkit.detect.institutions import find_institutions, find_schools
from toolkit.detect.name_words import LIKELY, Sort, sort_of_word
from toolkit.detect.organisations import find_by_legal_form, find_organisations
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.patterns import find_identifiers, find_phrases
from toolkit.detect.people import find_people
from toolkit.detect.quotations import QUOTES
from toolkit.detect.seats import find_seats, may_name_seat
from toolkit.document import Mention
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, fold

_PIECE = r"(?<![^\s(„“”\"«»])[^\s(„“”\"«»]*\d(?:\S*\w)?"
_NUMBER = regex(rf"{_PIECE}(?:(?:\s|\s[/-]\s){_PIECE})*")
_LONG_WORD = r"(?<![^\W_])[^\W\d_]{4,}+(?![^\W_])"
_BESIDE_WORDS = regex(rf"(?s)[/_.-]?{_LONG_WORD}[/_.-]?|(?P<it>(?:(?![/_.-]?{_LONG_WORD}).)+)")
_REGISTER = regex(r"[^\W\d]{1,4}[1-4]")  # "P1 br. 12/20" has one number.
_ENDS_PIECE, _OPENS_PIECE = regex(r"(?:\w[/-]|\d - )\Z"), regex(r"[/-]\w| - \d+/")
_DIGIT = regex(r"\d")
_CONTACT_OR_CODE = regex(r"@|www\.|://|\d{5}|\d[\s./-]\d\d\d")
_PLACE, _NAME, _STREET, _COMPANY = 1, 2, 4, 8
_SURE = 0.85
_REMEMBERED = 1024


@lru_cache(_REMEMBERED)
def find_inside(language: Language, text: str, label: str) -> list[Mention]:
    """In order. A citation of law is among them, since it keeps what it holds."""
    # References that differ only in their digits have their names in the same places.
    pattern = _DIGIT.sub("1", text)
    names = _names_in(language, pattern, label)
    if "1" not in pattern and not _CONTACT_OR_CODE.search(text):
        return names
    passage = Passage(text, language)
    return settle(passage, [*names, *_numbers_in(passage, label)])


def _numbers_in(passage: Passage, label: str) -> Iterator[Mention]:
    text, wanted = passage.text, {"DATE"} if label == "REF" else {"DATE", "LAW"}
    if label != "REF" and _CONTACT_OR_CODE.search(text):
        wanted |= labels.REPLACED
        yield from find_identifiers(passage)
    finds = list(find_phrases(passage, wanted, _SURE)) if label != "REF" or " " in text else []
    finds = [find for find in finds if find.label != "DATE" or _is_whole_date(passage, find)]
    rest = text
    for find in finds:
        if find.label != "LAW":
            yield find
        elif digit := _DIGIT.search(text, find.start, find.end):
            yield find.at(digit.start(), find.end)  # A town's gazette does not keep the town.
        rest = f"{rest[: find.start]}{' ' * (find.end - find.start)}{rest[find.end :]}"
    numbers = list(_NUMBER.finditer(rest))
    for number in numbers:
        if number is numbers[-1] or not _REGISTER.fullmatch(number[0]):
            # "Brown/2024/17" may hold a name, whose repeats are looked for in what is left.
            for piece in _BESIDE_WORDS.finditer(rest, *number.span()):
                if piece["it"] and _DIGIT.search(piece["it"]):
                    yield Mention(*piece.span("it"), "REF", confidence=0.1)


def _is_whole_date(passage: Passage, find: Mention) -> bool:
    text, start, end = passage.text, find.start, find.end
    in_number = _ENDS_PIECE.search(text, start - 4, start) or _OPENS_PIECE.match(text, end)
    is_bare = sum(map(str.isdigit, text[start:end])) > end - start - 2
    return find.kind != "year" and not in_number and not is_bare


@lru_cache(_REMEMBERED)
def _names_in(language: Language, text: str, label: str) -> list[Mention]:
    chunks = text.split()
    hints = 0
    for chunk in chunks:
        hints |= _hints(language, chunk)
    school = language.organisations.school.search(text)
    is_quoted = any(map(text.__contains__, QUOTES))
    if not (hints or school or is_quoted):
        return []
    passage = Passage(text, language)
    finds = list(find_seats(passage)) if hints & _PLACE else []
    if hints & _NAME and not _only_in_towns(passage, finds):
        finds += _people_in(passage, label)
        if label == "REF":  # An institution's own name stays.
            finds += [find for find in find_organisations(passage) if find.label == "COM"]
        if label in ("REF", "MISC"):
            finds += _unknown_in(passage, label)
    if hints & _STREET:
        finds += find_addresses(passage)
    if hints & _COMPANY:
        finds += find_by_legal_form(passage)
    if school:
        finds += find_schools(passage)
    if is_quoted:
        finds += find_institutions(passage)
    return settle(passage, finds)


def _people_in(passage: Passage, label: str) -> Iterator[Mention]:
    """An office's own words have capitals too, and are not all in the lexicon."""
    lexicon = passage.lexicon
    for find in find_people(passage):
        words = passage.words_in(find.start, find.end)
        if not any(_hints(passage.language, word.text) & _NAME for word in words):
            continue
        is_alone, is_last = len(words) == 1, words[-1] == passage.words[-1]
        if find.found_by == "title":
            yield find
        elif is_alone and label in ("COURT", "INST"):
            word = words[0].folded
            if lexicon.is_ordinary(word):
                continue
            if find.start and is_last and not passage.language.lexicon.bearers(word):
                yield find._replace(label="TOP")  # A village that the gazetteer lacks.
            elif lexicon.bearers(word):
                yield find
        elif any(lexicon.bearers(word.folded) for word in words):
            if find.start or not (is_alone and lexicon.is_ordinary(words[0].folded)):
                yield find
        elif find.start and (label == "REF" or (is_last and label != "MISC")):
            yield find


def _unknown_in(passage: Passage, label: str) -> Iterator[Mention]:
    """There are no sentences here, so a capital is a name's, but for a reference's first."""
    resume, kind = (1, "PROPN") if label == "REF" else (0, "COM")
    for index, word in enumerate(passage.words):
        resume = max(resume, passage.country_end(index)) if word.capitalised else resume
        is_odd = (
            word.text.istitle() and len(word.text) > 4 and not passage.lexicon.is_known(word.folded)
        )
        if is_odd and word.start >= resume:
            yield Mention(word.start, word.end, kind, "", "capitals", 0.3)


def _only_in_towns(passage: Passage, towns: list[Mention]) -> bool:
    rest = passage.text
    for town in reversed(towns):
        rest = rest[: town.start] + rest[town.end :]
    return not any(_hints(passage.language, chunk) & _NAME for chunk in rest.split())


@lru_cache(4 * _REMEMBERED)
def _hints(language: Language, chunk: str) -> int:
    """Which finders may have something to say of what stands between two spaces."""
    forms, places, folded = forms_of(language), language.places, fold(chunk)
    hints = 0
    for word in NAME_WORD.findall(chunk):
        plain = fold(word)
        hints |= _PLACE * may_name_seat(language, word)
        if word[0].isupper() and len(word) > 2 and plain not in language.stop_words:
            sort = sort_of_word(language, plain)
            is_mark = sort is Sort.UNKNOWN and (len(word) < 4 or word.isupper())
            hints |= _NAME * (sort in LIKELY and not is_mark and not forms.is_country(word))
    if not folded.isdigit():
        hints |= _STREET * any(p.search(folded) for p in (places.street_type, places.street_suffix))
        hints |= _COMPANY * bool(language.organisations.legal_form.search(chunk))
    return hints
