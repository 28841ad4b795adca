"""The speed benchmark still drives every interface. No time is asserted."""

import json
import subprocess
import sys

from using import ROOT


def test_a_feature_runs_through_each_interface(tmp_path):
    figures = tmp_path / "speed.json"
    rows = "features/text-en", "features/tag"
    command = [
        sys.executable,
        "-m",
        "benchmarks.speed",
        *rows,
        "--scale",
        "0.02",
        "--json",
        figures,
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    lines = json.loads(figures.read_text())["sections"]["features"]["lines"]
    assert {line["Through"] for line in lines if "Usual" in line} == {
        "command",
        "Python",
        "spaCy",
        "HTTP",
    }
    assert "| tag | 30 words | spaCy |" in done.stdout
