"""The prepositions that depend on the word after them."""

from functools import lru_cache
from itertools import product

from toolkit.gazetteer import gazetteer
from toolkit.languages.rules import word_set
from toolkit.languages.sr.endings import adjective_stems, bases
from toolkit.text.spelling import fold

# One is "on" these and comes "off" them, by the last word of the name: na Vračaru, sa Zlatibora.
_ON = word_set(
    """vracar vozdovac zvezdara palilula cukarica dorcol dedinje senjak karaburma konjarnik
    banjica vidikovac cerak bezanija liman detelinara podbara telep klisa zlatibor kopaonik tara
    divcibare palic kosovo metohija pale cetinje sokolac ilidza jahorina ub umka kipar malta
    island kuba krit krf sicilija havaji filipini tajland balkan zabljak pantelej medijana"""
)
_ON_PHRASES = ("novi beograd", "stari grad", "fruska gora", "novo naselje")
_LANDMARKS = word_set("mountain river lake")
_TO_IN = {"na": "u", "sa": "iz", "s": "iz"}
_TO_ON = {"u": "na", "iz": "sa"}
_LONGER = {"s": ("s", "z", "ks", "ps", "x", "mn"), "k": ("k", "g", "h")}
_DEPENDENT = frozenset({*_TO_IN, *_TO_ON, *_LONGER})


def _is_landmark(words: list[str]) -> bool:
    names = map(" ".join, product(*map(bases, words))) if 0 < len(words) < 3 else ()
    by_name = gazetteer("sr").by_name
    return any(place.part_of in _LANDMARKS for name in names for place in by_name.get(name, ()))


@lru_cache(maxsize=1024)
def _takes_on(place: str) -> bool:
    words = fold(place).replace("-", " ").replace(",", " , ").partition(" ,")[0].split()
    if len(words) == 1 and adjective_stems(words[0], ("sk", "ck")):
        return False  # A street that is called after such a place: u Dunavskoj.
    if _is_landmark(words):
        return True
    if len(words) == 1 or words[1:2] == ["i"]:
        return not _ON.isdisjoint(bases(words[0]))
    if len(words) != 2:
        return False
    first, last = map(bases, words)
    phrases = (phrase.split() for phrase in _ON_PHRASES)
    return bool(last & {"venac", "brdo", "kosa"}) or any(
        a in first and b in last for a, b in phrases
    )


def _for_place(preposition: str, original: str, surrogate: str) -> str:
    if preposition in _TO_ON:
        return _TO_ON[preposition] if _takes_on(surrogate) else preposition
    # "Sa" with the instrumental is "with", and "na" before any other place has its own reason.
    if original.lower().endswith(("om", "em", "ima", "ama")) and preposition != "na":
        return preposition
    return _TO_IN[preposition] if _takes_on(original) and not _takes_on(surrogate) else preposition


def agree_before(label: str, before: str, original: str, surrogate: str) -> tuple[str, str] | None:
    words = before[-8:].rsplit(None, 1)
    old = words[-1].lstrip('("„“') if words else ""
    new = lower = old.lower()
    if lower not in _DEPENDENT or not before[-1].isspace():
        return None
    if label in ("TOP", "ADR") and (lower in _TO_IN or lower in _TO_ON):
        new = _for_place(lower, original, surrogate)
    # A lone capital after a name is an initial.
    is_initial = (
        old.isupper() and label == "PER" and before[: -len(old) - 1].rstrip()[-1:].isalpha()
    )
    if new in _LONGER and fold(surrogate).startswith(_LONGER[new]):
        new = new if is_initial and not original.isupper() else new + "a"
    if new == lower:
        return None
    if old.isupper() and (len(old) > 1 or original.isupper()):
        return old, new.upper()
    return old, new.capitalize() if old[0].isupper() else new
