"""A derived text, and what has been decided about each stretch of it."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from toolkit.detect.passage import Passage
from toolkit.text.spelling import cased_like, key

_SEVERAL = (
    "this surrogate stands for several originals; if the report is of several documents, "
    "choose one with --document ID"
)
OTHER_FORM = "this is like a surrogate, but its original cannot be put in this form"
_AROUND = 48


class Decision(NamedTuple):
    start: int
    end: int
    label: str
    original: str = ""
    doubt: str = ""  # Why it is left as it is.


class Sheet:
    """The first to decide a stretch has it."""

    def __init__(self, passage: Passage) -> None:
        self.passage, self.text = passage, passage.text
        self.decisions: list[Decision] = []
        self.is_proven = False  # Whether it has a surrogate that is there by no chance.
        self.familiar: set[str] = set()  # What is, or may be, a surrogate.
        self.strangers: set[str] = set()  # Names, numbers and labels that the reports lack.
        self._taken = bytearray(len(passage.text))

    def is_free(self, start: int, end: int) -> bool:
        return self._taken.find(1, start, end) < 0

    def take(self, start: int, end: int) -> None:
        self._taken[start:end] = b"\1" * (end - start)

    def around(self, start: int, end: int) -> tuple[str, str]:
        return self.text[max(start - _AROUND, 0) : start], self.text[end : end + _AROUND]

    def leave(self, start: int, end: int, doubt: str) -> None:
        self._decide(Decision(start, end, "", doubt=doubt))

    def doubt(self, start: int, end: int, doubt: str) -> None:
        """For what may well be a surrogate."""
        self.familiar.add(self.passage.folded[start:end])
        self.leave(start, end, doubt)

    def put(self, start: int, end: int, label: str, originals: Collection[str]) -> None:
        """`originals` are all that the stretch may stand for; several spellings are one."""
        if not self.is_free(start, end):
            return
        if len({key(original).replace(" ", "") for original in originals}) == 1:
            self.familiar.add(self.passage.folded[start:end])
            self._decide(Decision(start, end, label, max(originals, key=_best_spelt)))
        else:
            self.doubt(start, end, _SEVERAL if originals else OTHER_FORM)

    def _decide(self, decision: Decision) -> None:
        if self.is_free(decision.start, decision.end):
            self.take(decision.start, decision.end)
            self.decisions.append(decision)


def _best_spelt(text: str) -> tuple[bool, bool, str]:
    return not text.isupper(), not text.isascii(), text


def recased(form: str, surrogate: str, original: str) -> str:
    """The original, where a text has its surrogate as `form`."""
    if (form.isupper(), form.islower()) == (surrogate.isupper(), surrogate.islower()):
        return original
    is_plain = original.isupper() or original.islower()
    return cased_like(form, original.title() if is_plain else original)


def inflected(form: str, lemma: str, old_lemma: str, inflect: Callable[[str], str]) -> str:
    """The same where `inflect` makes `form` of the surrogate's lemma."""
    original = inflect(recased(lemma.title(), lemma, old_lemma))
    return cased_like(form, original[0].upper() + original[1:])


def unshortened(originals: Collection[str]) -> set[str]:
    """Without those that are only some words of another, as a surname is of a name."""
    words = {original: set(key(original).split()) for original in originals}
    return {one for one in originals if not any(words[one] < other for other in words.values())}
