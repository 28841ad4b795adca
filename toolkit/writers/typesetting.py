"""Breaks a document into pages, and its paragraphs into lines and table columns."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from toolkit.sentence import Sentence
from toolkit.source import Role

_A4 = (595.0, 842.0)
_LEADING = 1.3
_PARAGRAPH_SPACE = 0.7
_CELL_SPACE = 1.5
_SMALLEST_PAGE, _MOST_PAGES = 144.0, 100_000


class Page(NamedTuple):
    size: tuple[float, float]
    paragraphs: Mapping[Role, list[str]]
    fixed: bool  # A page of the source, which does not run over.


class Line(NamedTuple):
    runs: list[tuple[float, str]]  # Each from its distance to the left margin.
    size: float
    advance: float
    aside: bool = False


def pages_of(sentences: Sequence[Sentence], printable: Callable[[str], str]) -> Iterator[Page]:
    """`sentences` are one document's."""
    first = sentences[0]
    sizes = [
        (max(float(width), _SMALLEST_PAGE), max(float(height), _SMALLEST_PAGE))
        for width, height in re.findall(r"(\d+)x(\d+)", first.comment("page_sizes"))
    ]
    pages: dict[int, dict[Role, list[list[str]]]] = defaultdict(lambda: defaultdict(list))
    role, number, open_on = Role.BODY, 1, 0
    spaces = "\n" + first.text[: len(first.text) - len(first.text.lstrip())]
    for sentence in sentences:
        if any(key.startswith(("newpar", "newdoc")) for key in sentence.comments):
            region = sentence.comment("region")
            role, open_on = Role(region) if region in list(Role) else Role.BODY, 0
        for word, (form, after) in enumerate(zip(sentence.forms, sentence.gaps(), strict=True)):
            if (page := sentence.page(word)).isdecimal():
                number = min(max(int(page), 1), _MOST_PAGES)
            if open_on != number:
                # A row's empty first cells are in the spaces after the token before it.
                pages[number][role].append([spaces.rpartition("\n")[2] * ("\n" in spaces)])
                open_on = number
            spaces = after
            pages[number][role][-1] += [form, spaces]
            number += "\f" in after and not sizes
    for number in range(1, max(*pages, len(sizes)) + 1):
        paragraphs = {r: [printable("".join(p).rstrip()) for p in pages[number][r]] for r in Role}
        known = number <= len(sizes)
        yield Page(sizes[number - 1] if known else _A4, paragraphs, fixed=known)


class Setter:
    def __init__(self, widths: Mapping[str, float]) -> None:
        self.widths = widths  # Of each character, in type of size 1.

    def _width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))

    def set(self, paragraph: str, size: float, measure: float) -> list[Line]:
        room = measure / size
        rows: list[list[tuple[float, str]]] = []
        for is_table, lines in groupby(paragraph.split("\n"), key=lambda line: "\t" in line):
            if is_table:
                rows += self._table([line.split("\t") for line in lines], room)
            else:
                rows += [[(0.0, text)] for line in lines for text in self._wrap(line, room)]
        return [
            Line(
                [(left * size, text) for left, text in runs if text],
                size,
                size * (_LEADING + _PARAGRAPH_SPACE * (index == 0)),
            )
            for index, runs in enumerate(rows)
        ]

    def _table(self, rows: list[list[str]], room: float) -> Iterator[list[tuple[float, str]]]:
        wanted = [
            max(map(self._width, column)) + _CELL_SPACE
            for column in zip_longest(*rows, fillvalue="")
        ]
        if len(wanted) * 4 > room:  # Too many columns to be read as such.
            yield from ([(0.0, text)] for row in rows for text in self._wrap("  ".join(row), room))
            return
        # The widest columns give way first.
        limit, left = room, room
        for taken, width in enumerate(sorted(wanted)):
            limit = left / (len(wanted) - taken)
            if width > limit:
                break
            left -= width
        widths = [min(width, max(limit, 0)) if sum(wanted) > room else width for width in wanted]
        for row in rows:
            cells = [
                self._wrap(cell, w - _CELL_SPACE + 0.01)
                for cell, w in zip(row, widths, strict=False)
            ]
            for texts in zip_longest(*cells, fillvalue=""):
                yield [(sum(widths[:column]), text) for column, text in enumerate(texts)]

    def _wrap(self, text: str, room: float) -> list[str]:
        lines, used = [""], 0.0
        for word in re.findall(r" *[^ ]+", text):
            width = self._width(word)
            if used + width > room and used:
                lines.append("")
                word, used = word.lstrip(" "), 0.0
                width = self._width(word)
            # Only a word longer than a line is broken.
            for piece in [word] if width <= room else word:
                step = width if piece is word else self.widths[piece]
                if used + step > room and used:
                    lines.append("")
                    used = 0.0
                lines[-1] += piece
                used += step
        return lines
