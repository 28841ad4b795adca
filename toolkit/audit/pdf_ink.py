"""The words that a page holds and does not show."""

import html
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from toolkit.audit.pdf_pages import page_image
from toolkit.audit.pieces import Piece
from toolkit.audit.programs import output_of
from toolkit.text.regex import regex

_DPI = 144
_WORD = regex(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
_SIZE = regex(r'<page width="(.*?)" height="(.*?)"')
_FLAT, _DARK, _PAPER = 16, 90, 235  # Grey levels.
_COVERED = 1.6  # Letters' widths. No letter has a stroke as broad.
_UNDER_BOX = "text under a box"
_TINY = 3  # Pixels.


def hidden_words(path: Path, number: int, place: str, timeout: float) -> Iterator[Piece]:
    command = ["pdftotext", "-bbox", "-cropbox", "-f", number, "-l", number, path.absolute(), "-"]
    listing = output_of(command, timeout).decode(errors="replace")
    size, words = _SIZE.search(listing), _WORD.findall(listing)
    if not (size and words):
        return
    pixels = np.asarray(page_image(path, number, _DPI, timeout))
    scale = max(pixels.shape) / max(map(float, size.groups()))
    judged = []
    for *box, escaped in words:
        left, top, right, bottom = (max(round(float(edge) * scale), 0) for edge in box)
        if any(map(str.isalnum, word := html.unescape(escaped))):
            judged.append((_why_hidden(pixels[top:bottom, left:right], len(word)), word))
    for why, run in groupby(judged, lambda it: it[0]):
        if why:
            yield Piece(place, " ".join(word for _, word in run), hidden=why)


def _why_hidden(patch: NDArray[np.uint8], letters: int) -> str:
    if max(patch.shape) < _TINY or (min(patch.shape) < _TINY and letters > 2):
        return "text that is too small to see, or off the page"
    if not patch.size:
        return ""
    if letters > 3 and len(patch) > 1.5 * patch.shape[1]:
        patch = patch.T
    # Its neighbours' ink may reach into its top and its bottom.
    band = patch[len(patch) * 3 // 10 : len(patch) * 7 // 10 + 1]
    darkest, lightest = band.min(axis=0), band.max(axis=0)
    inner = slice(1, -1) if len(darkest) > 4 else slice(None)
    if lightest[inner].max() - darkest[inner].min() < _FLAT:
        return (
            "text that is invisible, white or under a white box"
            if band.max() > _PAPER
            else _UNDER_BOX
        )
    solid = (lightest - darkest < _FLAT) & (lightest < _DARK)
    broadest = max((len(list(run)) for is_solid, run in groupby(solid) if is_solid), default=0)
    return _UNDER_BOX if broadest > max(_COVERED * len(solid) / letters, len(patch) / 2) else ""
