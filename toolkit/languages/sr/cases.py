"""The case that the words around a name call for."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.languages.sr import government
from toolkit.languages.sr.declension import ACC, CASES, DAT, GEN, INS, NOM, VOC
from toolkit.languages.sr.government import Role, roles
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

_TOKEN = regex(r"[^\W\d_]+\.?|\d+\.?|[,;(.!?\n]")
Costs = tuple[float, ...]  # How unlikely each of CASES is, as a natural log.


class Expectation(NamedTuple):
    costs: Costs
    gender: str = ""
    kind: str = ""  # GIVEN or SURNAME, where a lone word is likely to be that.
    agreeing: tuple[str, ...] = ()  # The endings of a possessive that would suit the next word.
    accented: bool = False  # The text has diacritics, so that Perica is no form of Perić.

    def cost(self, case: str) -> float:
        return self.costs[CASES.index(case)]


def _costs(likely: dict[str, float], otherwise: float) -> Costs:
    return tuple(likely.get(case, otherwise + 3 * (case == VOC)) for case in CASES)


_UNKNOWN = _costs({NOM: 0, GEN: 0.8, DAT: 1.6, ACC: 1.8}, 2.2)
_SUBJECT = _costs({NOM: 0, GEN: 2.6, DAT: 2.5, ACC: 2.9}, 4)
_AFTER_NOUN = _costs({GEN: 0, NOM: 1.2, DAT: 2, ACC: 2.5}, 3.5)
_AFTER_VERB = _costs({NOM: 0, ACC: 0.3, DAT: 0.8}, 3)
_PARENT = _costs({GEN: 0, NOM: 0.5}, 8)
# Endings that few names have in the nominative.
_SHOWN = (
    (("ića",), (GEN, ACC)),
    (("iću",), (DAT,)),
    (("ićem", "om"), (INS,)),
    (("ne", "ce", "ke", "re", "še"), (GEN,)),
    (("u",), (ACC, DAT)),
)
# How a noun or an adjective ends, and how a possessive before it may.
_AGREEING = (
    (("ima", "ama", "im"), ("im", "ima")),
    (("om", "em"), ("om", "im", "ome")),
    (("og", "eg"), ("og", "oga")),
    (("oj",), ("oj",)),
    (("ih",), ("ih",)),
    (("a",), ("a", "og", "oga", "ih")),
    (("e",), ("e", "o")),
    (("i",), ("i", "oj", "ih", "e", "")),
    (("o",), ("o", "")),
    (("u",), ("u", "om", "ome", "omu")),
    (("",), ("", "a", "u")),
)
NO_EXPECTATION = Expectation(_UNKNOWN)


@cache
def _governed(cases: tuple[str, ...], otherwise: float) -> Costs:
    return _costs({case: 1.5 * rank for rank, case in enumerate(cases)}, otherwise)


def _is_verb(word: str) -> bool:
    return word.endswith(("ao", "io", "eo", "uo", "ala", "ila", "ali", "ili", "ti", "uje", "uju"))


def _governor(word: str, earlier: list[str]) -> Costs:
    """By the word, folded, that stands before a name and its titles."""
    if word in ("u", "na") and any(fold(w).startswith(government.MOTION) for w in earlier[-3:]):
        return _governed((ACC, DAT), 6)
    if cases := government.PREPOSITIONS.get(word):
        return _governed(cases, 6)
    if word.startswith("zastupa"):
        has_object = any(fold(other) in government.OBJECTS for other in earlier[-5:])
        return _governed((NOM,), 6) if has_object else _governed((ACC, NOM), 4)
    if word in government.SETTLEMENTS:
        return _costs({government.SETTLEMENTS[word]: 0.5, NOM: 0}, 4)
    verb = fold(earlier[-1]) if earlier and word in government.CLITICS else word
    if verb.startswith(government.SAYING):
        return _costs({NOM: 0, DAT: 4}, 6)
    if word in government.CLITICS:
        return _governed((DAT, NOM), 4) if verb.startswith(government.GIVING) else _SUBJECT
    if word in government.GREETINGS:
        return _governed((VOC, NOM), 5)
    is_noun = word.endswith(("nje", "nja", "nju", "njem", "osti"))
    if word.startswith(government.GIVING) and not is_noun:
        return _costs({DAT: 0, NOM: 1, GEN: 2, ACC: 2}, 4)
    if word.startswith(government.TRANSITIVE) and not is_noun:
        return _costs({ACC: 0, NOM: 1, GEN: 2}, 4)
    return _AFTER_VERB if _is_verb(word) and not is_noun else _AFTER_NOUN


def _doer(participle: str) -> str:
    """The gender of the subject of "rekla je" or "je potpisao"."""
    return (
        "f" if participle.endswith("la") else "m" if participle.endswith(("ao", "io", "eo")) else ""
    )


@lru_cache(maxsize=512)
def _agreeing(word: str) -> tuple[str, ...]:
    small = word in government.CLITICS or word in government.PREPOSITIONS
    if small or len(word) < 3 or not word.isalpha() or word.endswith(("ao", "io", "ala", "ila")):
        return ()
    return next(endings for suffixes, endings in _AGREEING if word.endswith(suffixes))


def _beside(role: Role, costs: Costs) -> Costs:
    """A name has the case of a noun in apposition, unless it is that noun's genitive."""
    apposed = min(cost for case, cost in zip(CASES, costs, strict=True) if case in role.cases)
    return tuple(
        min(cost - apposed, 3) if case in role.cases else role.genitive if case == GEN else 5
        for case, cost in zip(CASES, costs, strict=True)
    )


def _head_before(tokens: list[str]) -> Role | None:
    """A noun of a person that a genitive, with any adjective, depends on."""
    words = [fold(token) for token in tokens[-2:]]
    if words and words[-1].endswith(("og", "ne")):
        words.pop()
    head = roles().get(words[-1]) if words else None
    return head if head and GEN not in head.cases else None


def _from_the_left(tokens: list[str]) -> tuple[Costs, str]:
    """Takes the tokens from their end."""
    while tokens:
        token = tokens.pop()
        # Folded, gđe would be gde, which is "where".
        word = fold(token.lower().replace("gđ", "gdj")).removesuffix(".")
        if gender := government.ABBREVIATED_TITLES.get(word):
            return _from_the_left(tokens)[0], gender
        if word in government.TRANSPARENT or (len(token) < 4 and token.istitle() and "." in token):
            continue
        if token[-1] in ".;!?\n":
            return _SUBJECT, ""
        if role := roles().get(word):
            head = _head_before(tokens) if GEN in role.cases else None
            costs = _beside(role, _from_the_left(tokens)[0])
            if not head:
                return costs, role.gender
            # In "zamenica tužioca Ana Ilić" the name goes with the first noun.
            pairs = zip(CASES, costs, strict=True)
            return tuple(min(cost, 1) if case in head.cases else cost for case, cost in pairs), ""
        if word in (",", "i", "ili", "te", "odnosno"):
            return _like_earlier_name(tokens), ""
        if not word.isalpha():
            return _UNKNOWN, ""
        return _governor(word, tokens), _doer(fold(tokens[-1])) if word == "je" and tokens else ""
    return _SUBJECT, ""


def _like_earlier_name(tokens: list[str]) -> Costs:
    """In a list, a name is likely to have the case of the one before it."""
    name: list[str] = []
    while tokens and tokens[-1].istitle() and fold(tokens[-1]) not in government.PREPOSITIONS:
        name.append(tokens.pop())
        if len(tokens) > 1 and tokens[-1] == "iz" and tokens[-2].istitle():
            name.clear()
            tokens.pop()
    for word, (ending, cases) in product(name, _SHOWN):
        if word.endswith(ending):
            return _governed(cases, 2.5)
    if not tokens or not (name or fold(tokens[-1]) in roles()):
        return _UNKNOWN
    costs = _from_the_left(tokens)[0]
    return tuple((cost + usual) / 2 for cost, usual in zip(costs, _UNKNOWN, strict=True))


@lru_cache(maxsize=512)
def expectation(before: str, after: str) -> Expectation:
    tokens = _TOKEN.findall(before)
    following = _TOKEN.findall(fold(after[:32]))[:3]
    nearest = following[0].removesuffix(".") if following else ""

    if tokens and fold(tokens[-1]) in government.BORN:
        return Expectation(_governed((NOM,), 8), "f", SURNAME)
    if before.endswith("(") and after.startswith(")"):
        return Expectation(_PARENT, "m", GIVEN)
    costs, gender = _from_the_left(tokens)
    if before.rstrip(" ").endswith((":", "\t")):  # A form's field is mostly nominative.
        costs = (0, *(cost + 1.5 for cost in costs[1:]))
    apposed = following[1].removesuffix(".") if nearest in (",", "kao") and following[1:] else ""
    if role := roles().get(apposed):
        pairs = zip(CASES, costs, strict=True)
        costs = tuple(cost + 1.5 * (case not in role.cases) for case, cost in pairs)
        gender = gender or role.gender
    elif nearest in ("je", "nije") and following[1:] and not gender:
        gender = _doer(following[1])
    return Expectation(costs, gender, "", _agreeing(nearest), not (before + after).isascii())


def is_free(before: str, after: str) -> bool:
    """Whether no word around a name calls for a case."""
    return expectation(before, after).costs in (_SUBJECT, _UNKNOWN)
