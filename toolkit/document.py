"""What the stages hand to each other.

A Document holds exactly what its CoNLL-U holds, so stages joined in memory and stages joined
through files cannot differ.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from conllu.parser import parse_comment_line

from toolkit import misc

UD_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")


class Layout(NamedTuple):
    """The columns of a CoNLL-U file. Without a tag column, the tag is `NER=` in MISC."""

    columns: tuple[str, ...] = UD_COLUMNS
    tag_column: str | None = None
    declared: bool = False  # By `# global.columns`.


@dataclass(slots=True)
class Token:
    """One row. Tag and spacing live in `misc` whatever the layout."""

    id: str
    form: str
    misc: str = ""
    annotation: dict[str, str] | None = None  # The other columns that are filled, by name.

    @property
    def after(self) -> str:
        return misc.spaces_after(self.misc)

    @after.setter
    def after(self, spaces: str) -> None:
        self.misc = misc.with_spaces_after(self.misc, spaces)

    @property
    def is_word(self) -> bool:
        """False for a multiword range and for an empty node."""
        return self.id.isdecimal()

    def get(self, key: str) -> str:
        return misc.get(self.misc, key)

    def put(self, key: str, value: str) -> None:
        self.misc = misc.put(self.misc, key, value)


def parse_comment(line: str) -> tuple[str, str]:
    """Return key and value; a comment that has no value is all key."""
    key, value = next(iter(parse_comment_line(line)), (line.strip("# ="), ""))
    return "sent_id" if key == "sent id" else key, value or ""


@dataclass
class Sentence:
    comments: list[str]  # Whole lines, verbatim.
    rows: list[Token]

    @cached_property
    def tokens(self) -> list[Token]:
        """The rows that make up the text: `del`, not its words `de` and `el`."""
        tokens, covered = [], 0
        for row in self.rows:
            if "-" in row.id:
                covered = int(row.id.partition("-")[2])
                tokens.append(row)
            elif row.is_word and int(row.id) > covered:
                tokens.append(row)
        return tokens

    def words_of(self, token: Token) -> list[Token]:
        """The rows that carry a token's tag."""
        if token.is_word:
            return [token]
        first, last = map(int, token.id.split("-"))
        return [row for row in self.rows if row.is_word and first <= int(row.id) <= last]

    def comment(self, key: str) -> str | None:
        return next((v for k, v in map(parse_comment, self.comments) if k == key), None)

    def set_comment(self, key: str, value: str) -> None:
        """Replace the comment where it stands, or add it."""
        keys = [parse_comment(line)[0] for line in self.comments]
        if key in keys:
            at = keys.index(key)
            self.comments[at] = f"{self.comments[at].partition('=')[0].rstrip()} = {value}"
        else:
            self.comments.append(f"# {key} = {value}")

    def refresh_text(self) -> None:
        line = "".join(token.form + " " * bool(token.after) for token in self.tokens)
        self.set_comment("text", line.strip())


class Placed(NamedTuple):
    """A token and its place in the document's text."""

    start: int
    end: int
    token: Token
    sentence: Sentence


@dataclass
class Document:
    id: str
    sentences: list[Sentence]
    layout: Layout = field(default_factory=Layout)
    source_hash: str = ""  # Joins an id that came from a file name, for seeding.

    def comment(self, key: str) -> str | None:
        """Comments about the whole document stand on its first sentence."""
        return self.sentences[0].comment(key) if self.sentences else None

    @property
    def leading_space(self) -> str:
        first = self.sentences[0].tokens[0].get("SpacesBefore") if self.sentences else ""
        return misc.unescape(first)

    @property
    def text(self) -> str:
        return self.leading_space + "".join(
            token.form + token.after for sentence in self.sentences for token in sentence.tokens
        )

    def placed(self) -> Iterator[Placed]:
        at = len(self.leading_space)
        for sentence in self.sentences:
            for token in sentence.tokens:
                end = at + len(token.form)
                yield Placed(at, end, token, sentence)
                at = end + len(token.after)


class Annotation(NamedTuple):
    """A word, and what the input's other columns say of it, if anything."""

    form: str
    lemma: str = ""
    xpos: str = ""  # Such as the MULTEXT-East tag Npmsg.
    features: str = ""  # UD's FEATS.


class Mention(NamedTuple):
    """A stretch of a text that names someone or something."""

    start: int
    end: int
    label: str
    kind: str = ""  # Finer than the label: dni, postcode, surname.
    found_by: str = "input"
    confidence: float = 1.0

    def at(self, start: int, end: int) -> "Mention":
        return self._replace(start=start, end=end)


class Replacement(NamedTuple):
    mention: Mention
    text: str
    entity: str  # The person or thing meant, such as PER-2.
    lemma: str = ""  # The text with each word in its dictionary form, where that differs.
    original_lemma: str = ""  # The same of the original.
