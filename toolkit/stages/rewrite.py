"""Puts replacements into a part's sentences."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from toolkit.document import Part
from toolkit.sentence import Comments, Sentence
from toolkit.stages import multiwords, words
from toolkit.stages.aligning import alike_ends
from toolkit.stages.cutting import cut
from toolkit.stages.placing import Placed
from toolkit.text.spacing import ends_of

FILLER = "…"  # Stands where a token must stay and nothing is left to write.


def rewrite(part: Part, placed: Sequence[Placed], keep_tokens: bool, gone: set[str]) -> Part:
    """The part given is used up. Each of `placed` ends with the text that was really written.

    `gone` gets other spellings of the words replaced.
    """
    sentences = part.sentences
    left, spaces = len(sentences), {}
    for index, own in groupby(placed, attrgetter("sentence")):
        sentence = sentences[index]
        # Others may count on another tool's sentences, and CoNLL-U has no empty document.
        may_go = part.document.extracted and left > 1
        text = sentence.text
        ends = sentence.ends
        for edit in _edits_from_last(list(own)):
            text = _apply(sentence, text, ends, edit, keep_tokens, may_go, gone)
        if text[:1].isspace():
            spaces[index] = text[: len(text) - len(text.lstrip())]
        if not sentence.forms:
            left -= 1
            continue
        if sentence.multiwords:
            text = multiwords.settle(sentence, text, keep_tokens)
        sentence.set_text(text)
    if spaces and part.document.layout.misc is not None:
        sentences = _closed_up(sentences, spaces)
    return Part(part.document, sentences, part.before, part.last)


def _edits_from_last(placed: list[Placed]) -> list[list[Placed]]:
    """Replacements that share a token are made together."""
    edits = [[placed.pop()]]
    for earlier in reversed(placed):
        if earlier.end_word > edits[-1][0].first_word:
            edits[-1].insert(0, earlier)
        else:
            edits.append([earlier])
    return edits


def _apply(
    sentence: Sentence,
    text: str,
    ends: Sequence[int],
    edit: list[Placed],
    keep_tokens: bool,
    may_go: bool,
    gone: set[str],
) -> str:
    """Return the sentence's new text. Nothing before the edit has changed yet."""
    first, end, last = edit[0].first_word, edit[-1].end_word, edit[-1]
    old = sentence.forms[first:end]
    start, stop = ends[first] - len(old[0]), ends[end - 1]
    if sentence.multiwords:
        old = list(filter(None, old))
    old_text = text[start:stop]
    while True:
        new_text = _written(text, start, stop, edit, False)
        tokens = cut(new_text, old_text, old)
        if keep_tokens:
            enough = len(tokens) >= len(old)
        else:
            whole = end - first == len(sentence.forms)
            enough = bool(tokens) or not (sentence.has_tree or (whole and not may_go))
        if enough:
            break
        last.text = f"{last.text} {FILLER}".lstrip()
        last.lemma = last.lemma and f"{last.lemma} {FILLER}"
    lemmas = tokens
    if sentence.layout.lemmas and (last.lemma or edit[0].lemma):
        lemmas = _lemmas(_written(text, start, stop, edit, True), new_text, tokens)
    if keep_tokens and len(tokens) > len(old):
        tokens, lemmas = _merged(tokens, lemmas, new_text, old)
    if sentence.multiwords:
        lemma_of = dict(zip(tokens, lemmas, strict=True))
        tokens = multiwords.as_words(sentence, first, end, tokens, keep_tokens)
        lemmas = [lemma_of.get(form, "") for form in tokens]
    label = edit[0].replacement.mention.label
    words.swap(sentence, first, end, tokens, lemmas, label, gone, keep_tokens or "" in tokens)
    if not tokens and sentence.layout.misc is None and text[start - 1 : start].isspace():
        return text[:start] + text[stop:].lstrip(" ")  # `# text` alone would show two spaces.
    return text[:start] + new_text + text[stop:]


def _written(text: str, at: int, stop: int, edit: Sequence[Placed], as_lemmas: bool) -> str:
    written = ""
    for placed in edit:
        written += text[at : placed.start] + ((as_lemmas and placed.lemma) or placed.text)
        at = placed.end
    return written + text[at:stop]


def _lemmas(lemma_text: str, text: str, tokens: list[str]) -> list[str]:
    """`lemma_text` is `text` word for word, so it is cut alike."""
    lemmas = cut(lemma_text, text.strip(), tokens)
    return lemmas if len(lemmas) == len(tokens) else tokens


def _merged(
    tokens: list[str], lemmas: list[str], text: str, old: Sequence[str]
) -> tuple[list[str], list[str]]:
    """As many tokens as `old`: one holds several words."""
    end = len(tokens) - alike_ends(old, tokens)[1]
    first = end - (len(tokens) - len(old)) - 1
    ends = ends_of(tokens, text)
    form = text[ends[first] - len(tokens[first]) : ends[end - 1]]
    lemma = form if lemmas[first:end] == tokens[first:end] else " ".join(lemmas[first:end])
    return [*tokens[:first], form, *tokens[end:]], [*lemmas[:first], lemma, *lemmas[end:]]


def _closed_up(sentences: Sequence[Sentence], spaces: dict[int, str]) -> list[Sentence]:
    """Drop emptied sentences. The `spaces` that now open a sentence go to the one before."""
    kept: list[Sentence] = []
    orphaned: Comments = {}
    leading = ""
    for index, sentence in enumerate(sentences):
        if index in spaces and kept:
            kept[-1].set_text(kept[-1].text + spaces[index])
        elif index in spaces:
            leading += spaces[index]
        if not sentence.forms:
            orphaned = _under(orphaned, sentence.comments)
            continue
        if index in spaces or (leading and not kept):
            sentence.set_text(leading * (not kept) + sentence.text.lstrip())
        sentence.comments, orphaned = _under(orphaned, sentence.comments), {}
        kept.append(sentence)
    return kept


def _under(orphaned: Comments, own: Comments) -> Comments:
    """What a dropped sentence said of its document or paragraph still holds."""
    ended = ("sent_id", "text", "region" if "newpar" in own else "")
    return {key: line for key, line in orphaned.items() if key not in ended} | own
