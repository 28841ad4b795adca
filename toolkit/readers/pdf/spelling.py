"""Make words of glyphs, however the PDF splits, spaces, repeats or orders them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

import numpy as np

from toolkit.readers.frame import Frame
from toolkit.readers.layout.rows import SAME_ROW
from toolkit.readers.page import Word
from toolkit.readers.pdf.drawing import Drawing
from toolkit.readers.pdf.glyphs import Glyphs, Run
from toolkit.readers.pixels.ink import Mask
from toolkit.source import Box

NARROWEST_SPACE = 0.14  # Ems.
_ACCENTS = dict(zip("´`¨˜ˆˇ¸", "\u0301\u0300\u0308\u0303\u0302\u030c\u0327", strict=True))
_BLANK = re.compile(r"[_.…]{4,}")  # A line to write on.
Spelt = tuple[Word, list[int]]


@dataclass(slots=True)
class _Piece:
    """Glyphs that were drawn one after another with no space."""

    text: str
    glyphs: list[int]
    left: float
    right: float
    run: Run
    after_space: bool
    copies: list[int] = field(default_factory=list)  # Glyphs that print it a second time.


def spell_words(glyphs: Glyphs, chosen: Mask, drawing: Drawing) -> list[Spelt]:
    """Return the words that the chosen glyphs make, each with its glyphs."""
    by_angle: defaultdict[float, list[_Piece]] = defaultdict(list)
    for piece in _pieces(glyphs, chosen, drawing):
        by_angle[piece.run.angle].append(piece)
    lefts, tops, rights, bottoms = (edges.__getitem__ for edges in glyphs.boxes.T.tolist())
    words = []
    for angle, pieces in by_angle.items():
        frame = Frame(drawing.size, angle)
        for piece in (piece for row in _rows(pieces) for piece in _joined(row)):
            own = piece.glyphs
            box = Box(
                max(min(map(lefts, own)), 0),
                max(min(map(tops, own)), 0),
                min(max(map(rights, own)), drawing.size[0]),
                min(max(map(bottoms, own)), drawing.size[1]),
            )
            origin = frame.displayed((piece.left, piece.run.baseline))
            width = piece.right - piece.left
            word = Word(piece.text, box, origin, width, piece.run.size, angle)
            words.append((word, own + piece.copies))
    return words


def _pieces(glyphs: Glyphs, chosen: Mask, drawing: Drawing) -> Iterator[_Piece]:
    upright = glyphs.upright(glyphs.boxes, drawing)
    lefts, rights, runs = upright[:, 0].tolist(), upright[:, 2].tolist(), glyphs.run.tolist()
    tracking = _tracking(glyphs, (upright[1:, 0] - upright[:-1, 2]).tolist())
    blank_edges = {
        edge for blank in _BLANK.finditer("".join(glyphs.chars)) for edge in blank.span()
    }
    piece = None
    for index in np.flatnonzero(chosen).tolist():
        char, left, run = glyphs.chars[index], lefts[index], glyphs.runs[runs[index]]
        spaced = glyphs.after_space[index]
        if piece and not spaced and index not in blank_edges:
            last = piece.glyphs[-1]
            level = run is piece.run or _is_level(run, piece.run)
            gap = (left - piece.right - tracking.get(runs[last], 0)) / run.size
            if level and gap < NARROWEST_SPACE and left > lefts[last] - 0.3 * run.size:
                overprinted = (
                    abs(left - lefts[last]) < 0.08 * run.size and runs[index] != runs[last]
                )
                if gap < -0.15 and (char in _ACCENTS or piece.text[-1] in _ACCENTS):
                    piece.text = piece.text[:-1] + _accented(piece.text[-1], char)
                elif not (overprinted and char == glyphs.chars[last]):
                    piece.text += char
                piece.glyphs.append(index)
                piece.right = max(piece.right, rights[index])
                continue
        if piece:
            yield piece
        piece = _Piece(char, [index], left, rights[index], run, spaced)
    if piece:
        yield piece


def _tracking(glyphs: Glyphs, gaps: Sequence[float]) -> dict[int, float]:
    """Return the extra space between the letters of each run that is letter-spaced."""
    starts = np.flatnonzero(np.diff(glyphs.run, prepend=-1)).tolist()
    tracking = {}
    for start, end in pairwise([*starts, len(glyphs.chars)]):
        run = int(glyphs.run[start])
        own = [
            gaps[i - 1] for i in range(start + 1, min(end, start + 12)) if not glyphs.after_space[i]
        ]
        if len(own) >= 2 and 0.04 < min(own) / glyphs.runs[run].size < 0.8:
            tracking[run] = median(own)
    return tracking


def _is_level(first: Run, second: Run) -> bool:
    near = abs(first.baseline - second.baseline) <= SAME_ROW * max(first.size, second.size)
    return near and first.angle == second.angle and 0.4 < first.size / second.size < 2.5


def _accented(first: str, second: str) -> str:
    """Combine a letter with an accent that was drawn over it as a glyph of its own."""
    accent, letter = (first, second) if first in _ACCENTS else (second, first)
    return letter.replace("ı", "i") + _ACCENTS[accent]


def _rows(pieces: list[_Piece]) -> Iterator[list[_Piece]]:
    row: list[_Piece] = []
    for piece in sorted(pieces, key=lambda piece: piece.run.baseline):
        if row and piece.run.baseline - row[0].run.baseline > 0.3 * row[0].run.size:
            yield row
            row = []
        row.append(piece)
    yield row


def _joined(row: list[_Piece]) -> list[_Piece]:
    """Join pieces that touch, and drop second copies and blanks that have been written on."""
    blanks = [piece for piece in row if _BLANK.fullmatch(piece.text)]
    filled = [blank for blank in blanks if any(_lies_on(piece, blank) for piece in row)]
    words: list[_Piece] = []
    for piece in sorted(row, key=lambda piece: piece.left):
        if piece in filled:
            continue
        if not words or piece.left - words[-1].right >= NARROWEST_SPACE * piece.run.size:
            words.append(piece)
        elif _lies_on(piece, words[-1]) and piece.text in words[-1].text:
            words[-1].copies += piece.glyphs
        elif (
            piece.after_space
            or _BLANK.fullmatch(piece.text)
            or _BLANK.fullmatch(words[-1].text)
            or _lies_on(piece, words[-1])
            or not _is_level(piece.run, words[-1].run)
        ):
            words.append(piece)
        else:
            words[-1].text += piece.text
            words[-1].glyphs += piece.glyphs
            words[-1].right = piece.right
    return words


def _lies_on(piece: _Piece, other: _Piece) -> bool:
    return piece is not other and other.left < (piece.left + piece.right) / 2 < other.right
