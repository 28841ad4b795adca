"""Writes a new zip file, with new lists of its parts and their relationships."""

import posixpath
import re
import zipfile
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path

from lxml import etree

from toolkit.readers.docx.archive import in_strict, relationships_name
from toolkit.readers.docx.kinds import IMAGE, KINDS, LINK
from toolkit.readers.docx.markup import NAMESPACES, STANDARD, Element, every, name_of, tag
from toolkit.readers.docx.package import Package, Part

_TYPES, _RELATIONSHIPS = (
    STANDARD + "package/2006/" + it for it in ("content-types", "relationships")
)
_MAIN_TYPE = re.compile(r"application/vnd\.[\w.-]+\.(?:main\+xml)")
_PLAIN_ID = re.compile(r"rId\d{1,5}")
_PICTURE_TYPES = {"emf": "x-emf", "wmf": "x-wmf"}


def save(package: Package, formats: Mapping[Part, str], draft: Path) -> None:
    """`formats` has the extension of each picture."""
    names = _names(package, formats)
    with zipfile.ZipFile(draft, "w") as file:
        for name, data in _entries(package, names):
            is_packed = name.endswith((".png", ".jpeg", ".gif"))
            method = zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED
            entry = zipfile.ZipInfo(name)  # Dated 1980, as Word's are.
            entry.create_system = 0
            file.writestr(entry, data, method)


def _names(package: Package, formats: Mapping[Part, str]) -> dict[Part, str]:
    """A part keeps its name only if it is the usual one."""
    shapes = {part: f"word/media/image{{}}.{formats[part]}" for part in package.of_kind(IMAGE)}
    shapes |= {part: KINDS[part.kind].name for part in package.parts if part.kind in KINDS}
    names = {package.top: ""}
    for part, shape in shapes.items():
        if usual := re.fullmatch(
            re.escape(shape.lower()).replace(r"\{\}", r"(\d{0,4})"), part.name
        ):
            names[part] = shape.format(usual[1])
    taken, numbers = set(names.values()), {shape: count(1) for shape in shapes.values()}
    for part, shape in shapes.items():
        is_single = part.kind != IMAGE and KINDS[part.kind].owner is not None
        name = shape.format("" if is_single else next(numbers[shape]))
        while part not in names and name in taken:
            name = shape.format(next(numbers[shape]))
        taken.add(names.setdefault(part, name))
    return names


def _entries(package: Package, names: Mapping[Part, str]) -> Iterator[tuple[str, bytes]]:
    yield "[Content_Types].xml", _serialised(_content_types(package, names))
    relationships = {part: _relationships(part, names) for part in names}
    for part, name in names.items():
        if part.references:
            yield relationships_name(name), _serialised(relationships[part])
        if part.kind == IMAGE:
            yield name, part.data
        elif name:
            _drop_unknown_namespaces(part.root)
            xml = _serialised(part.root)
            is_strict = (part.name or package.document.name) in package.strict
            yield name, in_strict(xml) if is_strict else xml


def _content_types(package: Package, names: Mapping[Part, str]) -> Element:
    root = etree.Element(f"{{{_TYPES}}}Types", nsmap={None: _TYPES})  # type: ignore[dict-item]
    defaults = {
        "rels": "application/vnd.openxmlformats-package.relationships+xml",
        "xml": "application/xml",
    }
    for extension in (names[part].rpartition(".")[2] for part in package.of_kind(IMAGE)):
        defaults[extension] = "image/" + _PICTURE_TYPES.get(extension, extension)
    for extension, content in defaults.items():
        etree.SubElement(root, f"{{{_TYPES}}}Default", Extension=extension, ContentType=content)
    for part, name in names.items():
        if part.kind in KINDS:
            content = KINDS[part.kind].content_type
            if part is package.document and _MAIN_TYPE.fullmatch(package.content_type):
                content = package.content_type  # It must match the extension: .docm, .dotx.
            etree.SubElement(
                root, f"{{{_TYPES}}}Override", PartName=f"/{name}", ContentType=content
            )
    return root


def _relationships(part: Part, names: Mapping[Part, str]) -> Element:
    """The references to them get their new ids."""
    root = etree.Element(
        f"{{{_RELATIONSHIPS}}}Relationships",
        nsmap={None: _RELATIONSHIPS},  # type: ignore[dict-item]
    )
    taken = {reference.id for reference in part.references}
    free = (key for number in count(1) if (key := f"rId{number}") not in taken)
    keys: dict[tuple[str, Part], str] = {}
    for kind, old, target, spot in part.references:
        if (old, target) not in keys:
            keys[old, target] = key = old if _PLAIN_ID.fullmatch(old) else next(free)
            entry = etree.SubElement(root, f"{{{_RELATIONSHIPS}}}Relationship", Id=key, Type=kind)
            if target.kind == LINK:
                entry.set("Target", address := target.root.get("target", ""))
                if not address.startswith("#"):
                    entry.set("TargetMode", "External")
            else:
                folder = "/" + posixpath.dirname(names[part])
                entry.set("Target", posixpath.relpath("/" + names[target], folder))
        if spot:
            spot.write(keys[old, target])
    # A diagram names its drawing by an id of the part that shows it.
    drawings = {old: key for (old, it), key in keys.items() if it.kind == "diagramdrawing"}
    for _, diagram in keys:
        for pointer in every(diagram.root, "dsp:dataModelExt") if drawings else ():
            pointer.set("relId", drawings.get(pointer.get("relId", ""), pointer.get("relId", "")))
    return root


def _drop_unknown_namespaces(root: Element) -> None:
    """Known ones stay, though unused, since values name their prefixes."""
    choices = [it.get("Requires", "") for it in every(root, "mc:Choice")]
    known = [prefix for prefix, uri in root.nsmap.items() if prefix and uri in NAMESPACES.values()]
    etree.cleanup_namespaces(root, keep_ns_prefixes=[*known, *" ".join(choices).split()])
    for element in root.xpath("//*[@mc:*]", namespaces=NAMESPACES):  # type: ignore[union-attr]
        _keep_declared(element)  # type: ignore[arg-type]


def _keep_declared(element: Element) -> None:
    ignorable = [it for it in element.get(tag("mc:Ignorable"), "").split() if it in element.nsmap]
    for attribute in map(str, element.attrib):
        if name_of(attribute).startswith("mc:"):
            del element.attrib[attribute]
    if ignorable:
        element.set(tag("mc:Ignorable"), " ".join(ignorable))


def _serialised(root: Element) -> bytes:
    head = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n'
    return head + etree.tostring(root, encoding="UTF-8", xml_declaration=False)
