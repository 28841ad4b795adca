"""Memories and records as people and their tools save them, and those that are past a limit."""

import csv
import json
import re
import unicodedata
from base64 import b64encode

import pytest
from lxml import etree
from test_memory_formats import in_tmx, in_xliff, trans_unit, tu
from using import files_under, pseudokit, report

import toolkit
from toolkit import limits
from toolkit.readers.conllu import read_conllu
from toolkit.stages.memory.pieces import laid_in

ENGLISH, WELSH = "Mrs Siân Probert lives in Cardiff.", "Mae Mrs Siân Probert yn byw yng Nghaerdydd."
ROW, UNIT = f"{ENGLISH},{WELSH}\n", tu(ENGLISH, WELSH)
TABLE = f"en,cy\n{ROW}"


class Run:
    def __init__(self, folder, name, content, **options):
        folder.mkdir(exist_ok=True)
        self.source, self.out = folder / name, folder / "out"
        self.source.write_bytes(content.encode() if isinstance(content, str) else content)
        self.summary = toolkit.run(self.source, self.out, toolkit.Options(seed="a", **options))
        self.failures = [failure.text for failure in self.summary.failures]

    @property
    def data(self):
        assert not self.failures
        return (self.out / "release" / self.source.name.lower()).read_bytes()

    @property
    def text(self):
        return self.data.decode()

    @property
    def changes(self):
        assert not self.failures
        rows = report(self.out / "private/m_replacements.tsv")
        return [(row["original_text"], row["anonymized_text"]) for row in rows]


@pytest.fixture
def run(tmp_path):
    return lambda *args, **options: Run(tmp_path / "one", *args, **options)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    changes = Run(tmp_path_factory.mktemp("clean"), "m.csv", TABLE).changes
    assert {"Siân Probert", "Cardiff", "Nghaerdydd"} <= {old for old, _ in changes}
    return changes


def declared(encoding, body=UNIT):
    return in_tmx(body, f'<?xml version="1.0" encoding="{encoding}"?>')


SAVED = {
    "empty rows above.csv": ",\r\n" * 70 + TABLE,
    "pipes.csv": f"sep=|\nen|cy\n{ENGLISH}|{WELSH}\n",
    "LibreOffice's quoting.csv": f'"Memory";;\n;;\n"id";"EN";"CY"\n1;"{ENGLISH}";"{WELSH}"\n',
    "Excel's Unicode text.txt": TABLE.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "unseen characters in the header.CSV": f"\u200bSource\xa0,Tar\xadget\n{ROW}",
    "decomposed headings.csv": unicodedata.normalize("NFD", "Inglés,Galés\n") + ROW,
    "a header of two lines.csv": f'"English\n(UK)","Welsh\n(UK)"\n{ROW}',
    "a header as a comment.csv": f"# English:,Welsh:\n{ROW}",
    "other words for the sides.csv": f"Original,Translation\n{ROW}",
    "tags in capitals.TMX": re.sub(r"</?\w+", lambda tag: tag[0].upper(), in_tmx(UNIT)),
    "UTF-8 that says Latin-1.tmx": declared("ISO-8859-1"),
    "UTF-8 that says UTF-16.tmx": declared("UTF-16"),
    "UTF-16 that says UTF-8.tmx": declared("UTF-8").encode("utf-16"),
    "Windows-1252 that says UTF-8.tmx": declared("UTF-8").encode("cp1252"),
}


@pytest.mark.parametrize("form", SAVED)
def test_it_gives_what_the_clean_file_does(run, clean, form):
    done = run(f"m.{form.rpartition('.')[2]}", SAVED[form])
    assert done.changes == clean and not done.summary.notices
    if form.endswith(".tmx"):  # The release says truly what it is in.
        assert etree.fromstring(done.data).xpath("string()").split()[1:3] == clean[0][1].split()


@pytest.mark.parametrize(
    "inside", ["\xad", "&#173;", "&#x200B;", "&amp;shy;", "&lt;wbr>", "\\u00ad"]
)
@pytest.mark.parametrize("gap", ["&#160;", "&#133;", "\\n"])
def test_unseen_characters_hide_no_name(run, inside, gap):
    text = run("m.tmx", in_tmx(UNIT.replace(" Probert", f"{gap}Pro{inside}bert"))).text
    assert text.count("<seg>") == 2 and "Siân" not in text and "bert<" not in text.replace(" ", "<")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.csv", "English (Gethin Prydderch),Welsh\nYes,Ie\n"),
        ("m.csv", "en,cy,client\nYes,Ie,Prydderch Widgets Ltd\n"),
        ("m.csv", "en,cy\nDear sir\\nGethin Prydderch,Annwyl syr\\nGethin Prydderch\n"),
        ("m.tmx", in_tmx(tu("a")).replace("<tu>", '<tu status="Approved by Gethin Prydderch">')),
        ("m.tmx", in_tmx(tu("a", extra='<prop type="x-Gethin Prydderch">yes</prop>'))),
        ("m.tmx", in_tmx(tu("a")).replace("srclang", r'o-tmf="C:\Prydderch\a.sdltm" srclang')),
        ("m.jsonl", json.dumps({"Gethin Prydderch": {"text": "He is with us."}})),
        ("m.jsonl", json.dumps({"prydderch@post.cymru": 1, "text": "He is with us."})),
        ("m.jsonl", json.dumps({"text": "<p>Dear Mr <b>Geth&#105;n</b> Pry<i>dderch</i></p>"})),
        ("m.jsonl", json.dumps({"text": json.dumps({"to": "Dear sir\nGethin Prydderch"})})),
        ("m.jsonl", json.dumps({"text": "Ask Mr Gethin Prydderch.\0"})),
    ],
    ids=lambda value: value[max(value.find("dderch") - 30, 0) :][:36],
)
def test_a_name_beside_the_sentences_goes(run, name, content):
    text = run(name, content, lang="en" if name == "m.jsonl" else None).text
    assert "dderch" not in text and "Geth" not in text
    assert text.count("\\n") == content.count("\\n") and text.count("<") == content.count("<")


def test_a_column_about_a_person_or_with_prose_is_read_in_full(run):
    prose = "The hearing was in Llanelli on 4 May 2021."
    table = f"en,cy,Date of birth,town,older,date\nYes,Ie,3/3/1971,Neath,{prose},1/2/2020\n"
    old = {old for old, _ in run("m.csv", table).changes}
    assert old == {"3/3/1971", "Neath", "Llanelli", "4 May 2021"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.csv", "en,cy,lang,URL,bleu,nino\nYes,Ie,,,,\n"),
        ("m.xlf", in_xliff(trans_unit("Yes")).replace("<file", '<file original="a.txt"')),
        ("m.jsonl", json.dumps({"Max Length": "the end", "Main Street": 1, "Unit Price": 2})),
    ],
    ids=["headings", "an extension", "keys"],
)
def test_the_words_of_programs_stay(run, name, content):
    assert run(name, content, lang="en").text == content


def test_a_copy_in_a_record_goes_and_a_float_is_read(run):
    copy = b64encode(ENGLISH.encode() * 5).decode()
    done = run(
        "m.jsonl", json.dumps({"file": copy, "tel": 7700900123.0, "text": ENGLISH}), lang="en"
    )
    record = json.loads(done.text)
    assert record["file"] == "" and "base64" in done.summary.notices[0].text
    assert "7700900123" not in done.text and isinstance(record["tel"], float)


def test_a_field_is_chosen_in_any_case(run):
    lines = "\n".join(json.dumps({key: ENGLISH}) for key in ("text", "Text"))
    assert "Probert" not in run("m.jsonl", lines, lang="en", fields=["text"]).text


def test_what_is_read_through_escapes_and_in_keys_is_restored(run, tmp_path):
    record = {
        "Gethin Prydderch": "<b>Mr Huw Tapsell</b> wrote.",
        "to": "Dear sir\\nMrs Nia Probert",
    }
    done, back = run("m.jsonl", line := json.dumps(record), lang="en"), tmp_path / "back.jsonl"
    assert len(done.changes) == 3
    pseudokit("restore", done.out / "release/m.jsonl", "--report", done.out / "private", "-o", back)
    assert back.read_text("utf-8") == line


@pytest.mark.parametrize("header", ["en\tcy\n", ""], ids=["a table", "lines"])
@pytest.mark.parametrize("rest", ["=1+1", " +1", " @x", " \uff1d1"])
def test_no_cell_becomes_a_formula(run, header, rest):
    cell = f"Gethin Prydderch{rest}"
    text = run("m.txt", f"{header}{cell}\t{cell}\n", lang="en-cy", mode="remove").text
    *_, row = csv.reader(text.splitlines(), delimiter="\t")
    assert [(cell[0], cell[-1]) for cell in row] == [("'", rest[-1])] * 2


DEEP = limits.MEMORY_NESTING + 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("m.jsonl", json.dumps([{"text": ENGLISH}], indent=1), "line 1: indented JSON"),
        ("m.jsonl", "[" * DEEP + "]" * DEEP, "line 1: values nested over 200"),
        ("m.jsonl", "[" * 100_000, "line 1: values nested over 200"),
        ("m.jsonl", json.dumps(["a"] * (limits.SEGMENT_TEXTS + 1)), "over 20,000 texts"),
        ("m.csv", "en,cy\na" + "," * limits.TABLE_COLUMNS, "line 2: a row of over 20,000 cells"),
        ("m.csv", "a\n" * (limits.LINES_ABOVE_HEADER + 1) + TABLE, "at most 30 rows"),
        ("m.tmx", declared("unicode_escape"), "unknown encoding"),
    ],
    ids=lambda value: value[:24],
)
def test_the_cause_of_a_refusal_is_named(run, name, content, cause):
    [failure] = run(name, content).failures
    assert re.search(cause, failure)


def test_a_pair_too_long_to_match_is_dropped_and_listed(run):
    side = "Mr Huw Tapsell came. " * (limits.PAIRED_MENTIONS + 1)
    done = run("m.csv", f"en,cy\n{side},{side}\nYes,Ie\n")
    assert done.text == "en,cy\nYes,Ie\n"
    assert "too many to pair" in report(done.out / "private/m_dropped.tsv")[0]["reason"]


def test_a_reference_may_have_any_number_of_zeros(run):
    assert "Probert" not in run("m.tmx", in_tmx(UNIT.replace("P", f"&#{'0' * 5000}80;"))).text


def test_long_records_go_in_smaller_batches_that_change_nothing(tmp_path, monkeypatch):
    lines = "".join(json.dumps({"text": f"{ENGLISH} It is no. {n}."}) + "\n" for n in range(9))
    whole = Run(tmp_path / "whole", "m.jsonl", lines, lang="en")
    monkeypatch.setattr("toolkit.document._BATCH_CHARACTERS", 100)
    cut = Run(tmp_path / "cut", "m.jsonl", lines, lang="en")
    assert files_under(cut.out) == files_under(whole.out)
    pseudokit("tag", cut.source, "-o", tagged := tmp_path / "m.conllu", "--lang", "en")
    assert [len(laid_in(part)) for part in read_conllu(tagged, "m")] == [3, 3, 3]
