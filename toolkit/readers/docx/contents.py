"""What a Word file holds. The reader and the writer each ask, and get the same."""

from pathlib import Path
from typing import NamedTuple

from toolkit.readers.docx.kinds import KINDS, LINK
from toolkit.readers.docx.links import link_passages
from toolkit.readers.docx.markup import Spot
from toolkit.readers.docx.package import Package, open_package
from toolkit.readers.docx.passages import Passage
from toolkit.readers.docx.pictures import Picture, pictures_of
from toolkit.readers.docx.story import read_story
from toolkit.readers.docx.strings import read_strings
from toolkit.readers.page import Size
from toolkit.source import Role

_ORDER = (Role.HEADER, Role.BODY, Role.FOOTER, Role.AUTHOR, Role.OFF_PAGE)


class Contents(NamedTuple):
    package: Package
    paragraphs: list[list[Passage]]  # Each with its copies, which are read once and change with it.
    pictures: list[Picture]

    @property
    def rasters(self) -> dict[bytes, Size | None]:
        """The image files that OCR reads, in order, each with its size on the page."""
        return {
            data: picture.size
            for picture in self.pictures
            for data in (*picture.rasters, picture.sketch)
            if data
        }


def contents_of(path: Path) -> Contents:
    package = open_package(path)
    passages: list[Passage] = []
    for part in package.parts:
        if part.kind == LINK:
            spot = Spot(part.root, "target")
            passages += link_passages(spot, 0, len(spot.read()))
        elif part.kind in KINDS:
            story = read_story(part.root, KINDS[part.kind].role)
            passages += *story, *read_strings(part.root, story)
    pictures = list(pictures_of(package))
    for metafile in filter(None, (picture.metafile for picture in pictures)):
        passages.append(metafile.passage())
    return Contents(package, _with_copies(passages), pictures)


def _with_copies(passages: list[Passage]) -> list[list[Passage]]:
    paragraphs: list[list[Passage]] = []
    seen: dict[tuple[str, bool], list[Passage]] = {}
    for passage in sorted(passages, key=lambda it: _ORDER.index(it.role)):
        key = passage.text, passage.role is Role.AUTHOR
        if key in seen and passage.role is not Role.BODY:
            seen[key].append(passage)
        elif key[0].strip():
            paragraphs.append([passage])
            seen.setdefault(key, paragraphs[-1])
    return paragraphs
