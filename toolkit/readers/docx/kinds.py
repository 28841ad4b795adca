"""The kinds of part that are understood. No other is passed on."""

from typing import NamedTuple

from toolkit.source import Role

_TYPE = "application/vnd.openxmlformats-officedocument."
_WORD, _DRAWING = _TYPE + "wordprocessingml.{}+xml", _TYPE + "drawingml.{}+xml"


class Kind(NamedTuple):
    name: str  # Of such a part, with a place for its number.
    root: str
    content_type: str
    role: Role = Role.OFF_PAGE  # Of its paragraphs.
    owner: str | None = None  # The kind of part that has one without referring to it.


def _of_document(name: str, root: str = "", role: Role = Role.OFF_PAGE) -> Kind:
    return Kind(f"word/{name}{{}}.xml", root or f"w:{name}", _WORD.format(name), role, DOCUMENT)


def _of_diagram(name: str, root: str, content: str) -> Kind:
    return Kind(f"word/diagrams/{name}{{}}.xml", root, _DRAWING.format(content))


PACKAGE, DOCUMENT, CORE, IMAGE, LINK = "", "officedocument", "coreproperties", "image", "hyperlink"
# By `Relationship.kind`.
KINDS = {
    DOCUMENT: Kind(
        "word/document{}.xml", "w:document", _WORD.format("document.main"), Role.BODY, PACKAGE
    ),
    CORE: Kind(
        "docProps/core{}.xml",
        "cp:coreProperties",
        "application/vnd.openxmlformats-package.core-properties+xml",
        owner=PACKAGE,
    ),
    "extendedproperties": Kind(
        "docProps/app{}.xml", "ep:Properties", _TYPE + "extended-properties+xml", owner=PACKAGE
    ),
    "header": Kind("word/header{}.xml", "w:hdr", _WORD.format("header"), Role.HEADER),
    "footer": Kind("word/footer{}.xml", "w:ftr", _WORD.format("footer"), Role.FOOTER),
    "footnotes": _of_document("footnotes", role=Role.BODY),
    "endnotes": _of_document("endnotes", role=Role.BODY),
    "comments": _of_document("comments"),
    "commentsextended": _of_document("commentsExtended", "w15:commentsEx"),
    "styles": _of_document("styles"),
    "numbering": _of_document("numbering"),
    "settings": _of_document("settings"),
    "websettings": _of_document("webSettings"),
    "fonttable": _of_document("fontTable", "w:fonts"),
    "theme": Kind("word/theme/theme{}.xml", "a:theme", _TYPE + "theme+xml", owner=DOCUMENT),
    "chart": Kind("word/charts/chart{}.xml", "c:chartSpace", _DRAWING.format("chart"), Role.BODY),
    "chartusershapes": Kind(
        "word/drawings/drawing{}.xml", "c:userShapes", _DRAWING.format("chartshapes"), Role.BODY
    ),
    "chartstyle": Kind(
        "word/charts/style{}.xml",
        "cs:chartStyle",
        "application/vnd.ms-office.chartstyle+xml",
        owner="chart",
    ),
    "chartcolorstyle": Kind(
        "word/charts/colors{}.xml",
        "cs:colorStyle",
        "application/vnd.ms-office.chartcolorstyle+xml",
        owner="chart",
    ),
    "themeoverride": Kind(
        "word/theme/themeOverride{}.xml",
        "a:themeOverride",
        _TYPE + "themeOverride+xml",
        owner="chart",
    ),
    "diagramdata": _of_diagram("data", "dgm:dataModel", "diagramData")._replace(role=Role.BODY),
    "diagramlayout": _of_diagram("layout", "dgm:layoutDef", "diagramLayout"),
    "diagramquickstyle": _of_diagram("quickStyle", "dgm:styleDef", "diagramStyle"),
    "diagramcolors": _of_diagram("colors", "dgm:colorsDef", "diagramColors"),
    "diagramdrawing": Kind(
        "word/diagrams/drawing{}.xml",
        "dsp:drawing",
        "application/vnd.ms-office.drawingml.diagramDrawing+xml",
        owner=DOCUMENT,
    ),
}
# What the summary calls the others, by a piece of their names. Some hold nothing that is missed.
LEFT_OUT = {
    "_rels/": "",
    "[content_types]": "",
    "styleswitheffects": "",
    "word/people": "",
    "word/commentsids": "",
    "word/commentsextensible": "",
    "word/header": "",
    "word/footer": "",
    "[trash]": "",
    "embeddings/": "embedded objects and charts' workbooks",
    "activex": "ActiveX controls",
    "customxml/": "custom XML",
    "docprops/custom": "custom properties",
    "thumbnail": "the thumbnail",
    "glossary/": "building blocks",
    "printersettings": "printer settings",
    "word/vba": "macros",
    "_xmlsignatures/": "digital signatures",
    "word/fonts/": "embedded fonts",
    "word/ink/": "ink",
    "chunk": "",
    "media/": "pictures that are unused or are copies",
}
