"""A text prepared for the finders."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate, compress, count, repeat
from operator import attrgetter, itemgetter
from typing import NamedTuple

from toolkit.detect.vocabulary import Vocabulary
from toolkit.document import Mention
from toolkit.languages.clue import Clue
from toolkit.languages.forms import forms_of
from toolkit.languages.lost_letters import with_lost_letters
from toolkit.languages.rules import Language, Phrase
from toolkit.system.lazy import lazy
from toolkit.text import spelling
from toolkit.text.regex import Pattern, regex

Span = tuple[int, int]

_AROUND_SLIP = 60
_FEW_CHUNKS = 100  # So many are sooner looked for one by one than by reading the text.
_CHUNK = regex(r"\S+")
_AT_WORDS = regex(f"({spelling.NAME_WORD.pattern})")
_ENDS_LINE = regex(r"\b([a-z]+) ?\n\Z")
_LINE_OR_CELL = regex(r"[\n\t|]|;\S")
_OPENS = regex(r"(?:\A|[.!?:;\n\t|•·*>)-]|  )[\s\"«“„'(¿¡]*\Z")


def joined(spans: Iterable[Span], gap: int) -> list[Span]:
    """Those that are less than `gap` apart, as one."""
    whole: list[Span] = []
    for start, end in sorted(spans):
        if whole and start < whole[-1][1] + gap:
            whole[-1] = whole[-1][0], max(end, whole[-1][1])
        else:
            whole.append((start, end))
    return whole


class Word(NamedTuple):
    start: int
    end: int
    text: str
    folded: str
    capitalised: bool

    @property
    def shouts(self) -> bool:
        """In capitals throughout, so its first letter says nothing."""
        return self.text.isupper()


_new_word = partial(tuple.__new__, Word)  # Twice as quick as calling the class.


class Passage:
    """`text`, `folded` and `figures` are one text in three spellings, with the same offsets."""

    def __init__(self, text: str, language: Language) -> None:
        self.language = language
        self.lexicon = forms_of(language)
        self.text = with_lost_letters(text, self.lexicon)
        self.phrases_found: dict[Phrase, list[Mention]] = {}
        self._places: dict[tuple[Clue, str], list[int]] = {}

    @lazy
    def folded(self) -> str:
        return spelling.fold(self.text)

    @lazy
    def figures(self) -> str:
        return spelling.figures(self.text)

    def matches(self, pattern: Pattern, text: str, clue: Clue) -> Iterator[re.Match[str]]:
        """Those that `finditer` gives in one of the three spellings, but sooner."""
        if (clue, text) not in self._places:
            self._places[clue, text] = clue.starts(text)
        end = 0
        for match in filter(None, map(pattern.match, repeat(text), self._places[clue, text])):
            if match.start() >= end:
                end = match.end()
                yield match

    @lazy
    def repaired(self) -> list[tuple[int, "Passage", list[Span]]]:
        """Each stretch where OCR may have put letters for digits: start, mended text, slips."""
        stretches = []
        slips = spelling.slips(self.text)
        for start, end in joined(slips, 2 * _AROUND_SLIP):
            at = max(start - _AROUND_SLIP, 0)
            mended = Passage(self.figures[at : end + _AROUND_SLIP], self.language)
            own = slips[bisect_left(slips, (start,)) : bisect_left(slips, (end,))]
            stretches.append((at, mended, own))
        return stretches

    @lazy
    def words(self) -> list[Word]:
        pieces = _AT_WORDS.split(self.text)
        offsets, texts = list(accumulate(map(len, pieces))), pieces[1::2]
        starts, ends = offsets[:-1:2], offsets[1::2]
        folded = map(self.folded.__getitem__, map(slice, starts, ends))
        capitals = map(str.isupper, map(itemgetter(0), texts))
        return list(map(_new_word, zip(starts, ends, texts, folded, capitals, strict=True)))

    @lazy
    def capitals(self) -> list[int]:
        """The indexes of the capitalised words."""
        return list(compress(count(), map(attrgetter("capitalised"), self.words)))

    @lazy
    def _small_words(self) -> set[str]:
        return {word.folded for word in self.words if not word.capitalised}

    def capitals_and(self, is_wanted: Callable[[str], object]) -> list[int]:
        """With the indexes of some others. Each distinct folded word is asked about once."""
        wanted = set(filter(is_wanted, self._small_words))
        return [at for at, w in enumerate(self.words) if w.capitalised or w.folded in wanted]

    @lazy
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.text, self.language)

    def without(self, mentions: Iterable[Mention]) -> "Passage":
        """The same with spaces in place of some mentions, which are in order."""
        text, removed, at = self.text, [], 0
        pieces: list[str] = []
        for start, end, _, _, _, _ in mentions:
            if start < at:
                start, end = at, max(end, at)
            pieces += (text[at:start], " " * (end - start))
            removed.append(text[start:end])
            at = end
        rest = Passage("".join([*pieces, text[at:]]), self.language)
        # The long text is cut into chunks once, for both.
        self.vocabulary = rest.vocabulary
        self.vocabulary.add_blanked(" ".join(removed))
        return rest

    def spans_of(self, chunks: Iterable[str]) -> Iterator[Span]:
        """Where each stands between spaces."""
        text, wanted = self.text, set(chunks)
        if len(wanted) > _FEW_CHUNKS:
            yield from (chunk.span() for chunk in _CHUNK.finditer(text) if chunk[0] in wanted)
            return
        for chunk in wanted:
            start = -1
            while (start := text.find(chunk, start + 1)) >= 0:
                end = start + len(chunk)
                if not (text[start - 1 : start] + text[end : end + 1]).strip():
                    yield start, end

    def around(self, start: int, end: int, reach: int) -> tuple[int, "Passage"]:
        """A window on a span, which cuts no word of ordinary length, and where it starts."""
        text = self.text
        start, end = max(start - reach, 0), end + reach
        start = text.rfind(" ", max(start - 40, 0), start) + 1 or max(start - 40, 0)
        space = text.find(" ", end, end + 40)
        return start, Passage(text[start : space if space > 0 else end + 40], self.language)

    @lazy
    def _starts(self) -> list[int]:
        return [word.start for word in self.words]

    def index_at(self, offset: int) -> int:
        """The first word that starts at or after `offset`."""
        return bisect_left(self._starts, offset)

    def words_in(self, start: int, end: int) -> list[Word]:
        return self.words[self.index_at(start) : self.index_at(end)]

    def gap(self, index: int) -> str:
        """What stands between a word and the one before it."""
        return self.text[self.words[index - 1].end if index else 0 : self.words[index].start]

    def follows(self, cue: Pattern, offset: int, reach: int = 48) -> re.Match[str] | None:
        return cue.search(self.folded, max(offset - reach, 0), offset)

    def opens_sentence(self, word: Word) -> bool:
        reach = max(word.start - 8, 0)
        # A line that ends in "de" or "el" has not ended its sentence.
        last = _ENDS_LINE.search(self.text, reach, word.start)
        if last and last[1] in self.language.function_words:
            return False
        return bool(_OPENS.search(self.text, reach, word.start))

    def is_proper(self, word: Word) -> bool:
        """Whether the word has a capital that only a name would give it."""
        return word.capitalised and not word.shouts and not self.opens_sentence(word)

    def wraps_at(self, offset: int) -> bool:
        """Whether the line that ends at `offset` ran out of room, unlike a table's row."""
        return offset >= 50 and not _LINE_OR_CELL.search(self.text, offset - 50, offset)

    def runs_on(self, index: int) -> bool:
        """Whether a word continues the phrase of the word before it."""
        gap, previous = self.gap(index), self.words[index - 1]
        if "\n" in gap:
            return bool(re.fullmatch(r" *\n[ >]*", gap)) and self.wraps_at(previous.end)
        if gap in (".", ". "):
            initial = len(previous.text) == 1 and previous.capitalised
            return initial or f"{previous.text.lower()}." in self.language.name_abbreviations
        return gap in (" ", "-", " & ", "&")

    def country_end(self, index: int) -> int:
        """Where the name of a country ends, if one starts at this word; else 0."""
        words = self.words[index : index + 6]
        for length, _ in self.lexicon.countries.opening([word.folded for word in words]):
            if self.lexicon.is_country(self.text[words[0].start : words[length - 1].end]):
                return words[length - 1].end
        return 0

    def is_saint(self, word: Word) -> bool:
        return bool(self.follows(self.language.names.saint_cue, word.start, 32))

    def is_namesake(self, word: Word) -> bool:
        """Whether a saint, a subject or a thing is meant. No disease is called Juan or Pérez."""
        rules, words = self.language.names, self.lexicon
        if words.share(word.folded) and self.follows(rules.subject_cue, word.start, 32):
            return words.share(word.folded) >= 20
        if any(self.follows(rules.make_cue, at, 32) for at in (word.start, word.end)):
            return True
        rare = words.given_count(word.folded) < 100 and words.surname_count(word.folded) < 5000
        return self.is_saint(word) or bool(
            rare and self.follows(rules.namesake_cue, word.start, 32)
        )

    def is_label(self, word: Word) -> bool:
        return self.text.startswith(":", word.end)

    def name_from(self, index: int, links: frozenset[str], most: int) -> list[Word]:
        """The capitalised words from `index` on; `links` may stand between them."""
        stop = self.language.stop_words
        name: list[Word] = []
        for at, word in enumerate(self.words[index : index + most], index):
            if at > index and (not self.runs_on(at) or self.is_label(word)):
                break
            if word.folded not in links:
                if not word.capitalised or word.folded in stop:
                    break
                name.append(word)
        # In capitals, only the words themselves show where the name ends.
        while name and name[-1].shouts and self.lexicon.share(name[-1].folded) == 100:
            name.pop()
        return name
