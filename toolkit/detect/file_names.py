"""Names and numbers in a file's name, a folder's name or a document's id."""

import re
from collections.abc import Iterator
from itertools import pairwise

from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage, Word
from toolkit.detect.patterns import find_identifiers, find_phrases
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.languages.rules import Language
from toolkit.regex import regex
from toolkit.spelling import fold

_WORD = regex(r"[A-ZÀ-Þ]+(?![a-zß-ÿ])|[A-ZÀ-Þ]?[^\W\d_A-ZÀ-Þ]+")  # Splits AnaPerez too.
_COMMON = 500  # Bearers. A rarer name counts only if the document has it.


def find_in_file_name(name: str, language: Language, known: Known) -> list[Mention]:
    name = name.replace("/", "\t")
    passage = Passage(name.replace("_", " "), language)
    # An underscore may also stand for a date's or a number's own punctuation, and a word may
    # be written against its number: exp4567_2023.
    bare = re.sub(r"[^\W\d_]{3,}(?=\d)", lambda word: " " * len(word[0]), name)
    finds = list(_people(passage, known))
    for reading in (passage, Passage(bare.replace("_", "-"), language)):
        finds += find_identifiers(reading)
        finds += [f for f in find_phrases(reading) if f.confidence > 0.88 and f.label != "LAW"]
        finds += [f for f in known.find(reading) if f.label != "PER"]
    return settle(passage, finds)


def _people(passage: Passage, known: Known) -> Iterator[Mention]:
    runs: list[list[Word]] = []
    for match in _WORD.finditer(passage.text):
        word = Word(*match.span(), match[0], fold(match[0]))
        if _may_be_name(passage, word, known):
            if not runs or passage.text[runs[-1][-1].end : word.start] not in ("", " ", ".", "-"):
                runs.append([])
            runs[-1].append(word)
    for run in runs:
        if _is_name(passage, run, known):
            glued = any(a.end == b.start for a, b in pairwise(run))
            spans = [word[:2] for word in run] if glued else [(run[0].start, run[-1].end)]
            yield from (Mention(*span, "PER", "", "file name", 0.8) for span in spans)


def _may_be_name(passage: Passage, word: Word, known: Known) -> bool:
    if word.folded in known.people.words:
        return True
    if len(word.text) < 3 or word.folded in passage.language.names.saints or passage.is_saint(word):
        return False
    foreign = word.text.istitle() and word.folded not in passage.lexicon.words
    return (
        foreign
        or passage.lexicon.bearers(word.folded) >= _COMMON
        or _is_run_together(passage, word, known)
    )


def _is_run_together(passage: Passage, word: Word, known: Known) -> bool:
    """As in "anaperez" and "jperez"."""
    text = word.folded
    if passage.lexicon.is_known(text):
        return False
    halves = ((text[:at], text[at:]) for at in range(3, len(text) - 2))
    return any(len(name) > 3 and name in text for name in known.people.words) or any(
        passage.lexicon.given_count(given) >= 5000 and passage.lexicon.bearers(rest) >= 5000
        for given, rest in halves
    )


def _is_name(passage: Passage, run: list[Word], known: Known) -> bool:
    lexicon = passage.lexicon
    for word in run:
        common = lexicon.bearers(word.folded) >= _COMMON and not lexicon.is_ordinary(word.folded)
        if common or word.folded in known.people.words or _is_run_together(passage, word, known):
            return True
    return len(run) > 1 and any(
        lexicon.given_count(word.folded) >= _COMMON or word.folded not in lexicon.words
        for word in run
    )
