"""Text is read in the encoding that it was saved in, or is refused."""

import pytest

from toolkit.errors import ToolkitError
from toolkit.readers.text import codec_of, read_text, stream_text, stream_verbatim

SPANISH = "Firma D.ª Begoña Muñoz Díaz, de Mollet del Vallès, por 300 €."
WELSH = "Talodd Siân Llŷr £40 i Siôn ap Gwŷn."
LATIN = "Ugovor potpisuje Đorđe Petrović iz Čačka, ul. Žička 5."
CYRILLIC = "Уговор потписује Ђорђе Петровић из Чачка, ул. Жичка 5."
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "a.txt").write_bytes(data)
        return tmp_path / "a.txt"

    return save


def both_ways(path, encoding=None):
    return {read_text(path, encoding), "".join(stream_text(path, encoding))}


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("given", [None, "cp1250", "utf-16"])
def test_unicode_is_read_whatever_is_given_for_the_other_files(saved, encoding, given):
    for text in (SPANISH, WELSH, LATIN, CYRILLIC, "Ana Gil", "Nombre: " + "." * 500):
        assert both_ways(saved(text.encode(encoding)), given) == {text}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SPANISH, "cp1252"),
        ("Muñoz", "cp1252"),
        ("Michèle paid £40.", "cp1252"),
        ("Siân a’i thad", "cp1252"),
        ("Thérèse, Irène", "cp1252"),
        ("Søren Kjærgaard", "cp1252"),
        ("Zoë\n", "cp1252"),  # As long as two letters of UTF-16.
        ("A well–informed clerk, Siân", "cp1252"),
        ("The tenant left. " * 20 + "Geneviève", "cp1252"),
        (SPANISH * 3 + " † 1990", "cp1252"),
        (LATIN * 3 + " Kamata je 5‰.", "cp1250"),
        (LATIN, "cp1250"),
        ("Petrović", "cp1250"),
        ("Vučeta", "cp1250"),
        (CYRILLIC, "cp1251"),
        ("М. Петровић", "cp1251"),
    ],
)
def test_a_windows_code_page_is_told_by_its_spelling(saved, text, encoding):
    assert both_ways(saved(text.encode(encoding))) == {text}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Luis Muñoz Díaz", "cp850"),
        ("Luis Muñoz Díaz", "mac-roman"),
        (LATIN, "cp852"),
        (LATIN, "iso-8859-2"),
        (CYRILLIC, "iso-8859-5"),
        ("Pière", "cp1252"),  # Or Pičre.
    ],
)
def test_another_code_page_is_refused_until_it_is_named(saved, text, encoding):
    path = saved(text.encode(encoding))
    with pytest.raises(ToolkitError, match="--encoding"):
        read_text(path)
    assert both_ways(path, encoding) == {text}


@pytest.mark.parametrize(
    "data",
    [
        "Pérez y ".encode() + "Muñoz".encode("cp1252"),
        "Petrović i ".encode() + "Jović".encode("cp1250"),
        "Ana Pérez Muñ".encode()[:-1],
        "Ana\0Pérez".encode(),
        bytes(range(256)),
    ],
    ids=["mixed", "mixed Serbian", "cut short", "a NUL", "binary"],
)
def test_what_is_in_no_one_encoding_is_refused(saved, data):
    with pytest.raises(ToolkitError, match="--encoding"):
        read_text(saved(data))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be"])
@pytest.mark.parametrize("shift", range(4))
def test_a_long_file_may_be_cut_anywhere(saved, encoding, shift):
    text = "\ufeff" + " " * shift + "Ђорђе 😀, Ана\r\n" * 16_000
    path = saved(text.encode(encoding))
    pieces = list(stream_verbatim(path, codec_of(path)))
    assert "".join(pieces) == text
    assert not any(piece.endswith("\r") for piece in pieces)


def test_accents_that_come_late_are_not_lost(saved):
    text = "Nada.\n" * 50_000 + "Muñoz"
    path = saved(text.encode("cp1252"))
    assert {read_text(path), *both_ways(path, "cp1252")} == {text}
    with pytest.raises(ToolkitError, match=r"line 50001: .*--encoding"):
        list(stream_text(path))
