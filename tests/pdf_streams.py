"""Builds PDFs from content streams, runs the product on them, and looks at what comes back."""

import io
import re
import subprocess
from html import unescape
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image
from using import pdf_text, qpdf_status, report

import toolkit

NAME = "Gregorio Pujol"
HEAD = b"BT /F 12 Tf 72 760 Td (Se hace constar lo que sigue.) Tj ET\n"


def standard_font(name="Helvetica"):
    entries = {"Subtype": Name.Type1, "Encoding": Name.WinAnsiEncoding}
    return Dictionary(Type=Name.Font, BaseFont=Name(f"/{name}"), **entries)


def new_document(*contents):
    """A page of 600 by 800 for each. They share their resources, with Helvetica as /F."""
    pdf = pikepdf.new()
    fonts = Dictionary(F=pdf.make_indirect(standard_font()))
    resources = pdf.make_indirect(Dictionary(Font=fonts, XObject=Dictionary()))
    for content in contents:
        page = pdf.add_blank_page(page_size=(600, 800))
        page.Resources, page.Contents = resources, pdf.make_stream(HEAD + content)
    return pdf


def form(pdf, content, **entries):
    entries = {"BBox": [0, 0, 600, 800], "Resources": pdf.pages[0].Resources} | entries
    return pdf.make_stream(content, Type=Name.XObject, Subtype=Name.Form, **entries)


class Placed(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def words_of(path, page=1):
    """As Poppler places them on the displayed page."""
    listed = pdf_text(path, "-bbox", "-cropbox", "-f", str(page), "-l", str(page))
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word', listed)
    return [Placed(unescape(text), *map(float, box)) for *box, text in found]


def word(path, text, page=1):
    return next(placed for placed in words_of(path, page) if placed.text == text)


def pixels(path, page=1, dpi=72):
    """In colour."""
    command = ["pdftoppm", "-cropbox", "-r", str(dpi), "-f", str(page), "-l", str(page), path]
    data = subprocess.run(command, capture_output=True, check=True).stdout
    return np.array(Image.open(io.BytesIO(data)), int)


def streams_of(path):
    """Every object, with the strings that streams show spelt out."""
    found = []
    with pikepdf.open(path) as pdf:
        for it in pdf.objects:
            if isinstance(it, pikepdf.Stream) and it.get("/Subtype") != Name.Image:
                found += it.stream_dict.unparse(), it.read_bytes()
            elif isinstance(it, Dictionary):
                found.append(it.unparse(resolved=True))
    spelt = re.sub(rb"<((?:[0-9a-f]{2})+)>", _spelt, b"\n".join(found))
    return re.sub(rb"\) ?-?[\d.]+ ?\(", b"", spelt).replace(b"\0", b"")


def _spelt(match):
    return b"(%b)" % bytes.fromhex(match[1].decode())


class Result(NamedTuple):
    source: Path
    path: Path
    new: dict[str, str]  # By original.
    notices: list[str]

    @property
    def text(self):
        """In the order in which it is drawn."""
        return " ".join(pdf_text(self.path, "-raw").split())

    def changed_rows(self, page=1):
        difference = abs(pixels(self.source, page) - pixels(self.path, page))
        return set(np.flatnonzero(difference.max(axis=(1, 2)) > 40).tolist())


def revised(document, folder, names=(NAME,), **options):
    """Only `names` are sure to be replaced. `document` is a path or an open PDF."""
    source = document if isinstance(document, Path) else folder / "a.pdf"
    if source is not document:
        folder.mkdir(exist_ok=True)
        document.save(source, static_id=True)  # Surrogates depend on its bytes.
    options = {"lang": "es", "seed": "x", "notice": False, "layout": "original"} | options
    chosen = toolkit.Options(deny_terms=[f"{name}\tPER" for name in names], **options)
    summary = toolkit.run(source, folder / "out", chosen)
    assert not summary.failures, summary.failures
    [path] = (folder / "out/release").glob("*.pdf")
    assert qpdf_status(path) == 0
    [listed] = (folder / "out/private").glob("*_replacements.tsv")
    new = {row["original_text"]: row["anonymized_text"] for row in report(listed)}
    return Result(source, path, new, [str(notice) for notice in summary.notices])
