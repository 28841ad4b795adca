"""Fresh document information and XMP. They have no dates, since one would undo the shift."""

import re

from lxml import etree
from pikepdf import Dictionary, Name, Pdf

_PRODUCER = "pseudokit"
_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_SPACES = {
    "rdf": _RDF,
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
}
# Each property's name in XMP, and the list that holds it there.
_IN_XMP = {
    "/Title": ("dc", "title", "Alt"),
    "/Author": ("dc", "creator", "Seq"),
    "/Subject": ("dc", "description", "Alt"),
    "/Keywords": ("pdf", "Keywords", None),
    "/Producer": ("pdf", "Producer", None),
}
_OPENING = '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>\n'
_CLOSING = '\n<?xpacket end="w"?>'


def describe(pdf: Pdf, properties: dict[str, str], statement: str) -> None:
    """The statement opens the subject, which every viewer shows."""
    subject = f"{statement} {properties.get('/Subject', '')}"
    properties = {**properties, "/Subject": subject, "/Producer": _PRODUCER}
    printable = {
        key: re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", value).strip()
        for key, value in properties.items()
        if value.strip()
    }
    for key in set(pdf.trailer.keys()) - {"/Root"}:  # Saving would keep half of /ID.
        del pdf.trailer[key]
    pdf.trailer.Size = 0  # qpdf puts it right, but only if it is there.
    pdf.trailer.Info = pdf.make_indirect(Dictionary(printable))
    pdf.Root.Metadata = pdf.make_stream(_packet(printable), Type=Name.Metadata, Subtype=Name.XML)


def _packet(properties: dict[str, str]) -> bytes:
    root = etree.Element("{adobe:ns:meta/}xmpmeta", nsmap={"x": "adobe:ns:meta/"})
    graph = etree.SubElement(root, f"{{{_RDF}}}RDF", nsmap=_SPACES)
    description = etree.SubElement(graph, f"{{{_RDF}}}Description", {f"{{{_RDF}}}about": ""})
    for key, value in properties.items():
        space, name, container = _IN_XMP[key]
        node = etree.SubElement(description, f"{{{_SPACES[space]}}}{name}")
        if container:
            node = etree.SubElement(
                etree.SubElement(node, f"{{{_RDF}}}{container}"), f"{{{_RDF}}}li"
            )
        if container == "Alt":
            node.set("{http://www.w3.org/XML/1998/namespace}lang", "x-default")
        node.text = value
    return (_OPENING + etree.tostring(root, encoding=str) + _CLOSING).encode()
