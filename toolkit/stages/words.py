"""Puts new words in a sentence's rows. A word that stays the same keeps all its columns."""

from collections.abc import Sequence
from functools import lru_cache

from toolkit import misc
from toolkit.columns import Layout
from toolkit.sentence import Sentence
from toolkit.stages import trees
from toolkit.stages.aligning import uneven
from toolkit.stages.iob import read_tag, tags_instead
from toolkit.text.regex import regex

STRUCTURAL_MISC = frozenset({"NER", "ner", "Page", "SpaceAfter", "SpacesAfter", "SpacesBefore"})
_OTHER_SPELLINGS = ("Translit", "LTranslit", "CorrectForm")
# Any other value in a column that we do not know may be the word again, or a link to its bearer.
_CODE = regex(r"[O*_-]|[BIESLU]-[A-Za-z]+")


def swap(
    sentence: Sentence,
    first: int,
    end: int,
    forms: Sequence[str],
    lemmas: Sequence[str],
    label: str,
    gone: set[str],
    one_for_one: bool,
) -> None:
    """Replace the words `first` to `end`. `gone` gets the old ones' other spellings."""
    layout, count = sentence.layout, len(forms)
    before, tags = sentence.tags[first - 1] if first else "", tuple(sentence.tags[first:end])
    if layout.misc is not None:
        _note_spellings(sentence, first, end, forms, gone)
    if not one_for_one and (count != end - first or count > 3):
        for start, stop, own_forms in uneven(sentence.forms[first:end], forms):
            trees.regroup(sentence, first + start, first + stop, own_forms)
    own, cells, stride = sentence.forms, sentence.cells, layout.stride
    for word, form in enumerate(forms, first):
        if own[word] != form:
            own[word] = form
            put_form(cells, word * stride, layout, form, lemmas[word - first])
    if count:
        new_tags = tags_instead(before, tags, label, count)
        if new_tags != tuple(sentence.tags[first : first + count]):
            sentence.set_tags(first, new_tags)
    elif (following := tuple(sentence.tags[first : first + 1])) and read_tag(following[0])[1]:
        # The word that began a mention may be gone.
        before = before if all(read_tag(tag)[1] for tag in tags) else ""
        sentence.set_tags(first, tags_instead(before, following, label, 1))


def put_form(cells: list[str], row: int, layout: Layout, form: str, lemma: str) -> None:
    """Of the old word only the grammar stays. `row` is where its cells start."""
    cells[row + layout.form] = form
    for at in layout.lemmas:
        if cells[row + at] != "_":
            cells[row + at] = lemma
    for at in layout.unknown:
        if not _CODE.fullmatch(cells[row + at]):
            cells[row + at] = "_"
    if layout.misc is not None:
        cells[row + layout.misc] = _structural(cells[row + layout.misc])


@lru_cache(maxsize=1024)
def _structural(items: str) -> str:
    """A sentence's leading space is written afresh, for whichever word now opens it."""
    kept = (item for item in misc.items_of(items) if item.partition("=")[0] in STRUCTURAL_MISC)
    return misc.put(misc.cell_of(kept), "SpacesBefore", "")


def _note_spellings(
    sentence: Sentence, first: int, end: int, forms: Sequence[str], gone: set[str]
) -> None:
    layout = sentence.layout
    for word in range(first, end):
        if sentence.forms[word] not in forms:
            gone.add(sentence.cell(word, layout.lemma))
            if "Translit" in (items := sentence.cell(word, layout.misc)) or "Correct" in items:
                gone.update(misc.get(items, key) for key in _OTHER_SPELLINGS)
