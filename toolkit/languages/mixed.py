"""Which lines of a text are in another of our languages, as in a treaty or a parallel contract."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from toolkit.languages.identify import FREE_WORD, owners_of, rivals_of, speaker_of
from toolkit.profiles import DECLINED, PROFILES, covered_by
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import fold

_LINE = regex(r"[^\n\t]+[\n\t]*|[\n\t]+")
_DECLINING = {code for code, profile in PROFILES.items() if profile.inflection == DECLINED}
_SWITCH = 4  # Words. So a stretch within a text needs over twice as many in its favour.


class Stretch(NamedTuple):
    start: int
    end: int
    lang: str


def stretches_of(text: str, lang: str) -> list[Stretch]:
    """They cover the text. Where there is doubt, it is in `lang`."""
    if not (rivals := rivals_of(lang, text)):
        return [Stretch(0, len(text), lang)]
    lines = _LINE.findall(text)
    langs = [lang, *rivals]
    # Unless it is there itself, a base counts for the language that adds to it.
    voters = {own: it for it in langs for own in covered_by(it)} | {it: it for it in langs}
    chosen = _likeliest([_votes(line, voters) for line in lines], langs)
    stretches, start = [], 0
    for own, run in groupby(zip(chosen, lines, strict=True), lambda it: it[0]):
        stretches.append(Stretch(start, start := start + sum(len(it[1]) for it in run), own))
    return stretches


def by_language(text: str, stretches: Sequence[Stretch]) -> Iterator[tuple[str, str]]:
    """Each language, and the text with the others blank. One that declines names leads."""
    langs = dict.fromkeys(it.lang for it in stretches)
    for lang in sorted(langs, key=lambda it: it not in _DECLINING):
        pieces = (text[a:b] if own == lang else "\n" * (b - a) for a, b, own in stretches)
        yield lang, "".join(pieces)


def _votes(line: str, voters: Mapping[str, str]) -> Counter[str]:
    """A word counts for a language if none of the others has it."""
    votes = Counter[str]()
    for word in FREE_WORD.findall(in_latin(line).replace("'", " ").replace("’", " ")):
        if len(word) > 3:
            speakers = owners_of(fold(word))
        else:
            speakers = (speaker_of(word if len(word) == 1 else word.lower()),)
        if len(owning := {voters[it] for it in speakers if it in voters}) == 1:
            votes.update(owning)
    return votes


def _likeliest(lines: Sequence[Counter[str]], langs: Sequence[str]) -> list[str]:
    """The language of each line that gets most votes in all, less the cost of each change."""
    scores = {lang: -_SWITCH * (lang != langs[0]) for lang in langs}
    came_from = []
    for votes in lines:
        best = max(langs, key=scores.__getitem__)
        before = {it: it if scores[it] > scores[best] - _SWITCH else best for it in langs}
        scores = {it: scores[old] - _SWITCH * (old != it) + votes[it] for it, old in before.items()}
        came_from.append(before)
    chosen = [max(langs, key=lambda it: scores[it] - _SWITCH * (it != langs[0]))]
    for before in reversed(came_from[1:]):
        chosen.append(before[chosen[-1]])
    return chosen[::-1]
