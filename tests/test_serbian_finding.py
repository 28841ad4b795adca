"""What `tag` finds in Serbian. Each case is written as it should come out."""

import pytest
from labelled import load, score, tagged_spans, unmark
from using import ROOT

FOUND = {
    "case forms": "Po tužbi ⟦PER|Jelene Savić⟧ protiv ⟦PER|Darka Mitića⟧ iz ⟦TOP|Kragujevca⟧.",
    "surname first": "Tuženom ⟦PER|Marić Gaji⟧ dostavljen je poziv.",
    "parent's name": "Okrivljeni ⟦PER|Tošić (Milana) Petar⟧ i ⟦PER|Lukić M. Jovan⟧ ćute.",
    "unlisted surname": "Izjavu je dao ⟦PER|Zdrnjaković⟧, a ⟦PER|Zdrnjakovićev⟧ sin nije.",
    "initials": "Saslušani su ⟦PER|Lj. E.⟧ i ⟦PER|G. S.⟧ kao svedoci.\nM.P.",
    "cyrillic": "Захтев ⟦PER|Љубице Његован⟧ из ⟦TOP|Новог Сада⟧ је усвојен.",
    "everyday words": "Rok je 15 dana, a troškovi radova nisu veći od onoga što je sada ugovoreno.",
    "offices": "Odluka Vrhovnog suda Srbije i Ministarstva finansija Republike Srpske.",
    "town like a word": "Preminuo je u ⟦TOP|Boru⟧, a živeo u ⟦TOP|Nišu⟧.",
    "unlisted village": "Tužilac je iz ⟦TOP|Zdrnjevca⟧.",
    "square": "Predaje se na adresi ⟦ADR|Trg slobode 1⟧.",
    "flat": "Prodaje se ⟦ADR|stan br. 9, na trećem spratu⟧ zgrade.",
    "legal form last": "Radi u ⟦COM|Alvenko d.o.o.⟧ kao vozač.",
    "legal form first": "Račun je izdalo ⟦COM|JKP „Čist grad“⟧ juče.",
    "school": "Deca pohađaju OŠ „⟦PROPN|Sloga⟧“.",
    "gazette": "Po zakonu („⟦LAW|Službeni glasnik RS“, br. 72/2009 i 81/2009⟧).",
    "form": "Prezime: ⟦PER|Zec⟧\nMesto rođenja: ⟦TOP|Sjenica⟧",
}  # fmt: skip


@pytest.mark.parametrize("marked", FOUND.values(), ids=FOUND)
def test_mentions_are_tagged_exactly(marked, tmp_path):
    text, expected = unmark(marked)
    [found] = tagged_spans(tmp_path, [text], "sr")
    assert [(text[a:b], label) for a, b, label in found] == [
        (text[a:b], label) for a, b, label in expected
    ]


def test_accuracy_on_the_development_text(tmp_path):
    figures = score(tmp_path, load(ROOT / "corpus/sr/develop"), "sr")
    assert figures["direct"] > 0.97 and figures["precision"] > 0.96
