"""Notices about pages, for the summary."""

from collections.abc import Iterable
from itertools import groupby


def by_page(notices: Iterable[tuple[int, str]]) -> list[str]:
    """Say each thing once, with its pages: a logo is on all of them."""
    pages: dict[str, set[int]] = {}
    for number, notice in notices:
        pages.setdefault(notice, set()).add(number)
    return [f"{_named(sorted(numbers))}: {notice}" for notice, numbers in pages.items()]


def _named(numbers: list[int]) -> str:
    runs = (
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    )
    spans = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{'pages' if numbers[1:] else 'page'} {spans}"
