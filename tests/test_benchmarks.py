"""The benchmarks still start, and the one for speed drives every interface. No time is asserted."""

import json
import subprocess
import sys

from using import ROOT


def test_each_script_imports():
    scripts = sorted(path.stem for path in (ROOT / "benchmarks").glob("*.py"))
    command = [sys.executable, "-c", f"import {', '.join(scripts)}"]
    done = subprocess.run(command, cwd=ROOT / "benchmarks", capture_output=True, text=True)
    assert (done.returncode, len(scripts) > 5) == (0, True), done.stderr


def test_a_tiny_job_goes_through_each_interface(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from benchmarks.speed import forms, interfaces, jobs

    given, settings = jobs.Given(forms.TEXT.make(tmp_path, 40, "test")), {"lang": "es"}
    for interface in interfaces.INTERFACES:
        job = next(it for it in (jobs.RUN, jobs.TAG) if interface.offers(it, settings))
        interface.time(job, given, tmp_path / interface.name, settings)  # Raises if it fails.
    by_command, by_call = (tmp_path / it / "release/input.txt" for it in ("command", "Python"))
    assert by_command.read_bytes() == by_call.read_bytes() != given.source.read_bytes()


def test_a_row_is_printed_and_saved(tmp_path):
    figures = tmp_path / "speed.json"
    arguments = "features/comtext", "--scale", "0.01", "--json", figures
    command = [sys.executable, "-m", "benchmarks.speed", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "| comtext | 50 tokens | command |" in done.stdout
    lines = json.loads(figures.read_text())["sections"]["features"]["lines"]
    assert [line["Through"] for line in lines] == ["command", "Python"]
