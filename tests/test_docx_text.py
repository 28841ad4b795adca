"""How a Word file's text reads, and how surrogates take the places of its words."""

import random
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import asides_of
from using import LETTER
from word_files import Related, Released, build, paragraph, read, run, table, typed, xml

from toolkit.source import Role

BOLD, ITALIC = "<w:b/>", "<w:i/>"
BY = 'w:id="1" w:author="Marta Soler Vidal" w:date="2021-03-05T10:00:00Z"'


def deleted(text):
    return f"<w:del {BY}>{run(text, element='w:delText')}</w:del>"


def inserted(text):
    return f"<w:ins {BY}>{run(text)}</w:ins>"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "escrito.docx"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        pytest.param(typed("Se acuerda.\nSe notifica."), "Se acuerda.\n\nSe notifica.", id="prose"),
        pytest.param(typed("Ana Gil\nMayor 3\n\nHola"), "Ana Gil\nMayor 3\n\nHola", id="block"),
        pytest.param(table([["", "DNI"], ["Ana", "1"]]), "\tDNI\nAna\t1", id="table"),
        pytest.param(
            table([["A", "B"], ["Mayor 3\nSoria", "1"], ["x", "2"]]),
            "A\tB\nMayor 3 Soria\t1\nx\t2",
            id="data-cell",
        ),
        pytest.param(table([["Ana\nMayor 3", "1"]]), "Ana\nMayor 3\t1", id="letterhead-cell"),
        pytest.param(paragraph("<w:r><w:tab/><w:t>A</w:t><w:tab/><w:tab/></w:r>", "B"), "A\tB"),
        pytest.param(
            paragraph("Gil", '<w:r><w:footnoteReference w:id="1"/></w:r>', "Dijo"), "Gil Dijo"
        ),
        pytest.param(
            paragraph("Gil", run("2", '<w:vertAlign w:val="superscript"/>')), "Gil 2", id="raised"
        ),
        pytest.param(
            paragraph('<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>', "A") + paragraph("na Gil"),
            "Ana Gil",
            id="drop-cap",
        ),
        pytest.param(paragraph("Pera", '<w:r><w:sym w:char="0107"/></w:r>'), "Perać", id="code"),
    ],
)
def test_text_reads_as_it_is_laid_out(path, body, text):
    assert read(build(path, body)).text == text


def test_what_is_not_in_the_body_has_its_role(path):
    section = '<w:headerReference r:id="rId1"/><w:footerReference r:id="rId2"/>'
    source = read(
        build(
            path,
            paragraph("Queda", deleted(" fuera")),
            Related("header", "word/header1.xml", xml("w:hdr", paragraph("Arriba")), "rId1"),
            Related("footer", "word/footer1.xml", xml("w:ftr", paragraph("Abajo")), "rId2"),
            section=section,
        )
    )
    assert source.text.startswith("Arriba\n\nQueda\n\nAbajo")
    assert asides_of(source) == [
        (Role.HEADER, "Arriba"),
        (Role.FOOTER, "Abajo"),
        (Role.AUTHOR, "Marta Soler Vidal"),
        (Role.OFF_PAGE, "Queda fuera"),
    ]


def test_each_word_keeps_its_formatting(path):
    pieces = "Firma D.ª ", run("Ana ", BOLD), run("Pé", ITALIC), run("rez", ITALIC), ", hoy."
    out = Released(build(path, paragraph(*pieces)))
    given_name, surname = out.new["Ana Pérez"].split()
    assert out.lines() == [f"Firma D.ª {given_name} {surname}, hoy."]
    assert out.find("//w:r[w:rPr/w:b]/w:t/text()") == [f"{given_name} "]
    assert out.find("//w:r[w:rPr/w:i]/w:t/text()") == [surname]


@pytest.mark.parametrize(
    ("between", "kept"),
    [
        ("<w:r><w:br/></w:r>", "w:br"),
        ('<w:r><w:br w:type="page"/></w:r>', "w:br"),
        ("<w:r><w:tab/></w:r>", "w:tab"),
        ('<w:bookmarkStart w:id="1" w:name="a"/>' + run(" "), "w:bookmarkStart"),
        ("</w:p><w:p>", "w:p[2]"),
    ],
)
def test_what_parts_a_name_stays_between_its_words(path, between, kept):
    out = Released(build(path, paragraph("Firma D.ª Remedios", between, "Quintanilla, hoy.")))
    assert not out.holds("Remedios")
    assert not out.holds("Quintanilla")
    assert re.fullmatch(
        r" ?\w+, hoy\.", "".join(out.find(f"//{kept}/following::w:t/text()")) or out.lines()[1]
    )


def test_hyphens_inside_a_name_go_with_it(path):
    soft, hard = "<w:r><w:softHyphen/></w:r>", "<w:r><w:noBreakHyphen/></w:r>"
    pieces = "Com", soft, "parece D. Ber", soft, "nardo García", hard, "Ochoa."
    out = Released(build(path, paragraph(*pieces)))
    assert out.lines() == [f"Comparece D. {out.new['Bernardo García-Ochoa']}."]
    assert len(out.find("//w:softHyphen | //w:noBreakHyphen")) == 1


def test_a_half_deleted_name_is_found_in_both_readings(path):
    pieces = "Firma D.ª Remedios ", deleted("Quintani"), inserted("Bobadi"), "lla, hoy."
    out = Released(build(path, paragraph(*pieces)))
    assert {"Remedios Bobadilla", "Remedios Quintanilla"} <= out.new.keys()
    assert out.lines() == [f"Firma D.ª {out.new['Remedios Bobadilla']}, hoy."]
    assert out.find("//w:del//text()") == out.new["Remedios Quintanilla"].split()[1:]
    assert set(out.find("//@w:author")) == {out.new["Marta Soler Vidal"]}
    assert not out.holds("2021")


def test_a_deleted_row_is_read_under_its_headings(path):
    body = table([["Apellidos", "Cargo"], ["Zarrabeitia", "vocal"], ["Gil", "vocal"]])
    body = body.replace(
        "<w:tr><w:tc><w:p>" + run("Zarrabeitia"),
        f"<w:tr><w:trPr><w:del {BY}/></w:trPr><w:tc><w:p>{deleted('Zarrabeitia')}",
    )
    assert Released(build(path, body)).find("//w:delText/text()") != ["Zarrabeitia"]
    assert "Apellidos\tCargo\nZarrabeitia\tvocal" in read(path).text


def test_blacked_out_text_and_barcode_fonts_leave_nothing(path):
    hidden = run("un secreto", '<w:highlight w:val="black"/>')
    code = run("*abierto*", '<w:rFonts w:ascii="Free 3 of 9"/>')
    white = run("Título", '<w:color w:val="FFFFFF"/><w:shd w:fill="000000"/>')
    styled = run(" con ", '<w:rStyle w:val="a"/><w:highlight w:val="black"/>')
    style = '<w:style w:styleId="a"><w:rPr><w:color w:val="FFFFFF"/></w:rPr></w:style>'
    styles = Related("styles", "word/styles.xml", xml("w:styles", style))
    out = Released(build(path, paragraph(white, styled, hidden, code), styles))
    assert out.lines() == ["Título con █████"]
    assert "barcodes; text under black highlighting" in out.summary


@pytest.mark.parametrize("mode", ["surrogate", "label", "mask", "remove"])
def test_a_letter_split_anywhere_reads_as_its_released_conllu(path, mode):
    dice = random.Random(mode)

    def split(line):
        cuts = sorted({0, len(line), *(dice.randint(0, len(line)) for _ in line[::3])})
        return (run(line[a:b], dice.choice([BOLD, ""])) for a, b in pairwise(cuts))

    body = "".join(paragraph(*split(line)) for line in LETTER.splitlines())
    out = Released(build(path, body), "--mode", mode)
    conllu = out.path.with_suffix(".conllu").read_text("utf-8")
    expected = "".join(re.findall(r"^# text = (.*)", conllu, re.MULTILINE))
    assert len(out.new) > 10
    assert "".join("".join(out.lines()).split()) == "".join(expected.split())


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(1, 6), st.sampled_from("tdh")), min_size=25, max_size=25))
def test_a_name_goes_however_it_is_split_and_marked(tmp_path_factory, cuts):
    ways = {"t": run, "d": deleted, "h": lambda text: run(text, "<w:vanish/>")}
    rest, pieces = "wuzzjak qyffk", []
    for size, way in cuts:
        pieces += [ways[way](rest[:size])] * bool(rest)
        rest = rest[size:]
    path = tmp_path_factory.mktemp("split") / "a.docx"
    build(path, paragraph("lo dice ", *pieces, " ahora."))
    out = Released(path, "--mode", "mask", deny=["wuzzjak qyffk"])
    left = "".join(out.find("//w:t/text() | //w:delText/text()"))
    assert re.fullmatch(r"lo dice [^a-z]+ ahora\.", left)
