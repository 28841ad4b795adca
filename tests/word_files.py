"""Build a Word file from XML, run the product on it, and read what comes back."""

import posixpath
import re
import zipfile
from itertools import groupby
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from lxml import etree
from using import pseudokit, report, write

from toolkit.readers.docx import read_document
from toolkit.readers.page import OcrSettings

_STANDARD, _OFFICE = "http://schemas.openxmlformats.org/", "http://schemas.microsoft.com/office/"
NS = {
    "w": _STANDARD + "wordprocessingml/2006/main",
    "r": _STANDARD + "officeDocument/2006/relationships",
    "m": _STANDARD + "officeDocument/2006/math",
    "mc": _STANDARD + "markup-compatibility/2006",
    "a": _STANDARD + "drawingml/2006/main",
    "c": _STANDARD + "drawingml/2006/chart",
    "dgm": _STANDARD + "drawingml/2006/diagram",
    "pic": _STANDARD + "drawingml/2006/picture",
    "wp": _STANDARD + "drawingml/2006/wordprocessingDrawing",
    "cp": _STANDARD + "package/2006/metadata/core-properties",
    "ep": _STANDARD + "officeDocument/2006/extended-properties",
    "w14": _OFFICE + "word/2010/wordml",
    "w15": _OFFICE + "word/2012/wordml",
    "wps": _OFFICE + "word/2010/wordprocessingShape",
    "wpi": _OFFICE + "word/2010/wordprocessingInk",
    "dsp": _OFFICE + "drawing/2008/diagram",
    "v": "urn:schemas-microsoft-com:vml",
    "o": "urn:schemas-microsoft-com:office:office",
    "dc": "http://purl.org/dc/elements/1.1/",
    "dcterms": "http://purl.org/dc/terms/",
    "x": "urn:example:unknown",
}
MAIN = "word/document.xml"
PAGE = (
    '<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1417" w:right="1417" w:bottom="1417" '
    'w:left="1417" w:header="708" w:footer="708" w:gutter="0"/>'
)


class Related(NamedTuple):
    """A part, or with no content an address, that `owner` knows by `id`."""

    kind: str
    target: str
    content: str | bytes | None = None
    id: str = ""
    owner: str = MAIN


def xml(root, content=""):
    declared = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in NS.items())
    return f'<{root} {declared} mc:Ignorable="w14 w15 x">{content}</{root}>'


def run(text, properties="", element="w:t"):
    content = f'<{element} xml:space="preserve">{escape(text)}</{element}>'
    return f"<w:r><w:rPr>{properties}</w:rPr>{content}</w:r>"


def paragraph(*pieces):
    """A piece that is not XML is a run."""
    return f"<w:p>{''.join(it if it.startswith('<') else run(it) for it in pieces)}</w:p>"


def field(code, result="", inside=""):
    """`code` is a string, or the pieces that it is split into."""
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{step}">{inside * (step == "begin")}</w:fldChar></w:r>'
        for step in ("begin", "separate", "end")
    )
    pieces = [code] if isinstance(code, str) else code
    code = "".join(it if it.startswith("<") else run(it, element="w:instrText") for it in pieces)
    return begin + code + separate + run(result) + end


def table(rows):
    """A line end in a cell parts its paragraphs."""

    def cell(text):
        return f"<w:tc>{''.join(map(paragraph, text.splitlines() or ['']))}</w:tc>"

    cells = "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows)
    return f"<w:tbl><w:tblPr/><w:tblGrid/>{cells}</w:tbl>"


def drawing(content, kind="picture", about='name="Picture 1"', size=(4_000_000, 1_000_000)):
    uri = {"picture": NS["pic"], "chart": NS["c"], "diagram": NS["dgm"]}.get(kind) or NS[kind]
    return (
        f'<w:drawing><wp:inline><wp:extent cx="{size[0]}" cy="{size[1]}"/>'
        f'<wp:docPr id="1" {about}/><a:graphic><a:graphicData uri="{uri}">{content}'
        "</a:graphicData></a:graphic></wp:inline></w:drawing>"
    )


def picture(blip='<a:blip r:embed="rId9"/>', about='name="Picture 1"', size=(4_000_000, 1_000_000)):
    content = (
        f'<pic:pic><pic:nvPicPr><pic:cNvPr id="0" {about}/><pic:cNvPicPr/></pic:nvPicPr>'
        f"<pic:blipFill>{blip}<a:stretch><a:fillRect/></a:stretch></pic:blipFill>"
        f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{size[0]}" cy="{size[1]}"/></a:xfrm>'
        '<a:prstGeom prst="rect"/></pic:spPr></pic:pic>'
    )
    return f"<w:r>{drawing(content, 'picture', about, size)}</w:r>"


def typed(text, empty_paragraphs=True):
    """A paragraph for each line, and a table for lines with tabs."""
    body = []
    for is_table, lines in groupby(text.splitlines(), lambda line: "\t" in line):
        if is_table:
            body.append(table(line.split("\t") for line in lines))
        else:
            body += (paragraph(run(line)) for line in lines if empty_paragraphs or line.strip())
    return "".join(body)


def build(path, body, *related, section="", change=lambda xml: xml):
    """`change` is applied to every part that is XML."""
    content = xml("w:document", f"<w:body>{body}<w:sectPr>{section or PAGE}</w:sectPr></w:body>")
    parts, relationships = {}, {}
    for number, (kind, target, data, key, owner) in enumerate(
        [Related("officeDocument", MAIN, content, owner=""), *related], 100
    ):
        folder, name = posixpath.split(owner)
        if data is not None:
            parts[target], target = data, posixpath.relpath(target, folder or ".")
        base = _STANDARD + "package/2006/relationships" if "/" in kind else NS["r"]
        relationships.setdefault(posixpath.join(folder, "_rels", f"{name}.rels"), []).append(
            f'<Relationship Id="{key or f"rId{number}"}" Type="{base}/{kind}" '
            f"Target={quoteattr(target)}" + ' TargetMode="External"' * (data is None) + "/>"
        )
    for name, entries in relationships.items():
        parts[name] = (
            f'<Relationships xmlns="{_STANDARD}package/2006/relationships">'
            f"{''.join(entries)}</Relationships>"
        )
    parts["[Content_Types].xml"] = (
        f'<Types xmlns="{_STANDARD}package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/><Override PartName="/{MAIN}" '
        'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.'
        'document.main+xml"/></Types>'
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, data in parts.items():
            undated = zipfile.ZipInfo(name)  # Surrogates depend on its bytes.
            content = change(data) if isinstance(data, str) else data
            file.writestr(undated, content, file.compression)
    return path


def read(path):
    return read_document(path, lambda _: OcrSettings())[0]


class Released:
    """What `run` makes of a file. Its package must be whole."""

    def __init__(self, path, *options, deny=(), lang="es"):
        out = path.parent / f"out-{len(list(path.parent.iterdir()))}"
        options += ("--lang", lang) * bool(lang) + ("--seed", "x")
        options += ("--deny", write(out.with_suffix(".txt"), "\n".join(deny))) * bool(deny)
        self.summary = pseudokit("run", path, "-o", out, *options).output
        self.path = next((out / "release").glob(f"*{path.suffix}"))
        rows = report(next((out / "private").glob("*_replacements.tsv")))
        self.new = {row["original_text"]: row["anonymized_text"] for row in rows}
        with zipfile.ZipFile(self.path) as file:
            self.parts = {name: file.read(name) for name in file.namelist()}
        self._check_package()

    def find(self, path, part=MAIN):
        return etree.fromstring(self.parts[part]).xpath(path, namespaces=NS)

    def lines(self, part=MAIN):
        texts = (it.xpath(".//w:t/text()", namespaces=NS) for it in self.find("//w:p", part))
        return ["".join(text) for text in texts]

    def holds(self, text):
        """Anywhere: in a part's name, its bytes, or its text without the tags."""
        for name, data in self.parts.items():
            whole = (name.encode() + data + re.sub(rb"<[^>]*>", b"", data)).lower()
            forms = (text.encode(codec, "replace") for codec in ("utf_8", "utf_16_le", "cp1252"))
            if any(form.lower() in whole for form in forms):
                return True
        return False

    def _check_package(self):
        types = self.find("//@PartName | //@Extension", "[Content_Types].xml")
        targets = {"[Content_Types].xml"}
        for name in ["", *(it for it in self.parts if it.endswith(".xml") and it not in targets)]:
            folder, file = posixpath.split(name)
            listed = posixpath.join(folder, "_rels", f"{file}.rels")
            entries = self.find("/*/*", listed) if listed in self.parts else []
            targets |= {listed} & self.parts.keys()
            targets |= {
                posixpath.normpath(posixpath.join(folder, it.get("Target")))
                for it in entries
                if not it.get("TargetMode") and not it.get("Target").startswith("#")
            }
            ids = [it.get("Id") for it in entries]
            assert len(set(ids)) == len(ids)
            assert not name or set(self.find("//@r:*", name)) <= set(ids)
            assert not name or f"/{name}" in types
        assert targets == self.parts.keys()
        assert {name.rpartition(".")[2] for name in self.parts} <= set(types)
