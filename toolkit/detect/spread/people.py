"""Known people by any word of their name, by their initials, or misread."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from toolkit.detect.name_words import LIKELY, sort_of
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.regex import regex
from toolkit.spelling import key, nearest

_CONFIDENCE = 0.75
_INITIALS = regex(r"(?<![\w.])(?:(?:[A-ZÀ-Þ]\. ?){1,4}[A-ZÀ-Þ]\b\.?|[A-ZÀ-Þ]{3,4}\b)")
_INITIALS_BEFORE = regex(r"(?<![\w.])(?:[A-CE-ZÀ-Þ]\. ?){1,2}\Z")  # Not the title D.


class KnownPeople:
    def __init__(self, passage: Passage, mentions: Sequence[Mention]) -> None:
        rules, self._lexicon = passage.language.names, passage.lexicon
        small = rules.particles | rules.foreign_particles | rules.never_names | rules.conjunctions
        self.words: set[str] = set()
        self._initials: set[str] = set()
        self._after_particle: set[tuple[str, str]] = set()
        for mention in mentions:
            words = passage.words_in(mention.start, mention.end) if mention.label == "PER" else []
            name = [
                word.folded for word in words if word.folded not in small or len(word.text) == 1
            ]
            # A doubtful name does not make a name of an everyday word.
            sure = mention.confidence > 0.7
            self.words |= {
                w for w in name if len(w) > 1 and (sure or not self._lexicon.is_ordinary(w))
            }
            pairs = pairwise(word.folded for word in words)
            self._after_particle |= {pair for pair in pairs if pair[0] in rules.particles}
            if len(name) > 1:
                self._initials.add("".join(word[0] for word in name))
        long_words = sorted(word for word in self.words if len(word) > 3)
        self._is_misread = cache(
            lambda word: (
                not self._lexicon.is_known(word)
                and (bool(nearest(word, long_words)) or self._is_run_together(word))
            )
        )

    def _is_run_together(self, word: str) -> bool:
        """OCR loses spaces: PEREZGIL."""
        starts = (at for at in range(3, min(len(word), 20)) if word[:at] in self.words)
        return any(word[at:] in self.words or self._is_run_together(word[at:40]) for at in starts)

    def find(self, passage: Passage) -> Iterator[Mention]:
        if not self.words and not self._initials:
            return
        for run in self._runs(passage):
            before = passage.words[passage.index_at(run[0].start) - 1].folded
            # "De la Guía" is the name, though "la Guía" would not be.
            with_particle = (before, run[0].folded) in self._after_particle and passage.is_proper(
                run[0]
            )
            if with_particle or _is_name(passage, run):
                start = run[0].start
                initials = _INITIALS_BEFORE.search(passage.text, max(start - 8, 0), start)
                start = initials.start() if initials else start
                yield Mention(start, run[-1].end, "PER", "", "repeat", _CONFIDENCE)
        for match in _INITIALS.finditer(passage.text):
            letters = key(match[0]).replace(" ", "")
            if letters in self._initials and (
                "." in match[0] or not self._lexicon.is_known(letters)
            ):
                yield Mention(*match.span(), "PER", "initials", "repeat", _CONFIDENCE)

    def _runs(self, passage: Passage) -> list[list[Word]]:
        """Known words, joined where only particles stand between them."""
        particles = passage.language.names.particles
        runs: list[list[Word]] = []
        previous = -9
        for index, word in enumerate(passage.words):
            if word.folded in self.words or (word.capitalised and self._is_misread(word.folded)):
                joined = (
                    index - previous <= 3
                    and passage.words[previous].capitalised == word.capitalised
                    and all(w.folded in particles for w in passage.words[previous + 1 : index])
                    and all(map(passage.runs_on, range(previous + 1, index + 1)))
                )
                if not joined:
                    runs.append([])
                runs[-1].append(word)
                previous = index
        return runs


def _is_name(passage: Passage, run: list[Word]) -> bool:
    """A name that is also a word needs its capital, or another part of the name."""
    word, rules, lexicon = run[0], passage.language.names, passage.lexicon
    share = min(lexicon.words.get(w.folded, 0) for w in run)
    if len(run) > 1:
        return word.capitalised or share < 95
    if passage.is_namesake(word) if share >= 20 else passage.is_saint(word):
        return False
    if passage.follows(rules.title_cue, word.start):
        return True
    if not word.capitalised:
        return share < 30 and len(word.text) > 2
    if word.folded in lexicon.countries and not lexicon.given_count(word.folded):
        return False
    if share < 10:
        return True
    if passage.follows(rules.article_cue, word.start, 8) or passage.is_label(word):
        return False
    if sort_of(passage, word) not in LIKELY and not passage.is_proper(word):
        return False
    return share < (90 if word.shouts else 50) or not _is_in_heading(passage, word)


def _is_in_heading(passage: Passage, word: Word) -> bool:
    index, words = passage.index_at(word.start), passage.words
    before = words[index - 1 : index] if index and passage.runs_on(index) else []
    after = (
        words[index + 1 : index + 2]
        if index + 1 < len(words) and passage.runs_on(index + 1)
        else []
    )
    return any(
        (w.shouts or passage.is_proper(w)) and w.folded not in passage.language.names.never_names
        for w in before + after
    )
