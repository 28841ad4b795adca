"""Whatever is sent to the API, or stands in a decisions file, is done or refused in words."""

import json
from functools import reduce
from urllib.parse import quote

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import print_pdf
from using import files_under, pseudokit, write

from toolkit.cli import main

LETTER = (
    "Dear Judge Helen Marchbank,\n\nMr Daniel Tranter paid £840 to Ludlow Roofing Ltd on 3 May 2024"
    " in Ludlow. Tranter wrote from d.tranter@post.example, and biscuit saw Marchbank.\n"
)
ENTITIES = ["PER-1", "PER-2", "PER-3", "TOP-1", "COM-1", "DATE-1", "MONEY-1", "CONTACT-1"]
ODD = ["", " ", "\0", "a\ud800", "\u202e1", "[PER-1]", "A. G.", "ß", "½", "İ", "\\1", "x" * 301]

texts = st.sampled_from(["Tranter", "biscuit", "Tom Day", "Daniel Tranter", *ODD]) | st.text()
numbers = st.integers(-1, 3) | st.integers(0, 600) | st.integers() | st.floats()
anything = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)
documents = st.sampled_from(["a.txt", "b.pdf", "c"])
who = st.fixed_dictionaries({"entity": st.sampled_from(ENTITIES)}) | st.fixed_dictionaries(
    {}, optional={"entity": texts, "text": texts, "document": documents, "at": numbers}
)
labels = st.sampled_from(["PER", "top", "ADR", "DATE", "MONEY", "CONTACT", "NUMACC", "REF", "LAW"])
seen = st.dictionaries(texts, st.dictionaries(texts, numbers, max_size=1), max_size=1)
edges = st.integers(0, 300), st.integers(0, 100), st.integers(200, 700), st.integers(50, 900)


def shaped(actions, optional=None, **fields):
    return st.fixed_dictionaries(
        {"action": st.sampled_from(actions.split()), **fields}, optional=optional
    )


decisions = st.one_of(
    shaped("confirm replace keep dismiss", {"seen": seen}, who=who),
    shaped("relabel", who=who, label=labels),
    shaped("rename", {"surrogate": texts}, who=who),
    shaped("merge", {"seen": seen}, who=who, into=who),
    shaped("split", {"forms": st.lists(texts, max_size=2), "surrogate": texts}, who=who),
    shaped("add", text=texts, label=labels),
    shaped("leave", text=texts),
    shaped(
        "blank show",
        document=documents,
        pages=st.just([1]) | st.lists(numbers, max_size=2),
        box=st.tuples(*edges) | st.lists(numbers, min_size=4, max_size=4),
    ),
)


def places_in(value, above=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*above, key)
            yield from places_in(value[key], (*above, key))


@st.composite
def spoilt(draw, values):
    """With one part, at any depth, changed or taken away."""
    value = json.loads(json.dumps(draw(values)))
    *above, last = draw(st.sampled_from([*places_in(value)]))
    holder = reduce(lambda it, key: it[key], above, value)
    if draw(st.integers(0, 4)):
        holder[last] = draw(anything)
    else:
        del holder[last]
    return value


def encoded(texts):
    return texts.map(lambda it: quote(it, safe="", errors="surrogatepass"))


def request(method, path, *parts, body=None):
    bodies = st.none() if body is None else body
    return st.tuples(st.just(method), st.tuples(*parts).map(lambda it: path.format(*it)), bodies)


words, names = encoded(texts), encoded(documents | texts)
options = st.dictionaries(st.sampled_from(["lang", "mode", "preset", "name"]), anything)
junk = anything | st.binary() | st.sampled_from([b"[" * 100_000, b"1" * 5000, b" " * 1_000_001])
requests = st.one_of(
    request("POST", "/decisions", body=decisions | spoilt(decisions)),
    request("POST", "/decisions", body=decisions),
    request("POST", "/decisions", body=junk),
    request("POST", "/{}", st.sampled_from(["undo", "redo"])),
    request("PATCH", "", body=options | junk),
    request("GET", "/search?text={}&label={}", words, labels | words),
    request("GET", "/search?text={}", words),
    request("GET", "/entities/{}", st.sampled_from(ENTITIES) | words),
    request("GET", "/documents/{}/sheets/{}", names, numbers),
    request("GET", "/documents/b.pdf/sheets/{}/result?width={}", numbers, numbers | words),
    request("GET", "/export/release/{}", names),
    request("DELETE", "/documents/x{}", words),
    request("PATCH", "/documents/{}", names, body=st.just({"encoding": "cp850"}) | junk),
    request("POST", "/example?lang=x{}", words),
)


@pytest.fixture(scope="module")
def case(server, tmp_path_factory):
    page = print_pdf(LETTER, tmp_path_factory.mktemp("fuzz") / "b.pdf")
    return server.case(("a.txt", LETTER), page)


def state_of(case):
    return case.get(), case.get("/entities"), (case.folder / "decisions.json").read_bytes()


@settings(max_examples=50)
@given(sent=st.lists(requests, min_size=3, max_size=6))
def test_a_request_is_done_or_changes_nothing(case, sent):
    case.wait()  # Other cases may have taken its place in memory.
    for method, path, body in sent:
        before = state_of(case)
        status, _, answer = case.server.request(method, f"/api/cases/{case.id}{path}", body)
        assert status < 500, answer
        assert status < 400 or state_of(case) == before
        assert case.wait()["error"] == ""
    assert case.get()["passed_over"] == []
    assert "Dear" in case.preview("a.txt")
    while case.get()["decisions"]:
        case.call("POST", "/undo")


@settings(max_examples=20)
@given(title=texts | anything, name=words)
def test_a_case_and_a_file_may_be_called_anything(server, title, name):
    before = server.call("GET", "/cases")
    status, _, answer = server.request("POST", "/api/cases", {"name": title})
    if status != 201:
        assert (status, len(server.call("GET", "/cases"))) == (422, len(before))
        return
    path = f"/cases/{json.loads(answer)['id']}"
    status, _, answer = server.request("POST", f"/api{path}/documents?name={name}", b"")
    assert status in (201, 422), answer
    listed = [it["name"] for it in server.call("GET", path)["documents"]]
    assert listed == ([json.loads(answer)["name"]] if status == 201 else [])
    server.call("DELETE", path)


@pytest.fixture(scope="module")
def reviewed(server, tmp_path_factory):
    source = write(tmp_path_factory.mktemp("fuzz") / "a.txt", LETTER)
    case = server.case(source, lang="en")
    case.decide("keep", "Helen Marchbank"), case.decide("rename", "Daniel Tranter")
    case.decide("add", text="biscuit", label="PER"), case.decide("merge", "Ludlow", "biscuit")
    return source, json.loads(case.get("/decisions.json"))


@settings(max_examples=50)
@given(data=st.data())
def test_a_spoilt_decisions_file_is_carried_out_or_refused(reviewed, tmp_path_factory, data):
    (source, stored), folder = reviewed, tmp_path_factory.mktemp("spoilt")
    more = st.lists(decisions, max_size=2).map(lambda it: stored["decisions"] + it)
    files = spoilt(st.just(stored)) | more.map(lambda it: stored | {"decisions": it})
    path = write(folder / "d.json", json.dumps(data.draw(files)))
    arguments = "run", source, "--decisions", path, "-o", folder / "out", "--seed", "test"
    result = CliRunner().invoke(main, [*map(str, arguments), "-j", "1"], catch_exceptions=False)
    assert not any(it in result.output.lower() for it in ("internal", "marchbank", "tranter"))
    assert bool(files_under(folder / "out" / "release")) == (result.exit_code == 0)


@pytest.mark.parametrize(
    ("topic", "value", "cause"),
    [
        ("person", "x", "tables of the decisions file are damaged"),
        ("mentioned", "", "tables of the decisions file are damaged"),
        ("person", 7, "tables: input should be a valid string"),
        ("name", "a\ud800", "tables: input should be a valid string"),
    ],
)
def test_damage_to_its_ledger_is_told_without_a_name(reviewed, tmp_path, topic, value, cause):
    source, stored = reviewed
    tables = stored["tables"] | {topic: dict.fromkeys(stored["tables"][topic], value)}
    path = write(tmp_path / "d.json", json.dumps(stored | {"tables": tables}))
    said = pseudokit("run", source, "--decisions", path, "-o", tmp_path / "out", expect=2).output
    assert (cause in " ".join(said.split()), "marchbank" in said.lower()) == (True, False)


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(b"[" * 100_000, id="deep"),
        {"action": "keep", "who": {"entity": "PER-1"}, "seen": {"a": {"\ud800": 1}}},
        {"action": "merge", "who": {"entity": "PER-1"}, "into": {"entity": "PER-2"}}
        | {"seen": {"\ud800": {}}},
    ],
)
def test_what_could_not_be_saved_is_refused(case, body):
    case.wait()
    before = state_of(case)
    assert case.server.request("POST", f"/api/cases/{case.id}/decisions", body)[0] in (400, 422)
    assert state_of(case) == before
