"""The component in a user's spaCy pipeline."""

import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc
from using import write

import toolkit

TEXT = "Firma Ana Pérez Gil, con DNI 12345678Z, el plan zarzal."
FOUND = [("Ana Pérez Gil", "PER"), ("12345678Z", "IDPER")]


def pipeline(lang="es", **config):
    nlp = spacy.blank(lang)
    nlp.add_pipe("pseudokit", config=config)
    return nlp


def entities(spans):
    return [(span.text, span.label_) for span in spans]


def test_it_needs_no_import_and_costs_other_pipelines_little():
    script = (
        "import sys, spacy; nlp = spacy.blank('es'); print('toolkit.detect' in sys.modules);"
        f"nlp.add_pipe('pseudokit'); print(nlp({TEXT!r}).ents[0])"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert result.stdout.splitlines() == ["False", "Ana Pérez Gil"]


def test_entities_and_their_details():
    doc = pipeline()(TEXT)
    assert entities(doc.ents) == entities(doc.spans["pseudokit"]) == FOUND
    number = Doc(doc.vocab).from_bytes(doc.to_bytes()).ents[1]
    assert (number._.found_by, number._.kind) == ("check digit", "dni")
    assert 0.9 < number._.confidence <= 1


def test_the_tokens_stay_the_users():
    nlp = pipeline("xx")
    words = ["Con", "DNI:12345678Z,X1234567L", "firma"]
    doc = nlp(Doc(nlp.vocab, words=words))
    assert [token.text for token in doc] == words
    assert entities(doc.ents) == [(words[1], "IDPER")]
    assert not nlp("").ents


@pytest.mark.parametrize(
    ("overwrite", "expected"),
    [
        (True, [("Firma", "OWN"), *FOUND, ("zarzal", "OWN")]),
        (False, [("Firma Ana", "OWN"), ("Pérez Gil", "PER"), FOUND[1], ("zarzal", "OWN")]),
    ],
)
def test_after_another_recogniser(overwrite, expected):
    nlp = pipeline(overwrite=overwrite)
    ruler = nlp.add_pipe("entity_ruler", first=True)
    ruler.add_patterns([{"label": "OWN", "pattern": it} for it in ("Firma Ana", "zarzal")])
    doc = nlp(TEXT)
    assert (entities(doc.ents), entities(doc.spans["pseudokit"])) == (expected, FOUND)


def test_it_leaves_the_other_tokens_to_a_later_recogniser():
    assert pipeline()(TEXT)[0].ent_iob_ == ""


def test_it_is_saved_with_its_lists(tmp_path):
    deny = write(tmp_path / "deny.txt", "zarzal\tCOM")
    patterns = [{"label": "IDOTH", "regex": r"\bplan\b"}]
    nlp = pipeline(lang="es", deny=str(deny), allow_terms=["Ana Pérez Gil"], patterns=patterns)
    nlp.to_disk(tmp_path / "saved")
    deny.unlink()
    docs = spacy.load(tmp_path / "saved").pipe([TEXT, "Nada.", TEXT], n_process=2)
    expected = [FOUND[1], ("plan", "IDOTH"), ("zarzal", "COM")]
    assert [entities(doc.spans["pseudokit"]) for doc in docs] == [expected, [], expected]


def test_a_wrong_setting_is_told_at_once():
    with pytest.raises(toolkit.UsageError, match="not a regular expression"):
        pipeline(patterns=[{"label": "PER", "regex": "("}])
