"""Floors on the project's own labelled text that the tagger has not learnt from."""

import pytest
from using import ROOT

import toolkit
from toolkit.labelled import read_labelled
from toolkit.languages import SUPPORTED
from toolkit.text.spelling import WORD


@pytest.mark.parametrize("lang", SUPPORTED)
def test_what_is_found_without_being_told_the_language(lang):
    figures = toolkit.evaluate(ROOT / "corpus" / lang / "tune")
    assert figures.direct > 0.97 and figures.recall > 0.96 and figures.precision > 0.9


@pytest.mark.parametrize("lang", SUPPORTED)
def test_a_name_that_is_tagged_is_gone_from_the_release(lang):
    for document in read_labelled(ROOT / "corpus" / lang / "tune"):
        options = toolkit.Options(seed="test", lang=lang)
        people = [document.text[slice(*it[:2])] for it in document.mentions if it.label == "PER"]
        names = {word for word in WORD.findall(" ".join(people)) if not word.islower()}
        for change in toolkit.pseudonymize_text(document.text, options).changes:
            if change.entity_group == "PER":
                old, new = map(WORD.findall, (change.original_text, change.anonymized_text))
                left = names.intersection(old, new)
                assert not [name for name in left if len(name) > 3], change
