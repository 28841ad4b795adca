"""Renews the ids and the names of objects, by which a copy could be matched with its original."""

import re
from collections.abc import Sequence

from toolkit.readers.docx.markup import NAMESPACES, Element, every, name_of, remove, tag
from toolkit.writers.docx.renaming import Renamer
from toolkit.writers.docx.vocabulary import Vocabulary

# Word knows a watermark by the start of its name.
_WATERMARK = re.compile(r"PowerPlusWaterMarkObject|WordPictureWatermark")
_NUMBERED_SHAPE = re.compile(r"_x0000_[a-z]\d{1,5}")
_CELLS = re.compile(r"(?<=!)\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?")
_GUID = re.compile(r"\{[\dA-Fa-f]{8}(?:-[\dA-Fa-f]{4}){3}-[\dA-Fa-f]{12}\}")
_NAMED = "a:theme a:clrScheme a:fontScheme a:fmtScheme wp:docPr"


def renew_identifiers(roots: Sequence[Element], vocabulary: Vocabulary) -> None:
    objects = Renamer(
        lambda name: it[0] if (it := _WATERMARK.match(name)) else "Object",
        lambda name: bool(_NUMBERED_SHAPE.fullmatch(name)) or vocabulary.is_harmless(name),
    )
    numbers: dict[str, int] = {}
    for root in roots:
        _renumber(root, numbers)
        _rename_shapes(root, objects)
        for element in [*every(root, _NAMED), *root.iter("{*}cNvPr")]:
            if name := element.get("name"):
                element.set("name", objects(name))
        lists = (name for it in every(root, "w:abstractNum") for name in every(it, "w:name"))
        for element in [*every(root, "w:tag"), *lists]:
            if not vocabulary.is_harmless(element.get(tag("w:val"), "")):
                remove(element)
        for element in every(root, "c:f c15:f"):  # It names the workbook and the sheet.
            element.text = "Sheet1!" + next(iter(_CELLS.findall(element.text or "")), "$A$1")


def _renumber(root: Element, numbers: dict[str, int]) -> None:
    def number(old: str) -> int:
        return numbers.setdefault(old.upper(), len(numbers) + 1)

    has_threads = name_of(root.tag) in ("w:comments", "w15:commentsEx")
    for element in every(root, "w:p w:tr w15:commentEx"):
        for attribute in map(tag, ("w14:paraId", "w15:paraId", "w15:paraIdParent")):
            if (old := element.attrib.pop(attribute, "")) and has_threads:
                element.set(attribute, f"{number(str(old)):08X}")
    for element in every(root, "w:id"):
        element.set(tag("w:val"), str(number(element.get(tag("w:val"), ""))))
    for element in every(root, "dgm:pt dgm:prSet dgm:cxn dsp:sp a:fld"):
        for attribute in map(str, element.attrib):
            if _GUID.fullmatch(old := element.get(attribute, "")):
                element.set(attribute, f"{{{number(old):08X}-0000-4000-8000-000000000000}}")


def _rename_shapes(root: Element, renamed: Renamer) -> None:
    shapes = list(root.iter(*(f"{{{NAMESPACES[prefix]}}}*" for prefix in "vo")))
    for shape in shapes:
        for attribute in ("id", "ID", "name", tag("o:spid")) * (shape.tag != tag("v:shapetype")):
            if old := shape.get(attribute):
                shape.set(attribute, renamed(old))
    for shape in shapes:
        for attribute in "style", "idref", "idsrc", "iddest", "idcntr":
            if value := shape.get(attribute):
                new = re.sub(
                    r"(?<=#)[^;]+", lambda it: renamed.given.get(it[0].lower(), it[0]), value
                )
                shape.set(attribute, new)
