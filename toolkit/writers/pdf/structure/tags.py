"""The types, classes and ids in a structure tree, which programs make from styles and text."""

from pikepdf import Dictionary, Name, Pdf

from toolkit.readers.pdf.objects import (
    descendants,
    dictionaries,
    dictionary,
    entries_of,
    members,
    text_of,
)
from toolkit.writers.pdf.structure.allowed import STANDARD_TAG
from toolkit.writers.pdf.structure.changes import Changes

_LONGEST_CHAIN = 8  # Of roles that stand for each other.


def rename_tags(pdf: Pdf, changes: Changes) -> None:
    """Each tag gets the standard type that its own stood for. Classes and ids get numbers."""
    root = dictionary(pdf.Root.get("/StructTreeRoot"))
    roles = _roles(root)
    styles = sorted(entries_of(root.get("/ClassMap")).items(), key=lambda style: style[0])
    classes = {text_of(key): f"/C{number}" for number, (key, _) in enumerate(styles, 1)}
    if styles:
        root.ClassMap = Dictionary({classes[text_of(key)]: style for key, style in styles})
    named, cells = {}, []
    for tag in descendants(dictionaries(root.get("/K")), "/K"):
        keys = tag.keys()
        if "/S" in keys and (kind := _standard(text_of(tag.S), roles)) != text_of(tag.S):
            tag.S = Name(f"/{kind}")
            if "/NS" in keys:
                del tag.NS
        if "/C" in keys:
            own = [Name(classes[it]) for it in map(text_of, members(tag.C)) if it in classes]
            changes.put(tag, "/C", own or None)
        if "/ID" in keys and tag.is_indirect:
            named[text_of(tag.ID)] = tag
        if "/A" in keys:
            cells += [it for it in dictionaries(tag.A) if "/Headers" in it]
    if named:
        _number(root, named, cells, changes)


def _roles(root: Dictionary) -> dict[str, str]:
    """PDF 2.0 has them by namespace, each with the namespace that it leads to."""
    maps = [
        *(it.get("/RoleMapNS") for it in dictionaries(root.get("/Namespaces"))),
        root.get("/RoleMap"),
    ]
    pairs = (pair for roles in maps for pair in dictionary(roles).items())
    return {text_of(key): text_of(role) for key, it in pairs for role in members(it)[:1]}


def _standard(kind: str, roles: dict[str, str]) -> str:
    for _ in range(_LONGEST_CHAIN):
        if STANDARD_TAG.fullmatch(kind):
            break
        kind = roles.get(kind, kind)
    return kind if STANDARD_TAG.fullmatch(kind) else "NonStruct"


def _number(
    root: Dictionary, named: dict[str, Dictionary], cells: list[Dictionary], changes: Changes
) -> None:
    """A table's cells go on naming their headers."""
    new = {old: f"id{number:07}" for number, old in enumerate(named, 1)}
    for old, tag in named.items():
        changes.put(tag, "/ID", new[old])
    for attributes in cells:
        headers = map(text_of, members(attributes.Headers))
        changes.put(attributes, "/Headers", [new[old] for old in headers if old in new] or None)
    names = [item for old, tag in named.items() for item in (new[old], tag)]
    changes.put(root, "/IDTree", Dictionary(Names=names))
