"""Welsh: which documents count as it, and what its rules find."""

import pytest
from pages import print_pdf, scan
from using import pseudokit, write

from toolkit import languages
from toolkit.detect import propose
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.labelled import unmark
from toolkit.languages.identify import identify

ENGLISH = "The council has considered your application and it is refused for these reasons. " * 40
WELSH = "Mae'r cyngor wedi ystyried eich cais ac mae wedi ei wrthod am y rhesymau hyn. "


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (WELSH, "cy"),
        ("Enw: Huw Puw\nCyfeiriad: 4 Heol y Parc\nFfôn: 01248 700123", "cy"),
        (f"{WELSH * 9}{ENGLISH}", "cy"),
        (f"{ENGLISH * 30}{WELSH}{ENGLISH}", "cy"),
        (f"Ffôn / Phone: 01248 700123\nDyddiad / Date: 3 May\n{ENGLISH}", "cy"),
        (f"Mae West, Tŷ Gwyn, Ffordd y Môr, Llanfair ym Muallt\n{ENGLISH}", "en"),
        ("La solicitud se presentó por escrito y con los documentos. " * 9, "es"),
        ("Der Antrag ist mit den Unterlagen bei dem Gericht nicht eingegangen. " * 9, "de"),
    ],
    ids=["prose", "form", "half", "passage", "letterhead", "address", "spanish", "german"],
)
def test_english_with_real_welsh_is_welsh(text, code):
    assert identify(text) == code


def test_another_language_is_refused_with_the_choices(tmp_path):
    source = write(tmp_path / "a.txt", "Der Antrag ist bei dem Gericht nicht eingegangen. " * 9)
    result = pseudokit("run", source, "-o", tmp_path / "out", expect=1)
    assert "German" in result.output and "--lang es|sr|cy|en" in result.output


FOUND = {
    "titles": "Daeth y Cyng. ⟦PER|Tranter⟧, y Parchedig ⟦PER|Okoro⟧ a'r Barnwr ⟦PER|Ashby⟧.",
    "patronym": "Llofnodwyd gan ⟦PER|Rhodri ap Gwilym⟧ ac ⟦PER|Angharad Puw⟧.",
    "mutated": "Aeth y llythyr at ⟦PER|Ddafydd Huws⟧ yng ⟦TOP|Nghaerfyrddin⟧ o ⟦TOP|Lundain⟧.",
    "county": "Mae Cyngor ⟦TOP|Sir Ddinbych⟧ yng Nghymru wedi cytuno.",
    "address": "Mae'n byw yn ⟦ADR|Fflat 2, 14 Stryd y Bont⟧, ⟦TOP|Pwllheli⟧ ⟦TOP|LL53 5RT⟧.",
    "mutated street": "Mae'r safle ar ⟦ADR|Deras Glanrafon⟧, ger ⟦ADR|12 Mill Road⟧.",
    "house": "Symudodd y teulu o ⟦ADR|Dyddyn Llwydion⟧ y llynedd.",
    "companies": "Talwyd ⟦COM|Adeiladwyr Teifi Cyf⟧ a ⟦COM|Puw a'i Feibion⟧ gan ⟦COM|Garej Tegid⟧.",
    "dates": "Ar yr ⟦DATE|2il o Fawrth 2021⟧, ym ⟦DATE|Mehefin 2020⟧ ac ar ⟦DATE|5 Hyd 2019⟧.",
    "date in words": "Bu farw ar y ⟦DATE|trydydd ar hugain o Ragfyr⟧, ddydd Mawrth.",
    "amounts": "Talodd ⟦MONEY|£2 filiwn⟧, ⟦MONEY|dau gant o bunnoedd⟧ a ⟦MONEY|50 ceiniog⟧.",
    "law": "Gweler adran 4 o ⟦LAW|Ddeddf Tai (Cymru) 2014⟧ ac ⟦LAW|O.S. 2015/1272⟧.",
    "no law": "Rhoddwyd Gorchymyn i Mr ⟦PER|Huw Puw⟧ yn ⟦DATE|2014⟧.",
    "bank": "Rhif y cyfrif yw ⟦NUMACC|61029947⟧, cod didoli ⟦NUMACC|40-37-13⟧.",
    "codes": "Ein cyf: ⟦REF|TC/88214⟧. Rhif y claf yw ⟦IDPER|D448120⟧; rhif ⟦IDOTH|77120⟧.",
    "insurance": "Rhif Yswiriant Gwladol: ⟦IDPER|JW 48 21 07 C⟧",
    "form": "Cyfenw: ⟦PER|Bell⟧\nEnw cyntaf: ⟦PER|Haf⟧\nDyddiad geni: ⟦DATE|04/05/1980⟧",
    "bilingual table": "Cyfenw / Surname\tTref / Town\n⟦PER|Bell⟧\t⟦TOP|Bodfeurwen⟧",
    "english": "Mrs ⟦PER|Ann Hale⟧ of ⟦ADR|3 Park Lane⟧ paid ⟦MONEY|ten pounds⟧ on ⟦DATE|4 May⟧.",
    "nothing": "Yn yr adran hon. Rhaid i Weinidogion Cymru a Llys y Goron ddilyn y ffordd orau.",
}


@pytest.mark.parametrize("name", FOUND)
def test_the_rules_find(name):
    text, wanted = unmark(FOUND[name])
    passage = Passage(text, languages.load("cy"))
    found = settle(passage, propose(passage))
    assert [(m.label, text[m.start : m.end]) for m in found] == [
        (m.label, text[m.start : m.end]) for m in wanted
    ]


def test_a_scan_is_read_as_welsh_without_being_told(tmp_path):
    text = f"{WELSH}Mae'r tŷ ger y dŵr yn eiddo i Siôn Llŷr Huws, ac nid oes sŵn yno."
    image = scan(print_pdf(text, tmp_path / "a.pdf"), tmp_path / "a.png")
    pseudokit("run", image, "-o", tmp_path / "out", "--seed", "a")
    released = (tmp_path / "out/release/a.conllu").read_text("utf-8")
    assert "dŵr" in released and "Huws" not in released
