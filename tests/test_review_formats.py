"""Decisions in each format: what the page shows is what is released."""

import base64
import io
import re
import zipfile

import inked
import numpy as np
import pikepdf
import pytest
import word_files
from pages import new_pdf, save, scan, write_text
from pikepdf import Dictionary, Name
from PIL import Image
from scans import ocr, rendered
from serving import RefusedError, example, unzipped
from using import files_under, pdf_text, pseudokit, qpdf_status, tagged_conllu, write

from toolkit.source import Box

TEXT = (
    "LICENCIA DE OBRA\n\nSe concede a D.ª Ana Pérez Gil la licencia para reformar el tejado.\n\n"
    "Observaciones reservadas del expediente\n\nLa alcaldesa, Carmen Huerga Santos, lo firma."
)
RESERVED = "Observaciones reservadas"


def letter(path):
    pdf = new_pdf(12)
    write_text(pdf, TEXT)
    inked.signature(pdf, 80, 220, seed=4)
    inked.logo(pdf, 470, 220)
    return save(pdf, path)


def decide_on_words(case):
    case.decide("keep", "Carmen Huerga Santos")
    case.decide("rename", "Ana Pérez Gil", surrogate="Marta Ruiz Soto")
    case.decide("add", text="tejado", label="PROPN")


def assert_decided(text):
    text = " ".join(text.split())
    assert "Carmen Huerga Santos" in text
    assert "Marta Ruiz Soto" in text
    assert "tejado" not in text


def picture(case, name, side, sheet=0):
    data = case.get(f"/documents/{name}/sheets/{sheet}/{side}", width=1190)["jpeg"]
    return Image.open(io.BytesIO(base64.b64decode(data))).convert("L")


def ink_in(image, box, page_width=595.28):
    scale = image.width / page_width
    return (np.asarray(image.convert("L").crop([round(it * scale) for it in box])) < 150).sum()


@pytest.mark.parametrize("name", ["digital.pdf", "scan.pdf", "scan.png"])
def test_words_boxes_and_marks_on_a_page(server, name, tmp_path):
    source = letter(tmp_path / "digital.pdf")
    source = source if name == source.name else scan(source, tmp_path / name, skew=0)
    case = server.case(source, lang="es")
    decide_on_words(case)
    words = [
        it[1:]
        for it in case.get(f"/documents/{name}/sheets/0")["words"]
        if it[0].strip() in RESERVED.split()
    ]
    over = [words[0][0] - 2, words[0][1] - 2, words[1][2] + 1, words[1][3] + 2]
    case.decide("blank", document=name, pages=[1], box=over)
    marks = {it["what"]: it for it in case.get("/marks")}
    signature, logo = marks["a signature or handwriting"], marks["a picture"]
    assert (signature["blank"], logo["blank"]) == (True, False)
    case.decide("show", document=name, pages=[1], box=signature["box"])
    case.decide("blank", document=name, pages=[1], box=logo["box"])

    released = case.released()
    (out := tmp_path / f"out{source.suffix}").write_bytes(released[f"release/{name}"])
    [page] = rendered(out) if out.suffix == ".pdf" else [Image.open(out)]
    for image in (page, picture(case, name, "result")):
        assert (ink_in(image, over), ink_in(image, logo["box"])) == (0, 0)
        assert ink_in(image, signature["box"]) > 200
        assert_decided(ocr(image))
    assert ink_in(picture(case, name, "original"), over) > 200
    texts = [released[f"release/{source.stem}.conllu"].decode()]
    if out.suffix == ".pdf":
        assert qpdf_status(out) == 0
        assert_decided(pdf_text(out))
        texts.append(pdf_text(out))
    for text in texts:
        assert "del expediente" in text
        assert not any(word in text for word in RESERVED.split())
    assert not any("could not be edited" in it["text"] for it in case.export()["notices"])

    decisions = write(tmp_path / "d.json", case.get("/decisions.json").decode())
    pseudokit("run", source, "--decisions", decisions, "-o", tmp_path / "again")
    assert files_under(tmp_path / "again") == released | unzipped(case.get("/export/reports.zip"))


def test_boxes_follow_a_renamed_file_and_refuse_a_changed_one(server, tmp_path):
    source = letter(tmp_path / "a.pdf")
    case = server.case(source)
    case.decide("blank", document="a.pdf", pages=[1], box=[50, 50, 300, 78])
    options = "--decisions", write(tmp_path / "d.json", case.get("/decisions.json").decode())
    pseudokit("run", source.rename(tmp_path / "b.pdf"), *options, "-o", tmp_path)
    assert pdf_text(tmp_path / "release/b.pdf").startswith("Se concede")
    save(inked.letter(), source := tmp_path / "saved again.pdf")
    assert (
        "not a file that was reviewed"
        in pseudokit("run", source, *options, "-o", tmp_path, expect=1).output
    )
    assert not (tmp_path / "release" / source.name).exists()


@pytest.mark.parametrize(
    ("page", "box"), [(2, [1, 1, 9, 9]), (1, [700, 1, 800, 9]), (1, [9, 9, 1, 1])]
)
def test_a_box_off_the_pages_is_refused(server, tmp_path, page, box):
    with pytest.raises(RefusedError, match="page"):
        server.case(letter(tmp_path / "a.pdf")).decide(
            "blank", document="a.pdf", pages=[page], box=box
        )


def test_a_surrogate_is_marked_where_its_line_has_put_it(server, tmp_path):
    case = server.case(letter(tmp_path / "a.pdf"))
    case.decide("rename", "Ana Pérez Gil", surrogate="Eva Li")
    case.decide("add", text="tejado", label="PROPN")
    name, roof, _ = case.get("/documents/a.pdf/sheets/0")["mentions"]
    boxes = case.get("/documents/a.pdf/sheets/0/result")["boxes"]
    [old], [new] = map(Box._make, roof["boxes"]), map(Box._make, boxes[str(roof["at"])])
    assert new.left < old.left - 15
    [(left, top, right, bottom)] = boxes[str(name["at"])]
    around = [2 * left - 4, 2 * top - 6, 2 * right + 4, 2 * bottom + 6]
    line = Image.new("L", (600, 120), 255)
    line.paste(picture(case, "a.pdf", "result").crop(around), (40, 40))
    assert ocr(line).strip() == "Eva Li"


def test_a_box_takes_fields_notes_and_a_part_of_a_stroke(server, tmp_path):
    with pikepdf.open(letter(tmp_path / "plain.pdf")) as pdf:
        field = {
            "Subtype": Name.Widget,
            "FT": Name.Tx,
            "T": "remarks",
            "V": "enferma desde hace tiempo",
        }
        notes = [
            field | {"Rect": [80, 400, 240, 420]},
            {
                "Subtype": Name.Text,
                "Contents": "vive encima del horno",
                "Rect": [90, 430, 110, 450],
            },
            {
                "Subtype": Name.Polygon,
                "Vertices": [120, 430, 160, 450, 200, 431],
                "Rect": [120, 430, 200, 450],
            },
            {"Subtype": Name.Text, "Contents": "revisar el título", "Rect": [400, 700, 420, 720]},
        ]
        pdf.pages[0].Annots = [pdf.make_indirect(Dictionary(Type=Name.Annot, **it)) for it in notes]
        pdf.Root.AcroForm = Dictionary(Fields=[pdf.pages[0].Annots[0]], NeedAppearances=True)
        pdf.pages[0].contents_add(b"q 2 w 0 G 80 380 m 200 395 300 370 560 385 c S Q")
        pdf.save(tmp_path / "a.pdf", deterministic_id=True)
    case, box = server.case(tmp_path / "a.pdf", lang="es"), [70, 385, 250, 470]
    assert b"horno" in case.released()["release/a.conllu"]
    case.decide("blank", document="a.pdf", pages=[1], box=box)
    released = case.released()
    assert not re.search(b"enferma|horno", released["release/a.conllu"])
    (tmp_path / "out.pdf").write_bytes(released["release/a.pdf"])
    with pikepdf.open(tmp_path / "out.pdf") as pdf:
        assert [it.Contents for it in pdf.pages[0].Annots] == ["revisar el título"]
        assert not any(
            b"enferma" in it.unparse(True) for it in pdf.objects if isinstance(it, Dictionary)
        )
    [page] = rendered(tmp_path / "out.pdf")
    assert ink_in(page, box) == 0 < ink_in(page, [300, 440, 560, 480])


def test_a_word_file_and_its_picture(server, tmp_path):
    Image.new("RGB", (300, 200), "navy").save(data := io.BytesIO(), "PNG")
    image = word_files.Related("image", "word/media/a.png", data.getvalue(), "rId9")
    body = word_files.typed(TEXT) + word_files.paragraph(
        word_files.picture(size=(1905000, 1270000))
    )
    case = server.case(word_files.build(tmp_path / "a.docx", body, image))
    decide_on_words(case)
    assert [it["kind"] for it in case.get("/documents/a.docx/sheets")] == [
        "text",
        "picture",
        "name",
    ]
    case.decide("blank", document="a.docx", pages=[1], box=[0, 0, 150, 100])
    (out := tmp_path / "out.docx").write_bytes(case.released()["release/a.docx"])
    assert_decided(word_files.read(out).text)
    assert_decided(case.preview("a.docx"))
    with zipfile.ZipFile(out) as archive:
        [stored] = [archive.read(it) for it in archive.namelist() if it.endswith(".png")]
    for shown in (
        Image.open(io.BytesIO(stored)).convert("L"),
        picture(case, "a.docx", "result", 1),
    ):
        assert shown.getextrema()[0] > 200


def test_both_sides_of_a_memory(server):
    pairs = [
        ("Gethin Rowlands lives in Bangor.", "Mae Gethin Rowlands yn byw ym Mangor."),
        ("The biscuit was sold.", "Gwerthwyd y biscuit."),
        ("Elin Prydderch signed it.", "Llofnododd Elin Prydderch ef."),
    ]
    unit = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="cy"><seg>{}</seg></tuv></tu>'
    units = "".join(unit.format(*pair) for pair in pairs)
    case = server.case(("a.tmx", f'<tmx version="1.4"><header/><body>{units}</body></tmx>'))
    case.decide("rename", "Bangor", surrogate="Dolgellau")
    case.decide("rename", "Gethin Rowlands", surrogate="Huw Puw & Co")
    case.decide("keep", "Elin Prydderch")
    [added] = case.decide("add", text="biscuit", label="COM")["changed"]
    text, new = case.released()["release/a.tmx"].decode(), added["surrogate"]
    assert (
        unit.format(
            "Huw Puw &amp; Co lives in Dolgellau.", "Mae Huw Puw &amp; Co yn byw yn Nolgellau."
        )
        in text
    )
    assert unit.format(f"The {new} was sold.", f"Gwerthwyd y {new}.") in text
    assert unit.format(*pairs[2]) in text


def test_tagged_conllu_comes_back_in_its_columns(server):
    marked = "Sud je saslušao [PER Milana Jovića] .\nSudija [PER Ana Perić] je potpisala presudu ."
    case = server.case(("a.conllu", tagged_conllu(marked, "sr")))
    case.decide("rename", "Milan Jović", surrogate="Petar Ilić")
    case.decide("dismiss", "Ana Perić")
    text = case.released()["release/a.conllu"].decode()
    assert "4\tPetra\t_\t_\tB-PER\n5\tIlića\t_\t_\tI-PER\n" in text
    assert "2\tAna\t_\t_\tO\n3\tPerić\t_\t_\tO\n" in text


@pytest.mark.parametrize("lang", ["es", "sr", "cy", "en"])
def test_each_example_has_people_and_a_signature(server, lang):
    case = server.case()
    case.call("POST", "/example", lang=lang)
    assert [it["lang"] for it in case.wait()["documents"]] == [lang]
    assert sum(it["label"] == "PER" for it in case.entities().values()) >= 5
    assert [it["what"] for it in case.get("/marks")] == ["a signature or handwriting"]
    assert len(case.released()) == 2


def test_a_long_text_comes_in_sheets_and_a_decision_reaches_them_all(server):
    case = server.case(("a.txt", example("en") * 80))
    assert len(case.get("/documents/a.txt/sheets")) > 20
    case.decide("rename", "Priya Raman", surrogate="Jo Smith")
    text = case.released()["release/a.txt"].decode()
    assert text.count("Ms Smith") == 80
    assert text.split() == case.preview("a.txt").split()
