"""The cases of one noun, and of a person's given name or surname."""

from toolkit.languages.grammar import BASE, GIVEN
from toolkit.text.regex import regex

# The locative of a name is always its dative.
NOM, GEN, DAT, ACC, VOC, INS = BASE, "gen", "dat", "acc", "voc", "ins"
CASES = (NOM, GEN, DAT, ACC, VOC, INS)
Forms = tuple[str, ...]  # In the order of CASES.

VOWELS = tuple("aeiouy")
SOFT = tuple("cčćđjšž")  # After these an ending has e for o.
RELATIONAL = ("sk", "šk", "čk", "ćk", "ck")  # The stems of adjectives such as "gradski".
POSSESSIVE = ("ov", "ev", "in")

# The star tells the masculine and neuter -om, which softens, from the feminine one.
MASCULINE_ADJECTIVE = ("i", "og", "om*", "i", "i", "im")
FEMININE_ADJECTIVE = ("a", "e", "oj", "u", "a", "om")

_SYLLABLE = regex("[aeiouy]|(?<![aeiouy])r(?=[^aeiouy])")
_FLEETING_AC = regex("(?:[aeiou][jlnrv]?|[^aeiou]r)(?:[^aeiou]|[ln]j|dž)ac$")
_SOFTENED = {"o": "e", "og": "eg", "oga": "ega", "om*": "em"}
_DEVOICED = {"b": "p", "z": "s", "ž": "š", "d": "", "t": ""}
_FLEETING_NAMES = ("petar", "sandar", "mitar", "čanak", "mačak", "vitak", "svetak", "oblačak")
_STEMS = {"pavao": "pavl", "đurađ": "đurđ"}
_PLAIN_IN_E = ("je", "đe", "vle")
_ADJECTIVE_SURNAMES = ("tihi", "mali", "crni", "beli", "bijeli", "veseli", "stari", "mladi")


def syllables(word: str) -> int:
    return len(_SYLLABLE.findall(word.lower()))


def with_endings(stem: str, endings: Forms) -> Forms:
    return tuple(stem + ending for ending in endings)


def adjective_form(stem: str, ending: str) -> str:
    """`ending` is as a hard stem has it: "donj" and "og" make "donjeg"."""
    return stem + (_SOFTENED.get(ending, ending) if stem.endswith(SOFT) else ending.rstrip("*"))


def adjective_forms(stem: str, endings: Forms) -> Forms:
    return tuple(adjective_form(stem, ending) for ending in endings)


def without_fleeting_a(word: str) -> str:
    """Šabac gives Šapc-, Žabalj gives Žablj-."""
    start, _, end = word.rpartition("a")
    if end == "c":
        start = start[:-1] + _DEVOICED.get(start[-1], start[-1])
    return start + end


def has_fleeting_ac(word: str) -> bool:
    """The a stays where three consonants would meet without it."""
    return bool(word.endswith("ac") and _FLEETING_AC.search(word.lower()[-6:]))


def instrumental_ending(stem: str) -> str:
    after_e = stem[-2:-1] == "e" and not stem.endswith("j")  # Bečom, but Bečejem.
    return "em" if stem.endswith((*SOFT, "št")) and not after_e else "om"


def masculine_forms(lemma: str, stem: str, *, animate: bool) -> Forms:
    """Neuter nouns decline so too."""
    ending = "om" if lemma.endswith("o") and not stem.endswith("ij") else instrumental_ending(stem)
    accusative = stem + "a" if animate else lemma
    return lemma, stem + "a", stem + "u", accusative, lemma, stem + ending


def stem_in_a(lemma: str) -> str:
    return lemma[:-1] + "j" if lemma.endswith("ia") else lemma[:-1]


def forms_in_a(lemma: str) -> Forms:
    stem = stem_in_a(lemma)
    vocative = stem + "e" if lemma.endswith("ica") and syllables(lemma) > 2 else lemma
    return lemma, stem + "e", stem + "i", stem + "u", vocative, stem + "om"


def man_stem(kind: str, name: str) -> str:
    """What the endings are added to, in a man's name that does not end in -a."""
    lower = name.lower()
    if lower.endswith(_FLEETING_NAMES) or (kind != GIVEN and has_fleeting_ac(lower)):
        return without_fleeting_a(name)
    if lower in _STEMS:
        return name[0] + _STEMS[lower][1:]
    if lower.endswith("io"):
        return name[:-1] + "j"
    if lower.endswith("i") or (lower.endswith("y") and not lower[:-1].endswith(VOWELS)):
        return name + "j"
    if lower.endswith("e") and not lower.endswith(_PLAIN_IN_E):
        if kind != GIVEN:
            return name
        return name + "t" if syllables(lower) == 2 else name[:-1]
    return name[:-1] if lower.endswith(("o", "e")) and len(name) > 2 else name


def is_adjectival(surname: str) -> bool:
    lower = surname.lower()
    return lower in _ADJECTIVE_SURNAMES or (lower[-1:] == "i" and lower[:-1].endswith(RELATIONAL))


def _vocative(kind: str, name: str, stem: str) -> str:
    if name.endswith(VOWELS) or (kind != GIVEN and not name.endswith("ić")):
        return name
    if stem.endswith((*SOFT, "h")):
        return stem + "u"
    return stem[:-1] + {"k": "č", "g": "ž"}.get(stem[-1], stem[-1]) + "e"


def person_forms(kind: str, name: str, gender: str) -> Forms:
    if gender == "f" and kind != GIVEN:
        if name.endswith("a") and name[:-1].endswith((*RELATIONAL, "ov", "ev")):
            return with_endings(name[:-1], FEMININE_ADJECTIVE)
        return (name,) * len(CASES)
    if name.endswith("a"):
        return forms_in_a(name)
    if gender == "f":
        return (name,) * len(CASES)
    if kind != GIVEN and is_adjectival(name):
        return with_endings(name[:-1], ("i", "og", "om", "og", "i", "im"))
    stem = man_stem(kind, name)
    *forms, _, instrumental = masculine_forms(name, stem, animate=True)
    if kind != GIVEN and name.endswith(("ov", "ev")) and syllables(name) > 1:
        instrumental = name + "im"
    return *forms, _vocative(kind, name, stem), instrumental


def family_forms(kind: str, surname: str) -> Forms:
    """Petrovići."""
    if is_adjectival(surname) or surname.endswith(POSSESSIVE):
        return with_endings(surname.removesuffix("i"), ("i", "ih", "ima", "e", "i", "ima"))
    if surname.endswith("a"):
        return with_endings(stem_in_a(surname), ("e", "a", "ama", "e", "e", "ama"))
    stem = man_stem(kind, surname)
    before_i = stem[:-1] + {"k": "c", "g": "z", "h": "s"}.get(stem[-1], stem[-1])
    genitive = (stem if surname.endswith(VOWELS) else surname) + "a"
    return before_i + "i", genitive, before_i + "ima", stem + "e", before_i + "i", before_i + "ima"
