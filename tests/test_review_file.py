"""`run --decisions`, with files that have been moved, edited and mixed up."""

import json
import unicodedata

import pytest
from serving import example
from using import files_under, pseudokit, write

import toolkit

JUDGE = "Helen Marchbank"
KEEPS_THE_NAME = {"action": "rename", "who": {"text": JUDGE}, "surrogate": JUDGE}
LETTER = "Dear Judge Marchbank,\n\nMr Tranter has paid for the biscuit at his yard in Ludlow.\n"


@pytest.fixture
def reviewed(server, tmp_path):
    """The sources, the decisions' file, and what the page has released."""
    sources = [write(tmp_path / "a.txt", example("en")), write(tmp_path / "b.txt", LETTER)]
    case = server.case(*sources, mode="label")
    case.decide("keep", JUDGE), case.decide("add", text="biscuit", label="COM")
    return (
        sources,
        write(tmp_path / "d.json", case.get("/decisions.json").decode()),
        case.released(),
    )


def run(decisions, *args, expect=0):
    out = decisions.parent / "out"
    result = pseudokit("run", *args, "--decisions", decisions, "-o", out, expect=expect)
    return {k: v for k, v in files_under(out).items() if k.startswith("release/")}, result.output


def edited(path, change):
    stored = json.loads(path.read_text("utf-8"))
    change(stored)
    return write(path, json.dumps(stored))


def test_it_needs_neither_the_secret_nor_the_options(reviewed):
    sources, decisions, released = reviewed
    assert run(decisions, *sources[::-1], "--seed", "another", "-j", 2)[0] == released


def test_the_python_api_takes_it(reviewed, tmp_path):
    sources, decisions, released = reviewed
    assert not toolkit.run(
        sources, tmp_path / "o", toolkit.Options.from_decisions(decisions)
    ).failures
    assert (tmp_path / "o/release/b.txt").read_bytes() == released["release/b.txt"]


def test_one_of_the_files_alone_comes_out_the_same(reviewed):
    sources, decisions, released = reviewed
    assert b"Judge Marchbank" in released["release/b.txt"]
    assert run(decisions, sources[1])[0]["release/b.txt"] == released["release/b.txt"]


def test_an_option_that_is_typed_wins_and_a_list_adds(reviewed, tmp_path):
    sources, decisions, _ = reviewed
    deny = write(tmp_path / "deny.txt", "yard")
    text = run(decisions, *sources, "--mode", "surrogate", "--deny", deny)[0]["release/b.txt"]
    assert b"Judge Marchbank" in text
    assert not any(it in text for it in (b"[", b"yard", b"biscuit", b"Tranter"))


def test_somebody_else_with_a_kept_name_is_not_kept(reviewed, tmp_path):
    other = write(tmp_path / "a.txt", "The tenant, Simon Marchbank, has not paid. Marchbank left.")
    released, said = run(reviewed[1], other)
    assert b"Marchbank" not in released["release/a.txt"]
    assert "decision 1 was passed over" in said


@pytest.mark.parametrize(("of_text", "of_file"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_accents_may_be_decomposed_in_either(server, tmp_path, of_text, of_file):
    source = write(tmp_path / "a.txt", unicodedata.normalize(of_text, example("es")))
    case = server.case(source)
    case.decide("keep", {"text": "Inés Caballero Rojo"})
    decisions = unicodedata.normalize(of_file, case.get("/decisions.json").decode())
    released, _ = run(write(tmp_path / "d.json", decisions), source)
    assert b"Caballero Rojo" in released["release/a.txt"]
    assert released == case.released()


def test_a_decision_can_be_written_by_hand(reviewed):
    sources, decisions, _ = reviewed
    typed = {"action": "rename", "who": {"text": "Daniel Tranter"}, "surrogate": "Tom Day"}
    edited(decisions, lambda it: it["decisions"].append(typed))
    assert b"Mr Day has paid" in run(decisions, *sources)[0]["release/b.txt"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_may_have_been_saved_on_windows(reviewed, encoding):
    sources, decisions, released = reviewed
    decisions.write_bytes(decisions.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert run(decisions, *sources)[0] == released


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: it.update(version=2), "newer pseudokit"),
        (lambda it: it.update(decision=[]), "decision: extra inputs"),
        (lambda it: it.pop("key"), "key: field required"),
        (lambda it: it["options"].update(mode="Zorblat"), "options: the mode must be"),
        (lambda it: it["decisions"][1].update(action="Zorblat"), "decisions 2: the action must"),
        (lambda it: it["decisions"][1].update(label="Zorblat"), "decisions 2 add label: choose"),
        (lambda it: it["decisions"].append(KEEPS_THE_NAME), "decision 3: it repeats"),
    ],
)
def test_a_fault_in_it_is_named_and_nothing_is_released(reviewed, change, cause):
    sources, decisions, _ = reviewed
    released, said = run(edited(decisions, change), *sources, expect=2)
    assert cause in " ".join(said.split())
    assert (released, "orblat" in said, "Marchbank" in said) == ({}, False, False)


def test_it_is_not_json_or_of_another_case(reviewed):
    sources, decisions, _ = reviewed
    assert "another case" in run(decisions, *sources, "--case", "other", expect=2)[1]
    write(decisions, decisions.read_text("utf-8")[:200])
    assert "not JSON" in run(decisions, *sources, expect=2)[1]
