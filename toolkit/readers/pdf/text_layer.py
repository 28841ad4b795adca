"""What can be believed of a PDF page's text layer."""

from dataclasses import dataclass, field

import numpy as np

from toolkit.readers.lettering import HIDDEN, NO_WORD, UNKNOWN, Letters
from toolkit.readers.page import Rule, Word
from toolkit.readers.pdf.drawing import Drawing
from toolkit.readers.pdf.garbled import garbled_fonts
from toolkit.readers.pdf.glyphs import Glyphs, read_glyphs
from toolkit.readers.pdf.spelling import Spelt, spell_words
from toolkit.readers.pdf.visibility import visible_glyphs
from toolkit.readers.pixels.ink import Mask
from toolkit.readers.pixels.rules import find_rules
from toolkit.source import Box

_BLOCKS = frozenset("█▉▊▇▆▓■▬▮⬛")


@dataclass
class TextLayer:
    words: list[Word] = field(default_factory=list)  # Visible, and rightly decoded.
    rules: list[Rule] = field(default_factory=list)
    hidden: int = 0  # Letters and digits that a viewer does not show.
    undecoded: int = 0  # Visible words that only OCR can read.
    letters: Letters | None = None


def read_text_layer(drawing: Drawing, redactions: list[Box]) -> TextLayer:
    glyphs = read_glyphs(drawing)
    if not glyphs.chars:
        return TextLayer()
    bare, scale = drawing.bare, drawing.bare_scale
    visible = visible_glyphs(drawing, glyphs, bare, scale) & ~_blacked_out(glyphs, redactions)
    hidden = sum(glyphs.chars[index].isalnum() for index in np.flatnonzero(~visible))
    text = "".join(glyphs.chars)
    garbled = garbled_fonts(glyphs, drawing)
    for index in np.flatnonzero(
        np.isin([run.font for run in glyphs.runs], list(garbled))[glyphs.run]
    ):
        glyphs.chars[index] = UNKNOWN
    spelt = spell_words(glyphs, visible, drawing)
    words = [word for word, _ in spelt]
    sound = [word for word in words if UNKNOWN not in word.text]
    unsound = [word for word in words if UNKNOWN in word.text]
    if sound and all(word.text == UNKNOWN for word in unsound) and len(unsound) <= len(sound):
        # Bullets and tick boxes come from symbol fonts, which have no Unicode.
        sound, unsound = [word._replace(text=word.text.replace(UNKNOWN, "•")) for word in words], []
    rules = []
    if drawing.has_paths:
        for left, top, right, bottom in (find_rules(bare, 5 * scale) / scale).tolist():
            rules.append(((left, top), (right, bottom)))
    letters = _letters(text, glyphs, visible, spelt, drawing)
    return TextLayer(sound, rules, hidden, len(unsound), letters)


def _letters(
    text: str, glyphs: Glyphs, visible: Mask, spelt: list[Spelt], drawing: Drawing
) -> Letters:
    words = np.where(visible, NO_WORD, HIDDEN).astype(np.int32)
    for index, (_, own) in enumerate(spelt):
        words[own] = index
    order = {key: index for index, key in enumerate(drawing.text_objects)}
    runs = np.array([order[run.key] for run in glyphs.runs], np.int32)[glyphs.run]
    baselines, sizes = np.array([(run.baseline, run.size) for run in glyphs.runs])[glyphs.run].T
    heights = ((baselines - glyphs.upright(glyphs.ink, drawing)[:, 1]) / sizes).clip(0, 2)
    origins, boxes = glyphs.origins.astype(np.float32), [word.box for word, _ in spelt]
    return Letters(text, origins, heights.astype(np.float16), runs, words, boxes)


def _blacked_out(glyphs: Glyphs, redactions: list[Box]) -> Mask:
    """Find the glyphs under a redaction mark, or under a block that is itself a character."""
    blocks = np.array([char in _BLOCKS for char in glyphs.chars])
    boxes = [*redactions, *glyphs.boxes[blocks].tolist()]
    x, y = ((glyphs.ink[:, :2] + glyphs.ink[:, 2:]) / 2).T
    within = np.zeros(len(x), bool)
    for left, top, right, bottom in boxes:
        within |= (left <= x) & (x <= right) & (top <= y) & (y <= bottom)
    within[blocks] = False
    return within
