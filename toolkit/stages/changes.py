"""The report's rows: what each replacement took out, and where its surrogate now stands."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from toolkit.change import Change, check_of, exactly
from toolkit.document import Part
from toolkit.stages.placing import Placed
from toolkit.stages.plan import Plan
from toolkit.text.regex import regex
from toolkit.text.spacing import visible

_OTHER_SPACE = regex(r"[^\S ]")


class Reporter:
    """For one document, whose parts come in order."""

    def __init__(self, released_id: str) -> None:
        self._released_id = released_id
        self._written = 0  # Characters of the release so far, without white space.

    def changes(self, part: Part, placed: Sequence[Placed], plan: Plan) -> list[Change]:
        """`part` still has its original `text`, `starts` and sentence ids."""
        text, starts, document = part.text, part.starts, part.document
        clashes, stretches = frozenset(plan.clashes), plan.stretches
        spaces_in = _with_plain_spaces(text).count
        changes: list[Change] = []
        written, done, sentence, sentence_id, at = self._written, 0, -1, "", 0
        while at < len(placed):
            first = last = placed[at]
            replacement, new = first.replacement, first.text
            while (at := at + 1) < len(placed) and placed[at].replacement is replacement:
                last = placed[at]
                new = f"{new} {last.text}".strip()
            if first.sentence != sentence:
                sentence, sentence_id = first.sentence, part.sentence_id(first.sentence)
                lang = _language(part, sentence)
            start, end = starts[sentence] + first.start, starts[last.sentence] + last.end
            original, mention = text[start:end], replacement.mention
            if stretches:
                lang = stretches[bisect_left(stretches, (start + 1,)) - 1].lang
            written += start - done - spaces_in(" ", done, start)
            if not new or last is not first or new[0] == " ":
                exact, new = exactly(original, *_spaces_around(text, start, end)), new.lstrip()
            else:
                plain = original.isprintable() and "  " not in original
                exact = "" if plain else exactly(original)
            changes.append(
                Change(
                    document.id,
                    sentence_id,
                    str(first.first_word + 1),
                    str(last.end_word),
                    original,
                    mention.label,
                    new,
                    replacement.entity,
                    mention.kind,
                    first.page,
                    mention.found_by,
                    _two_decimals(mention.confidence),
                    exact,
                    self._released_id,
                    str(written),
                    replacement.lemma,
                    replacement.original_lemma,
                    lang,
                    "yes" if clashes and replacement in clashes else "",
                    check_of(original, new),
                )
            )
            written, done = written + len(visible(new)), end
        if not part.last:
            self._written = written + len(text) - done - spaces_in(" ", done)
        return changes


def _language(part: Part, sentence: int) -> str:
    """In a memory, each text has its own."""
    while part.document.scope and "lang" not in part.sentences[sentence].comments:
        sentence -= 1
    return part.sentences[sentence].comment("lang") if part.document.scope else part.document.lang


def _with_plain_spaces(text: str) -> str:
    text = text.replace("\n", " ")
    return text if text.isprintable() else _OTHER_SPACE.sub(" ", text)


@lru_cache(maxsize=128)
def _two_decimals(number: float) -> str:
    return f"{number:.2f}"


def _spaces_around(text: str, start: int, end: int) -> tuple[str, str]:
    before, after = start, end
    while before and text[before - 1].isspace():
        before -= 1
    while after < len(text) and text[after].isspace():
        after += 1
    return text[before:start], text[end:after]
