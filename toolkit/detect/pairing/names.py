"""Where a name of one side stands on the other: mutated, inflected, respelt or translated."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from toolkit.detect.pairing.side import Side, Token
from toolkit.detect.passage import Span
from toolkit.document import Mention
from toolkit.languages.alike import SAME, likeness, places_opening
from toolkit.text.regex import regex

# Between two words of one name: "Heol y Felin", "Pen-y-bont", "J. Rees".
_JOINS = regex(r"(?:['’]\w{1,2})?[ .,&-]{0,3}(?:[a-z]{1,3}[ -]){0,2}")
_JOINS_CLOSELY = regex(r"(?:['’]\w{1,2})?[ -](?:& |(?:yr?|de|del|la|ap|ab|of|the|ar|on)[ -]){0,2}")


def own_words(side: Side, mention: Mention) -> list[Token]:
    """Those that tell who or what is meant."""
    tokens = side.tokens_in(mention)
    named = [token for token in tokens if side.is_namelike(token) or token.text.isdigit()]
    has_name = any(not token.text.isdigit() for token in named)
    return named if has_name else [t for t in tokens if t.folded not in side.language.stop_words]


def same_name(mention: Mention, own: Side, side: Side) -> list[Span]:
    words = own_words(own, mention)
    echoes: set[Token] = set()
    heard: set[Token] = set()
    if mention.label != "PER":
        for place, translation in _places(mention, own, side):
            heard.update(place)
            echoes.update(translation)
    for word in words:
        if len(word.text) > 1 and not word.text.isdigit() and (found := _echoes(word, own, side)):
            heard.add(word)
            echoes.update(found)
    small = {word.folded for word in words if len(word.text) == 1 or word.text.isdigit()}
    unheard = sum(word not in heard and word.folded not in small for word in words)
    runs = runs_of(side, sorted(echoes), by_targets=mention.label == "PER")
    # A word that two names share does not tie them: Huw Jones, Ann Jones.
    said = [frozenset(token.folded for token in run) for run in runs]
    distinct = set(said)
    runs = [
        widened(side, run, unheard, small, mention.label == "PER")
        for run, its in zip(runs, said, strict=True)
        if not any(its < other for other in distinct) or _is_loose_name(side, run)
    ]
    return [(run[0].start, run[-1].end) for run in runs]


def _is_loose_name(side: Side, run: Sequence[Token]) -> bool:
    is_free = not side.targets_at((run[0].start, run[-1].end))
    return is_free and any(side.is_odd(token) for token in run)


def _echoes(word: Token, own: Side, side: Side) -> list[Token]:
    alike = {
        token: score
        for folded, tokens in side.by_word.items()
        if (fitting := _may_echo(tokens, word, side))
        if (score := likeness(word.folded, own.language, folded, side.language))
        for token in fitting
    }
    same = [token for token, score in alike.items() if score == SAME]
    # "Dan" opens a Welsh sentence as "under", and "Beth" as "what".
    named = [
        token
        for token in same
        if side.is_odd(token) or side.targets_at(token[:2]) or not side.opens_sentence(token)
    ]
    return (named or same) or [
        token
        for token in alike
        if side.is_namelike(token) and token.folded not in own.by_word
        if side.is_odd(token) or side.targets_at(token[:2])
    ]


def _may_echo(tokens: list[Token], word: Token, side: Side) -> list[Token]:
    """They are of one word. A name's echo has a capital, unless it is no everyday word."""
    if not word.text[0].isupper() or side.is_odd(tokens[0]):
        return tokens
    return [token for token in tokens if token.text[0].isupper()]


def _places(mention: Mention, own: Side, side: Side) -> Iterator[tuple[list[Token], list[Token]]]:
    """The words of each place in the mention, and those of the same place on the other side."""
    for place, names in _places_in(own.tokens_in(mention), own, side):
        yield from ((place, it) for it, known_as in places_on(side, own) if names & known_as)


def places_on(side: Side, other: Side) -> list[tuple[list[Token], set[str]]]:
    if other.language not in side.places:
        side.places[other.language] = list(_places_in(side.tokens, side, other))
    return side.places[other.language]


def _places_in(
    tokens: list[Token], side: Side, other: Side
) -> Iterator[tuple[list[Token], set[str]]]:
    languages, resume = (side.language, other.language), 0
    for at, token in enumerate(tokens):
        if at >= resume and token.text[0].isupper():
            count, names = places_opening([it.folded for it in tokens[at : at + 8]], languages)
            if count:
                resume = at + count
                yield tokens[at:resume], names


def runs_of(side: Side, tokens: Sequence[Token], by_targets: bool = False) -> list[list[Token]]:
    """Those that may be one name. `by_targets`, two that were found apart stay apart."""
    runs: list[list[Token]] = []
    for token in tokens:
        if runs and _is_one_name(side, runs[-1][-1], token, by_targets):
            runs[-1].append(token)
        else:
            runs.append([token])
    return runs


def _is_one_name(side: Side, first: Token, second: Token, by_targets: bool) -> bool:
    ones, others = side.targets_at(first[:2]), side.targets_at(second[:2])
    if ones and others and (by_targets or ones == others):
        return ones == others
    return bool(_JOINS_CLOSELY.fullmatch(side.text, first.end, second.start))


def widened(
    side: Side, run: list[Token], most: int, small: set[str], is_person: bool
) -> list[Token]:
    """With its door number and initials, and up to `most` neighbours that may be translated."""
    for step in (1, -1):
        at = bisect_left(side.tokens, edge := run[-1 if step > 0 else 0])
        beyond = range(at + step, len(side.tokens) if step > 0 else -1, step)
        for token in map(side.tokens.__getitem__, beyond):
            first, second = sorted((edge, token))
            if token.folded in small and not token.text.islower():
                if not _JOINS.fullmatch(side.text, first.end, second.start):
                    break
            elif token.text.islower() and len(token.text) < 4:
                continue
            elif most and side.is_namelike(token) and _is_one_name(side, first, second, True):
                needs_more = is_person or token.text.isupper() or side.opens_sentence(token)
                if needs_more and not side.is_odd(token):
                    break
                most -= 1
            else:
                break
            run, edge = sorted([*run, token]), token
    return run
