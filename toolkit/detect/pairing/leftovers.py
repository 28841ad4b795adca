"""What may be the translation of a name that no list and no spelling ties to the other side."""

from collections.abc import Iterator

from toolkit.detect.pairing.names import own_words, places_on, runs_of, same_name
from toolkit.detect.pairing.side import Side, Token
from toolkit.detect.passage import Span
from toolkit.document import Mention
from toolkit.languages.alike import likeness


def unexplained(side: Side, other: Side) -> list[list[Token]]:
    """The runs of capitals that are kept here, and that the other side does not have."""
    theirs = {name for _, names in places_on(other, side) for name in names}
    shared = {
        token for tokens, names in places_on(side, other) for token in tokens if names & theirs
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
    if (word := (side.language, token.folded)) not in other.has_alike:
        other.has_alike[word] = any(
            likeness(token.folded, side.language, folded, other.language)
            for folded, own in other.by_word.items()
            if folded == token.folded or any(it.text[0].isupper() for it in own)
        )
    return other.has_alike[word]


def without_translated_word(name: Mention, own: Side, side: Side) -> Iterator[Mention]:
    """A tagger may take a word into a name: "Call Gareth", "King Arthur", "Huw Rees Hall"."""
    if len(words := own_words(own, name)) < 2:
        return
    rests = name.at(words[1].start, name.end), name.at(name.start, words[-2].end)
    for word, rest in zip((words[0], words[-1]), rests, strict=True):
        is_word = len(word.text) > 2 and own.passage.lexicon.share(word.folded)
        if is_word and not same_name(name.at(*word[:2]), own, side):
            is_opening = own.opens_sentence(word) and not own.is_odd(word)
            echoes = same_name(rest, own, side)
            if any(is_opening or _has_word_before(span, side, own) for span in echoes):
                yield rest


def _has_word_before(span: Span, side: Side, other: Side) -> bool:
    """One with a capital, which is kept and which the other side does not have."""
    return any(run[-1].end + 1 == span[0] for run in unexplained(side, other))


def countries_in(side: Side) -> int:
    kept = [t for t in side.tokens if t.text[0].isupper() and not side.targets_at(t[:2])]
    return len(runs_of(side, list(filter(side.is_in_country, kept))))


def distance(span: Span, side: Side, other_span: Span, other: Side) -> float:
    """Between their places in their sentences."""
    return abs(sum(span) / side.end - sum(other_span) / other.end)
