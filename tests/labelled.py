"""Spans of (start, end, label): those marked inline as ⟦LABEL|text⟧, and those that `tag` gives."""

import re

from using import write

import toolkit
from toolkit import labelled


def unmark(marked):
    text, mentions = labelled.unmark(marked)
    return text, [mention[:3] for mention in mentions]


def assert_tagged_as(marked, folder, lang, exactly=True):
    """A public body's kind may be INST, which changes nothing. Inexactly, more may be hidden."""
    text, expected = unmark(marked)
    [found] = tagged_spans(folder, [text], lang)
    found = [span for span in found if span[2] != "INST"]
    if exactly:
        assert [(text[a:b], it) for a, b, it in found] == [(text[a:b], it) for a, b, it in expected]
    for start, end, _ in expected:
        for word in re.compile(r"\w+").finditer(text, start, end):
            is_link = word[0].islower() and len(word[0]) < 4
            assert is_link or any(a <= word.start() < b for a, b, _ in found), word[0]


def tagged_spans(folder, texts, lang="es", **options):
    paths = [write(folder / f"d{number}.txt", text) for number, text in enumerate(texts)]
    summary = toolkit.tag(paths, folder / "tagged.conllu", toolkit.Options(lang=lang, **options))
    assert not summary.failures, summary.failures
    documents = list(labelled.read_labelled(folder / "tagged.conllu"))
    assert [document.text for document in documents] == texts
    return [[mention[:3] for mention in document.mentions] for document in documents]
