"""A released form still works, and its values agree with what its pages show."""

import pypdfium2
import pytest
from pdf_parts import NAME, SURNAME, Draft, release, words
from pikepdf import Dictionary, Name, Object
from using import pdf_text

COMBO, RADIO, MULTILINE, COMB = 1 << 17, 1 << 15, 1 << 12, 1 << 24


def shown_by_poppler(done):
    return " ".join(pdf_text(done.path).split())


def shown_by_pdfium(done):
    """From the appearances alone."""
    with pypdfium2.PdfDocument(done.path) as document:
        pypdfium2.raw.FPDFPage_Flatten(document[0], 0)
        return " ".join(document[0].get_textpage().get_text_range().split())


@pytest.mark.parametrize("mode", ["surrogate", "label", "mask"])
@pytest.mark.parametrize("shows", [NAME, "", None], ids=["drawn", "empty", "no-appearance"])
def test_a_value_and_its_appearance_agree(tmp_path, shows, mode):
    draft = Draft()
    draft.field("Nombre", shows, V=NAME, DV=NAME, RV=f"<p>{NAME}</p>", MaxLen=len(NAME))
    done = release(draft, tmp_path, "--mode", mode)
    (field,), new = done.pdf.Root.AcroForm.Fields, done.new[NAME]
    assert ("Nombre", new, new) == (field.T, field.V, field.DV) and field.MaxLen >= len(new)
    assert shown_by_poppler(done).count(new) == shown_by_pdfium(done).count(new) == 1
    assert not done.holds(SURNAME)


def test_a_removed_value_leaves_its_field_empty(tmp_path):
    draft = Draft()
    draft.field("Nombre", NAME, V=NAME)
    done = release(draft, tmp_path, "--mode", "remove", "--no-notice")
    assert (str(done.annotations[0].V), shown_by_pdfium(done)) == ("", "Firmado por")


def test_a_field_s_name_gives_its_value_away(tmp_path):
    draft = Draft()
    draft.field("txt_3", "77120456", V="77120456", TU="Número de pasaporte")
    done = release(draft, tmp_path)
    assert done.annotations[0].V == done.new["77120456"] != "77120456"
    assert done.new["77120456"] in shown_by_pdfium(done) and not done.holds("77120456")


def test_the_page_gives_a_value_away(tmp_path):
    draft = Draft(words("Apellidos:", 140, 300))
    draft.field("Text1", "Bueno", V="Bueno", Rect=[200, 296, 400, 314])
    done = release(draft, tmp_path)
    assert done.new["Bueno"] == done.annotations[0].V and not done.holds("Bueno")


def test_a_value_that_a_script_formatted_becomes_what_the_page_shows(tmp_path):
    draft = Draft()
    draft.field("Text1", "3 de mayo de 2021", V="20210503")
    done = release(draft, tmp_path)
    assert done.new["3 de mayo de 2021"] == done.annotations[0].V


def test_a_number_with_a_field_for_each_part_is_shared_out(tmp_path):
    draft, parts = Draft(words("IBAN", 160, 300)), ["ES91", "2100", "0418", "4502", "0005", "1332"]
    for at, part in enumerate(parts):
        draft.field(f"c{at}", part, V=part, Rect=[190 + 33 * at, 296, 223 + 33 * at, 314])
    done = release(draft, tmp_path)
    new = done.new[" ".join(parts)]
    assert [field.V for field in done.annotations] == new.split()
    assert new in shown_by_pdfium(done) and "4502" not in done.conllu


def test_a_number_with_a_field_for_each_digit_is_shared_out(tmp_path):
    draft = Draft(words("DNI:", 100, 304))
    for at, digit in enumerate("12345678Z"):
        draft.field(f"d{at}", digit, V=digit, Rect=[130 + 16 * at, 300, 145 + 16 * at, 316])
    done = release(draft, tmp_path)
    assert [field.V for field in done.annotations] == list(done.new["12345678Z"])
    assert done.new["12345678Z"] in shown_by_pdfium(done).replace(" ", "")


def test_a_value_that_overflows_its_box_is_replaced_to_its_end(tmp_path):
    draft = Draft()
    draft.field("Motivo", "Lo solicita", V=f"Lo solicita\rD. {NAME}", Ff=MULTILINE)
    done = release(draft, tmp_path)
    assert f"Lo solicita\rD. {done.new[NAME]}" == done.annotations[0].V


@pytest.mark.parametrize("cell", [14, 22])
def test_a_comb_is_redrawn_a_character_to_a_cell(tmp_path, cell):
    draft = Draft()
    cells = b"".join(words(char, 5 + cell * at, 4) for at, char in enumerate("12345678Z"))
    draft.field("DNI", V="12345678Z", Ff=COMB, MaxLen=9, AP=Dictionary(N=draft.form(cells)))
    done = release(draft, tmp_path)
    assert done.new["12345678Z"] == done.annotations[0].V
    assert done.new["12345678Z"] in shown_by_pdfium(done).replace(" ", "")
    assert "12345678" not in "".join(done.conllu.split())


def test_a_surrogate_in_letters_that_the_form_s_font_lacks_is_shown(tmp_path):
    draft = Draft()
    draft.field("Име и презиме", V="Драган Петровић")
    draft.root.AcroForm.NeedAppearances = True
    done = release(draft, tmp_path, lang="sr")
    new = done.new["Драган Петровић"]
    assert new == done.annotations[0].V
    assert new in shown_by_poppler(done) and new in shown_by_pdfium(done)


@pytest.mark.parametrize("mode", ["surrogate", "mask"])
def test_a_choice_is_still_one_of_its_options(tmp_path, mode):
    draft, options = Draft(), [["1", "Ana Pérez Gil"], ["2", NAME], "Ninguno"]
    draft.field("Tutor", NAME, FT=Name.Ch, Ff=COMBO, V="2", Opt=options)
    done = release(draft, tmp_path, "--mode", mode)
    field = done.annotations[0]
    assert field.V == field.Opt[1][0] != field.Opt[0][0] and field.Opt[2] == "Ninguno"
    assert field.Opt[0][1] != field.Opt[1][1] and str(field.Opt[1][1]) in shown_by_pdfium(done)
    assert not (done.holds(SURNAME) or done.holds("Pérez"))


def test_radio_buttons_keep_their_state_under_new_names(tmp_path):
    draft, states = Draft(), [Name(f"/{NAME}"), Object.parse(b"/Ning#FAn")]
    group = draft.new(FT=Name.Btn, Ff=RADIO, T="Tutor", V=states[0], Kids=[])
    draft.root.AcroForm = Dictionary(Fields=[group])
    for at, state in enumerate(states):
        area, looks = [50 + 20 * at, 50, 62 + 20 * at, 62], Dictionary()
        looks[state] = draft.form(b"2 2 8 8 re f", area)
        appearances = Dictionary(N=looks, D=Dictionary(Off=draft.form(words(NAME, 0, 0))))
        shown = Name.Off if at else state
        group.Kids.append(
            draft.annotate("Widget", Parent=group, Rect=area, AP=appearances, AS=shown)
        )
    done = release(draft, tmp_path)
    (group,) = done.pdf.Root.AcroForm.Fields
    assert group.V == group.Kids[0].AS == Name(f"/{done.new[NAME]}")
    assert group.Kids[0].AP.N[group.V].read_bytes().split()[:5] == b"2 2 8 8 re".split()
    assert Name.Off == group.Kids[1].AS and group.Kids[1].AP.N.get(states[1]) is not None
    assert not done.holds(SURNAME)


@pytest.mark.parametrize("cover", ["Square", "Redact", "white"])
def test_a_value_that_was_covered_up_is_emptied(tmp_path, cover):
    draft = Draft()
    field = draft.field("Motivo", "embarazo", V="embarazo")
    if cover == "white":
        field.AP.N.write(b"1 g " + field.AP.N.read_bytes())
    else:
        draft.annotate(cover, IC=[0, 0, 0])
    done = release(draft, tmp_path)
    assert "/V" not in done.pdf.Root.AcroForm.Fields[0] and not done.holds("embarazo")
    assert "page 1: a hidden note or field was removed" in done.said


def test_a_tick_that_was_covered_up_is_cleared(tmp_path):
    draft = Draft()
    looks = Dictionary(N=Dictionary(Yes=draft.form(b"2 2 8 8 re f")))
    draft.field("Embarazo", FT=Name.Btn, V=Name.Yes, AS=Name.Yes, AP=looks)
    draft.annotate("Square", IC=[0])
    done = release(draft, tmp_path)
    box = done.annotations[0]
    assert (box.get("/V"), box.AS) == (None, Name.Off)


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_field_is_matched_with_its_words_on_a_turned_and_cropped_page(tmp_path, turn):
    draft = Draft()
    draft.page.Rotate, draft.page.CropBox = turn, [40, 90, 560, 700]
    draft.field("Text1", f"D. {NAME}", V=f"D. {NAME}")
    done = release(draft, tmp_path)
    assert f"D. {done.new[NAME]}" == done.annotations[0].V
