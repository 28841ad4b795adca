"""Tells Welsh from English in a text that has both: a name, or the words around one."""

from functools import cache

from toolkit.gazetteer import Place, gazetteer, without_article
from toolkit.languages.cy.small_words import FUNCTION_WORDS, without_clitic
from toolkit.languages.en import LANGUAGE as ENGLISH
from toolkit.languages.rules import word_set
from toolkit.lexicon import lexicon, own_lexicon
from toolkit.regex import regex
from toolkit.spelling import WORD, fold, key

_WALES = "Wales"
_ENGLISH_SPELLING = regex(
    r"[jkqvxz]|sh|ee|oo|ea|ou|ss|tt|mm|pp|gh\b|(?:ton|ley|ham|ford|ry|field|ing|[^aeio]e)\b"
)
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
    return not (lexicon("en").is_known(word) or _ENGLISH_SPELLING.search(word))


def in_welsh(before: str, after: str) -> bool:
    """Unless the nearest word that tells is English."""
    earlier, later = WORD.findall(fold(before))[::-1], WORD.findall(fold(after))
    for word in (*earlier[:2], *later[:2], *earlier[2:], *later[2:]):
        if word in _SHARED:
            continue
        if word in FUNCTION_WORDS or own_lexicon("cy").is_ordinary(without_clitic(word)):
            return True
        if word in ENGLISH.function_words or (
            len(word) > 3 and lexicon("en").words.get(word, 0) > 95
        ):
            return False
    return True


class LocalNames:
    """The places that have a Welsh name beside their English one."""

    def __init__(self) -> None:
        self.usual: dict[str, str] = {}  # By the key of the English name.
        self.spellings: set[str] = set()  # The keys of all Welsh names.
        for name, _, local in own_lexicon("cy").rows("place_names"):
            spellings = local.split("|")
            self.usual.setdefault(key(name), spellings[0])
            self.spellings.update(
                key(it) for one in spellings for it in (one, without_article(one))
            )

        self.spellings.update(key(name) for name, *_ in own_lexicon("cy").rows("landmarks"))

    def mutates(self, name: str) -> bool:
        """An English name stays as it is in a Welsh sentence."""
        wanted = key(name)
        if wanted in self.spellings:
            return True
        places = gazetteer("cy").by_name.get(wanted, ())
        return any(map(_is_in_wales, places)) and not _ENGLISH_SPELLING.search(wanted)


def _is_in_wales(place: Place) -> bool:
    above = gazetteer("cy").above(place)
    return place.name == _WALES or bool(above and _is_in_wales(above))


@cache
def local_names() -> LocalNames:
    return LocalNames()
