"""The commonest forms of regular Serbian words. A few wrong forms do no harm in a word list."""

from collections.abc import Iterator

_SOFT = ("j", "č", "ć", "š", "ž", "đ", "c")
_SIBILANTS = {"k": "c", "g": "z", "h": "s"}
_LONG_PLURAL_UP_TO = 4  # Letters: sudovi, članovi, but ugovori.


def dialects(word: str) -> set[str]:
    """Return the ekavian and ijekavian spellings of a word in which ě and ê stand for yat."""
    ekavian = word.replace("ě", "e").replace("ê", "e")
    return {ekavian, word.replace("ě", "je").replace("ê", "ije")}


def noun_forms(entry: str) -> set[str]:
    """Decline `ugovor`, or `kupac/kupc` with its second stem."""
    word, _, stem = entry.partition("/")
    stem = stem or (word[:-1] if word.endswith(("a", "e", "o")) else word)
    softened = stem[:-1] + _SIBILANTS.get(stem[-1], stem[-1])
    vowel = "e" if stem.endswith(_SOFT) else "o"
    if word.endswith("ost"):
        return {word, word + "i", word + "ima", word[:-2] + "šću"}
    if word.endswith("a"):
        endings = ["e", "i", "u", "om", "ama"]
        return {word, softened + "i", *(stem + ending for ending in endings)}
    if word.endswith(("e", "o")):
        return {word, *(stem + ending for ending in ("a", "u", word[-1] + "m", "ima"))}
    endings = ["a", "u", vowel + "m", "e"]
    if len(stem) <= _LONG_PLURAL_UP_TO:
        endings += [vowel + plural for plural in ("vi", "va", "ve", "vima")]
    genitive_plural = word + "a" if word[-1] == stem[-1] else word
    forms = {word, genitive_plural, softened + "i", softened + "ima"}
    return forms | {stem + ending for ending in endings}


def adjective_forms(word: str) -> Iterator[str]:
    stem = word[:-1]
    vowel = "e" if stem.endswith(_SOFT) else "o"
    for ending in ("i", "a", "e", "u", "oj", "om", "im", "ih", vowel, vowel + "g", vowel + "m"):
        yield stem + ending
    if stem.endswith(("an", "en", "at", "ut", "ov")):
        yield stem
    elif stem.endswith("n"):
        yield stem[:-1] + "an"


def verb_forms(entry: str) -> set[str]:
    """Conjugate `platiti`, or `podneti/podnese` with its present."""
    word, _, present = entry.partition("/")
    stem = word[:-2]
    if not present:
        if word.endswith(("ovati", "ivati")):
            present = word[:-5] + "uje"
        else:
            present = word[:-3] + "e" if word.endswith("nuti") else stem
    plural = {"a": present + "ju", "i": present[:-1] + "e", "e": present[:-1] + "u"}
    forms = {word, present, present + "m", present + "mo", plural.get(present[-1], present)}
    if word.endswith("ti") and not word.endswith("sti"):
        forms |= {stem + ending for ending in ("o", "la", "lo", "li", "će")}
    if word.endswith(("ati", "iti")):
        passive = stem + "n" if word.endswith("ati") else _iotated(stem[:-1]) + "en"
        forms |= {passive + ending for ending in ("", "a", "o", "i", "e")}
        if word.endswith("ati"):
            forms |= {passive + ending for ending in ("je", "ja", "ju")}  # The verbal noun.
    return forms


def _iotated(root: str) -> str:
    for plain, changed in (("st", "šć"), ("t", "ć"), ("d", "đ"), ("s", "š"), ("z", "ž")):
        if root.endswith(plain):
            return root.removesuffix(plain) + changed
    if root.endswith(("p", "b", "m", "v")):
        return root + "lj"
    return root + "j" if root.endswith(("l", "n")) else root
