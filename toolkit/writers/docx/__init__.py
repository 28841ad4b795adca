"""Gives a Word file back with its mentions replaced in place."""

from pathlib import Path

from toolkit.readers.docx.contents import contents_of
from toolkit.readers.docx.kinds import KINDS, LINK
from toolkit.readers.docx.markup import Element, Spot, every, tag
from toolkit.writers.docx.identifiers import renew_identifiers
from toolkit.writers.docx.pictures import revise_pictures
from toolkit.writers.docx.renaming import rename
from toolkit.writers.docx.saving import save
from toolkit.writers.docx.splicing import splice
from toolkit.writers.docx.statement import state_in_footers, state_in_properties
from toolkit.writers.docx.vocabulary import Vocabulary
from toolkit.writers.revision import Revision


def write(revision: Revision, draft: Path) -> list[str]:
    """Returns the notices for the summary."""
    contents = contents_of(revision.path)
    package = contents.package
    roots = [part.root for part in package.parts if part.kind in KINDS]
    splice(revision, contents.paragraphs)
    vocabulary = Vocabulary(revision)
    rename(roots, [Spot(link.root, "target") for link in package.of_kind(LINK)], vocabulary)
    renew_identifiers(roots, vocabulary)
    for root in roots:
        _follow_authors(root)
        _drop_repeated_choices(root)
    state_in_properties(package, revision.statement)
    if revision.notice:
        state_in_footers(package, revision.statement)
    formats, notices = revise_pictures(revision, contents)
    save(package, formats, draft)
    return notices + ["the numbers that charts plot were kept"] * bool(package.of_kind("chart"))


def _drop_repeated_choices(root: Element) -> None:
    """Masks can make two alike, and Word wants them distinct."""
    for choices in every(root, "w:dropDownList w:comboBox"):
        values = [choice.get(tag("w:value")) for choice in choices]
        choices[:] = [it for at, it in enumerate(choices) if values.index(values[at]) == at]


def _follow_authors(root: Element) -> None:
    for comment in every(root, "w:comment"):
        words = comment.get(tag("w:author"), "").split()
        comment.set(tag("w:initials"), "".join(word[0] for word in words if word[0].isupper())[:9])
