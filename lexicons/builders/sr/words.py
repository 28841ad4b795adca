"""Builds words.tsv: Serbian word forms, and how often each is a word rather than a name.

No permissive source has frequencies, so the shares are estimates from the names' bearers.
"""

import re
from collections import Counter

from ..tables import fold
from .inflection import adjective_forms, dialects, noun_forms, verb_forms
from .sources import FOLDER, Sources

_WORD = re.compile("[a-zčćđšž]{2,}")
# The file is read at every start, so only ReLDI's shorter, and so commoner, words are taken.
_LONGEST_HEADWORD = 9
_LONGEST_INFLECTED = 5
_COMMON_ENDING = re.compile("[aeiou]|om|em|og|ih|im|oj")
_BEARERS_OF_A_VILLAGE = 300
_BEARERS_OF_A_FOREIGN_PLACE = 3_000
# How many bearers make a name as frequent as a word: of the written vocabulary, and of the rest.
_WRITTEN_WEIGHT = 20_000
_OTHER_WEIGHT = 1_500
_SHARE_OF_EACH_OTHER_CASE = 0.3
_MIN_SHARE = 5


def build(sources: Sources) -> None:
    weights = dict.fromkeys(_dictionary_forms(sources), _OTHER_WEIGHT)
    weights |= dict.fromkeys(_written_forms(), _WRITTEN_WEIGHT)
    bearers = _bearers()
    shares = {
        word: int(100 * weight / (weight + bearers[word])) for word, weight in weights.items()
    }
    shares |= dict.fromkeys(_spellings("plain_words"), 100)
    for share, words in FOLDER.read_rows("written/word_shares.tsv"):
        shares |= dict.fromkeys(fold(words).split(), int(share))
    rows = [(word, share) for word, share in sorted(shares.items()) if share >= _MIN_SHARE]
    FOLDER.write_rows("words.tsv", ("word", "lower"), rows)


def _spellings(name: str, folded: bool = True) -> set[str]:
    entries = FOLDER.read_words(f"written/{name}.txt")
    return {fold(word) if folded else word for entry in entries for word in dialects(entry)}


def _written_forms() -> set[str]:
    forms = {word for word, _ in FOLDER.read_rows("trades.tsv")}
    rules = {"nouns": noun_forms, "adjectives": adjective_forms, "verbs": verb_forms}
    for name, inflect in rules.items():
        for entry in _spellings(name, folded=False):
            forms.update(map(fold, inflect(entry)))
    return forms


def _dictionary_forms(sources: Sources) -> set[str]:
    forms = set()
    for form, lemma in sources.lemmas("sr").items():
        if _WORD.fullmatch(lemma) and len(lemma) <= _LONGEST_HEADWORD:
            forms.add(fold(lemma))
            stem = lemma.rstrip("aeio")
            is_common = form.startswith(stem) and _COMMON_ENDING.fullmatch(form[len(stem) :])
            if is_common and len(stem) <= _LONGEST_INFLECTED:
                forms.add(fold(form))
    return forms


def _bearers() -> Counter[str]:
    """Return how many people bear each form of a name or live in a place of that name."""
    rows = FOLDER.read_rows
    named = [(row[0], int(row[2])) for row in rows("given_names.tsv")]
    named += [(row[0], int(row[1])) for row in rows("surnames.tsv")]
    named += [(row[1], int(row[3])) for row in rows("municipalities.tsv")]
    named += [(name, _BEARERS_OF_A_VILLAGE) for name in {row[0] for row in rows("localities.tsv")}]
    abroad = rows("foreign_towns.tsv") + rows("landmarks.tsv") + rows("countries.tsv")
    named += [(row[0], _BEARERS_OF_A_FOREIGN_PLACE) for row in abroad if row[0].istitle()]
    bearers: Counter[str] = Counter()
    for name, count in named:
        word = fold(name)
        bearers[word] += count
        if word.endswith("a"):
            cases = [word[:-1] + ending for ending in ("e", "i", "u", "om")]
        else:
            cases = [word.rstrip("eo") + ending for ending in ("a", "u", "om")]
        for case in cases:
            bearers[case] += int(count * _SHARE_OF_EACH_OTHER_CASE)
    return bearers
