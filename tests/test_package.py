"""The wheel, used away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

from using import EXAMPLES, ROOT, pdf_text


def test_the_wheel_holds_everything_that_the_job_needs(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    # Other processes write and rename bytecode while this copy is made.
    made = shutil.ignore_patterns(".*", "__pycache__", "build", "*.egg-info", "results")
    shutil.copytree(ROOT, source, ignore=made)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
        shipped = set(archive.namelist())
    files = (path for path in (source / "toolkit").rglob("*") if path.is_file())
    own = {path.relative_to(source).as_posix() for path in files if path.name != "CREDITS.md"}
    lists = {f"toolkit/{p.relative_to(ROOT).as_posix()}" for p in ROOT.glob("lexicons/*/*.tsv")}
    assert "toolkit/py.typed" in own
    assert (own | lists) - shipped == set()

    script = "import sys, toolkit; print(len(toolkit.run(sys.argv[1]).skipped), toolkit.__file__)"

    def run():
        return subprocess.run(
            [sys.executable, "-B", "-c", script, EXAMPLES / "licencia.pdf"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(installed)},
            capture_output=True,
            text=True,
            check=True,
        ).stdout.split(maxsplit=1)

    assert run() == ["0", f"{installed / 'toolkit' / '__init__.py'}\n"]
    assert "LICENCIA DE OBRA MENOR" in pdf_text(tmp_path / "results/release/licencia.pdf")

    assert run()[0] == "1"
    # Other code of the same size and version must not take the release for its own.
    module = installed / "toolkit" / "labels.py"
    module.write_bytes(module.read_bytes().replace(b"The labels", b"Our labels", 1))
    assert run()[0] == "0"
