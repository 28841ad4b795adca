"""Says in the properties and at the foot of each page that the document is pseudonymised."""

import re

from lxml import etree

from toolkit.readers.docx.kinds import CORE, KINDS
from toolkit.readers.docx.markup import NAMESPACES, Element, Spot, every, is_on, tag, value_of
from toolkit.readers.docx.package import Package, Part, Reference

_RELATIONSHIP = "http://schemas.openxmlformats.org/package/2006/relationships/metadata/"
# In twentieths of a point: the line's height, and how far above the page's edge its top is.
_HEIGHT, _ABOVE_EDGE = 160, 420
_TWIPS = {"": 1, "pt": 20, "in": 1440, "cm": 567, "mm": 56.7, "pc": 240, "pi": 240}
_THIN = '<w:spacing w:before="0" w:after="0" w:line="{}" w:lineRule="exact"/>'
# A frame takes no room in the footer, so that no line of the body moves.
_NOTICE = (
    '<w:pPr><w:framePr w:w="{width}" w:h="{above}" w:hRule="exact" w:wrap="around" '
    'w:vAnchor="page" w:hAnchor="page" w:xAlign="center" w:yAlign="bottom"/>'
    + _THIN.format(_HEIGHT)
    + '<w:ind w:firstLine="0"/><w:jc w:val="center"/></w:pPr>'
    '<w:r><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:b w:val="0"/><w:i w:val="0"/>'
    '<w:noProof/><w:color w:val="707070"/><w:sz w:val="13"/></w:rPr><w:t/></w:r>'
)
_EMPTY = "<w:pPr>" + _THIN.format(20) + "</w:pPr>"
_WIDTH = 6000


def state_in_properties(package: Package, statement: str) -> None:
    if not package.of_kind(CORE):
        part = _new_part(package, CORE, "cp dc")
        package.top.references.append(Reference(_RELATIONSHIP + "core-properties", "", part))
    root = package.of_kind(CORE)[0].root
    description = root.find(tag("dc:description"))
    if description is None:
        description = etree.SubElement(root, tag("dc:description"))
    description.text = f"{statement} {description.text or ''}".strip()


def state_in_footers(package: Package, statement: str) -> None:
    document = package.document
    sections = [
        it
        for it in every(document.root, "w:sectPr")
        if next(it.iterancestors()).tag != tag("w:sectPrChange")
    ]
    body = document.root.find(tag("w:body"))
    if body is not None and body.find(tag("w:sectPr")) is None:
        sections.append(etree.SubElement(body, tag("w:sectPr")))
    footers = {it.spot.element: it.target for it in document.references if it.spot}
    settings = package.of_kind("settings")
    has_even = bool(settings) and is_on(settings[0].root, "w:evenAndOddHeaders")
    in_force: dict[str, Part] = {}  # A section keeps the footers of the one before.
    room: dict[Part, int] = {}
    added = set()
    for section in sections:
        for reference in section.findall(tag("w:footerReference")):
            if reference in footers:
                in_force[reference.get(tag("w:type"), "default")] = footers[reference]
        used = ["default", *["even"] * has_even, *["first"] * is_on(section, "w:titlePg")]
        for kind in used:
            if kind not in in_force:
                in_force[kind] = _new_footer(package, section, kind)
                added.add(in_force[kind])
        if added.issuperset(in_force[kind] for kind in used):
            _keep_in_margin(section)
        for footer in (in_force[kind] for kind in used):
            below = _twips(section, "w:bottom" if footer in added else "w:footer")
            room[footer] = min(room.get(footer, _ABOVE_EDGE), max(below, _HEIGHT))
    for footer, above in room.items():
        _add_notice(footer.root, statement, above)


def _add_notice(footer: Element, statement: str, above: int) -> None:
    """A frame is anchored to the paragraph after it."""
    notice = _paragraph(_NOTICE.format(width=_WIDTH, above=above))
    every(notice, "w:t")[0].text = statement
    if not len(footer):
        footer.append(_paragraph(_EMPTY))
    paragraphs = [it for it in every(footer, "w:p") if _is_in_flow(it)]
    if paragraphs:
        anchor = paragraphs[-1]
        next(
            it for it in (anchor, *anchor.iterancestors()) if it.getparent() is footer
        ).addprevious(notice)
    else:
        footer.extend([notice, _paragraph(_EMPTY)])


def _is_in_flow(paragraph: Element) -> bool:
    is_held = any(it.tag in (tag("w:tc"), tag("w:p")) for it in paragraph.iterancestors())
    return not is_held and value_of(paragraph.find(tag("w:pPr")), "w:framePr") is None


def _new_part(package: Package, kind: str, prefixes: str) -> Part:
    own = {prefix: NAMESPACES[prefix] for prefix in prefixes.split()}
    package.parts.append(Part(kind, "", etree.Element(tag(KINDS[kind].root), nsmap=own)))
    return package.parts[-1]


def _new_footer(package: Package, section: Element, kind: str) -> Part:
    footer = _new_part(package, "footer", "w")
    reference = etree.Element(tag("w:footerReference"), nsmap={"r": NAMESPACES["r"]})
    reference.set(tag("w:type"), kind)
    section.insert(0, reference)
    # The start of a relationship's type tells Strict from Transitional.
    base = next(it.type for it in package.top.references if it.target is package.document)
    package.document.references.append(
        Reference(base.rpartition("/")[0] + "/footer", "", footer, Spot(reference, tag("r:id")))
    )
    return footer


def _keep_in_margin(section: Element) -> None:
    """Even an empty footer pushes the body up, if it starts above the bottom margin."""
    margins, most = section.find(tag("w:pgMar")), max(_twips(section, "w:bottom") - 80, 0)
    has_border = bool(every(section, "w:pgBorders"))  # LibreOffice draws it round the footer.
    if margins is not None and (has_border or _twips(section, "w:footer") > most):
        margins.set(tag("w:footer"), str(most))


def _twips(section: Element, margin: str) -> int:
    value = value_of(section, "w:pgMar", margin) or ""
    size = re.fullmatch(r"-?(\d{1,9}(?:\.\d*)?)(|pt|in|cm|mm|pc|pi)", value)
    return round(float(size[1]) * _TWIPS[size[2]]) if size else 720


def _paragraph(content: str) -> Element:
    return etree.fromstring(f'<w:p xmlns:w="{NAMESPACES["w"]}">{content}</w:p>')
