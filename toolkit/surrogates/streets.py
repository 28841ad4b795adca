"""Surrogate names of streets."""

from collections import defaultdict
from contextlib import suppress
from functools import cache, lru_cache

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.grammar import ORGANISATION
from toolkit.languages.rules import Language
from toolkit.lexicon import Lexicon
from toolkit.surrogates.context import Context
from toolkit.surrogates.drawn import Edit
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.place_reading import Piece
from toolkit.text.spelling import cased_like, key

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


def whole_street(context: Context, mention: Mention, piece: Piece, edit: Edit) -> Edit:
    """A translation takes the street with its type, or Stryd y Capel would be "y Capel Street"."""
    text, grammar = context.text, context.grammar
    edges = [*edit[:2], *piece[:2], *(mention.start + at for at in piece.part.type or ())]
    start, end = min(edges), max(edges)
    before, after = text[start : edit.start], text[edit.end : end]
    original = before + (edit.original_lemma or text[edit.start : edit.end]) + after
    is_translated = context.twins and context.twins.is_translated(
        mention, text[piece.start : piece.end]
    )
    if is_translated and piece.part.type and (pair := _new_pair(context, piece.reading.lemma)):
        shown = grammar.read(ORGANISATION, *context.for_grammar(0, [(start, end)])).inflection
        new = cased_like(text[start:end], grammar.inflect(ORGANISATION, pair[0], shown))
        return Edit(start, end, new, pair[0], original, name=pair[1])
    lemma = before + (edit.lemma or edit.text) + after
    return Edit(start, end, before + edit.text + after, lemma, original, name=lemma)


def _new_pair(context: Context, name: str) -> list[str]:
    """A whole name and its English translation, where the language has bilingual signs."""
    pairs = ["|".join(pair) for pair in context.lexicon.rows("street_pairs")]

    def invent(dice: Dice, attempt: int) -> str:
        pair = dice.choice(pairs)
        # The first word is the Welsh type, and the last the English one.
        words = [word for word in key(pair).split()[1:-1] if len(word) > 2]
        return "" if any(word in context.words for word in words) else pair

    streets = context.ledger.assignments("street pair")
    with suppress(NoSurrogateError):
        return streets.draw(street_key(context.language, name), invent).split("|") if pairs else []
    return []
