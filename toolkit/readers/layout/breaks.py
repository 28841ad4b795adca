"""What the end of a line means: nothing, a new line, a new paragraph, or half a word."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median

from toolkit.readers.layout.rows import LIST_MARKER
from toolkit.readers.page import Line

WRAP, NEW_LINE, NEW_PARAGRAPH = " ", "\n", "\n\n"
SOFT_HYPHEN = "\xad"
USUAL_LEADING = 1.3  # Ems, until a page shows its own.
_BROKEN = re.compile(rf"\w[-{SOFT_HYPHEN}]$")
_FULL_STOP = re.compile(r"[.:;!?][\"”»)]*$")
_ABBREVIATION = re.compile(r"(\w{1,3}|\w{1,2}(\.\w{1,2})+)\.")
_LEADER = re.compile(r"\.{5} ?\d*$")  # Of a table of contents.
_LABEL = re.compile(r"([^\s,]+ ){0,3}\S+:( |$)")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]*\w")
_OPEN_ADDRESS = re.compile(r"https?:/|www\.|(?<![\w.+-])[\w.+-]+@(?![\w.-]+\.[a-z]{2,4}\W?\Z)")
_ADDRESS_TAIL = re.compile(
    r"[=&]\w|^/\w|^[a-z][\w-]+/|^[a-z.][\w-]*\.[a-z]{2,4}\b|^(?=\w*[A-Za-z])(?=\w*\d)\w{8}"
)
_COMPOUND = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def leading(lines: Sequence[Line]) -> float:
    """Return the ems between the baselines within a paragraph."""
    steps = [
        (above, below, (below.baseline - above.baseline) / above.size)
        for above, below in pairwise(lines)
        if 0.7 * above.size < below.baseline - above.baseline < 2.8 * above.size
    ]
    within = [step for above, below, step in steps if runs_on(above) and _has_no_room(above, below)]
    if len(within) >= 3 or (within and max(within) < 1.6):
        return median(within)
    return min(1.6, *(step for *_, step in steps)) if len(steps) >= 4 else USUAL_LEADING


def line_break(above: Line, below: Line, leading: float, *, new_page: bool = False) -> str:
    """Return what stands in the text between two lines that follow each other."""
    size = max(above.size, below.size)
    step = (below.baseline - above.baseline) / size
    jumps = new_page or step < 0 or below.column[0] > above.column[1]
    lower_case = below.cells[0][0].text[0].islower()
    mid_sentence = runs_on(above) and lower_case
    if abs(above.size - below.size) > (0.35 if runs_on(above) else 0.17) * size:
        return NEW_PARAGRAPH
    spaced = not jumps and step > max(1.25 * leading, 2.8 if mid_sentence else 0)
    if not spaced and _wraps(above, below):
        return WRAP
    if above.is_row and below.is_row and not new_page:
        return NEW_LINE if below.baseline - above.depth < 3 * size else NEW_PARAGRAPH
    if jumps or step > 1.25 * leading or (_is_indented(above, below) and not runs_on(above)):
        return NEW_PARAGRAPH
    return NEW_LINE


def runs_on(line: Line) -> bool:
    """Say whether the line may end in the middle of a sentence."""
    last = line.cells[-1][-1].text
    return not _FULL_STOP.search(last) or (
        last[0].isupper() and bool(_ABBREVIATION.fullmatch(last))
    )


def _wraps(above: Line, below: Line) -> bool:
    last, first = above.cells[-1][-1].text, below.cells[0][0].text
    if below.is_row or _LEADER.search(above.text) or _starts_item(above, below):
        return False
    if above.is_row:  # Only a heading set into its paragraph, or a hanging label.
        hangs = len(above.cells) + len(above.empty) == 2 and 1 not in above.empty
        return hangs and len(above.cells[-1]) >= 6 and _has_no_room(above, below)
    if _BROKEN.search(last) and first[0].isalnum():
        return True
    if not runs_on(above):
        return _has_no_room(above, below) and not _is_indented(above, below)
    left, right = above.column
    nearly_full = len(above.cells[0]) >= 7 and above.right - above.left > 0.8 * (right - left)
    if nearly_full or _has_no_room(above, below):
        return True
    # A quotation or a box of text is narrower than its column.
    long = len(above.cells[0]) >= 5 and above.right + 3 * above.size > below.right
    plain = first.islower() and first.rstrip(",.;:)").isalpha()
    flush = abs(above.right - below.right) < 0.1 * above.size and len(above.cells[0]) >= 7
    return long and (plain or (flush and abs(above.left - below.left) < 0.1 * above.size))


def _starts_item(above: Line, below: Line) -> bool:
    first = below.cells[0][0].text
    unfinished = runs_on(above) and above.cells[-1][-1].text.islower()
    if LIST_MARKER.fullmatch(first) and len(below.cells[0]) > 1:
        is_initial = first[0].isupper() and first[1:] in (".", ".ª")
        listed = first in "•·▪■●" or (first[-1] == ")" and above.text.endswith(","))
        return listed or not (is_initial or first in "€%&/" or runs_on(above))
    return (
        first[0].isupper()
        and not unfinished
        and bool(_LABEL.match(below.text))
        and (not runs_on(above) or bool(_LABEL.match(above.text)))
    )


def _has_no_room(above: Line, below: Line) -> bool:
    """Say whether the first word below would not have fitted above."""
    word = below.cells[0][0]
    needed = word.right - word.left + 0.8 * above.size
    left, right = above.column
    return above.right + needed > right and above.right - above.left + needed > 0.55 * (
        right - left
    )


def _is_indented(above: Line, below: Line) -> bool:
    indent = (below.left - below.column[0]) - (above.left - above.column[0])
    hangs = LIST_MARKER.fullmatch(above.cells[0][0].text)
    return 0.8 * below.size < indent and not (hangs and indent < 7 * below.size)


def continues_address(first: str, second: str) -> bool:
    """Whether a line ends inside a URL or an e-mail address, whose tail would not be found."""
    if not _OPEN_ADDRESS.search(first) or _OPEN_ADDRESS.match(second):
        return False
    if first[-1] in "?=&_@" or second[0] == "@":
        return True
    return first[-1] not in ",;)" and bool(_ADDRESS_TAIL.search(second))


class Hyphens:
    """Tells a hyphen that belongs to a word from one that only broke it, by the document's use."""

    def __init__(self, words: Iterable[str]) -> None:
        text = " ".join(set(words)).casefold()
        self._words = {*_COMPOUND.findall(text), *_ADDRESS.findall(text)}

    def join(self, first: str, second: str) -> str | None:
        """Return `first` as it stands in the joined word, or None if the two are not one word."""
        if not _BROKEN.search(first) or not second[0].isalnum():
            return None
        stem = first[:-1]
        return stem + "-" if first[-1] == "-" and self._is_real(stem, second) else stem

    def _is_real(self, stem: str, rest: str) -> bool:
        whole = _ADDRESS.search((stem + rest).casefold())
        if whole and whole[0] in self._words:
            return False
        if not (stem[-1].isalpha() and rest[0].isalpha()) or re.search(r"[@/\d]", stem):
            return True
        before, after = _COMPOUND.findall(stem)[-1], _COMPOUND.findall(rest)[0]
        if (before + after).casefold() in self._words:
            return False
        if f"{before}-{after}".casefold() in self._words or re.search(r"@|^\w+-?\d", rest):
            return True
        if after[0].islower():
            return before.isupper() and len(before) > 1
        if not (before.isupper() and after.isupper()):
            return True
        # A word has one written accent at most.
        return all("\u0301" in unicodedata.normalize("NFD", part) for part in (before, after))
