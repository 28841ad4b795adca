import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolkit.document import Annotation
from toolkit.languages.grammar import GIVEN, ORGANISATION, PLACE, STREET, SURNAME
from toolkit.languages.sr.grammar import GRAMMAR
from toolkit.lexicon import lexicon
from toolkit.text.spelling import fold, key

OBLIQUE = ("gen", "dat", "acc", "ins")


def marked(text):
    """Words in square brackets, each as form or form/lemma/tag, with the text around them."""
    before, words, after = re.split(r"[\[\]]", text)
    return tuple(Annotation(*word.split("/")) for word in words.split()), before, after


@pytest.mark.parametrize(
    ("kind", "gender", "forms"),
    [
        (GIVEN, "m", "Petar Petra Petru Petra Petrom Petre Petrov"),
        (GIVEN, "m", "Pavao Pavla Pavlu Pavla Pavlom Pavao Pavlov"),
        (GIVEN, "m", "Marko Marka Marku Marka Markom Marko Markov"),
        (GIVEN, "m", "Đorđe Đorđa Đorđu Đorđa Đorđem Đorđe Đorđev"),
        (GIVEN, "m", "Mile Mileta Miletu Mileta Miletom Mile Miletov"),
        (GIVEN, "m", "Luka Luke Luki Luku Lukom Luka Lukin"),
        (GIVEN, "m", "Uroš Uroša Urošu Uroša Urošem Urošu Urošev"),
        (GIVEN, "m", "Predrag Predraga Predragu Predraga Predragom Predraže Predragov"),
        (GIVEN, "m", "Jakov Jakova Jakovu Jakova Jakovom Jakove Jakovljev"),
        (GIVEN, "m", "Toni Tonija Toniju Tonija Tonijem Toni Tonijev"),
        (GIVEN, "f", "Milica Milice Milici Milicu Milicom Milice Miličin"),
        (GIVEN, "f", "Ines Ines Ines Ines Ines Ines Inesin"),
        (SURNAME, "m", "Ilić Ilića Iliću Ilića Ilićem Iliću Ilićev"),
        (SURNAME, "f", "Ilić Ilić Ilić Ilić Ilić Ilić Ilićkin"),
        (SURNAME, "m", "Sremac Sremca Sremcu Sremca Sremcem Sremac Sremčev"),
        (SURNAME, "m", "Popov Popova Popovu Popova Popovim Popov Popovljev"),
        (SURNAME, "m", "Paroški Paroškog Paroškom Paroškog Paroškim Paroški Paroškog"),
    ],
)
def test_names_decline(kind, gender, forms):
    lemma, *expected = forms.split()
    inflections = (*OBLIQUE, "voc", "adjective:")
    assert [GRAMMAR.inflect(kind, lemma, one, gender) for one in inflections] == expected


@pytest.mark.parametrize(
    "forms",
    [
        "Novi Sad, Novog Sada, Novom Sadu, Novi Sad, Novim Sadom",
        "Šabac, Šapca, Šapcu, Šabac, Šapcem",
        "Čačak, Čačka, Čačku, Čačak, Čačkom",
        "Užice, Užica, Užicu, Užice, Užicem",
        "Požega, Požege, Požegi, Požegu, Požegom",
        "Odžaci, Odžaka, Odžacima, Odžake, Odžacima",
        "Divčibare, Divčibara, Divčibarama, Divčibare, Divčibarama",
        "Pljevlja, Pljevalja, Pljevljima, Pljevlja, Pljevljima",
        "Banja Luka, Banje Luke, Banjoj Luci, Banju Luku, Banjom Lukom",
        "Nova Varoš, Nove Varoši, Novoj Varoši, Novu Varoš, Novom Varoši",
        "Suvi Do, Suvog Dola, Suvom Dolu, Suvi Do, Suvim Dolom",
        "Kosovo Polje, Kosova Polja, Kosovu Polju, Kosovo Polje, Kosovom Poljem",
        "Gadžin Han, Gadžinog Hana, Gadžinom Hanu, Gadžin Han, Gadžinim Hanom",
        "Donji Breg, Donjeg Brega, Donjem Bregu, Donji Breg, Donjim Bregom",
        "Novi Banovci, Novih Banovaca, Novim Banovcima, Nove Banovce, Novim Banovcima",
        "Lipar na Uni, Lipara na Uni, Liparu na Uni, Lipar na Uni, Liparom na Uni",
        "Srem i Bačka, Srema i Bačke, Sremu i Bačkoj, Srem i Bačku, Sremom i Bačkom",
        "Los Anđeles, Los Anđelesa, Los Anđelesu, Los Anđeles, Los Anđelesom",
    ],
)
def test_places_decline(forms):
    lemma, *expected = forms.split(", ")
    assert [GRAMMAR.inflect(PLACE, lemma, case) for case in OBLIQUE] == expected


@pytest.mark.parametrize(
    ("text", "lemmas", "gender", "expected"),
    [
        ("sa [Ines Kovač] je", "Ines Kovač", "f", "Zoricom Lukić"),
        ("tuženoj [Ines Kovač] se", "Ines Kovač", "f", "Zorici Lukić"),
        ("protiv tuženog [Milana Jovića]", "Milan Jović", "m", "Koste Lukića"),
        ("Sud je saslušao [Milana Jovića].", "Milan Jović", "m", "Kostu Lukića"),
        ("koga zastupa [Milana Jović],", "Milana Jović", "f", "Zorica Lukić"),
        ("od [Zorić Andrije] iz", "Zorić Andrija", "m", "Lukić Koste"),
        ("prodao [Janjić Radomiru] za", "Janjić Radomir", "m", "Lukić Kosti"),
        ("protiv [DJORDJA DJORDJEVICA]", "Đorđe Đorđevic", "m", "Koste Lukića"),
        ("Marko ([Petra]) Jović", "Petar", "m", "Koste"),
        ("Ana Ilić, rođ. [Sekulić],", "Sekulić", "f", "Lukić"),
        ("Poštovani gospodine [Petroviću],", "Petrović", "m", "Lukiću"),
        ("gđi [Petrović] je", "Petrović", "f", "Lukić"),
        ("u [Miličinoj] kući", "Milica", "f", "Zoričinoj"),
        ("[Živoradovim] novcem", "Živorad", "m", "Kostinim"),
        ("[Markovićev] stan", "Marković", "m", "Lukićev"),
        ("[Markovićkin] stan", "Marković", "f", "Lukićkin"),
        ("rekla je [Petrovićeva].", "Petrović", "f", "Lukićeva"),
        ("sa [Petrovićima]", "Petrović", "m", "Lukićima"),
        ("od [Gvozdoja Trnovca] iz", "Gvozdoje Trnovac", "m", "Koste Lukića"),
        ("Ime: [Amra]", "Amra", "f", "Zorica"),
        ("protiv: [Milana Jovića],", "Milan Jović", "m", "Koste Lukića"),
        ("zamenica javnog tužioca [Olivera Dragaš].", "Olivera Dragaš", "f", "Zorica Lukić"),
        ("punomoćnik tužioca [Olivera Dragaša] je", "Oliver Dragaš", "m", "Koste Lukića"),
        ("vozač, zvani [Mića],", "Mića", "m", "Kosta"),
        # Tags count, but not against what the form shows.
        ("[Milana/Milan/Npmsay Jovića/Jović/Npmsay]", "Milan Jović", "m", "Kostu Lukića"),
        ("sa [Ines/Ines/Npfsn Kovač/Kovač/Npmsn]", "Ines Kovač", "f", "Zoricom Lukić"),
        ("[Vesne/Vesna/Npfsn Ilić/Ilić/Npmsg]", "Vesna Ilić", "f", "Zorice Lukić"),
        ("[Milana/Milan/_/Case=Acc|Gender=Masc|Number=Sing]", "Milan", "m", "Kostu"),
    ],
)
def test_another_name_takes_the_case_that_was_read(text, lemmas, gender, expected):
    reading = GRAMMAR.read_name(*marked(text))[0]
    assert (" ".join(reading.lemmas), reading.gender) == (lemmas, gender)
    names = [
        (SURNAME, "Lukić") if word[0] == "L" else (GIVEN, {"f": "Zorica", "m": "Kosta"}[gender])
        for word in expected.split()
    ]
    pairs = zip(names, reading.inflections, strict=True)
    assert " ".join(GRAMMAR.inflect(*name, case, gender) for name, case in pairs) == expected


def test_an_ambiguous_name_has_its_other_readings_with_their_doubt():
    readings = GRAMMAR.read_name(*marked("od [Milana]."))
    assert readings[0].lemmas == ("Milan",)
    assert any(reading.lemmas == ("Milana",) and reading.doubt > 1 for reading in readings)


@pytest.mark.parametrize(
    ("kind", "text", "lemma", "surrogate", "expected"),
    [
        (PLACE, "u [Nisu]", "Niš", "Ruma", "Rumi"),
        (PLACE, "u [Indjiji]", "Inđija", "Ruma", "Rumi"),
        (PLACE, "putuje u [Beograd]", "Beograd", "Ruma", "Rumu"),
        (PLACE, "opštine [Beograd]", "Beograd", "Ruma", "Ruma"),
        (PLACE, "iz [Vranja]", "Vranje", "Ruma", "Rume"),
        (PLACE, "u [Banja Luci]", "Banja Luka", "Ruma", "Rumi"),
        (PLACE, "[REPUBLIKE SRBIJE]", "Republika Srbija", "Ruma", "Rume"),
        (PLACE, "u [Nemačkoj]", "Nemačka", "Ruma", "Rumi"),
        (PLACE, "u [Gornjem Zmijanjcu]", "Gornji Zmijanjac", "Ruma", "Rumi"),
        (PLACE, "u [SAD-u]", "SAD", "Ruma", "Rumi"),
        (PLACE, "u [novosadskom] sudu", "Novi Sad", "Šabac", "šabačkom"),
        (PLACE, "[zlatovačke] njive", "Zlatovac", "Belo Lipovo", "belolipovske"),
        (STREET, "u ulici [Dunavskoj] 5", "Dunavska", "Lipova", "Lipovoj"),
        (STREET, "[Zrenjaninski] put", "Zrenjaninska", "Lipova", "Lipov"),
        (STREET, "na [Gandijevom] putu", "Gandijeva", "Donja", "Donjem"),
        (STREET, "u [Knez Mihailovoj] 3", "Knez Mihailova", "Savska", "Savskoj"),
        (STREET, "u ulici [Jurija Gagarina]", "Jurija Gagarina", "Cara Lazara", "Cara Lazara"),
        (ORGANISATION, "od strane [Belvatrona].", "Belvatron", "Alvenza", "Alvenze"),
        (ORGANISATION, "sa [Trakomanijom]", "Trakomanija", "Adrenik", "Adrenikom"),
        (ORGANISATION, "za [Belvatron].", "Belvatron", "Alvenza", "Alvenzu"),
        (ORGANISATION, "protiv [Brezolta] d.o.o.", "Brezolta", "Adrenik", "Adrenik"),
        (ORGANISATION, "sa [NIS-om]", "NIS", "Adrenik", "Adrenik-om"),
        (ORGANISATION, "od [RNIDS-a]", "RNIDS", "Alvenza", "Alvenze"),
        (ORGANISATION, "kod [Komercijalne] banke", "Komercijalna", "Alvenza", "Alvenza"),
    ],
)
def test_a_surrogate_takes_the_form_that_was_read(kind, text, lemma, surrogate, expected):
    reading = GRAMMAR.read(kind, *marked(text))
    assert reading.lemma == lemma
    assert GRAMMAR.inflect(kind, surrogate, reading.inflection) == expected


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("ul. [Glavna] 1", "adjective"),
        ("u [Orahovoj] ulici", "adjective"),
        ("Bulevar [oslobođenja] 4", "genitive"),
        ("ul. [Maršala Birjuzova] 4", "genitive"),
    ],
)
def test_a_street_names_its_pool(text, pattern):
    assert GRAMMAR.read(STREET, *marked(text)).pattern == pattern


def test_an_adjective_is_a_lemma_of_its_own():
    assert GRAMMAR.lemma_of(GIVEN, "Milica", "adjective:oj", "f") == "Miličin"
    assert GRAMMAR.lemma_of(PLACE, "Novi Sad", "adjective:om") == "novosadski"
    assert GRAMMAR.lemma_of(GIVEN, "Milica", "dat", "f") == "Milica"


def test_every_form_of_a_name_that_may_be_drawn_leads_back_to_it():
    words = lexicon("sr")
    names = [(GIVEN, *row[:2]) for row in words.rows("given_names") if row[3] == "1"]
    names += [(SURNAME, row[0], sex) for row in words.rows("surnames") for sex in "fm"]
    lost = [
        form
        for kind, name, gender in names
        for inflection in (*OBLIQUE, "voc", "adjective:", "adjective:oj", "adjective:im")
        if fold(name)
        not in GRAMMAR.bases(fold(form := GRAMMAR.inflect(kind, name, inflection, gender)))
    ]
    assert lost == []


def test_every_form_of_a_municipality_is_read_as_it():
    lost = [
        form
        for _, name, *_ in lexicon("sr").rows("municipalities")
        for before, inflection in (("iz", "gen"), ("u", "dat"), ("za", "acc"), ("", "adjective:og"))
        for form in [GRAMMAR.inflect(PLACE, name, inflection)]
        for reading in [GRAMMAR.read(PLACE, *marked(f"{before} [{form}]"))]
        if reading.inflection != inflection or (before and key(reading.lemma) != key(name))
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("word", "base"),
    [("novom", "novi"), ("novom", "nova"), ("novosadskog", "novi sad"), ("djordja", "dorde")],
)
def test_bases(word, base):
    assert base in GRAMMAR.bases(word)


def test_an_everyday_adjective_is_no_village_s():
    assert "plana" not in GRAMMAR.bases("planske")


@pytest.mark.parametrize(
    ("label", "before", "original", "surrogate", "expected"),
    [
        ("PER", "razgovor s ", "Anom", "Zoricom", ("s", "sa")),
        ("PER", "S ", "Anom", "Ksenijom", ("S", "Sa")),
        ("PER", "razgovor s ", "Anom", "Milicom", None),
        ("PER", "razgovor sa ", "Zoricom", "Anom", None),
        ("PER", "pošao k ", "Ani", "Goranu", ("k", "ka")),
        ("PER", "odnos ", "Ane", "Zorice", None),
        ("TOP", "stan na ", "Vračaru", "Čačku", ("na", "u")),
        ("TOP", "stan u ", "Čačku", "Novom Beogradu", ("u", "na")),
        ("TOP", "dolazi sa ", "Voždovca", "Niša", ("sa", "iz")),
        ("TOP", "dolazi iz ", "Niša", "Voždovca", ("iz", "sa")),
        ("TOP", "graniči se sa ", "Voždovcem", "Nišem", None),
        ("TOP", "odnosi se na ", "Čačak", "Niš", None),
    ],
)
def test_prepositions_agree(label, before, original, surrogate, expected):
    assert GRAMMAR.agree_before(label, before, original, surrogate) == expected


WORDS = st.text("aeiouomcćkjnvsSAI-.'1", min_size=1, max_size=7)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(WORDS, min_size=1, max_size=4), WORDS, st.sampled_from(["", "od ", "sa ", "("]))
def test_any_words_can_be_read_and_any_name_inflected(forms, surrogate, before):
    words = tuple(map(Annotation, forms))
    for reading in GRAMMAR.read_name(words, before, ""):
        assert len(reading.lemmas) == len(reading.inflections) == len(words)
        for kind, inflection in zip((GIVEN, SURNAME), reading.inflections, strict=False):
            assert GRAMMAR.inflect(kind, surrogate, inflection, reading.gender)
    for kind in (PLACE, STREET, ORGANISATION):
        reading = GRAMMAR.read(kind, words, before, "")
        assert reading.lemma
        assert GRAMMAR.inflect(kind, " ".join(forms), reading.inflection)
        assert GRAMMAR.inflect(kind, surrogate, "adjective:og")
