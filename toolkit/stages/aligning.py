"""Which of a surrogate's words stands for which of the original's, and so takes its grammar."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby


def uneven(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int, Sequence[str]]]:
    """From the last, each stretch of `old` that has another number of words in `new`.

    Words go with words and figures with figures: a street, its number, a town.
    """
    kinds, new_kinds = _kinds(old), _kinds(new)
    end, new_end = len(old), len(new)
    for length, new_length in () if kinds == new_kinds else reversed(_runs(kinds, new_kinds)):
        start, new_start = end - length, new_end - new_length
        if length != new_length:
            lead, trail = alike_ends(old[start:end], new[new_start:new_end])
            yield start + lead, end - trail, new[new_start + lead : new_end - trail]
        end, new_end = start, new_start


def alike_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many words at the start, and how many at the end, pair off. Some are left between."""
    most = min(len(old), len(new)) - 1
    lead = trail = 0
    while trail < most and old[-1 - trail] == new[-1 - trail]:
        trail += 1
    while lead + trail < most and _kind(old[lead][0]) == _kind(new[lead][0]):
        lead += 1
    while lead + trail < most and _kind(old[-1 - trail][0]) == _kind(new[-1 - trail][0]):
        trail += 1
    return lead, trail


@lru_cache(maxsize=1024)
def _runs(old: str, new: str) -> list[tuple[int, int]]:
    """The lengths of matching runs of one kind; the whole, where the runs do not match."""
    runs = [[(kind, len(list(run))) for kind, run in groupby(kinds)] for kinds in (old, new)]
    if [kind for kind, _ in runs[0]] != [kind for kind, _ in runs[1]]:
        return [(len(old), len(new))]
    return [(length, new_length) for (_, length), (_, new_length) in zip(*runs, strict=True)]


def _kinds(words: Sequence[str]) -> str:
    return "".join([_kind(word[0]) for word in words])


@lru_cache(maxsize=1024)
def _kind(first_character: str) -> str:
    return "a" if first_character.isalpha() else "0" if first_character.isdigit() else "."
