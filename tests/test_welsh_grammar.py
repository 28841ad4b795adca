"""Welsh surrogates: mutations, small words, dates and amounts. The mentions are given."""

import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from using import lexicon_rows, pseudokit, write

import toolkit
from toolkit import languages
from toolkit.document import Annotation
from toolkit.labelled import unmark
from toolkit.languages.cy.mutation import MUTATIONS, mutate, radicals
from toolkit.languages.forms import forms_of
from toolkit.languages.grammar import PLACE
from toolkit.languages.number_words import Manner
from toolkit.text.spelling import key

WELSH = languages.load("cy")
SEEDS = pytest.mark.parametrize("seed", "abcdef")


def conllu_of(marked):
    """One sentence, whose tokens end where its mentions do."""
    text, mentions = unmark(marked)
    edges = {edge for mention in mentions for edge in mention[:2]}
    cut = "".join("\0" * (at in edges) + character for at, character in enumerate(text))
    rows, at = [], 0
    for number, form in enumerate(re.findall(r"'?\w+|[^\s\0]", cut), 1):
        start = text.index(form, at)
        at = start + len(form)
        tags = [f"{'IB'[m.start == start]}-{m.label}" for m in mentions if m.start <= start < m.end]
        space = "" if text[at : at + 1] in (" ", "") else "|SpaceAfter=No"
        rows.append("\t".join([str(number), form, *"_______", f"NER={(*tags, 'O')[0]}{space}"]))
    return "\n".join(["# lang = cy", "# sent_id = 1", f"# text = {text}", *rows, "", ""])


def release(marked, seed="a"):
    with tempfile.TemporaryDirectory() as folder:
        source, out = write(Path(folder, "a.conllu"), conllu_of(marked)), Path(folder, "out")
        assert not toolkit.pseudonymize(source, out, toolkit.Options(seed=seed)).failures
        return re.search("# text = (.*)", (out / "release/a.conllu").read_text("utf-8"))[1]


def has_article(name):
    return name.startswith(("Y ", "Yr "))


def towards(name):
    return f"i'r {name.partition(' ')[2]}" if has_article(name) else f"i {mutate(name, 'soft')}"


def in_place(name):
    if has_article(name):
        return f"yn y{name[1:]}"
    nasal = mutate(name, "nasal")
    return f"{'yng' if nasal[:2] == 'Ng' else 'ym' if nasal[0] == 'M' else 'yn'} {nasal}"


def joined_by(words, name):
    return f"{words[name[0] in 'AEIOUWY']} {name}"


@pytest.mark.parametrize(
    "forms",
    [
        "Caerdydd Gaerdydd Nghaerdydd Chaerdydd",
        "Pwllheli Bwllheli Mhwllheli Phwllheli",
        "Tudur Dudur Nhudur Thudur",
        "Bangor Fangor Mangor Bangor",
        "Dafydd Ddafydd Nafydd Dafydd",
        "Gwynedd Wynedd Ngwynedd Gwynedd",
        "Mair Fair Mair Mair",
        "Llŷr Lŷr Llŷr Llŷr",
        "Rhys Rys Rhys Rhys",
        "Ffion Ffion Ffion Ffion",
        "Chwilog Chwilog Chwilog Chwilog",
        "CONWY GONWY NGHONWY CHONWY",
        "gŵr ŵr ngŵr gŵr",
    ],
)
def test_a_word_mutates_and_is_traced_back(forms):
    word, *mutated = forms.split()
    for mutation, form in zip(MUTATIONS, mutated, strict=False):
        assert mutate(word, mutation) == form
        assert form == word or (word, mutation) in radicals(form)


def test_a_vowel_gains_and_loses_its_h():
    assert mutate("Anwen", "h") == "Hanwen"
    assert ("Anwen", "h") in radicals("Hanwen")


def test_the_lexicon_is_asked_through_mutations_but_english_words_are_not_names():
    forms = forms_of(WELSH)
    assert forms.given_count("ddafydd") == forms.given_count("dafydd") > 0
    assert forms.places.whole(["nghaerdydd"]) == ["caerdydd"]
    assert forms.places.whole(["lundain"]) == ["llundain"]
    assert forms.is_country("Nghymru") and forms.is_ordinary("gyngor")
    assert forms.is_ordinary("council") and forms.surname_count("smith")
    assert not any(map(forms.given_count, ["race", "dim", "fair"]))


@SEEDS
def test_a_town_is_one_in_every_mutation_and_in_both_languages(seed):
    text = release(
        "⟦TOP|Caerffili⟧; aeth i ⟦TOP|Gaerffili⟧; mae yng ⟦TOP|Nghaerffili⟧; "
        "y dref a ⟦TOP|Chaerffili⟧; he lives in ⟦TOP|Caerphilly⟧",
        seed,
    )
    town, soft, nasal, aspirate, english = text.split("; ")
    assert soft == f"aeth {towards(town)}"
    assert nasal == f"mae {in_place(town)}"
    joined = joined_by(("a", "ac"), mutate(town, "aspirate"))
    assert aspirate == "y dref " + re.sub("^ac Yr? ", "a'r ", joined)
    local = {row["name"]: row["local"].split("|")[0] for row in lexicon_rows("place_names", "cy")}
    name = english.removeprefix("he lives in ")
    assert local.get(name, name) == town != "Caerffili"


@SEEDS
def test_a_town_mutates_where_its_original_could_not_show_it(seed):
    town, placed = release("⟦TOP|Abergele⟧; mae yn ⟦TOP|Abergele⟧", seed).split("; ")
    assert placed == f"mae {in_place(town)}"


@SEEDS
def test_the_article_goes_with_its_town(seed):
    text = release("⟦TOP|Y Fenni⟧; mae yn y ⟦TOP|Fenni⟧; aeth i'r ⟦TOP|Fenni⟧", seed)
    town, placed, going = text.split("; ")
    assert (placed, going) == (f"mae {in_place(town)}", f"aeth {towards(town)}")


@SEEDS
def test_an_article_goes_with_an_unlisted_place_too(seed):
    town, placed = release("⟦TOP|Miwni⟧; mae yn y ⟦TOP|Miwni⟧", seed).split("; ")
    assert placed == f"mae {in_place(town)}"


@SEEDS
def test_an_article_after_a_comma_goes_with_its_town(seed):
    town, listed = release("⟦TOP|Y Bala⟧; y trefi, y ⟦TOP|Bala⟧", seed).split("; ")
    assert listed.lower() == f"y trefi, {town.lower()}"


def written_after(before, original, new):
    """As the engine puts a drawn place in."""
    grammar = WELSH.grammar
    reading = grammar.read(PLACE, tuple(map(Annotation, original.split())), before, "")
    text = grammar.fitted("TOP", before, original, grammar.inflect(PLACE, new, reading.inflection))
    old, agreed = grammar.agree_before("TOP", before, original, text) or ("", "")
    return f"{before.rstrip().removesuffix(old)}{agreed} {text}".strip()


@pytest.mark.parametrize(
    ("before", "original", "new", "wanted"),
    [
        ("aeth i ", "Fangor", "Barry", "aeth i'r Barri"),
        ("daeth o ", "Abertawe", "Abergavenny", "daeth o'r Fenni"),
        ("mae yng ", "Nghonwy", "Rhyl", "mae yn y Rhyl"),
        ("mae ym ", "Mangor", "Mold", "mae yn yr Wyddgrug"),
        ("y dref ac ", "Abergele", "Bala", "y dref a'r Bala"),
        ("ymweld ag ", "Abergele", "Mold", "ymweld â'r Wyddgrug"),
        ("mae yn y ", "Bala", "Mold", "mae yn yr Wyddgrug"),
        ("aeth i’r ", "Bala", "Barry", "aeth i’r Barri"),
        ("Cyngor Tref ", "Bangor", "Barry", "Cyngor Tref y Barri"),
        ("", "Bangor", "Barry", "Y Barri"),
        ("mae yn sir ", "Benfro", "Flintshire", "mae yn sir y Fflint"),
        ("mae yn sir ", "Fôn", "Carmarthenshire", "mae yn sir Gaerfyrddin"),
        ("mae yn sir ", "Fôn", "Powys", "mae yn sir Powys"),
        ("mae ar Ynys ", "Enlli", "Skomer", "mae ar Ynys Sgomer"),
        ("Mae ", "Caerdydd", "Colwyn Bay", "Mae Bae Colwyn"),
        ("mae yn ", "Abergele", "Pontardawe", "mae ym Mhontardawe"),
        ("mae yng ", "Nghonwy", "Birmingham", "mae yn Birmingham"),
        ("mae yng ", "Nghonwy", "Ely", "mae yn Ely"),
        ("mae'n defnyddio'r term ", "Bangor", "Cardiff", "mae'n defnyddio'r term Caerdydd"),
        ("aeth i ", "Abergele", "London", "aeth i Lundain"),
        ("dyma ein ", "Caerdydd", "Swansea", "dyma ein Habertawe"),
        ("cofio ei ", "Habertawe", "Cardiff", "cofio ei Chaerdydd"),
        ("gweld Ynys Môn a ", "Gwynedd", "Ceredigion", "gweld Ynys Môn a Cheredigion"),
    ],
)
def test_a_place_is_fitted_to_the_words_before_it(before, original, new, wanted):
    assert written_after(before, original, new) == wanted


@SEEDS
def test_a_county_is_one_whether_or_not_its_mention_has_sir(seed):
    whole, bare = release("⟦TOP|Sir Benfro⟧; yn sir ⟦TOP|Benfro⟧", seed).split("; ")
    assert whole.endswith(bare.removeprefix("yn sir "))


@SEEDS
def test_a_town_of_many_words_is_one_when_it_is_mutated(seed):
    text = release("⟦TOP|Pen-y-bont ar Ogwr⟧; aeth i ⟦TOP|Ben-y-bont ar Ogwr⟧", seed)
    town, soft = text.split("; ")
    assert soft == f"aeth {towards(town)}"


@SEEDS
def test_her_aspirates_one_name_and_puts_h_before_another(seed):
    name, hers = release("⟦PER|Anwen⟧; gweld ei ⟦PER|Hanwen⟧", seed).split("; ")
    assert hers == f"gweld ei {mutate(mutate(name, 'aspirate'), 'h')}"


@SEEDS
def test_the_name_of_the_file_does_not_make_a_sentence_english(seed):
    options = toolkit.Options(lang="cy", seed=seed)
    text = toolkit.pseudonymize_text("Ynys Môn a Gwynedd.", options, "letter").text
    assert not re.search("Gwynedd|shire|Glamorgan| a [CPT][^h]", text)


@pytest.mark.parametrize("day", ["2il", "8fed", "11eg", "16eg", "17eg", "20fed", "21ain", "31ain"])
def test_a_day_that_is_read_with_a_vowel_takes_yr(day):
    assert WELSH.grammar.agree_before("DATE", "ar y ", "3ydd o Fai", f"{day} o Fai") == ("y", "yr")


def test_every_welsh_name_of_a_place_is_known_in_every_mutation():
    places = forms_of(WELSH).places
    names = {n for row in lexicon_rows("place_names", "cy") for n in row["local"].split("|")}
    forms = [(name, mutate(name, how)) for name in names for how in MUTATIONS[:3]]
    assert [form for name, form in forms if key(name) not in places.whole(key(form).split())] == []


def test_countries_are_kept_in_any_mutation():
    text = "Aeth Llywodraeth y DU i Dde Affrica, i Wlad Pwyl, ac mae ym Mhalesteina a Thwrci."
    assert toolkit.pseudonymize_text(text, toolkit.Options(lang="cy", seed="a")).text == text


def test_a_place_has_one_entry_under_both_its_names():
    welsh, english = WELSH.gazetteer.by_name, languages.load("en").gazetteer.by_name
    assert welsh["caerdydd"] == welsh["cardiff"] == english["cardiff"]
    for row in lexicon_rows("place_names", "cy"):
        for name in row["local"].split("|"):
            assert set(welsh[key(name)]) & set(welsh[key(row["name"])]), row


@SEEDS
def test_an_unlisted_village_is_one_in_its_mutations_and_stays_in_wales(seed):
    town, soft = release("⟦TOP|Bodfeurwen⟧; aeth i ⟦TOP|Fodfeurwen⟧", seed).split("; ")
    assert soft == f"aeth {towards(town)}"
    assert kinds_in_wales(town)


def kinds_in_wales(name):
    gazetteer = WELSH.gazetteer
    places = gazetteer.look_up(name)
    return {place.kind for place in places if gazetteer.region_of(place) == gazetteer.local_region}


@SEEDS
def test_places_all_over_wales_stay_in_it(seed):
    listed = (
        "Caerdydd; Abertawe; Caernarfon; Dolgellau; Aberaeron; Caerfyrddin; Pontypridd; Llangefni; "
        "Hwlffordd; Trefynwy; Rhuthun; Machynlleth; Ceredigion; Gwynedd; Ynys Môn; Powys"
    )
    names = listed.split("; ")
    new = release("; ".join(f"⟦TOP|{name}⟧" for name in names), seed).split("; ")
    assert all(map(kinds_in_wales, new)), new
    assert len({*names, *new}) == 2 * len(names)


@SEEDS
def test_of_two_towns_with_one_name_the_welsh_one_is_meant(seed):
    assert kinds_in_wales(release("⟦TOP|Bangor⟧", seed))


@SEEDS
def test_a_postcode_tells_a_town_from_its_county(seed):
    town = release("⟦TOP|Conwy⟧, ⟦TOP|LL32 8AY⟧", seed).split(",")[0]
    assert "town" in kinds_in_wales(town)


@SEEDS
@pytest.mark.parametrize(
    ("name", "soft"),
    [("Dafydd", "Ddafydd"), ("Mair", "Fair"), ("Gwyn", "Wyn"), ("Tanwg", "Danwg")],
)
def test_a_person_mutates_only_where_the_original_did(name, soft, seed):
    text = release(f"⟦PER|{name}⟧; rhoddodd i ⟦PER|{soft}⟧; rhoddodd i ⟦PER|{name}⟧", seed)
    new, mutated, plain = text.split("; ")
    assert new != name
    assert (mutated, plain) == (f"rhoddodd i {mutate(new, 'soft')}", f"rhoddodd i {new}")


def test_a_name_of_its_own_is_no_mutation():
    first, second = release("⟦PER|Wyn Parry⟧; ⟦PER|Gwyn Parry⟧").split("; ")
    assert first != second and first.split()[1] == second.split()[1]


@SEEDS
def test_an_untagged_mutation_of_a_tagged_name_goes_too(seed):
    text = release(
        "Mae ⟦PER|Cledwyn Puw⟧ o ⟦TOP|Dolgellau⟧; at Gledwyn a Chledwyn yn Nolgellau.", seed
    )
    assert not re.search("ledwyn|olgellau", text)


@SEEDS
def test_small_words_follow_a_person(seed):
    text = release(
        "⟦PER|Alun⟧; y plant ac ⟦PER|Alun⟧; siarad ag ⟦PER|Alun⟧; ⟦PER|Rhys ab Owain⟧; "
        "⟦PER|Lowri⟧; mae ⟦PER|Lowri⟧'n canu",
        seed,
    )
    man, listed, spoken, son, woman, singing = text.split("; ")
    assert listed == f"y plant {joined_by(('a', 'ac'), man)}"
    assert spoken == f"siarad {joined_by(('â', 'ag'), man)}"
    assert son.endswith(joined_by(("ap", "ab"), son.split()[-1]))
    link = "'n" if woman[-1] in "aeiouwy" else " yn"
    assert singing == f"mae {woman}{link} canu"


@SEEDS
def test_english_in_a_welsh_document_keeps_its_own_grammar(seed):
    text = release("He visited a ⟦TOP|Cardiff⟧ school with ⟦PER|Gareth⟧'s sister", seed)
    assert re.fullmatch(r"He visited (a [^AEIOU]|an [AEIOUY]).* school with \w+'s sister", text)


@SEEDS
def test_a_welsh_name_gets_a_welsh_one_of_its_gender(seed):
    women = {row["name"] for row in lexicon_rows("given_names", "cy") if row["gender"] == "f"}
    surnames = {row["name"] for row in lexicon_rows("surnames", "cy")}
    given_name, surname = release("⟦PER|Angharad Huws⟧", seed).split()
    assert given_name in women - {"Angharad"} and surname in surnames - {"Huws"}


@SEEDS
def test_a_street_keeps_its_type_and_a_house_loses_all_its_name(seed):
    text = release(
        "⟦ADR|4 Rhodfa'r Môr⟧; ⟦ADR|Tŷ Gwyn⟧; byw yn ⟦ADR|Nhŷ Gwyn⟧; ⟦ADR|Tan-yr-allt⟧", seed
    )
    street, house, placed, other = text.split("; ")
    assert re.fullmatch(r"\d Rhodfa(?:'r)? [A-Z].*", street) and "Môr" not in street
    assert house in {row["name"] for row in lexicon_rows("streets", "cy")} - {"Tŷ Gwyn"}
    assert placed == f"byw {in_place(house)}"
    assert "-allt" not in other


MONTHS = "Ionawr Chwefror Mawrth Ebrill Mai Mehefin Gorffennaf Awst Medi Hydref Tachwedd Rhagfyr"
ENDINGS = "af il ydd ydd ed ed fed fed fed fed eg fed eg eg fed eg eg fed eg fed" + " ain" * 11


@SEEDS
def test_a_date_keeps_its_language_and_form(seed):
    text = release(
        "⟦DATE|3 Mai 2021⟧; ar y ⟦DATE|3ydd o Fai 2021⟧; ym ⟦DATE|Mai 2021⟧; "
        "⟦DATE|dydd Mawrth 3 Mai 2021⟧; on ⟦DATE|3 May 2021⟧",
        seed,
    )
    plain, ordinal, month_alone, with_weekday, english = text.split("; ")
    day, month, year = plain.split()
    article = "yr" if int(day) in (2, 8, 11, 16, 17, 20, 21, 22, 28, 31) else "y"
    ending = ENDINGS.split()[int(day) - 1]
    assert month in MONTHS.split() and month != "Mai"
    assert ordinal == f"ar {article} {day}{ending} o {mutate(month, 'soft')} {year}"
    assert month_alone == f"{in_place(month)} {year}"
    assert with_weekday == f"dydd Mawrth {plain}"
    assert re.fullmatch(rf"on {day} [A-Z][a-z]+ {year}", english) and month not in english


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("tri deg", 30),
        ("tri ar ddeg", 13),
        ("pedwar ugain", 80),
        ("deg a thrigain", 70),
        ("hanner cant a phump", 55),
        ("cant a hanner", 150),
        ("dau gant saith deg chwech", 276),
        ("dwy fil a phedwar ar hugain", 2024),
        ("mil naw saith pump", 1975),
        ("hanner miliwn", 500_000),
        ("deng mil ar hugain", 30_000),
        ("pedair mil ar hugain a chwe chant", 24_600),
        ("dwy fil ar hugain", 2020),
        ("ddwy filiwn", 2_000_000),
        ("unfed ar ddeg ar hugain", 31),
        ("two hundred and five", 205),
    ],
)
def test_numbers_in_words_are_read(words, value):
    assert [numeral.value for numeral in WELSH.dates.numerals.find(words)] == [value]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (25, "dau ddeg pump"),
        (103, "cant a thri"),
        (200, "dau gant"),
        (600, "chwe chant"),
        (2500, "dwy fil pum cant"),
        (3001, "tair mil ac un"),
        (150_000, "cant pum deg mil"),
    ],
)
def test_numbers_are_written_in_words(value, words):
    assert WELSH.amounts.numerals.spell(value, Manner("saith")) == words


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**9), st.booleans())
def test_a_number_in_words_reads_back(value, feminine):
    numerals = WELSH.amounts.numerals
    words = numerals.spell(value, Manner("saith", feminine))
    assert [numeral.value for numeral in numerals.find(words)] == [value]


@SEEDS
def test_an_amount_in_words_is_grammatical(seed):
    alone, after_am = release("⟦MONEY|pedair punt⟧; am ⟦MONEY|bedair punt⟧", seed).split("; ")
    right = "un bunt|dwy bunt|tair punt|pum punt|chwe phunt|saith punt|wyth punt|naw punt"
    assert alone in right.split("|")
    assert after_am == f"am {mutate(alone, 'soft')}"


@SEEDS
def test_an_amount_keeps_the_mutation_that_a_verb_gave_it(seed):
    alone, paid = release("⟦MONEY|deg punt⟧; talais ⟦MONEY|ddeg punt⟧", seed).split("; ")
    assert paid == f"talais {mutate(alone, 'soft')}"


@pytest.mark.parametrize(
    ("label", "before", "original", "new", "change"),
    [
        ("TOP", "ar yr ", "A55", "M4", None),
        ("TOP", "ar yr ", "M4", "B7", ("yr", "y")),
        ("ADR", "byw ar y ", "Stryd Fawr", "Stryd Madog", ("ar y", "ar")),
        ("ADR", "byw yn y ", "Fflat 2", "Fflat 5", None),
        ("TOP", "mae'n fwy na ", "Bangor", "Amlwch", ("na", "nag")),
        ("TOP", "nid Conwy na ", "Bangor", "Amlwch", ("na", "nac")),
        ("DATE", "agorwyd ym ", "1951", "1945", None),
        ("DATE", "agorwyd ym ", "1999", "2003", ("ym", "yn")),
        ("TOP", "yn defnyddio'r term yng ", "Nghonwy", "Mangor", ("yng", "ym")),
    ],
)
def test_a_small_word_changes_only_where_it_must(label, before, original, new, change):
    assert WELSH.grammar.agree_before(label, before, original, new) == change


@pytest.mark.parametrize("label", ["PER", "TOP", "ADR", "COM", "PROPN", "DATE", "MONEY"])
@pytest.mark.parametrize(
    "span", ["i Ddafydd Puw", "Mae Dafydd Puw'n", "3 Mai, Dafydd Puw", "£20 gan Ddafydd a Puw"]
)
def test_a_name_in_an_odd_span_is_gone(span, label):
    assert not re.search("afydd|Puw", release(f"Yna ⟦{label}|{span}⟧ eto"))


def test_a_release_is_restored(tmp_path):
    text = "Mae Dewi Prys a Lowri Huws yn y Fenni. Mae Dewi'n mynd i Gaerdydd, a Lowri'n aros.\n"
    text += "Y Bala yw'r dref orau. Trefi: Caerdydd, y Barri (y Fenni).\n"
    out = tmp_path / "out"
    pseudokit("run", write(tmp_path / "a.txt", text), "-o", out, "--seed", "a")
    assert not re.search("Dewi|Lowri|Fenni|aerdydd", (out / "release/a.txt").read_text("utf-8"))
    report = out / "private/a_replacements.tsv"
    pseudokit("restore", out / "release/a.txt", "--report", report, "-o", tmp_path / "back.txt")
    assert (tmp_path / "back.txt").read_text("utf-8") == text
