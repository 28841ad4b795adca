"""A file that hangs or kills its worker, Ctrl-C, and the number of processes."""

import json
import os
import signal
import subprocess
import sys

import pikepdf
import psutil
import pytest
from batches import (
    SEED,
    archive,
    before_tesseract,
    everything,
    finish,
    hanging,
    has_ended,
    hung,
    long_scan,
    note,
    start,
    until,
)
from pages import print_pdf
from using import LETTER, files_under, pseudokit, write

import toolkit

OTHERS = {"a.txt", "a.conllu", "z.txt", "z.conllu"}


@pytest.fixture
def given(tmp_path):
    """A scan between two texts."""
    for name in "az":
        write(tmp_path / f"in/{name}.txt", LETTER)
    long_scan(tmp_path / "in/m.pdf", 1)
    return tmp_path / "in"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_file_that_hangs_costs_only_itself(jobs, given, tmp_path):
    options = "-o", tmp_path / "out", "-j", jobs, "--timeout", 8
    _, said = finish(start("run", given, *options, env=hanging(tmp_path)), expect=1)
    [line] = said.splitlines()
    assert "m.pdf: timed out after 8 s" in line and "--timeout" in line
    assert set(files_under(tmp_path / "out/release")) == OTHERS
    assert not list((tmp_path / "tmp").iterdir())
    assert not psutil.pid_exists(int((tmp_path / "hung").read_text())) or has_ended(hung(tmp_path))


def test_loading_a_model_is_not_counted_against_the_first_file(tmp_path):
    hook = "lambda event, it: event == 'import' and it[0] == 'onnxruntime' and time.sleep(9)"
    slow = f"import sys, time\nsys.addaudithook({hook})"
    path = [str(write(tmp_path / "site/sitecustomize.py", slow).parent), *sys.path]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(path)}
    source = write(tmp_path / "a.txt", "Firma Ana Pérez Gil.")
    finish(start("run", source, "-o", tmp_path / "out", "--timeout", 8, env=env))


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_file_that_kills_its_worker_costs_only_itself(jobs, given, tmp_path):
    env = before_tesseract(tmp_path, "kill -9 $PPID")
    _, said = finish(start("run", given, "-o", tmp_path / "out", "-j", jobs, env=env), expect=1)
    [line] = said.splitlines()
    assert "m.pdf: the process working on it died" in line
    assert set(files_under(tmp_path / "out/release")) == OTHERS
    assert not list((tmp_path / "tmp").iterdir())


def test_a_worker_that_is_killed_once_loses_nothing(given, tmp_path):
    env = before_tesseract(tmp_path, f'mkdir "{tmp_path}/killed" 2>/dev/null && kill -9 $PPID')
    finish(start("run", given, "-o", tmp_path / "out", "-j", 2, *SEED, env=env))
    assert (tmp_path / "killed").exists()
    toolkit.run(given, tmp_path / "calm", toolkit.Options(seed=SEED[1]))
    assert everything(tmp_path / "out") == everything(tmp_path / "calm")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_run_that_is_stopped_leaves_only_whole_outputs_and_goes_on_later(stop, given, tmp_path):
    out = tmp_path / "out"
    run = start("run", given, "-o", out, "-j", 2, *SEED, env=hanging(tmp_path))
    tesseract = hung(tmp_path)
    until(lambda: list(out.glob("private/done/*.json")))
    assert list((tmp_path / "tmp").rglob("*.*"))  # The page's image.
    os.killpg(run.pid, stop)
    _, said = finish(run, expect=128 + stop)
    assert "Traceback" not in said
    assert until(lambda: has_ended(tesseract))
    assert not list((tmp_path / "tmp").iterdir()) and not list(out.rglob("*.part"))
    assert set(files_under(out / "release")) == {"a.txt", "a.conllu"}

    again = json.loads(pseudokit("run", given, "-o", out, "--json", *SEED).stdout)
    assert [it["status"] for it in again["inputs"]] == ["skipped", "done", "done"]


def test_ctrl_c_in_one_process_leaves_nothing(given, tmp_path):
    run = start("run", given / "m.pdf", "-o", tmp_path / "out", "-j", 1, env=hanging(tmp_path))
    hung(tmp_path)
    os.killpg(run.pid, signal.SIGINT)
    assert "Stopped" in finish(run, expect=130)[1]
    assert not list((tmp_path / "tmp").iterdir()) and not (tmp_path / "out").exists()


def test_what_a_killed_run_leaves_goes_with_the_next_but_a_live_one_is_left_alone(given, tmp_path):
    out = tmp_path / "out"
    run = start("run", given, "-o", out, "-j", 2, env=hanging(tmp_path))
    tesseract = hung(tmp_path)
    [drafts] = out.glob(".*")
    pseudokit("run", write(tmp_path / "other.txt", LETTER), "-o", out)
    assert drafts.exists()
    run.kill()
    finish(run, expect=-signal.SIGKILL)
    assert until(lambda: has_ended(tesseract) and not list((tmp_path / "tmp").iterdir()))
    pseudokit("run", tmp_path / "other.txt", "-o", out)
    assert sorted(path.name for path in out.iterdir()) == ["private", "release"]


def test_a_page_that_takes_for_ever_to_draw_is_given_up(tmp_path):
    """Each form draws the one before it ten times."""
    with pikepdf.open(print_pdf(LETTER, tmp_path / "letter.pdf")) as pdf:
        drawn, resources = b"0 0 m 9 9 l S", pikepdf.Dictionary()
        for _ in range(10):
            form = pdf.make_stream(drawn, Subtype=pikepdf.Name.Form, BBox=[0, 0, 9, 9])
            form.Resources = resources
            drawn, resources = b"/X Do " * 10, pikepdf.Dictionary(XObject={"/X": form})
        pdf.pages[0].Contents, pdf.pages[0].Resources = pdf.make_stream(drawn), resources
        pdf.save(tmp_path / "endless.pdf")
    files = tmp_path / "endless.pdf", write(tmp_path / "a.txt", "Firma Ana Pérez Gil.")
    summary = toolkit.run(files, tmp_path / "out", toolkit.Options(timeout=5))
    assert [failure.path for failure in summary.failures] == [files[0]]
    assert list(summary.outputs) == [files[1]]


@pytest.mark.parametrize("case", [None, "one"])
def test_one_process_and_two_give_the_same_bytes(case, tmp_path):
    given = archive(tmp_path / "in")
    for jobs in (1, 2):
        options = toolkit.Options(seed="s", jobs=jobs, case=case)
        assert not toolkit.run(given, tmp_path / str(jobs), options).failures
    assert everything(tmp_path / "1") == everything(tmp_path / "2")


@pytest.mark.parametrize("name", ["long.txt", "long.pdf"])
def test_a_long_file_that_is_shared_out_gives_the_same_bytes(name, tmp_path):
    if name.endswith(".txt"):
        filler = "Se acuerda dar traslado a las partes de lo que consta en el acta. " * 60
        write(tmp_path / name, "\n\n".join(note(number) + filler for number in range(70)))
    else:
        print_pdf("\f".join(map(note, range(20))), tmp_path / name)
    for jobs in (1, 2):
        options = toolkit.Options(seed="s", jobs=jobs)
        assert not toolkit.run(tmp_path / name, tmp_path / str(jobs), options).failures
    assert everything(tmp_path / "1") == everything(tmp_path / "2")


def test_the_summary_in_json_tells_of_every_input_and_quotes_none(tmp_path):
    good, bad = write(tmp_path / "a.txt", LETTER), write(tmp_path / "b.pdf", "%PDF Ana Pérez")
    result = pseudokit("run", good, bad, "-o", tmp_path / "out", "--json", expect=1)
    summary = json.loads(result.stdout)
    [done], [failed] = summary["inputs"], summary["failures"]
    assert (done["path"], done["status"]) == (str(good), "done")
    assert sorted(os.path.relpath(path, tmp_path / "out") for path in done["outputs"]) == [
        "private/a_replacements.tsv", "release/a.conllu", "release/a.txt",
    ]  # fmt: skip
    assert (failed["path"], failed["held"]) == (str(bad), False) and "damaged" in failed["text"]
    assert summary["documents"] == 1 and summary["replacements"]["PER"] > 3
    assert "rez" not in result.output

    tagged = json.loads(pseudokit("tag", good, "-o", tmp_path / "a.conllu", "--json").stdout)
    assert tagged["inputs"][0]["outputs"] == [str(tmp_path / "a.conllu")]


@pytest.mark.parametrize("value", ["0", "-1", "nan"])
def test_a_time_limit_must_be_above_zero(value, tmp_path):
    source = write(tmp_path / "a.txt", LETTER)
    assert "above zero" in pseudokit("run", source, "--timeout", value, expect=2).stderr


def test_workers_that_cannot_start_are_told_and_no_file_is_blamed(given, tmp_path):
    """A script on standard input cannot be imported again."""
    script = (
        "import sys, toolkit\n"
        "summary = toolkit.run(*sys.argv[1:], toolkit.Options(jobs=2))\n"
        "print(*(failure.text for failure in summary.failures), sep='\\n')"
    )
    command = [sys.executable, "-", given, tmp_path / "out"]
    said = subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout
    assert ["no worker process starts" in line for line in said.splitlines()] == [True] * 3
