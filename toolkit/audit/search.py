"""Looks for a report's originals in any text."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from toolkit import labels, languages
from toolkit.audit.chance import is_in_law, is_meant
from toolkit.audit.originals import EVERYDAY, UNIQUE, Kind, Spelling, is_guess, spellings
from toolkit.audit.other_forms import OtherForms
from toolkit.audit.pieces import APART, Piece, Sort
from toolkit.audit.strings import Match, Sought, Strings
from toolkit.audit.words import Words
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.readers.report import Row

DENY_LIST = 0  # In place of a report's line.
_EVERY = "\0"  # In place of a document's id.
_INFLECTED = (Kind.DENIED, Kind.FULL_NAME, Kind.PHRASE, Kind.SURNAME)
_AT_ONCE = 5000  # Surrogates.


class Hit(NamedTuple):
    sought: Sought
    line: int  # Of the report.
    place: str
    start: int  # In its piece's text, as `words.as_read` gives it.
    end: int
    before: str
    after: str
    is_foreign: bool  # It is an original of another document than the one it stands in.
    in_law: bool


def _document_of(row: Row) -> str:
    return row.released_id or row.doc_id


class Search:
    """Its memory grows with the distinct originals of each document, and no text is kept."""

    def __init__(
        self, rows: Iterable[Row], denied: str, lang: str, with_minor: bool = False
    ) -> None:
        """`denied` is a deny list's lines. `lang` is for those, and for rows that have none."""
        self._strings, self._with_minor = Strings(), with_minor
        self._forms: dict[Language, OtherForms] = {}
        self._documents: dict[str, str] = {}  # The released id, by that and by the original.
        self._invented: list[tuple[str, str]] = []  # Surrogates not yet read, by document.
        self.languages = {lang: None}  # In order.
        for document, own in groupby(rows, _document_of):
            self._add_rows(own, document, lang)
        for line in filter(None, denied.split("\n")):
            text, _, label = line.partition("\t")
            if sought := self._add(Spelling(Kind.DENIED, text), label, languages.load(lang), True):
                sought.lines[_EVERY], sought.is_guess = DENY_LIST, False

    def _add_rows(self, rows: Iterable[Row], document: str, lang: str) -> None:
        seen, surrogates = set(), set()
        for row in rows:
            self._documents[row.doc_id] = self._documents[document] = document
            if row.surrogate != row.original:  # Or it has replaced nothing.
                surrogates.add(row.surrogate)
            is_mention = row.label not in (labels.AGREEMENT, labels.BLANKED)
            if is_mention and (row.original, row.label) not in seen:
                seen.add((row.original, row.label))
                self._add_row(row, row.lang if row.lang in languages.SUPPORTED else lang)
        texts = filter(None, surrogates)
        while batch := APART.join(islice(texts, _AT_ONCE)):
            self._invented.append((document, batch))

    def _add_row(self, row: Row, lang: str) -> None:
        language, base = languages.load(lang), row.original_lemma or row.original
        self.languages[lang] = None
        for form in dict.fromkeys([base, row.original]):
            own = [Spelling(Kind.DENIED, form)] * (row.found_by == "deny list")
            own += spellings(form, row.label, row.kind, language, self._with_minor)
            for spelling in dict.fromkeys(own):
                if sought := self._add(spelling, row.label, language, form == base):
                    sought.lines.setdefault(_document_of(row), row.line)
                    if sought.is_guess and spelling.kind is sought.kind:
                        sought.is_guess = is_guess(row, spelling, language)

    def _add(
        self, spelling: Spelling, label: str, language: Language, is_base: bool
    ) -> Sought | None:
        kind, text = spelling
        if is_base and kind in _INFLECTED:
            if language not in self._forms:
                self._forms[language] = OtherForms(language)
            self._forms[language].add(text)
        return self._strings.add(kind, label, language, text)

    def allow(self, allowed: str) -> None:
        """An allow list's lines. What they hold is no longer looked for."""
        texts = APART.join(line.partition("\t")[0] for line in allowed.split("\n"))
        self._invented += [(document, texts) for document in {*self._documents.values()} if allowed]

    def _is_translation(self, sought: Sought) -> bool:
        """What one language of a memory takes for a surname may be a word of the other."""
        others = (it for it in map(languages.load, self.languages) if it is not sought.language)
        return sought.kind is Kind.SURNAME and any(
            forms_of(other).share(sought.key)
            >= EVERYDAY
            > forms_of(sought.language).share(sought.key)
            for other in others
        )

    def _counts(self, sought: Sought, document: str) -> bool:
        """Not if it is a surrogate too. And two documents share a surname or a street by chance."""
        while self._invented:
            self._excuse(*self._invented.pop())
        if not document:
            return not sought.invented_in
        is_own = document in sought.lines or _EVERY in sought.lines
        return document not in sought.invented_in and (is_own or sought.kind in UNIQUE)

    def _excuse(self, document: str, texts: str) -> None:
        words = Words(texts)
        for first, last, sought, read in self._matches(words, Sort.PROSE):
            is_new = read == sought.key and document not in sought.invented_in
            if is_new and (first == last or APART not in "".join(words.cuts(first, last).values())):
                sought.invented_in |= {document}

    def _matches(self, words: Words, sort: Sort) -> Iterator[Match]:
        yield from (found := set(self._strings.find(words.keys)))
        for forms in self._forms.values() if sort not in (Sort.SCRAPS, Sort.NOISE) else ():
            if keys := forms.restored(words, sort is Sort.OCR):
                yield from (it for it in self._strings.find(keys) if it not in found)

    def hits(self, piece: Piece) -> list[Hit]:
        """By their starts, and a longer one before those inside it."""
        words = Words(piece.text)
        document = self._documents.get(piece.document, piece.document) if piece.document else ""
        document = document if any(self._documents) else ""
        matches = [
            match
            for match in self._matches(words, piece.sort)
            if (document or not match.sought.invented_in)
            and is_meant(words, match, piece.sort)
            and not self._is_translation(match.sought)
            and self._counts(match.sought, document)
        ]
        matches.sort(key=lambda it: (it.first, -it.last, it.sought.kind.value, it.sought.key))
        hits, line, counted = [], 0, 0
        for match in matches:
            first, last, sought, _ = match
            start, end = words.spans[first][0], words.spans[last][1]
            line, counted = line + words.text.count("\n", counted, start), start
            row = sought.lines.get(document, next(iter(sought.lines.values())))
            is_foreign = bool(piece.document) and not sought.lines.keys() & {document, _EVERY}
            neighbours = ("", "") if piece.sort is Sort.SCRAPS else words.neighbours(first, last)
            in_law = sought.kind is not Kind.DENIED and is_in_law(words, match)
            place = piece.place_of(line)
            hits.append(Hit(sought, row, place, start, end, *neighbours, is_foreign, in_law))
        return hits
