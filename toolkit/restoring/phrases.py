"""Towns, streets and organisations in derived text: in any case form, whole or in part."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache, partial
from typing import NamedTuple

from toolkit import labels, languages
from toolkit.detect.passage import Word
from toolkit.document import Annotation, Mention
from toolkit.languages.grammar import BASE, ORGANISATION, PLACE, STREET
from toolkit.languages.rules import Language
from toolkit.readers.report import Row
from toolkit.restoring.sheet import Sheet, inflected, recased, unshortened
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, fold, key

LABELS = labels.ORGANISATIONS | {"TOP", "ADR", "PROPN"}
# A number, with its letters, or the letter of a door; a word; a mark that parts names.
_DOOR = regex(r"[^\W_ºª]*\d[^\W_ºª]*|(?<![\w.'’])[A-Z](?![\w./'’])")
_TOKEN = regex(rf"(?P<door>{_DOOR.pattern})|{NAME_WORD.pattern}|[,;:()\"„“”«»]")
_LONGEST = 8


class Pair(NamedTuple):
    """A name inside a surrogate, and the name that it replaced."""

    new: str
    old: str
    kinds: tuple[str, ...]  # What it may inflect as; none if it is no dictionary form.
    doors: tuple[tuple[str, str], ...] = ()  # The numbers of its address, new and old.


class _Match(NamedTuple):
    end: int
    trust: int
    doc_id: str
    original: str
    doors: tuple[tuple[str, str], ...]


@lru_cache(maxsize=8192)
def _differences(language: Language, new: str, old: str) -> list[Pair]:
    """The stretches in which two texts differ. No small word cuts a name in two."""
    small = language.places.links | language.places.street_links
    news, olds = list(_TOKEN.finditer(new)), list(_TOKEN.finditer(old))
    new_keys, old_keys = (
        ["0" if t["door"] else fold(t[0]) + side * (fold(t[0]) in small) for t in tokens]
        for side, tokens in (("<", news), (">", olds))
    )
    names, doors = [], []
    for change, *edges in SequenceMatcher(None, new_keys, old_keys, False).get_opcodes():
        own, other = news[edges[0] : edges[1]], olds[edges[2] : edges[3]]
        if change == "equal":
            doors += [(a[0], b[0]) for a, b in zip(own, other, strict=True) if a["door"]]
        for end in (0, -1):
            while own and other and fold(own[end][0]) == fold(other[end][0]):
                del own[end], other[end]
        if change == "replace" and own and other:
            names.append(
                (new[own[0].start() : own[-1].end()], old[other[0].start() : other[-1].end()])
            )
            # "Calle de Alcalá" is also "calle Alcalá".
            bare = [[t for t in tokens if fold(t[0]) not in small] for tokens in (own, other)]
            if all(bare) and bare[0][0] != own[0]:
                names.append(
                    (
                        new[bare[0][0].start() : own[-1].end()],
                        old[bare[1][0].start() : other[-1].end()],
                    )
                )
    return [Pair(*name, (), tuple(doors)) for name in names]


def _pairs(row: Row) -> Iterator[Pair]:
    language = languages.load(row.lang)
    kind = {"TOP": PLACE, "ADR": STREET}.get(row.label, ORGANISATION)
    yield from _differences(language, row.surrogate, row.original)
    lemmas = row.lemma or row.surrogate, row.original_lemma or row.original
    whole = [Pair(*lemmas, ())] if kind == PLACE and "," not in row.surrogate else []
    for pair in dict.fromkeys([*whole, *_differences(language, *lemmas)]):
        new, old = pair[:2]
        # The report's lemma of an adjective is no town, and not every report has lemmas.
        town = language.grammar.read(PLACE, _annotated(new.split()), "", "").lemma
        kinds = (PLACE, kind) if key(town) in language.gazetteer.by_name else (kind,)
        if kind == PLACE and key(new) not in language.gazetteer.by_name:
            new = town
        if not row.original_lemma and language.grammar.inflects:
            new, old = (
                language.grammar.read(kinds[0], _annotated(name.split()), "", "").lemma
                for name in pair[:2]
            )
        yield Pair(new, old, kinds, pair.doors)
        if kind == ORGANISATION and " " in new and len(kinds) == 1:
            alike = len(new.split()) == len(old.split())
            yield Pair(new.split()[0], old.split()[0] if alike else old, kinds)


def _annotated(words: Sequence[str], lemma: str = "") -> tuple[Annotation, ...]:
    lemmas = lemma.split() if len(lemma.split()) == len(words) else [""] * len(words)
    return tuple(map(Annotation, words, lemmas))


class Phrases:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._by_opening: dict[str, dict[tuple[str, Pair], None]] = defaultdict(dict)
        self.towns: list[str] = []
        for row in rows:
            for pair in _pairs(row):
                self.towns += [pair.new] * (PLACE in pair.kinds)
                words = NAME_WORD.findall(fold(pair.new))
                # A town's adjective is one word for all of its name.
                for opening in {words[0], " ".join(words)} if words else ():
                    self._by_opening[opening][row.doc_id, pair] = None

    def opened_by(self, sheet: Sheet, word: Word) -> list[tuple[str, Pair]]:
        bases = sorted({word.folded, *sheet.passage.lexicon.bases(word.folded)})
        return [found for base in bases for found in self._by_opening.get(base, ())]

    def restore(self, sheet: Sheet, find: Mention) -> None:
        passage, doors = sheet.passage, []
        for index in range(passage.index_at(find.start), passage.index_at(find.end)):
            words = passage.words[index : index + _LONGEST]
            matches = sorted(self._matches(sheet, words))
            if longest := [match for match in matches if match.end == matches[-1].end]:
                best = {match.doc_id: match.trust for match in longest}
                originals = {m.original for m in longest if m.trust == best[m.doc_id]}
                sheet.put(words[0].start, matches[-1].end, find.label, unshortened(originals))
                doors += [match.doors for match in longest]
        if find.label == "ADR" and doors:
            _restore_doors(sheet, find, doors)

    def _matches(self, sheet: Sheet, words: Sequence[Word]) -> Iterator[_Match]:
        for doc_id, pair in self.opened_by(sheet, words[0]):
            for count in {len(NAME_WORD.findall(pair.new)), 1}:
                start, end = words[0].start, words[:count][-1].end
                if sheet.is_free(start, end) and (old := _original(sheet, words[:count], pair)):
                    # A form that the report has is surest, unless it is also the dictionary form:
                    # Niš is subject and object, and Subotica is not.
                    trust = 2 * (key(pair.new) == key(sheet.text[start:end])) if pair.kinds else 1
                    yield _Match(end, trust, doc_id, old, pair.doors)


def _original(sheet: Sheet, words: Sequence[Word], pair: Pair) -> str:
    """In the form that the words have, if they are the pair's surrogate."""
    start, end, grammar = words[0].start, words[-1].end, sheet.passage.language.grammar
    form, annotated = sheet.text[start:end], _annotated([word.text for word in words], pair.new)
    for kind in pair.kinds:
        inflection = grammar.read(kind, annotated, *sheet.around(start, end)).inflection
        if inflection != BASE and key(grammar.inflect(kind, pair.new, inflection)) == key(form):
            return inflected(
                form, pair.new, pair.old, partial(grammar.inflect, kind, inflection=inflection)
            )
    return recased(form, pair.new, pair.old) if key(form) == key(pair.new) else ""


def _restore_doors(sheet: Sheet, find: Mention, known: Sequence[Sequence[tuple[str, str]]]) -> None:
    """By the addresses in that street that have most of its numbers."""
    doors = [
        d for d in _DOOR.finditer(sheet.text, find.start, find.end) if sheet.is_free(*d.span())
    ]
    fitting = []
    for pairs in known:
        rest = iter(pairs)
        fitting.append(
            [next((old for new, old in rest if new == door[0].upper()), "") for door in doors]
        )
    fewest = min(olds.count("") for olds in fitting)
    for at, door in enumerate(doors):
        originals = {olds[at] for olds in fitting if olds.count("") == fewest}
        sheet.put(*door.span(), "ADR", originals - {""})
