"""Mutation of names. An inflection is some flags and an ending, parted by spaces."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from toolkit.document import Annotation
from toolkit.gazetteer import gazetteer
from toolkit.languages.cy import agreement, amounts, dates, demutation, streets, titles
from toolkit.languages.cy.local_names import local_names
from toolkit.languages.cy.mutation import (
    ASPIRATE,
    MUTATIONS,
    PROTHESIS,
    RADICAL,
    VOWELS,
    mutate,
    radicals,
)
from toolkit.languages.cy.small_words import CLITIC, without_clitic
from toolkit.languages.cy.telling import in_welsh, is_welsh_word
from toolkit.languages.en.grammar import GRAMMAR as ENGLISH
from toolkit.languages.grammar import PLACE, STREET, Grammar, NameReading, Reading
from toolkit.lexicon import lexicon, own_lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

_LOCAL = "welsh"  # A place goes by its Welsh name.
_BARE = "bare"  # The text has a word such as "Sir" before it already.
_AFTER_HER = regex(r"(?i)(?:\bei|['’][iw])\s\Z")
_MUTABLE = regex(r"\A(?:ngh?|[mn]h|[cpt]h|dd|l(?=l)|[bcdfgmnpt])|(?<=\Ar)h")


def _inflection(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _as_caused(mutation: str, before: str) -> str:
    """ "Her" aspirates a consonant and puts h before a vowel, so either shows both."""
    is_hers = mutation in (ASPIRATE, PROTHESIS) and _AFTER_HER.search(before)
    return _inflection(ASPIRATE, PROTHESIS) if is_hers else mutation


class _Welsh(Grammar):
    inflects = True
    agrees_inside = True

    def read_name(
        self, words: tuple[Annotation, ...], before: str, after: str
    ) -> Sequence[NameReading]:
        """Only the first word of a name mutates, and only where the original did."""
        *others, last = words
        stem = without_clitic(last.form)
        clitic, caused = last.form[len(stem) :], demutation.mutation_after(before)
        readings = []
        for english in ENGLISH.read_name((*others, last._replace(form=stem)), before, after):
            (first, *lemmas), endings = english.lemmas, list(english.inflections)
            endings[-1] = endings[-1] or clitic.lower()
            for (lemma, mutation), doubt in demutation.of_person(first, caused, words[0].lemma):
                inflections = _inflection(_as_caused(mutation, before), endings[0]), *endings[1:]
                readings.append(
                    NameReading((lemma, *lemmas), inflections, doubt=english.doubt + doubt)
                )
        return readings

    def read(self, kind: str, words: tuple[Annotation, ...], before: str, after: str) -> Reading:
        english = ENGLISH.read(kind, words, before, after)
        name, caused = without_clitic(english.lemma), demutation.mutation_after(before)
        ending = english.inflection or english.lemma[len(name) :].lower()
        if kind == PLACE:
            title = titles.title_before(before)
            whole = title and titles.with_title(title, name)
            lemma, shown = (whole, RADICAL) if whole else demutation.of_place(name, caused)
            if not _goes_by_welsh_name(lemma, bool(shown), before, after):
                return Reading(lemma, ending)
            mutation = _after_title(title, before) if title else _as_caused(shown or caused, before)
            return Reading(lemma, _inflection(_LOCAL, mutation, ending))
        lemma, shown = demutation.of_other(name, caused)
        if kind != STREET:
            return Reading(lemma, _inflection(_as_caused(shown, before), ending))
        pool = streets.pool_for(before, after, self.is_local(key(lemma)))
        if titles.title_before(before) == titles.ARTICLE:
            shown = _after_title(titles.ARTICLE, before)
        mutation = (shown or caused) if pool == streets.HOUSES else RADICAL
        return Reading(lemma, _inflection(mutation, ending), pool or english.pattern)

    def inflect(self, kind: str, lemma: str, inflection: str, gender: str = "") -> str:
        name = self.lemma_of(kind, lemma, inflection)
        for part in inflection.split():
            if part in MUTATIONS:
                mutates = kind != PLACE or local_names().mutates(name)
                name = mutate(name, part) if mutates else name
            elif CLITIC.fullmatch(f"a{part}", 1):
                ending = part.upper() if name.isupper() else part
                name += ending if fold(name[-1]) in VOWELS else agreement.in_full(ending, "")
            elif part not in (_LOCAL, _BARE):
                name = ENGLISH.inflect(kind, name, part)
        return name

    def lemma_of(self, kind: str, lemma: str, inflection: str, gender: str = "") -> str:
        parts = inflection.split()
        name = local_names().usual.get(key(lemma), lemma) if _LOCAL in parts else lemma
        return titles.without_kind(name) if _BARE in parts else name

    def bases(self, word: str) -> Collection[str]:
        stems = {*ENGLISH.bases(word), without_clitic(word)}
        return stems.union(*map(_radicals, stems), local_names().openers.get(word, ()))

    def without_clitic(self, word: str) -> str:
        return without_clitic(word)

    def is_local(self, name: str) -> bool:
        return any(is_welsh_word(word) for word in name.split() if len(word) > 1)

    def stem(self, name: str) -> str:
        """Nothing tells whether "i Fodlas" is of Bodlas or of Modlas."""
        return _MUTABLE.sub("", name, 1) if not lexicon("en").is_known(name) else name

    def street_with_type(self, old_type: str, pool: str, name: str) -> str | None:
        return streets.with_type(old_type, name) if pool == streets.STREETS else None

    def fitted(self, label: str, before: str, original: str, surrogate: str) -> str:
        if label == "TOP":
            return agreement.fitted_place(before, surrogate) if in_welsh(before, "") else surrogate
        if label == "DATE":
            return dates.fitted(before, original, surrogate)
        return amounts.fitted(before, original, surrogate) if label == "MONEY" else surrogate

    def agree_before(
        self, label: str, before: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        if not in_welsh(before, ""):
            return ENGLISH.agree_before(label, before, original, surrogate)
        return agreement.small_word_before(label, before, original, surrogate)

    def agree_after(
        self, label: str, after: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        clitic = agreement.clitic_after(after, original, surrogate)
        return clitic or ENGLISH.agree_after(label, after, original, surrogate)


def _goes_by_welsh_name(place: str, is_mutated: bool, before: str, after: str) -> bool:
    names, name = local_names(), key(place)
    if name in names.spellings or name in names.english:
        is_both = name in names.spellings and name in names.english
        return is_mutated or (in_welsh(before, after) if is_both else name in names.spellings)
    return is_mutated or in_welsh(before, after)


def _after_title(title: str, before: str) -> str:
    """ "Sir" stays. The article goes with its place, so the word before it acts on the new one."""
    if title != titles.ARTICLE:
        return _BARE
    return demutation.mutation_after(agreement.before_article(before))


@lru_cache(maxsize=4096)
def _radicals(word: str) -> frozenset[str]:
    """A listed word is a mutation only of a Welsh one: "race" is no form of Grace."""
    listed, welsh = lexicon("cy"), own_lexicon("cy")
    found = {radical for radical, _ in radicals(word)}
    if not listed.is_known(word):
        return frozenset(found)
    places = gazetteer("cy").by_name
    is_name = not listed.is_ordinary(word)
    return frozenset(
        radical
        for radical in found
        if (welsh.bearers(radical) if is_name else welsh.is_known(radical))
        or (not is_name and radical in welsh.countries)
        or (radical in places and (is_welsh_word(radical) or not listed.is_known(radical)))
    )


GRAMMAR = _Welsh()
