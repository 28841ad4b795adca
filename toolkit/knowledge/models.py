"""A user's spaCy pipeline, as one more finder."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from toolkit import labels
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage, Span
from toolkit.detect.targets import is_kept
from toolkit.document import BY_TAGGER, Mention
from toolkit.errors import UsageError
from toolkit.knowledge.denying import imposed
from toolkit.knowledge.spans import holds, merged, touching, without
from toolkit.system.executor import untimed
from toolkit.text.cleaned import Cleaned
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline

FOUND_BY = "model"
# What spaCy's own models mark and points to nobody. Their LAW must not shield what we find in it.
_IMPERSONAL = frozenset(
    {"CARDINAL", "ORDINAL", "PERCENT", "QUANTITY", "TIME", "LANGUAGE", "NORP", "LAW"}
)
_CONFIDENCE = 0.8  # spaCy gives none.
_CALENDAR, _CHUNK = regex(r"\d{4}|\d[./-]\d"), regex(r"\S+")
_LONGEST, _OVERLAP = 20_000, 200  # Characters. A parser takes a gigabyte for 100,000.


@lru_cache(maxsize=2)
@untimed()
def load_pipeline(name: str) -> "Pipeline":
    import spacy

    try:
        return spacy.load(name)
    except Exception as error:  # A pipeline runs its own code.
        cause = str(error).strip().partition("\n")[0]
        raise UsageError(
            f"the model {name} is not a .tagger file, nor a spaCy pipeline that loads: {cause}"
        ) from None


def with_entities(
    name: str, raw: str, cleaned: Cleaned, passage: Passage, ours: Sequence[Mention]
) -> list[Mention]:
    """A pipeline only adds: where it differs from our rules, they keep their words and label."""
    theirs = merged(list(_entities(name, raw, cleaned, passage)))
    wider = {find for find in theirs if _says_more(passage, find, touching(ours, find))}
    mentions = imposed(passage, sorted(wider), ours)
    return sorted(mentions + settle(passage, set(theirs) - wider, fixed=mentions))


def _says_more(passage: Passage, find: Mention, under: Sequence[Mention]) -> bool:
    """It is the whole of a name that we have a part of, or a person in a law or an institution."""
    if not under or find.label not in labels.REPLACED:
        return False
    if all(it.label not in labels.REPLACED for it in under):
        return find.label == "PER"
    if not all(holds(find, it) for it in under):
        return False
    if not (under := [it for it in under if it.found_by not in (BY_TAGGER, "repeat")]):
        return True
    is_alike = all(it.label in (find.label, "PROPN") for it in under)
    rest = (passage.text[slice(*it[:2])] for it in without(passage.text, find, under))
    return is_alike and (under[0].label != find.label or not all(map(str.islower, rest)))


def _entities(name: str, raw: str, cleaned: Cleaned, passage: Passage) -> Iterator[Mention]:
    """It reads the text as it is written, in the script that it was made for."""
    pipeline = load_pipeline(name)
    for at, piece in _pieces(raw, min(pipeline.max_length, _LONGEST)):
        for entity in pipeline(piece).ents:
            label = labels.ours(entity.label_)
            span = cleaned.clean_span(at + entity.start_char, at + entity.end_char)
            span = _trimmed(passage, *span, label)
            is_personal = entity.label_.upper() not in _IMPERSONAL
            if is_personal and _points_to_somebody(passage, passage.text[slice(*span)], label):
                yield Mention(*span, label, "", FOUND_BY, _CONFIDENCE)


def _trimmed(passage: Passage, start: int, end: int, label: str) -> Span:
    """Without the spaces round it, a small word before it, or a person's title."""
    language = passage.language
    for word in _CHUNK.finditer(passage.text, start, end):
        folded, start = fold(word[0].rstrip(".ª")), word.start()
        is_small = word[0].islower() and folded in language.function_words
        is_title = label == "PER" and folded in language.names.never_names
        if not (is_small or (is_title and not passage.lexicon.bearers(folded))):
            return start, start + len(passage.text[start:end].rstrip())
    return end, end


def _points_to_somebody(passage: Passage, text: str, label: str) -> bool:
    """Neither "three weeks" nor "France" nor "the Court" does."""
    words = key(text).split()
    if label == "DATE":
        has_month = not passage.language.dates.by_name.keys().isdisjoint(words)
        return has_month or bool(_CALENDAR.search(text))
    return bool(words) and not is_kept(passage.language, text, label)


def _pieces(text: str, longest: int) -> Iterator[tuple[int, str]]:
    """They end at the strongest break within reach, and overlap unless that ends a paragraph."""
    start = 0
    while len(text) - start > longest:
        half, limit = start + longest // 2, start + longest
        breaks = (text.rfind(mark, half, limit) for mark in ("\n\n", "\n", ". ", " "))
        end = next((at + 1 for at in breaks if at > 0), limit)
        yield start, text[start:end]
        back = text.find(" ", end - min(_OVERLAP, longest // 4), end) + 1
        start = end if text.startswith("\n\n", end - 1) else back or end
    yield start, text[start:]
