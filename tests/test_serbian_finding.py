"""What `tag` finds in Serbian. Each case is written as it should come out."""

import re

import pytest
from labelled import assert_tagged_as
from using import lexicon_rows, pseudonymized, released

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
    "school": "Deca pohađaju OŠ „⟦COM|Sloga⟧“ i OŠ „⟦PER|Vuk Karadžić⟧“.",
    "institution": "Tužena je Javna ustanova „⟦COM|Bistre vode⟧“ ⟦TOP|Bijeljina⟧.",
    "institution's kind": "Radi u Predškolskoj ustanovi „⟦COM|Pčelica⟧“ kao kuvar.",
    "institution's patron": "Leči se u Domu zdravlja „Dr ⟦PER|Milorad Vlajković⟧“.",
    "two companies": "Tuže ⟦COM|SZR „Iskra“⟧ ⟦TOP|Čačak⟧ i ⟦COM|Alvenko a.d.⟧ zbog duga.",
    "two legal forms": "Tuženi su ⟦COM|Brezant DOO⟧ i ⟦COM|Alvenko DOO⟧ zbog duga.",
    "ruler's numeral": "Stanuje u ⟦ADR|ul. Kralja Petra I br. 14⟧, a radi drugde.",
    "numeral, no type": "Poziv je poslat: ⟦ADR|Kralja Aleksandra I 14, Čačak⟧.",
    "corner": "Sudar je bio na uglu ⟦ADR|Takovske⟧ i ⟦ADR|Kosovske⟧, oko podneva.",
    "one capital": "Skup na ⟦ADR|Trgu slobode⟧ trajao je dugo.",
    "public words": "Spise su tražile Carinarnica i komanda Jugoslovenske armije.",
    "feast days": "Dete je kod oca na Božić, za Uskrs i na Đurđevdan.",
    "landmarks": "Bio je na ⟦TOP|Zlatiboru⟧, pa otišao na ⟦TOP|Taru⟧ i na ⟦TOP|Pale⟧.",
    "inhabitant": "⟦TOP|Subotičanin⟧ ⟦PER|Petar Mali⟧ i jedna ⟦TOP|Somborka⟧ su borci.",
    "no landmark": "Žalba se odnosi na ⟦PER|Taru Jović⟧.",
    "quarter": "Živi na ⟦TOP|Banovom brdu⟧, a sin u državi ⟦TOP|Masačusets⟧.",
    "district": "Žalbu rešava načelnik ⟦TOP|Nišavskog upravnog okruga⟧.",
    "no currency": "Odbija se zahtev preko dosuđenih ⟦MONEY|300.000⟧ do ⟦MONEY|500.000 dinara⟧.",
    "a share": "Isplaćeno je ⟦MONEY|23.000 EUR⟧, svakom nasledniku po ⟦MONEY|11.500⟧.",
    "a count": "Isporučeno je traženih 12.000 komada.",
    "gazette": "Po zakonu („⟦LAW|Službeni glasnik RS“, br. 72/2009 i 81/2009⟧).",
    "form": "Prezime: ⟦PER|Zec⟧\nMesto rođenja: ⟦TOP|Sjenica⟧",
}  # fmt: skip


# Here the tagger hides more than it should, or gives another label.
INEXACT = {"initials", "flat", "feast days"}


@pytest.mark.parametrize("name", FOUND)
def test_mentions_are_tagged(name, tmp_path):
    assert_tagged_as(FOUND[name], tmp_path, "sr", exactly=name not in INEXACT)


KEPT_AND_GONE = {
    "head noun": ("[COM Direkcija za izgradnju Beograda JP]", "Direkcija za izgradnju", "Beograd"),
    "trade in capitals": ("[COM GEOADA DOO ZA GEOMATIKU]", "DOO ZA GEOMATIKU", "GEOADA"),
    "named after a river": ("[COM Kompanija Dunav osiguranje]", "Kompanija", "Dunav"),
    "district": ("[INST Načelnik Nišavskog upravnog okruga]", "okruga", "Nišav"),
    "own name": ("[INST Javna ustanova „ Bistre vode “ Bijeljina]", "Javna ustanova „", "Bistre"),
    "school": ("[INST OŠ „ 9. Maj “]", "OŠ „", "Maj"),
    "ruler's numeral": ("[ADR Bulevar kralja Petra II 5]", r"Bulevar [^\d]*[a-zć] \d", "Petra"),
}


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize(("text", "kept", "gone"), KEPT_AND_GONE.values(), ids=KEPT_AND_GONE)
def test_a_name_goes_and_its_kind_stays(text, kept, gone, seed):
    release = released(text, "sr", seed).text
    assert re.search(kept, release) and gone not in release


def test_a_towns_people_follow_it():
    towns = {r["name"]: r["adjective"] for r in lexicon_rows("adjectives", "sr")}
    text = "[TOP Novi Sad] , novosadski , Novosađanin , Novosađanke , sa Novosađanima ."
    for seed in "abcdef":
        town, adjective, man, women, men = released(text, "sr", seed).text[:-2].split(" , ")
        assert towns[town] == adjective and town != "Novi Sad"
        assert {word[:3] for word in (man, women, men[3:])} == {adjective[:3].title()}
        assert man.endswith(("in", "ac", "ija")) and women.endswith("ke") and men.endswith("ma")


# What follows the first line must match, with the first line's new name for {}.
FOLLOWS = {
    "word at the start": ("[COM Sloboda a.d.]", "Sloboda je platila .", "{} je platila"),
    "possessive": ("[COM Hemofarm a.d.]", "Nema Hemofarmovih ljudi .", "Nema {}(ov|ev|in)ih "),
    "unlisted owner": ("[COM Metalac a.d.]", "To je Metalčev direktor .", "To je {}(ov|ev|in) "),
    "bare figure": ("[MONEY 5.000 dinara]", "Od 5.000 nema ni 5.000 kg .", "Od {} .* 5.000"),
}  # fmt: skip


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize(("tagged", "rest", "expected"), FOLLOWS.values(), ids=FOLLOWS)
def test_an_untagged_copy_follows(tagged, rest, expected, seed):
    first, second = released(f"{tagged}\n{rest}", "sr", seed).text.splitlines()
    new = first.split()[0]
    assert new not in tagged
    assert re.match(expected.format(f"{new.rstrip('ao')}[ao]?"), second)


@pytest.mark.parametrize("seed", "abc")
def test_cases_that_only_last_letters_suggest(seed):
    text = "[PER Radana Katića] nema .\n[PER Radan Katić] je tu .\n[TOP Katmandu]\nna [TOP Tari]"
    release = released(text, "sr", seed)
    assert len({row["entity"] for row in release.rows if row["entity_group"] == "PER"}) == 1
    assert release.new["Katmandu"] in {row["name"] for row in lexicon_rows("municipalities", "sr")}
    assert release.text.splitlines()[-1].startswith("na ")


def test_by_ones_own_hand_is_no_initial():
    text = pseudonymized("Ministar\nAleksandar Antić, s. r.", lang="sr").text
    assert text.endswith(", s. r.") and "Antić" not in text
