"""Frees content controls from the data that Word would fill them from, which is removed."""

import re
from collections.abc import Iterator, Sequence

from lxml import etree

from toolkit.readers.docx.archive import Archive
from toolkit.readers.docx.markup import Element, Spot, every, remove, tag

_STORE = re.compile(r"customxml/item\d*\.xml|docprops/(?:core|app)\.xml")
_MAPPING = re.compile(r"""xmlns:([\w.-]+)=['"]([^'"]+)""")
# No step leaves the element above it, so that no path takes long.
_PLAIN_PATH = re.compile(r"(?!.*(?:::|\.\.))(?:/@?[\w.:*-]+(?:\[[^][/]+\]){0,2}){1,30}")


def unbind(roots: Sequence[Element], archive: Archive) -> None:
    """A control of plain text is given the value that Word would show in it."""
    bindings = [it for root in roots for it in every(root, "w:dataBinding w15:dataBinding")]
    names = filter(_STORE.fullmatch, archive.entries if bindings else ())
    stores = [(_id_of(name, archive), archive.parse(name)) for name in names]
    for binding in bindings:
        properties = next(binding.iterancestors())
        control = next(properties.iterancestors(), properties)
        if properties.find(tag("w:text")) is not None:
            wanted = binding.get(tag("w:storeItemID"), "").upper()
            own = [root for key, root in stores if key == wanted] or [root for _, root in stores]
            _show(next(_values(binding, own), ""), control)
        remove(binding)


def _id_of(store: str, archive: Archive) -> str | None:
    about = (it.target for it in archive.relationships(store).values())
    roots = (archive.parse(name) for name in about if name in archive.entries)
    return next((str(key).upper() for root in roots for key in root.attrib.values()), None)


def _values(binding: Element, stores: Sequence[Element]) -> Iterator[str]:
    path = binding.get(tag("w:xpath"), "")
    prefixes = dict(_MAPPING.findall(binding.get(tag("w:prefixMappings"), "")))
    for store in stores if _PLAIN_PATH.fullmatch(path) else ():
        try:
            value = str(store.xpath(f"string({path})", namespaces=prefixes))
        except etree.XPathError:  # Word then leaves the control as it is.
            return
        if value.strip():
            yield value


def _show(value: str, control: Element) -> None:
    texts = every(control, "w:t")
    shown = "".join(text.text or "" for text in texts)
    if value and texts and "".join(value.split()) != "".join(shown.split()):
        if every(control, "w:showingPlcHdr"):
            for grey in every(control, "w:showingPlcHdr w:rStyle"):
                remove(grey)
        Spot(texts[0]).write(" ".join(value.split()))
        for text in texts[1:]:
            remove(text)
