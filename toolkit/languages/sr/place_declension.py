"""The cases of the name of a place or an organisation, of one word or of several."""

from functools import lru_cache

from toolkit.languages.rules import word_set
from toolkit.languages.sr.declension import (
    CASES,
    FEMININE_ADJECTIVE,
    MASCULINE_ADJECTIVE,
    POSSESSIVE,
    RELATIONAL,
    SOFT,
    VOWELS,
    Forms,
    adjective_forms,
    forms_in_a,
    has_fleeting_ac,
    masculine_forms,
    syllables,
    with_endings,
    without_fleeting_a,
)

_NEUTER_ADJECTIVE = ("o", "og", "om*", "o", "o", "im")
_MASCULINE_PLURAL = ("i", "ih", "im", "e", "i", "im")
_FEMININE_PLURAL = ("e", "ih", "im", "e", "e", "im")
_NEUTER_PLURAL = ("a", "ih", "im", "a", "a", "im")

# What follows one of these stays as it is: Petrovac na Mlavi.
_PREPOSITIONS = word_set("na kod pri u ob pod nad za od kraj")
# These decline, and so does the name after them: Republike Srbije, Banji Koviljači.
_CLASS_NOUNS = word_set(
    """republika kraljevina kneževina pokrajina zajednica grad banja vojvoda đeneral jaša aleksa
    svetozar"""
)
# These decline, and the name after them does not: Federaciji Bosne i Hercegovine.
_GOVERNING_NOUNS = word_set("federacija region opština općina obala država selo naselje")
_NOUN_MODIFIERS = word_set("kosovo salaš priboj vlasina banovci")
_FOREIGN_MODIFIERS = word_set("santa kosta sao porto monte rio sijera šri la puerto palo papua")
_NOUNS_IN_SKA = word_set("aljaska nebraska gradiška baška beška ečka sutjeska vojska francisko")
_FEMININE_IN_CONSONANT = word_set("varoš ravan peć")
_NEUTER_IN_E = word_set(
    "užice čile zimbabve belize goražde sutomore jedrene merdare malme tampere odense trupale"
)
_FEMININE_IN_E = word_set("berane ploče buje šetonje deronje kumane")
_NEUTER_PLURALS = word_set("pljevlja brda ostrva kola sela polja vrata")
_SINGULAR_IN_I = word_set(
    "soči tbilisi dabi majami najrobi mali haiti džibuti fidži malavi burundi kiribati bari rimini "
    "tripoli bali vari karači misisipi misuri sinsinati tenesi kalgari džersi jaši esvatini kevi"
)
_FLEETING = word_set(
    """zadar kipar bakar skadar debar kopar čabar bistar supetar egipat tivat kastav stubal sisak
    jarak borak laćarak mramorak klenak kusadak torak pijesak"""
)
_STEMS = {
    "sokolac": "sokoc",
    "stolac": "stoc",
    "aradac": "aradc",
    "brestac": "bresc",
    "jazak": "jask",
    "do": "dol",
    "ugao": "ugl",
    "poznanj": "poznanj",
    "kazanj": "kazanj",
}
_SOFTENS_K = ("luka", "reka", "rijeka", "lanka", "banka", "ika", "jabuka", "teka")


def _singular_stem(word: str, lower: str) -> str:
    if lower in _STEMS:
        return word[0] + _STEMS[lower][1:]
    if lower.endswith("io"):
        return word[:-1] + "j"
    if lower.endswith("i"):
        return word + "j"
    if lower.endswith("o") or (lower.endswith("e") and lower not in ("čile", "zimbabve")):
        return word[:-1]
    if lower.endswith(("vec", "nec", "njec", "lec")) and syllables(lower) > 1:
        return word[:-2] + "c"
    fleeting = lower.endswith(("čak", "šak", "anj", "alj")) and syllables(lower) > 1
    if fleeting or lower in _FLEETING or has_fleeting_ac(lower):
        return without_fleeting_a(word)
    return word


def _genitive_plural(stem: str) -> str:
    """Karlovc- gives Karlovaca."""
    for last in ("c", "k", "lj"):
        start = stem.removesuffix(last)
        if start != stem and syllables(start) and not start.endswith(VOWELS):
            return start + "a" + last + "a"
    return stem + "a"


def _plural(word: str, dative: str) -> Forms:
    stem = word[:-1]
    return word, _genitive_plural(stem), stem + dative, word, word, stem + dative


def _masculine_plural(word: str) -> Forms:
    # Odžaci are Odžaka, and Potoci are Potoka; Karlovci have a c of their own.
    stem = word[:-2] + "k" if word.endswith("ci") and word[:-2].endswith(VOWELS) else word[:-1]
    return word, _genitive_plural(stem), word + "ma", stem + "e", word, word + "ma"


def _is_feminine_plural(lower: str) -> bool:
    neuter = lower[:-1].endswith((*SOFT, "št", "an")) and not lower.endswith("ice")
    neuter = neuter or lower in _NEUTER_IN_E or lower[:-1].endswith(VOWELS)
    return lower in _FEMININE_IN_E or not neuter


def _is_adjective(lower: str) -> bool:
    relational = lower[:-1].endswith(RELATIONAL) and lower.endswith(("a", "i", "o"))
    return (relational and lower not in _NOUNS_IN_SKA) or lower in ("novi", "rudo", "visoko")


def _feminine(word: str, lower: str) -> Forms:
    if _is_adjective(lower):
        return with_endings(word[:-1], FEMININE_ADJECTIVE)
    nominative, genitive, dative, *rest = forms_in_a(word)
    if lower.endswith(_SOFTENS_K) or lower == "gradiška":
        dative = word[:-2] + "ci"
    return nominative, genitive, dative, *rest


def _head(word: str, modifier: str) -> tuple[Forms, Forms]:
    """A noun's forms, and the endings of an adjective that agrees with it."""
    lower, stem = word.lower(), word[:-1]
    if lower in _NEUTER_PLURALS:
        return _plural(word, "ima"), _NEUTER_PLURAL
    if lower.endswith("a"):
        return _feminine(word, lower), FEMININE_ADJECTIVE
    if lower in _FEMININE_IN_CONSONANT:
        stem = without_fleeting_a(word) if lower == "ravan" else word
        return (word, stem + "i", stem + "i", word, word, stem + "i"), FEMININE_ADJECTIVE
    if _is_adjective(lower):
        endings = MASCULINE_ADJECTIVE if lower.endswith("i") else _NEUTER_ADJECTIVE
        return adjective_forms(stem, endings), endings
    if lower.endswith("i") and not (lower in _SINGULAR_IN_I or lower.endswith(("ki", "gi", "hi"))):
        return _masculine_plural(word), _MASCULINE_PLURAL
    if lower.endswith("e") and not modifier.endswith("o"):
        hard_modifier = modifier.endswith("e") and not modifier[:-1].endswith(SOFT)
        if hard_modifier or _is_feminine_plural(lower):
            return _plural(word, "ama"), _FEMININE_PLURAL
    neuter = lower.endswith(("o", "e")) and lower not in _STEMS
    forms = masculine_forms(word, _singular_stem(word, lower), animate=False)
    return forms, _NEUTER_ADJECTIVE if neuter else MASCULINE_ADJECTIVE


def _unchanged(text: str) -> Forms:
    return (text,) * len(CASES)


def _modifier(word: str, endings: Forms) -> Forms:
    lower = word.lower()
    if lower in _FOREIGN_MODIFIERS or len(word) < 3:
        return _unchanged(word)
    if lower in _NOUN_MODIFIERS:
        return _head(word, "")[0]
    if lower == "sveti":
        return adjective_forms(word[:-1], MASCULINE_ADJECTIVE)
    if endings is MASCULINE_ADJECTIVE and lower.endswith(POSSESSIVE):
        return with_endings(word, ("", "og", "om", "", "", "im"))
    forms = adjective_forms(word[:-1], endings)
    return forms if forms[0] == word else _unchanged(word)


def _declines(word: str) -> bool:
    return len(word) > 1 and word[-2:].isalpha() and word[-1].islower()


def _word_forms(words: list[str]) -> list[Forms]:
    lower = [word.lower() for word in words]
    for at, word in enumerate(lower[1:], 1):
        if word in _PREPOSITIONS or word.startswith("(") or lower[at - 1] in _GOVERNING_NOUNS:
            return [*_word_forms(words[:at]), *map(_unchanged, words[at:])]
        # In "Južna i Istočna Srbija" both adjectives wait for the noun.
        waits = word == "i" and lower[at - 1].endswith(("žna", "čna", "rna", "dna"))
        if word in ("i", "-", "–") and at + 1 < len(words) and not waits:
            return [*_word_forms(words[:at]), _unchanged(words[at]), *_word_forms(words[at + 1 :])]
        if lower[at - 1] in _CLASS_NOUNS and word != "luka":
            return [*_word_forms(words[:at]), *_word_forms(words[at:])]
    *modifiers, last = words
    if not _declines(last):
        return [*map(_unchanged, words)]
    forms, endings = _head(last, modifiers[-1].lower() if modifiers else "")
    return [*(_modifier(word, endings) for word in modifiers), forms]


@lru_cache(maxsize=1024)
def place_forms(name: str) -> Forms:
    words = name.split()
    return (
        tuple(map(" ".join, zip(*_word_forms(words), strict=True))) if words else _unchanged(name)
    )


def organisation_forms(name: str, *, hyphen: bool) -> Forms:
    """An invented name is singular and keeps its letters; an abbreviation takes a hyphen."""
    start, space, last = name.rpartition(" ")
    if not last[-1:].isalpha():
        return _unchanged(name)
    if last.isupper() and last.endswith("A"):
        return _unchanged(name)
    if last.endswith("a"):
        return place_forms(name)
    if last.isupper() or (hyphen and not last.endswith(VOWELS)):
        ending = "-jem" if last.endswith("I") else "-om"
        glide = "-j" if last.endswith("I") else "-"
        return with_endings(name, ("", glide + "a", glide + "u", "", "", ending))
    stem = last[:-1] if last.endswith("o") else last + "j" if last.endswith("i") else last
    forms = masculine_forms(last, stem, animate=False)
    modifiers = [_modifier(word, MASCULINE_ADJECTIVE) for word in start.split()] if space else []
    return tuple(map(" ".join, zip(*modifiers, forms, strict=True)))
