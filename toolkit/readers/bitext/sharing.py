"""Where words part at a tag, and how a replacement is shared over the runs between tags."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from toolkit.text.regex import regex

_SPACES = regex(r"(\s+)")


def words_part(before: str, after: str) -> bool:
    """At a placeholder of unknown meaning: a tab in Huw|Evans, but a bookmark in Ev|ans."""
    last, first = before[-1:], after[:1]
    if not first.isalnum():
        return False
    if last.isupper() and first.isupper():
        left, right = before[-3:], after[:3]
        return (len(left + right) == 6 and (left + right).isalpha()) or after[1:2].islower()
    if last.isalnum():
        return first.isupper() or last.isdigit() != first.isdigit()
    return last in (",", ";", ":", "!", "?", ")", ".") and first.isupper()


def shared(olds: Sequence[str], new: str) -> list[str]:
    """A part of `new` for each of `olds`, word for word, so that each word keeps its formatting."""
    old_tokens = _SPACES.split("".join(olds))
    new_tokens = _paired(len(old_tokens), _SPACES.split(new))
    old_starts = [0, *accumulate(map(len, old_tokens))]
    new_starts = [0, *accumulate(map(len, new_tokens))]
    cuts = [0]
    for at in accumulate(map(len, olds[:-1])):
        index = bisect_right(old_starts, at) - 1
        token, inside = new_tokens[index], at - old_starts[index]
        if inside:  # The tag stays inside the word, unless it would then read as a space.
            inside = min(inside, max(len(token) - 1, 1), len(token))
            if words_part(token[:inside], token[inside:]):
                inside = len(token)
        cuts.append(max(cuts[-1], new_starts[index] + inside))
    return [new[start:end] for start, end in zip(cuts, [*cuts[1:], len(new)], strict=True)]


def _paired(count: int, tokens: list[str]) -> list[str]:
    """Words and spaces by turns, made `count` long. First goes with first and last with last."""
    if count == 1:
        return ["".join(tokens)]
    if len(tokens) >= count:
        return [*tokens[: count - 3], "".join(tokens[count - 3 : -2]), *tokens[-2:]]
    kept = max(len(tokens) - 2, 1)
    return [*tokens[:kept], *[""] * (count - len(tokens)), *tokens[kept:]]
