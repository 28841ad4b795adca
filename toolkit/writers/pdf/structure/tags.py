"""The identifiers of a structure tree, which some programs make from the text."""

from pikepdf import Dictionary, Pdf

from toolkit.readers.pdf.off_page.objects import (
    descendants,
    dictionaries,
    dictionary,
    members,
    text_of,
)
from toolkit.writers.pdf.structure.changes import Changes


def renumber_tags(pdf: Pdf, changes: Changes) -> None:
    """A table's cells go on naming their headers."""
    root = dictionary(pdf.Root.get("/StructTreeRoot"))
    if "/IDTree" not in root:
        return
    tags = [tag for tag in descendants([root], "/K") if "/ID" in tag or "/A" in tag]
    named = {text_of(tag.ID): tag for tag in tags if "/ID" in tag and tag.is_indirect}
    new = {old: f"id{number:07}" for number, old in enumerate(named, 1)}
    for old, tag in named.items():
        changes.put(tag, "/ID", new[old])
    for attributes in (it for tag in tags for it in dictionaries(tag.get("/A"))):
        headers = map(text_of, members(attributes.get("/Headers")))
        changes.put(attributes, "/Headers", [new[old] for old in headers if old in new] or None)
    names = [item for old, tag in named.items() for item in (new[old], tag)]
    changes.put(root, "/IDTree", Dictionary(Names=names))
