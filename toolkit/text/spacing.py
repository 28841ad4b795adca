"""Words, and the white space between them in a text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from toolkit.text.regex import regex

_LOOSE = regex(r"(?<=\S) {2,3}(?=\S)")
# The groups of a telephone, an account or an identity number: 029  2012  3456, JK  48  21  07  C.
_GROUP = r"(?:\(?\+?\d{1,8}[A-Z]?\)?|[A-Z]{2}\d\d|[A-Z]{1,4})(?!\w|[.,:/]\d)"
_GROUPED = regex(rf"(?<![\w.,/]){_GROUP}(?:  ?{_GROUP}){{1,9}}")
_NUMBER = regex(r"(?!(?:(?:19|20)\d\d *)+\Z)(?=.*\d\)? +\d)(?:\D*\d){6}")  # Not years.
_ONE_SPACE = regex(r"\S \S")
_LONGEST_TELEPHONE = 13  # Digits.
_COLUMN = regex(r"\S {4}|[\t|]")
_FEWEST_SMALL = 4  # Words in lower case that make a line prose.
_REACH = 40  # How far ahead a word is looked for in a stale `# text`.


def visible(text: str) -> str:
    return "".join(text.split())


def spare_spaces(text: str) -> Iterator[tuple[int, int]]:
    """Those that justify a line of prose, or are doubled in a number. Others part columns."""
    at = 0
    while (found := text.find("  ", at)) >= 0:
        start = text.rfind("\n", 0, found) + 1
        at = end if (end := text.find("\n", found)) >= 0 else len(text)
        small = sum(map(str.islower, text[start:at].split()))
        if small >= _FEWEST_SMALL and not _COLUMN.search(text, start, at):
            yield from ((it.start(), it.end() - 1) for it in _LOOSE.finditer(text, start, at))
        else:
            for run in _GROUPED.finditer(text, start, at):
                gaps = _LOOSE.finditer(text, *run.span()) if _is_one_number(run[0]) else ()
                yield from ((it.start(), it.end() - 1) for it in gaps)


def _is_one_number(groups: str) -> bool:
    """Where single spaces part the groups of many digits, double ones part two numbers."""
    is_short = sum(map(str.isdigit, groups)) <= _LONGEST_TELEPHONE
    return bool(_NUMBER.match(groups)) and (is_short or not _ONE_SPACE.search(groups))


def joined(forms: Sequence[str], gaps: Sequence[str]) -> str:
    pieces = [""] * (2 * len(forms))
    pieces[::2], pieces[1::2] = forms, gaps
    return "".join(pieces)


def ends_of(forms: Iterable[str], text: str) -> list[int]:
    at, find = 0, text.index
    return [at := find(form, at) + len(form) for form in forms]


def ends_if_plain(forms: Iterable[str], text: str) -> list[int] | None:
    """Without a search, where at most one space parts the words. None has a space at its edge."""
    ends, at = [], 0
    for form in forms:
        at += len(form) + 1 if text[at] == " " else len(form)
        ends.append(at)
    return ends if at == len(text.rstrip()) else None


def gaps_in(claimed: str, forms: Sequence[str]) -> list[str]:
    """As far as a `# text` that is stale or missing shows them."""
    gaps, at = [], 0
    for form, following in pairwise(forms):
        start = claimed.find(form, at, at + len(form) + _REACH)
        at = at if start < 0 else start + len(form)
        ahead = claimed[at : at + len(following) + _REACH]
        gap = ahead[: len(ahead) - len(ahead.lstrip())]
        gaps.append(gap if start >= 0 and ahead.startswith(following, len(gap)) else " ")
    return [*gaps, ""]
