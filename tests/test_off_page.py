"""Text that is on no page is replaced, but its guesses leave the page alone."""

import pikepdf
import pytest
from pages import print_pdf
from using import pdf_text, pseudokit, report

PAGE = "El solicitante, D. Gregorio Pujol Ferrer, presenta el punto 1 del escrito en el registro."


def released(tmp_path, author="", bookmarks=(), name="a"):
    with pikepdf.open(print_pdf(PAGE, tmp_path / "page.pdf")) as pdf:
        pdf.docinfo["/Author"] = author
        with pdf.open_outline() as outline:
            outline.root.extend(pikepdf.OutlineItem(title, 0) for title in bookmarks)
        pdf.save(tmp_path / f"{name}.pdf", static_id=True)
    pseudokit("run", tmp_path / f"{name}.pdf", "-o", tmp_path, "--seed", "a")
    rows = report(tmp_path / f"private/{name}_replacements.tsv")
    return {row["original_text"]: row["anonymized_text"] for row in rows}


@pytest.mark.parametrize("author", ["benvolokh", "Registro", "Pujol, G. (Urbanismo)"])
def test_an_author_goes_whole_and_changes_no_other_word(tmp_path, author):
    new = released(tmp_path, author)
    assert new.keys() == {"Gregorio Pujol Ferrer", author}
    assert author not in (tmp_path / "release/a.conllu").read_text("utf-8")


def test_an_author_who_is_on_the_page_has_one_surrogate(tmp_path):
    new = released(tmp_path, "Gregorio Pujol Ferrer")["Gregorio Pujol Ferrer"]
    with pikepdf.open(tmp_path / "release/a.pdf") as pdf:
        assert str(pdf.docinfo["/Author"]) == new
    assert new in pdf_text(tmp_path / "release/a.pdf")


def test_a_name_run_together_is_found_and_short_codes_stay(tmp_path):
    new = released(tmp_path, bookmarks=["gpujol", "2LT", "E-1"])
    assert new.keys() == {"Gregorio Pujol Ferrer", "gpujol"}


def test_english_scraps_do_not_change_the_language(tmp_path):
    released(
        tmp_path, bookmarks=[f"This is the part that you have to fill in {n}" for n in range(9)]
    )
    assert "# lang = es" in (tmp_path / "release/a.conllu").read_text("utf-8")
