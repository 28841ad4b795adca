"""Surrogate names of streets."""

from collections import defaultdict
from functools import cache, lru_cache

from toolkit.dice import Dice
from toolkit.languages.rules import Language
from toolkit.lexicon import Lexicon
from toolkit.spelling import key
from toolkit.surrogates.context import Context

_LISTED = 40  # Attempts before a name is made up.


@cache
def _pools(lexicon: Lexicon) -> dict[str, list[str]]:
    pools = defaultdict(list)
    for pool, name in lexicon.rows("streets"):
        pools[pool].append(name)
    return dict(pools)


@lru_cache(maxsize=4096)
def street_key(language: Language, name: str) -> str:
    """Equal for all spellings of a street."""
    words = key(name).split()
    own = [word for word in words if word not in language.places.links] or words
    return " ".join([*map(language.grammar.stem, own[:1]), *own[1:]])


def new_street(context: Context, name: str, pool: str) -> tuple[str, str]:
    """A name, and the pool that it came from: a street keeps its first, whatever is asked later."""
    language, pools = context.language, _pools(context.lexicon)
    pool = pool if pool in pools else next(iter(pools))
    length = len(name.split()) if context.options.keep_tokens else 0

    def invent(dice: Dice, attempt: int) -> str:
        new = dice.choice(pools[pool])
        if attempt > _LISTED:
            return f"{pool}|{dice.choice(context.lexicon.brands)} {new}"
        words = [word for word in key(new).split() if word not in language.places.links]
        # Best if it has no word of the text, least of all a replaced name.
        seen = (any if attempt < _LISTED // 2 else all)(word in context.words for word in words)
        return (
            ""
            if seen or (attempt < _LISTED // 2 and length not in (0, len(new.split())))
            else f"{pool}|{new}"
        )

    streets = context.ledger.assignments("street", lambda stored: key(stored.partition("|")[2]))
    drawn_from, _, new = streets.draw(street_key(language, name), invent).partition("|")
    return new, drawn_from
