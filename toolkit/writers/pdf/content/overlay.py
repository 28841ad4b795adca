"""What is drawn on a page after its own content: pictures, a text layer and the notice."""

from collections.abc import Iterable, Sequence

import numpy as np
from pikepdf import Matrix

from toolkit.readers.page import Size, Word
from toolkit.source import Box
from toolkit.writers.pdf.content.items import INVISIBLE, Canvas, Setting
from toolkit.writers.pdf.content.rows import direction_of
from toolkit.writers.pdf.content.syntax import numbers
from toolkit.writers.pdf.pictures import Placement
from toolkit.writers.pdf.pictures.phrasing import phrases
from toolkit.writers.typefaces import Typeface

_NOTICE_SIZE = 6.0  # Points, on A4.
_NOTICE_GREY = 0.45
_A4_WIDTH = 595
_EDGE = 2.5  # Ems. Printers lose what is nearer to the edge of the paper.
_FACE = Typeface()


def setting_of(word: Word, suffix: str = "", mode: int = 0) -> Setting:
    """The word in its box, followed by `suffix`."""
    direction = direction_of(word)
    across = direction * max(word.width, 0.01) / (_FACE.width(word.text) or 1)
    up = -1j * direction * max(word.size, 0.01)
    em = Matrix(across.real, across.imag, up.real, up.imag, *word.origin)
    return Setting(word.text + suffix, _FACE, em, mode=mode)


def add_pictures(canvas: Canvas, pictures: Iterable[Placement], matrix: Matrix) -> None:
    """`matrix` leads from the canvas to the displayed page."""
    for picture in pictures:
        name = canvas.new_name("/XObject", picture.image).encode()
        place = numbers(*(picture.matrix @ matrix.inverse()).shorthand)
        canvas.items += b"q", b"%b rg %b cm %b Do" % (numbers(*picture.colour), place, name), b"Q"


def add_text_layer(canvas: Canvas, words: Sequence[Word], matrix: Matrix) -> None:
    if words:
        settings = [_on(setting_of(word, " ", INVISIBLE), matrix) for word in phrases(words)]
        canvas.items += b"q", b"BT", *settings, b"ET", b"Q"


def add_notice(canvas: Canvas, text: str, size: Size, taken: Sequence[Box], matrix: Matrix) -> None:
    """At the foot if there is free paper there, or else wherever it covers least."""
    em = min(_NOTICE_SIZE * max(min(size) / _A4_WIDTH, 1), 0.9 * size[0] / _FACE.width(text))
    width, height = _FACE.width(text) * em, size[1]
    inset = min(_EDGE * em, (size[0] - width) / 2)
    lefts = (size[0] - width) / 2, inset, size[0] - width - inset
    depths = [em * depth for depth in (_EDGE, 2, 3.5, 4.5, 5.5, 1.4, 6.5, 7.5, 0.6)]
    baselines = [
        *(height - it for it in depths[:5]),
        *(it + 0.7 * em for it in depths),
        *(height - it for it in depths[5:]),
    ]
    origins = [(left, baseline) for baseline in baselines for left in lefts]
    places = np.array([(x - em, y - 1.1 * em, x + width + em, y + 0.5 * em) for x, y in origins])
    boxes = np.array(taken, float).reshape(-1, 4)
    covered = [
        (np.minimum(boxes[:, 2:], place[2:]) - np.maximum(boxes[:, :2], place[:2]))
        .clip(0)
        .prod(1)
        .sum()
        for place in places
    ]
    setting = setting_of(
        Word(text, Box(0, 0, *size), origins[int(np.argmin(covered))], width, em, 0)
    )
    canvas.items += (
        b"/Artifact << /Type /Pagination >> BDC",
        *(b"q", b"%b g" % numbers(_NOTICE_GREY), b"BT", _on(setting, matrix), b"ET", b"Q"),
        b"EMC",
    )


def _on(setting: Setting, matrix: Matrix) -> Setting:
    return setting._replace(em=setting.em @ matrix.inverse())
