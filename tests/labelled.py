"""Spans of (start, end, label): those marked inline as ⟦LABEL|text⟧, and those that `tag` gives."""

from using import write

import toolkit
from toolkit import labelled


def unmark(marked):
    text, mentions = labelled.unmark(marked)
    return text, [mention[:3] for mention in mentions]


def tagged_spans(folder, texts, lang="es", **options):
    paths = [write(folder / f"d{number}.txt", text) for number, text in enumerate(texts)]
    summary = toolkit.tag(paths, folder / "tagged.conllu", toolkit.Options(lang=lang, **options))
    assert not summary.failures, summary.failures
    documents = list(labelled.read_labelled(folder / "tagged.conllu"))
    assert [document.text for document in documents] == texts
    return [[mention[:3] for mention in document.mentions] for document in documents]
