"""What `pseudonymize` changes besides the tagged mentions, and which of those it leaves.

In each case, what stands in braces is changed, and nothing else is.
"""

import random
import re

import pytest
from using import ROOT, pseudokit, released, tagged_conllu, write

from toolkit import languages
from toolkit.detect.file_names import find_in_file_name
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.labelled import read_labelled
from toolkit.languages.identify import identify
from toolkit.text.cleaned import Cleaned

SERBIAN = {
    "case forms": "[PER {Petar Marković}] tuži .\nPo {Petru} i {Markovićem} , rekao je sud .",
    "nominative of a genitive": "Tužba [PER {Zorana Lukića}] .\nZatim {Lukić} odlazi .",
    "possessives": "[PER {Ana Marković}] .\nTo je {Markovićev} stan i {Anina} kuća .",
    "other letter case": "[PER {Ana Marković}] .\nPiše {MARKOVIĆ} , pa {markoviću} .",
    "without diacritics": "[PER {Miloš Đorđević}] .\nPiše {Djordjevicu} i {Milosu} .",
    "initials": "[PER {Ljubica Perić}] .\nPotpis {Lj. P.} i M.P.",
    "everyday words": "[PER {Nada Rakić}] i [PER {Vera Toma}] .\nIma nada i vera .\nTome teži .",
    "towns": "Iz [TOP {Novog Sada}] .\nU {Novom Sadu} , {novosadski} sajam , sada novi red .",
    "town in lower case": "Iz [TOP {Novi Sad}] .\nDolazi iz {novog sada} , iz novog stana .",
    "town's adjective": "[TOP {Novi Sad}] , pred {novosadskim} sudom .",
    "company's adjective": "[COM {JP Pošte Srbije}] .\nNema poštanskih ni Poštanskih usluga .",
    "town or word": "U [TOP {Boru}] i [TOP {Nišu}] .\nRaste bor , nisu iz {Bora} , ni IZ {NIŠA} .",
    "town of an address": "Iz [ADR {Sombora , ul. Zmajeva 4}] .\nŽivi u {Somboru} .",
    "street": "U [ADR {ul. Radnička 34}] .\nU {Radničkoj ulici br. 7} je radnička menza .",
    "company": "[COM {Preduzeće za promet Alvenko d.o.o. Šabac}] .\nSa {Alvenkom} u {Šapcu} .",
    "hyphenated ending": "[COM {KTRS d.o.o.}] .\nDug {KTRS-a} raste .",
    "date": "Dana [DATE {5. marta 2021.}] .\nRok {05.03.2021.} a ne 6.3.2021.",
    "part of a date": "Dana [DATE {05.03.2021.}] .\nBilo je {5. marta} uveče .",
    "date in a law": "Dana [DATE {5.3.2021.}] po [LAW Uredbi od 5.3.2021.] .",
    "amount": "Dug je [MONEY {12.400,00 dinara}] .\nPlaća {12.400 RSD} za 12.400 m2 i 400 dinara .",
    "number": "JMBG [IDPER {0101990710008}] .\nBroj {0101990 710008} važi .",
    "parcel": "Parcela [NUMPLOT {7722}] .\nMeđa sa {7722} i 7723 .",
    "e-mail": "Adresa [CONTACT {kancelarija@primer.rs}] .\nPišite na {kancelarija@primer.rs} .",
    "courts": "[COURT Opštinski Sud U {Šidu}] i [COURT Vojni sud {valjevske} vojne oblasti] .",
    "offices": "[INST Carinarnica {Niš}] i [INST Skupština Grada {Novog Sada}] .",
    "an office's own words": "[INST Ministarstvo finansija Republike Srbije] i [INST Vlada] .",
    "reference": "[REF rešenje suda u {Vranju} Gž. br. {47/08} od {11.4.2008. godine}] .",
    "no date in a number": "[REF mišljenje broj {22/01-21-753/13}] .",
    "register": "[REF presuda P1 br. {12/20}] .",
    "gazette": "[INST Službeni list grada {Sombora} br. 24/2016] .",
    "company in a reference": "[REF Odluka Skupštine {Alvenko a.d.} broj {506/21}] .",
    "person in a title": "[MISC komentar prof. {Dragoslava Ilića}] .",
    "name of a thing": "Brodić [MISC {Galebica}] i slika [MISC Portret deteta] .",
    "schools": "[INST OŠ „ {Branko Ćopić} “ {Zrenjanin}] i [INST Osnovna škola „ {9. maj} “] .",
    "countries": "Iz [TOP Republike Srbije] , [TOP R. Srbije] i u [TOP Nemačkoj] .",
    "a town like a country": "U [TOP {Inđiji}] , a ne u [TOP Indiji] .",
    "role words": "[COM Društvu] , [ORGOTH Udruženje] i [PER Tuženoj] .",
}  # fmt: skip
SPANISH = {
    "court": "El [COURT Juzgado de Paz de {Benavente}] y el [INST Ministerio de Justicia] .",
    "date": "El [DATE {14 de marzo de 2023}] .\nVence el {14/03/2023} , no el 15/03/2023 .",
    "a word after an initial": "[PER {Ana Grandes}] .\nCon {B. Grandes} .\nGrandes obras .",
    "an office as a surname": "Firma [PER {Alcalde}] por la [COM Empresa] .",
}  # fmt: skip


def changed(marked, lang, **options):
    rows = released(re.sub("[{}]", "", marked), lang, mode="label", **options).rows
    return [row["original_text"] for row in rows]


@pytest.mark.parametrize(
    ("marked", "lang"),
    [(marked, "sr") for marked in SERBIAN.values()] + [(m, "es") for m in SPANISH.values()],
    ids=[*SERBIAN, *(f"es {name}" for name in SPANISH)],
)
def test_exactly_the_marked_words_change(marked, lang):
    assert changed(marked, lang) == re.findall(r"{(.*?)}", marked)


@pytest.mark.parametrize(
    ("types", "expected"),
    [
        (["PER"], ["Ana Ilić", "Ilić", "Ilić"]),
        (["TOP"], ["Vranju", "Vranja"]),
        (["REF"], ["Vranju", "Ilić", "47/08"]),
    ],
)
def test_a_find_counts_if_its_label_or_its_containers_is_selected(types, expected):
    text = (
        "[PER Ana Ilić] i [REF presuda suda u Vranju , predmet Ilić 47/08] .\nIlić je iz Vranja ."
    )
    assert changed(text, "sr", types=types) == expected


@pytest.mark.parametrize(
    ("text", "default", "code"),
    [
        ("Zahtev je podnet u roku i sud ga je usvojio, što nije sporno. " * 9, "es", "sr"),
        ("Захтев је поднет у року и суд га је усвојио.", "es", "sr"),
        ("Prezime: Ilić\nZanimanje: vozač\nPrebivalište: Niš\nDržavljanstvo: srpsko", "es", "sr"),
        ("The claim was made in time, and it is allowed by the court. " * 9, "sr", "en"),
        ("La solicitud se presentó por escrito y con los documentos. " * 9, "sr", "es"),
        ("Жалбата е подадена в срок и съдът я уважава.", "sr", "und"),
        ("Bonjour Marie, merci de ton message. Je te rappelle demain.", "es", "fr"),
        ("Tá Seán ina chónaí i nGaillimh agus tá sé ag obair ann.", "es", "und"),
        (
            "Vorname: Hans\nGeburtsdatum: 03.04.1980\nAnschrift: Hauptstraße 5\n"
            "Staatsangehörigkeit: deutsch\nBeruf: Lehrer\nFamilienstand: verheiratet",
            "es",
            "und",
        ),
        ("Rhoddwyd larwm i Feinwen, prydau i Bedrog, a thaliadau i Gledwyn.", "es", "cy"),
        ("Dechreuodd y tân yn y capel, a daeth y frigâd i ddiffodd y fflamau.", "es", "cy"),
        ("i always think about how i started wearing those things", "es", "en"),
        ("Review decision regarding homelessness, Housing Act 1996", "es", "en"),
        ("Ana Ilić 12345", "sr", "sr"),
        ("Ana Ilić 12345", "en", "en"),
    ],
)
def test_the_language_is_told_or_left_at_its_default(text, default, code):
    assert identify(text, default) == code


@pytest.mark.parametrize(
    ("name", "gone"),
    [
        ("resenje_Zdrnjakovic_2020", "Zdrnjakovic"),
        ("Тужба_Петровића", "Петровић"),
        ("JelenaĐurić-ugovor", "Đurić"),
        ("ugovor_o_radu", None),
        ("Zapisnik sa sednice", None),
    ],
)
def test_a_serbian_file_name_loses_only_its_people(name, gone, tmp_path):
    source = write(tmp_path / f"{name}.txt", "Ugovor je potpisao Rade Ilić, kao zakupac.")
    pseudokit("run", source, "-o", tmp_path / "out", "--lang", "sr")
    [output] = (tmp_path / "out/release").glob("*.txt")
    assert gone not in output.stem if gone else output.stem == name


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("MEllis-note", ["M", "Ellis"]),
        ("EllisMJ_2", ["Ellis", "MJ"]),
        ("M_Ellis_note", ["M_Ellis"]),
        ("Annex_B_Ellis", ["Ellis"]),
        ("Plan_M", []),
    ],
)
def test_an_initial_in_a_file_name_goes_with_its_name(name, found):
    english = languages.load("en")
    known = Known(Passage("Mark Ellis", english), [Mention(0, 10, "PER")])
    assert [name[it.start : it.end] for it in find_in_file_name(name, english, known)] == found


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("sud u  N O V I  S A D, kao", "sud u  NOVI SAD, kao"),
        ("K R A LJ E V O", "KRALJEVO"),
        ("И Л И Ћ   А Н А Ана", "ILIĆ ANA Ana"),
        ("A B C i A  B  C  D", "A B C i A  B  C  D"),
        ("A. B. C. D. Ilić", "A. B. C. D. Ilić"),
    ],
)
def test_letter_spaced_capitals_are_closed_up(raw, clean):
    cleaned = Cleaned(raw)
    assert cleaned.text == clean
    assert cleaned.raw_span(0, len(clean)) == (0, len(raw))


@pytest.mark.parametrize("lang", ["sr", "en"])
def test_the_quick_look_misses_no_repeat_that_reading_the_whole_text_finds(lang):
    choose, compared = random.Random(0), 0
    for _, text, spans, *_ in [*read_labelled(ROOT / "corpus" / lang / "develop")] * 3:
        cleaned = Cleaned(text)
        passage = Passage(cleaned.text, languages.load(lang))
        mentions = [
            Mention(cleaned.clean_offset(start), cleaned.clean_offset(end), label)
            for start, end, label, *_ in spans
            if choose.random() < 0.5
        ]
        known, rest = Known(passage, mentions), passage.without(mentions)
        whole = {
            find[:3]
            for find in known.find(passage)
            if rest.text[find.start : find.end] == passage.text[find.start : find.end]
        }
        assert whole <= {find[:3] for find in known.find_in_rest(passage, rest)}
        compared += len(whole)
    assert compared > 50


def test_a_regrouped_number_is_found_among_hundreds_of_known_ones(tmp_path):
    known = " , ".join(f"[IDOTH {48151000 + 7 * n}]" for n in range(250))
    text = tagged_conllu(f"Constan {known} . Se repite 48 151 063 , y no 48 151 064 .", "es")
    pseudokit("pseudonymize", "-i", write(tmp_path / "a.conllu", text), "-o", tmp_path / "out")
    result = (tmp_path / "out/release/a.conllu").read_text("utf-8")
    assert "48 151 063" not in result and "48 151 064" in result
