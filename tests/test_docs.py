"""The examples in the manual run."""

import re
import shlex

from serving import unzipped
from using import EXAMPLES, ROOT, pdf_text, pseudokit, write

import toolkit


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


def test_the_examples_of_own_knowledge(tmp_path, capsys):
    page = (ROOT / "docs/knowledge.md").read_text("utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    exec(blocks["python"], {})
    assert "12345678Z IDPER dni check digit" in capsys.readouterr().out
    for name in ("staff.txt", "projects.txt"):
        write(tmp_path / name, "zarzal")
    options = toolkit.Options.from_config(write(tmp_path / "c.toml", blocks["toml"]), mode="label")
    text = toolkit.pseudonymize_text("La taquilla 7, de 12345678Z, en Madrid.", options).text
    assert text == "La taquilla [IDOTH-1], de *****, en Madrid."


def test_the_example_of_the_http_api(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(EXAMPLES)
    page = (ROOT / "docs/http-api.md").read_text("utf-8")
    [code] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(code, {"PORT": server.port, "TOKEN": server.token})
    text = unzipped((tmp_path / "release.zip").read_bytes())["release/licencia.conllu"].decode()
    assert ("Huerga" in text, "Ferrero" in text) == (True, False)
