"""Sums of money in Welsh."""

import re
from dataclasses import replace

from toolkit.languages.adding import extended
from toolkit.languages.amount_rules import FIGURE, SIGNS, START, nouns
from toolkit.languages.clue import NEAR_DIGITS, clue
from toolkit.languages.cy import numerals
from toolkit.languages.cy.demutation import mutation_after
from toolkit.languages.cy.mutation import (
    ASPIRATE,
    NASAL,
    RADICAL,
    SOFT,
    any_form,
    mutate,
    mutated,
    radicals,
)
from toolkit.languages.en import amounts as english
from toolkit.languages.rules import phrase, word_set
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

_COUNTED = "punt ceiniog doler mil miliwn"  # All are feminine.
_CURRENCY = rf"(?:(?:o\s)?{any_form('punt punnoedd punnau doler doleri ewro ewros')}\b)"
_PENCE = rf"{any_form('ceiniog')}\b"
_SCALE = rf"\s?{any_form('mil miliwn biliwn')}\b"
_NUMERAL = numerals.CARDINAL
_NOUN = clue("un[tn]|einiog|ewro|oler", 160)

PHRASES = [
    phrase("MONEY", rf"{SIGNS}\s?{FIGURE}(?:{_SCALE}|c\b)", 0.96, NEAR_DIGITS),
    phrase("MONEY", rf"{START}{FIGURE}(?:{_SCALE})?\s?(?:{_CURRENCY}|{_PENCE})", 0.94),
    phrase(
        "MONEY",
        rf"\b(?<!\d ){_NUMERAL}\s(?:{_CURRENCY}(?:\s(?:ac?\s)?{_NUMERAL}\s{_PENCE})?|{_PENCE})",
        0.94,
        _NOUN,
    ),
    phrase("MONEY", rf"\b(?P<it>{_NUMERAL})\s\({SIGNS}\s?\d", 0.9, clue(rf"\({SIGNS}", 200)),
]

_AFTER_COUNT = regex(rf"(?i)(?<![\w.,])(\w+)(\s)({any_form(_COUNTED)})\b")
_OPENING = regex(rf"(?i){_NUMERAL}")


def _counted(match: re.Match[str]) -> str:
    count, noun = fold(match[1]), match[3]
    listed = (radical for radical, _ in radicals(noun) if radical.lower() in _COUNTED.split())
    noun = next(listed, noun)
    if count in mutated("1 2 un dwy"):
        noun = mutate(noun, SOFT)
    elif count in mutated("chwech chwe"):
        noun = mutate(noun, ASPIRATE)
    return numerals.before_noun(match[1]) + match[2] + noun


def _shown(amount: str) -> str:
    """The mutation of its first word, which a verb may cause too: talais ddeg punt."""
    first = fold(amount).partition(" ")[0]
    return next((how for word, how in radicals(first) if numerals.is_cardinal(word)), RADICAL)


def fitted(before: str, original: str, amount: str) -> str:
    """With the mutations that a number causes and undergoes: dwy bunt, am bum punt."""
    amount = _AFTER_COUNT.sub(_counted, amount)
    if not _OPENING.match(amount):
        return amount
    caused = mutation_after(before) or _shown(original)
    return mutate(amount, SOFT if caused == NASAL else caused)  # Yn bum punt.


def _each_form(words: str, power: int = 0) -> dict[str, object]:
    return {**nouns(" ".join(mutated(words)), feminine=True, power=power)}


RULES = extended(
    replace(english.RULES, numerals=numerals.CARDINALS, percent="per ?cent|y cant"),
    nouns=_each_form("punt punnoedd punnau doler doleri ewro ewros")
    | _each_form("ceiniog c", -2)
    | _each_form("mil", 3)
    | _each_form("biliwn", 9)
    | _each_form("miliwn", 6),
    cents_joiners=word_set("a ac"),
    echo_cue=regex(r"mewn geiriau|mewn ffigurau|\bsef\b|h\.y\."),
    range_gap=regex(rf" (?:i|a|ac|hyd at) {SIGNS}?"),
    total_cue=regex(r"[cg]yfanswm|balans|weddill|wahaniaeth|i gyd|gan gynnwys|\b(?:swm|llai)\b"),
    factors={"hanner": 2, "dwywaith": 2, "ddwywaith": 2, "dwbl": 2, "traean": 3, "chwarter": 4},
)
