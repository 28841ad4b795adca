"""The same text about other people, so that the tagger learns the context and not the name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from toolkit import labels, languages
from toolkit.labelled import Labelled
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.profiles import DECLINED, PROFILES
from toolkit.stages.plan import Scope
from toolkit.stages.tagged import Tagged
from toolkit.surrogates.keys import Keys
from toolkit.text.spelling import cased_like, fold
from toolkit.training.editing import Edit, edited

_NAME_WORD, _LONG_WORD = re.compile(r"[^\W\d_]{3,}"), re.compile(r"[^\W\d_]{5,}")
_CASE_ENDING = re.compile(r"(?:[oe]m|[aeiu])?\Z")
_STOPS = (". ", ". ", ".\n", "\n", ": ")
_CODES = labels.NUMBERS | {"REF", "ID"}
_NAMED = {"PER": 0.5, "TOP": 0.3, "ADR": 0.4, "COM": 0.4, "ORGOTH": 0.3}  # The share renamed.


def with_surrogates(document: Labelled, chance: Random) -> Labelled:
    """By the product's own engine, which keeps the grammar."""
    replaced = [it for it in document.mentions if it.label in labels.REPLACED | {"REF"}]
    scope = Scope(Keys(str(chance.random()), ""), Options(valid_ids=True))
    plan = scope.plan(Tagged(document.text, replaced, languages.load(document.lang)))
    edits = [(*it.mention[:2], it.text) for it in plan.replacements if "[" not in it.text]
    return edited(document, edits)


class Cast:
    """The mentions of some documents and the lexicons' names, to put in each other's places."""

    def __init__(self, documents: Iterable[Labelled]) -> None:
        mentions: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        rhymes: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for document in documents:
            for start, end, label, *_ in document.mentions:
                mentions[document.lang, label][document.text[start:end]] = None
            for word in _unmarked_words(document):
                if word[0].islower():
                    rhymes[document.lang, word[0][-2:]][word[0]] = None
        self._rhymes = {about: list(words) for about, words in rhymes.items()}
        self._mentions = {about: list(texts) for about, texts in mentions.items()}
        self._names: dict[str, list[list[str]]] = defaultdict(list)
        self._places: dict[str, list[str]] = {}
        for lang in sorted({lang for lang, _ in mentions}):
            language = languages.load(lang)
            given, surnames = (
                [row[0] for row in language.lexicon.rows(name)]
                for name in ("given_names", "surnames")
            )
            also_words = [it for it in given + surnames if language.lexicon.is_ordinary(fold(it))]
            seen = _NAME_WORD.findall(" ".join(mentions[lang, "PER"]))
            seen = [word for word in dict.fromkeys(seen) if word.istitle()]
            self._names[lang] = [it for it in (given, surnames, also_words, seen, seen) if it]
            named = language.gazetteer.by_name.values()
            self._places[lang] = [places[0].name for places in named]

    def recast(self, document: Labelled, chance: Random) -> Labelled:
        document = edited(document, self._exchanged(document, chance))
        document = edited(document, self._reworded(document, chance))
        return edited(document, self._renamed(document, chance))

    def _reworded(self, document: Labelled, chance: Random) -> Iterator[Edit]:
        """Or any rare word with a capital would be taken for a name. The ending keeps its role."""
        for word in _unmarked_words(document):
            start, luck = word.start(), chance.random()
            if word[0].islower() and luck > 0.975 and document.text[start - 1 : start] == " ":
                # Any word can open a sentence or a line.
                yield start - 1, word.end(), chance.choice(_STOPS) + word[0].capitalize()
            elif luck < (0.03 if word[0].islower() else 0.2):
                others = self._rhymes.get((document.lang, word[0][-2:].lower()))
                if others:
                    yield *word.span(), cased_like(word[0], chance.choice(others).capitalize())

    def _exchanged(self, document: Labelled, chance: Random) -> Iterator[Edit]:
        for start, end, label, *_ in document.mentions:
            # A code's format is any country's; so, now and then, is a person or a firm.
            foreign = 0.3 if label in _CODES else 0.1 if label in ("PER", "COM") else 0
            others = self._mentions.get((self._language(document, foreign, chance), label))
            if others and (label in labels.REPLACED or label in _CODES) and chance.random() < 0.3:
                yield start, end, chance.choice(others)
            elif label == "TOP" and not document.text[end - 1].isdigit() and chance.random() < 0.2:
                yield start, end, chance.choice(self._places[document.lang])

    def _renamed(self, document: Labelled, chance: Random) -> Iterator[Edit]:
        language = languages.load(document.lang)
        for start, end, label, *_ in document.mentions:
            if label in _CODES:
                for digit in re.finditer(r"\d(?<!20\d)(?!0\d\d\b)", document.text[start:end]):
                    yield start + digit.start(), start + digit.end(), str(chance.randrange(10))
            for word in _NAME_WORD.finditer(document.text, start, end if label in _NAMED else 0):
                if chance.random() < _NAMED[label] and (
                    word[0][0].isupper() if label == "PER" else _is_name(word[0], language)
                ):
                    name = self._name(self._language(document, 0.3, chance), chance)
                    ending = _CASE_ENDING.search(word[0])
                    if PROFILES[document.lang].inflection == DECLINED and ending and ending[0]:
                        name = name.rstrip("aeiou") + ending[0]
                    yield *word.span(), cased_like(word[0], name)

    def _language(self, document: Labelled, foreign: float, chance: Random) -> str:
        return chance.choice(list(self._names)) if chance.random() < foreign else document.lang

    def _name(self, lang: str, chance: Random) -> str:
        """Rare ones as often as common ones; some are in no list, being halves of two."""
        first, second = (chance.choice(chance.choice(self._names[lang])) for _ in range(2))
        if chance.random() < 0.75:
            return first
        return first[: len(first) // 2 + 1] + second[len(second) // 2 :].lower()


def _unmarked_words(document: Labelled) -> Iterator[re.Match[str]]:
    edges = [0, *[edge for it in document.mentions for edge in it[:2]], len(document.text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        yield from _LONG_WORD.finditer(document.text, start, end)


def _is_name(word: str, language: Language) -> bool:
    return word.istitle() and not forms_of(language).is_ordinary(fold(word))
