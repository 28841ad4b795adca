"""What the stages hand to each other: documents, a part at a time.

A Part holds exactly what its CoNLL-U holds, so stages joined in memory and stages joined through
files cannot differ.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from toolkit.columns import Layout
from toolkit.sentence import Sentence
from toolkit.text.regex import regex

PART_WORDS = 15_000
_BATCH_SEGMENTS, _BATCH_CHARACTERS = 500, 300_000
_LONGEST_WORD = 50  # Characters. Endless tokens or spaces fill a part too.
_NOT_IN_SENTENCE_ID = regex(r"[\s/]")  # A slash marks a parallel corpus.


class Annotation(NamedTuple):
    """A word, and what the input's other columns say of it, if anything."""

    form: str
    lemma: str = ""
    xpos: str = ""  # Such as the MULTEXT-East tag Npmsg.
    features: str = ""  # UD's FEATS.


BY_TAGGER = "tagger"


class Mention(NamedTuple):
    """A stretch of a text that names someone or something."""

    start: int
    end: int
    label: str
    kind: str = ""  # Finer than the label: dni, postcode, surname.
    found_by: str = "input"
    confidence: float = 1.0

    def at(self, start: int, end: int) -> "Mention":
        return Mention(start, end, *self[2:])


class Replacement(NamedTuple):
    mention: Mention
    text: str
    entity: str  # The person or thing meant, such as PER-2.
    lemma: str = ""  # The text with each word in its dictionary form, where that differs.
    original_lemma: str = ""  # The same of the original.

    def moved(self, by: int) -> "Replacement":
        start, end = self.mention[:2]
        return Replacement(self.mention.at(start + by, end + by), *self[1:])


@dataclass(eq=False)
class Document:
    id: str
    layout: Layout
    source_hash: str = ""  # Joins an id that came from a file name, for seeding.
    lang: str = ""
    extracted: bool = False  # Its sentences and tokens are our own.
    file_name: str = ""  # A file's name is pseudonymised with its first document.
    scope: str = ""  # Only of a translation memory: what shares its surrogates.
    named: tuple[str, ...] = ()  # Given with a memory's later parts: whom its file's name may name.


@dataclass
class Part:
    """A document's sentences, or as many of a long one's as are held in memory at once."""

    document: Document
    sentences: list[Sentence]
    before: int = 0  # The document's sentences in earlier parts; of a memory, perhaps segments.
    last: bool = True

    @cached_property
    def text(self) -> str:
        return "".join([sentence.text for sentence in self.sentences])

    @cached_property
    def starts(self) -> list[int]:
        """Where in `text` each sentence starts, and where the last one ends."""
        return [0, *accumulate([len(sentence.text) for sentence in self.sentences])]

    def annotation(self, offset: int) -> Annotation:
        """That of the word at an offset in `text`, or of the next one."""
        starts = self.starts
        index = bisect_right(starts, offset, 1, len(starts) - 1) - 1
        sentence = self.sentences[index]
        ends, layout, cell = sentence.ends, sentence.layout, sentence.cell
        word = bisect_right(ends, offset - starts[index], 0, len(ends) - 1)
        return Annotation(
            sentence.forms[word],
            cell(word, layout.lemma),
            cell(word, layout.xpos),
            cell(word, layout.features),
        )

    def sentence_id(self, index: int) -> str:
        """One is made up where the input has none."""
        own = self.sentences[index].comment("sent_id")
        return own or sentence_id(self.document.id, self.before + index + 1)


Store = Callable[[Iterable[Part]], Iterable[Part]]  # Keeps parts, to give them again.


def in_parts(
    document: Document, sentences: Iterable[Sentence], size: int = PART_WORDS
) -> Iterator[Part]:
    """The cuts depend on the sentences alone, not on where they came from."""
    part, words, characters = Part(document, []), 0, 0
    for sentence in sentences:
        if _opens_batch(sentence, part, characters) if document.scope else words >= size:
            part.last = False
            following = Part(document, [], part.before + len(part.sentences))
            yield part
            part, words, characters = following, 0, 0
        part.sentences.append(sentence)
        characters += (length := len(sentence.text))
        words += max(len(sentence.forms), length // _LONGEST_WORD)
    yield part


def is_new_batch(first: int, segment: int, characters: int) -> bool:
    """After those from `first` on. The segments of one batch make one part of a memory."""
    is_long = characters > _BATCH_CHARACTERS  # A record may be a whole judgment.
    return is_long or first // _BATCH_SEGMENTS != segment // _BATCH_SEGMENTS


def _opens_batch(sentence: Sentence, part: Part, characters: int) -> bool:
    numbers = [it.comment("segment") for it in (*part.sentences[:1], sentence)]
    if not (part.sentences and all(map(str.isdecimal, numbers))):
        return False
    return is_new_batch(int(numbers[0]), int(numbers[1]), characters)


def sentence_prefix(document_id: str) -> str:
    return _NOT_IN_SENTENCE_ID.sub("_", document_id)


def sentence_id(document_id: str, number: int) -> str:
    return f"{sentence_prefix(document_id)}-s{number}"
