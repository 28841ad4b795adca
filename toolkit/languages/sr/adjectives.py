"""Adjectives made from names: Markovićev, Miličin, novosadski.

Their stems all take the same endings, so a surrogate's is given the original's ending as it is.
"""

from functools import cache

from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.languages.sr.declension import (
    RELATIONAL,
    SOFT,
    VOWELS,
    has_fleeting_ac,
    is_adjectival,
    man_stem,
    stem_in_a,
    syllables,
)
from toolkit.languages.sr.place_declension import place_forms
from toolkit.lexicon import lexicon
from toolkit.text.spelling import fold, key

ENDINGS = ("", "a", "e", "i", "o", "u", "og", "oj", "om", "ih", "im", "oga", "ome", "omu", "ima")
FEMININE_ENDINGS = ("a", "e", "oj", "u", "om")

# The last sound of a stem, and what it makes with -sk-.
_JOINED = {
    **dict.fromkeys("ckč", "čk"),
    **dict.fromkeys("ghšž", "šk"),
    **dict.fromkeys("sz", "sk"),
    **dict.fromkeys("ćđ", "ćk"),
    "b": "psk",
}


def possessive(kind: str, name: str, gender: str, ending: str) -> str:
    if kind != GIVEN and is_adjectival(name):
        return name if gender == "f" else name[:-1] + "og"  # These have only their genitive.
    if name.endswith("a"):
        stem = stem_in_a(name)
        softens = stem.endswith("ic") and syllables(name) > 2
        return (stem[:-1] + "č" if softens else stem) + "in" + ending
    if gender == "f" and kind == GIVEN:
        return name.removesuffix("i") + "in" + ending
    if gender == "f" and ending not in FEMININE_ENDINGS and womans_noun(name) != name:
        return womans_possessive(name, ending)
    stem = man_stem(kind, name)
    if stem.endswith(("ov", "ev", "slav")) and stem == name:
        return stem + "ljev" + ending
    if stem.endswith("c"):
        return stem[:-1] + "čev" + ending
    return stem + ("ev" if stem.endswith(SOFT) else "ov") + ending


def womans_noun(surname: str) -> str:
    """Markovićka. Only some surnames have one."""
    return surname if surname.endswith((*VOWELS, "k", "g", "h", "c")) else surname + "ka"


def womans_possessive(surname: str, ending: str) -> str:
    noun = womans_noun(surname)
    return possessive(SURNAME, noun, "f", ending)


@cache
def _listed() -> dict[str, str]:
    return {key(name): adjective[:-1] for name, adjective, *_ in lexicon("sr").rows("adjectives")}


@cache
def listed_towns() -> dict[str, list[str]]:
    """The keys of the places that have an adjective's folded stem."""
    towns: dict[str, list[str]] = {}
    for town, stem in _listed().items():
        towns.setdefault(fold(stem), []).append(town)
    return towns


def town_stem(name: str) -> str:
    """The adjective without its ending: novosadsk-."""
    if listed := _listed().get(key(name)):
        return listed
    pairs = zip(name.lower().split(), place_forms(name)[2].lower().split(), strict=True)
    *modifiers, head = [word for word, dative in pairs if word != dative] or [name.lower()]
    if head[:-1].endswith(RELATIONAL):
        return head[:-1]
    start = "".join(word.rstrip("aeio") + "o" for word in modifiers[-1:])
    return start + _relational(head)


def _relational(noun: str) -> str:
    stem = noun[:-1] if noun.endswith(("a", "e", "i", "o")) and len(noun) > 2 else noun
    if stem.endswith("c") and has_fleeting_ac(stem[:-1] + "ac") and stem[-2] not in VOWELS:
        return stem[:-1] + "ačk"  # Karlovci.
    if noun.endswith(("lanka", "venka")):
        return stem[:-1] + "ačk"
    if noun.endswith(("ča", "ka")) and syllables(noun) == 2 and noun != "reka":
        return stem[:-1] + "čansk"  # Borča, Umka.
    if stem.endswith("išt"):
        return stem + "ansk"
    if stem.endswith("i"):
        return stem + "jsk"
    last_sounds = stem.replace("lj", "l").replace("nj", "n")[-3:]
    if stem != noun and syllables(last_sounds[-2:]) == 0 and last_sounds[-2:-1] not in "rnlj":
        return stem + "ansk"  # Too many consonants would meet: Tuzla, tuzlanski.
    return stem[:-1] + _JOINED.get(stem[-1], stem[-1] + "sk")
