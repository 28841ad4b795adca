"""The examples in the manual run."""

import re
import shlex

from using import EXAMPLES, ROOT, pdf_text, pseudokit


def test_the_python_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(EXAMPLES)
    [code] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL
    )
    exec(code, {})
    assert "results/release/licencia.pdf" in capsys.readouterr().out


def test_the_stages_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(EXAMPLES)
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    for line in re.findall(r"^    pseudokit (.*licencia.*)", page, re.MULTILINE):
        pseudokit(*shlex.split(line))
    assert "LICENCIA DE OBRA MENOR" in pdf_text(tmp_path / "results/release/licencia.pdf")
