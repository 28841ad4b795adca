"""Finds proper nouns of any kind by their capitals, for `--strict`."""

from collections.abc import Iterator, Sequence

from toolkit import labels
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention
from toolkit.languages.proper_noun_rules import proper_noun_rules
from toolkit.languages.proper_nouns import (
    COMMON,
    HEAD,
    OTHER,
    PEOPLE,
    bare,
    is_country,
    names_something,
    sort_of,
)
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.spelling import UPPER, key

BY_STRICT = "strict"
_CONFIDENCE = 0.6
_EVERYDAY = 90  # The share of a word's uses in which it is no name.
_LONGEST = 12  # Words in a name.
_CELL = regex(r"[^\n\t|]+")
_PROSE = 3  # A heading has no longer word in lower case, but for small words.
# U.S., eBay, 6PR and AT&T, which are not one word with a capital.
_ODD_NAME = regex(
    rf"(?<![\w.])(?:(?:[{UPPER}]\.){{2,}}+(?!\w)|[ei][{UPPER}][a-z]{{2,}}\b|"
    rf"(?:\d[{UPPER}]{{2,3}}(?<![AP]M)(?<!ST|ND|RD|TH|[KMG]B)|[{UPPER}]{{1,3}}&[{UPPER}])\b)"
)
# (the "Works"), and "Works" means.
_DEFINED = regex(
    r"""\([^()"“«„‘\n]{0,40}["“«„‘]([^()"”»“’\n]{2,40})["”»“’]\)"""
    r"""|["“‘]([^"”’\n]{2,40})["”’] means\b"""
)


class ProperNouns:
    """Words go by their indexes in the passage."""

    def __init__(self, passage: Passage, closed: Sequence[Mention]) -> None:
        """No word of a `closed` mention is part of a name."""
        self._passage, self._words, self._forms = passage, passage.words, passage.lexicon
        self._language, self._rules = passage.language, proper_noun_rules(passage.language)
        self._closed = {at for it in closed for at in range(*map(passage.index_at, it[:2]))}

    def find(self) -> Iterator[Mention]:
        text, words, done = self._passage.text, self._words, 0
        for odd in _ODD_NAME.finditer(text):
            letters = key(odd[0]).replace(" ", "")
            if sort_of(self._language, letters) == OTHER or self._forms.is_country(odd[0]):
                ends_sentence = odd[0][-1] == "." and text[odd.end() : odd.end() + 1] in "\n"
                yield self._mention(odd.start(), odd.end() - ends_sentence)
        for first in self._passage.capitals:
            if first >= done and self._opens_name(first):
                done = self._end_of_name(first)
                if self._is_name(first, done):
                    last = words[done - 1]
                    end = last.start + len(bare(self._language, last.folded))
                    yield self._mention(words[first].start, end)

    def _mention(self, start: int, end: int) -> Mention:
        forms, text = self._forms, self._passage.text[start:end]
        words = key(text).split()
        sorts = [sort_of(self._language, word) for word in words]
        if is_country(self._language, text):
            return Mention(start, end, "TOP", labels.COUNTRY, BY_STRICT, _CONFIDENCE)
        if len(words) > 1 and (HEAD in sorts or self._ends_as_body(text)):
            label = "INST"
        elif forms.is_town(words) or (words[1:] and self._rules.features & {words[0], words[-1]}):
            label = "TOP"
        else:
            label = "PROPN"
        return Mention(start, end, label, "", BY_STRICT, _CONFIDENCE)

    def _ends_as_body(self, name: str) -> bool:
        """As in "Ujedinjene nacije" and "Natural Resources Wales"."""
        last = name.split()[-1]
        return (self._language.places.one_capital and last.islower()) or self._forms.is_country(
            last
        )

    def _sort(self, at: int) -> str:
        return sort_of(self._language, self._words[at].folded)

    def _goes_on(self, at: int) -> bool:
        return at < len(self._words) and at not in self._closed and self._passage.runs_on(at)

    def _country_end(self, at: int) -> int:
        """The word after a country's name, or 0. "Us" and "Sad" are countries only in capitals."""
        word, end = self._words[at], self._passage.country_end(at)
        is_small = word.folded in self._language.function_words or (
            len(word.text) < 4 and self._forms.is_ordinary(word.folded)
        )
        if end == word.end and is_small and not (word.shouts and self._capital_tells(at)):
            return 0
        if end == word.end and self._is_adjective(at) and self._describes_next(at):
            return 0
        return end and self._passage.index_at(end)

    def _describes_next(self, at: int) -> bool:
        """Turska is a country, but not in "Turska vlada" or as "Turski"."""
        has_noun = self._is_small_word(at + 1) and self._sort(at + 1) == HEAD
        return has_noun or bool(self._rules.word_ending.search(self._words[at].folded))

    def _opens_name(self, at: int) -> bool:
        if at in self._closed:
            return False
        if self._country_end(at):
            return True
        sort = self._sort(at)
        if sort == COMMON:
            return False
        if self._capital_tells(at) or self._is_name_anywhere(at):
            return True
        if not self._goes_on(at + 1):
            return False
        following = self._words[at + 1]
        if sort == HEAD:
            return at not in self._in_headings or self._is_name_anywhere(at + 1)
        if sort == PEOPLE or self._words[at].folded in self._language.organisations.official:
            return self._sort(at + 1) == HEAD
        if self._language.places.one_capital:
            return self._is_adjective(at) and self._sort(at + 1) == HEAD
        # "Natural Resources Wales", but not "Visit Tesco", nor a verb before its subject.
        return (
            self._language.organisations.ends_in_trade([following.folded])
            and following.capitalised
            and self._capital_tells(at + 1)
            and self._sort(at + 1) != COMMON
            and self._forms.is_ordinary(following.folded)
            and not self._language.organisations.opening_verb.match(self._words[at].folded)
        )

    def _end_of_name(self, first: int) -> int:
        end = self._country_end(first) or first + 1
        if self._language.places.one_capital and self._country_end(first):
            return end
        has_head, is_linked = self._sort(first) == HEAD, False
        while end - first < _LONGEST and self._goes_on(end):
            at = self._after_link(end, is_linked) if has_head else end
            if not self._continues_name(at, after_link=at > end):
                break
            is_linked = is_linked or at > end
            has_head = has_head or self._sort(at) == HEAD
            end = self._country_end(at) or at + 1
        return self._with_small_words(end) if self._language.places.one_capital else end

    def _after_link(self, at: int, is_linked: bool) -> int:
        """A conjunction links only fields of work: "Department of Health and Social Care"."""
        words, rules = self._words, self._rules
        if not self._goes_on(at + 1):
            return at
        if words[at].folded in rules.links:
            has_article = words[at + 1].folded in rules.determiners and self._goes_on(at + 2)
            return at + 1 + has_article
        is_field = self._sort(at + 1) == OTHER and self._is_everyday(words[at + 1])
        return at + (
            is_linked and is_field and words[at].folded in self._language.names.conjunctions
        )

    def _continues_name(self, at: int, after_link: bool) -> bool:
        word, dates = self._words[at], self._language.dates
        if not word.capitalised:
            return False
        if self._sort(at) == COMMON:  # Justice is a title, but not in "Ministry of Justice".
            is_date = word.folded in dates.by_name or dates.weekday.match(word.folded)
            is_small = len(word.text) < 4 or word.folded in self._rules.common
            return after_link and not (is_date or is_small or at in self._in_headings)
        return self._capital_tells(at) or self._sort(at) == HEAD or self._is_name_anywhere(at)

    def _is_adjective(self, at: int) -> bool:
        word = self._words[at].folded
        is_listed = word in self._language.organisations.official
        return self._sort(at) != HEAD and (is_listed or bool(self._rules.adjective.search(word)))

    def _with_small_words(self, end: int) -> int:
        """Where only a name's first word has a capital: "Evropska agencija za obnovu"."""
        purposes, words = self._language.organisations.purposes, self._words
        for _ in range(2):
            at, after_head = end, self._sort(end - 1) == HEAD
            if after_head and self._goes_on(at) and words[at].folded in purposes:
                at += 1
            elif not after_head and (not self._is_adjective(end - 1) or self._country_end(end - 1)):
                break
            while self._is_small_word(at) and self._is_adjective(at):
                at += 1
            if not self._is_small_word(at):
                break
            if after_head and at == end and words[at].folded not in self._rules.fields:
                break
            end = at + 1
        return end

    def _is_small_word(self, at: int) -> bool:
        return (
            self._goes_on(at)
            and not self._words[at].capitalised
            and self._passage.gap(at).isspace()
            and self._words[at].folded not in self._language.function_words
        )

    def _is_name(self, first: int, end: int) -> bool:
        words = self._words[first:end]
        text = self._passage.text[words[0].start : words[-1].end]
        if self._country_end(first):
            return True
        if not names_something(self._language, text):
            return False
        if words[0].folded in self._rules.names or not all(map(self._is_everyday, words)):
            return True
        if key(text) in self._defined:
            return False
        if len(words) > 1 or words[0].shouts:
            return True
        word = words[0].folded
        is_word = word in self._in_lower_case or self._rules.word_ending.search(word)
        return not (is_word or self._is_term(first))

    def _is_everyday(self, word: Word) -> bool:
        return self._forms.share(word.folded) >= _EVERYDAY

    def _is_term(self, at: int) -> bool:
        """As in "the Agreement", "Grade 3", "Foreign Minister" and a form's "Signature:"."""
        passage, word = self._passage, self._words[at]
        before = self._words[at - 1].folded.rpartition("'")[2] if at else ""
        is_numbered = passage.text[word.end : word.end + 2].lstrip().isdigit()
        if self._goes_on(at + 1) and not self._words[at + 1].text.islower():
            return self._sort(at + 1) == COMMON
        return before in self._rules.determiners or is_numbered or passage.is_label(word)

    def _capital_tells(self, at: int) -> bool:
        """Whether an everyday word would have none there."""
        word = self._words[at]
        if word.shouts:
            beside = [it for it in self._words[max(at - 1, 0) : at + 2] if len(it.text) > 1]
            is_stressed = (
                len(word.text) > 3 and self._language.lexicon.words.get(word.folded, 0) >= _EVERYDAY
            )
            return sum(it.shouts for it in beside) == 1 < len(beside) and not is_stressed
        if at in self._in_headings:
            return False
        opens_quote = self._passage.text.endswith(tuple('"“„«‘('), 0, word.start)
        return not (self._passage.opens_sentence(word) or (opens_quote and self._is_everyday(word)))

    def _is_name_anywhere(self, at: int) -> bool:
        """By the lexicons, or by the rest of the text."""
        word, forms = self._words[at], self._forms
        if not word.capitalised or self._sort(at) != OTHER:
            return False
        if self._country_end(at) or word.folded in self._rules.names:
            return True
        if word.folded in self._in_lower_case:
            return word.shouts and at not in self._in_headings and not self._is_everyday(word)
        if forms.is_ordinary(word.folded):
            return word.text in self._inside_sentences and at not in self._in_headings
        if forms.bearers(word.folded) or word.text in self._inside_sentences:
            return True
        if word.shouts and at not in self._in_headings:
            return True
        endings = self._language.names.word_ending, self._rules.word_ending
        return not any(ending.search(word.folded) for ending in endings)

    @lazy
    def _in_lower_case(self) -> set[str]:
        return {word.folded for word in self._words if not word.capitalised}

    @lazy
    def _inside_sentences(self) -> set[str]:
        told = filter(self._capital_tells, self._passage.capitals)
        return {self._words[at].text for at in told if not self._is_term(at)}

    @lazy
    def _in_headings(self) -> set[int]:
        """The words of the lines and cells that are in Title Case or in capitals."""
        passage, small, found = self._passage, self._language.function_words, set[int]()
        for cell in _CELL.finditer(passage.text):
            indexes = range(*map(passage.index_at, cell.span()))
            telling = [
                self._words[at]
                for at in indexes
                if len(self._words[at].text) > _PROSE and self._words[at].folded not in small
            ]
            is_sentence = cell[0].rstrip().endswith((".", "?", "!")) and not cell[0].isupper()
            if all(word.capitalised for word in telling) and not is_sentence:
                found.update(indexes)
        return found

    @lazy
    def _defined(self) -> set[str]:
        """The terms that the text defines, with and without their article."""
        terms = [key(it[1] or it[2]) for it in _DEFINED.finditer(self._passage.text)]
        parted = (term.partition(" ") for term in terms)
        return {*terms, *(rest for first, _, rest in parted if first in self._rules.determiners)}
