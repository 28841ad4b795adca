"""The parts of a Word file that are understood and in use, with what refers to what."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, cast

from lxml import etree

from toolkit.errors import ToolkitError
from toolkit.readers.docx.archive import NOT_WORD, Archive, Relationship, open_archive
from toolkit.readers.docx.bindings import unbind
from toolkit.readers.docx.blackouts import remove_blacked_out
from toolkit.readers.docx.fields import settle_fields
from toolkit.readers.docx.kinds import DOCUMENT, IMAGE, KINDS, LEFT_OUT, LINK, PACKAGE
from toolkit.readers.docx.links import public_target
from toolkit.readers.docx.markup import NAMESPACES, Element, Spot, name_of, tag
from toolkit.readers.docx.pruning import discard, prune

_REFERENCES = etree.XPath("//@r:* | //@o:relid", namespaces=NAMESPACES)
_LINKED = "links to pictures in other files"


@dataclass(eq=False)
class Part:
    """XML, a picture, or the address that a link leads to."""

    kind: str
    name: str  # As it came. It may itself be personal.
    root: Element = field(default_factory=lambda: etree.Element("none"))
    data: bytes = b""  # Empty for a picture that is missing or was removed.
    references: list["Reference"] = field(default_factory=list)


class Reference(NamedTuple):
    type: str
    id: str
    target: Part
    spot: Spot | None = None  # Where the id stands, if anywhere.


class Package:
    def __init__(self, archive: Archive) -> None:
        self.top = Part(PACKAGE, "")
        self.parts: list[Part] = []
        self.removed: set[str] = set()  # For the summary.
        self._archive, self._loaded = archive, dict[tuple[str, str], Part]()
        self._open: list[str] = []  # No part holds one of its own kind, so no chain is endless.
        self._follow(self.top)
        if not self.of_kind(DOCUMENT):
            raise ToolkitError(NOT_WORD)
        self.document = self.of_kind(DOCUMENT)[0]
        self.content_type = archive.content_type(self.document.name)
        self.strict = archive.strict
        for name in archive.entries.keys() - {part.name for part in self.parts}:
            known = (what for piece, what in LEFT_OUT.items() if piece in name)
            self.removed.add(next(known, "parts of unknown kinds"))
        unbind([part.root for part in self.parts], archive)
        remove_blacked_out([part.root for part in self.parts], self.removed)

    def of_kind(self, kind: str) -> list[Part]:
        return [part for part in self.parts if part.kind == kind]

    def _follow(self, part: Part) -> None:
        relationships = self._archive.relationships(part.name)
        for value in cast(list[Any], _REFERENCES(part.root)):
            spot = Spot(value.getparent(), value.attrname)
            if key := spot.read():
                self._refer(part, spot, key, relationships.get(key))
        had = set()
        for key, relationship in relationships.items():
            kind = KINDS.get(relationship.kind)
            is_first = relationship.kind not in had or relationship.kind == "diagramdrawing"
            if kind and kind.owner == part.kind and is_first and (it := self._load(relationship)):
                had.add(relationship.kind)
                part.references.append(Reference(relationship.type, key, it))

    def _refer(self, part: Part, spot: Spot, key: str, relationship: Relationship | None) -> None:
        if relationship and relationship.kind == IMAGE and relationship.is_external:
            self.removed.add(_LINKED)
            own = tag("r:embed" if spot.element.tag == tag("a:blip") else "r:id")
            if spot.attribute != own:
                del spot.element.attrib[spot.attribute]
                if spot.element.get(own):
                    return
                spot = Spot(spot.element, own)
                spot.write(key)
        if relationship and (target := self._load(relationship)):
            part.references.append(Reference(relationship.type, key, target, spot))
        elif name_of(spot.element.tag).startswith(("v:", "a:blip", "w:hyperlink")):
            del spot.element.attrib[spot.attribute]
        else:
            discard(spot.element, self.removed)

    def _load(self, relationship: Relationship) -> Part | None:
        kind, name = relationship.kind, relationship.target
        if part := self._loaded.get((kind, name)):
            return part
        is_there = not relationship.is_external and name in self._archive.entries
        if kind == LINK:
            address = etree.Element("link", target=public_target(name, self.removed))
            part = Part(kind, "", address)
        elif kind == IMAGE:
            part = Part(kind, name, data=self._archive.read(name) if is_there else b"")
        elif kind in KINDS and is_there and kind not in self._open:
            part = Part(kind, name, self._archive.parse(name))
            if name_of(part.root.tag) != KINDS[kind].root:
                return None
        else:
            return None
        self._loaded[kind, name] = part
        self.parts.append(part)
        if kind in KINDS:
            prune(part.root, self.removed)
            settle_fields(part.root, self.removed)
            self._open.append(kind)
            self._follow(part)
            self._open.pop()
        return part


def open_package(path: Path) -> Package:
    with open_archive(path) as archive:
        return Package(archive)
