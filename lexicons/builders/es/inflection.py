"""Guesses the inflected forms of Spanish headwords.

The rules overgenerate, and work on folded words; the caller keeps only the forms that a corpus
attests.
"""

from collections.abc import Iterator

_VOWELS = "aeiou"
_ENDINGS = {
    "ar": "o as a amos ais an aba abas abamos aban e aste aron es emos eis en ad ara aras aramos"
    " aran ase asen are aren ado ada ados adas ando",
    "er": "o es e emos eis en ia ias iamos ian i iste io imos ieron a as amos ais an ed iera ieras"
    " ieramos ieran iese iesen iere ieren ido ida idos idas iendo",
}
_ENDINGS["ir"] = _ENDINGS["er"] + " is id"
_FUTURE = "e as a emos eis an ia ias iamos ian"
_ENCLITICS = "se me te nos os le les lo la los las sele seles selo sela selos selas melo telo"
# What replaces the end of a stem before some endings: busque, dirijo, conozco, incluye.
_STEM_ENDS = (
    ("c", "qu"), ("g", "gu"), ("z", "c"), ("c", "z"), ("c", "zc"), ("g", "j"), ("gu", "g"),
    ("u", "uy"), ("duc", "duj"), ("ten", "teng"), ("ten", "tuv"), ("pon", "pong"), ("pon", "pus"),
    ("ven", "veng"), ("ven", "vin"), ("tra", "traig"), ("tra", "traj"), ("al", "alg"),
)  # fmt: skip
# What replaces the last vowel of a stem: cierra, pide, aprueba, murio.
_STEM_VOWELS = (("e", "ie"), ("e", "i"), ("o", "ue"), ("o", "u"), ("i", "ie"))


def nominal_forms(word: str) -> Iterator[str]:
    """Yield the plural, feminine, adverb, superlative and diminutive that a word might have."""
    singulars = [word]
    if word.endswith("o"):
        singulars.append(word[:-1] + "a")
    elif word.endswith(("or", "on", "an", "in", "es", "ol", "uz")):
        singulars.append(word + "a")
    for singular in singulars:
        yield singular
        yield _plural(singular)
        yield singular + "mente"
    stem = word[:-1] if word[-1] in _VOWELS else word
    for ending in ("o", "a", "os", "as"):
        yield stem + "isim" + ending
        yield stem + "it" + ending


def verb_forms(word: str) -> Iterator[str]:
    """Yield the forms that a word would have as a verb, with and without enclitic pronouns."""
    infinitive = word.removesuffix("se")
    stem, conjugation = infinitive[:-2], infinitive[-2:]
    if conjugation not in _ENDINGS or not stem:
        return
    hosts = {infinitive}
    for variant in _stems(stem, conjugation):
        yield from (variant + ending for ending in _ENDINGS[conjugation].split())
        hosts.update(variant + ending for ending in ("a", "e", "an", "en", "ando", "iendo"))
        if variant.endswith(("y", "j")) and conjugation != "ar":
            yield from (variant + ending for ending in ("eron", "era", "eran", "ese", "endo"))
    future = stem + "dr" if infinitive.endswith(("tener", "poner", "venir")) else infinitive
    yield from (future + ending for ending in _FUTURE.split())
    yield from (host + pronoun for host in hosts for pronoun in _ENCLITICS.split())


def official_forms(infinitive: str) -> Iterator[str]:
    """Yield the forms of a regular verb that orders use and few corpora hold: notifiquese."""
    stem, conjugation = infinitive[:-2], infinitive[-2:]
    if conjugation == "ar":
        spelt = {"c": "qu", "g": "gu", "z": "c"}.get(stem[-1], stem[-1])
        order, gerund, participle = stem[:-1] + spelt + "e", stem + "ando", stem + "ad"
    else:
        order, gerund, participle = stem + "a", stem + "iendo", stem + "id"
    yield from (order + pronoun for pronoun in ("se", "nse", "sele", "seles"))
    for host in (infinitive, gerund):
        yield from (host + pronoun for pronoun in ("", "se", "le", "les", "lo", "la", "sele"))
    yield from (participle + ending for ending in ("o", "a", "os", "as"))
    yield from (infinitive + ending for ending in ("a", "an"))
    yield infinitive[:-1] + "mos"


def _plural(word: str) -> str:
    if word[-1] in _VOWELS:
        return word + "s"
    return word[:-1] + "ces" if word.endswith("z") else word + "es"


def _stems(stem: str, conjugation: str) -> set[str]:
    stems = {stem}
    last = max(stem.removesuffix("u").rfind(vowel) for vowel in _VOWELS)
    for old, new in _STEM_VOWELS:
        if stem[last] == old and (len(new) == 2 or conjugation == "ir"):
            stems.add(stem[:last] + new + stem[last + 1 :])
    return stems | {
        variant.removesuffix(old) + new
        for variant in stems
        for old, new in _STEM_ENDS
        if variant.endswith(old)
    }
