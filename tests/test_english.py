"""English: what `tag` finds, and how a surrogate agrees with the words around it."""

import re

import pytest
from labelled import assert_tagged_as, tagged_spans, unmark
from using import pseudonymized, released

from toolkit.document import Annotation
from toolkit.languages.en.grammar import GRAMMAR
from toolkit.languages.grammar import SURNAME

AN = """Upton|Oxford|Umar|Yvonne|Honor|O'Brien|MP|RSPCA|F. Hale|LS6 2AB|8th|£11|18,000|1850|£86
    |0800|“Acorn”|ELM HOUSE"""
A = "Euston|Ewan|Uley|United|one-off|Young|Hull|LEE|SMITH|ST IVES|UK|U. Hale|£180|1,100|7th|£0.50"


@pytest.mark.parametrize(
    ("surrogate", "article"),
    [*((s.strip(), "an") for s in AN.split("|")), *((s, "a") for s in A.split("|"))],
)
def test_the_article_follows_the_sound(surrogate, article):
    for old, original in [("a", "Derby"), ("an", "Exeter")]:
        change = GRAMMAR.agree_before("TOP", f"It was {old} ", original, surrogate)
        assert change == (None if old == article else (old, article))


@pytest.mark.parametrize(
    ("label", "before", "change"),
    [
        ("TOP", "It was late. A ", ("A", "An")),
        ("TOP", "THEFT FROM A ", ("A", "AN")),
        ("TOP", "(a ", ("a", "an")),
        ("TOP", "See Schedule A ", None),
        ("TOP", "SEE SCHEDULE A ", None),
        ("TOP", "It was Anna ", None),
        ("TOP", "At 14a ", None),
        ("PER", "Present: A ", None),
    ],
)
def test_only_an_article_changes(label, before, change):
    assert GRAMMAR.agree_before(label, before, "Derby", "Upton") == change


@pytest.mark.parametrize(
    ("before", "word", "lemma", "new", "expected"),
    [
        ("", "Smith's", "Smith", "Evans", "Evans's"),
        ("", "Smith’s", "Smith", "Hale", "Hale’s"),
        ("", "Jones'", "Jones", "Hale", "Hale's"),
        ("", "Jones’", "Jones", "Evans", "Evans’"),
        ("", "SMITH'S", "SMITH", "HALE", "HALE'S"),
        ("", "O'Shea", "O'Shea", "Hale", "Hale"),
        ("with the ", "Smiths", "Smith", "Fox", "Foxes"),
        ("at the ", "Joneses'", "Jones", "Hale", "Hales'"),
        ("with the ", "Williams", "Williams", "Hale", "Hale"),
        ("with ", "Peters", "Peters", "Hale", "Hale"),
    ],
)
def test_a_name_is_read_and_its_ending_written_again(before, word, lemma, new, expected):
    reading = GRAMMAR.read_name((Annotation(word),), before, " ")[0]
    assert reading.lemmas == (lemma,)
    assert GRAMMAR.inflect(SURNAME, new, reading.inflections[0]) == expected
    assert lemma.lower() in GRAMMAR.bases(word.lower().replace("’", "'"))


@pytest.mark.parametrize(
    ("original", "after", "surrogate", "change"),
    [
        ("James", "' car", "Peter", ("'", "'s")),
        ("JAMES", "’ CAR", "PETER", ("’", "’S")),
        ("James", "' car", "Giles", None),
        ("James", "'s car", "Peter", None),
        ("James", "' is his name", "Peter", None),
        ("Mark", "' appears", "Peter", None),
    ],
)
def test_a_possessive_after_a_mention(original, after, surrogate, change):
    assert GRAMMAR.agree_after("PER", after, original, surrogate) == change


FOUND = {
    "number first": "She is at ⟦ADR|Flat 2, 14 High Street⟧, ⟦TOP|Leeds⟧ ⟦TOP|LS6 2AB⟧.",
    "named house": "⟦ADR|Rose Cottage⟧, ⟦ADR|Mill Lane⟧, ⟦TOP|Lavenham⟧",
    "house without a type": "He is of ⟦ADR|Highfield⟧, ⟦ADR|Pound Lane⟧, ⟦TOP|Sonning⟧.",
    "house in a field": "Address: ⟦ADR|Highfield⟧\nPostcode: ⟦TOP|SO14 0LL⟧",
    "block": "Mr ⟦PER|A Hale⟧\n⟦ADR|14 High Street⟧\n⟦TOP|Reading⟧\n⟦TOP|RG1 3BE⟧",
    "county": "⟦ADR|2 Kings Road⟧\n⟦TOP|Harrogate⟧\n⟦TOP|North Yorkshire⟧\n⟦TOP|HG2 0NA⟧",
    "no type": "⟦ADR|18 Claremont⟧, ⟦TOP|Bradford⟧, ⟦TOP|BD7 1BQ⟧",
    "floor and box": "Write to ⟦ADR|2nd Floor, 5-7 King's Road⟧ or ⟦ADR|PO Box 12⟧.",
    "any word as a street": "At ⟦ADR|3 Lord Street⟧, ⟦ADR|8 Court Lane⟧ and ⟦ADR|7 The Avenue⟧.",
    "saint and compass": "At ⟦ADR|6 Upper St Giles Street⟧ and ⟦ADR|19 Park Road West⟧.",
    "welsh": "At ⟦ADR|16 Heol y Felin⟧ with ⟦PER|Bryn Jones⟧.",
    "capitals": "MR ⟦PER|JOHN LONG⟧ OF ⟦ADR|4 MILL ROAD⟧, ⟦TOP|BATH⟧ WAS FINED",
    "lower case": "we were at ⟦ADR|5 evelyn street⟧ ⟦TOP|se8 5rq⟧ then",
    "no streets": "The Private Street Works Code covers a 30 mph road and 3 County Court orders.",
    "titles, not types": "On ⟦DATE|4 May⟧ Dr ⟦PER|Hale⟧ went to ⟦TOP|Bury St Edmunds⟧.",
    "type as surname": "Mrs ⟦PER|Rose Hill⟧ met Mr ⟦PER|Lane⟧ at ⟦TOP|Leeds⟧ Crown Court.",
    "bare initials": "Present: ⟦PER|M Hunt⟧, ⟦PER|J Day⟧ and ⟦PER|S Patel⟧",
    "no initials": "Schedule B Part 2 applies. A ⟦TOP|London⟧ firm bid.",
    "possessive": "Mrs ⟦PER|Small⟧ came. ⟦PER|Small⟧'s note is the Landlord's.",
    "title as surname": "Mr ⟦PER|Lord⟧ and Mrs ⟦PER|Judge⟧ met Mr Justice ⟦PER|Eady⟧.",
    "after the name": "Ask ⟦PER|Sarah Dines⟧ MP or ⟦PER|Nigel Fanshawe⟧ Esq.",
    "two people": "Then ⟦PER|John Smith⟧ and ⟦PER|Jones⟧ went.",
    "nickname": 'He is known as "⟦PER|Chalky⟧".',
    "companies": "By ⟦COM|Regency Freeholds (Sussex) Ltd⟧ and ⟦COM|Whymark Moulton Architects⟧.",
    "law": "Under the Housing ⟦LAW|Act 2004⟧ and ⟦LAW|SI 2013/3113⟧, see s81AA.",
}
OTHER_ORDERS = {
    "lower case in the name": "Živi u ⟦ADR|ul. Obalskih radnika br. 3⟧.",
    "flat": "Na adresi ⟦ADR|ul. Cara Dušana br. 20, stan 4⟧, sama.",
    "no type": "Došla je iz ⟦ADR|Sombora, Dunavska 56⟧, juče.",
    "type last": "Radovi u ⟦ADR|Orahovoj ulici⟧ traju.",
}


@pytest.mark.parametrize("marked", OTHER_ORDERS.values(), ids=OTHER_ORDERS)
def test_the_same_finder_reads_serbian_addresses(marked, tmp_path):
    text, expected = unmark(marked)
    [found] = tagged_spans(tmp_path, [text], "sr")
    assert [span for span in found if span[2] == "ADR"] == expected


# Here the tagger hides more than it should, or gives another label.
INEXACT = {"house in a field"}


@pytest.mark.parametrize("name", FOUND)
def test_mentions_are_tagged(name, tmp_path):
    assert_tagged_as(FOUND[name], tmp_path, "en", exactly=name not in INEXACT)


@pytest.mark.parametrize("seed", "abcdef")
def test_a_release_reads_as_english(seed):
    marked = "It is an [TOP Exeter] firm and a [TOP Derby] one , with [PER James] ' car ."
    result = released(marked, "en", seed)
    for article, town in re.findall(r"\b(an?) ([A-Z]\w+)", result.text):
        assert (article == "an") == (town[0] in "AEIOU") or town.startswith(("U", "E", "Y"))
    name = result.new["James"]
    assert (f"{name} ' car" if name.endswith("s") else f"{name} 's car") in result.text


def test_the_court_preset_keeps_the_judge_and_nobody_else():
    text = (
        "Before District Judge Holloway. Ms Begum, solicitor, told the judge, Mr Okafor had left."
        " Mr Pugh, Judge Holloway found, was late."
    )
    new = pseudonymized(text, lang="en", preset="court").text
    assert new.count("Holloway") == 2 and not re.search("Begum|Okafor|Pugh", new)
