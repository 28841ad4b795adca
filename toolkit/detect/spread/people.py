"""Known people by any form of any word of their name, by their initials, or misread."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import filterfalse, pairwise, product
from typing import NamedTuple

from toolkit.detect.name_words import GIVEN, LIKELY, is_initial, sort_of
from toolkit.detect.passage import Passage, Span, Word
from toolkit.detect.vocabulary import INITIAL
from toolkit.document import Mention
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, UPPER, fold, key, nearest

_CONFIDENCE, _DOUBTFUL = 0.75, 0.7
_LETTER = rf"[{UPPER}][jž]?"
_INITIALS = regex(rf"(?<![\w.])(?:(?:{_LETTER}\. ?){{1,4}}{_LETTER}\b\.?|[{UPPER}]{{3,4}}\b)")
_INITIALS_BEFORE = regex(rf"(?<![\w.])(?:{_LETTER}\. ?){{1,2}}\Z")
_INITIAL_BEFORE = regex(rf"(?<![\w.-])(?<!\d ){_LETTER}\. \Z")
_CAPITAL = regex(rf"[{UPPER}]")


class _Name(NamedTuple):
    words: list[str]
    bases: frozenset[str]
    initials: list[str]
    every_word: list[str]  # With its titles and particles.
    whole: tuple[str, ...]  # The same of a doubtful one, if some of its words are not sought.


@lru_cache(maxsize=512)
def _read(language: Language, text: str, is_sure: bool) -> _Name:
    rules, forms = language.names, forms_of(language)
    every = NAME_WORD.findall(fold(text))
    name = [word for word in every if word not in language.beside_names or len(word) == 1]
    # A doubtful name does not make a name of an everyday word.
    words = [w for w in name if not is_initial(w) and (is_sure or not forms.is_ordinary(w))]
    letters = "".join([word[0] for word in name])
    initials = [letters, letters[-1:] + letters[:-1], letters[1:] + letters[:1]]
    return _Name(
        words,
        frozenset().union(*map(forms.own_bases, words)),
        initials[: 3 if rules.surname_first else 1] if len(name) > 1 else [],
        every,
        tuple(every) if len(words) < len(name) > 1 and not is_sure else (),
    )


@lru_cache(maxsize=2048)
def _ends_of(text: str) -> list[str]:
    """How its words start and end. A slip seldom spoils both ends of a word."""
    return [end for word in key(text).split() for end in (word[:2], word[-3:])]


class KnownPeople:
    def __init__(self, language: Language, mentions: Mapping[str, Mention]) -> None:
        self._forms, self._listed = forms_of(language), language.lexicon
        self._particles = language.names.particles
        self._names = [
            _read(language, text, it.confidence > _DOUBTFUL) for text, it in mentions.items()
        ]
        self._wholes = {name.whole for name in self._names if name.whole}
        self._outer = {whole[at] for whole in self._wholes for at in (0, -1)}
        self._lengths = set(map(len, self._wholes))
        self.words = {word for name in self._names for word in name.words}
        self._bases = frozenset().union(*[name.bases for name in self._names])
        self._initials = {letters for name in self._names for letters in name.initials}
        self._first_letters = {INITIAL + letters[0] for letters in self._initials}
        self._misread: dict[str, bool] = {}

    @lazy
    def _after_particle(self) -> set[tuple[str, str]]:
        pairs = (pair for name in self._names for pair in pairwise(name.every_word))
        return {pair for pair in pairs if pair[0] in self._particles}

    @lazy
    def _long_words(self) -> dict[str, list[str]]:
        """By how they start, and by how they end."""
        by_end: dict[str, list[str]] = {}
        for word in sorted(word for word in self.words if len(word) > 3):
            for end in (word[:2], word[-3:]):
                by_end.setdefault(end, []).append(word)
        return by_end

    @lazy
    def _ends(self) -> set[str]:
        return {word[:2] for word in self.words} | {word[-3:] for word in self.words}

    def has(self, word: str) -> bool:
        """Whether a folded word is a form of a word of anybody's name."""
        return word in self.words or (
            len(word) > 2 and not self._bases.isdisjoint(self._forms.own_bases(word))
        )

    def _is_misread(self, word: str) -> bool:
        if word not in self._misread:
            self._misread[word] = (
                not self._ends.isdisjoint(_ends_of(word))
                and not self._forms.is_known(word)
                and (self._is_near_one(word) or self._is_run_together(word) or self._is_glued(word))
            )
        return self._misread[word]

    def _is_near_one(self, word: str) -> bool:
        return any(nearest(word, self._long_words.get(end, [])) for end in _ends_of(word))

    def _is_run_together(self, word: str) -> bool:
        """OCR loses spaces: PEREZGIL."""
        starts = (at for at in range(3, min(len(word), 20)) if word[:at] in self.words)
        return any(word[at:] in self.words or self._is_run_together(word[at:40]) for at in starts)

    def _is_glued(self, word: str) -> bool:
        """To an everyday word: informeQuispe, #TeamSeun."""
        is_ordinary = self._listed.is_ordinary
        halves = ((word[:at], word[at:]) for at in range(3, min(len(word), 30) - 2))
        return any(
            len(name) > 3 and name in self.words and not is_ordinary(name) and is_ordinary(other)
            for pair in halves
            for name, other in (pair, pair[::-1])
        )

    def spots(self, passage: Passage) -> Iterator[Span]:
        if not self._names:
            return
        vocabulary = passage.vocabulary
        yield from passage.spans_of(
            chunk
            for chunk in vocabulary.chunks_with(self._bases)
            if not chunk.islower() or self._forms.share(key(chunk)) < 95
        )
        yield from passage.spans_of(
            chunk
            for chunk in vocabulary.strange
            if not self._ends.isdisjoint(_ends_of(chunk))
            and any(map(self._is_misread, key(chunk).split()))
        )
        yield from passage.spans_of(filterfalse(str.islower, vocabulary.chunks_with(self._outer)))
        for start, end in passage.spans_of(vocabulary.chunks_with(self._first_letters)):
            if any(self._find_initials(passage, start, end + 24)):
                yield start, end

    def find(self, passage: Passage) -> Iterator[Mention]:
        if not self._names:
            return
        wholes = list(self._find_wholes(passage)) if self._wholes else []
        yield from wholes
        for run in self._runs(passage):
            if any(it.start <= run[0].start and run[-1].end <= it.end for it in wholes):
                continue
            before = passage.words[passage.index_at(run[0].start) - 1].folded
            # "De la Guía" is the name, though "la Guía" would not be.
            with_particle = (before, run[0].folded) in self._after_particle
            if (with_particle and passage.is_proper(run[0])) or self._is_name(passage, run):
                start = _with_initials(passage, run[0].start)
                yield Mention(start, run[-1].end, "PER", "", "repeat", _CONFIDENCE)
        yield from self._find_initials(passage, 0, len(passage.text))

    def _find_wholes(self, passage: Passage) -> Iterator[Mention]:
        """A doubtful name's everyday words are no names alone, but they are together."""
        for first, length in product(passage.capitals, self._lengths):
            words = passage.words[first : first + length]
            if (
                tuple([word.folded for word in words]) in self._wholes
                and words[-1].capitalised
                and all(map(passage.runs_on, range(first + 1, first + len(words))))
            ):
                yield Mention(words[0].start, words[-1].end, "PER", "", "repeat", _DOUBTFUL)

    def _find_initials(self, passage: Passage, start: int, end: int) -> Iterator[Mention]:
        language = passage.language
        for match in _INITIALS.finditer(passage.text, start, end):
            letters = fold("".join(_CAPITAL.findall(match[0])))
            if (
                letters in self._initials
                and ("." in match[0] or not self._forms.is_known(letters))
                and match[0].lower() not in language.abbreviations
                and letters not in language.names.never_names
            ):
                yield Mention(*match.span(), "PER", "initials", "repeat", _CONFIDENCE)

    def _runs(self, passage: Passage) -> list[list[Word]]:
        """Known words, joined where only particles stand between them."""
        particles, stop = passage.language.names.particles, passage.language.stop_words
        runs: list[list[Word]] = []
        previous = -9
        for index, word in enumerate(passage.words):
            if word.folded in stop and word.folded not in self.words:
                continue
            if self.has(word.folded) or (not word.text.islower() and self._is_misread(word.folded)):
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

    def _share(self, word: Word) -> int:
        """A form that the word list lacks is, in lower case, as everyday as its name is."""
        words = self._listed.words
        if word.capitalised or word.folded in words:
            return self._forms.share(word.folded)
        shared = self._bases & self._forms.own_bases(word.folded)
        return max([words.get(base, 0) for base in shared], default=0)

    def _is_name(self, passage: Passage, run: list[Word]) -> bool:
        """A name that is also a word needs its capital, or another part of the name."""
        word, rules, lexicon = run[0], passage.language.names, passage.lexicon
        share = min(map(self._share, run))
        if len(run) > 1:
            return word.capitalised or share < 95
        if not word.capitalised and share >= 95:
            return False
        if passage.is_namesake(word) if share >= 20 else passage.is_saint(word):
            return False
        if passage.follows(rules.title_cue, word.start):
            return True
        if not word.capitalised:
            return not lexicon.is_word(word.folded) and share < 30 and len(word.text) > 2
        if lexicon.is_country(word.text) and not lexicon.given_count(word.folded):
            return False
        if share < 10:
            return True
        # Its capital is no sentence's, though a full stop stands before it.
        if word.folded in self.words and _INITIAL_BEFORE.search(passage.text, *_before(word.start)):
            return True
        if passage.follows(rules.article_cue, word.start, 8):
            return False
        if passage.is_label(word):  # A speaker, or a heading.
            return word.folded in self.words and sort_of(passage, word) in GIVEN
        likely = sort_of(passage, word) in LIKELY and (share < 95 or word.folded in self.words)
        owns = word.folded.removesuffix(rules.possessive) != word.folded
        if not (likely or owns or passage.is_proper(word)):
            return False
        return share < (90 if word.shouts else 50) or not _is_in_heading(passage, word)


def _before(start: int) -> Span:
    return max(start - 10, 0), start


def _with_initials(passage: Passage, start: int) -> int:
    initials = _INITIALS_BEFORE.search(passage.text, *_before(start))
    titled = initials and passage.follows(passage.language.names.title_cue, start, 4)
    return initials.start() if initials and not titled else start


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
