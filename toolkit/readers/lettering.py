"""Where each glyph of a PDF page stands and what became of it, so that a writer can find it."""

from typing import TYPE_CHECKING, NamedTuple

from toolkit.source import Box

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

UNKNOWN = "\ufffd"  # The letter of a glyph that has no Unicode, or a wrong one.
HIDDEN, NO_WORD = -2, -1


class Letters(NamedTuple):
    """Every character of a text layer but the spaces. Arrays have a row for each."""

    text: str  # As the file spells it, rightly or not.
    origins: "NDArray[np.float32]"  # Displayed.
    heights: "NDArray[np.float16]"  # Of the ink above the baseline, in ems.
    runs: "NDArray[np.int32]"  # Which of the page's text-showing operators drew it.
    words: "NDArray[np.int32]"  # An index in `boxes`, HIDDEN, or NO_WORD for a line to write on.
    boxes: list[Box]  # Of the words that show, whether or not they decode.


class Lettering(NamedTuple):
    matrix: tuple[float, ...]  # From the page's own coordinates to displayed ones.
    size: tuple[float, float]  # Displayed.
    content: Letters | None
    annotations: Letters | None
