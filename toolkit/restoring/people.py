"""People in derived text: by any words of their names, in any order and form, or by initials."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from toolkit import languages
from toolkit.detect.name_words import is_initial
from toolkit.detect.passage import Word
from toolkit.document import Annotation, Mention
from toolkit.languages.grammar import BASE, NameReading
from toolkit.readers.report import Row
from toolkit.restoring.name_words import Name, NameWord, Words, name_words
from toolkit.restoring.sheet import Sheet, inflected, recased
from toolkit.text.regex import regex
from toolkit.text.spacing import joined
from toolkit.text.spelling import UPPER, fold, initial_of

EVERYDAY = "this word of a surrogate may be an everyday word here"
_SHARE = 20  # Of a word's uses that are no name, in percent.
_INITIALS = regex(rf"(?<![\w.])(?:[{UPPER}][jž]?\. ?){{1,4}}[{UPPER}][jž]?\b")
_INITIAL = regex(rf"[{UPPER}][jž]?")
_IN_PART = "only a part of this name is a surrogate, or its parts come from different documents"


class Meant(NamedTuple):
    """What one word of the text may stand for."""

    names: set[Name]
    words: set[NameWord]
    likeliest: dict[str, NameWord]  # By document.


class People:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._by_word: dict[str, Counter[tuple[Name, NameWord]]] = defaultdict(Counter)
        self._by_initials: dict[tuple[str, ...], set[tuple[Name, Words]]] = defaultdict(set)
        self._meant: dict[str, Meant | None] = {}  # Thousands may share a surname.
        for row in rows:
            language = languages.load(row.lang)
            texts = row.surrogate, row.original, row.lemma, row.original_lemma
            name = Name(row.doc_id, words := name_words(language, *texts))
            for word in words:
                for spelling in {fold(word.form), fold(word.lemma)} if word.kind else ():
                    self._by_word[spelling][name, word] += 1
            orders = [words, words[1:] + words[:1], words[-1:] + words[:-1]]
            for order in orders[: 3 if language.names.surname_first else 1]:
                letters = tuple(_letter(word.form) for word in order)
                self._by_initials[letters].add((name, order))

    def meant_by(self, sheet: Sheet, word: Word) -> Meant | None:
        if word.folded not in self._meant:
            self._meant[word.folded] = self._look_up(sheet, word.folded)
        return self._meant[word.folded]

    def _look_up(self, sheet: Sheet, word: str) -> Meant | None:
        found: Counter[tuple[Name, NameWord]] = Counter()
        for spelling in sorted({word, *sheet.passage.lexicon.bases(word)}):
            found.update(self._by_word.get(spelling))
        if not found:
            return None
        # One document may spell a name in several ways: the form that the text has comes first.
        ranked = sorted(
            found, key=lambda it: (fold(it[1].form) == word, found[it], len(it[1].old_form))
        )
        likeliest = {name.doc_id: own for name, own in ranked}
        return Meant({name for name, _ in found}, {own for _, own in found}, likeliest)

    def restore(self, sheet: Sheet, find: Mention, detected: Sequence[Word]) -> None:
        """`detected` are the words of the whole name, known or not, that the find is in."""
        words = sheet.passage.words_in(find.start, find.end)
        if not words or not sheet.is_free(find.start, find.end):
            return
        meant = {word: found for word in words if (found := self.meant_by(sheet, word))}
        if find.kind == "initials":
            self._restore_initials(sheet, find.start, find.end)
        elif not meant:
            sheet.put(find.start, find.end, "PER", ())
        elif len(words) == 1 and _may_be_everyday(sheet, words[0]):
            sheet.doubt(find.start, find.end, EVERYDAY)
        elif self._is_in_part(sheet, detected) or not (documents := _documents(meant.values())):
            sheet.strangers.add(fold(sheet.text[find.start : find.end]))
            sheet.leave(find.start, find.end, _IN_PART)
        else:
            sheet.is_proven |= len(meant) > 1
            self._restore_words(sheet, meant, documents)
            _restore_letters(sheet, words, meant.values(), documents)
            for word in words:
                if word.folded not in sheet.passage.language.beside_names:
                    sheet.put(word.start, word.end, "PER", ())

    def doubt_initials(self, sheet: Sheet) -> None:
        for match in _INITIALS.finditer(sheet.text):
            if _letters(match[0]) in self._by_initials:
                sheet.doubt(*match.span(), "these initials of a surrogate may be an abbreviation")

    def _is_in_part(self, sheet: Sheet, detected: Sequence[Word]) -> bool:
        lexicon, language = sheet.passage.lexicon, sheet.passage.language
        return any(
            lexicon.bearers(word.folded) > 0 and not self.meant_by(sheet, word)
            for word in detected
            if len(word.text) > 2 and sheet.is_free(word.start, word.end)
            if not lexicon.is_ordinary(word.folded) and word.folded not in language.beside_names
        )

    def _restore_words(self, sheet: Sheet, meant: dict[Word, Meant], documents: set[str]) -> None:
        words, grammar = list(meant), sheet.passage.language.grammar
        chosen = [
            {document: own for document, own in it.likeliest.items() if document in documents}
            for it in meant.values()
        ]
        models = [next(iter(by_document.values())) for by_document in chosen]
        annotated = tuple(
            Annotation(w.text, own.lemma) for w, own in zip(words, models, strict=True)
        )
        around = sheet.around(words[0].start, words[-1].end)
        readings = grammar.read_name(annotated, *around)
        for at, (word, by_document) in enumerate(zip(words, chosen, strict=True)):
            forms = {_form(sheet, word, own, readings, at) for own in by_document.values()}
            sheet.put(word.start, word.end, "PER", forms - {""})

    def _restore_initials(self, sheet: Sheet, start: int, end: int) -> None:
        """Those that the release had itself come before those that a name would give."""
        text = sheet.text[start:end]
        found = self._by_initials.get(_letters(text), set())
        written = [
            words for name, words in found if words == name.words and not any(w.kind for w in words)
        ]
        originals = set()
        for words in written or (words for _, words in found):
            old = [initial_of(word.old_lemma).capitalize() for word in words]
            originals.add(joined(_INITIAL.split(text), [*old, ""]))
        sheet.put(start, end, "PER", originals)


def _letters(initials: str) -> tuple[str, ...]:
    return tuple(map(_letter, _INITIAL.findall(initials)))


def _letter(name: str) -> str:
    """Á is written A too, but Ž is a letter of its own."""
    letter = initial_of(name).lower()
    return fold(letter) if fold(letter) in "aeiou" else letter


def _restore_letters(
    sheet: Sheet, words: Sequence[Word], meant: Collection[Meant], documents: set[str]
) -> None:
    """The initials in a name and beside it, which stand for the words that it does not spell."""
    passage = sheet.passage

    def is_letter(index: int) -> bool:
        word = passage.words[index]
        return word.capitalised and is_initial(word.folded)

    first = passage.index_at(words[0].start)
    end = first + len(words)
    while first and is_letter(first - 1) and passage.runs_on(first):
        if passage.follows(passage.language.names.title_cue, passage.words[first].start, 4):
            break  # D. is Don.
        first -= 1
    while end < len(passage.words) and is_letter(end):
        is_listed = passage.gap(end) == ", " and sheet.text.startswith(".", passage.words[end].end)
        if not is_listed and not passage.runs_on(end):
            break
        end += 1
    for letter in (passage.words[index] for index in range(first, end) if is_letter(index)):
        spelt = {word for it in meant for word in it.words}
        if originals := {
            initial_of(word.old_lemma).capitalize()
            for it in meant
            for name in it.names
            if name.doc_id in documents
            for word in name.words
            if word not in spelt and fold(initial_of(word.lemma)) == letter.folded
        }:
            sheet.put(letter.start, letter.end, "PER", originals)


def _may_be_everyday(sheet: Sheet, word: Word) -> bool:
    passage = sheet.passage
    is_titled = passage.follows(passage.language.names.title_cue, word.start)
    return passage.lexicon.share(word.folded) >= _SHARE and not (
        passage.is_proper(word) or is_titled
    )


def _documents(meant: Collection[Meant]) -> set[str]:
    """Those with a name that has all the words; failing those, the documents that do."""
    first, *others = meant
    documents = set(first.likeliest).intersection(*(it.likeliest for it in others))
    if len(documents) < 2 or not others:
        return documents
    whole = first.names.intersection(*(it.names for it in others))
    return {name.doc_id for name in whole} or documents


def _form(sheet: Sheet, word: Word, own: NameWord, readings: Sequence[NameReading], at: int) -> str:
    """The original in the form that `word` has, if it can be told."""
    inflect = sheet.passage.language.grammar.inflect
    ways = [(r.inflections[at], g) for r in readings for g in (own.gender or r.gender, r.gender)]
    forms = [
        inflected(word.text, own.lemma, own.old_lemma, how)
        for inflection, gender in [*ways, (BASE, "")]
        for how in [partial(inflect, own.kind, inflection=inflection, gender=gender)]
        if fold(how(own.lemma)) == word.folded
    ]
    # The report's own form is surest, unless it is just another case: Petra is Luke and Luku.
    if word.folded == fold(own.form):
        others = [fold(form) for form in forms]
        if fold(own.old_form) not in others or fold(own.old_form) == others[0]:
            return recased(word.text, own.form, own.old_form)
    return forms[0] if forms else ""
