"""The server: who may use it, what it keeps on disk, and how it ends."""

import os
import shutil
import socket
import stat
import subprocess
import sys

import pikepdf
import pytest
from pages import print_pdf
from serving import PATIENCE, Case, RefusedError, Server, example, until, unzipped
from using import EXAMPLES, files_under, pseudokit, write

from toolkit.text.script import in_latin

JUDGE = "Helen Marchbank"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Authorization": None}, 401),
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Authorization": "Bearer é"}, 401),
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "127.0.0.1.elsewhere.example"}, 400),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_who_may_ask(server, headers, status):
    assert server.request("GET", "/api/cases", headers=headers)[0] == status


def test_the_page_holds_no_secret_and_may_load_nothing_from_elsewhere(server):
    status, headers, body = server.request("GET", "/", headers={"Authorization": None})
    assert (status, server.token.encode() in body) == (200, False)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert headers["Cache-Control"] == "no-store"
    assert server.request("GET", "/", headers={"Host": "elsewhere.example"})[0] == 400


def test_a_bad_file_gets_its_message_and_the_rest_go_on(server):
    files = ("a.pdf", "%PDF-1.4 cut"), ("b.doc", "old"), ("c.txt", ""), ("a.txt", example("en"))
    case = server.case(*files)
    errors = {it["name"]: it.get("error", "") for it in case.get()["documents"]}
    assert "damaged" in errors["a.pdf"]
    assert "save it as .docx" in errors["b.doc"]
    assert "no text" in errors["c.txt"]
    assert case.released().keys() == {"release/a.txt", "release/a.conllu"}


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ("../../up.txt", "up.txt"),
        ("C:\\Users\\me\\a.txt", "a.txt"),
        (".hidden.txt", "_.hidden.txt"),
        ("<b>bold?.txt", "_b_bold_.txt"),
        ("re\u0301sume\u0301 100% #1 & co.txt", "résumé 100% #1 & co.txt"),
    ],
)
def test_a_files_name_is_only_a_name(server, given, stored):
    case = server.case((given, example("en")))
    assert [path.name for path in (case.folder / "inputs").iterdir()] == [stored]
    assert "COUNTY COURT" in case.preview(stored)


def test_files_as_people_save_them_are_read_alike(server):
    spanish, serbian = example("es").replace("€", "euros"), in_latin(example("sr"))
    files = {
        "A.TXT": (spanish, "utf-16"),
        "b.txt": (serbian, "cp1250"),
        "c.txt": (spanish, "cp850"),
    }
    case = server.case(*((name, text.encode(codec)) for name, (text, codec) in files.items()))
    assert ["encoding" in it.get("error", "") for it in case.get()["documents"]] == [0, 0, 1]
    with pytest.raises(RefusedError, match="could not be read"):
        case.call("PATCH", "/documents/b.txt", {"encoding": "cp850"})
    case.call("PATCH", "/documents/c.txt", {"encoding": "cp850"}), case.wait()
    assert case.preview("c.txt") == case.preview("A.TXT")
    assert {"Inés Caballero Rojo", "Milica Radovanović"} <= case.entities().keys()


def test_no_upload_takes_anothers_place(server):
    case = server.case(("a.txt", example("en")), ("A.txt", example("es")), ("a.txt", example("en")))
    assert {it["name"]: it["lang"] for it in case.get()["documents"]} == {
        "a.txt": "en",
        "A (2).txt": "es",
    }


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/decisions", b"{", 400),
        ("POST", "/decisions", {"action": "keep", "who": {"entity": "PER-99"}}, 422),
        ("POST", "/decisions", {"action": "keep"}, 422),
        ("POST", "/decisions", [], 422),
        ("POST", "/undo", None, 422),
        ("POST", "/documents", b"text", 422),
        ("PATCH", "", {"lang": "fr"}, 422),
        ("GET", "/documents/a.txt/sheets/9", None, 404),
        ("GET", "/documents/a.txt/sheets/0/result", None, 404),
        ("GET", "/export/release.zip", None, 409),
    ],
)
def test_a_bad_request_is_told_why(server, method, path, body, status):
    with pytest.raises(RefusedError) as refusal:
        server.case(("a.txt", example("en"))).call(method, path, body)
    assert refusal.value.status == status


def test_only_the_present_release_can_be_fetched_as_one(server):
    case = server.case(("a.txt", example("en")))
    released = case.released()
    assert case.get("/export/release/a.txt") == released["release/a.txt"]
    assert unzipped(case.get("/export/reports.zip")).keys() == {"private/a_replacements.tsv"}
    with pytest.raises(RefusedError, match="404"):
        case.get("/export/release/../private/a_replacements.tsv")
    case.decide("add", text="tarpaulin", label="PROPN")
    with pytest.raises(RefusedError, match="has changed"):
        case.get("/export/release/a.txt")


def test_what_the_audit_holds_back_is_not_in_the_zip_and_can_be_mended(server):
    text = "Comparece D. Luis Huerga Soto, con DNI 11.954.872-K. Adjunta el fichero &#72;uerga."
    case = server.case(("a.txt", text), ("b.txt", example("es")))
    [held] = case.export()["held"]
    assert (held["document"], held["findings"][0]["text"]) == ("a.txt", "Luis Huerga Soto")
    assert unzipped(case.get("/export/release.zip")).keys() == {"release/b.txt", "release/b.conllu"}
    case.decide("add", text="&#72;uerga", label="PROPN")
    assert b"uerga" not in case.released()["release/a.txt"]


def test_a_case_is_private_and_is_deleted_wholly(server):
    case = server.case(("a.txt", example("en")), EXAMPLES / "licencia.pdf")
    case.decide("keep", JUDGE), case.export()
    for path in (server.out / "private", case.folder, case.folder / "decisions.json"):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0
    assert [path.name for path in server.out.iterdir()] == ["private"]
    case.call("DELETE")
    assert not case.folder.exists()
    assert case.id not in [it["id"] for it in server.call("GET", "/cases")]
    with pytest.raises(RefusedError, match="404"):
        case.get()


def test_a_case_can_be_deleted_while_it_is_read(server):
    case = server.case()
    case.call("POST", "/documents", (EXAMPLES / "inspeccion.pdf").read_bytes(), name="a.pdf")
    case.call("DELETE")
    assert server.case(("a.txt", example("en"))).entities()
    assert not case.folder.exists()


def test_a_removed_file_leaves_no_text_behind(server):
    case = server.case(("a.txt", example("en")), ("b.txt", example("es")))
    case.export()
    case.call("DELETE", "/documents/a.txt"), case.wait()
    assert JUDGE not in case.entities()
    assert not any(b"tarpaulin" in data for data in files_under(case.folder).values())


@pytest.fixture
def counted_ocr(tmp_path, monkeypatch):
    """A file that grows with each run of the real Tesseract, which waits until it is there."""
    log = tmp_path / "runs"
    script = (
        f'#!/bin/sh\nuntil [ -e "{log}" ]; do sleep 0.05; done\n'
        f'echo >> "{log}"\nexec "{shutil.which("tesseract")}" "$@"\n'
    )
    write(tmp_path / "bin/tesseract", script).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    return log


def test_ocr_is_told_by_page_and_done_once_and_decisions_outlive_a_restart(tmp_path, counted_ocr):
    deny, secret = write(tmp_path / "deny.txt", "bidones"), "a phrase that nobody can guess"
    covers = print_pdf("Portada del expediente\fRelación de documentos", tmp_path / "covers.pdf")
    with pikepdf.open(covers) as pdf, pikepdf.open(EXAMPLES / "inspeccion.pdf") as scanned:
        pdf.pages.append(scanned.pages[0])
        pdf.save(source := tmp_path / "acta.pdf")
    own = Server(tmp_path / "out", "-j", 1, "--deny", deny, "--seed", secret)
    try:
        case = own.case()
        case.call("POST", "/documents", source.read_bytes(), name=source.name)
        progress = {"pages_read": 2, "pages": 3}.items()
        until(lambda: progress <= case.get()["documents"][0].items())
        counted_ocr.touch(), case.wait()
        runs, token = counted_ocr.read_text(), own.token
        case.decide("keep", "Sabela Outeiro Rey"), case.decide("rename", "Florin Munteanu")
        with pytest.raises(RefusedError, match="deny list"):
            case.decide("keep", "bidones")
        entities, released = case.entities(), case.released()
        again = [sys.executable, "-m", "toolkit", "serve", "-o", own.out, "--port", "0"]
        second = subprocess.run(
            again, capture_output=True, text=True, timeout=PATIENCE, check=False
        )
        assert (second.returncode, "another `serve`" in second.stderr) == (2, True)
        half_deleted = write(case.folder.with_name("0" * 12) / "deleted", "").parent
        own.stop(), own.start()
        assert (own.token == token, half_deleted.exists()) == (False, False)
        case = Case(own, case.id)
        until(case.entities)
        assert (case.entities(), case.wait()["decisions"], case.released()) == (
            entities,
            2,
            released,
        )
    finally:
        own.stop()
    options = "--decisions", case.folder / "decisions.json", "--seed", secret
    pseudokit("run", source, *options, "-o", tmp_path / "again")
    assert released.items() <= files_under(tmp_path / "again").items()
    assert counted_ocr.read_text() == runs != ""
    assert not any(secret.encode() in data for data in files_under(own.out).values())

    # What was read under another secret may be anybody's pickle, so it is not opened.
    pseudokit("run", source, *options[:2], "-o", tmp_path / "other")
    assert counted_ocr.read_text() != runs


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
def test_the_browser_gets_the_token_from_a_private_file(tmp_path, monkeypatch):
    given = tmp_path / "given"
    write(tmp_path / "bin/xdg-open", f'#!/bin/sh\necho "$@" > "{given}"\n').chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    own, opener = Server(tmp_path, "--open"), tmp_path / "private/review/open.html"
    try:
        assert until(lambda: given.exists() and given.read_text()).strip().endswith(str(opener))
    finally:
        own.stop()
    assert own.link in opener.read_text()
    assert stat.S_IMODE(opener.stat().st_mode) == 0o600


def test_a_server_that_is_killed_loses_no_decision_and_leaves_no_process(tmp_path):
    own = Server(tmp_path, "-j", 1)
    try:
        case = own.case(("a.txt", example("en")))
        case.decide("keep", JUDGE)
        own.process.kill()
        own.process.communicate(timeout=PATIENCE)  # Its output ends only when its workers do.
        own.start()
        case.wait()
        assert JUDGE.encode() in case.released()["release/a.txt"]
    finally:
        own.stop()


def test_a_port_in_use_is_told(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = pseudokit("serve", "-o", tmp_path, "--port", taken.getsockname()[1], expect=2).output
    assert "choose another --port" in said
