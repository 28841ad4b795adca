"""Finds where in a release each row's surrogate stands."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby

from toolkit.document import Part, sentence_prefix
from toolkit.placeholders import is_placeholder
from toolkit.readers.report import Row
from toolkit.restoring.accounts import Account
from toolkit.restoring.edits import Edit
from toolkit.text.regex import regex
from toolkit.text.spacing import joined, visible
from toolkit.text.squeezed import Squeezed

Places = Mapping[str, Sequence[int]]  # Of each surrogate, in order.

_GAP = regex(r"\s+")
_MOVED = 20_000  # How far an edit may have moved the text after it.
_TRIED = 50
_OPENING = 3  # The characters that a surrogate is filed under.
_ENOUGH = 12  # So many characters of surrogates at their distances are no chance.


def edit_of(row: Row, start: int) -> Edit:
    end = start + len(visible(row.surrogate))
    tokens = row.last_token - row.first_token + 1 if is_placeholder(row.surrogate) else 0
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
        left = spaces[0][0] + "".join(after for _, after in spaces)
        if spaced and _breadth(left) != _breadth(text.gap(start)):
            return None
        if left and text.parts_a_word(start):
            return None
    return edits


def _breadth(gap: str) -> int:
    """An editor may have changed the line ends, and the spaces before them."""
    return -1 if "\n" in gap or "\r" in gap else len(gap)


def by_token(account: Account, part: Part, text: Squeezed) -> list[Edit] | None:
    """For a report of seven columns, whose numbers are those of the original's tokens."""
    old, new = sentence_prefix(account.id), sentence_prefix(account.released_id)
    sizes = [len(visible(form)) for sentence in part.sentences for form in sentence.forms]
    ends = [0, *accumulate(sizes)]
    ids = (part.sentence_id(index).removeprefix(new) for index in range(len(part.sentences)))
    firsts = accumulate((len(sentence.forms) for sentence in part.sentences), initial=0)
    first_word = dict(zip(ids, firsts, strict=False))
    edits: list[Edit] = []

    def words_before(row: Row) -> int:
        return first_word.get(row.sentence_id.removeprefix(old), len(ends))

    for before, rows in groupby(sorted(account.rows, key=words_before), words_before):
        for row in rows:
            word, surrogate = before + row.first_token, visible(row.surrogate)
            if not surrogate or not 0 < word < len(ends):
                return None
            start = text.text.find(surrogate, max(ends[word - 1], edits[-1].end if edits else 0))
            if not 0 <= start <= ends[word]:
                return None
            edits.append(_with_gaps(edit_of(row, start), text))
            before = bisect_left(ends, edits[-1].end) - row.last_token
    return edits


def by_order(rows: Sequence[Row], text: Squeezed, starts: Places) -> dict[Row, Edit]:
    """Without positions: the rows that have one place whether read forwards or backwards."""
    earliest, done = {}, 0
    for row in rows:
        if (at := bisect_left(own := starts[visible(row.surrogate)], done)) < len(own):
            earliest[row] = edit = edit_of(row, own[at])
            done = edit.end
    found, limit = [], len(text.text)
    for row in reversed(rows):
        own, length = starts[visible(row.surrogate)], len(visible(row.surrogate))
        if at := bisect_right(own, limit - length):
            limit = own[at - 1]
            is_telling = length > 2 or len(earliest) == len(rows)
            if row in earliest and earliest[row].start == limit and is_telling:
                found.append((row, _with_gaps(earliest[row], text)))
    return dict(reversed(found))


def _with_gaps(edit: Edit, text: Squeezed) -> Edit:
    """A surrogate has its original's line breaks, which seven columns do not keep."""
    words = edit.text.split()
    gaps = _GAP.findall(text.raw, text.raw_start(edit.start), text.raw_end(edit.end))
    if len(gaps) != len(words) - 1:
        return edit
    return edit._replace(text=joined(words, [*gaps, ""]))


def by_distance(rows: Sequence[Row], places: Places) -> dict[Row, Edit]:
    """In an edited release: the surrogates that still stand as far apart as they did."""
    rows = [row for row in rows if row.start >= 0 and any(map(str.isalnum, row.surrogate))]
    found: dict[Row, Edit] = {}
    index = done = drift = 0
    while index < len(rows):
        row = rows[index]
        expected = row.start + drift
        own = places[visible(row.surrogate)]
        first = bisect_left(own, max(done, expected - _MOVED))
        near = [start for start in own[first : first + _TRIED] if start < expected + _MOVED]
        near.sort(key=lambda start: abs(start - expected))
        chains = (list(_chain(rows, index, start - row.start, places)) for start in near)
        chain = max(chains, key=len, default=[])
        if len(chain) > 1 and sum(edit.end - edit.start for edit in chain) >= _ENOUGH:
            found.update(zip(rows[index : index + len(chain)], chain, strict=True))
            index, done, drift = index + len(chain), chain[-1].end, chain[0].start - row.start
        else:
            index += 1
    return found if len(found) > 2 else {}  # In a summary, two may be that far apart by chance.


def _chain(rows: Sequence[Row], first: int, drift: int, places: Places) -> Iterator[Edit]:
    done = 0
    for index in range(first, len(rows)):
        edit = edit_of(rows[index], rows[index].start + drift)
        own = places[visible(rows[index].surrogate)]
        if edit.start < done or bisect_left(own, edit.start) == bisect_right(own, edit.start):
            return
        done = edit.end
        yield edit


def places_of(text: Squeezed, surrogates: Iterable[str]) -> Places:
    """Where each stands whole in the text, which is read once however many they are."""
    found: dict[str, list[int]] = {surrogate: [] for surrogate in surrogates}
    lengths = defaultdict(set)
    for surrogate in filter(None, found):
        lengths[surrogate[:_OPENING]].add(len(surrogate))
    plain = text.text
    for size in set(map(len, lengths)):
        for start in range(len(plain) - size + 1):
            for length in lengths.get(plain[start : start + size], ()):
                there = plain[start : start + length]
                if there in found and len(there) == length and _stands_whole(text, start, length):
                    found[there].append(start)
    return found


def _stands_whole(text: Squeezed, start: int, length: int) -> bool:
    """Not as a piece of a longer word or number."""
    return not (text.parts_a_word(start) or text.parts_a_word(start + length))
