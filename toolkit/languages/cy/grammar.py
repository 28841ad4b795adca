"""Mutation of names, and the small words that depend on a name's first letter."""

from collections.abc import Collection

from toolkit.gazetteer import gazetteer
from toolkit.languages.cy.mutation import radicals
from toolkit.languages.en.grammar import GRAMMAR as ENGLISH
from toolkit.languages.grammar import Grammar
from toolkit.lexicon import lexicon, own_lexicon


class _Welsh(Grammar):
    inflects = True

    def bases(self, word: str) -> Collection[str]:
        listed, welsh = lexicon("cy"), own_lexicon("cy")
        stems = set(ENGLISH.bases(word))
        found = {radical for stem in stems for radical, _ in radicals(stem)}
        if listed.is_known(word):
            places = gazetteer("cy").by_name
            found = {
                r for r in found if welsh.is_known(r) or (r in places and not listed.is_known(r))
            }
        return stems | found


GRAMMAR = _Welsh()
