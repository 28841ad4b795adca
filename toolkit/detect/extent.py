"""Where a run of likely words starts and ends as a mention."""

from collections.abc import Iterator
from itertools import pairwise

from toolkit.detect.evidence import Evidence
from toolkit.detect.passage import Span
from toolkit.text.regex import regex
from toolkit.text.spelling import UPPER, fold

_SURE = 0.9
_BREAK = regex(r"\n\s*\n|[\n\t|;]|\b(?P<last>[^\W\d]{4,30}+[.!?])\s+(?=[^\W\d])")
_NAME_FOLLOWS = regex(rf"\s(?:yr? )?[{UPPER}]")
_PAIRS = {"(": ")", '"': '"', "“": "”", "„": '“”"', "«": "»", "‘": "’"}
_PAIRED = regex(f"[{''.join([*_PAIRS, *_PAIRS.values()])}]")
_ENDS_IN_INITIAL = regex(r"(?:(?<![\w'’])[^\W\d_]|\.[^\W\d_])\Z")


def pieces(evidence: Evidence, first: int, last: int) -> Iterator[tuple[int, int]]:
    """A mention stays within its cell and its sentence, and its edges are words of its own."""
    rule = evidence.rule(first, last)
    if rule and (rule.label != "ADR" or "\n" not in evidence.passage.text[rule.start : rule.end]):
        yield first, last
        return
    for start, end in pairwise([first, *sorted(_cuts(evidence, first, last)), last]):
        is_cased = not evidence.passage.text[
            evidence.starts[start] : evidence.ends[end - 1]
        ].islower()
        while end > start and _is_no_edge(evidence, end - 1, is_cased):
            end -= 1
        while start < end and (
            _is_no_edge(evidence, start, is_cased) or _is_kind_of_place(evidence, start)
        ):
            start += 1
        if start < end and not (end - start == 1 and _is_small(evidence, start)):
            yield start, end


def _cuts(evidence: Evidence, first: int, last: int) -> set[int]:
    """The words before which it breaks."""
    passage, ending = evidence.passage, evidence.ending
    cuts = {
        at for at in range(first + 1, last) if at in ending and ending[at].found_by == "legal form"
    }
    for gap in _BREAK.finditer(passage.text, evidence.starts[first], evidence.ends[last - 1]):
        wraps = gap[0] == "\n" and passage.wraps_at(gap.start())
        if not wraps and (gap["last"] or "").lower() not in passage.language.abbreviations:
            cuts.add(int(evidence.starts.searchsorted(gap.end())))
    return cuts


def _is_no_edge(evidence: Evidence, at: int, is_cased: bool) -> bool:
    if at in evidence.starting or at + 1 in evidence.ending:
        return False
    passage, word = evidence.passage, evidence.word(at)
    if word in passage.language.names.conjunctions:
        return True
    follows = evidence.starting.get(at + 1)
    if follows and follows.found_by == "title":
        return fold(word) in passage.language.names.never_names or len(word) < 3
    if evidence.likeliest(at) != "PER":
        return _is_link(evidence, at)
    is_particle = (
        word in passage.language.names.particles | passage.language.names.foreign_particles
    )
    is_everyday = is_cased and word.islower() and passage.lexicon.share(fold(word)) >= 95
    return (is_everyday and not is_particle) or _is_link(evidence, at) or _is_title(evidence, at)


def _is_link(evidence: Evidence, at: int) -> bool:
    small = evidence.passage.language.function_words
    return evidence.word(at) in small and bool(evidence.personal[at] < _SURE)


def _is_small(evidence: Evidence, at: int) -> bool:
    """With a capital it may be an initial, or a name such as Nađ."""
    word = evidence.word(at)
    is_listed = word.lower() in evidence.passage.language.function_words
    return is_listed and (word.islower() or bool(evidence.personal[at] < _SURE))


def _is_title(evidence: Evidence, at: int) -> bool:
    """An office or a degree, which the tagger takes for a part of the name beside it."""
    word, language = fold(evidence.word(at)), evidence.passage.language
    is_inside = at + 1 in evidence.starting and at in evidence.ending  # "Luis Abogado Ruiz".
    is_office = len(word) > 2 and word in language.names.never_names
    return is_office and not (is_inside or language.lexicon.bearers(word))


def _is_kind_of_place(evidence: Evidence, at: int) -> bool:
    """Of "Afon Teifi", only the second word is the name. But a village may be called Penrhyn."""
    passage = evidence.passage
    kinds, end = passage.language.places.features, evidence.ends[at]
    if not kinds or evidence.likeliest(at) != "TOP":
        return False
    is_alone = not _NAME_FOLLOWS.match(passage.text, end) and evidence.personal[at] > _SURE
    return not (is_alone or kinds.isdisjoint(passage.lexicon.bases(fold(evidence.word(at)))))


def span_of(evidence: Evidence, first: int, last: int) -> Span:
    """The tagger judges words. A rule knows which signs and stops go with them."""
    start, end = int(evidence.starts[first]), int(evidence.ends[last - 1])
    if opening := evidence.starting.get(first):
        start = min(start, opening.start)
    if closing := evidence.ending.get(last):
        end = max(end, closing.end)
    return _with_marks(evidence.passage.text, start, end)


def _with_marks(text: str, start: int, end: int) -> Span:
    """An initial's stop, a sign and half a pair of brackets go along."""
    if text.startswith(".", end) and _ENDS_IN_INITIAL.search(text, max(start, end - 2), end):
        end += 1
    start -= text[start - 1 : start] in ("+", "@")
    for opening, closings in _PAIRS.items() if _PAIRED.search(text, start, end) else ():
        inside = text[start:end]
        marks = sum(map(inside.count, {opening, *closings}))
        if marks % 2 and text[start - 1 : start] == opening:
            start -= 1
        elif marks % 2 and text.startswith(tuple(closings), end):
            end += 1
    return start, end
