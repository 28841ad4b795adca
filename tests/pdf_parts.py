"""Builds PDFs object by object, releases them, and searches all that the release holds."""

from pathlib import Path
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name, Stream, String
from using import pseudokit, qpdf_status, report, write

NAME, SURNAME = "Gregorio Pujol", "Pujol"
AREA = [200, 496, 400, 514]  # Just after the first line's words.


class Draft:
    """Pages that say "Firmado por", and then whatever is added."""

    def __init__(self, content=b"", pages=1):
        self.pdf = pikepdf.new()
        self.root = self.pdf.Root
        self.font = self.new(
            Type=Name.Font,
            Subtype=Name.Type1,
            BaseFont=Name.Helvetica,
            Encoding=Name.WinAnsiEncoding,
        )
        for _ in range(pages):
            page = self.pdf.add_blank_page(page_size=(600, 800))
            page.Resources = self.resources()
            page.Contents = self.pdf.make_stream(words("Firmado por", 130, 500) + content)
            page.Annots = []
        self.page = self.pdf.pages[0].obj

    def new(self, **entries):
        return self.pdf.make_indirect(Dictionary(**entries))

    def resources(self):
        return Dictionary(Font=Dictionary(F=self.font))

    def form(self, content, area=AREA, **entries):
        box = [0, 0, area[2] - area[0], area[3] - area[1]]
        entries = {"Resources": self.resources(), **entries}
        return self.pdf.make_stream(content, Subtype=Name.Form, BBox=box, **entries)

    def annotate(self, subtype, shows=None, **entries):
        entries = {"Rect": AREA, "F": 4, "P": self.page, **entries}
        if shows is not None:
            shown = self.form(b"/Tx BMC %b EMC" % words(shows, 2, 4), entries["Rect"])
            entries["AP"] = Dictionary(N=shown)
        self.page.Annots.append(self.new(Type=Name.Annot, Subtype=Name(f"/{subtype}"), **entries))
        return self.page.Annots[-1]

    def field(self, name="campo", shows=None, **entries):
        entries = {"FT": Name.Tx, "DA": "/F 12 Tf 0 g", "T": name, **entries}
        if "/AcroForm" not in self.root:
            self.root.AcroForm = self.new(Fields=[], DR=self.resources())
        self.root.AcroForm.Fields.append(self.annotate("Widget", shows, **entries))
        return self.root.AcroForm.Fields[-1]

    def link(self, uri, **entries):
        return self.annotate("Link", A=Dictionary(S=Name.URI, URI=uri), **entries)

    def bookmark(self, title, **entries):
        self.root.Outlines = outline = self.new(Count=1)
        outline.First = outline.Last = self.new(Title=title, Parent=outline, **entries)

    def tag(self, kind="P", **entries):
        if "/StructTreeRoot" not in self.root:
            self.root.StructTreeRoot = self.new(Type=Name.StructTreeRoot, K=[])
        tree = self.root.StructTreeRoot
        tree.K.append(self.new(S=Name(f"/{kind}"), P=tree, Pg=self.page, **entries))
        return tree.K[-1]

    def save(self, folder, **options):
        self.pdf.save(folder / "a.pdf", fix_metadata_version=False, static_id=True, **options)
        return folder / "a.pdf"


class Release(NamedTuple):
    path: Path
    pdf: pikepdf.Pdf
    new: dict[str, str]  # By original.
    said: str

    @property
    def annotations(self):
        return list(self.pdf.pages[0].Annots)

    @property
    def conllu(self):
        return self.path.with_suffix(".conllu").read_text("utf-8")

    def holds(self, text):
        """In any string, name or decoded stream, in any of PDF's encodings."""
        forms = [text.encode(code, "replace") for code in ("utf-8", "utf-16-be", "latin-1")]
        data = [self.path.read_bytes(), self.conllu.encode(), *_atoms(self.pdf)]
        return any(form.lower() in atom.lower() for atom in data for form in forms)


def words(text, x, y):
    shown = String(text.encode("cp1252")).unparse()
    return b"BT /F 12 Tf %d %d Td %b Tj ET " % (x, y, shown)


def release(source, folder, *options, deny=(), lang="es", malformed=False):
    path, out = source.save(folder) if isinstance(source, Draft) else source, folder / "out"
    options += ("--deny", write(folder / "deny.txt", "\n".join(deny))) * bool(deny)
    options += ("--seed", "test", "--lang", lang)
    said = pseudokit("run", path, "-o", out, *options).output
    (released,), (table,) = (out / "release").glob("*.pdf"), (out / "private").glob("*.tsv")
    # A malformed file may keep the warnings that it came with.
    assert qpdf_status(released) in (0, qpdf_status(path) if malformed else 0)
    new = {row["original_text"]: row["anonymized_text"] for row in report(table)}
    return Release(released, pikepdf.open(released), new, said)


def _atoms(pdf):
    waiting = [pdf.trailer, *pdf.objects]
    while waiting:
        found = waiting.pop()
        if isinstance(found, String | Name):
            yield bytes(found)
        elif isinstance(found, Array):
            waiting += [it for it in found if not getattr(it, "is_indirect", True)]
        elif isinstance(found, Dictionary | Stream):
            yield from (key.encode("utf-8", "surrogateescape") for key in found.keys())  # noqa: SIM118
            waiting += [it for _, it in found.items() if not getattr(it, "is_indirect", True)]
        if isinstance(found, Stream):
            try:
                yield found.read_bytes()
            except (pikepdf.PdfError, RuntimeError):
                yield found.read_raw_bytes()
