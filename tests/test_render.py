"""The typeset PDF."""

import pypdfium2
from pages import print_pdf
from using import pdf_text, pseudokit, write


def rendered(source):
    conllu, pdf = source.with_name("x.conllu"), source.with_name("x.pdf")
    pseudokit("extract", source, "-o", conllu)
    return pdf, pseudokit("render", conllu, "-o", pdf)


def test_every_script_is_searchable(tmp_path):
    text = "Año, pingüino, ¿qué? Dŵr, tŷ, ẁ. Đorđe Čačić, žš. Ђорђе Љубић, њџ."
    pdf, result = rendered(write(tmp_path / "a.txt", text))
    assert pdf_text(pdf).strip() == text and not result.stderr


def test_a_character_that_the_font_lacks_is_shown_and_reported(tmp_path):
    pdf, result = rendered(write(tmp_path / "a.txt", "Firma 王 aquí ☒"))
    assert (
        "Firma □ aquí [x]" in pdf_text(pdf)
        and "1 character" in result.stderr
        and "王" not in result.stderr
    )


def test_the_sources_pages_and_paragraphs_are_kept(tmp_path):
    dense = "La solicitud se tramita por el procedimiento ordinario. " * 150
    source = print_pdf(
        f"Primer párrafo.\n\nSegundo párrafo.\f\f{dense}", tmp_path / "a.pdf", size=8
    )
    pdf, _ = rendered(source)
    first, blank, last, _ = pdf_text(pdf).split("\f")
    assert [line for line in first.splitlines() if line] == ["Primer párrafo.", "Segundo párrafo."]
    assert not blank.strip() and last.split() == dense.split()


def test_long_text_runs_over_pages_and_stays_inside_them(tmp_path):
    text = "".join(f"Fila {n}\t{'celda larga ' * 12}\t{'x' * 150}\n" for n in range(60))
    pdf, _ = rendered(write(tmp_path / "a.txt", text))
    document = pypdfium2.PdfDocument(pdf)
    assert len(document) > 1
    shown = "".join(page.get_textpage().get_text_bounded() for page in document)
    assert sorted("".join(shown.split())) == sorted("".join(text.split()))
