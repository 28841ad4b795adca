"""Translation memories go in and come back out unchanged but for the replacements."""

import csv
import io
import re
import time
import tracemalloc
from base64 import b64encode
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from translate.storage import tmx, xliff, xliff2
from using import LETTER, SHARED

from toolkit.errors import ToolkitError
from toolkit.readers.bitext import kind_of, read_segments
from toolkit.segment import FIELD, LINK, NOTE, SIDE, USER, Outcome, Splice
from toolkit.writers.bitext import write_memory

LANGUAGES = ("cy", "en", "es", "sr")
NAMES = {"Huw Evans": "Aled Jones", "Huw": "Aled", "Evans": "Jones"}
BLOB = b64encode(b"A letter to Huw Evans. " * 9).decode()


class File:
    def __init__(self, folder, content, name="m.txt", kind=None, encoding=None):
        self.path, self.encoding, self.notices = folder / name, encoding, []
        self.path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.kind = kind or kind_of(self.path, encoding)
        self.segments = list(read_segments(self.path, self.kind, encoding, LANGUAGES, self.notices))

    def texts(self, role=SIDE):
        return [text.text for one in self.segments for text in one.texts if text.role == role]

    def langs(self):
        return [text.lang for one in self.segments for text in one.texts if text.role == SIDE]

    def written(self, outcomes=()):
        draft = self.path.with_name("draft")
        write_memory(self.path, self.kind, self.encoding, LANGUAGES, iter(outcomes), draft)
        return draft.read_bytes()

    def replaced(self, names=NAMES):
        pattern = re.compile("|".join(map(re.escape, names)))

        def splices(text):
            return [Splice(*found.span(), names[found[0]]) for found in pattern.finditer(text.text)]

        return self.written(Outcome(s.number, list(map(splices, s.texts))) for s in self.segments)


@pytest.fixture
def file(tmp_path):
    return lambda *args, **options: File(tmp_path, *args, **options)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("memories")


def tu(english, welsh="Helo", extra=""):
    variants = (("en-GB", english), ("CY", welsh))
    tuvs = "".join(f'<tuv xml:lang="{lang}"><seg>{text}</seg></tuv>' for lang, text in variants)
    return f"\n  <tu>{extra}{tuvs}</tu>"


def in_tmx(body, prolog=""):
    return f'{prolog}<tmx version="1.4"><header srclang="en"/><body>{body}\n</body></tmx>\n'


def in_xliff(body, header="", source="en", target="cy"):
    return (
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:sdl="s">'
        f'<file source-language="{source}" target-language="{target}" datatype="html">'
        f"<header>{header}</header><body>{body}</body></file></xliff>"
    )


def in_xliff2(unit, target="cy"):
    return (
        '<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" xmlns:m="m" '
        f'srcLang="en" trgLang="{target}"><file id="f1"><unit id="u1">{unit}</unit></file></xliff>'
    )


def trans_unit(source, rest=""):
    return f'<trans-unit id="1"><source>{source}</source>{rest}</trans-unit>'


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (in_tmx("", '<?xml version="1.0"?><!-- <a> --><!DOCTYPE tmx [<!ELEMENT a ANY>]>'), "tmx"),
        (in_xliff("").encode("utf-16"), "xliff"),
        (in_xliff2("").encode("utf-16-be"), "xliff"),
        ("<html><tmx/></html>", None),
        ("source\ttarget\n", "table"),
        ("Source, Target\nYes, Ie\n", "table"),
        ("Exported 2024\n\nEnglish\tCymraeg\nYes\tIe\n", "table"),
        (LETTER, None),
        ("Dear Huw,\nEnglish, Welsh\nThanks, Sian\n", None),
        ("We use these words.\nEnglish\tWelsh\nYes\tIe\n", None),
        ("source, target, and method are\nall agreed.\nThank you.\n", None),
        ("Name the\nsource,target\nand the rest of it\nby Monday\n", None),
        (bytes(range(256)) * 9, None),
        (b"\xff" * 100_000, None),
        ("", None),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_the_kind_is_told_from_the_content(tmp_path, content, kind):
    for name in ("m.txt", "m.xml", "m"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        assert kind_of(tmp_path / name, None) == kind


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("Yes,Ie\n", "m.csv", "add one with `source` and `target`"),
        ("PK\3\4", "m.xlf", "export it again"),
        (in_tmx(tu("a") + tu("<b>")), "m.tmx", "line 3: not well-formed"),
        (in_tmx(tu("a"))[:-9], "m.tmx", "ends too soon"),
        (in_tmx(tu("&h;"), '<!DOCTYPE tmx [<!ENTITY h "Huw">]>'), "m.tmx", "line 1: .*entities"),
        (in_tmx(tu("&h;"), '<!DOCTYPE tmx [<!ENTITY h SYSTEM "h.txt">]>'), "m.tmx", "entities"),
        (in_tmx(tu("&h;"), '<!DOCTYPE tmx SYSTEM "tmx14.dtd">'), "m.tmx", "line 2: .*entities"),
        (in_tmx("", '<?xml version="1.0" encoding="none"?>'), "m.tmx", "unknown encoding"),
        (in_tmx(tu("Siân")).encode("mac_roman"), "m.tmx", "--encoding"),
        (in_tmx(tu("<hi>" * 999 + "</hi>" * 999)), "m.tmx", "nested"),
        (in_tmx(tu("Huw " * 600_000)), "m.tmx", "line 2: a segment of over"),
        ("source,target\na," + "Huw " * 600_000, "m.csv", "line 2: a segment of over"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_cannot_be_read_is_refused_with_the_cause(file, content, name, message):
    with pytest.raises(ToolkitError, match=message) as refusal:
        file(content, name)
    assert "Huw" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "table",
    [
        "source\ttarget\nHuw Evans\tÂ Huw\n",
        'sep=;\r\n;;\r\nid; "Source" ;TARGET;\r\n7;"Huw Evans";Â Huw\r\n;\r\n\r\n',
        "For Huw,English,Welsh\r\rSource text,Target text,x\rHuw Evans,Â Huw,",
        "source,target\n\ufeffsource,target\nHuw Evans,Â Huw,,\n",
    ],
)
def test_a_table_keeps_its_form(file, table, encoding):
    memory = file(table.encode(encoding))
    assert memory.texts() == ["Huw Evans", "Â Huw"] and not memory.notices
    assert memory.replaced() == re.sub("Huw", "Aled", table).replace("Evans", "Jones").encode(
        encoding
    )


def test_a_windows_table_may_have_its_first_accent_late(file):
    table = "source,target\n" + f"{'a ' * 250},b\n" * 50 + "Huw,Siân\n"
    assert file(table.encode("cp1252")).texts()[-1] == "Siân"


def test_a_windows_table_comes_out_as_unicode(file):
    memory = file("source,target\nHuw,Siân\n".encode("cp1252"))
    out = memory.replaced({"Huw": "Glyndŵr"})
    assert out == "source,target\nGlyndŵr,Siân\n".encode("utf-8-sig")
    assert file(out, encoding="cp1252").texts() == ["Glyndŵr", "Siân"]


@pytest.mark.parametrize(
    ("header", "langs"),
    [
        ("target,source", ["target", "source"]),
        ("en-GB,cy_GB", ["en", "cy"]),
        ("Cymraeg,Saesneg", ["cy", "en"]),
        ("Source (es),Target (sr-Latn)", ["es", "sr"]),
        ("English,Welsh,source", ["en", "cy"]),
        ("source,target,source_file,en_id", ["source", "target"]),
    ],
)
def test_headings_give_the_languages(file, header, langs):
    assert file(f"{header}\n{re.sub('[^,]+', 'a', header)}\n").langs() == langs


def test_other_columns_are_read_by_their_headings(file):
    memory = file("en,cy,fr,Created by,url,Huw's list,notes\na,b,Huw,hevans,x.cymru,d,e\n")
    assert [memory.texts(role) for role in (USER, LINK, NOTE)] == [["hevans"], ["x.cymru"], ["e"]]
    assert {"Huw's list", "d"} <= set(memory.texts(FIELD))
    assert b"a,b,,hevans" in memory.written() and "'fr'" in memory.notices[0]


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize(
    "rows",
    [
        [['"Huw said', "a"], ["b", "c"], ['d"', "e"]],
        [["a", '"Huw said'], ["b", 'c"']],
        [['"Huw', 'said"'], ["b", "c"]],
        [['"Huw" said', '5" wide'], ['"', "c"], ["d", '"']],
    ],
)
def test_a_stray_quotation_mark_swallows_nothing(file, rows, separator):
    table = "".join(separator.join(row) + "\n" for row in [["source", "target"], *rows])
    memory = file(table)
    assert [[text.text for text in one.texts] for one in memory.segments] == rows
    assert memory.replaced().decode() == table.replace("Huw", "Aled")


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_quoted_cell_may_hold_anything(file, separator, quoting):
    rows = [["a", f'b "c"\nd{separator}e'], [f"a{separator}b", "c\r\n\r\nd"], ["a\nb", "c\nd"]]
    writer = csv.writer(table := io.StringIO(), delimiter=separator, quoting=quoting)
    writer.writerows([("source", "target"), *rows])
    assert [[text.text for text in one.texts] for one in file(table.getvalue()).segments] == rows


def test_quoted_speech_beside_a_stray_mark(file):
    memory = file('source\ttarget\n"Yes"\t"Ie\nNo\tNa"\n')
    assert memory.texts() == ["Yes", '"Ie', "No", 'Na"']


def test_a_row_with_the_wrong_number_of_cells_is_reported_and_cleaned(file):
    memory = file('source,target\n"a\nb",c\n"Evans, Huw"\na,b,Huw\n', "m.csv")
    assert [notice[:14] for notice in memory.notices] == ["line 4: 1 cell", "line 5: 3 cell"]
    assert memory.texts(NOTE) == ["Evans, Huw", "a", "b", "Huw"]
    assert memory.replaced().endswith(b'"Jones, Aled"\na,b,Aled\n')


@pytest.mark.parametrize(
    ("cell", "old", "new", "expected"),
    [
        ("Huw", "Huw", 'Jones, "Al"', '"Jones, ""Al"""'),
        ('"a ""Huw"""', "Huw", "Aled", '"a ""Aled"""'),
        ("Huw=1+1", "Huw", "", "'=1+1"),
        ("01632", "01632", "+44 1632", "'+44 1632"),
        ("'+44 1632", "+44 1632", "01632", "01632"),
        ("+44 1", "1", "2", "+44 2"),
        ("<b>Huw</b> Evans &amp; Co", "Huw Evans", "A&B Jones", "<b>A&amp;B</b> Jones &amp; Co"),
    ],
)
def test_a_new_cell_is_quoted_and_is_no_new_formula(file, cell, old, new, expected):
    memory = file(f"source,target\n{cell},x\n")
    assert memory.replaced({old: new}).decode() == f"source,target\n{expected},x\n"


def test_a_sentence_a_line(file):
    memory = file('\ufeff"Huw\r\n\r\n  \nEvans\tsaid\nBye', kind="lines")
    assert [(one.where, *one.texts[0][:3]) for one in memory.segments] == [
        ("line 1", '"Huw', SIDE, ""),
        ("line 4", "Evans\tsaid", SIDE, ""),
        ("line 5", "Bye", SIDE, ""),
    ]
    outcomes = [Outcome(1, [[Splice(1, 4, "A\nB")]]), Outcome(2, None)]
    assert memory.written(outcomes).decode() == '\ufeff"A B\r\n\r\n  \nBye'
    assert file("Yes\tIe\n\nNo\tNa\n", kind="lines").langs() == ["source", "target"] * 2


@pytest.mark.parametrize(
    ("seg", "text", "expected"),
    [
        ("<hi>Huw</hi> Evans", "Huw Evans", "<hi>Aled</hi> Jones"),
        ("H<hi>uw Ev</hi>ans", "Huw Evans", "A<hi>led Jo</hi>nes"),
        ("Huw Ev<ph/>ans", "Huw Evans", "Aled Jo<ph/>nes"),
        ("Huw<ph/>Evans", "Huw Evans", "Aled<ph/>Jones"),
        ("to<ph>&lt;br/></ph>me Huw", "to me Huw", "to<ph>&lt;br/></ph>me Aled"),
        ("to<ut>\\tab </ut>me", "to me", "to<ut>\\tab </ut>me"),
        ("<bpt>{\\b </bpt>Huw<ept>}</ept>'s", "Huw's", "<bpt>{\\b </bpt>Aled<ept>}</ept>'s"),
        ("&apos;H&#117;w&#x27;\r\n", "'Huw'\n", "&apos;Aled&#x27;\r\n"),
        ("<![CDATA[<b>Huw</b>]]> Evans", "Huw Evans", "<![CDATA[<b>Aled</b>]]> Jones"),
        ("Huw&lt;br>Evans &amp;amp;", "Huw Evans &", "Aled&lt;br>Jones &amp;amp;"),
        ("&lt;Huw Evans>", "<Huw Evans>", "&lt;Aled Jones>"),
        ("Hu<!--x-->w", "Huw", "Al<!--x-->ed"),
    ],
)
def test_inline_tags_stay_whole(file, seg, text, expected):
    memory = file(in_tmx(tu(seg)))
    assert memory.texts() == [text, "Helo"]
    assert memory.replaced().decode() == in_tmx(tu(expected))


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("[PER-1]", "<hi>[PER-1]</hi><hi></hi>"),
        ("Aled ap Rhys", "<hi>Aled ap</hi> <hi>Rhys</hi>"),
        ("", "<hi></hi><hi></hi>"),
    ],
)
def test_a_replacement_of_another_length_is_shared(file, new, expected):
    memory = file(in_tmx(tu("<hi>Huw</hi> <hi>Evans</hi>")))
    assert memory.replaced({"Huw Evans": new}).decode() == in_tmx(tu(expected))


@pytest.mark.parametrize(
    "content",
    [
        in_xliff(trans_unit('to<x id="1" ctype="lb"/>me')),
        in_xliff(trans_unit('to<x id="1" equiv-text="&#9;"/>me')),
        in_xliff2('<segment><source>to<cp hex="000B"/>me</source></segment>'),
        in_xliff2(
            '<originalData><data id="d">&lt;br/></data></originalData>'
            '<segment><source>to<ph id="1" dataRef="d"/>me</source></segment>'
        ),
    ],
)
def test_a_break_parts_words(file, content):
    assert file(content).texts() == ["to me"]


@pytest.mark.parametrize(
    ("content", "role"),
    [
        (in_tmx("", "<!--Huw-->"), NOTE),
        (in_tmx("<?tool Huw?>"), NOTE),
        (in_tmx("", '<!DOCTYPE tmx SYSTEM "C:/Huw/tmx14.dtd">'), LINK),
        (in_tmx("", '<!DOCTYPE tmx [<!ATTLIST tu changeid CDATA "Huw">]>'), FIELD),
        (in_tmx(tu("a")).replace("<tu>", "<tu changeid='Huw'>"), USER),
        (in_tmx(tu("a")).replace("<tu>", '<tu tuid="Huw 1">'), FIELD),
        (in_tmx(tu("a", extra="<note>Huw</note>")), NOTE),
        (in_tmx(tu("a", extra='<prop type="client">Huw</prop>')), FIELD),
        (in_tmx(tu("a", extra='<prop type="x-LastUsedBy">Huw</prop>')), USER),
        (in_tmx(tu("a", extra='<prop type="x-context-pre">&lt;seg>Huw&lt;/seg></prop>')), NOTE),
        (in_tmx(tu("a", extra="<other>Huw</other>")), FIELD),
        (in_tmx(tu('<bpt i="1">&lt;a href="mailto:Huw@x.cymru"></bpt>a')), LINK),
        (in_tmx(tu("&lt;a href=/Huw>a&lt;/a>")), LINK),
        (in_tmx(tu("a<ph>&lt;img alt='Huw'></ph>")), NOTE),
        (in_tmx(tu('a<ph>&lt;img alt="<sub>Huw</sub>"></ph>')), NOTE),
        (in_tmx(tu("a<ph>{\\footnote Ask Huw}</ph>")), NOTE),
        (in_tmx(tu('a<ph>{\\field HYPERLINK "https://x.cymru/Huw"}</ph>')), LINK),
        (in_tmx(tu('a<ph>&lt;mq:rxt val="&amp;lt;a href=&amp;quot;Huw&amp;quot;>"/></ph>')), LINK),
        (in_xliff(trans_unit("a", "<alt-trans><target>Huw</target></alt-trans>")), NOTE),
        (in_xliff(trans_unit("a", '<note from="Huw">b</note>')), USER),
        (in_xliff(trans_unit("a", '<context context-type="x">Huw</context>')), NOTE),
        (in_xliff(trans_unit("a", "<seg-source><mrk>Huw</mrk></seg-source>")), SIDE),
        (in_xliff(trans_unit('a<mrk mtype="x-sdl-deleted">Huw</mrk>')), NOTE),
        (in_xliff(trans_unit('a<x id="1" equiv-text="Huw"/>')), NOTE),
        (in_xliff(trans_unit("a").replace('"1"', '"Dear Huw"')), FIELD),
        (in_xliff("", '<phase contact-name="Huw"/>'), USER),
        (in_xliff("", '<phase contact-email="Huw@x.cymru"/>'), LINK),
        (in_xliff("", '<sdl:Comment user="b">Huw</sdl:Comment>'), NOTE),
        (in_xliff2("<m:match><source>Huw</source></m:match>"), NOTE),
        (in_xliff2("<m:glossEntry><m:term>Huw</m:term></m:glossEntry>"), NOTE),
        (in_xliff2('<m:revision author="Huw"/>'), USER),
        (in_xliff2('<m:revision><m:item property="content">Huw</m:item></m:revision>'), NOTE),
        (in_xliff2('<originalData><data id="d">&lt;a href="Huw"></data></originalData>'), LINK),
    ],
    ids=lambda value: value[max(value.find("Huw") - 25, 0) :][:30],
)
def test_no_text_passes_unseen(file, content, role):
    memory = file(content)
    assert any("Huw" in text for text in memory.texts(role))
    assert memory.replaced().decode() == content.replace("Huw", "Aled")


@pytest.mark.parametrize(
    ("template", "copy"),
    [
        (in_xliff("", "%s"), f'<skl><internal-file form="base64">{BLOB}</internal-file></skl>'),
        (in_xliff("", "%s"), "<reference><internal-file>Huw</internal-file></reference>"),
        (in_xliff("%s"), '<bin-unit id="1"><bin-source><external-file/></bin-source></bin-unit>'),
        (in_xliff2("%s"), f"<skeleton><![CDATA[{'<p>Huw' * 500_000}]]></skeleton>"),
        (in_xliff2("%s"), f"<skeleton>{BLOB * 20_000}</skeleton>"),
        (in_xliff(trans_unit("a", "%s")), '<sdl:value key="SegmentIdentityHash">x</sdl:value>'),
        (in_xliff('<trans-unit id="1"%s/>'), ' crc="12345"'),
        (in_tmx(tu("a", extra="%s")), '<prop type="x-Context">-123456789, 42</prop>'),
        (in_tmx(tu("a", extra='<prop type="x">%s</prop>')), b64encode(b"Dr Huw Evans").decode()),
        (in_tmx(tu("a<ph>{CITE %s}</ph>")), BLOB),
        (in_tmx(tu('a<ph>&lt;img src="%s"></ph>')), f"data:image/png;base64,{BLOB}"),
        ("source,target,x\na,b,%s\n", BLOB),
        ("source,target,source_md5\na,b,%s\n", "0cc175b9"),
    ],
    ids=lambda value: value[:25],
)
def test_copies_and_hashes_are_removed_and_reported(file, template, copy):
    memory = file(template % copy)
    assert memory.written().decode() == template % ""
    [notice] = memory.notices
    assert "removed" in notice


def test_a_variant_in_another_language_is_removed(file):
    tags = ["EN-US", "en_GB", "cym", "spa", "sr-Cyrl", "srp"]
    ours = "".join(f'<tuv lang="{tag}"><seg>a</seg></tuv>' for tag in tags)
    french = '\n <tuv xml:lang="fr-FR"><note>Huw</note><seg>Huw</seg></tuv>'
    memory = file(in_tmx(f'\n<tu>{ours}{french}</tu>\n<tu changeid="Huw">{french}</tu>'))
    assert memory.langs() == ["en", "en", "cy", "es", "sr", "sr"] and len(memory.segments) == 1
    assert memory.notices == ["removed 2 variants in language 'fr', which is not supported"]
    assert memory.written().decode() == in_tmx(f"\n<tu>{ours}</tu>")


def test_xliff_stays_valid_without_a_language(file):
    target = "<target>Huw</target>"
    alternative = f"<alt-trans><source>b</source>{target}</alt-trans>"
    memory = file(in_xliff(trans_unit("a", target + alternative), target="de"))
    assert memory.written().decode() == in_xliff(trans_unit("a"), target="de")
    memory = file(in_xliff(trans_unit("a", f"<seg-source>a</seg-source>{target}"), source="de"))
    assert f'"1"><source/>{target}<' in memory.written().decode()
    match = f"<m:matches><m:match><source>b</source>{target}</m:match></m:matches>"
    segment = "<segment%s><source>a</source>%s</segment>"
    memory = file(in_xliff2(match + segment % (' state="final"', target), "de"))
    assert memory.written().decode() == in_xliff2(segment % ("", ""), "de")


def test_an_xliff_2_unit_is_one_segment(file):
    pair = "<segment><source>a</source><target>b</target></segment>"
    memory = file(in_xliff2(f"{pair}<ignorable><source> </source></ignorable>{pair}"))
    assert len(memory.segments) == 1 and memory.langs() == ["en", "cy"] * 2


def test_a_dropped_unit_goes_whole(file):
    memory = file(in_tmx(tu("a") + tu("b") + tu("c"), "<!--Huw-->"))
    outcomes = [Outcome(1, None), Outcome(3, None)]
    assert memory.written(outcomes).decode() == in_tmx(tu("a") + tu("c"), "<!---->")
    with pytest.raises(ToolkitError, match="changed"):
        memory.written([Outcome(9, None)])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "ISO-8859-1", "windows-1250"])
def test_xml_keeps_its_encoding(file, encoding):
    prolog = f'<?xml version="1.0" encoding="{encoding.removesuffix("-be")}"?>'
    memory = file(in_tmx(tu("Huw â", "<![CDATA[Huw]]>"), prolog).encode(encoding))
    out = memory.replaced({"Huw": "Glyndŵr"})
    assert "Glynd".encode(encoding)[2:] in out and "â".encode(encoding)[-1:] in out
    assert [seg.text for seg in etree.fromstring(out).iter("seg")] == ["Glyndŵr â", "Glyndŵr"]
    assert file(out).texts() == ["Glyndŵr â", "Glyndŵr"]


def test_xml_that_misnames_its_encoding(file):
    content = in_tmx(tu("Siân"), '<?xml version="1.0" encoding="utf-16"?>')
    assert file(content, encoding="cp1252").texts()[0] == "Siân"
    content = in_tmx(tu("Siân"))
    assert file(content.encode("cp1252"), encoding="cp1252").written() == content.encode()


AWKWARD = st.text("ab Hŵ,;\t\n\"'<>&]-?=", max_size=9)


@given(st.lists(st.tuples(AWKWARD, AWKWARD), max_size=5), st.sampled_from("\t,;"), AWKWARD)
def test_a_quoted_table_reads_as_it_was_written(folder, rows, separator, new):
    # A quoted line that could be a row by itself is taken for one, so these are parted like prose.
    prose = {ord("<"): "", ord("\t"): " ", ord(","): ", ", ord(";"): "; "}
    rows = [[f"Huw {cell.translate(prose)}" for cell in row] for row in rows]
    csv.writer(table := io.StringIO(), delimiter=separator).writerows([("source", "target"), *rows])
    memory = File(folder, table.getvalue())
    assert memory.texts() == [cell for row in rows for cell in row]
    out = io.StringIO(memory.replaced({"Huw": f"A{new}"}).decode(), newline="")
    expected = [[cell.replace("Huw", f"A{new}") for cell in row] for row in rows]
    assert list(csv.reader(out, delimiter=separator))[1:] == expected


@given(st.text('a ,"\r\n\ufeff', max_size=40))
def test_any_table_comes_back_whole_and_every_letter_is_read(folder, rows):
    memory = File(folder, f"source,target\n{rows}")
    assert memory.written() == memory.path.read_bytes()
    assert b"a" not in memory.replaced({"a": "b"}).partition(b"\n")[2]


INLINE = st.sampled_from(["<hi/>", "<bpt>&lt;b></bpt>", "&lt;i>", "<!--c-->", "<![CDATA[]]>", ""])


@given(st.lists(st.tuples(st.text("Huw &]>", min_size=1), INLINE), min_size=1), AWKWARD, st.data())
def test_any_splice_reads_back_and_leaves_the_tags(folder, runs, new, data):
    seg = "x" + "".join(escape(text) + tag for text, tag in runs)
    memory = File(folder, in_tmx(tu(seg)))
    [segment] = memory.segments
    text = segment.texts[0].text
    start, end = sorted(data.draw(st.tuples(*[st.integers(1, len(text))] * 2)))
    new = new.replace("<", "")
    out = memory.written([Outcome(1, [[Splice(start, end, new)], *[[]] * len(segment.texts)])])
    tags = "<[^>]*>|&lt;i>"
    assert re.findall(tags, out.decode()) == re.findall(tags, in_tmx(tu(seg)))
    assert File(folder, out).texts()[0] == text[:start] + new + text[end:]


@given(AWKWARD)
def test_any_replacement_leaves_xml_well_formed(folder, new):
    places = "<!--Huw--><?p Huw>?><note a='Huw' b=\"Huw\">Huw]><![CDATA[Huw]>]]></note>"
    memory = File(folder, in_tmx(tu("a", extra=places)))
    note = etree.fromstring(memory.replaced({"Huw": new})).find(".//note")
    assert (note.get("a"), note.get("b"), note.text) == (new, new, f"{new}]>{new}]>")


@pytest.mark.parametrize(
    "content",
    [
        "source,target\n" + '"a,b\n' * 20_000,
        'source,target\n"a,b\n' + '"",""\n' * 20_000,
        "source,target\n" + 'a,"b\n' + 'a"",b\n' * 20_000,
        "source,target,x\na,b," + "<a b=c " * 50_000,
        "source,target,x\na,b," + "Ab1/" * 100_000 + "@",
        "source,target,x\na,b," + " " * 400_000 + '"',
        in_tmx(tu("<ph>" + "a.b=" * 50_000 + " &lt;a" * 50_000 + "</ph>")),
        in_tmx(tu("Huw<ph/>" * 20_000)),
    ],
    ids=range(8),
)
def test_odd_files_take_linear_time(file, content):
    start = time.process_time()
    file(content).replaced()
    assert time.process_time() - start < 5


@pytest.mark.parametrize(
    "content",
    ["source,target\n" + "a b,c d\n" * 20_000, in_tmx(tu("a") * 5000)],
    ids=["table", "tmx"],
)
def test_memory_stays_flat(file, content):
    memory = file(content)
    tracemalloc.start()
    segments = read_segments(memory.path, memory.kind, None, LANGUAGES, [])
    memory.written(Outcome(one.number, None) for one in segments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4_000_000


def units_and_tags(content, name):
    """As translate-toolkit finds them. The samples' French is removed, so it is left out."""
    store = tmx.tmxfile if name.endswith(".tmx") else xliff.xlifffile
    store = xliff2.Xliff2File if b"xliff:document:2" in content else store
    found = []
    for unit in store.parsestring(content).units:
        source = next(unit.xmlelement.iter("{*}seg", "{*}source"))
        found.append((unit.getid(), unit.source, [(tag.tag, tag.items()) for tag in source.iter()]))
    return found


@pytest.mark.skipif(not SHARED.is_dir(), reason="the sample files are not here")
def test_an_independent_reader_finds_the_same_units_and_tags(file):
    names = {"sentence": "clause", "value": "<&>", "Trump": "Glyndŵr", "Click": "Press"}
    samples = sorted((SHARED / "samples/tm").iterdir())
    assert samples
    for sample in samples:
        memory = file(sample.read_bytes(), sample.name)
        before = units_and_tags(sample.read_bytes(), sample.name)
        assert before and units_and_tags(memory.written(), sample.name) == before
        out = memory.replaced(names)
        after = units_and_tags(out, sample.name)
        assert [tags for *_, tags in after] == [tags for *_, tags in before]
        again = file(out, sample.name)
        assert not again.notices and len(again.segments) == len(memory.segments)
        for role in (SIDE, NOTE, FIELD, USER, LINK):
            expected = [
                re.sub("|".join(names), lambda m: names[m[0]], t) for t in memory.texts(role)
            ]
            assert again.texts(role) == expected
