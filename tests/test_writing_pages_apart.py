"""Scanned pages are repainted as tasks, wherever and however often those run."""

import pickle
import re
from dataclasses import replace

import pytest
from pages import print_pdf, scan

from toolkit import readers
from toolkit.readers.flow import assemble
from toolkit.readers.page import OcrSettings
from toolkit.segment import Splice
from toolkit.system.executor import InProcess
from toolkit.writers import image, pdf
from toolkit.writers.revision import Revision


class Elsewhere(InProcess):
    """It starts all the tasks at once, and each runs twice."""

    slots, started = 3, 0

    def start(self, task, steps=1):
        self.started += 1
        packed = pickle.dumps(task)
        results = [pickle.dumps(pickle.loads(packed)()) for _ in range(2)]
        return super().start(lambda: pickle.loads(results[-1]))


@pytest.mark.parametrize(("name", "writer"), [("a.pdf", pdf), ("a.tif", image)])
def test_the_bytes_do_not_depend_on_the_executor(tmp_path, name, writer):
    text = "\f".join(f"Se concede a Gregorio Pujol la {it}." for it in ("ayuda", "beca", "plaza"))
    path = scan(print_pdf(text, tmp_path / "printed.pdf", size=14), tmp_path / name, dpi=120)
    pages = [readers.read_page(path, number, OcrSettings()) for number in (1, 2, 3)]
    source, pool = assemble(pages), Elsewhere()
    splices = [Splice(*it.span(), "Ana Gil") for it in re.finditer("Gregorio Pujol", source.text)]
    revision = Revision(path, source, pages, splices, "Invented.", True, OcrSettings())
    here, there = tmp_path / f"here-{name}", tmp_path / f"there-{name}"
    writer.write(revision, here)
    writer.write(replace(revision, pool=pool), there)
    assert pool.started == 3 and here.read_bytes() == there.read_bytes()
    last = readers.read_page(there, 3, OcrSettings())
    assert "a Ana Gil la plaza" in assemble([last]).text
