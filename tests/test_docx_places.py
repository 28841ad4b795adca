"""Every place in a Word file where a name can be, on the page or off it."""

import base64
import re
from datetime import datetime

import pytest
from word_files import (
    Related,
    Released,
    build,
    drawing,
    field,
    paragraph,
    picture,
    run,
    xml,
)

NAME = "Remedios Quintanilla"
SAID = f"Firma D.ª {NAME}."
TEXT, PLAIN = paragraph(SAID), paragraph("Se acuerda lo que se pide.")
ENCODED = base64.b64encode(NAME.encode() * 3).decode()
DRAWN = "<a:p><a:r><a:t>Firma D.ª Reme</a:t></a:r><a:r><a:t>dios Quintanilla.</a:t></a:r></a:p>"
BOX = (
    '<w:r><mc:AlternateContent><mc:Choice Requires="wps">'
    + drawing(
        f"<wps:wsp><wps:txbx><w:txbxContent>{TEXT}</w:txbxContent></wps:txbx></wps:wsp>", "wps"
    )
    + f'</mc:Choice><mc:Fallback><w:pict><v:shape o:gfxdata="{ENCODED}"><v:textbox>'
    f"<w:txbxContent>{TEXT}</w:txbxContent></v:textbox></v:shape></w:pict></mc:Fallback>"
    "</mc:AlternateContent></w:r>"
)
CHART = paragraph("<w:r>" + drawing('<c:chart r:id="rId1"/>', "chart") + "</w:r>")


def part(kind, root, content, key="", name=None):
    return Related(kind, name or f"word/{kind}.xml", xml(root, content), key)


def core(content):
    return Related(
        "metadata/core-properties", "docProps/core.xml", xml("cp:coreProperties", content), owner=""
    )


def control(properties, content="texto"):
    return paragraph(
        f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{run(content)}</w:sdtContent></w:sdt>"
    )


def chart(content):
    return part("chart", "c:chartSpace", content, "rId1", "word/charts/chart1.xml")


def setting(content):
    return "", part("settings", "w:settings", content)


REPLACED = {
    "footnote": ("", part("footnotes", "w:footnotes", f'<w:footnote w:id="1">{TEXT}</w:footnote>')),
    "endnote": ("", part("endnotes", "w:endnotes", f'<w:endnote w:id="1">{TEXT}</w:endnote>')),
    "comment": ("", part("comments", "w:comments", f'<w:comment w:id="1">{TEXT}</w:comment>')),
    "header": (
        paragraph('<w:pPr><w:sectPr><w:headerReference r:id="rId1"/></w:sectPr></w:pPr>'),
        part("header", "w:hdr", TEXT, "rId1"),
    ),
    "text-box": (paragraph(BOX),),
    "watermark": (
        paragraph(f'<w:r><w:pict><v:shape><v:textpath string="{SAID}"/></v:shape></w:pict></w:r>'),
    ),
    "hidden": (paragraph("visto", run(SAID, "<w:vanish/>")),),
    "moved": (paragraph(f'<w:moveFrom w:id="1" w:author="x">{run(SAID)}</w:moveFrom>'),),
    "equation": (paragraph(f"<m:oMath><m:r><m:t>{SAID}</m:t></m:r></m:oMath>"),),
    "control": (control("", SAID),),
    "control-title": (control(f'<w:alias w:val="{SAID}"/>'),),
    "list-item": (
        control(f'<w:comboBox><w:listItem w:displayText="{NAME}" w:value="{NAME}"/></w:comboBox>'),
    ),
    "form-default": (
        paragraph(
            field(
                "FORMTEXT",
                "x",
                f'<w:ffData><w:textInput><w:default w:val="{NAME}"/></w:textInput></w:ffData>',
            )
        ),
    ),
    "field-code": (paragraph(field(['XE "Reme', 'dios Quintanilla"'])),),
    "field-result": (paragraph(field("AUTHOR", NAME)),),
    "simple-field": (paragraph(f"<w:fldSimple w:instr='TC \"{NAME}\"'/>"),),
    "date-format": (paragraph(field(f"DATE \\@ \"'{NAME}, 'yyyy\"")),),
    "tooltip": (paragraph(f'<w:hyperlink w:anchor="a" w:tooltip="{SAID}"/>'),),
    "alt-text": (paragraph(picture("<a:blip/>", f'name="a" descr="{SAID}"')),),
    "numbering": (
        "",
        part(
            "numbering",
            "w:numbering",
            f'<w:abstractNum><w:lvl><w:lvlText w:val="{NAME} %1"/></w:lvl></w:abstractNum>',
        ),
    ),
    "title": ("", core(f"<dc:title>{SAID}</dc:title>")),
    "creator": ("", core(f"<dc:creator>{NAME}</dc:creator>")),
    "chart-title": (CHART, chart(f"<c:rich>{DRAWN}</c:rich>")),
    "chart-cache": (CHART, chart(f"<c:strCache><c:pt><c:v>{NAME}</c:v></c:pt></c:strCache>")),
    "smart-art": (
        paragraph("<w:r>" + drawing('<dgm:relIds r:dm="rId1"/>', "diagram") + "</w:r>"),
        part("diagramData", "dgm:dataModel", f"<dgm:t>{DRAWN}</dgm:t>", "rId1"),
        part("diagramDrawing", "dsp:drawing", f"<dsp:txBody>{DRAWN}</dsp:txBody>"),
    ),
}
REMOVED = {
    "citation": (
        paragraph(field(f"ADDIN Cita{{{ENCODED}}}", "cita", f"<w:fldData>{ENCODED}</w:fldData>")),
    ),
    "inner-field": (paragraph(field(["IF ", field(f'INCLUDETEXT "{NAME}"'), ' = 1 "a"'], "a")),),
    "unended-field": (
        paragraph(
            '<w:r><w:fldChar w:fldCharType="begin"/></w:r>', run(NAME, element="w:instrText")
        ),
    ),
    "control-tag": (control(f'<w:tag w:val="{ENCODED}"/>'),),
    "smart-tag": (
        paragraph(
            f'<w:smartTag><w:smartTagPr><w:attr w:val="{NAME}"/></w:smartTagPr></w:smartTag>'
        ),
    ),
    "editor": (f'<w:permStart w:id="1" w:ed="{NAME}"/>',),
    "picture-name": (paragraph(picture("<a:blip/>", f'name="{NAME}" descr="C:\\{NAME}\\a.png"')),),
    "xml-comment": (f"<!-- {NAME} --><?note {NAME}?>",),
    "extension": (f'<x:note>{NAME}</x:note><w:p x:by="{NAME}" xmlns:y="urn:Quintanilla"/>',),
    "local-link": (
        paragraph('<w:hyperlink r:id="rId1"/>'),
        Related("hyperlink", f"file:///C:/{NAME}/a.doc", id="rId1"),
    ),
    "unused-link": ("", Related("hyperlink", "https://quintanilla.es/")),
    "linked-picture": (
        paragraph(picture('<a:blip r:link="rId1"/>')),
        Related("image", f"file:///{NAME}.png", id="rId1"),
    ),
    "template": (
        *setting('<w:attachedTemplate r:id="rId1"/>'),
        Related("attachedTemplate", f"file:///{NAME}.dotm", id="rId1", owner="word/settings.xml"),
    ),
    "variable": setting(f'<w:docVars><w:docVar w:name="a" w:val="{NAME}"/></w:docVars>'),
    "mail-merge": setting(f'<w:mailMerge><w:query w:val="{NAME}"/></w:mailMerge>'),
    "password": setting(f'<w:documentProtection w:edit="forms" w:hash="{ENCODED}"/>'),
    "company": (
        "",
        Related(
            "extended-properties",
            "docProps/app.xml",
            xml("ep:Properties", f"<ep:Company>{NAME}</ep:Company>"),
            owner="",
        ),
    ),
    "sheet-name": (CHART, chart(f"<c:f>'{NAME}'!$A$2</c:f>")),
    "unused-header": ("", part("header", "w:hdr", TEXT, name=f"word/{NAME}.xml")),
    "people": ("", part("people", "w15:people", f'<w15:person w15:author="{NAME}"/>')),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "escrito.docx"


@pytest.mark.parametrize("place", REPLACED)
def test_a_name_only_there_is_replaced(path, place):
    body, *related = REPLACED[place]
    out = Released(build(path, PLAIN + body, *related))
    assert out.holds(out.new[NAME])
    assert not any(map(out.holds, [*NAME.split(), ENCODED]))


@pytest.mark.parametrize("place", REMOVED)
def test_a_name_only_there_is_removed(path, place):
    body, *related = REMOVED[place]
    out = Released(build(path, PLAIN + body, *related))
    assert not any(map(out.holds, [*NAME.split(), ENCODED]))
    assert out.lines()[0] == "Se acuerda lo que se pide."


@pytest.mark.parametrize(
    ("kind", "name", "reference", "said"),
    [
        (
            "oleObject",
            "word/embeddings/a.bin",
            '<w:p><w:r><w:object><o:OLEObject r:id="rId1"/></w:object></w:r></w:p>',
            "embedded objects",
        ),
        ("aFChunk", "word/afchunk.htm", '<w:altChunk r:id="rId1"/>', "imported content"),
        (
            "customXml",
            "word/ink/ink1.xml",
            '<w:p><w:r><w:contentPart r:id="rId1"/></w:r></w:p>',
            "ink",
        ),
        ("customXml", "customXml/item1.xml", "", "custom XML"),
        ("custom-properties", "docProps/custom.xml", "", "custom properties"),
        ("metadata/thumbnail", "docProps/thumbnail.jpeg", "", "the thumbnail"),
        ("glossaryDocument", "word/glossary/document.xml", "", "building blocks"),
        ("printerSettings", "word/printerSettings/a.bin", "", "printer settings"),
        ("vbaProject", "word/vbaProject.bin", "", "macros"),
        ("font", "word/fonts/font1.odttf", "", "embedded fonts"),
        ("digital-signature/origin", "_xmlsignatures/sig1.xml", "", "digital signatures"),
        (
            "novelty",
            "word/new.dat",
            paragraph("<w:r>" + drawing('<x:it r:id="rId1"/>', "x") + "</w:r>"),
            "unknown kinds",
        ),
    ],
)
def test_a_part_that_cannot_be_cleaned_is_removed_and_reported(path, kind, name, reference, said):
    out = Released(build(path, PLAIN + reference, Related(kind, name, NAME, "rId1")))
    assert not out.holds(NAME)
    assert not out.find("//w:altChunk | //w:object | //w:contentPart | //w:drawing")
    assert re.search(f"removed: .*{said}", out.summary)


def test_ink_goes_with_the_picture_of_it(path):
    ink = drawing('<w14:contentPart r:id="rId1"/>', "wpi")
    both = f'<mc:Choice Requires="wpi">{ink}</mc:Choice>'
    both += f"<mc:Fallback>{drawing('<pic:pic/>')}</mc:Fallback>"
    out = Released(
        build(
            path, PLAIN + paragraph(f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>")
        )
    )
    assert not out.find("//w:drawing | //mc:AlternateContent")
    assert "removed: ink" in out.summary


def test_both_copies_of_a_text_box_change_alike(path):
    out = Released(build(path, paragraph(BOX)))
    assert out.find("//w:t/text()") == [f"Firma D.ª {out.new[NAME]}."] * 2


def test_a_comment_has_its_new_authors_initials_and_no_date(path):
    about = f'w:id="1" w:author="{NAME}" w:initials="RQ" w:date="2021-03-05T10:00:00Z"'
    comment = f'<w:comment {about}><w:p w14:paraId="49E49F95"/></w:comment>'
    thread = '<w15:commentEx w15:paraId="49E49F95" w15:done="1"/>'
    parts = (
        part("comments", "w:comments", comment),
        part("commentsExtended", "w15:commentsEx", thread),
    )
    out = Released(build(path, TEXT, *parts))
    new = out.new[NAME]
    assert out.lines() == [f"Firma D.ª {new}."]
    initials = "".join(word[0] for word in new.split())
    assert out.find("//w:comment/@*", "word/comments.xml") == ["1", new, initials]
    ids = out.find("//@w14:paraId", "word/comments.xml")
    assert ids == out.find("//@w15:paraId", "word/commentsExtended.xml") != ["49E49F95"]


@pytest.mark.parametrize("mode", ["surrogate", "label"])
def test_links_lead_to_the_surrogate_or_nowhere(path, mode):
    address = "rquintanilla@correo.es"
    body = paragraph(
        f'<w:hyperlink r:id="rId1">{run(address)}</w:hyperlink>',
        field(["HYPERLINK ", f'"mailto:{address[:6]}', f'{address[6:]}"'], " aquí"),
    )
    link = Related("hyperlink", f"mailto:{address}?subject=Remedios%20Q", id="rId1")
    out = Released(build(path, body, link), "--mode", mode)
    target = f"mailto:{out.new[address]}" if mode == "surrogate" else "https://example.com/"
    assert out.find("//*[@TargetMode]/@Target", "word/_rels/document.xml.rels") == [target]
    assert out.find("//w:instrText/text()") == [f'HYPERLINK "{target}"']


def test_fields_that_need_only_the_document_still_work(path):
    marks = ("Remedios_Quintanilla", "_Toc486512345", "fallo")
    body = paragraph(
        *(f'<w:bookmarkStart w:id="{at}" w:name="{name}"/>' for at, name in enumerate(marks)),
        f'<w:hyperlink w:anchor="{marks[1]}"/>',
        field(f"REF {marks[0]} \\h", "fallo"),
        field("PAGE \\* MERGEFORMAT", " 1"),
        field("DOCPROPERTY Asunto", " firme"),
    )
    out = Released(build(path, body))
    personal, contents, harmless = out.find("//w:bookmarkStart/@w:name")
    assert (personal[:8], contents[:4], harmless) == ("Bookmark", "_Toc", "fallo")
    assert out.find("//@w:anchor") == [contents] != [marks[1]]
    assert out.find("//w:instrText/text()") == [f"REF {personal} \\h", "PAGE \\* MERGEFORMAT"]
    assert (len(out.find("//w:fldChar")), out.lines()) == (6, ["fallo 1 firme"])


def test_only_a_style_whose_name_could_tell_is_renamed(path):
    styles = "".join(
        f'<w:style w:customStyle="1" w:styleId="{name.replace(" ", "")}">'
        f'<w:name w:val="{name}"/></w:style>'
        for name in (NAME, NAME.lower(), "Firma larga")
    )
    body = paragraph(
        '<w:pPr><w:pStyle w:val="RemediosQuintanilla"/></w:pPr>', field(f'STYLEREF "{NAME}"', "hoy")
    )
    out = Released(build(path, body, part("styles", "w:styles", styles)))
    new, twin, kept = out.find("//w:name/@w:val", "word/styles.xml")
    assert new != twin
    assert (out.holds("Quintanilla"), kept) == (False, "Firma larga")
    assert out.find("//w:pStyle/@w:val") == out.find("//@w:styleId", "word/styles.xml")[:1]
    assert out.find("//w:instrText/text()") == [f'STYLEREF "{new}"']


def test_a_bound_control_keeps_what_word_would_show_in_it(path):
    binding = """<w:dataBinding w:prefixMappings="xmlns:n='urn:n'" w:xpath="/n:a[1]/n:b[1]"/>"""
    data = Related("customXml", "customXml/item1.xml", f'<a xmlns="urn:n"><b>{NAME}</b></a>')
    out = Released(build(path, control(f"<w:showingPlcHdr/>{binding}<w:text/>"), data))
    assert out.lines() == [out.new[NAME]]
    assert not out.find("//w:dataBinding | //w:showingPlcHdr")


def test_no_copy_of_a_date_stays_unshifted(path):
    days = "<c:formatCode>dd/mm/yyyy</c:formatCode><c:pt><c:v>44260</c:v></c:pt>"
    out = Released(
        build(
            path,
            control('<w:date w:fullDate="2021-03-05T00:00:00Z"/>', "Hoy, 05/03/2021") + CHART,
            chart(f"<c:numCache>{days}</c:numCache>"),
            core("<dcterms:created>2021-03-05T10:00:00Z</dcterms:created>"),
        )
    )
    shifted = datetime.strptime(out.new["05/03/2021"], "%d/%m/%Y") - datetime(2021, 3, 5)
    assert out.find("//c:v/text()", "word/charts/chart1.xml") == [str(44260 + shifted.days)]
    assert not out.holds("2021-03")
