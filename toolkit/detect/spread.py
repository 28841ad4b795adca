"""Finds the other forms of what a document is already known to mention."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from toolkit import labels
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.spelling import compact, key, slips_allowed

_CONFIDENCE = 0.75
_GROUP = re.compile(r"[0-9A-Z]+")
_GROUP_GAP = re.compile(r"[\s./_-]{1,3}")
_INITIALS = re.compile(r"(?<![\w.])(?:(?:[A-ZÀ-Þ]\. ?){1,4}[A-ZÀ-Þ]\b\.?|[A-ZÀ-Þ]{3,4}\b)")
_SHORTEST_NUMBER = 5


class Known:
    """The names and numbers of some mentions, ready to be looked for in any passage."""

    def __init__(self, passage: Passage, mentions: Iterable[Mention]) -> None:
        self._language = passage.language
        self.name_words: set[str] = set()
        self._initials: set[str] = set()
        self._numbers: dict[str, Mention] = {}
        self._phrases: dict[str, Mention] = {}
        for mention in mentions:
            words = passage.words_in(mention.start, mention.end)
            if mention.label == "PER":
                self._learn_person(words)
            elif mention.label in labels.NUMBERS | {"REF", "CONTACT"} or mention.kind == "postcode":
                self._learn_number(compact(passage.figures[mention.start : mention.end]), mention)
            elif mention.label in labels.ORGANISATIONS | {"TOP", "PROPN", "ADR"}:
                self._learn_phrase(passage, words, mention)
        self._openers = {phrase.partition(" ")[0] for phrase in self._phrases}
        self._long_words = sorted(word for word in self.name_words if len(word) > 3)

    def _learn_person(self, words: list[Word]) -> None:
        rules = self._language.names
        small = rules.particles | rules.foreign_particles | rules.offices | rules.conjunctions
        name = [word.folded for word in words if word.folded not in small or len(word.text) == 1]
        self.name_words.update(word for word in name if len(word) > 1)
        if len(name) > 1:
            self._initials.add("".join(word[0] for word in name))

    def _learn_number(self, number: str, mention: Mention) -> None:
        forms = {number}
        for identifier in self._language.identifiers:
            if identifier.kind == mention.kind and identifier.pattern.fullmatch(number):
                forms.add(identifier.identity(number))
        for form in forms:
            if len(form) >= _SHORTEST_NUMBER and not form.isalpha():
                self._numbers.setdefault(form, mention)

    def _learn_phrase(self, passage: Passage, words: list[Word], mention: Mention) -> None:
        language = self._language
        text = passage.text[mention.start : mention.end]
        if mention.label == "ADR":
            number = language.places.street_number.search(passage.folded, mention.start, mention.end)
            words = [word for word in words if not number or word.end <= number.start()]
        elif form := language.organisations.legal_form.search(text):
            words = [word for word in words if word.start < mention.start + form.start()]
        forms = [words]
        if mention.label in labels.ORGANISATIONS:
            # The short form: the name without its trade.
            small = language.organisations.links | language.organisations.associations
            forms.append([w for w in words if w.folded not in small and w.folded not in passage.lexicon.trades])
        for name in forms:
            ordinary = all(passage.lexicon.is_ordinary(word.folded) for word in name)
            phrase = " ".join(word.folded for word in name)
            if len(phrase) > 2 and (len(name) > 1 or not ordinary or (name is words and mention.label != "ADR")):
                self._phrases.setdefault(phrase, mention)

    def find(self, passage: Passage) -> Iterator[Mention]:
        yield from self._find_people(passage)
        yield from self._find_numbers(passage)
        yield from self._find_phrases(passage)

    def _find_people(self, passage: Passage) -> Iterator[Mention]:
        if not self._initials and not self.name_words:
            return
        misread = cache(self._is_misread)
        words = passage.words
        repeats = {
            index
            for index, word in enumerate(words)
            if word.folded in self.name_words or (word.capitalised and misread(word.folded))
        }
        for run in self._runs(passage, sorted(repeats)):
            if self._is_name(passage, [words[index] for index in run]):
                start = _with_initials(passage, words[run[0]].start)
                yield Mention(start, words[run[-1]].end, "PER", "", "repeat", _CONFIDENCE)
        for match in _INITIALS.finditer(passage.text):
            letters = key(match[0]).replace(" ", "")
            if letters in self._initials and ("." in match[0] or not passage.lexicon.is_known(letters)):
                yield Mention(*match.span(), "PER", "initials", "repeat", _CONFIDENCE)

    def _is_misread(self, word: str) -> bool:
        if self._language.lexicon.is_known(word) or not slips_allowed(word):
            return False
        return bool(
            process.extractOne(
                word, self._long_words, scorer=Levenshtein.distance, score_cutoff=slips_allowed(word)
            )
        )

    def _runs(self, passage: Passage, indexes: Sequence[int]) -> list[list[int]]:
        runs: list[list[int]] = []
        for index in indexes:
            previous = runs[-1][-1] if runs else -9
            between = range(previous + 1, index)
            if (
                len(between) <= 2
                and all(passage.words[i].folded in self._language.names.particles for i in between)
                and all(passage.runs_on(i) for i in [*between, index])
                and passage.words[previous].capitalised == passage.words[index].capitalised
            ):
                runs[-1].append(index)
            else:
                runs.append([index])
        return runs

    def _is_name(self, passage: Passage, run: list[Word]) -> bool:
        """A name that is also a word needs its capital, or another part of the name."""
        word, rules = run[0], self._language.names
        share = min(passage.lexicon.words.get(w.folded, 0) for w in run)
        if len(run) == 1 and passage.follows(rules.namesake_cue, word.start, 32):
            return False
        if len(run) > 1 and (word.capitalised or share < 95):
            return True
        if not word.capitalised:
            return share < 30 and len(word.text) > 2
        if share < 50 or passage.follows(rules.title_cue, word.start):
            return True
        if passage.follows(rules.article_cue, word.start, 8) or passage.is_label(word):
            return False
        # Beside another capitalised word it belongs to a heading or an office.
        index = passage.index_at(word.start)
        beside = [i for i in (index, index + 1) if 0 < i < len(passage.words) and passage.runs_on(i)]
        neighbours = [passage.words[i - 1 if i == index else i] for i in beside]
        return not any(
            w.capitalised and (w.shouts or passage.is_proper(w)) and w.folded not in rules.offices
            for w in neighbours
        ) or (word.shouts and share < 90)  # fmt: skip

    def _find_numbers(self, passage: Passage) -> Iterator[Mention]:
        """The same characters, however they are grouped."""
        if not self._numbers:
            return
        openers = {number[:n] for number in self._numbers for n in (1, 2, 3)}
        for group in _GROUP.finditer(passage.figures):
            number, last = "", group if group[0][:3] in openers else None
            while last and len(number) < 40:
                number += last[0]
                known = self._numbers.get(number)
                # A short number grouped otherwise is another number: 12/2024 is not 122.024.
                if known and (len(number) > 6 or "." not in passage.text[group.start() : last.end()]):
                    yield Mention(group.start(), last.end(), known.label, known.kind, "repeat", _CONFIDENCE)
                gap = _GROUP_GAP.match(passage.figures, last.end())
                last = _GROUP.match(passage.figures, gap.end()) if gap else None

    def _find_phrases(self, passage: Passage) -> Iterator[Mention]:
        for index, word in enumerate(passage.words):
            if word.folded not in self._openers:
                continue
            phrase = ""
            for last in range(index, min(index + 10, len(passage.words))):
                if last > index and len(passage.gap(last).strip()) > 1:
                    break
                phrase = f"{phrase} {passage.words[last].folded}".lstrip()
                known = self._phrases.get(phrase)
                words = passage.words[index : last + 1]
                if known and (
                    not all(passage.lexicon.is_ordinary(w.folded) or len(w.text) < 3 for w in words)
                    or (words[-1].capitalised and (last > index or passage.is_proper(word)))
                ):
                    confidence = _CONFIDENCE + (0.07 if last > index else -0.01)
                    yield Mention(word.start, words[-1].end, known.label, known.kind, "repeat", min(confidence, known.confidence))


def _with_initials(passage: Passage, start: int) -> int:
    initials = re.search(r"(?<![\w.])(?:[A-CE-ZÀ-Þ]\. ?){1,2}\Z", passage.text[max(start - 8, 0) : start])
    return start - len(initials[0]) if initials else start
