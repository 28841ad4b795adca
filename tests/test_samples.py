"""Real PDFs and Word files: what their manifest lists is in no part of the release."""

import csv
import re
import subprocess
import unicodedata
import zipfile

import pikepdf
import pytest
from using import SHARED, pdf_text, pseudokit, write

MANIFEST = SHARED / "samples/MANIFEST.tsv"
FOREIGN = ("cropbox-offset-rotated", "two-column", "footer-mailto")


def samples():
    lines = MANIFEST.read_text("utf-8").splitlines() if MANIFEST.is_file() else []
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [
        pytest.param(row["file"], re.findall(r"(?:^|\| )(.+?) \[", row["strings"]), id=row["file"])
        for row in rows
        if row["file"].endswith((".pdf", ".docx")) and "scan-" not in row["file"]
    ]


def everything_in(path):
    if path.suffix == ".docx":
        with zipfile.ZipFile(path) as archive:
            xml = b" ".join(map(archive.read, archive.namelist())).decode(errors="ignore")
        return xml + re.sub("<[^>]*>", "", xml)
    with pikepdf.open(path) as pdf:
        streams = [it for it in pdf.objects if isinstance(it, pikepdf.Stream)]
        data = b" ".join(it.read_bytes() for it in streams if it.get("/Subtype") != "/Image")
    objects = subprocess.check_output(["pdfinfo", "-meta", path], text=True)
    with pikepdf.open(path) as pdf:
        objects += " ".join(it.to_json().decode() for it in pdf.objects if hasattr(it, "to_json"))
    return pdf_text(path) + objects + data.decode(errors="ignore")


def plain(text):
    return " ".join(unicodedata.normalize("NFC", text).split())


@pytest.mark.parametrize(("name", "strings"), samples())
def test_the_listed_strings_are_gone(tmp_path, name, strings):
    source, deny = SHARED / "samples" / name, write(tmp_path / "deny.txt", "\n".join(strings))
    lang = ["--lang", "en"] if source.stem in FOREIGN else []
    pseudokit("run", source, "-o", tmp_path, "--deny", deny, "--seed", "a", *lang)
    [release] = tmp_path.glob(f"release/*{source.suffix}")
    before, after = plain(everything_in(source)), plain(everything_in(release))
    assert any(string in before for string in strings)
    assert not [string for string in strings if string in after]
