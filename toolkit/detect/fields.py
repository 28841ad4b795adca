"""Values that a form's label or a table's heading gives away."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import pairwise

from toolkit.detect.codes import CODE
from toolkit.detect.passage import Passage
from toolkit.detect.people import name_in_field
from toolkit.document import Mention
from toolkit.languages.rules import Field, Language
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

_LABEL = regex(r"[^:\t|,;\n]+\Z")
_VALUE = regex(r"[ \t_.|]*(?:\n(?![^\n]{0,200}:))?(?P<it>(?:[^\t|\n ]| (?! )){1,200})")
_CELL_EDGE = regex(r" {0,40}[\t|] *| {2,}|;(?! )")
_DOOR = regex(r"(?:\d{1,4}(?:\.?[ºª])? ?[A-H]?|[A-Z])(?=\Z|[ ,.])")
_SAME_ADDRESS = 60
_CONFIDENCE = {"TOP": 0.83, "ADR": 0.83, "COM": 0.79}


@lru_cache(maxsize=4096)
def _field_of(language: Language, label: str) -> Field | None:
    wanted = key(re.sub(r"\(.*?\)", "", label))
    field = next((f for f in language.fields if f.pattern.fullmatch(wanted)), None)
    if field or label.count("/") != 1:
        return field
    # In two languages: "Enw / Name".
    first, second = (_field_of(language, half) for half in label.split("/"))
    return first if first and second and first[1:] == second[1:] else None


def find_in_fields(passage: Passage) -> Iterator[Mention]:
    field_of = partial(_field_of, passage.language)
    street_at = None
    for find in sorted([*_in_forms(passage, field_of), *_in_tables(passage, field_of)]):
        # "Número" and "Puerta" belong to an address only after a street.
        if find.kind != "door" or (
            street_at is not None and find.start - street_at < _SAME_ADDRESS
        ):
            street_at = find.end if find.label == "ADR" else street_at
            yield find


def _in_forms(passage: Passage, field_of: Callable[[str], Field | None]) -> Iterator[Mention]:
    for colon in re.finditer(":", passage.text):
        label = _LABEL.search(passage.text, max(colon.start() - 60, 0), colon.start())
        # A label may share its line with the value before it: "Edad: 40 Nombre:".
        words = label[0].split() if label else []
        tails = [" ".join(words[i:]) for i in range(len(words)) if not i or words[i][0].isupper()]
        field = next(filter(None, map(field_of, tails)), None)
        if field and (value := _VALUE.match(passage.text, colon.end())):
            yield from _value(passage, field, *value.span("it"))


def _in_tables(passage: Passage, field_of: Callable[[str], Field | None]) -> Iterator[Mention]:
    # Several tabs may be empty cells or only alignment, so headings are kept for both readings.
    headings: list[list[Field | None]] = []
    for line in re.finditer(r"[^\n]+", passage.text):
        every = _cells(passage.text, *line.span())
        filled = [(start, end) for start, end in every if start < end]
        if len(filled) < 2:
            # A rule under the headings does not end the table.
            headings = [] if any(map(str.isalnum, line[0])) else headings
            continue
        field = {(a, b): field_of(passage.text[a:b]) if b - a < 60 else None for a, b in every}
        labelled = sum(map(bool, field.values()))
        wordy = labelled > 1 or (labelled and all(_is_heading(passage, *cell) for cell in filled))
        rows = [
            (h, row)
            for h, row in zip(headings, [filled, every], strict=False)
            if len(h) == len(row)
        ]
        pairs: Iterable[tuple[Field | None, tuple[int, int]]] = ()
        if wordy and not re.search(r"\d\d|:", line[0]):
            headings = [[field[cell] for cell in row] for row in (filled, every)]
        elif rows:
            pairs = zip(*rows[0], strict=True)
        else:  # A form laid out as a table: each label has its value beside it.
            pairs = ((field[label], cell) for label, cell in pairwise(filled) if not field[cell])
        for heading, cell in pairs:
            yield from _value(passage, heading, *cell)


def _cells(text: str, start: int, end: int) -> list[tuple[int, int]]:
    edges = [start]
    for gap in _CELL_EDGE.finditer(text, start, end):
        edges += gap.span()
    edges.append(end)
    return list(zip(edges[::2], edges[1::2], strict=True))


def _is_heading(passage: Passage, start: int, end: int) -> bool:
    return all(
        len(word.text) < 4 or passage.lexicon.share(word.folded) > 90
        for word in passage.words_in(start, end)
    )


def _value(passage: Passage, field: Field | None, start: int, end: int) -> Iterator[Mention]:
    if not field:
        return
    end = _before_next_label(passage, start, end)
    if field.label == "PER":
        yield from name_in_field(passage, start, end, field.kind)
    elif span := _span(passage, field, start, end):
        yield Mention(*span, field.label, field.kind, "field", _CONFIDENCE.get(field.label, 0.75))


def _before_next_label(passage: Passage, start: int, end: int) -> int:
    """Several fields may share a line."""
    words = passage.words_in(start, end)
    for at, word in enumerate(words):
        if passage.is_label(word):
            return next((w.start for w in words[at::-1] if w.capitalised), word.start)
    return end


def _span(passage: Passage, field: Field, start: int, end: int) -> tuple[int, int] | None:
    """The part of the value that can be what the label announces."""
    words = passage.words_in(start, end)
    value = passage.text[start:end].rstrip(" .,;")
    if field.kind == "door":
        door = _DOOR.match(value) or passage.language.places.sure_number.match(fold(value))
        return (start, start + door.end()) if door else None
    if field.kind == "street" and not re.search(r"\d", value):
        named = words and len(words) < 8 and words[-1].capitalised
        return (start, start + len(value)) if named else None
    if field.label == "ADR":
        town = passage.language.places.postcode.search(value)
        value = value[: town.start() if town else None].partition("(")[0].rstrip(" .,-")
        tail = passage.language.places.street_number.search(
            passage.folded, start, start + len(value)
        )
        if tail and words and "@" not in value and words[0].start < tail.start() < start + 60:
            return start, tail.end()
        return None
    if field.kind == "email":
        address = re.match(r"\S+(?: \S+){0,2}?[.,]\w{2,4}\b(?!\S*\.\w)|\S+[.@]\S+", value)
        return (start, start + address.end()) if address else None
    if field.label in ("TOP", "COM") and not field.kind:
        if not words or words[0].start != start:
            return None
        links = passage.language.places.links
        name = passage.name_from(passage.index_at(start), links, min(len(words), 7))
        ordinary = all(passage.lexicon.share(word.folded) == 100 for word in name)
        known = passage.lexicon.is_country(value)
        ordinary = ordinary and not passage.lexicon.places.whole(key(value).split())
        return None if not name or known or (ordinary and len(name) < 2) else (start, name[-1].end)
    if field.label == "MONEY":
        is_sum = re.fullmatch(r"[+-]?\d[\d.]*(?:,\d\d)?", value) and value.strip("0.,")
        return (start + (value[0] in "+-"), start + len(value)) if is_sum else None
    code = CODE.match(passage.figures, start, end)
    return code.span() if code else None
