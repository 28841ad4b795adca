"""The names of Office Open XML, and small edits to its trees."""

from functools import cache
from typing import NamedTuple

from lxml import etree

Element = etree._Element

STANDARD, _OFFICE = "http://schemas.openxmlformats.org/", "http://schemas.microsoft.com/office/"
# Only these are understood.
NAMESPACES = {
    "w": STANDARD + "wordprocessingml/2006/main",
    "r": STANDARD + "officeDocument/2006/relationships",
    "m": STANDARD + "officeDocument/2006/math",
    "mc": STANDARD + "markup-compatibility/2006",
    "a": STANDARD + "drawingml/2006/main",
    "wp": STANDARD + "drawingml/2006/wordprocessingDrawing",
    "pic": STANDARD + "drawingml/2006/picture",
    "c": STANDARD + "drawingml/2006/chart",
    "cdr": STANDARD + "drawingml/2006/chartDrawing",
    "dgm": STANDARD + "drawingml/2006/diagram",
    "lc": STANDARD + "drawingml/2006/lockedCanvas",
    "cp": STANDARD + "package/2006/metadata/core-properties",
    "ep": STANDARD + "officeDocument/2006/extended-properties",
    "w14": _OFFICE + "word/2010/wordml",
    "w15": _OFFICE + "word/2012/wordml",
    "wp14": _OFFICE + "word/2010/wordprocessingDrawing",
    "wps": _OFFICE + "word/2010/wordprocessingShape",
    "wpg": _OFFICE + "word/2010/wordprocessingGroup",
    "wpc": _OFFICE + "word/2010/wordprocessingCanvas",
    "wne": _OFFICE + "word/2006/wordml",
    "a14": _OFFICE + "drawing/2010/main",
    "c14": _OFFICE + "drawing/2007/8/2/chart",
    "c15": _OFFICE + "drawing/2012/chart",
    "cs": _OFFICE + "drawing/2012/chartStyle",
    "dsp": _OFFICE + "drawing/2008/diagram",
    "adec": _OFFICE + "drawing/2017/decorative",
    "v": "urn:schemas-microsoft-com:vml",
    "o": "urn:schemas-microsoft-com:office:office",
    "w10": "urn:schemas-microsoft-com:office:word",
    "dc": "http://purl.org/dc/elements/1.1/",
    "xml": "http://www.w3.org/XML/1998/namespace",
}
_PREFIXES = {"{" + uri: prefix for prefix, uri in NAMESPACES.items()}
_SPACE = f"{{{NAMESPACES['xml']}}}space"


@cache
def tag(name: str) -> str:
    """As lxml spells "w:p"."""
    prefix, _, local = name.rpartition(":")
    return f"{{{NAMESPACES[prefix]}}}{local}" if prefix else local


def tags(names: str) -> list[str]:
    return [tag(name) for name in names.split()]


def name_of(full: str) -> str:
    """The reverse of `tag`. A namespace that is not understood has the prefix "?"."""
    uri, _, local = full.rpartition("}")
    return f"{_PREFIXES.get(uri, '?')}:{local}" if uri else local


def every(root: Element, names: str) -> list[Element]:
    """A list, so that the tree can be changed meanwhile."""
    return list(root.iter(*tags(names)))


def value_of(parent: Element | None, name: str, attribute: str = "w:val") -> str | None:
    """None if there is no such child."""
    child = None if parent is None else next(parent.iterchildren(tag(name)), None)
    return None if child is None else child.get(tag(attribute), "")


def is_on(parent: Element | None, name: str) -> bool:
    return value_of(parent, name) not in (None, "0", "false", "off")


def remove(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def remove_from_run(element: Element) -> None:
    """A run that is left with nothing goes too."""
    run = element.getparent()
    remove(element)
    if run is not None and run.tag == tag("w:r") and all(it.tag == tag("w:rPr") for it in run):
        remove(run)


def unwrap(element: Element) -> None:
    """Its children take its place."""
    for child in list(element):
        element.addprevious(child)
    remove(element)


class Spot(NamedTuple):
    """Where a string is kept: in an attribute, or as an element's text."""

    element: Element
    attribute: str = ""

    def read(self) -> str:
        return (self.element.get(self.attribute) if self.attribute else self.element.text) or ""

    def write(self, text: str) -> None:
        if self.attribute:
            self.element.set(self.attribute, text)
        else:
            self.element.text = text
            if text != text.strip() and name_of(self.element.tag).startswith(("w:", "m:")):
                self.element.set(_SPACE, "preserve")
