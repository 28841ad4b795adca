"""The graphics state, as far as it matters to finding and hiding things."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pikepdf import Matrix, Name

from toolkit.readers.boxes import shared
from toolkit.readers.page import Point
from toolkit.source import Box
from toolkit.writers.pdf.content.items import Instruction
from toolkit.writers.pdf.content.paths import is_plain
from toolkit.writers.pdf.content.pen import Pen
from toolkit.writers.pdf.content.syntax import bounds, floats


@dataclass(slots=True)
class State:
    ctm: Matrix
    clip: Box  # The bounds of the clip.
    pen: Pen = field(default_factory=Pen)
    fill: Instruction = None
    is_simple: bool = True  # The clip is a box, and nothing has been made translucent.

    def copy(self) -> "State":
        return State(self.ctm, self.clip, replace(self.pen), self.fill, self.is_simple)

    def narrow(self, clip: Sequence[Point]) -> None:
        if clip:
            self.clip = shared(self.clip, bounds(clip))
            self.is_simple &= is_plain(clip)

    @property
    def is_opaque(self) -> bool:
        """A pattern may have holes, and a spot colour may be no ink at all."""
        return self.is_simple and (
            self.fill is None or len(self._fill_values) > 1 or str(self.fill.operator) == "g"
        )

    @property
    def colour(self) -> tuple[float, float, float]:
        """Roughly: a colour space is known by how many numbers it takes."""
        match self._fill_values:
            case [grey]:
                return grey, grey, grey
            case [red, green, blue]:
                return red, green, blue
            case [cyan, magenta, yellow, black]:
                white = 1 - black
                return (1 - cyan) * white, (1 - magenta) * white, (1 - yellow) * white
        return 0, 0, 0

    @property
    def _fill_values(self) -> list[float]:
        operands = list(self.fill.operands) if self.fill else []
        return [] if any(isinstance(it, Name) for it in operands) else floats(operands)
