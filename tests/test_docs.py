"""The examples in the manual run."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import click
import pytest
from pages import print_pdf
from serving import unzipped
from using import EXAMPLES, ROOT, pseudokit, report, write
from word_files import build, paragraph

import toolkit
from toolkit.cli import main
from toolkit.tagger import SHIPPED

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LINK = re.compile(r"\]\((?!http)([^)#]*)#?([^)]*)\)")
NOTE = "Firma Ana Pérez Gil, con DNI 12345678Z, en la sede del ayuntamiento."
MEMORY = """<tmx version="1.4"><header srclang="en"/><body><tu>
<tuv xml:lang="en"><seg>Huw Morgan signed the form.</seg></tuv>
<tuv xml:lang="cy"><seg>Llofnododd Huw Morgan y ffurflen.</seg></tuv>
</tu></body></tmx>"""
# Examples with these are only parsed here. Their own tests set up what they need.
NEEDS_MORE = {"serve", "train", "--decisions", "--scheduler", "es_core_news_md"}


def test_the_python_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(EXAMPLES)
    [code] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL
    )
    exec(code, {})
    assert "results/release/licencia.pdf" in capsys.readouterr().out


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A folder with the files that the examples name."""
    monkeypatch.chdir(tmp_path)
    for name in ("examples", "corpus"):
        (tmp_path / name).symlink_to(ROOT / name)
    for name in ("letter.txt", "defence.txt", "my-folder/a.txt", "archive/a.txt", "letters/a.txt"):
        write(tmp_path / name, NOTE)
    for name in ("letter.pdf", "claim.pdf", "judgment.pdf"):
        print_pdf(NOTE, tmp_path / name)
    print_pdf("Se aprueba el acta de la sesión anterior.", tmp_path / "anyones-file.pdf")
    for name in ("staff.txt", "projects.txt", "public.txt"):
        write(tmp_path / name, f"Plan {name[:-4]}")
    for name in ("corpus", "gold", "theirs", "gold/a", "held-out/a"):
        write(tmp_path / f"{name}.conllu", (EXAMPLES / "presuda.conllu").read_text("utf-8"))
    build(tmp_path / "escrito.docx", paragraph(NOTE))
    write(tmp_path / "complaints.jsonl", json.dumps({"text": NOTE, "sender": {"name": "Ana Gil"}}))
    write(tmp_path / "memory.tmx", MEMORY)
    (tmp_path / "ours.tagger").symlink_to(SHIPPED)
    return tmp_path


def commands_in(page):
    """Each example line, as its commands' arguments. A synopsis has its meaning after it."""
    lines = re.findall(r"^    (?=.*\bpseudokit )(\S(?:(?!  ).)*)$", page.read_text("utf-8"), re.M)
    return [[shlex.split(step) for step in line.split(" | ")] for line in lines]


def run_line(steps):
    piped = None
    for program, *args in steps:
        *args, target = [*args[:-2], args[-1]] if ">" in args else [*args, None]
        if program != "pseudokit":
            piped = subprocess.run([program, *args], capture_output=True, check=True).stdout
        elif NEEDS_MORE & {*args}:
            main.commands[args[0]].make_context(args[0], args[1:])
        else:
            piped = pseudokit(*args, stdin=piped).stdout_bytes
        if target:
            assert piped
            Path(target).write_bytes(piped)


@pytest.mark.parametrize("page", [*filter(commands_in, PAGES)], ids=lambda page: page.name)
def test_the_commands_of_each_page(page, workspace):
    for steps in commands_in(page):
        for release in re.findall(r"results/release/(letter\.\w+)", " ".join(steps[0])):
            pseudokit("run", release)
            [name, *_] = report(workspace / "results/private/letter_replacements.tsv")
            write(workspace / "summary.txt", f"En resumen, firmó {name['anonymized_text']}.")
        run_line(steps)


def test_every_option_and_command_is_in_the_manual_and_no_other():
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    params = (param for command in main.commands.values() for param in command.params)
    options = [{*it.opts, *it.secondary_opts} for it in params if isinstance(it, click.Option)]
    words = set(re.findall(r"[\w-]+", manual))
    assert [spellings for spellings in options if not spellings & words] == []
    named = set(re.findall(r"`(--[a-z-]+)", (ROOT / "docs/commands.md").read_text("utf-8")))
    assert named <= set().union(*options)
    assert set(re.findall(r"(?:^    |`)pseudokit ([a-z]+)", manual, re.M)) == main.commands.keys()


def test_every_link_leads_somewhere_and_the_readme_has_every_page():
    broken, reached = [], set()
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        for name, heading in LINK.findall(page.read_text("utf-8")):
            target = (page.parent / name).resolve() if name else page
            reached |= {target} if page.name == "README.md" else set()
            if not target.exists() or (heading and heading not in anchors_of(target)):
                broken.append((page.name, name, heading))
    assert broken == []
    assert {page.resolve() for page in ROOT.glob("docs/*.md")} <= reached


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8").lower(), re.M)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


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
