"""JSON Lines: the chosen fields change, and nothing else does."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from using import pseudokit, write

import toolkit

TEXT = "Mrs Nia Probert wrote to the council about the noise."


def released(tmp_path, text, *options, expect=0):
    source, out = write(tmp_path / "d.jsonl", text), tmp_path / "out"
    result = pseudokit("run", source, "-o", out, "--seed", "a", *options, expect=expect)
    return result.output if expect else (out / "release/d.jsonl").read_bytes().decode()


def test_only_the_chosen_fields_change(tmp_path):
    line = '{ "id":1.50, "text" : "%s","a":{"b":["%s", null]}, "b":"Huw Tapsell"}\r\n'
    text = released(tmp_path, line % (TEXT, "Ask Probert."), "--field", "text", "--field", "a.b")
    record = json.loads(text)
    surname = record["text"].split()[2]
    assert surname != "Probert" and text == line % (record["text"], f"Ask {surname}.")


def test_by_default_every_string_is_read_and_its_key_tells_what_it_is(tmp_path):
    record = {
        "text": TEXT,
        "lastName": "zorvat",
        "employee_number": "448812",
        "status": "open",
        "tel": 7700900123,
        "n": 12,
    }
    new = json.loads(released(tmp_path, json.dumps(record)))
    assert [key for key in record if new[key] == record[key]] == ["status", "n"]


def test_a_chosen_number_stays_a_number(tmp_path):
    line = json.dumps({"text": TEXT, "staff_no": 448812})
    new = json.loads(released(tmp_path, line, "--field", "text", "--field", "staff_no"))
    assert isinstance(new["staff_no"], int) and new["staff_no"] != 448812


def test_each_record_has_its_own_language_and_surrogates(tmp_path):
    texts = [*[TEXT] * 6, "Sud je saslušao Milana Jovića, koji je u sredu došao iz Niša."]
    lines = "\n\n".join(json.dumps({"text": text}) for text in texts)
    *english, serbian = (json.loads(it)["text"] for it in released(tmp_path, lines).split("\n\n"))
    assert len(set(english)) == 6
    assert "Jović" not in serbian and serbian.split()[4].endswith("a,")
    assert len(set(released(tmp_path, lines, "--case", "x").split("\n\n"))) == 2


@pytest.mark.parametrize(
    ("text", "field", "message"),
    [
        (json.dumps({"text": TEXT}), "txet", "no record has the field txet"),
        (json.dumps({"text": TEXT}) + '\n{"text": "Probert', "text", "line 2: not one whole JSON"),
        (json.dumps({"text": TEXT}, indent=1), "text", "one whole record a line"),
    ],
)
def test_bad_input_releases_nothing(tmp_path, text, field, message):
    output = released(tmp_path, text, "--field", field, expect=1)
    assert message in output and "Probert" not in output
    assert not (tmp_path / "out/release").exists()


def test_it_is_restored(tmp_path):
    line = (
        json.dumps({"id": "x", "text": f"{TEXT}\nSiân O'Brien agreed."}, ensure_ascii=False) + "\n"
    )
    released(tmp_path, line, "--field", "text")
    out, back = tmp_path / "out", tmp_path / "back.jsonl"
    pseudokit(
        "restore",
        out / "release/d.jsonl",
        "--report",
        out / "private",
        "--field",
        "text",
        "-o",
        back,
    )
    assert back.read_text("utf-8") == line


VALUES = st.recursive(
    st.none() | st.integers() | st.text('{}[]":,\\ \n\té\u2028\ud83d', max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text('{"x.', max_size=3), inner),
    max_leaves=6,
)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(VALUES)
def test_any_record_keeps_its_shape(tmp_path_factory, value):
    folder = tmp_path_factory.mktemp("record")
    source = write(folder / "d.jsonl", json.dumps({"a": value, "text": TEXT, "z": value}))
    assert not toolkit.run(
        source, folder, toolkit.Options(seed="a", lang="en", fields=["text"])
    ).failures
    new = json.loads((folder / "release/d.jsonl").read_text("utf-8"))
    assert new["a"] == new["z"] == value and "Probert" not in new["text"]


@pytest.mark.parametrize(
    ("name", "advice"), [("a.odt", ".docx"), ("a.HEIC", "PNG"), ("a.json", ".jsonl")]
)
def test_a_format_that_is_not_read_says_what_to_save_it_as(tmp_path, name, advice):
    result = pseudokit("run", write(tmp_path / name, "{}"), "-o", tmp_path / "out", expect=1)
    assert "this format is not read" in result.output and advice in result.output
