"""Mutated memories are refused with a cause, or read as lxml, csv and json read them."""

import csv
import io
import json
import os
import re
from random import Random

import pytest
from lxml import etree
from test_memory_formats import File, in_tmx, in_xliff, in_xliff2, trans_unit, tu

import toolkit
from toolkit.errors import ToolkitError

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "300"))
PROLOG = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE tmx [<!ATTLIST tu a CDATA "Huw">]>\n'
XML = [
    in_tmx(tu("Ask <hi>Huw</hi><ph>&lt;a href='Huw'></ph>", extra="<note>Huw</note>"), PROLOG),
    in_tmx(tu("Huw &amp; &#83;iân<![CDATA[ Huw]]>", "Huw", '<prop type="x">Huw</prop>')),
    in_xliff(trans_unit('Huw<x id="1"/>', '<target>Huw</target><note from="Huw">Huw</note>')),
    in_xliff2("<notes><note>Huw</note></notes><segment><source>Huw</source></segment>"),
]
XML_BITS = [
    *"<>&\"'/= \n\r\t[]?!-:é\\\ufeff\x85", "<!--Huw-->", "<?p Huw?>", "<?p?>", "<![CDATA[Huw]]>",
    "&#133;", "&#x00048;uw", "&#13;", "&lt;b>", "&amp;#72;", "<a>Huw</a>", "<a b='Huw>'/>", "<tu/>",
    "<tu>Huw</tu>", "<seg>Huw</seg>", "<source/>", "<ph/>", " c='Huw'", " xml:lang='fr'", "<skl/>",
    "<tuv xml:lang='fr'/>", " crc='1'", " id='a b'", "<!ELEMENT a ANY>", "<!NOTATION n SYSTEM ']'>",
    "\\n", "\\u00e2", "<:a/>", " Huw ", "QUJDREVGR0hJSktMTU5P=",
]  # fmt: skip
TABLES = ['id,en,cy\r\n1,"Huw, ""a""",Huw\r\n2,"b\nHuw",c\r\n', "Huw\n\nsource\ttarget\nHuw\tHuw\n"]
TABLE_BITS = [*"\",;\t|\r\n =+-@'\\\ufeff", '""', "Huw", "<b>", "&amp;", "\\n", "en,cy\n"]
RECORDS = ['{"a": ["Huw", {"b": "x\\nHuw"}], "c": 12345678}\n"Huw"\n', '[{"a":"<b>Huw</b>"}]']
JSON_BITS = [*'{}[]",:\\ \n\r.e-0\u2028', '"Huw"', '"a":', "\\u0000", "\\ud83d", '\\"', "[],", ".0"]


def mutated(rng, text, bits):
    for _ in range(rng.randint(1, 3)):
        # Mostly where markup ends, since few other changes leave a file well formed.
        edges = [it.end() for it in re.finditer("[>\"',\n]", text)]
        at = rng.choice(edges) if edges and rng.random() < 0.8 else rng.randint(0, len(text))
        text = text[:at] + rng.choice(bits) + text[at + rng.choice([0, 0, 0, 1, 9]) :]
    return text


def accepted(folder, name, samples, bits):
    rng, count = Random(name), 0
    for _ in range(ROUNDS):
        text = mutated(rng, rng.choice(samples), bits)
        try:
            memory = File(folder, text, name)
        except ToolkitError as error:
            assert "Huw" not in str(error)
        else:
            count += 1
            yield text, memory
    assert count > ROUNDS / 20


def test_xml_stays_well_formed_and_keeps_no_name(tmp_path):
    parser = etree.XMLParser(recover=False, resolve_entities=False)
    for text, memory in accepted(tmp_path, "m.tmx", XML, XML_BITS):
        try:
            before = etree.fromstring(text.encode(), parser)
        except etree.XMLSyntaxError:  # Expat is not asked about namespaces.
            continue
        out = memory.replaced({"Huw": "A&<\"'-]"})
        after = etree.fromstring(out, parser)
        assert "Huw" not in " ".join(
            [*after.xpath("//text()"), *map(str, after.xpath("//comment()"))]
        ), text
        assert not [it for it in after.xpath("//@c | //@b | //@from") if "Huw" in it], text
        plain = [it.text for it in before.iter("{*}seg") if it.text and not len(it)]
        read = {it.text for segment in memory.segments for it in segment.texts}
        if not memory.notices:
            assert memory.written() == text.encode() or "'fr'" in text, text
            assert {it for it in plain if it.strip() and not {*it} & {*"<&\\"}} <= read, text


def test_a_table_keeps_no_name_and_gains_no_formula(tmp_path):
    def formulas(text, separator):
        rows = csv.reader(io.StringIO(text, ""), delimiter=separator, skipinitialspace=True)
        return sum(cell.lstrip().startswith("=x") for row in rows for cell in row)

    for text, memory in accepted(tmp_path, "m.csv", TABLES, TABLE_BITS):
        assert memory.written() == text.encode(), text
        out = memory.replaced({"Huw": "=x"}).decode()
        assert "Huw" not in out, text
        for header, separator in (("id,en,cy", ","), ("\nsource\ttarget\n", "\t")):
            if header in text and not memory.notices and text.count('"') in (0, 8):
                assert not formulas(out, separator), text


def test_a_record_changes_only_in_its_strings(tmp_path):
    for text, memory in accepted(tmp_path, "m.jsonl", RECORDS, JSON_BITS):
        assert memory.written() == text.encode(), text
        out = memory.replaced({"Huw": 'A"\\'}).decode()
        for old, new in zip(io.StringIO(text, ""), io.StringIO(out, ""), strict=True):
            if old.strip() and '"Huw":' not in old.replace(" ", ""):
                assert json.loads(new) == json.loads(old.replace("Huw", 'A\\"\\\\')), text


@pytest.mark.parametrize(
    ("name", "samples", "bits"),
    [("m.tmx", XML, XML_BITS), ("m.csv", TABLES, TABLE_BITS), ("m.jsonl", RECORDS, JSON_BITS)],
    ids=["xml", "table", "records"],
)
def test_a_whole_run_has_no_internal_error(tmp_path, name, samples, bits):
    rng = Random(1)
    (folder := tmp_path / "in").mkdir()
    for number in range(ROUNDS // 10):
        text = mutated(rng, rng.choice(samples), bits).replace("Huw", "Mr Huw Tapsell")
        (folder / f"{number}{name}").write_bytes(text.encode())
    summary = toolkit.run(folder, tmp_path / "out", toolkit.Options(seed="a", lang="en"))
    assert not [it for it in summary.failures if "internal" in it.text or ".part" in it.text]
    released = [it.read_text("utf-8") for it in (tmp_path / "out/release").iterdir()]
    assert released and not [text for text in released if "Mr Huw Tapsell" in text]


def test_two_stray_marks_make_no_bare_cell_of_two_lines(tmp_path):
    memory = File(tmp_path, 'id,en,cy\n2,",b\nHuw"\n', "m.csv")
    assert memory.replaced({"Huw": "Aled"}) == b'id,en,cy\n2,",b\nAled"\n'
