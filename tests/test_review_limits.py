"""The page past its limits and on a full disk, and what it leaves outside its folder."""

import io
import shutil
import subprocess
import sys

import pikepdf
import pytest
from serving import RefusedError, Server, example
from using import EXAMPLES, files_under

from toolkit import limits

JUDGE, SECRET = "Helen Marchbank", "a phrase that nobody can guess"


def errors(case):
    return [it.get("error", "") for it in case.get()["documents"]]


def test_a_body_over_the_limit_is_refused_before_it_is_sent(server):
    case, limit = server.case(), server.call("GET", "/about")["upload_limit"]
    path = f"/api/cases/{case.id}/documents?name=a.txt"
    assert server.request("POST", path, headers={"Content-Length": str(limit + 1)})[0] == 413
    assert case.get()["documents"] == []


def test_what_is_typed_has_limits(server):
    case = server.case()
    with pytest.raises(RefusedError, match="over 300 characters"):
        case.decide("add", text="a" * (limits.TYPED_CHARACTERS + 1), label="PER")
    with pytest.raises(RefusedError, match="413"):
        case.call("POST", "/decisions", b" " * (limits.REQUEST_BYTES + 1))
    with pytest.raises(RefusedError, match="name is too long"):
        case.upload(("ж" * 99 + ".txt", "text"))


def test_a_file_that_is_too_long_to_review_is_refused(server):
    pdf, pages = pikepdf.new(), io.BytesIO()
    for _ in range(limits.UPLOADED_PAGES + 1):
        pdf.add_blank_page(page_size=(20, 20))
    pdf.save(pages)
    case = server.case(
        ("a.txt", "word " * (limits.UPLOADED_TEXT_BYTES // 5 + 1)),
        ("b.txt", "so it is said and so it is done\n" * (limits.CASE_TOKENS // 8 + 1)),
        ("c.pdf", pages.getvalue()),
        ("d.txt", example("en")),
    )
    causes = "larger than 50 MB", "too long to review", "over 5000 pages"
    assert [cause in it for cause, it in zip(causes, errors(case), strict=False)] == [True] * 3
    assert JUDGE in case.entities()
    case.call("DELETE")


def test_a_case_holds_only_so_many_files(server):
    case = server.case()
    for number in range(limits.CASE_FILES):
        (case.folder / "inputs" / f"{number}.doc").touch()
    with pytest.raises(RefusedError, match="2000 files at most"):
        case.upload(("a.txt", "text"))
    case.call("DELETE")


def test_a_folder_that_cannot_be_written_costs_no_file_and_is_tried_again(server):
    """A file stands in its place, since root may write anywhere."""
    case = server.case(("b.txt", "It was signed by Mr Tom Day."))
    (case.folder / "inputs" / ".DS_Store").touch()
    shutil.rmtree(case.folder / "read")
    (case.folder / "read").touch()
    assert "cannot be saved" in case.upload(("a.txt", example("en")))["error"]
    with pytest.raises(RefusedError, match="cannot be saved"):
        case.export()
    (case.folder / "read").unlink()
    case.call("PATCH")
    assert (case.wait()["error"], errors(case), JUDGE in case.entities()) == ("", ["", ""], True)


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process")
def test_a_full_disk_loses_nothing_and_nothing_private_is_logged_or_left(tmp_path, monkeypatch):
    import resource

    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    own = Server(tmp_path / "out", "-j", 1, "--seed", SECRET, stderr=subprocess.STDOUT)
    told = []

    def leave_room(size):
        resource.prlimit(own.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    try:
        files = ("Marchbank.txt", example("en")), EXAMPLES / "licencia.pdf", ("Tranter.pdf", "%PDF")
        case = own.case(*files, name=JUDGE)
        case.decide("keep", JUDGE), case.get("/documents/licencia.pdf/sheets/0/result", width=99)
        released, path = case.released(), f"/api/cases/{case.id}"
        before = case.get(), case.entities(), files_under(own.out)
        leave_room(10)
        for request in [
            ("POST", f"{path}/decisions", {"action": "keep", "who": {"text": "Daniel Tranter"}}),
            ("POST", f"{path}/undo"),
            ("POST", f"{path}/documents?name=Tranter.txt", example("en").encode() * 500),
            ("DELETE", f"{path}/documents/Marchbank.txt"),
            ("PATCH", path, {"mode": "label"}),
            ("GET", f"{path}/export/release.zip"),
            ("POST", "/api/cases", {"name": JUDGE}),
        ]:
            status, _, answer = own.request(*request)
            assert (status, b"nothing is lost" in answer) == (507, True), request[:2]
            told.append(answer)
        assert (case.get(), case.entities(), files_under(own.out)) == before
        leave_room(resource.RLIM_INFINITY)
        case.decide("confirm", "Daniel Tranter")
        leave_room(10)
        with pytest.raises(RefusedError, match="507"):
            case.export()
        leave_room(resource.RLIM_INFINITY)
        assert case.released() == released

        for request in [
            ("GET", f"{path}/entities/Marchbank"),
            ("GET", f"{path}/search?text=Marchbank&label=Tranter"),
            ("GET", "/Marchbank"),
            ("POST", f"{path}/decisions", b'{"action": "Marchbank'),
            ("POST", f"{path}/decisions", {"action": "Marchbank", "text": "Tranter"}),
            ("POST", f"{path}/decisions", {"action": "keep", "who": "Marchbank"}),
        ]:
            status, _, answer = own.request(*request)
            assert 400 <= status < 500
            told.append(answer)
        assert files_under(temporary) == {}
    finally:
        log = own.stop()
    assert "cannot be saved" in log
    said = log + b"".join(told).decode()
    assert not any(it in said for it in ("Marchbank", "Tranter", SECRET, own.token, "Traceback"))
    assert list(temporary.iterdir()) == []
