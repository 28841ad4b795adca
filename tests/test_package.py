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
    modules = {path.relative_to(ROOT).as_posix() for path in (ROOT / "toolkit").rglob("*.py")}
    lists = {f"toolkit/{p.relative_to(ROOT).as_posix()}" for p in ROOT.glob("lexicons/*/*.tsv")}
    page = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("toolkit/web/[ems]*/*")}
    assert modules | lists | page <= shipped

    script = "import sys, toolkit; toolkit.run(sys.argv[1]); print(toolkit.__file__)"
    result = subprocess.run(
        [sys.executable, "-c", script, EXAMPLES / "licencia.pdf"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.startswith(str(installed))
    assert "LICENCIA DE OBRA MENOR" in pdf_text(tmp_path / "results/release/licencia.pdf")
