"""Names and numbers in a file's name, a folder's name or a document's id."""

import re
from collections.abc import Iterator
from itertools import pairwise

from toolkit import labels
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.patterns import find_identifiers, find_phrases
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.languages.rules import Language
from toolkit.spelling import fold

_WORD = re.compile(r"[A-ZÀ-Þ]+(?![a-zß-ÿ])|[A-ZÀ-Þ]?[^\W\d_A-ZÀ-Þ]+")  # Splits AnaPerez too.
_COMMON = 500  # Bearers. A rarer name counts only if the document has it.


def find_in_file_name(name: str, language: Language, known: Known) -> list[Mention]:
    passage = Passage(name.replace("_", " ").replace("/", "\t"), language)
    dashed = Passage(name.replace("_", "-").replace("/", "\t"), language)
    shaped = [
        find
        for find in [*find_identifiers(passage), *find_phrases(passage), *find_phrases(dashed)]
        if find.confidence > 0.88 and find.label not in labels.KEPT
    ]
    repeats = [find for find in known.find(passage) if find.label != "PER"]
    return settle(passage, [*shaped, *repeats, *_people(passage, known)])


def _people(passage: Passage, known: Known) -> Iterator[Mention]:
    lexicon = passage.lexicon
    run: list[re.Match[str]] = []

    def could_be_name(word: str) -> bool:
        bearers = max(lexicon.given_count(word), lexicon.surnames.get(word, 0))
        glued = not lexicon.is_known(word) and any(
            len(n) > 3 and n in word for n in known.people.words
        )
        return len(word) > 2 and (word in known.people.words or bearers >= _COMMON or glued)

    for match in [*_WORD.finditer(passage.text), None]:
        named = match is not None and could_be_name(fold(match[0]))
        if run and not (match and named and passage.text[run[-1].end() : match.start()] in " .-"):
            words = [fold(word[0]) for word in run]
            sure = any(
                word in known.people.words or not lexicon.is_ordinary(word) for word in words
            )
            if sure or (len(words) > 1 and any(lexicon.given_count(w) >= _COMMON for w in words)):
                glued = any(a.end() == b.start() for a, b in pairwise(run))
                spans = [w.span() for w in run] if glued else [(run[0].start(), run[-1].end())]
                yield from (Mention(*span, "PER", "", "file name", 0.8) for span in spans)
            run = []
        if match and named:
            run.append(match)
