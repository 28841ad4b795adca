"""Tells Welsh from English in a text that has both: a name, or the words around one."""

from toolkit.languages.cy.local_names import ENGLISH_SPELLING, local_names
from toolkit.languages.cy.small_words import FUNCTION_WORDS, without_clitic
from toolkit.languages.en import LANGUAGE as ENGLISH
from toolkit.languages.rules import word_set
from toolkit.lexicon import lexicon, own_lexicon
from toolkit.regex import regex
from toolkit.spelling import WORD, fold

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


def _nearest_first(before: str, after: str) -> list[str]:
    """The words of the sentence or cell, and then those around it in the paragraph and above."""
    *above, opening = _SENTENCE_END.split(before)
    closing, *below = _SENTENCE_END.split(_PARAGRAPH_END.split(after)[0])
    earlier, later = WORD.findall(opening)[::-1], WORD.findall(closing)
    nearest = [*earlier[:2], *later[:2], *earlier[2:4]]
    nearest.sort(key=lambda word: not word.islower())  # A name may be in the other language.
    outside = [*WORD.findall(" ".join(above))[::-1], *WORD.findall(" ".join(below))]
    return [*nearest, *earlier[4:], *later[2:], *outside]


def in_welsh(before: str, after: str) -> bool:
    """Unless the nearest word that tells is English."""
    for written in _nearest_first(before, after):
        word = fold(written)
        if _CIRCUMFLEX.search(written):
            return True
        if word in _SHARED:
            continue
        if word in FUNCTION_WORDS or own_lexicon("cy").is_ordinary(without_clitic(word)):
            return True
        if word in ENGLISH.function_words or (
            len(word) > 3 and lexicon("en").words.get(word, 0) > 95
        ):
            return False
    return True
