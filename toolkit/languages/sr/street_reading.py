"""Reads a street's name: an adjective that agrees (Dunavska), or a genitive (Cara Dušana)."""

from functools import lru_cache

from toolkit.document import Annotation
from toolkit.languages.grammar import BASE, Reading
from toolkit.languages.rules import word_set
from toolkit.languages.sr.declension import POSSESSIVE, RELATIONAL, SOFT, VOWELS
from toolkit.languages.sr.inflections import ADJECTIVE
from toolkit.languages.sr.name_words import plain_spelling
from toolkit.text.spelling import fold

AGREEING, GENITIVE = "adjective", "genitive"
_ENDINGS = ("oj", "om", "og", "im", "em", "eg", "a", "e", "i", "o", "u", "")
_HARD = {"": "i", "em": "om*", "eg": "og"}
_MASCULINE_TYPES = ("bul", "trg", "put", "kej", "venac", "venc", "vijen", "sokak", "prolaz", "drum")
_TYPES = (*_MASCULINE_TYPES, "ulic", "ul.", "cest", "alej", "obal", "nasel")
# Titles that stay as they are before a possessive: Čika Ljubina.
_TITLES = word_set("cika hadzi baba deda tetka vojvoda majka")
_OTHER_STEMS = ("n", "tk", "ik", "ok", "rv", "ug", "el", "al", "ar", "ut", "ornj", "donj", "ednj")


def _split(word: str) -> tuple[str, str]:
    ending = next(ending for ending in _ENDINGS if word.endswith(ending))
    return word.removesuffix(ending), ending


def _agrees(words: tuple[Annotation, ...], type_before: str, type_after: str) -> bool:
    stem, ending = _split(words[-1].form.lower())
    derived = stem.endswith(POSSESSIVE) or (bool(ending) and stem.endswith(RELATIONAL))
    if len(stem) < 3 or not stem.isalpha() or not (ending or derived):
        return False
    if len(words) > 1:
        first = fold(words[0].form)
        is_title = first.isalpha() and (first in _TITLES or not first.endswith((*VOWELS, "h", "g")))
        return len(words) == 2 and len(first) > 2 and is_title and stem.endswith(POSSESSIVE)
    if type_after.startswith(_TYPES) or ending == "oj":
        return True
    if type_before.startswith(_MASCULINE_TYPES) and ending in ("a", "e"):
        return False
    if words[0].xpos.startswith(("A", "Nc")):
        return words[0].xpos.startswith("A")
    return derived or ending in ("u", "om") or (ending != "e" and stem.endswith(_OTHER_STEMS))


@lru_cache(maxsize=512)
def _read(words: tuple[Annotation, ...], type_before: str, type_after: str) -> Reading:
    mixed = not (words[0].form.isupper() or words[0].form.islower())
    spelt = [
        plain_spelling(word.form) if at and mixed and word.form.islower() else _titled(word.form)
        for at, word in enumerate(words)
    ]
    if not _agrees(words, type_before, type_after):
        return Reading(" ".join(spelt), BASE, GENITIVE)
    stem, ending = _split(spelt[-1])
    if type_after.startswith((*_MASCULINE_TYPES, "nasel")):
        ending = {"om": "om*", "e": "o" if stem.endswith(SOFT) else "e"}.get(ending, ending)
    inflection = BASE if ending == "a" else ADJECTIVE + _HARD.get(ending, ending)
    return Reading(" ".join([*spelt[:-1], stem + "a"]), inflection, AGREEING)


def _titled(form: str) -> str:
    return form if form == "JNA" or not form.strip("IVX.") else plain_spelling(form).title()


def read_street(words: tuple[Annotation, ...], before: str, after: str) -> Reading:
    last, first = before.rstrip().rpartition(" ")[2], after.lstrip(" ").partition(" ")[0]
    near = [word if word.startswith(_TYPES) else "" for word in (last.lower(), first.lower())]
    return _read(words, *near)
