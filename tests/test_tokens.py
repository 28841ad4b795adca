"""Tokens and sentences."""

import re

import pytest
import spacy
from using import pseudokit, write

from toolkit.text.script import in_cyrillic


def sentences(text, lang, folder):
    pseudokit("extract", write(folder / "a.txt", text), "-o", folder / "a.conllu", "--lang", lang)
    blocks = (folder / "a.conllu").read_text("utf-8").strip().split("\n\n")
    return [" ".join(re.findall(r"(?m)^\d+\t([^\t]+)", block)) for block in blocks]


@pytest.mark.parametrize("lang", ["es", "en"])
def test_spacys_abbreviations_keep_their_full_stop(lang, tmp_path):
    listed = spacy.blank(lang).tokenizer.rules
    text = " ".join(form for form in listed if re.fullmatch(r"[^\W\d]{2,}\.", form))
    assert text.count(".") > 20 and sentences(text, lang, tmp_path) == [text]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("(art.5), Sr.Gil", "( art. 5 ) , Sr. Gil"),
        ("Luz,s.l.u., etc.)", "Luz , s.l.u. , etc. )"),
        ("«D.ª Ana» n.º3 y 2.º-B", "« D.ª Ana » n.º 3 y 2.º - B"),
        ("(ana@example.org): 1.200,50€...", "( ana@example.org ) : 1.200,50 € ..."),
    ],
)
def test_marks_stand_alone_but_for_an_abbreviations_own(text, tokens, tmp_path):
    assert sentences(text, "es", tmp_path) == [tokens]


WELSH = [
    ("Mae'r plant a’i fam i'w gweld", "Mae 'r plant a ’i fam i 'w gweld"),
    ("MAE'R Cyng. O'Neill yma, e.e. heddiw", "MAE 'R Cyng. O'Neill yma , e.e. heddiw"),
    ("Mae Dewi'n canu o'ch blaen.", "Mae Dewi 'n canu o 'ch blaen ."),
]


@pytest.mark.parametrize(("text", "tokens"), WELSH)
def test_welsh_is_a_language_of_spacy(text, tokens):
    nlp = spacy.blank("cy")
    assert nlp.lang == "cy" and nlp("ac")[0].is_stop
    assert [token.text for token in nlp(text)] == tokens.split()


@pytest.mark.parametrize(("text", "tokens"), WELSH)
def test_extract_cuts_welsh_alike(text, tokens, tmp_path):
    assert sentences(text, "cy", tmp_path) == [tokens]


def test_a_welsh_sentence_may_end_in_hon(tmp_path):
    assert len(sentences("Darllenwch y ddogfen hon. Diolch.", "cy", tmp_path)) == 2


@pytest.mark.parametrize("script", [str, in_cyrillic], ids=["latin", "cyrillic"])
@pytest.mark.parametrize(
    ("text", "cut"),
    [
        ("Živi u ul. Cara Dušana br. 5.", "Živi u ul. Cara Dušana br. 5 ."),
        ("Zora d.o.o. Niš i v.d. Direktora", "Zora d.o.o. Niš i v.d. Direktora"),
        ("Svedoci Š. Đ. Čolić, Č.Ž. i Lj. Perić", "Svedoci Š. Đ. Čolić , Č.Ž. i Lj. Perić"),
        ("Bilo je 2020. god. Marku teško", "Bilo je 2020 . god. Marku teško"),
        ("NIŠ, 15. MARTA 2020. GODINE", "NIŠ , 15 . MARTA 2020 . GODINE"),
        ("Dana 5. maja 2020. Marko je došao", "Dana 5 . maja 2020 . Marko je došao"),
        ("Po čl. 136. st. 2. Zakona o radu", "Po čl. 136 . st. 2 . Zakona o radu"),
        ("U smislu člana 5. ZPP-a", "U smislu člana 5 . ZPP - a"),
        ("Tako kaže član 5. Na to se poziva", "Tako kaže član 5 .|Na to se poziva"),
        ("Mr. sc. Ilić, inž. građ. Gž. 12", "Mr. sc. Ilić , inž. građ. Gž. 12"),
        ("Od 5. okt. itd. dalje", "Od 5 . okt. itd. dalje"),
        ("Rođen je 1980. Živi u Nišu", "Rođen je 1980 .|Živi u Nišu"),
    ],
)
def test_serbian_is_cut_alike_in_both_scripts(text, cut, script, tmp_path):
    assert sentences(script(text), "sr", tmp_path) == script(cut).split("|")
