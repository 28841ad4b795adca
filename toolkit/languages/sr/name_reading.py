"""Reads a personal name: its words must agree in gender and case, and suit the words around."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.languages.grammar import BASE, GIVEN, SURNAME, NameReading
from toolkit.languages.rules import word_set
from toolkit.languages.sr.cases import NO_EXPECTATION, Expectation, expectation
from toolkit.languages.sr.declension import CASES, GEN, NOM, VOC, VOWELS
from toolkit.languages.sr.endings import OWNER
from toolkit.languages.sr.inflections import ADJECTIVE
from toolkit.languages.sr.name_words import UNDECLINED, Option, Slot, options
from toolkit.languages.sr.tags import read_tag

_PARENT = "parent"
_PARTICLES = word_set("""de da di del van von fon der den el al bin ben la le""")
_MOST_DOUBT, _MOST_READINGS = 12.0, 8
_SETTLED = 4.5  # A lead of this much over any other case, with tags, needs no context.
_GENDER_SHOWN = 2.0


class _Candidate(NamedTuple):
    cost: float
    lemmas: tuple[str, ...]
    inflections: tuple[str, ...]
    gender: str
    case: str
    kinds: tuple[str, ...]


def _orders(count: int) -> list[tuple[tuple[str, ...], float]]:
    """What each word of a name may be, and how unusual that order is."""
    if count == 1:
        return [((GIVEN,), 0), ((SURNAME,), 0)]
    surnames = (SURNAME,) * (count - 2)
    orders = [((GIVEN, SURNAME, *surnames), 0.0), ((SURNAME, *surnames, GIVEN), 1.0)]
    if count == 2:
        return [*orders, ((GIVEN, GIVEN), 5), ((SURNAME, SURNAME), 4)]
    return [
        *orders,
        ((GIVEN, GIVEN, *surnames), 1),
        ((GIVEN, _PARENT, *surnames), 1),
        ((*surnames, _PARENT, GIVEN), 2),
    ]


def _undeclined(option: Option, slot: Slot, kinds: tuple[str, ...], at: int) -> Option:
    """A word in its dictionary form, within a name that is in another case."""
    kind, gender, case = slot
    if case == OWNER:
        return option._replace(cost=option.cost + 6)
    leads = kind == SURNAME and GIVEN in kinds[at:]
    if gender == "f" and kind == SURNAME:
        # On its own it may be a man's after all, and must then stay as it is.
        return option._replace(inflection=case if GIVEN in kinds[:at] else BASE)
    in_a = option.lemma.endswith("a")
    if (gender == "f" and not in_a) or (case == VOC and option.lemma.endswith(VOWELS)):
        return option._replace(inflection=case)
    if leads:
        return option._replace(cost=option.cost + 0.2)
    foreign = kind == SURNAME and option.lemma.endswith(VOWELS)
    return option._replace(cost=option.cost + (3 if foreign else 5 if kind == SURNAME else 7))


def _choices(
    word: dict[Slot, list[Option]], kinds: tuple[str, ...], at: int, gender: str, case: str
) -> list[Option]:
    if kinds[at] == _PARENT:
        return [*word[GIVEN, "m", UNDECLINED], *word.get((GIVEN, "m", GEN), ())]
    slot = kinds[at], gender, case
    (plain,) = word[kinds[at], gender, UNDECLINED]
    declined = word.get(slot, [])
    if case == OWNER and at == len(kinds) - 1:
        return declined
    if case == NOM:
        return [plain, *declined]
    return [*(declined if case != OWNER else ()), _undeclined(plain, slot, kinds, at)]


def _all_candidates(words: tuple[Annotation, ...]) -> Iterator[_Candidate]:
    found = [options(word) for word in words]
    shown = {slot[2] for word in found for slot in word}
    tagged = {read_tag(word.xpos, word.features).case for word in words} - {None, NOM}
    for (kinds, cost), gender in product(_orders(len(words)), "mf"):
        # A lone surname is more often a man's.
        cost += gender == "f" and GIVEN not in kinds
        for case in (*CASES, OWNER):
            if gender == "m" and case != NOM and case not in shown:
                continue
            choices = [_choices(word, kinds, at, gender, case) for at, word in enumerate(found)]
            if not all(choices):
                continue
            best = [min(choice) for choice in choices]
            total = cost + sum(option.cost for option in best)
            total += 2 * bool(tagged and case not in tagged and case != OWNER)
            # One word at a time departs from the best, which keeps a long name's readings few.
            for at, choice in enumerate(choices):
                for option in choice:
                    if option is best[at] and at:
                        continue
                    _, lemmas, inflections = zip(*best[:at], option, *best[at + 1 :], strict=True)
                    extra = option.cost - best[at].cost
                    yield _Candidate(total + extra, lemmas, inflections, gender, case, kinds)


@lru_cache(maxsize=4096)
def _candidates(
    words: tuple[Annotation, ...],
) -> tuple[list[_Candidate], tuple[NameReading, ...] | None]:
    """With the readings, if the tags settle them."""
    candidates = sorted(_all_candidates(words))
    best = candidates[0]
    candidates = [c for c in candidates if c.cost < best.cost + _MOST_DOUBT + 6]
    is_tagged = any(read_tag(word.xpos, word.features).case is not None for word in words)
    rivals = (c for c in candidates if c.case != best.case and c.case != VOC)
    settled = is_tagged and all(c.cost >= best.cost + _SETTLED for c in rivals)
    return candidates, _ranked(candidates, NO_EXPECTATION) if settled else None


def _in_context(candidate: _Candidate, expected: Expectation) -> float:
    if candidate.case != OWNER:
        cost = expected.cost(candidate.case)
        if expected.accented and candidate.case != NOM and candidate.lemmas[-1].endswith("ic"):
            cost += 4
    else:
        agrees = candidate.inflections[-1].rpartition(":")[2] in expected.agreeing
        # Petrovićeva is also the woman herself.
        herself = candidate.gender == "f" and candidate.inflections[-1].startswith(ADJECTIVE)
        cost = 0.5 if herself and candidate.kinds == (SURNAME,) else -0.5 if agrees else 5
    # A masculine noun is used of women too.
    cost += {"": 0, "m": 3, "f": 5}[expected.gender] * (expected.gender != candidate.gender)
    return cost + 6 * (expected.kind not in ("", candidate.kinds[0]))


def _ranked(candidates: list[_Candidate], expected: Expectation) -> tuple[NameReading, ...]:
    costs: dict[tuple[tuple[str, ...], tuple[str, ...]], dict[str, float]] = {}
    for candidate in candidates:
        by_gender = costs.setdefault(candidate[1:3], {"f": 99.0, "m": 99.0})
        cost = candidate.cost + _in_context(candidate, expected) - candidates[0].cost
        by_gender[candidate.gender] = min(cost, by_gender[candidate.gender])
    ranked = sorted(
        (min(cost.values()), *way, cost["f"] - cost["m"]) for way, cost in costs.items()
    )
    least = ranked[0][0]
    return tuple(
        NameReading(lemmas, inflections, _gender(lead), cost - least)
        for cost, lemmas, inflections, lead in ranked[:_MOST_READINGS]
        if cost - least <= _MOST_DOUBT
    )


def _gender(mans_lead: float) -> str:
    return "" if abs(mans_lead) < _GENDER_SHOWN else "m" if mans_lead > 0 else "f"


@lru_cache(maxsize=4096)
def _readings(words: tuple[Annotation, ...], expected: Expectation) -> tuple[NameReading, ...]:
    return _ranked(_candidates(words)[0], expected)


def read_name(words: tuple[Annotation, ...], before: str, after: str) -> tuple[NameReading, ...]:
    if not words:
        return (NameReading((), ()),)
    for at, word in enumerate(words[:-1]):
        if word.form.lower() in _PARTICLES and (at or word.form.islower()):
            return tuple(
                reading._replace(
                    lemmas=(*reading.lemmas[:at], word.form.lower(), *reading.lemmas[at:]),
                    inflections=(*reading.inflections[:at], BASE, *reading.inflections[at:]),
                )
                for reading in read_name(words[:at] + words[at + 1 :], before, after)
            )
    return _candidates(words)[1] or _readings(words, expectation(before, after))
