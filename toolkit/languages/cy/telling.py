"""Tells Welsh from English in a text that has both: a name, or the words around one."""

from toolkit.languages.cy.local_names import ENGLISH_SPELLING, local_names
from toolkit.languages.cy.small_words import FUNCTION_WORDS, without_clitic
from toolkit.languages.en import LANGUAGE as ENGLISH
from toolkit.languages.rules import word_set
from toolkit.lexicon import lexicon, own_lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import WORD, fold

_CIRCUMFLEX = regex("(?i)[âêîôûŵŷ]")
_SENTENCE_END, _PARAGRAPH_END = regex(r"[.!?]\s|\t|\n\s*\n"), regex(r"\n\s*\n")
# Everyday words of both languages.
_SHARED = word_set(
    """a am at i hi plant plan barn pump call gall bore sail brain dull math pant pill person
    problem tenant landlord contract post staff nest bath faint union ward
    sir bras lawn main mail fall fain fore dawn dial dale toes torch"""
)


def is_welsh_word(word: str) -> bool:
    """A folded word or name: by the lists, or else if Welsh could spell it so."""
    if own_lexicon("cy").is_known(word) or word in local_names().spellings:
        return True
    return not (lexicon("en").is_known(word) or ENGLISH_SPELLING.search(word))


def _side_of(written: str) -> int:
    """1 for a Welsh word, -1 for an English one, and 0 for one that does not tell."""
    word = fold(written)
    if _CIRCUMFLEX.search(written):
        return 1
    if word in _SHARED:
        return 0
    if word in FUNCTION_WORDS or own_lexicon("cy").is_ordinary(without_clitic(word)):
        return 1
    is_common = len(word) > 3 and lexicon("en").words.get(word, 0) > 95
    return -(word in ENGLISH.function_words or is_common)


def in_welsh(before: str, after: str) -> bool:
    """By most of the nearest words in the sentence or cell, or else by the nearest that tells."""
    *above, opening = _SENTENCE_END.split(before)
    closing, *below = _SENTENCE_END.split(_PARAGRAPH_END.split(after)[0])
    earlier, later = WORD.findall(opening)[::-1], WORD.findall(closing)
    nearest = [*earlier[:2], *later[:2], *earlier[2:4]]
    # A word with a capital may be a name in the other language.
    if lead := sum(_side_of(word) for word in nearest if word.islower()):
        return lead > 0
    nearest.sort(key=lambda word: not word.islower())
    outside = [*WORD.findall(" ".join(above))[::-1], *WORD.findall(" ".join(below))]
    sides = map(_side_of, (*nearest, *earlier[4:], *later[2:], *outside))
    return next(filter(None, sides), 1) > 0
