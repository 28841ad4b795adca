"""The audit on damaged files, and on those past a limit: it says so, and passes none of them."""

import io
import struct
import zipfile
import zlib
from random import Random

import pikepdf
import pytest
from audited import blocking
from pages import print_pdf
from PIL import Image
from test_audit_files import FILES, PARTS, picture, zipped
from using import write

from toolkit import limits


def causes(path, data):
    path.write_bytes(data)
    return " ".join(finding.what for finding in blocking(path))


def stating(size, parts):
    """A zip file whose list says that each part has this size."""
    first, *entries = zipped(dict.fromkeys(map(str, range(parts)), "a" * 99)).split(b"PK\1\2")
    return b"PK\1\2".join([first, *(it[:20] + struct.pack("<I", size) + it[24:] for it in entries)])


def png_stating(side):
    data = picture("PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def packed_by(method):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        archive.writestr("a", "text")
    return data.getvalue()


def frames(kind):
    first, second = (Image.new("L", (9, 9), shade) for shade in (0, 255))
    first.save(data := io.BytesIO(), kind, save_all=True, append_images=[second])
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (stating(limits.AUDITED_PART_BYTES + 1, 1), "unpacks to over 500 MB"),
        (stating(limits.AUDITED_PART_BYTES, 5), "unpacks to over 2,000 MB"),
        (stating(9, 1), "damaged"),
        (packed_by(zipfile.ZIP_BZIP2), "packed in an unusual way"),
        (png_stating(13_200), "170 million pixels"),
        (png_stating(60_000), "170 million pixels"),
        (b"<a>" * (limits.AUDITED_XML_NESTING + 1), "nested over 1,000 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_blocks(tmp_path, data, cause):
    assert cause in causes(tmp_path / "a.bin", data)


@pytest.mark.parametrize(
    ("limit", "cause"), [("PAGES", "over 1 pages"), ("PDF_STREAM_BYTES", "in one stream")]
)
def test_a_pdf_past_a_limit_blocks_before_poppler_reads_it(tmp_path, monkeypatch, limit, cause):
    data = print_pdf("Nada.\fNada.", tmp_path / "a.pdf").read_bytes()
    monkeypatch.setattr(limits, limit, 1)
    monkeypatch.setenv("PATH", "")
    assert cause in causes(tmp_path / "a.pdf", data)


@pytest.mark.parametrize("shift", range(-6, 7, 6))
def test_a_name_where_a_long_line_is_cut_blocks(tmp_path, monkeypatch, shift):
    monkeypatch.setattr("toolkit.audit.unpacking._AT_ONCE", 5000)
    path = write(tmp_path / "a.txt", "x\n" * 9 + "a " * (1991 + shift) + "Rosa Mesa " + "a " * 9000)
    assert [finding.place for finding in blocking(path)] == ["line 10"]


def test_a_mutated_file_gives_no_internal_error(tmp_path):
    samples = {name: it.encode() if isinstance(it, str) else it for name, it in FILES.items()}
    samples |= {"a.docx": zipped(PARTS), "b.docx": zipped({"é": "x"})}
    samples |= {"a.tif": frames("TIFF"), "a.gif": frames("GIF")}
    rng, told = Random(1), []
    for name in [*samples] * 5 + ["b.docx", "a.tif"] * 150:
        data = bytearray(samples[name])
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.choice([0, 255, rng.randrange(256)])
        told.append(causes(tmp_path / name, data))
    assert not [it for it in told if "internal error" in it or "invalid argument" in it]
    assert any("is damaged" in it for it in told)


@pytest.mark.parametrize("value", [True, 5, "x", [1]], ids=repr)
def test_a_pdf_with_values_of_the_wrong_type_gives_no_internal_error(tmp_path, value):
    with pikepdf.open(print_pdf("Vino Huerga.\fNada.", tmp_path / "whole.pdf")) as pdf:
        pdf.Root.FontFile2 = pdf.pages[1].obj.Contents = value
        pdf.save(tmp_path / "a.pdf")
    findings = blocking(tmp_path / "a.pdf")
    assert findings and "internal error" not in str(findings)


def test_a_pdf_whose_name_is_not_utf_8_is_read(tmp_path):
    path = print_pdf("Vino Huerga.", tmp_path / "a.pdf").rename(tmp_path / "a\udcf1o.pdf")
    assert {finding.label for finding in blocking(path)} == {"PER"}
