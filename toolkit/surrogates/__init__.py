"""Decides what takes the place of each mention. Knows no file format."""

import re
from collections.abc import Iterator
from typing import Protocol

from toolkit import labels
from toolkit.document import Mention, Replacement
from toolkit.options import KEEP
from toolkit.placeholders import MASK
from toolkit.surrogates.context import Context
from toolkit.surrogates.countries import with_article
from toolkit.surrogates.court import without_public
from toolkit.surrogates.drawn import Surrogate
from toolkit.surrogates.labelling import label_for
from toolkit.surrogates.modes import Modes
from toolkit.surrogates.sources import Sources

_SMALL_WORDS = 16  # Characters beside a mention in which a word may have to agree with it.
_ANY_NAME = "Bob"  # Small words have their plain form beside it.


class Denials(Protocol):
    """What a user wants gone, whatever else would keep it."""

    def is_denied(self, mention: Mention) -> bool: ...

    def refuses(self, mention: Mention, surrogate: str) -> bool: ...


class Drawing(Protocol):
    """What `Sources` does."""

    def draw(self, mention: Mention, original: str) -> tuple[Surrogate, str]: ...

    def says_nothing(self, mention: Mention) -> bool: ...


def replacements(
    context: Context, denials: Denials | None = None, drawing: Drawing | None = None
) -> Iterator[Replacement]:
    """One for each mention, in order, and one for each small word that must agree."""
    sources, options, text = sources_for(context), context.options, context.text
    drawing = drawing or sources
    modes = Modes(options, context.tagged)
    mentions = without_public(context, sources) if options.preset == "court" else context.mentions
    if options.modes:
        mentions = [mention for mention in mentions if modes.of(mention) != KEEP]
    if denied := set(filter(denials.is_denied, context.mentions)) if denials else set():
        mentions = sorted(denied.union(mentions))
    limits = [*(mention.start for mention in mentions[1:]), len(text)]
    grammar, done = context.grammar, 0
    for mention, limit in zip(mentions, limits, strict=False):
        start, end, label = mention[:3]
        original = text[start:end]
        (new, _, lemma, original_lemma, _), entity = drawing.draw(mention, original)
        mode = modes.of(mention) if options.modes else options.mode
        mode = options.mode if mode == KEEP else mode
        if denials and mode == "surrogate":
            mode = (
                "label" if (denials.refuses(mention, new) if new else mention in denied) else mode
            )
        if mode == "surrogate" and not new and drawing.says_nothing(mention):
            done = end
            continue
        if mode == "surrogate" and new and mention.kind == labels.COUNTRY:
            mention, new = with_article(context, mention, new, done)
            start, original = mention.start, text[mention.start : end]
        before = text[max(start - _SMALL_WORDS, done) : start]
        if mode == "surrogate" and new:
            opening = ending = new = grammar.fitted(label, before, original, new)
            lemma = "" if lemma == new else lemma
            if not original.isprintable() or "  " in original:
                new = _broken_like(original, new)
        else:
            new = (
                MASK
                if mode == "mask"
                else ""
                if mode == "remove"
                else label_for(context, mention, entity)
            )
            # Left as they were, "yng" and "an" would tell how the name began.
            opening, ending, lemma = new.title() if new.isalpha() else _ANY_NAME, _ANY_NAME, ""
        if change := grammar.agree_before(label, before, original, opening):
            at = start - len(before) + len(before.rstrip()) - len(change[0])
            if change[1] or not new:
                yield _agreement(at, *change)
            else:  # The word goes with the space after it: "(y Fenni)".
                mention = mention.at(at, end)
        yield Replacement(mention, new, entity, lemma, original_lemma)
        after, done = text[end : min(end + _SMALL_WORDS, limit)], end
        if new and (change := grammar.agree_after(label, after, original, ending)):
            at = end + len(after) - len(after.lstrip())
            yield _agreement(at, *change)
            done = at + len(change[0])


def sources_for(context: Context) -> Sources:
    if not context.options.strict:
        return Sources(context)
    from toolkit.surrogates.proper_nouns import StrictSources

    return StrictSources(context)


def _agreement(at: int, old: str, new: str) -> Replacement:
    return Replacement(Mention(at, at + len(old), labels.AGREEMENT, found_by="grammar"), new, "")


def _broken_like(original: str, text: str) -> str:
    """Put the original's line breaks and tabs at the same places in the surrogate."""
    old, words = re.findall(r"\s+", original), text.split(" ")
    gaps = [" "] * (len(words) - 1)
    for index, gap in enumerate(old):
        if gap != " " and gaps:
            gaps[index * len(gaps) // len(old)] = gap
    return "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))
