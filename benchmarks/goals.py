"""Prints shares, and sets them against their goals."""

from collections.abc import Mapping, Sequence


def misses(title: str, scores: Mapping[str, Sequence[int]], goals: Mapping[str, float]) -> bool:
    """Each score is how many were right, and of how many."""
    cells = (f"{kind} {n / of:.1%} ({n}/{of})" for kind, (n, of) in scores.items())
    print(title, *cells, sep="  ")
    return any(n / of < goals[kind] for kind, (n, of) in scores.items())
