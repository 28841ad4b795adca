"""Names and numbers in a file's name, a folder's name or a document's id."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from toolkit import labels
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage, Word
from toolkit.detect.patterns import find_identifiers, find_phrases
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.languages.identify import owners_of
from toolkit.languages.rules import Language
from toolkit.lexicon import lexicon
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import LOWER, UPPER, fold

# Splits AnaPerez too.
_WORD = regex(rf"[{UPPER}]+(?![{LOWER}])|[{UPPER}]?[^\W\d_{UPPER}]+")
_BEFORE_NUMBER = regex(r"(?<![^\W\d_])[^\W\d_]{3,}+(?=\d)")
_FOREIGN = regex("[qwxy]|ll|ph")
_FIRST_LETTER = regex(rf"\b[{LOWER}]")
_OPENING = regex(rf"[{UPPER}][^\W\d_]{{2}}")
_TYPED = (("ss", "ß"), ("l", "ł"), ("o", "ø"), ("ae", "æ"))  # Folding leaves these letters.
_GAPS = ("", " ", ".", "-")
_SURE = 0.89
_COMMON = 500  # Bearers. A rarer name counts only if the document has it.
_VERY_COMMON = 5000
# Surnames in Spain, and far more often what a folder is called.
_OF_FILING = {"cases", "pages", "plans", "company", "box", "server", "prior", "anon"}


def find_in_file_name(
    name: str, language: Language, known: Known, elsewhere: Known | None = None
) -> list[Mention]:
    """`elsewhere` has what the rest of a long document, or of a case, mentions."""
    readings, found = _read(name, language)
    finds, capitalised = found.copy(), _capitalised(readings[0])
    for own in filter(None, (known, elsewhere)):
        finds += _people(readings[0], own)
        for reading in readings:
            finds += own.find_things(reading)
        # One everyday word in lower case is no town, but "mill lane" is the known street.
        finds += (it for it in own.find_things(capitalised) if " " in _text_of(it, capitalised))
    return settle(readings[0], finds)


def may_name(name: str, text: str) -> bool:
    """A quick first look: whether a file's name has the start of a capitalised word of a text."""
    letters = fold(in_latin(name))
    return any(fold(opening) in letters for opening in _OPENING.findall(in_latin(text)))


def surnames_in(name: str, language: Language) -> list[str]:
    """However rare, if they are nothing else."""
    words, listed = _WORD.findall(in_latin(name)), language.lexicon
    rare = (it for it in words if len(it) > 3 and not owners_of(fold(it)))
    return [word.title() for word in rare if fold(word) in listed.surnames]


@lru_cache(maxsize=16)
def _capitalised(reading: Passage) -> Passage:
    text = _FIRST_LETTER.sub(lambda letter: letter[0].upper()[0], reading.text)
    return Passage(text, reading.language)


def _text_of(mention: Mention, passage: Passage) -> str:
    return passage.text[mention.start : mention.end]


@lru_cache(maxsize=16)  # A file's name comes with each of its documents.
def _read(name: str, language: Language) -> tuple[list[Passage], list[Mention]]:
    name = name.replace("/", "\t")
    # An underscore may also stand for a date's or a number's own punctuation, and a word may
    # be written against its number: exp4567_2023.
    bare = _BEFORE_NUMBER.sub(lambda word: " " * len(word[0]), name)
    texts = dict.fromkeys([name.replace("_", " "), bare.replace("_", "-")])
    readings = [Passage(text, language) for text in texts]
    digits = sum(map(str.isdigit, name))
    has_month = not language.dates.by_name.keys().isdisjoint(_WORD.findall(fold(name)))
    finds: list[Mention] = []
    for reading in readings:
        finds += find_identifiers(reading) if digits > 2 else ()
        if digits > 4 or has_month or "@" in name or "www" in name:
            finds += find_phrases(reading, labels.ALL - labels.KEPT, _SURE)
    return readings, finds


def _people(passage: Passage, known: Known) -> Iterator[Mention]:
    words = [
        Word(*it.span(), it[0], fold(it[0]), it[0][0].isupper())
        for it in _WORD.finditer(passage.text)
    ]
    runs: list[list[Word]] = []
    for word in words:
        if _may_be_name(passage, word, known):
            if not runs or passage.text[runs[-1][-1].end : word.start] not in _GAPS:
                runs.append([])
            runs[-1].append(word)
    for run in runs:
        if _is_name(passage, run, known):
            first, last = words.index(run[0]), words.index(run[-1])
            before = [w for w in words[:first][-1:] if _is_initial(passage, w, run[0], known)]
            after = [w for w in words[last + 1 :][:1] if _is_initial(passage, w, run[-1], known)]
            run = [*before, *run, *after]
            glued = any(a.end == b.start for a, b in pairwise(run))
            spans = [word[:2] for word in run] if glued else [(run[0].start, run[-1].end)]
            yield from (Mention(*span, "PER", "", "file name", 0.8) for span in spans)


def _is_initial(passage: Passage, word: Word, name: Word, known: Known) -> bool:
    """As in "MEllis". Apart from the name, the letter must be one that somebody's name has."""
    gap = passage.text[min(word.end, name.end) : max(word.start, name.start)]
    if not gap:
        return word.text.isupper() and len(word.text) < 3
    is_letter = len(word.text) == 1 and word.capitalised and gap in _GAPS
    return is_letter and any(other[0] == word.folded for other in known.people.words)


def _may_be_name(passage: Passage, word: Word, known: Known) -> bool:
    if _is_known(passage, word, known):
        return True
    if len(word.text) < 3 or word.folded in passage.language.function_words:
        return False
    if word.folded in passage.language.names.saints or passage.is_saint(word):
        return False
    foreign = word.text.istitle() and not passage.lexicon.share(word.folded)
    return (
        foreign
        or passage.lexicon.bearers(word.folded) >= _COMMON
        or _ends_like_surname(passage, word)
        or _is_run_together(passage, word, known)
    )


def _ends_like_surname(passage: Passage, word: Word) -> bool:
    """Files are often named in English: "public" and "cyrillic" are no Serbs."""
    if not passage.language.names.surname_ending.search(word.folded):
        return False
    return not (_FOREIGN.search(word.folded) or lexicon("en").is_ordinary(word.folded))


def _is_known(passage: Passage, word: Word, known: Known) -> bool:
    """An everyday word counts only as the name is spelt: ugovor_o_radu has no Rade."""
    if passage.lexicon.is_ordinary(word.folded):
        return word.folded in known.people.words
    return any(map(known.people.has, _spellings(word.folded)))


def _spellings(typed: str) -> list[str]:
    """A file's name has obrien for O'Brien, and weiss for Weiß."""
    marked = [typed.replace(plain, letter, 1) for plain, letter in _TYPED if plain in typed]
    return [typed, f"{typed[0]}'{typed[1:]}", *marked]


def _is_run_together(passage: Passage, word: Word, known: Known) -> bool:
    """As in "anaperez" and "jperez"."""
    text = word.folded
    if passage.lexicon.is_known(text):
        return False
    names, listed = known.people.words, passage.lexicon
    halves = ((text[:at], text[at:]) for at in range(2, len(text) - 1))
    return any(len(name) > 3 and name in text for name in names) or any(
        names.issuperset((given, rest))
        or (
            min(len(given), len(rest)) > 2
            and min(listed.given_count(given), listed.bearers(rest)) >= _VERY_COMMON
        )
        for given, rest in halves
    )


def _is_english(passage: Passage, word: Word, known: Known) -> bool:
    """Files are often named in English: Court_Cases is nobody, unless the text has a Cases."""
    is_rare = passage.lexicon.bearers(word.folded) < _COMMON or word.folded in _OF_FILING
    is_word = lexicon("en").words.get(word.folded) == 100
    return is_rare and is_word and not _is_known(passage, word, known)


def _is_name(passage: Passage, run: list[Word], known: Known) -> bool:
    words = passage.lexicon
    if all(_is_english(passage, word, known) for word in run):
        return False
    for word in run:
        common = words.bearers(word.folded) >= _COMMON or _ends_like_surname(passage, word)
        common = common and not words.is_ordinary(word.folded)
        if common or _is_known(passage, word, known) or _is_run_together(passage, word, known):
            return True
    return len(run) > 1 and any(
        words.given_count(word.folded) >= _COMMON or not words.share(word.folded) for word in run
    )
