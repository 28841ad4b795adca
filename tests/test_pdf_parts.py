"""What becomes of the parts of a PDF that are not its pages' content."""

import base64
import io
import re

import numpy as np
import pikepdf
import pytest
import zxingcpp
from hypothesis import given, settings
from hypothesis import strategies as st
from pdf_parts import AREA, NAME, SURNAME, Draft, release, words
from pikepdf import Dictionary, Name
from PIL import Image
from using import SHARED, pdf_text, pseudokit, report

SENTENCE = f"Revisado por D. {NAME}"
SECRET = "confidencialísimo"  # No finder takes it for anything.
SCRIBBLE = [[v for x in range(200, 300, 5) for v in (x, 500 + x % 10)]]


def plant_everywhere(draft, text):
    """In every place that is to be removed, whatever it says."""
    pdf, root, page = draft.pdf, draft.root, draft.page

    def data(**entries):
        return pdf.make_stream(text.encode(), **entries)

    script = Dictionary(S=Name.JavaScript, JS=f"app.alert('{text}')")
    file = draft.new(Type=Name.Filespec, F=text, EF=Dictionary(F=data()))
    pdf.docinfo.Company = pdf.trailer.Own = root.Own = page.Own = draft.font.Own = text
    root.Metadata = page.Metadata = draft.font.Metadata = data(Subtype=Name.XML)
    root.PieceInfo = page.PieceInfo = Dictionary(Editor=Dictionary(Private=data()))
    root.Names = Dictionary(
        EmbeddedFiles=Dictionary(Names=[text, file]),
        JavaScript=Dictionary(Names=[text, script]),
        Dests=Dictionary(Names=[text, [page, Name.Fit]]),
    )
    root.AF, root.OpenAction, page.AA, page.Thumb = [file], script, Dictionary(O=script), data()
    root.Dests = Dictionary({f"/{text}": [page, Name.Fit]})
    root.DSS, root.URI, root.Lang = Dictionary(Certs=[data()]), Dictionary(Base=text), text
    root.Threads = [draft.new(I=Dictionary(Author=text))]
    root.OutputIntents = [Dictionary(S=Name.GTS_PDFX, Info=text, OutputConditionIdentifier=text)]
    signature = draft.new(Name=text, Contents=text, Reason=text)
    root.Perms = Dictionary(UR3=signature)
    draft.field("firma", FT=Name.Sig, V=signature, Rect=[50, 50, 250, 70])
    draft.field("oculto", V=text, F=2)
    draft.field("clave", V=text, Ff=1 << 13, Rect=[50, 90, 250, 110])
    draft.field("vacío", RV=text, DS=text, AA=Dictionary(K=script), Rect=[50, 130, 250, 150])
    root.AcroForm.Fields.append(draft.new(FT=Name.Tx, T="sin sitio", V=text))
    root.AcroForm.XFA = ["datasets", data()]
    draft.annotate("FileAttachment", FS=file, Contents=text)
    draft.annotate("Sound", Sound=data())
    draft.annotate("Invented", Contents=text)
    draft.annotate("Text", Contents=text, F=2, Popup=draft.annotate("Popup", Contents=text))
    draft.annotate("Text", Contents=text, Rect=[900, 900, 920, 920])
    draft.annotate("Text", Contents="Visto", RC=text, NM=text, Name=Name(f"/{text}"), DA=text)
    draft.annotate("Text", Contents=base64.b64encode(text.encode() * 3).decode())
    draft.annotate("Ink", InkList=SCRIBBLE, Contents=text)
    draft.annotate("Link", A=Dictionary(S=Name.GoToR, F=text, D=text))
    draft.annotate("Link", A=Dictionary(S=Name.GoTo, D=text, Next=script))
    draft.link(f"file:///C:/{text}.docx")
    draft.tag(ID=text, AF=[file], A=Dictionary(O=Name.UserProperties, P=[Dictionary(V=text)]))
    draft.tag(text, C=Name(f"/{text}"))
    root.StructTreeRoot.ClassMap = Dictionary({f"/{text}": Dictionary(O=Name.Layout)})
    draft.tag("Figure", Alt=f"C:\\Users\\{text}\\foto.jpg")
    draft.tag(K=Dictionary(Type=Name.OBJR, Obj=data(Subtype=Name.Image)))
    gone = draft.new(Type=Name.Page, Contents=data())
    draft.tag(Alt=text).Pg = gone
    draft.bookmark("Anexo", Dest=[gone, Name.Fit])
    pdf.docinfo.Title = f"Microsoft Word - {text}.docx"


def test_a_place_never_visited_is_removed_and_reported(tmp_path):
    draft = Draft()
    plant_everywhere(draft, SECRET)
    done = release(draft, tmp_path)
    assert not done.holds(SECRET) and not done.holds(base64.b64encode(b"confidenc").decode())
    for lost in [
        "page 1: an attached file",
        "page 1: a digital signature",
        "page 1: a hidden note or field",
        "page 1: handwriting",
        "page 1: an annotation of an unknown kind",
        "a script",
        "the form's XFA copy",
        "a page's thumbnail",
        "a grant of usage rights",
        "data that another program kept in the file",
    ]:
        assert f"{lost} was removed" in done.said


def test_text_off_the_page_is_pseudonymised_where_it_was(tmp_path):
    draft = Draft()
    layer = draft.new(Type=Name.OCG, Name=SENTENCE)
    draft.root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(Order=[layer]))
    draft.root.PageLabels = Dictionary(Nums=[0, Dictionary(S=Name.D, P=SENTENCE)])
    draft.pdf.docinfo.Title = draft.pdf.docinfo.Keywords = SENTENCE
    draft.annotate("Text", Contents=SENTENCE, Subj=SENTENCE, T="gpujol")
    draft.field("Firma_GregorioPujol_2", TU=SENTENCE, DV=SENTENCE)
    draft.bookmark(SENTENCE)
    draft.tag("Figure", Alt=SENTENCE, T=SENTENCE, E=SENTENCE, A=Dictionary(Summary=SENTENCE))
    done = release(draft, tmp_path)
    root, (note, field) = done.pdf.Root, done.annotations
    figure, info = root.StructTreeRoot.K[0], done.pdf.docinfo
    found = [root.OCProperties.OCGs[0].Name, root.PageLabels.Nums[1].P, info.Title, info.Keywords]
    found += [note.Contents, note.Subj, field.TU, field.DV, root.Outlines.First.Title]
    found += [figure.Alt, figure.T, figure.E, figure.A.Summary]
    assert set(map(str, found)) == {f"Revisado por D. {done.new[NAME]}"}
    assert (done.new["gpujol"], f"Firma_{done.new[NAME]}_2") == (note.T, field.T)
    assert not done.holds(SURNAME)


def test_a_text_is_read_once_and_not_at_all_if_the_page_has_it(tmp_path):
    draft = Draft(words("Fundamentos de derecho", 130, 300))
    draft.bookmark("FUNDAMENTOS DE DERECHO")
    for _ in range(3):
        draft.annotate("Text", Contents="Revisar la cuantía")
    done = release(draft, tmp_path)
    lines = re.findall("# text = (.*)", done.conllu)
    assert lines == ["Firmado por", "Fundamentos de derecho", "Revisar la cuantía"]
    assert done.pdf.Root.Outlines.First.Title == "FUNDAMENTOS DE DERECHO"


def test_the_metadata_is_fresh_and_says_that_names_are_invented(tmp_path):
    draft = Draft()
    with draft.pdf.open_metadata(update_docinfo=False) as xmp:
        xmp.update({"dc:title": SENTENCE, "dc:creator": [NAME], "xmpMM:DocumentID": "uuid:77aa"})
    draft.pdf.docinfo.CreationDate = "D:20190304101500"
    path = draft.save(tmp_path)
    done = release(path, tmp_path, "--no-notice")
    xmp, info = done.pdf.open_metadata(), done.pdf.docinfo
    assert xmp["dc:title"] == info.Title == f"Revisado por D. {done.new[NAME]}"
    assert xmp["dc:creator"] == [info.Author] == [done.new[NAME]]
    assert "inventados" in xmp["dc:description"] and "inventados" in str(info.Subject)
    assert not (done.holds("20190304") or done.holds("77aa") or done.holds(SURNAME))
    with pikepdf.open(path) as original:
        assert original.trailer.ID[0] not in list(done.pdf.trailer.ID)


def test_an_earlier_revision_and_an_orphan_go(tmp_path):
    draft = Draft()
    draft.pdf.docinfo.Title = SECRET.encode("ascii", "ignore").decode()
    path = draft.save(tmp_path)
    data, number = path.read_bytes(), int(re.search(rb"/Info (\d+)", path.read_bytes())[1])
    trailer = re.search(rb"trailer <<(.*)>>\s*startxref\s*(\d+)", data, re.DOTALL)
    update = b"%d 0 obj << /Title (Sentencia) >> endobj\n" % number
    table = b"xref\n%d 1\n%010d 00000 n \n" % (number, len(data))
    ending = b"trailer << %b /Prev %b >>\nstartxref\n%d\n%%%%EOF\n"
    path.write_bytes(data + update + table + ending % (*trailer.groups(), len(data + update)))
    done = release(path, tmp_path)
    assert done.pdf.docinfo.Title == "Sentencia" and not done.holds("confidencial")


def test_encryption_with_no_user_password_is_removed(tmp_path):
    draft = Draft()
    draft.bookmark(SENTENCE)
    done = release(draft.save(tmp_path, encryption=pikepdf.Encryption(owner="x")), tmp_path)
    assert done.new[NAME] in str(done.pdf.Root.Outlines.First.Title)
    assert not done.pdf.is_encrypted and "the encryption was removed" in done.said


@pytest.mark.parametrize(
    ("entries", "advice"),
    [
        ({"AcroForm": Dictionary(XFA=[], Fields=[]), "NeedsRendering": True}, "dynamic XFA form"),
        ({"Collection": Dictionary()}, "portfolio"),
    ],
)
def test_a_pdf_whose_pages_are_a_placeholder_is_refused(tmp_path, entries, advice):
    draft = Draft()
    for key, value in entries.items():
        draft.root[f"/{key}"] = value
    path, out = draft.save(tmp_path), tmp_path / "out"
    assert advice in pseudokit("run", path, "-o", out, expect=1).output
    assert not list(out.glob("release/*"))


def test_links_and_bookmarks_still_jump(tmp_path):
    draft = Draft(pages=3)
    target = [draft.pdf.pages[2].obj, Name.XYZ, 0, 700, None]
    leaf = draft.new(Names=["gregorio-pujol", Dictionary(D=target)])
    draft.root.Names = Dictionary(Dests=Dictionary(Kids=[leaf]))
    draft.annotate("Link", A=Dictionary(S=Name.GoTo, D="gregorio-pujol"))
    draft.bookmark("Anexo", Dest="gregorio-pujol")
    done = release(draft, tmp_path)
    for jump in (done.annotations[0].A.D, done.pdf.Root.Outlines.First.Dest):
        assert pikepdf.Page(jump[0]).index == 2 and list(jump)[1:] == target[1:]
    assert not done.holds(SURNAME)


@pytest.mark.parametrize(
    ("shown", "uri", "expected"),
    [
        ("gpujol@correo.es", "mailto:gpujol@correo.es?subject=Pujol", "mailto:{}"),
        ("www.pujolehijos.es", "http://www.pujolehijos.es/", "https://{}"),
        ("escríbanos", "mailto:gpujol%40correo.es", "mailto:{}"),
        ("este enlace", "https://sede.es/ver?csv=AB12CD34EF56", "{}"),
        ("976 123 456", "tel:+34976123456", None),
    ],
)
def test_a_link_agrees_with_the_page_and_never_leads_back(tmp_path, shown, uri, expected):
    draft = Draft(words(shown, 202, 500))
    draft.link(uri)
    done = release(draft, tmp_path)
    invented = [new for new in done.new.values() if "example." in new]
    action = done.annotations[0].get("/A")
    assert (action and str(action.URI)) == (expected and expected.format(invented[0]))
    assert not any(map(done.holds, [SURNAME, "AB12CD34EF56", "976123456"]))


def test_a_link_on_a_replaced_name_goes_even_if_addresses_are_kept(tmp_path):
    draft = Draft(words(f"D. {NAME}", 202, 500) + words("la ley", 202, 300))
    draft.link("https://red.es/u/8841")
    draft.link("https://www.boe.es/a%20b", Rect=[200, 296, 400, 314])
    done = release(draft, tmp_path, "-t", "PER")
    assert "/A" not in done.annotations[0]
    assert done.annotations[1].A.URI == "https://www.boe.es/a%20b"


def test_a_link_on_a_blanked_code_goes_even_if_addresses_are_kept(tmp_path):
    uri, draft = "https://sede.es/v/8841", Draft(b"q 80 0 0 80 200 300 cm /I Do Q")
    code = zxingcpp.create_barcode(uri, zxingcpp.BarcodeFormat.QRCode)
    pixels = np.array(zxingcpp.write_barcode_to_image(code, scale=4))
    size = {"Width": len(pixels), "Height": len(pixels), "BitsPerComponent": 8}
    draft.page.Resources.XObject = Dictionary(
        I=draft.pdf.make_stream(
            pixels.tobytes(), Subtype=Name.Image, ColorSpace=Name.DeviceGray, **size
        )
    )
    draft.link(uri, Rect=[200, 300, 280, 380])
    done = release(draft, tmp_path, "-t", "PER")
    assert "/A" not in done.annotations[0] and "a QR code was blanked" in done.said


def test_actual_text_follows_the_page_and_tags_survive(tmp_path):
    draft = Draft(b"/P <</MCID 0>> BDC %b EMC" % words(f"D. {NAME}, en firme", 202, 500))
    draft.tag("Estilo Pujol", K=0, ActualText=f"D. {NAME}, en firme", ID="pujol")
    draft.tag("Span", ActualText="\xad", A=Dictionary(O=Name.Table, Headers=["pujol"]))
    tree = draft.root.StructTreeRoot
    tree.IDTree, draft.page.StructParents = Dictionary(Names=["pujol", tree.K[0]]), 0
    tree.RoleMap = Dictionary({"/Estilo Pujol": Name.Body, "/Body": Name.P})
    tree.ParentTree = Dictionary(Nums=[0, [tree.K[0]]])
    done = release(draft, tmp_path)
    tree = done.pdf.Root.StructTreeRoot
    paragraph, hyphen = tree.K
    assert (paragraph.ActualText, hyphen.ActualText) == (f"D. {done.new[NAME]}, en firme", "\xad")
    assert tree.ParentTree.Nums[1][0].objgen == paragraph.objgen
    assert (paragraph.S, paragraph.K) == (Name.P, 0)
    assert tree.IDTree.Names[0] == paragraph.ID == hyphen.A.Headers[0]
    assert not done.holds(SURNAME)


BLACK_BOX = b"198 494 204 20 re f"


@pytest.mark.parametrize(
    ("content", "marks"),
    [
        pytest.param(words(SECRET, 202, 500) + BLACK_BOX, [], id="under-a-box"),
        pytest.param(words(SECRET, 202, 500), ["Redact"], id="marked-for-redaction"),
    ],
)
def test_a_copy_of_hidden_words_is_never_read_out(tmp_path, content, marks):
    draft = Draft(content)
    draft.tag(ActualText=SECRET, Alt=SECRET)
    draft.link(f"https://www.example.com/{SECRET}")
    draft.annotate("Highlight", Contents=SECRET, C=[0, 0, 0])
    for mark in marks:
        draft.annotate(mark, Contents=SECRET, OverlayText=SECRET)
    assert not release(draft, tmp_path, "-t", "PER").holds(SECRET)


def test_actual_text_that_outlived_a_redaction_goes(tmp_path):
    draft = Draft(BLACK_BOX)
    draft.tag(ActualText=f"Firmado por {SECRET}")
    assert not release(draft, tmp_path).holds(SECRET)


def test_a_hidden_layer_loses_its_name_and_notes_and_a_shown_one_keeps_them(tmp_path):
    draft = Draft()
    on, off = draft.new(Type=Name.OCG, Name="Notas"), draft.new(Type=Name.OCG, Name=SECRET)
    draft.root.OCProperties = Dictionary(OCGs=[on, off], D=Dictionary(OFF=[off]))
    draft.annotate("FreeText", SECRET, Contents=SECRET, OC=off, Rect=[50, 50, 250, 70])
    draft.annotate("FreeText", f"D. {NAME}", Contents=f"D. {NAME}", OC=on)
    done = release(draft, tmp_path)
    assert [note.Contents for note in done.annotations] == [f"D. {done.new[NAME]}"]
    assert done.new[NAME] in pdf_text(done.path)
    assert not (done.holds(SECRET) or done.holds(SURNAME))


def test_the_words_under_a_note_s_icon_are_still_read(tmp_path):
    draft = Draft(words(f"D. {NAME}", 202, 500))
    draft.annotate("Text", Contents="Comprobar", Rect=[262, 494, 282, 514])
    done = release(draft, tmp_path)
    assert f"D. {done.new[NAME]}" in pdf_text(done.path) and "hidden" not in done.said


def test_a_pasted_signature_goes_and_a_highlighter_stroke_stays(tmp_path):
    draft = Draft()
    picture = b"q 200 0 0 18 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G ID \x20\xe0 EI Q"
    curves = b"0 0 m " + b" ".join(b"%d %d l" % (x, x * 7 % 18) for x in range(200)) + b" S"
    for content in (picture, curves):
        draft.annotate("Stamp", AP=Dictionary(N=draft.form(content)), Rect=[50, 50, 250, 68])
    draft.annotate("Ink", InkList=[[200, 500, 250, 501, 300, 500]])
    done = release(draft, tmp_path)
    assert [note.Subtype for note in done.annotations] == [Name.Ink]
    assert "page 1: a picture or drawing in a note or field was removed" in done.said


@pytest.mark.parametrize("kind", ["JPEG", "JPEG2000"])
def test_a_picture_keeps_its_pixels_and_loses_its_metadata(tmp_path, kind):
    exif, file = Image.Exif(), io.BytesIO()
    exif[315] = "Fotógrafo Pujol"
    Image.linear_gradient("L").resize((16, 16)).save(file, kind, exif=exif)
    extra = b"\0\0\0\x18xml <by>Pujol</by>  "
    draft = Draft(b"q 20 0 0 20 20 760 cm /I Do Q")
    draft.page.Resources.XObject = Dictionary(
        I=draft.pdf.make_stream(
            base64.a85encode(file.getvalue() + extra) + b"~>",
            Filter=[Name.ASCII85Decode, Name.DCTDecode if kind == "JPEG" else Name.JPXDecode],
            **{"Subtype": Name.Image, "Width": 16, "Height": 16, "BitsPerComponent": 8},
            **{"ColorSpace": Name.DeviceGray, "OPI": Dictionary(F="Pujol.tif")},
        )
    )
    done = release(draft, tmp_path)
    (picture,) = (it for it in done.pdf.objects if getattr(it, "Subtype", 0) == Name.Image)
    assert Image.open(io.BytesIO(picture.read_raw_bytes())).tobytes() == Image.open(file).tobytes()
    assert not done.holds(SURNAME)


KEYS = (
    "A AA AP AS Annots AcroForm Contents D DA DR DV Dest Dests F Ff Fields First FT ID IDTree K "
    "Kids MK MaxLen Metadata N Names Next Nums OC OCGs OCProperties OpenAction Opt Outlines P "
    "PageLabels Parent Pg Popup RC S StructTreeRoot Subtype T Title TU URI V Whatever"
)


@pytest.mark.filterwarnings("ignore:This document has")  # A field may be left with no parent.
@settings(max_examples=25)
@given(st.randoms(use_true_random=False))
def test_entries_of_the_wrong_type_neither_stop_the_job_nor_leak(tmp_path_factory, random):
    draft = Draft()
    draft.bookmark("Anexo")
    holders = [draft.root, draft.root.Outlines.First, draft.tag(), draft.link("www.boe.es")]
    holders += [draft.field(V="uno"), draft.root.AcroForm, draft.annotate("Text", Rect=AREA)]
    for _ in range(12):
        junk = [NAME, 7, [NAME, [NAME]], Dictionary(V=NAME), draft.pdf.make_stream(NAME.encode())]
        junk += [*holders, holders[2:], draft.page]
        random.choice(holders)[f"/{random.choice(KEYS.split())}"] = random.choice(junk)
    done = release(draft, tmp_path_factory.mktemp("junk"), deny=[NAME], malformed=True)
    assert not done.holds(SURNAME) and "Firmado por" in pdf_text(done.path)


@pytest.mark.skipif(not SHARED.exists(), reason="needs the sample files")
@pytest.mark.parametrize("name", ["annotations-outline", "form-attachment", "form-filled"])
def test_real_files(tmp_path, name):
    listed = report(SHARED / "samples" / "MANIFEST.tsv")
    strings = next(row["strings"] for row in listed if row["file"] == f"pdf/{name}.pdf")
    deny = [string.partition(" [")[0] for string in strings.split(" | ")]
    done = release(SHARED / "samples" / "pdf" / f"{name}.pdf", tmp_path, deny=deny, lang="en")
    assert not [string for string in deny if len(string) > 3 and done.holds(string)]
