"""The possessive, the plural of a family's name, and a/an."""

from collections.abc import Collection, Sequence

from toolkit.document import Annotation
from toolkit.languages.en.sounds import starts_with_vowel
from toolkit.languages.grammar import BASE, PLACE, STREET, Grammar, NameReading, Reading
from toolkit.lexicon import lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

# An inflection is the possessive ending as it was written, with this before it for a family.
_PLURAL = "plural"
_POSSESSIVE = regex(r"(?<=\w)['’][sS]\Z|(?<=[sxzSXZ])['’]\Z")
_HISSES = ("s", "x", "z", "sh", "ch")
_FAMILY = regex(r"(?i)\b(?:the|both|two|all)\s\Z")
_UNLIKELIER = 3.0
_HOUSE = regex(r"(?i)\s?(?:house|cottages?|lodge|farm(?:house)?|hall|manor|grange|barn)\b")
_SAINT = regex(r"(?i)s(?:ain)?t\.? \S+")
_ARTICLE = regex(r"(?<![^\s(\[\"“‘'])(?:an?|A[nN]?)(?=\s\Z)")
_THE = regex(r"(?i)\b([a-z]+)\sthe(?=\s\Z)")
_NEEDS_THE = regex(r"(?i)(?:isles?|river|city|vale|forest|lake district|hague|wirral|midlands)\b")
_OPENS_SENTENCE = regex(r"(?:\A|[.!?:\n])[\s\"“‘'(]*\Z")
# In capitals, only such a word before it shows that A is no letter of a list and no initial.
_BEFORE_ARTICLE = regex(r"\b(?:OF|IN|AT|TO|FOR|BY|WITH|FROM|ON|AS|IS|WAS|HAS|HAD)\s\Z")
# What is owned follows a possessive; after a closing quotation mark, mostly a small word does.
_BARE_APOSTROPHE = regex(
    r"(?i) ?['’](?=\s(?!(?:an?|the|and|or|but|is|was|are|were|has|had|in|on|at|to|of|for|by|as|"
    r"with|from|which|who|that|means)\b)[\w£\"“])"
)


def _without_possessive(word: str) -> tuple[str, str]:
    ending = _POSSESSIVE.search(word) if "'" in word or "’" in word else None
    return (word[: ending.start()], ending[0].lower()) if ending else (word, BASE)


def _singular(word: str) -> str:
    """The word itself where it can be no plural."""
    lower = word.lower()
    if lower.endswith("es") and lower[:-2].endswith(_HISSES):
        return word[:-2]
    return word[:-1] if len(word) > 3 and lower[-1] == "s" and lower[-2] not in "s'" else word


class _English(Grammar):
    def read_name(
        self, words: tuple[Annotation, ...], before: str, after: str
    ) -> Sequence[NameReading]:
        parts = [_without_possessive(word.form) for word in words]
        plain = NameReading(tuple(stem for stem, _ in parts), tuple(ending for _, ending in parts))
        if len(parts) != 1 or not _FAMILY.search(before):
            return [plain]
        word, ending = parts[0]
        singular = _singular(word)
        if singular == word or ending.endswith("s"):
            return [plain]
        family = NameReading((singular,), (_PLURAL + ending,))
        # "The Smiths", but "the Williams family".
        bearers = lexicon("en").surnames
        if bearers.get(fold(singular), 0) > bearers.get(fold(word), 0):
            return [family, plain._replace(doubt=_UNLIKELIER)]
        return [plain, family._replace(doubt=_UNLIKELIER)]

    def read(self, kind: str, words: tuple[Annotation, ...], before: str, after: str) -> Reading:
        name = " ".join(word.form for word in words)
        # In St John's Road and St David's, the possessive is the name's own.
        if kind == STREET:
            return Reading(name, pattern="house" if _HOUSE.match(after) else "en")
        if kind == PLACE and _SAINT.fullmatch(name):
            return Reading(name)
        return Reading(*_without_possessive(name))

    def inflect(self, kind: str, lemma: str, inflection: str, gender: str = "") -> str:
        if not inflection:
            return lemma
        ending = inflection.removeprefix(_PLURAL)
        if ending != inflection:
            ending = ("es" if lemma.lower().endswith(_HISSES) else "s") + ending
        elif _without_possessive(lemma)[1]:
            return lemma
        elif len(ending) == 1 and not lemma.endswith(("s", "S")):
            ending += "s"
        return lemma + (ending.upper() if lemma.isupper() and len(lemma) > 1 else ending)

    def bases(self, word: str) -> Collection[str]:
        if not word.endswith(("s", "'")):
            return (word,)
        stem = _without_possessive(word)[0]
        return {word, stem} if word.endswith("'s") else {word, stem, _singular(stem)}

    def agree_before(
        self, label: str, before: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        if label == "TOP" and _NEEDS_THE.match(original) and not _NEEDS_THE.match(surrogate):
            the = _THE.search(before)
            return (the[0], the[1]) if the else None
        article = _ARTICLE.search(before, max(len(before) - 3, 0))
        if not article:
            return None
        old, vowel = article[0], starts_with_vowel(surrogate)
        if vowel == (len(old) == 2) or vowel == starts_with_vowel(original):
            return None
        shouts = old == "AN" or bool(_BEFORE_ARTICLE.search(before, 0, article.start()))
        opens = _OPENS_SENTENCE.search(before, 0, article.start())
        if old == "A" and (label == "PER" or not (shouts or opens)):
            return None
        return old, old[0] + ("N" if shouts and old.isupper() else "n") * vowel

    def agree_after(
        self, label: str, after: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        if not original.endswith(tuple("sxzSXZ")) or surrogate.endswith(("s", "S")):
            return None
        apostrophe = _BARE_APOSTROPHE.match(after)
        if not apostrophe:
            return None
        return apostrophe[0], apostrophe[0] + ("S" if surrogate[-2:].isupper() else "s")


GRAMMAR = _English()
