"""The names, whole and shortened, that a place, an address or an organisation goes by."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from toolkit import labels
from toolkit.detect.passage import Passage, Word
from toolkit.languages.rules import Language
from toolkit.text.regex import regex

_LONGEST = 600  # Characters. A longer mention is a slip of the tagger.
_BREAK = regex(r"[,;:()\d„“”\"«»]|\s[-—]\s")


class Form(NamedTuple):
    bases: tuple[frozenset[str], ...]  # Of each word.
    label: str
    everyday: bool
    ends_lower: bool  # As in "Pariskih komuna".


@lru_cache(maxsize=1024)
def forms_of_phrase(language: Language, text: str, label: str) -> frozenset[Form]:
    passage = Passage(text[:_LONGEST], language)
    if label == "ADR":
        named = _of_address(passage)
    elif label in labels.ORGANISATIONS:
        named = _of_organisation(passage, label)
    else:
        named = ((words, label) for words in _parts(passage, passage.words, lambda word: False))
    return frozenset(
        Form(
            tuple([_bases(passage, word, label) for word in words]),
            label,
            is_everyday(passage, words),
            words[0].capitalised and not words[-1].capitalised,
        )
        for words, label in named
        if _tells(passage, words)
    )


def _bases(passage: Passage, word: Word, label: str) -> frozenset[str]:
    """A town that is mentioned by its adjective is the town itself."""
    return (passage.lexicon.bases if label == "TOP" else passage.lexicon.own_bases)(word.folded)


def is_everyday(passage: Passage, words: list[Word]) -> bool:
    is_ordinary = passage.lexicon.is_ordinary
    return all(is_ordinary(w.folded) or (len(w.text) < 3 and len(words) > 1) for w in words)


def _tells(passage: Passage, words: list[Word]) -> bool:
    if not words or (len(words) == 1 and words[0].folded in passage.language.function_words):
        return False
    name = passage.text[words[0].start : words[-1].end]
    if name.islower() and not passage.text.islower() and is_everyday(passage, words):
        return False
    return len(name) > 1 and not passage.lexicon.is_country(name)


def _parts(
    passage: Passage, words: list[Word], is_filler: Callable[[Word], bool]
) -> list[list[Word]]:
    """The runs of words between fillers and punctuation."""
    parts: list[list[Word]] = []
    end = -1
    for word in words:
        if is_filler(word):
            end = -1
            continue
        if end < 0 or (word.start - end > 1 and _BREAK.search(passage.text, end, word.start)):
            parts.append([])
        parts[-1].append(word)
        end = word.end
    return parts


def _is_place(passage: Passage, words: list[Word], any_size: bool = True) -> bool:
    folded = [word.folded for word in words]
    return (
        bool(passage.lexicon.places.whole(folded)) if any_size else passage.lexicon.is_town(folded)
    )


def _of_address(passage: Passage) -> Iterator[tuple[list[Word], str]]:
    """Each street without its type and its number, and each town."""
    rules = passage.language.places
    small = rules.street_links | rules.links
    types = rules.types_in(passage.folded)
    types += [match.span() for match in rules.street_suffix.finditer(passage.folded)]

    def is_filler(word: Word) -> bool:
        if word.folded in rules.address_words and word.folded not in small:
            return True
        return len(word.text) < 2 or any(start <= word.start < end for start, end in types)

    for part in _parts(passage, passage.words, is_filler):
        own = [at for at, word in enumerate(part) if word.folded not in small]
        if words := part[own[0] : own[-1] + 1] if own else []:
            start, end = part[0].start, part[-1].end
            typed = any(-1 < start - b < 3 or -1 < a - end < 2 for a, b in types)
            yield words, "TOP" if not typed and _is_place(passage, words) else "ADR"


def _of_organisation(passage: Passage, label: str) -> Iterator[tuple[list[Word], str]]:
    """Without its legal form, without its trade, and by its one odd word; and its town."""
    rules, lexicon = passage.language.organisations, passage.lexicon
    legal = [match.span() for match in rules.legal_form.finditer(passage.text)]
    stretches = [
        list(words)
        for is_form, words in groupby(
            passage.words, lambda word: any(a <= word.start < b for a, b in legal)
        )
        if not is_form
    ]
    whole = stretches[0] if stretches else []
    yield whole, label
    if len(whole) > 2 and lexicon.is_trade_word(whole[0].folded) and whole[1].capitalised:
        yield whole[1:], label  # "Los Olivos"
    has_capital = not passage.text.islower()

    def is_filler(word: Word) -> bool:
        said = word.folded in rules.roles or word.folded in rules.generic
        return said or word.capitalised < has_capital or lexicon.is_trade_word(word.folded)

    for stretch in stretches:
        for words in _parts(passage, stretch, is_filler):
            if words[0] != whole[0] and _is_place(passage, words, any_size=stretch is not whole):
                yield words, "TOP"
            elif len(words) > 1 or not is_everyday(passage, words):
                yield words, label
                first = words[0].folded
                if len(first) > 4 and not (
                    lexicon.is_known(first) or _is_place(passage, words[:1])
                ):
                    yield words[:1], label
