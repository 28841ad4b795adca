"""`--model`: a user's spaCy pipeline beside our finders."""

import pytest
import spacy
from labelled import tagged_spans, unmark
from using import pseudokit, report, write

ENTITIES = {
    "zorblat": "ORG", "quux ment": "PERSON", "the tor": "LOC", "blip": "GADGET", "шљива": "PER",
    "seven": "CARDINAL", "tall folk": "NORP", "three weeks": "DATE", "France": "GPE",
    "rule of Ann Hale": "LAW", "12345678Z ok": "ORG", "Mrs Ann Hale of Ob": "PERSON",
}  # fmt: skip


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    nlp, folder = spacy.blank("en"), tmp_path_factory.mktemp("model")
    patterns = [{"label": label, "pattern": text} for text, label in ENTITIES.items()]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.to_disk(folder)
    return folder


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "Ask ⟦PER|quux ment⟧ of ⟦COM|zorblat⟧ on the ⟦TOP|tor⟧ about a ⟦PROPN|blip⟧."),
        ("en", "The seven tall folk spent three weeks in France."),
        ("en", "It is the rule of ⟦PER|Ann Hale⟧ now."),
        ("en", "Ask Mrs ⟦PER|Ann Hale of Ob⟧ to call."),
        ("es", "Con DNI ⟦IDPER|12345678Z⟧ ⟦COM|ok⟧."),
        ("sr", "Љубав је ⟦PER|шљива⟧ данас."),
    ],
)
def test_its_entities_join_ours(tmp_path, model, lang, marked):
    text, expected = unmark(marked)
    assert tagged_spans(tmp_path, [text], lang, model=model) == [expected]


def test_a_text_longer_than_the_pipeline_takes(tmp_path, model):
    spacy_limit = 1_000_000
    text = ("so quux ment" + " " * 9_987) * (spacy_limit // 9_999 + 2) + "end"
    [found] = tagged_spans(tmp_path, [text], "en", model=model)
    assert [text[start:end] for start, end, _ in found] == ["quux ment"] * text.count("quux")


def test_the_report_names_it(tmp_path, model):
    source = write(tmp_path / "a.txt", "It is the zorblat that pays.")
    pseudokit("run", source, "-o", tmp_path / "out", "--model", model)
    [row] = report(tmp_path / "out/private/a_replacements.tsv")
    assert (row["original_text"], row["found_by"]) == ("zorblat", "model")


@pytest.mark.parametrize("name", ["no_such_pipeline", "."])
def test_one_that_does_not_load_is_wrong_usage(tmp_path, name):
    source = write(tmp_path / "a.txt", "Hola.")
    output = pseudokit("run", source, "-o", tmp_path / "out", "--model", name, expect=2).output
    assert f"the model {name}" in output
    assert not (tmp_path / "out").exists()
