"""Which strings stand for an original, and how much each of them tells."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from toolkit import labels
from toolkit.audit.words import words_of
from toolkit.document import BY_TAGGER
from toolkit.languages.forms import Forms, forms_of
from toolkit.languages.rules import Language
from toolkit.readers.report import Row
from toolkit.text.cleaned import Cleaned
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, UPPER, fold

EVERYDAY = 10  # The percentage of its uses as a plain word, from which a name does not tell.
_SCHEME = regex(r"(?i)\A(?:https?://|mailto:|tel:)")
_ADDRESS = regex(r"@|\w\.[^\W\d]{2}")
_PATH, _NOT_DIGIT = regex(r"[/\\]"), regex(r"\D")
_LONG_DIGITS = regex(r"\d(?:[ .-]?\d){7,}")
_INITIAL = regex(rf"\b[{UPPER}]\b")
_ROMAN = regex("[ivx]+")
_STREET = regex(r"\D*\d+")
_SHORTEST_NUMBER, _SHORTEST_CODE, _SHORTEST_MINOR = 6, 10, 5  # A code has only letters.
_SELDOM = 20  # A given name that is a surname less often than once in so many is none.
_LONGEST_NAME = 8  # Words.


class Kind(Enum):
    DENIED = auto()
    NUMBER = auto()
    ADDRESS = auto()  # Of e-mail or of the web.
    FULL_NAME = auto()
    PHRASE = auto()  # A street with its number, or a company's whole name.
    SURNAME = auto()
    MINOR = auto()  # Many people share it: a town, a date, a given name. It never blocks.


UNIQUE = (Kind.DENIED, Kind.NUMBER, Kind.ADDRESS, Kind.FULL_NAME)  # Each means one person.


class Spelling(NamedTuple):
    kind: Kind
    text: str


def spellings(
    text: str, label: str, part: str, language: Language, with_minor: bool
) -> Iterator[Spelling]:
    """The most telling first. `part` is the mention's finer kind."""
    text = " ".join(Cleaned(text).text.split())
    if label in labels.NUMBERS or label in ("REF", "CONTACT"):
        yield from _of_number(_SCHEME.sub("", text), label, forms_of(language))
    elif label == "PER" and not _PATH.search(text):
        yield from _of_person(text, part, language)
    elif label not in ("DATE", "MONEY", "TOP"):
        yield from _of_phrase(text, label, language)
    keys = words_of(text).keys if with_minor else []
    if len("".join(keys)) >= _SHORTEST_MINOR and (
        len(keys) > 1 or forms_of(language).share(keys[0]) < EVERYDAY
    ):
        yield Spelling(Kind.MINOR, text)


def _of_number(text: str, label: str, forms: Forms) -> Iterator[Spelling]:
    keys, digits = words_of(text).keys, _NOT_DIGIT.sub("", text)
    if len("".join(keys)) + ("/" in text) < _SHORTEST_NUMBER:
        return
    if label == "CONTACT" and _ADDRESS.search(text):
        if len(keys) > 1 or not forms.is_known(keys[0]):
            yield Spelling(Kind.ADDRESS, text)
    elif digits or (text.isupper() and len(keys) == 1 and len(text) >= _SHORTEST_CODE):
        yield Spelling(Kind.NUMBER, text)
        # Without its check letter or its country's.
        yield from (Spelling(Kind.NUMBER, core) for core in _LONG_DIGITS.findall(text))
        if label == "CONTACT":
            is_abroad = text.lstrip("(").startswith(("+", "00"))
            for dialled in (2, 3) if is_abroad else (0,):
                if len(own := digits.lstrip("0")[dialled:].lstrip("0")) >= 8:
                    yield Spelling(Kind.NUMBER, own)


def _of_person(text: str, part: str, language: Language) -> Iterator[Spelling]:
    forms = forms_of(language)
    if forms.is_country(text):
        return
    words = [
        word.removesuffix("'s")
        for word in NAME_WORD.findall(fold(text))[:_LONGEST_NAME]
        if len(word) > 1 and word not in language.beside_names
    ]
    given = words if part == "given" else [] if part == "surname" else _given_among(words, forms)
    surnames = [word for word in words if word not in given]
    # Everyday words that were taken for a name make one only if they are names too.
    named = {word for word in words if forms.bearers(word) or _is_rare(word, forms)}
    is_full = len(words) > 1 or _INITIAL.search(text)
    is_telling = named.issuperset(words) or any(_is_rare(word, forms) for word in words)
    if words and is_full and part != "given" and (is_telling or is_given(words[0], forms)):
        yield Spelling(Kind.FULL_NAME, text)
    if len(words) > 1 and surnames:
        orders = [[*given, *surnames], [*surnames, *given], *map(list, pairwise(surnames))]
        orders += [pair for it in surnames for pair in ([*given[:1], it], [it, *given[:1]])]
        orders += [words[::-1]] * (len(words) == 2)
        for order in orders:
            if len(order) > 1 and named.issuperset(order):
                yield Spelling(Kind.FULL_NAME, " ".join(order))
    for word in surnames:
        is_listed = forms.surname_count(word)
        is_name = len(word) > 2 if is_listed else len(word) > 3 and not forms.is_known(word)
        if is_name and not (forms.is_country(word) or _ROMAN.fullmatch(word)):
            yield Spelling(Kind.SURNAME, word)


def _given_among(words: list[str], forms: Forms) -> list[str]:
    given = [word for word in words if is_given(word, forms)]
    if len(words) < 2:
        return given
    last = words[-1]
    if given == words and _SELDOM * forms.surname_count(last) > forms.given_count(last):
        return words[:-1]  # David Thomas.
    return given or words[:1] * bool(forms.given_count(words[0]))


def is_guess(row: Row, spelling: Spelling, language: Language) -> bool:
    """Whether no lexicon has it as a name, and it is one word or no rule has found it."""
    if spelling.kind not in (Kind.FULL_NAME, Kind.PHRASE, Kind.SURNAME):
        return False
    is_sure = row.found_by not in (BY_TAGGER, "repeat", "format") and row.label != labels.FILE_NAME
    is_sure = is_sure and spelling.kind is not Kind.SURNAME
    return not (is_sure or all(map(forms_of(language).bearers, words_of(spelling.text).keys)))


def is_given(word: str, forms: Forms) -> bool:
    return forms.given_count(word) > forms.surname_count(word)


def _is_rare(word: str, forms: Forms) -> bool:
    return len(word) > 3 and forms.share(word) < EVERYDAY


def _of_phrase(text: str, label: str, language: Language) -> Iterator[Spelling]:
    forms, texts = forms_of(language), [text]
    if label == "ADR":
        street = _STREET.match(text)
        texts = [text, street[0]] if street else []
    elif form := language.organisations.legal_form.search(text, 1):
        texts.append(text[: form.start()])
    for own in texts:
        keys = words_of(own).keys
        words = [key for key in keys if key.isalpha() and key not in language.function_words]
        is_telling = any(_is_rare(word, forms) and not forms.is_country(word) for word in words)
        if len(words) > 1 and (is_telling or label == "ADR"):
            yield Spelling(Kind.PHRASE, own)
