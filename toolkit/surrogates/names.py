"""Reads the personal names of a text: their words, lemmas and roles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.languages.grammar import BASE, GIVEN, SURNAME, NameReading
from toolkit.languages.rules import Language
from toolkit.surrogates.context import Context
from toolkit.surrogates.name_words import INITIAL, NameWord, likeliest_roles, names_in
from toolkit.text.spelling import CELL_GAP, fold, key

# How doubtful a reading may be and still win by naming someone whom the text has elsewhere.
_DOUBT_ALONE, _DOUBT = 7.0, 3.0
_NO_WORDS = (NameReading((), ()),)


class Part(NamedTuple):
    start: int  # From the start of its mention.
    end: int
    word: str  # The lemma, folded.
    role: str
    lemma: str = ""
    inflection: str = BASE
    particle: str = ""
    is_initial: bool = False  # Also once it is known what the letter stands for.
    cell: int = 0  # Which of its name's mentions it is in.


class Form(NamedTuple):
    """One way to read a name."""

    parts: tuple[Part, ...]
    given: tuple[str, ...]
    surnames: tuple[str, ...]
    gender: str  # As its grammar shows it: f, m or empty.


def form_of(parts: tuple[Part, ...], gender: str) -> Form:
    given, surnames = (tuple(p.word for p in parts if p.role == role) for role in (GIVEN, SURNAME))
    return Form(parts, given, surnames, gender)


class Title(NamedTuple):
    """What the words beside a name say of it."""

    gender: str
    generic: bool  # The gender may be a slip.
    formal: bool  # It goes with a surname.


@dataclass(slots=True)
class Name:
    """In one mention, or in the cells of a row or a form that hold it between them."""

    mentions: list[Mention]
    forms: tuple[Form, ...]  # The likeliest first.
    title: Title
    is_main: bool  # Not a second name in its mention.


def read_names(context: Context, mentions: Iterable[Mention]) -> list[Name]:
    names: list[Name] = []
    cells = ""
    for mention in mentions:
        for name in _read(context, mention):
            parts, given, surnames, _ = name.forms[0]
            cell = "G" if len(given) == len(parts) else "S" if len(surnames) == len(parts) else "-"
            if names and _completes(context, names[-1].mentions[-1], mention, cells + cell):
                whole = names[-1]
                added = tuple(part._replace(cell=len(whole.mentions)) for part in parts)
                whole.forms = (form_of(whole.forms[0].parts + added, whole.forms[0].gender),)
                whole.mentions.append(mention)
                cells += cell
            else:
                names.append(name)
                cells = cell
    return names


def _completes(context: Context, previous: Mention, mention: Mention, cells: str) -> bool:
    if cells not in ("GS", "GSS", "SS", "SG", "SSG") or not 0 < mention.start - previous.end <= 60:
        return False
    gap = context.text[previous.end : mention.start]
    listed = context.lexicon.given_count(key(context.text_of(previous))) > 3000  # Martín, Lucía
    if CELL_GAP.fullmatch(gap) or (cells[-1] == "G" and gap.strip() == "," and not listed):
        return True
    fields = context.language.fields
    return any(f.label == "PER" and f.kind and f.pattern.fullmatch(key(gap)) for f in fields)


def _read(context: Context, mention: Mention) -> Iterator[Name]:
    language, text = context.language, context.text[mention.start : mention.end]
    for index, words in enumerate(
        names_in(language, text, mention.kind, context.options.keep_tokens)
    ):
        start = mention.start + words[0].start
        before = context.text[max(start - 24, 0) : start].replace(" ,", ",")
        title = _title(language, before[before.rstrip().rfind(" ") + 1 :])
        if title.gender:  # The words before it may take it back: "Mr and Mrs".
            title = _title(language, before)
        elif not index and (
            after := language.names.agreeing_after.match(context.text, mention.end)
        ):
            title = title._replace(gender="f" if after["f"] else "m", generic=not after["f"])
        spelt = [word[:2] for word in words if not word.letter]
        readings = (
            context.grammar.read_name(*context.for_grammar(mention.start, spelt))
            if spelt
            else _NO_WORDS
        )
        most = _DOUBT_ALONE if len(spelt) == 1 else _DOUBT
        forms = [
            _form(language, words, reading, bool(title.gender), title.formal, mention.kind)
            for reading in readings
            if reading.doubt - readings[0].doubt <= most
        ]
        yield Name([mention], tuple(forms), title, is_main=not index)


@lru_cache(maxsize=4096)
def _title(language: Language, before: str) -> Title:
    rules, folded = language.names, fold(before)
    female, male = rules.female_cue.search(folded), rules.male_cue.search(folded)
    generic = male and rules.generic_title_cue.search(folded)
    return Title(
        "f" if female else "m" if male else "",
        bool(generic),
        bool(rules.surname_cue.search(folded)),
    )


@lru_cache(maxsize=4096)
def _form(
    language: Language,
    words: tuple[NameWord, ...],
    reading: NameReading,
    titled: bool,
    formal: bool,
    kind: str,
) -> Form:
    lemmas, inflections, gender, shown, _ = reading
    spelt = [word for word in words if not word.letter]
    folded = tuple(w.in_full or fold(lemma) for w, lemma in zip(spelt, lemmas, strict=True))
    if any(word.before_comma for word in spelt):
        roles = [SURNAME if word.before_comma else GIVEN for word in spelt]
    elif len(shown) > 1:
        roles = list(shown)
    elif words[0].letter and not words[-1].letter and len(spelt) < 3:
        roles = likeliest_roles(language, folded, SURNAME, SURNAME)
    else:
        # "Sr." goes with a surname, or with the whole name.
        first = (SURNAME if len(spelt) == 1 else "") if formal else GIVEN if titled else ""
        first = first or "".join(shown)
        roles = likeliest_roles(language, folded, first, kind)
    family_name = language.grammar.family_name
    keys = [family_name(w) if role == SURNAME else w for w, role in zip(folded, roles, strict=True)]
    read = zip(keys, roles, lemmas, inflections, strict=True)
    parts = [
        Part(word.replaced_from, word.end, word.letter, INITIAL, is_initial=True)
        if word.letter
        else Part(word.replaced_from, word.end, *next(read), word.particle)
        for word in words
    ]
    return form_of(tuple(parts), gender)
