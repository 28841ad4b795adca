"""Finds where in a release each row's surrogate stands."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice

from toolkit.document import Part, sentence_prefix
from toolkit.readers.report import Row
from toolkit.regex import regex
from toolkit.restoring.accounts import Account
from toolkit.restoring.edits import Edit, Squeezed
from toolkit.sentence import visible

PLACEHOLDER = regex(r"(?:\[[A-Z]+-\d+\]|\*{5})?[ …]*")
_MOVED = 20_000  # How far an edit may have moved the text after it.
_TRIED = 50
_ENOUGH = 12  # So many characters of surrogates at their distances are no chance.


def edit_of(row: Row, start: int) -> Edit:
    end = start + len(visible(row.surrogate))
    tokens = row.last_token - row.first_token + 1 if PLACEHOLDER.fullmatch(row.surrogate) else 0
    return Edit(
        start, end, row.original, row.label, row.original_lemma, row.spaces, row.sentence_id, tokens
    )


def by_position(rows: Sequence[Row], text: Squeezed, spaced: bool) -> list[Edit] | None:
    """Only if every row fits. `spaced` says that the text has all its white space."""
    edits: list[Edit] = []
    for row in rows:
        if row.start < (edits[-1].end if edits else 0):
            return None
        if not text.text.startswith(visible(row.surrogate), row.start):
            return None
        edits.append(edit_of(row, row.start))
    # Where nothing took an original's place, only the gap that it left can be checked.
    removed = (row for row in rows if not row.surrogate)
    for start, own in groupby(removed, lambda row: row.start):
        spaces = [row.spaces for row in own]
        if not all(spaces):
            return None
        left, gap = spaces[0][0] + "".join(after for _, after in spaces), text.gap(start)
        if _breadth(left, spaced) != _breadth(gap, spaced) and (spaced or left):
            return None
    return edits


def _breadth(gap: str, spaced: bool) -> int:
    return min(2 if "\n" in gap else len(gap), 1 + spaced)


def by_token(account: Account, part: Part, text: Squeezed) -> list[Edit] | None:
    """For a report of seven columns, whose numbers are those of the original's tokens."""
    old, new = sentence_prefix(account.id), sentence_prefix(account.released_id)
    sizes = [len(visible(form)) for sentence in part.sentences for form in sentence.forms]
    ends = [0, *accumulate(sizes)]
    ids = (part.sentence_id(index).removeprefix(new) for index in range(len(part.sentences)))
    firsts = accumulate((len(sentence.forms) for sentence in part.sentences), initial=0)
    first_word = dict(zip(ids, firsts, strict=False))
    edits: list[Edit] = []
    for sentence_id, rows in groupby(account.rows, lambda row: row.sentence_id):
        before = first_word.get(sentence_id.removeprefix(old), len(ends))
        for row in rows:
            word, surrogate = before + row.first_token, visible(row.surrogate)
            if not surrogate or not 0 < word < len(ends):
                return None
            start = text.text.find(surrogate, max(ends[word - 1], edits[-1].end if edits else 0))
            if not 0 <= start <= ends[word]:
                return None
            edits.append(edit_of(row, start))
            before = bisect_left(ends, edits[-1].end) - row.last_token
    return edits


def by_order(rows: Sequence[Row], text: Squeezed) -> list[tuple[Edit, bool]] | None:
    """Without positions: each row's first possible place, and if it is the only one."""
    earliest: list[Edit] = []
    for row in rows:
        places = _places(text, visible(row.surrogate), earliest[-1].end if earliest else 0)
        if (start := next(places, None)) is None:
            return None
        earliest.append(edit_of(row, start))
    placed, limit = [], len(text.text)
    for edit in reversed(earliest):
        *_, limit = _places(text, text.text[edit.start : edit.end], edit.start, limit)
        placed.append((edit, limit == edit.start))
    return placed[::-1]


def by_distance(rows: Sequence[Row], text: Squeezed) -> dict[Row, Edit]:
    """In an edited release: the surrogates that still stand as far apart as they did."""
    rows = [row for row in rows if row.start >= 0 and any(map(str.isalnum, row.surrogate))]
    found: dict[Row, Edit] = {}
    index = done = drift = 0
    while index < len(rows):
        row = rows[index]
        expected = row.start + drift
        near = _places(
            text, visible(row.surrogate), max(done, expected - _MOVED), expected + _MOVED
        )
        starts = sorted(islice(near, _TRIED), key=lambda start: abs(start - expected))
        chains = (list(_chain(rows, index, start - row.start, text)) for start in starts)
        chain = max(chains, key=len, default=[])
        if len(chain) > 1 and sum(edit.end - edit.start for edit in chain) >= _ENOUGH:
            found.update(zip(rows[index : index + len(chain)], chain, strict=True))
            index, done, drift = index + len(chain), chain[-1].end, chain[0].start - row.start
        else:
            index += 1
    return found


def _chain(rows: Sequence[Row], first: int, drift: int, text: Squeezed) -> Iterator[Edit]:
    done = 0
    for index in range(first, len(rows)):
        edit = edit_of(rows[index], rows[index].start + drift)
        places = _places(text, visible(rows[index].surrogate), edit.start, edit.end)
        if edit.start < done or edit.start not in places:
            return
        done = edit.end
        yield edit


def _places(text: Squeezed, surrogate: str, start: int, end: int | None = None) -> Iterator[int]:
    """Where it stands, and not as a piece of a longer word or number."""
    while surrogate and (start := text.text.find(surrogate, start, end)) >= 0:
        if not text.parts_a_word(start) and not text.parts_a_word(start + len(surrogate)):
            yield start
        start += 1
