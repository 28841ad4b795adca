"""Which words of a personal name are its own, and which of those are given names or surnames."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.languages.rules import Language
from toolkit.lexicon import Lexicon
from toolkit.text.spelling import NAME_WORD, fold, initial_of

INITIAL = "initial"
_INVERTED = 0.03  # The chance of surnames first with no comma to say so.
_UNLISTED = 3  # The lists lack this many times more surnames than given names.
_PET_BEARERS = 2000  # Registers do not count them.
_DIGRAPHS = ("Ll", "Rh", "Ff")  # Each is one Welsh letter.
_HINT = 50.0
_DEFINITE = frozenset({"the", "el", "la", "los", "las", "y", "yr"})  # An and Su are names.


class NameWord(NamedTuple):
    start: int
    end: int
    letter: str  # Of an initial, in lower case; empty for any other word.
    particle: str = ""
    in_full: str = ""  # What a short form such as Fco. stands for.
    prefix_at: int | None = None
    before_comma: bool = False

    @property
    def replaced_from(self) -> int:
        return self.start if self.prefix_at is None else self.prefix_at


@lru_cache(maxsize=4096)
def names_in(
    language: Language, text: str, kind: str, word_for_word: bool
) -> tuple[tuple[NameWord, ...], ...]:
    """The person's own name, then any other: a parent's in brackets, a maiden name, a spouse's."""
    if text.isalpha() and (kind == "initials" or _are_initials(language, text)):
        return (tuple(NameWord(at, at + 1, letter.lower()) for at, letter in enumerate(text)),)
    names: dict[int, list[NameWord]] = {}
    for group, word in _words(language, text, word_for_word):
        names.setdefault(group, []).append(word)
    return tuple(tuple(_with_comma(text, words)) for words in names.values())


def _are_initials(language: Language, word: str) -> bool:
    return word.isupper() and len(word) < 4 and not language.lexicon.bearers(fold(word))


def _with_comma(text: str, words: list[NameWord]) -> list[NameWord]:
    comma = text.find(",", words[0].end, words[-1].start)
    return [word._replace(before_comma=True) if word.start < comma else word for word in words]


def _words(language: Language, text: str, word_for_word: bool) -> Iterator[tuple[int, NameWord]]:
    """Each with the number of the name that it belongs to."""
    rules = language.names
    matches = [match for match in NAME_WORD.finditer(text) if match[0] not in "ªº"]
    particle: list[str] = []
    group, begun, prefixed = 0, False, None
    for match in matches:
        (start, end), word = match.span(), fold(match[0]).replace(".", "").replace(" ", "")
        last, dotted = match is matches[-1], text.startswith(".", end)
        is_initial = match[0] == initial_of(match[0]) or (dotted and match[0] in _DIGRAPHS)
        letter = match[0].lower() if is_initial else ""
        bracketed = text.count("(", 0, start) > text.count(")", 0, start)
        if word in rules.particles and not (last or dotted) and (begun or not letter):
            particle.append(word)
        elif word in rules.foreign_particles and not last and (begun or match[0].islower()):
            # "van der" goes with the surname, whose surrogate needs none.
            prefixed = start if prefixed is None and not word_for_word else prefixed
        elif len(matches) > 1 and _is_beside_name(language, text, match, word, begun):
            group += begun and not bracketed
        else:
            in_full = rules.short_forms.get(word, "") * (dotted or "ª" in word or len(word) > 2)
            # The full stop of "Fco." goes with it, and so does the apostrophe of "James'".
            end += dotted and not last and bool(in_full)
            end += bool(rules.possessive) and text[end - 1 :] in ("s'", "s’", "S'", "S’")
            found = NameWord(start, end, letter, " ".join(particle), in_full, prefixed)
            yield -1 if bracketed and begun else group, found
            particle, begun, prefixed = [], True, None


def _is_beside_name(
    language: Language, text: str, match: re.Match[str], word: str, begun: bool
) -> bool:
    """Another tool may have tagged a title, a role or "and" with the name."""
    rules = language.names
    if len(word) > 1 and word not in language.stop_words and word not in rules.conjunctions:
        return False
    if text.startswith(".ª", match.end()) or text.endswith(("'s", "’s"), 0, match.end()):
        return True
    following = NAME_WORD.search(text, match.end())
    before_word = following and len(following[0]) > 1
    before_given = following and language.lexicon.given_count(fold(following[0]))
    # Of "D. Pérez" nobody can say; "D. Luis Pérez" has a title.
    may_be_title = following and before_word and not begun and (len(word) > 1 or before_given)
    if following and may_be_title and rules.title_cue.search(fold(text[: following.start()])):
        return True
    if len(word) == 1 and (match[0].isupper() or not following):
        joins = begun and before_word and text[match.end()] != "."  # "ORTEGA Y GASSET"
        return bool(joins) and word in rules.conjunctions and text.isupper() > rules.bare_initials
    if word in rules.conjunctions or (word in language.function_words and match[0].islower()):
        return True
    if word in language.function_words:  # "The Smiths", but "rođ. Nađ".
        is_last = following and not NAME_WORD.search(text, following.end())
        return bool(is_last and not begun and word in _DEFINITE)
    # A role is a surname too, but not before a whole name: Juan Alcalde, Alcalde Juan Gil.
    opens_whole = (
        following and not begun and before_given and NAME_WORD.search(text, following.end())
    )
    is_name = language.lexicon.bearers(word) and not match[0].islower() and not opens_whole
    is_inside = begun and following and match[0].istitle() and text[match.end()] == " "
    return word in rules.never_names and not (is_name or is_inside)


@lru_cache(maxsize=4096)
def likeliest_roles(
    language: Language, words: tuple[str, ...], first: str, every: str
) -> list[str]:
    """`first` and `every` are the roles that a title and a field's label suggest."""
    lexicon, shapes = language.lexicon, language.names.shapes
    inverted = _INVERTED * (10 if language.names.surname_first else 1)
    chances = [_log_bearers(lexicon, word) for word in words]

    def chance(roles: list[str]) -> float:
        prior = shapes.get((roles.count(GIVEN), roles.count(SURNAME)), 0.001)
        prior *= inverted if roles[0] == SURNAME and roles[-1] == GIVEN else 1
        prior *= _HINT ** ((roles[0] == first) + (set(roles) == {every}))
        return math.log(prior) + sum(map(dict.__getitem__, chances, roles))

    splits = [[GIVEN] * n + [SURNAME] * (len(words) - n) for n in range(min(len(words), 3) + 1)]
    return max(splits + [roles[::-1] for roles in splits], key=chance) if words else []


def _log_bearers(lexicon: Lexicon, word: str) -> dict[str, float]:
    given = lexicon.given_count(word) + _PET_BEARERS * (word in lexicon.pet_names)
    surname = lexicon.surnames.get(word, 0)
    if given or surname:
        return {GIVEN: math.log(given + 5), SURNAME: math.log(surname + 5)}
    endings = _endings(lexicon)
    return {
        GIVEN: math.log(endings["f"][word[-2:]] + endings["m"][word[-2:]] + 1),
        SURNAME: math.log(_UNLISTED * (endings[SURNAME][word[-2:]] + 1)),
    }


def gender_by_ending(lexicon: Lexicon, word: str) -> str:
    endings = _endings(lexicon)
    return "f" if endings["f"][word[-2:]] > endings["m"][word[-2:]] else "m"


@cache
def _endings(lexicon: Lexicon) -> dict[str, Counter[str]]:
    """For a name that no list has: how many of each kind end as it does."""
    given = lexicon.given.items()
    names = {gender: [name for name, bearers in given if bearers[gender]] for gender in "fm"}
    names[SURNAME] = list(lexicon.surnames)[-len(given) :]
    return {kind: Counter(name[-2:] for name in listed) for kind, listed in names.items()}
