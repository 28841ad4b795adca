"""All that a page or an annotation draws."""

from dataclasses import dataclass, field

from pikepdf import Pdf

from toolkit.readers.pdf.layers import Layers
from toolkit.writers.pdf.content.fonts import Fonts
from toolkit.writers.pdf.content.items import Shape, Show, Span
from toolkit.writers.pdf.pictures import Placement


@dataclass
class Scene:
    """Its lists are in the order of drawing."""

    pdf: Pdf
    fonts: Fonts
    layers: Layers
    shows: list[Show] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    pictures: list[Placement] = field(default_factory=list)
    unread: list[Show] = field(default_factory=list)  # In patterns and masks.
    instructions: int = 0

    def include(self, other: "Scene") -> None:
        self.shows += other.shows
        self.spans += other.spans
        self.shapes += other.shapes
        self.pictures += other.pictures
        self.unread += other.unread
