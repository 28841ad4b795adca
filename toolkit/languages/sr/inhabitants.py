"""The words for a town's people: Subotičanin, Somborka, Nišlije."""

from functools import cache

from toolkit.languages.sr.adjectives import town_stem
from toolkit.languages.sr.declension import syllables
from toolkit.lexicon import lexicon
from toolkit.text.spelling import fold, key

# The six cases of a man, of men, of a woman and of women, by how the word for a man ends.
_WOMEN = "ka ke ki ku ko kom ke ki kama ke ke kama"
ENDINGS = {
    man: [*men.split(), *_WOMEN.split()]
    for man, men in {
        "in": "in ina inu ina ine inom i a ima e i ima",
        "ac": "ac ca cu ca če cem ci aca cima ce ci cima",
        "a": "a e i u o om e a ama e e ama",
    }.items()
}
# How the stem of a town's adjective ends, and how the word for a man does instead.
_FROM_ADJECTIVE = (
    *(("ansk", "anin"), ("čk", "čanin"), ("šk", "šanin"), ("ćk", "ćanin")),
    *(("dsk", "đanin"), ("tsk", "ćanin"), ("bsk", "bljanin"), ("msk", "mljanin")),
    *(("psk", "pljanin"), ("sk", "ac"), ("k", "anin")),
)


def _by_rule(stem: str) -> str:
    if stem.endswith("ačk") and syllables(stem) > 1:
        return stem[:-3] + "čanin"  # The a is a fleeting one: Kragujevčanin.
    return next(
        (stem.removesuffix(old) + new for old, new in _FROM_ADJECTIVE if stem.endswith(old)), stem
    )


def _parted(man: str) -> tuple[str, str]:
    ending = "a" if man.endswith("a") else man[-2:]
    return man.removesuffix(ending), ending


@cache
def _listed() -> dict[str, str]:
    """The word for a man, by the key of his town."""
    rows = lexicon("sr").rows("adjectives")
    return {key(name): man.lower() or _by_rule(adjective[:-1]) for name, adjective, man in rows}


def inhabitant(town: str, slot: int) -> str:
    """`slot` is a place among the endings."""
    root, ending = _parted(_listed().get(key(town)) or _by_rule(town_stem(town)))
    return (root + ENDINGS[ending][slot]).capitalize()


@cache
def homes() -> dict[str, str]:
    """The key of the town that a folded word's people come from. Borci and Goranka have none."""
    lists, towns = lexicon("sr"), {}
    endings = {man: set(map(fold, own)) for man, own in ENDINGS.items()}
    for town, man in _listed().items():
        root, ending = _parted(fold(man))
        towns.update(dict.fromkeys([root + it for it in endings[ending]], town))
    return {word: town for word, town in towns.items() if not lists.is_known(word)}


def slots_of(word: str) -> list[int]:
    """Which of its forms a folded word of `homes` may be."""
    root, ending = _parted(fold(_listed()[homes()[word]]))
    return [slot for slot, it in enumerate(ENDINGS[ending]) if root + fold(it) == word]
