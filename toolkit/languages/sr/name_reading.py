"""Reads a personal name: its words must agree in gender and case, and suit the words around."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.languages.grammar import BASE, GIVEN, SURNAME, NameReading
from toolkit.languages.rules import word_set
from toolkit.languages.sr.cases import NO_EXPECTATION, Expectation, expectation
from toolkit.languages.sr.declension import CASES, GEN, NOM, VOC, VOWELS
from toolkit.languages.sr.endings import OWNER
from toolkit.languages.sr.inflections import ADJECTIVE
from toolkit.languages.sr.name_words import UNDECLINED, Option, Options, options
from toolkit.languages.sr.tagged_names import confirmed_reading

_PARENT = "parent"
_PARTICLES = word_set("""de da di del van von fon der den el al bin ben la le""")
_MOST_DOUBT, _MOST_READINGS = 11.0, 8
_REACH = 11.0  # The context cannot make up for more than this.
_SETTLED = 4.5  # A lead of this much over any other case, with tags, needs no context.
_GENDER_SHOWN = 2.0


class _Candidate(NamedTuple):
    cost: float
    lemmas: tuple[str, ...]
    inflections: tuple[str, ...]
    gender: str
    case: str
    kinds: tuple[str, ...]


@lru_cache(maxsize=8)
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


def _undeclined(option: Option, gender: str, case: str, kinds: tuple[str, ...], at: int) -> Option:
    """A word in its dictionary form, within a name that is in another case."""
    (cost, lemma, _), is_surname = option, kinds[at] == SURNAME
    if case == OWNER:
        return cost + 6, lemma, BASE
    if gender == "f" and is_surname:
        # On its own it may be a man's after all, and must then stay as it is.
        return cost, lemma, case if GIVEN in kinds[:at] else BASE
    if (gender == "f" and not lemma.endswith("a")) or (case == VOC and lemma.endswith(VOWELS)):
        return cost, lemma, case
    if is_surname and GIVEN in kinds[at:]:
        return cost + 0.2, lemma, BASE
    return cost + (7 if not is_surname else 3 if lemma.endswith(VOWELS) else 5), lemma, BASE


def _choices(
    word: Options, gender: str, case: str, kinds: tuple[str, ...], at: int
) -> list[Option]:
    if kinds[at] == _PARENT:
        father = word.by_case[GIVEN, "m"]
        return father[UNDECLINED] + father.get(GEN, [])
    by_case = word.by_case[kinds[at], gender]
    declined = by_case.get(case, [])
    if case == NOM:
        return by_case[UNDECLINED] + declined
    if case == OWNER and at == len(kinds) - 1:
        return declined
    plain = _undeclined(by_case[UNDECLINED][0], gender, case, kinds, at)
    return [plain] if case == OWNER else [plain, *declined]


def _shapes(found: list[Options]) -> list[tuple[float, float, tuple[str, ...], str]]:
    """Each order and gender, after the least that it can cost and what it costs itself."""
    shapes = []
    for kinds, unusual in _orders(len(found)):
        for gender in "mf":
            # A lone surname is more often a man's.
            least = cost = unusual + (gender == "f" and GIVEN not in kinds)
            for word, kind in zip(found, kinds, strict=True):
                least += word.least[(GIVEN, "m") if kind == _PARENT else (kind, gender)]
            shapes.append((least, cost, kinds, gender))
    return sorted(shapes)


def _all_candidates(found: list[Options]) -> Iterator[_Candidate]:
    """Leaves out most of those that are too far behind the best."""
    tagged = {word.tagged_case for word in found} - {None, NOM}
    limit = inf
    for least, cost, kinds, gender in _shapes(found):
        if least > limit:
            break
        pairs = zip(found, kinds, strict=True)
        shown = {case for word, kind in pairs for case in word.by_case.get((kind, gender), ())}
        for case in (*CASES, OWNER):
            if case != NOM and case not in shown and (gender == "m" or case == OWNER):
                continue
            choices = [_choices(word, gender, case, kinds, at) for at, word in enumerate(found)]
            if not choices[-1]:
                continue
            best = [*map(min, choices)]
            costs, lemmas, inflections = zip(*best, strict=True)
            total = cost + sum(costs) + 2 * bool(tagged and case not in tagged and case != OWNER)
            if total > limit:
                continue
            limit = min(limit, total + _REACH)
            yield _Candidate(total, lemmas, inflections, gender, case, kinds)
            # One word at a time departs from the best, which keeps a long name's readings few.
            for at, choice in enumerate(choices):
                for option in choice:
                    if option is not best[at] and (more := total + option[0] - costs[at]) < limit:
                        _, lemmas, inflections = zip(
                            *best[:at], option, *best[at + 1 :], strict=True
                        )
                        yield _Candidate(more, lemmas, inflections, gender, case, kinds)


@lru_cache(maxsize=512)
def _candidates(
    words: tuple[Annotation, ...],
) -> tuple[list[_Candidate], tuple[NameReading, ...] | None]:
    """Or else the readings, if the tags settle them."""
    found = [*map(options, words)]
    candidates = sorted(_all_candidates(found))
    best = candidates[0]
    candidates = [c for c in candidates if c.cost < best.cost + _REACH]
    is_tagged = any(word.tagged_case is not None for word in found)
    rivals = (c for c in candidates if c.case != best.case and c.case != VOC)
    settled = is_tagged and all(c.cost >= best.cost + _SETTLED for c in rivals)
    return ([], _ranked(candidates, NO_EXPECTATION)) if settled else (candidates, None)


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
    roles: dict[tuple[tuple[str, ...], tuple[str, ...]], tuple[str, ...]] = {}
    for candidate in candidates:
        if any(candidate.inflections) and _PARENT not in candidate.kinds:
            roles.setdefault(candidate[1:3], candidate.kinds)
        by_gender = costs.setdefault(candidate[1:3], {"f": 99.0, "m": 99.0})
        cost = candidate.cost + _in_context(candidate, expected) - candidates[0].cost
        by_gender[candidate.gender] = min(cost, by_gender[candidate.gender])
    ranked = sorted(
        (min(cost.values()), *way, cost["f"] - cost["m"]) for way, cost in costs.items()
    )
    least = ranked[0][0]
    return tuple(
        NameReading(
            lemmas, inflections, _gender(lead), roles.get((lemmas, inflections), ()), cost - least
        )
        for cost, lemmas, inflections, lead in ranked[:_MOST_READINGS]
        if cost - least <= _MOST_DOUBT
    )


def _gender(mans_lead: float) -> str:
    return "" if abs(mans_lead) < _GENDER_SHOWN else "m" if mans_lead > 0 else "f"


@lru_cache(maxsize=512)
def _readings(words: tuple[Annotation, ...], expected: Expectation) -> tuple[NameReading, ...]:
    return _ranked(_candidates(words)[0], expected)


def read_name(words: tuple[Annotation, ...], before: str, after: str) -> tuple[NameReading, ...]:
    if not words:
        return (NameReading((), ()),)
    if confirmed := confirmed_reading(words):
        return (confirmed,)
    for at, word in enumerate(words[:-1]):
        if word.form.lower() in _PARTICLES and (at or word.form.islower()):
            return tuple(
                reading._replace(
                    lemmas=(*reading.lemmas[:at], word.form.lower(), *reading.lemmas[at:]),
                    inflections=(*reading.inflections[:at], BASE, *reading.inflections[at:]),
                    roles=(),
                )
                for reading in read_name(words[:at] + words[at + 1 :], before, after)
            )
    return _candidates(words)[1] or _readings(words, expectation(before, after))
