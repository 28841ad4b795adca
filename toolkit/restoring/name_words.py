"""Which word of an original name each word of its surrogate stands for."""

from functools import lru_cache
from typing import NamedTuple

from toolkit.detect.name_words import is_initial
from toolkit.document import Annotation
from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.languages.rules import Language
from toolkit.text.spelling import NAME_WORD, fold


class NameWord(NamedTuple):
    """A word of a surrogate and the word that it replaced, as written and as lemmas."""

    form: str
    old_form: str
    lemma: str
    old_lemma: str
    kind: str
    gender: str


Words = tuple[NameWord, ...]


class Name(NamedTuple):
    doc_id: str
    words: Words


@lru_cache(maxsize=8192)
def name_words(language: Language, *texts: str) -> Words:
    """From a row's surrogate, its original and their lemmas, which a report may lack."""
    cut = [NAME_WORD.findall(text) for text in texts]
    if len(cut[0]) != len(cut[1]):
        return ()
    lemmas = [words if len(words) == len(cut[0]) else [""] * len(cut[0]) for words in cut[2:]]
    changed = [it for it in zip(*cut[:2], *lemmas, strict=True) if fold(it[0]) != fold(it[1])]
    spelt = [it for it in changed if not is_initial(fold(it[0]))]
    grammar, lexicon, found = language.grammar, language.lexicon, {}
    if spelt:
        new = grammar.read_name(tuple(Annotation(it[0], it[2]) for it in spelt), "", "")[0]
        olds = grammar.read_name(tuple(Annotation(it[1], it[3]) for it in spelt), "", "")
        old = next((one for one in olds if one.inflections == new.inflections), olds[0])
        for it, base, old_base, inflection in zip(
            spelt, new.lemmas, old.lemmas, new.inflections, strict=True
        ):
            is_given = lexicon.given_count(fold(base)) > lexicon.surnames.get(fold(base), 0)
            kind = GIVEN if is_given else SURNAME
            # The report's lemma of a possessive is no name.
            is_name = it[2] and it[2] != grammar.lemma_of(kind, base, inflection, new.gender)
            lemma = it[2] if is_name else base
            found[it] = NameWord(it[0], it[1], lemma, it[3] or old_base, kind, new.gender)
    return tuple(found.get(it) or NameWord(it[0], it[1], it[0], it[1], "", "") for it in changed)
