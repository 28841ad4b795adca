"""Known places, streets and organisations, in any case form and in their short forms."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from toolkit import labels
from toolkit.detect.addresses.extent import end_of_number, number_before
from toolkit.detect.passage import Passage, Span, Word
from toolkit.detect.spread.phrase_forms import Form, forms_of_phrase, is_everyday
from toolkit.detect.vocabulary import with_stems
from toolkit.document import Mention
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.text.regex import regex
from toolkit.text.spelling import HYPHENATED_ENDING, NAME_WORD, fold

_DIGITS, _NEXT_WORD = regex(r"\d+"), regex(rf" ({NAME_WORD.pattern})")


@lru_cache(maxsize=512)
def _signs(language: Language, text: str, is_address: bool) -> frozenset[str]:
    """The vocabulary's keys for the words of a mention."""
    words = set(NAME_WORD.findall(fold(text))) - language.function_words
    words -= language.places.address_words if is_address else language.organisations.roles
    return frozenset().union(*map(forms_of(language).bases, words))


class KnownPhrases:
    """A street or a company is taken apart only once some text has one of its words."""

    LABELS = labels.ORGANISATIONS | {"TOP", "PROPN", "ADR"}

    def __init__(self, language: Language, mentions: Iterable[tuple[str, Mention]]) -> None:
        self._language = language
        self._forms, self._adjective = forms_of(language), language.places.adjective
        self._known: dict[Form, Mention] = {}
        # By their first word and their second, which may be "".
        self._by_opening: dict[str, dict[str, list[Form]]] = {}
        self._keys: set[str] = set()
        self._waiting: dict[int, tuple[str, Mention]] = {}
        self._awaited: dict[str, list[int]] = {}  # The waiting ones that have each word.
        for text, mention in mentions:
            if mention.label == "TOP":
                self._add(text, mention)
            else:
                for sign in _signs(language, text, mention.label == "ADR"):
                    self._awaited.setdefault(sign, []).append(len(self._waiting))
                self._waiting[len(self._waiting)] = text, mention

    def _add(self, text: str, mention: Mention) -> None:
        for form in forms_of_phrase(self._language, _DIGITS.sub("1", text), mention.label):
            if form not in self._known:
                for first, second in product(*(*form.bases, [""])[:2]):
                    self._by_opening.setdefault(first, {}).setdefault(second, []).append(form)
                is_long_town = form.label == "TOP" and len(form.bases) > 1
                self._keys |= with_stems(form.bases[0]) if is_long_town else form.bases[0]
            if form not in self._known or form.label == mention.label:
                self._known[form] = mention

    def _admit(self, words: Iterable[str]) -> None:
        """Takes apart the mentions that have one of these words, in any form."""
        found: set[int] = set()
        for word in words if self._awaited else ():
            signs = self._forms.words_of_bases(fold(word))
            if not self._awaited.keys().isdisjoint(signs) and self._may_be_name(word):
                found.update(*[self._awaited.pop(sign, ()) for sign in signs])
        for number in sorted(found):
            if number in self._waiting:
                self._add(*self._waiting.pop(number))

    def _may_be_name(self, word: str) -> bool:
        folded = fold(word)
        is_everyday = word.islower() and self._forms.is_word(folded)
        return not is_everyday or bool(self._adjective.search(folded))

    def _opened_by(self, word: str, seconds: Sequence[str] = ()) -> set[Form]:
        """With one of `seconds` for their second word, if any are given."""
        bases = self._by_opening.keys() & self._forms.own_bases(word)
        return {
            form
            for by_second in map(self._by_opening.__getitem__, bases)
            for second in seconds or by_second
            for form in by_second.get(second, ())
        }

    def _town_of(self, word: str) -> Form | None:
        """The known town that a word is made from: niškog, Novosađanin."""
        bases = self._forms.bases(word)
        for base in bases if self._adjective.search(word) else [b for b in bases if " " in b]:
            words = base.split()
            for form in self._by_opening.get(words[0], {}).get("".join(words[1:2]), ()):
                is_town = not form.everyday or self._forms.places.whole(words)
                if form.label == "TOP" and _spells(form, [{w} for w in words]) and is_town:
                    return form
        return None

    def spots(self, passage: Passage) -> Iterator[Span]:
        vocabulary = passage.vocabulary
        self._admit(NAME_WORD.findall(" ".join(vocabulary.chunks_with(self._awaited.keys()))))

        def may_open(word: str, is_lower: bool) -> bool:
            plain = is_lower and self._forms.is_word(word)
            return bool(self._town_of(word)) or any(
                all(vocabulary.chunks_with(with_stems(bases)) for bases in form.bases[1:])
                for form in self._opened_by(word)
                if not plain or len(form.bases) > 1
            )

        spans = passage.spans_of(
            chunk
            for chunk in vocabulary.chunks_with(self._keys)
            if any(may_open(word, chunk.islower()) for word in NAME_WORD.findall(fold(chunk)))
        )
        return (span for span in spans if self._goes_on(passage.text, *span))

    def _goes_on(self, text: str, start: int, end: int) -> bool:
        """Whether the next word fits too. Among many names, most everyday words open one."""
        following = _NEXT_WORD.match(text, end)
        if not following or not text[start:end].isalpha():
            return True
        word, seconds = fold(text[start:end]), self._forms.own_bases(fold(following[1]))
        return bool(self._opened_by(word, ["", *seconds]) or self._town_of(word))

    def find(self, passage: Passage) -> Iterator[Mention]:
        self._admit({word.text for word in passage.words})
        if not self._known:
            return
        bases, distinct = self._forms.own_bases, {word.folded for word in passage.words}
        openers = {
            word
            for word in distinct
            if not self._by_opening.keys().isdisjoint(self._forms.words_of_bases(word))
        }
        for index, first in enumerate(passage.words):
            if first.folded not in openers:
                continue
            if town := self._town_of(first.folded):
                yield self._mention(passage, [first], town)
            seconds = [
                it for word in passage.words[index + 1 : index + 2] for it in bases(word.folded)
            ]
            for form in self._opened_by(first.folded, ["", *seconds]):
                words = passage.words[index : index + len(form.bases)]
                gaps = [passage.gap(index + n).strip() for n in range(1, len(words))]
                if (
                    _spells(form, [bases(word.folded) for word in words])
                    and all(len(gap) < 2 for gap in gaps)
                    and _is_meant(passage, words, form)
                ):
                    yield self._mention(passage, words, form)

    def _mention(self, passage: Passage, words: list[Word], form: Form) -> Mention:
        known, start, end = self._known[form], words[0].start, words[-1].end
        if form.label == "ADR":
            start, end = _whole_street(passage, start, end)
        elif passage.language.grammar.inflects:
            ending = HYPHENATED_ENDING.match(passage.text, end)
            end = ending.end() if ending else end
        # One word gives way to a person's name; a longer phrase does not.
        longer = " " in passage.text[start:end]
        confidence = min(0.82 if longer else 0.74, known.confidence)
        kind = known.kind if known.label == form.label else ""
        return Mention(start, end, form.label, kind, "repeat", confidence)


def _spells(form: Form, words: list[set[str]] | list[frozenset[str]]) -> bool:
    return len(words) == len(form.bases) and not any(map(frozenset.isdisjoint, form.bases, words))


def _whole_street(passage: Passage, start: int, end: int) -> Span:
    """With the type and the number that stand beside its name."""
    rules, folded = passage.language.places, passage.folded
    for kind in rules.street_type.finditer(folded, max(start - 28, 0), start):
        between = folded[kind.end() : start].split()
        if rules.street_links.issuperset(between):
            start = kind.start()
            break
    if suffix := rules.street_suffix.match(folded, end + 1):
        end = suffix.end()
    door = number_before(passage, start) if rules.number_first else None
    return door[0] if door else start, end_of_number(passage, end)


def _is_meant(passage: Passage, words: list[Word], form: Form) -> bool:
    first, rules = words[0], passage.language.places
    if len(first.text) < 3 and len(words) == 1:
        return first.capitalised and not is_everyday(passage, words)
    if form.label == "ADR" and len(words) == 1 and (form.everyday or not first.capitalised):
        return _whole_street(passage, first.start, first.end) != first[:2]
    if not any(word.capitalised for word in words):
        long = sum(len(word.text) > 3 or word.folded not in rules.links for word in words) > 1
        if form.label == "TOP" and long:
            return not passage.follows(passage.language.names.article_cue, first.start, 8)
        is_odd = not form.everyday and not all(passage.lexicon.is_word(w.folded) for w in words)
        return is_odd and form.label != "PROPN" and not rules.adjective.search(first.folded)
    if not is_everyday(passage, words):
        return True
    if len(words) > 1:
        return words[-1].capitalised or (form.ends_lower and first.capitalised)
    announced = form.label == "TOP" and any(
        passage.follows(cue, first.start) for cue in (rules.preposition_cue, rules.town_cue)
    )
    return announced or passage.is_proper(first) or _opens_as_company(passage, first, form)


def _opens_as_company(passage: Passage, word: Word, form: Form) -> bool:
    """Nothing tells "Sloboda je platila" from a sentence about freedom, so the name goes."""
    if form.label not in labels.ORGANISATIONS or not word.text.istitle() or passage.is_label(word):
        return False
    rules = passage.language.organisations
    is_kind = word.folded in rules.roles or word.folded in rules.generic
    return not (is_kind or passage.lexicon.is_trade_word(word.folded))
