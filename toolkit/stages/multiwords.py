"""Keeps multiword tokens true to their words while those change."""

from collections.abc import Sequence

from toolkit.sentence import Multiword, Sentence
from toolkit.stages.words import put_form
from toolkit.text.spacing import ends_of, joined, visible


def as_words(
    sentence: Sentence, first: int, end: int, tokens: Sequence[str], keep: bool
) -> list[str]:
    """The entries of `forms` for the tokens that replace the words `first` to `end`.

    One like "del" stays if it is unchanged or must be kept. Otherwise it comes apart.
    """
    old = sentence.forms[first:end]
    fused = [t for t in sentence.multiwords if not t.spelt and first <= t.first < end]
    if len(tokens) == len(old) - old.count(""):
        fresh = iter(tokens)
        forms = [form and next(fresh) for form in old]
        changed = [t for t in fused if forms[t.first - first] != old[t.first - first]]
        if keep or not changed:
            layout = sentence.layout
            for token in changed:
                for word in range(token.first + 1, token.end):
                    put_form(sentence.cells, word * layout.stride, layout, "_", "_")
            return forms
    sentence.multiwords = [token for token in sentence.multiwords if token not in fused]
    for token in fused:
        words = sentence.column(sentence.layout.form)[token.first : token.end]
        sentence.forms[token.first : token.end] = words
    return list(tokens)


def settle(sentence: Sentence, text: str, keep: bool) -> str:
    """After the last change. A token whose words no longer touch comes apart, unless `keep`.

    Return the sentence's text, which loses the spaces inside such a token where it is kept.
    """
    layout, forms = sentence.layout, sentence.forms
    ends = ends_of(forms, text)
    starts = [end - len(form) for form, end in zip(forms, ends, strict=True)]
    gaps = [text[end:start] for end, start in zip(ends, [*starts[1:], len(text)], strict=True)]
    kept: list[Multiword] = []
    for token in sentence.multiwords:
        written = text[starts[token.first] : ends[token.end - 1]] if token.end > token.first else ""
        form = visible(written)
        overlaps = kept and kept[-1].end > token.first
        if not keep and (form != written or token.end - token.first < 2 or overlaps):
            continue
        kept.append(token)
        if form != written:
            gaps[token.first : token.end - 1] = [""] * (token.end - token.first - 1)
            for word in filter(forms.__getitem__, range(token.first, token.end)):
                forms[word] = sentence.cells[word * layout.stride + layout.form] = visible(
                    forms[word]
                )
        if form != token.row[layout.form]:
            put_form(token.row, 0, layout, form, form)
        token.row[layout.id or 0] = f"{token.first + 1}-{token.end}"
    sentence.multiwords = kept
    return text[: starts[0]] + joined(forms, gaps)
