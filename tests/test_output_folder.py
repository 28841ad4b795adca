"""Awkward folders, names and disks: nothing is lost, and what cannot be done is told."""

import ctypes
import errno
import io
import json
import os
import resource
import shutil
import sys
import threading
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
from pages import print_pdf
from using import files_under, pseudokit, report, tagged_conllu, write

import toolkit
from toolkit import rendering

OPTIONS = toolkit.Options(seed="s", lang="es")
ANA, LUIS = "Firma doña Ana Pérez Gil.", "Firma don Luis Soto Ruiz."
TAGGED = tagged_conllu("Firma [PER Ana Pérez Gil] .", "es")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    write(Path("in/a.txt"), ANA)


def run(inputs="in", out="out", **options):
    return toolkit.run(inputs, out, replace(OPTIONS, **options))


def released(out="out"):
    return {name for name in files_under(Path(out, "release")) if not name.endswith(".conllu")}


def told(messages):
    return {path.name: text for path, text in messages}


def assert_in_step(out, name="a"):
    """Each release of that name has the surrogate that the report beside it gives."""
    for path in Path(out, "release").glob(f"{name}.*"):
        row = report(Path(out, f"private/{name}_replacements.tsv"))[0]
        assert row["anonymized_text"] in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("given", "out"),
    [("in", "in/out"), ("in", "in"), (".", "."), ("in", "."), ("link", "in/out"), ("in", "link/o")],
)
def test_a_second_run_does_not_read_the_first_ones_results(given, out):
    Path("elsewhere").mkdir()
    Path("link").symlink_to("elsewhere" if given == "." else "in")
    for _ in range(2):
        summary = run(given, out, force=True)
        assert [path.name for path in summary.outputs] == ["a.txt"]
        assert not summary.failures and not summary.notices
    assert Path("in/a.txt").read_text("utf-8") == ANA


@pytest.mark.parametrize("half", ["release", "private"])
def test_nor_when_half_of_them_have_been_taken_away(half):
    run("in", "in/out", seed=None, fresh=True)
    Path("in/out", half).rename("taken")
    assert [path.name for path in run("in", "in/out").outputs] == ["a.txt"]


@pytest.mark.parametrize("first", [{}, {"case": "c"}, {"seed": None, "fresh": True}], ids=str)
def test_nor_does_a_run_into_another_folder(first):
    run("in", "in/first", **first)
    Path("in/keys").symlink_to("first/private")
    summary = run()
    assert released() == {"a.txt"} and not summary.failures
    assert told(summary.notices).keys() == {"keys", "private", "release"}


def test_a_users_own_folders_of_those_names_are_read_or_else_spared():
    write(Path("in/private/done/b.txt"), LUIS)
    write(Path("in/release/a.txt"), LUIS)
    run()
    assert released() == {"a.txt", "private/done/b.txt", "release/a.txt"}
    before = files_under(Path("in"))
    with pytest.raises(toolkit.UsageError, match="among the inputs"):
        run("in", "in")
    assert files_under(Path("in")) == before


def test_a_report_is_never_taken_for_a_document():
    run()
    for name in ("a_replacements.tsv", "key.txt"):
        shutil.copy("out/private/a_replacements.tsv", Path("in", name))
        assert "a report" in told(run().failures)[name]
    Path("in/b.tsv").symlink_to("../out/private/a_replacements.tsv")
    with pytest.raises(toolkit.UsageError, match=r"b\.tsv"):
        run()


@pytest.mark.parametrize(
    ("given", "out"),
    [
        ("in/b.conllu", "in/b.conllu"), ("in/b.conllu", "link"), ("link", "in/b.conllu"),
        ("in", "in/b.conllu"), ("in", "in/a.txt"), ("in", "link"), ("in", "deny.txt"),
    ],
)  # fmt: skip
def test_an_output_that_is_an_input_is_refused(given, out):
    toolkit.extract(write(Path("b.txt"), LUIS), "in/b.conllu", OPTIONS)
    Path("link").symlink_to("in/b.conllu")
    options, before = replace(OPTIONS, deny=write(Path("deny.txt"), "Gil")), files_under(Path())
    with pytest.raises(toolkit.UsageError, match="overwrite"):
        toolkit.tag(given, out, options)
    assert files_under(Path()) == before


def test_one_file_among_its_own_inputs_is_written_again():
    assert [toolkit.tag("in", "in/all.conllu", OPTIONS).documents for _ in range(2)] == [1, 1]


def test_so_is_one_that_was_made_of_conllu():
    toolkit.extract("in", "stages/words.conllu", OPTIONS)
    for _ in range(2):
        assert toolkit.tag("stages", "stages/tagged.conllu", OPTIONS).documents == 1


def test_results_beside_their_inputs_are_read_only_when_they_are_named():
    write(Path("tagged/a.conllu"), TAGGED)
    for _ in range(2):
        summary = toolkit.pseudonymize("tagged", "tagged", replace(OPTIONS, format="comtext"))
        assert [path.name for path in summary.outputs] == ["a.conllu"] and not summary.failures
    assert len(summary.notices) == 2
    assert toolkit.pseudonymize(summary.written[0], "out", OPTIONS).documents == 1
    with pytest.raises(toolkit.UsageError, match="but an earlier run's results"):
        run("out", "again")


def test_no_page_of_the_source_waits_beside_what_render_writes(monkeypatch):
    """It would stay there if the run were killed."""
    run(source := print_pdf(ANA, Path("a.pdf")))
    before, meanwhile, revise = files_under(Path("out/release")), [], rendering.draft_revised

    def watched(*args):
        meanwhile.extend(it for it in Path("out/release").rglob("*") if it.is_file())
        assert {it.name for it in meanwhile if it.stat().st_size} == before.keys()
        return revise(*args)

    monkeypatch.setattr(rendering, "draft_revised", watched)
    given = {"source": source, "report": "out/private/a_replacements.tsv"}
    summary = toolkit.render("out/release/a.conllu", "out/release/b.pdf", OPTIONS, **given)
    assert meanwhile and not summary.failures


def test_results_cross_to_another_disk_with_their_modes(monkeypatch):
    def refused(*_):
        raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))

    run(out="usual")
    monkeypatch.setattr(os, "rename", refused)
    assert not run().failures and files_under(Path("out")) == files_under(Path("usual"))
    for name in files_under(Path("out")):
        assert Path("out", name).stat().st_mode == Path("usual", name).stat().st_mode


def test_what_is_no_file_costs_only_itself():
    os.mkfifo("in/pipe.txt")
    links = {"zero.txt": "/dev/zero", "broken.txt": "gone", "x": "y", "y": "x", "round": "."}
    for name, target in links.items():
        Path("in", name).symlink_to(target)
    causes = told(run().failures)
    assert causes.keys() == {"pipe.txt", "zero.txt", "broken.txt", "x", "y"}
    assert causes["pipe.txt"] == causes["zero.txt"] == "not an ordinary file"
    assert "symbolic links" in causes["x"] and released() == {"a.txt"}


@pytest.mark.parametrize("path", ["loop", "loop/a", "n" * 300], ids=["loop", "under-it", "long"])
@pytest.mark.parametrize("command", ["run", "tag", "render"])
def test_a_path_that_leads_nowhere_is_wrong_usage(command, path):
    Path("loop").symlink_to("loop")
    assert path[:4] in pseudokit(command, "in/a.txt", "-o", path, expect=2).stderr
    assert path[:4] in pseudokit(command, path, "-o", "out", expect=2).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse or join such names")
def test_odd_names_get_one_release_each_inside_the_folder():
    garbled = os.fsdecode("Luis Muñoz Soto".encode("cp850"))
    long = ["ж" * 124 + "а", "ж" * 124 + "б"]
    names = ["A", "ś", "s\u0301", garbled, *long, " ../up", " /tmp/root", "two\nlines"]
    for name in names:
        write(Path(f"in/{name}.txt"), ANA)
    run()
    summary = run(seed="another")  # Now the longest reports go to `earlier`.
    assert not summary.failures and len(released()) == len(names) + 1
    assert sorted(path.name for path in Path("out").iterdir()) == ["private", "release"]
    assert not [name for name in released() if "Mu" in name or "\n" in name]
    assert [path.stem for path, text in summary.notices if "UTF-8" in text] == [garbled]
    assert len(run(seed="another").skipped) == len(names) + 1
    said = pseudokit("run", f"in/{garbled}.txt", "-o", garbled, "--json").stdout
    assert json.loads(said)["inputs"][0]["path"] == f"in/{garbled}.txt"
    assert "release" in pseudokit("run", "in/a.txt", "-o", garbled).stdout


@pytest.fixture
def plain_user():
    """Root gives up, in this thread, the capabilities by which it passes over permissions."""
    if os.geteuid():
        yield
        return
    libc, header = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(0x20080522, 0)
    if not hasattr(libc, "capget") or libc.capget(header, sets := (ctypes.c_uint32 * 6)()):
        pytest.skip("root can read and write anything")
    usual, sets[0] = sets[0], 0
    assert libc.capset(header, sets) == 0
    yield
    sets[0] = usual
    assert libc.capset(header, sets) == 0


@pytest.fixture
def barred(plain_user):
    paths = []

    def bar(path, mode=0):
        paths.append(Path(path).absolute())
        paths[-1].chmod(mode)

    yield bar
    for path in paths:
        path.chmod(0o700)


def test_what_cannot_be_read_costs_only_itself(barred):
    barred(write(Path("in/b.txt"), LUIS))
    barred(write(Path("in/closed/c.txt"), LUIS).parent)
    barred(write(Path("in/listed/d.txt"), LUIS).parent, 0o400)
    causes = told(run().failures)
    assert causes.keys() == {"b.txt", "closed", "d.txt"} and released() == {"a.txt"}
    assert all("permission" in cause for cause in causes.values())
    for given in ("in/closed", "in/closed/c.txt"):
        assert f"{given}: permission denied" in pseudokit("run", given, expect=2).stderr
    assert "c.txt: permission denied" in pseudokit("audit", "in/closed/c.txt", expect=1).stderr


@pytest.mark.parametrize("folder", ["out", "out/release"])
def test_a_folder_that_cannot_be_written_stays_as_it_was(folder, barred):
    run()
    before = files_under(Path("out"))
    barred(folder, 0o500)
    [failure] = run(seed="another").failures
    assert "out" in str(failure) and "permission denied" in failure.text
    assert files_under(Path("out")).items() >= before.items()


def test_a_secret_that_cannot_be_kept_stops_the_run(barred, tmp_path):
    (tmp_path / "configuration").mkdir()
    barred(tmp_path / "configuration", 0o500)
    assert "--seed" in pseudokit("run", "in", "-o", "out", expect=2).stderr
    assert not Path("out").exists()


def fill_disk(monkeypatch, after):
    """From that one on, each step that needs room fails. Gives those that have."""
    steps, refused = count(), []

    def failing(real, needs_room):
        def step(*args, **more):
            is_ours = "work" in Path(str(args[0])).absolute().parts
            if is_ours and needs_room(*args, **more) and next(steps) >= after:
                refused.append(args[0])
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return real(*args, **more)

        return step

    monkeypatch.setattr(io, "open", failing(io.open, lambda _, mode="r", *a, **k: mode[0] != "r"))
    monkeypatch.setattr(os, "open", failing(os.open, lambda _, how, *a, **k: how & os.O_CREAT))
    for name in ("mkdir", "link", "replace"):
        monkeypatch.setattr(os, name, failing(getattr(os, name), lambda *a, **k: True))
    return refused


@pytest.mark.parametrize("case", [None, "one"])
def test_a_disk_that_fills_at_any_step_loses_no_report_and_leaves_no_draft(case, monkeypatch):
    source = write(Path("a.conllu"), TAGGED)
    toolkit.pseudonymize(source, "first", replace(OPTIONS, seed="first"))
    key = Path("first/private/a_replacements.tsv").read_bytes()
    for step in count():
        out = shutil.copytree("first", Path(f"out{step}"))
        with monkeypatch.context() as patch:
            patch.setenv("XDG_CONFIG_HOME", str(Path(f"configuration{step}").absolute()))
            refused = fill_disk(patch, step)
            try:
                said = toolkit.pseudonymize(source, out, toolkit.Options(case=case)).failures
            except toolkit.UsageError as error:
                said = [error]
        assert bool(said) == bool(refused) and all("space left" in str(it) for it in said)
        assert key in files_under(out / "private").values() and not list(Path().rglob(".*"))
        assert_in_step(out)
        if not refused:
            break
        shutil.rmtree(out)
    assert step > 20


def test_a_pdf_that_finds_no_room_costs_only_itself(monkeypatch):
    """qpdf ends its process if a write fails."""
    print_pdf(ANA, Path("in/0.pdf"))
    run("in", "roomy")
    size, usual = (
        Path("roomy/release/0.pdf").stat().st_size,
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # It would be cut short.
    resource.setrlimit(resource.RLIMIT_FSIZE, (size - 100, usual[1]))
    try:
        summary = run()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "make room" in told(summary.failures)["0.pdf"] and released() == {"a.txt"}


def test_a_failed_inputs_drafts_go_before_the_next_is_begun():
    write(Path("in/0.conllu"), TAGGED * 200 + "1\tbroken\n")
    left = []
    toolkit.run("in", "out", OPTIONS, lambda *_: left.append([*Path("out").glob(".*/.*")]))
    assert not left[0] and left[1]


def test_a_release_in_another_format_does_not_stay_beside_the_new_report():
    run()
    first = Path("out/release/a.txt").read_bytes()
    summary = run(write(Path("a.md"), LUIS))
    assert released() == {"a.md"} and len(summary.notices) == 2
    assert first in files_under(Path("out/private/earlier")).values()


@pytest.mark.parametrize(
    ("name", "text", "seed"), [("a.txt", ANA, "t"), ("a.txt", LUIS, "s"), ("a.md", LUIS, "t")]
)
def test_two_runs_at_once_leave_a_release_beside_its_own_report(name, text, seed, monkeypatch):
    summaries, source, rename = [], write(Path(name), text), os.replace
    other = threading.Thread(target=lambda: summaries.append(run(source, seed=seed)))

    def overtaken(draft, place):
        rename(draft, place)
        if not other.ident:
            other.start()
            other.join(0.5)  # It should be waiting for its turn.

    monkeypatch.setattr(os, "replace", overtaken)
    assert not run().failures
    other.join()
    assert not summaries[0].failures and released() == {name}
    assert_in_step("out")
    assert len(list(Path("out/private").rglob("a_replacements*"))) == 2
