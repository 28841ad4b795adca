"""What may be the translation of a name that no list and no spelling ties to the other side."""

from toolkit.detect.pairing.names import places_in, runs_of
from toolkit.detect.pairing.side import Side, Token
from toolkit.detect.passage import Span
from toolkit.languages.alike import likeness


def unexplained(side: Side, other: Side) -> list[list[Token]]:
    """The runs of capitals that are kept here, and that the other side does not have."""
    theirs = {name for _, names in places_in(other.tokens, other, side) for name in names}
    shared = {
        token
        for tokens, names in places_in(side.tokens, side, other)
        for token in tokens
        if names & theirs
    }
    free = [
        token
        for token in side.tokens
        if side.is_namelike(token) and len(token.text) > 1 and token not in shared
        if not side.targets_at(token[:2]) and not side.is_in_law(token[:2])
        if side.is_odd(token) or not side.opens_sentence(token)
        if not side.is_in_country(token) and not _is_on(other, token, side)
    ]
    return runs_of(side, free)


def _is_on(other: Side, token: Token, side: Side) -> bool:
    return any(
        likeness(token.folded, side.language, it.folded, other.language)
        for it in other.tokens
        if it.text[0].isupper() or it.folded == token.folded
    )


def countries_in(side: Side) -> int:
    kept = [t for t in side.tokens if t.text[0].isupper() and not side.targets_at(t[:2])]
    return len(runs_of(side, list(filter(side.is_in_country, kept))))


def distance(span: Span, side: Side, other_span: Span, other: Side) -> float:
    """Between their places in their sentences."""
    return abs(sum(span) / side.end - sum(other_span) / other.end)
