"""What is drawn for a mention."""

from collections.abc import Sequence
from typing import NamedTuple


class Standing(NamedTuple):
    """Which word of its bearer's name a word or an initial is."""

    role: str
    rank: int  # Among the words of that role.
    particle: str


class Edit(NamedTuple):
    """One name or number inside a mention, and what replaces it."""

    start: int
    end: int
    text: str
    lemma: str = ""
    original_lemma: str = ""
    # What `Grammar.inflect` made the text from, so that a translation can have the same name.
    kind: str = ""
    name: str = ""
    inflection: str = ""
    gender: str = ""
    standing: Standing | None = None

    @property
    def uninflected(self) -> str:
        return self.name or self.text


class Surrogate(NamedTuple):
    text: str
    identity: str  # Equal for all mentions of one person or thing.
    lemma: str = ""  # With its names in their dictionary form, where that differs.
    original_lemma: str = ""
    edits: Sequence[Edit] = ()  # Only in a translation.
