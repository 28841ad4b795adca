"""`--labels ontonotes` and `--strict`."""

import re

import pytest
import spacy
from using import (
    files_under,
    lexicon_rows,
    pseudokit,
    pseudonymized,
    report,
    tagged_conllu,
    validate,
    write,
)

import toolkit

ONTONOTES = {"mode": "label", "labels": "ontonotes"}
ARGUMENTS = ("--mode", "label", "--labels", "ontonotes")
TEXTS = {
    "en": "Mr John Davies of an Oxford firm wrote to the Ministry of Justice and the BBC in the "
    "United Kingdom.\nThe Welsh Government replied from France on 3 May 2021.\n",
    "cy": "Ysgrifennodd Dewi'n syth at Lywodraeth Cymru yng Nghaerdydd ac i'r Alban.\n"
    "Mae Siân Jones yn byw yn y Fenni.\n",
    "es": "Ana Pérez Gil vino del Perú a Burgos e Irún, según el Ministerio de Hacienda.\n",
    "sr": "Марко Петровић из Новог Сада живи у Немачкој и пише Министарству правде.\n",
}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "John Davies lives in Swansea.", "PERSON lives in GPE."),
        ("en", "Write to 12 High Street, Cardiff CF10 1AA.", "Write to LOC, GPE LOC."),
        ("en", "Hale Roofing Ltd got £450 on 3 May 2021.", "ORG got MONEY on DATE."),
        ("en", "Ring 029 2087 2087 or ask jo@hale.com.", "Ring CARDINAL or ask XEMAILX."),
        ("en", "See https://hale.com/jo for more.", "See XURLX for more."),
        ("en", "It is a Hale Roofing Ltd van.", "It is an ORG van."),
        ("cy", "Cerddodd ar lan Afon Teifi.", "Cerddodd ar lan Afon LOC."),
        ("cy", "Mae hi'n byw yng Nghaerdydd.", "Mae hi'n byw yn GPE."),
        ("sr", "Марко Петровић живи у Нишу.", "PERSON живи у GPE."),
    ],
)
def test_ontonotes_labels(lang, text, expected):
    assert pseudonymized(text, lang=lang, **ONTONOTES).text == expected


def test_the_report_keeps_our_labels():
    changes = pseudonymized("Ana Pérez Gil vive en Burgos.", **ONTONOTES).changes
    assert [(c.entity_group, c.anonymized_text) for c in changes] == [
        ("PER", "PERSON"),
        ("TOP", "GPE"),
    ]


@pytest.mark.parametrize(("mode", "written"), [("label", "[TOP-1]"), ("mask", "*****")])
@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("cy", "Mae hi'n byw yng Nghaerdydd.", "Mae hi'n byw yn {}."),
        ("cy", "Mae'r ysgol rhwng y môr ac Aberystwyth.", "Mae'r ysgol rhwng y môr a {}."),
        ("es", "Vive entre el campo e Irún.", "Vive entre el campo y {}."),
        ("en", "He lives in an Oxford suburb.", "He lives in a {} suburb."),
    ],
)
def test_small_words_do_not_tell_the_first_letter(lang, text, expected, mode, written):
    assert pseudonymized(text, lang=lang, mode=mode).text == expected.format(written)


def test_labels_need_a_label_mode(tmp_path):
    letter = write(tmp_path / "a.txt", "Ana Pérez Gil vive en Burgos.")
    assert "--mode label" in pseudokit("run", letter, "--labels", "ontonotes", expect=2).output
    pseudokit("run", letter, "--strict", "--preset", "court", expect=2)
    text = pseudonymized(letter.read_text(), labels="ontonotes", modes={"PER": "label"}).text
    assert text.startswith("PERSON vive en ")


def test_the_configuration_has_both(tmp_path):
    config = write(tmp_path / "c.toml", 'labels = "OntoNotes"\nstrict = true\nlang = "en"')
    letter, out = write(tmp_path / "a.txt", "She flew to France."), tmp_path / "out"
    for mode, written in [("label", "GPE"), ("mask", "*****")]:
        pseudokit("run", letter, "--config", config, "--mode", mode, "-o", out / mode)
        assert (out / mode / "release/a.txt").read_text() == f"She flew to {written}."


def test_file_names_stay_distinct(tmp_path):
    for name in ("Марко Петровић", "Ана Јовановић"):
        write(tmp_path / "in" / f"{name}.txt", f"Тужилац {name} живи у Нишу.")
    pseudokit("run", tmp_path / "in", *ARGUMENTS, "--lang", "sr", "-o", tmp_path / "out")
    names = [path.stem for path in (tmp_path / "out/release").glob("*.txt")]
    assert len(names) == 2
    assert all(re.fullmatch(r"PER-1_[0-9a-f]{8}", name) for name in names)


@pytest.mark.parametrize("lang", TEXTS)
@pytest.mark.parametrize(
    "arguments",
    [ARGUMENTS, (*ARGUMENTS, "--strict"), ("--strict",), ("--strict", "--mode", "remove")],
    ids=" ".join,
)
def test_restore_gives_the_original_back(tmp_path, lang, arguments):
    letter, out = write(tmp_path / "a.txt", TEXTS[lang]), tmp_path / "out"
    pseudokit("run", letter, *arguments, "--lang", lang, "--seed", "s", "-o", out)
    for released in ("a.txt", "a.conllu"):
        back = tmp_path / f"{released}.txt"
        pseudokit("restore", out / "release" / released, "--report", out / "private", "-o", back)
        assert back.read_text("utf-8") == TEXTS[lang]


def test_a_bare_label_in_a_summary_is_a_doubt(tmp_path):
    letter, out = write(tmp_path / "a.txt", TEXTS["es"]), tmp_path / "out"
    pseudokit("run", letter, *ARGUMENTS, "-o", out)
    summary = write(tmp_path / "summary.txt", "En resumen, PERSON se ha mudado.")
    arguments = summary, "--report", out / "private", "-o", tmp_path / "back.txt"
    assert "no number" in pseudokit("restore", *arguments, expect=1).output


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "The Welsh Government wrote to France.", "The ORG wrote to GPE."),
        ("en", "Cardiff Council asked the Ministry of Justice.", "ORG asked the ORG."),
        ("en", "They paid HMRC in the U.S. last week.", "They paid XPROPNX in the GPE last week."),
        ("en", "Welsh Government", "ORG"),
        ("cy", "Ysgrifennodd at Lywodraeth Cymru o Ffrainc.", "Ysgrifennodd at ORG o GPE."),
        ("es", "Lo dijo el Ministerio de Hacienda en Italia.", "Lo dijo el ORG en GPE."),
        ("es", "Vino con un Seat.", "Vino con un XPROPNX."),
        ("sr", "Pisao je Evropskoj uniji iz Crne Gore.", "Pisao je ORG iz GPE."),
        ("sr", "Пише Савету безбедности.", "Пише ORG."),
    ],
)
def test_strict_takes_every_proper_noun(lang, text, expected):
    assert pseudonymized(text, lang=lang, strict=True, **ONTONOTES).text == expected
    assert pseudonymized(text, lang=lang, **ONTONOTES).text != expected


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "The Company shall pay the Council VAT under Schedule 2 of the Agreement."),
        ("en", "On Monday the Prime Minister spoke Welsh about the Housing Act 1996."),
        ("en", "Annual Report on Waste and Recycling"),
        ("en", "PLEASE DO NOT WRITE TO US"),
        ("en", 'He will do the work (the "Repair Works"). Pay for the Repair Works now.'),
        ("cy", "Bydd y Cyngor yn siarad Cymraeg ddydd Llun."),
        ("es", "El Tribunal pide el DNI a la Empresa."),
        ("sr", "Turski premijer je rekao da se PDV plaća."),
    ],
)
def test_strict_keeps_what_names_nothing(lang, text):
    assert pseudonymized(text, lang=lang, strict=True).text == text


@pytest.mark.parametrize(
    ("lang", "text", "pattern"),
    [
        (
            "en",
            "The Ministry of Justice left the United Kingdom, "
            "and the Ministry of Justice likes the UK.",
            r"The (\w+) Ministry left (\w+), and the \1 Ministry likes \2\.",
        ),
        (
            "cy",
            "Mae Llywodraeth Cymru yn yr Alban. Daeth o'r Alban at Lywodraeth Cymru.",
            r"Mae Llywodraeth (\w+) yn (\w+)\. Daeth o \2 at Lywodraeth \1\.",
        ),
        ("es", "Vino del Perú y vuelve al Perú.", r"Vino de (\w+) y vuelve a \1\."),
        ("sr", "Srbija je tu. Živi u Srbiji.", r"(\w+)a je tu\. Živi u \1(i|oj)\."),
        (
            "sr",
            "Evropska unija je tu. Piše Evropskoj uniji.",
            r"Unija (\w+) je tu\. Piše Uniji \1\.",
        ),
    ],
)
def test_strict_surrogates_are_grammatical_and_consistent(lang, text, pattern):
    for seed in "abc":
        result = pseudonymized(text, seed, lang, strict=True)
        assert re.fullmatch(pattern, result.text)
        assert not re.search("Justice|Kingdom|Cymru|Alban\\b|Perú|Srbij|Evropsk", result.text)


def test_many_countries_all_get_a_surrogate_of_their_own():
    names = [row["name"] for row in lexicon_rows("countries", "en") if row["name"].isalpha()]
    text = " ".join(f"She flew to {name}." for name in names[:60])
    changes = pseudonymized(text, lang="en", strict=True).changes
    countries = {c.entity: c.anonymized_text for c in changes if c.kind == "country"}
    assert len(set(countries.values())) == len(countries) > 40
    assert all(name.isalpha() for name in countries.values())


def test_the_user_overrules_strict():
    text = "The Welsh Government paid HMRC in the United Kingdom."

    def released(**options):
        return pseudonymized(text, lang="en", strict=True, **ONTONOTES, **options).text

    assert released(allow_terms=["Welsh Government", "United Kingdom"]) == text.replace(
        "HMRC", "XPROPNX"
    )
    assert released(types=["TOP"]) == text.replace("United Kingdom", "GPE")


def test_strict_cleans_a_file_name(tmp_path):
    letter = write(tmp_path / "Welsh_Government_France.txt", TEXTS["en"])
    pseudokit("run", letter, "--strict", "-o", tmp_path / "out")
    assert not re.search("Welsh|France", " ".join(files_under(tmp_path / "out")))


@pytest.mark.parametrize("lang", TEXTS)
def test_strict_stages_equal_run(tmp_path, lang):
    letter, tagged = write(tmp_path / "a.txt", TEXTS[lang]), tmp_path / "a.conllu"
    pseudokit("run", letter, "--strict", "--lang", lang, "--seed", "s", "-o", tmp_path / "run")
    pseudokit("tag", letter, "--strict", "--lang", lang, "-o", tagged)
    pseudokit("pseudonymize", "-i", tagged, "--strict", "--seed", "s", "-o", tmp_path / "stages")
    whole, staged = files_under(tmp_path / "run"), files_under(tmp_path / "stages")
    assert staged.items() <= whole.items()
    rows = report(tmp_path / "run/private/a_replacements.tsv")
    assert "strict" in {row["found_by"] for row in rows}
    validate(tmp_path / "run/release/a.conllu")


def test_strict_searches_the_tags_of_another_tool(tmp_path):
    marked = "[TOP France] and the [INST Home Office] paid Zorblax , not the [COM Company] ."
    given = write(tmp_path / "a.conllu", tagged_conllu(marked, "en"))
    pseudokit("pseudonymize", "-i", given, "--strict", *ARGUMENTS, "-o", tmp_path / "out")
    rows = report(tmp_path / "out/private/a_replacements.tsv")
    assert [(row["entity_group"], row["anonymized_text"]) for row in rows] == [
        ("TOP", "GPE"),
        ("INST", "ORG"),
        ("PROPN", "XPROPNX"),
    ]


def test_the_component_stays_strict_when_saved(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("pseudokit", config={"strict": True})
    nlp.to_disk(tmp_path / "nlp")
    [span] = spacy.load(tmp_path / "nlp")("She flew to France.").ents
    assert (span.text, span.label_, span._.found_by) == ("France", "TOP", "strict")


def test_strict_is_off_by_default():
    assert (
        toolkit.pseudonymize_text("She flew to France.", toolkit.Options(lang="en")).changes == []
    )
