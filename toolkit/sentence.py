"""A sentence of CoNLL-U in any layout. It has no object for a word: a column is a slice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise, repeat

from toolkit import misc
from toolkit.columns import Layout, numbers
from toolkit.text.spacing import ends_if_plain, ends_of, gaps_in, joined, visible

Row = list[str]  # Its cells, and then its line end.
Comments = dict[str, str]  # Whole lines, by key. A key that comes again has a "\n" more.


@dataclass(slots=True)
class Multiword:
    """A token of several words: `first` to before `end`, from 0."""

    first: int
    end: int
    row: Row
    spelt: bool  # Its words spell it, as in "Ana's", and not in "del".


@dataclass(slots=True)
class EmptyNode:
    after: int  # So many words.
    row: Row


class Sentence:
    """`forms` has an entry for each word, and `text` is those with their spacing.

    Where a token's words do not spell it, the first has the token's form and the others "".
    """

    __slots__ = (
        "_cells",
        "_ends",
        "_has_tree",
        "_misc",
        "comments",
        "empty_nodes",
        "forms",
        "layout",
        "multiwords",
        "tags",
        "text",
        "verbatim",
    )  # fmt: skip

    def __init__(
        self,
        layout: Layout,
        comments: Comments,
        cells: list[str],
        multiwords: Sequence[Multiword] = (),
        empty_nodes: Sequence[EmptyNode] = (),
        verbatim: str = "",
    ) -> None:
        self.layout, self.comments = layout, comments
        self.multiwords, self.empty_nodes = multiwords, empty_nodes
        self.verbatim = verbatim  # All the rows as they were read, until one changes.
        self._ends: list[int] | None = None
        self._has_tree: bool | None = None
        self.forms = forms = cells[layout.form :: layout.stride]
        self._misc = items = [] if layout.misc is None else cells[layout.misc :: layout.stride]
        if layout.tag is None:
            self.tags = list(map(misc.tag, items)) or [""] * len(forms)
        else:
            self.tags = cells[layout.tag :: layout.stride]
        # Few untagged sentences ever change, and freeing their cells at once is the cheapest.
        is_idle = verbatim and self.tags.count("O") == len(forms)
        self._cells = None if is_idle and not (multiwords or empty_nodes) else cells
        for token in multiwords:
            if not token.spelt:
                forms[token.first : token.end] = [""] * (token.end - token.first)
                forms[token.first] = token.row[layout.form]
        claimed = comments.get("text", "").partition("=")[2].strip()
        if layout.misc is not None:
            self.text = self._spaced_by_misc(layout.misc)
            if claimed == self.text.strip():
                return
        elif claimed.replace(" ", "") == "".join(forms):
            self.text = claimed + "\n"
            return
        else:
            self._space_like(claimed)
        if visible(claimed) != visible(self.text):
            self._refresh_comment()

    def _space_like(self, claimed: str) -> None:
        """Without MISC, only `# text` says which words touch, even if it is stale."""
        self.forms = list(map(str.strip, self.forms))
        self.text = joined(self.forms, gaps_in(claimed, self.forms)) + "\n"

    def _spaced_by_misc(self, column: int) -> str:
        cells = self.column(column)
        gaps = list(map(misc.spaces_after, cells))
        for token in self.multiwords:
            gaps[token.first : token.end] = [""] * (token.end - token.first)
            gaps[token.end - 1] = misc.spaces_after(token.row[column])
        return misc.spaces_before(cells[0]) + joined(self.forms, gaps)

    @property
    def cells(self) -> list[str]:
        """The words' rows, one after another."""
        if self._cells is None:
            self._cells = cells_of(self.verbatim)
        return self._cells

    @property
    def ends(self) -> list[int]:
        """Where in `text` each word ends."""
        if self._ends is None:
            forms, text, has_misc = self.forms, self.text, self.layout.misc is not None
            plain = not (self.multiwords or (has_misc and " " in "".join(forms)))
            try:
                self._ends = (plain and ends_if_plain(forms, text)) or ends_of(forms, text)
            except ValueError:  # `# text` has a space inside a word.
                at = [offset + 1 for offset, letter in enumerate(text) if letter != " "]
                self._ends = [at[count - 1] for count in accumulate(map(len, forms))]
                forms[:] = [text[a:b].strip() for a, b in pairwise([0, *self._ends])]
        return self._ends

    @property
    def has_tree(self) -> bool:
        """Or a graph. Changing its words neither gives it one nor takes that away."""
        if self._has_tree is None:
            links = {*self.column(self.layout.head), *self.column(self.layout.deps)}
            self._has_tree = bool(links - {"_"})
        return self._has_tree

    def gaps(self) -> list[str]:
        """The white space after each word."""
        text, ends = self.text, self.ends
        following = zip(ends, ends[1:], self.forms[1:], strict=False)
        return [text[a : b - len(form)] for a, b, form in following] + [text[ends[-1] :]]

    def column(self, at: int | None) -> list[str]:
        if at is None:
            return []
        if self._cells is None and at == self.layout.misc:
            return self._misc
        return self.cells[at :: self.layout.stride]

    def set_column(self, at: int, cells: Iterable[str]) -> None:
        self.cells[at :: self.layout.stride] = cells
        self.verbatim = ""

    def cell(self, word: int, at: int | None) -> str:
        """Empty where the layout lacks the column, or the word a value."""
        if at is None:
            return ""
        if self._cells is None and at == self.layout.misc:
            cell = self._misc[word]
        else:
            cell = self.cells[word * self.layout.stride + at]
        return "" if cell == "_" else cell

    def set_tags(self, first: int, tags: Sequence[str]) -> None:
        layout = self.layout
        at = layout.misc if layout.tag is None else layout.tag
        assert at is not None
        where = slice(
            first * layout.stride + at, (first + len(tags)) * layout.stride, layout.stride
        )
        in_misc = map(misc.with_tag, self.cells[where], tags) if at != layout.tag else ()
        self.cells[where] = in_misc or tags
        self.tags[first : first + len(tags)] = tags
        self.verbatim = ""

    def page(self, word: int) -> str:
        items = self.cell(word, self.layout.misc)
        return items and misc.get(items, "Page")

    def row(self, word: int) -> Row:
        stride = self.layout.stride
        return self.cells[word * stride : (word + 1) * stride]

    def other_rows(self) -> list[Row]:
        return [token.row for token in self.multiwords] + [node.row for node in self.empty_nodes]

    def comment(self, key: str) -> str:
        return self.comments.get(key, "").partition("=")[2].strip()

    def set_comment(self, key: str, value: str) -> None:
        """Replace the comment where it stands, or add it."""
        name = self.comments.get(key, "").partition("=")[0].rstrip() or f"# {key}"
        self.comments[key] = f"{name} = {value}"

    def set_text(self, text: str) -> None:
        """`text` spells `forms`. Numbers, spacing and `# text` follow it."""
        layout, cells = self.layout, self.cells
        self.text, self._ends, self.verbatim = text, None, ""
        if layout.id is not None:
            cells[layout.id :: layout.stride] = numbers(len(self.forms))
        if layout.misc is None:
            self.text = text.strip() + "\n"
        else:
            self._write_spacing(layout.misc)
        self._refresh_comment()

    def _write_spacing(self, column: int) -> None:
        gaps, cells = self.gaps(), self.cells[column :: self.layout.stride]
        for token in self.multiwords:
            token.row[column] = misc.with_spaces_after(token.row[column], gaps[token.end - 1])
            gaps[token.first : token.end] = repeat(" ", token.end - token.first)
        before = self.text[: self.ends[0] - len(self.forms[0])]
        if before != misc.spaces_before(cells[0]):
            cells[0] = misc.put(cells[0], "SpacesBefore", misc.escape(before))
        self.set_column(column, map(misc.with_spaces_after, cells, gaps))

    def _refresh_comment(self) -> None:
        line = self.text.strip()
        if self.layout.misc is not None and ("  " in line or not line.isprintable()):
            line = joined(self.forms, [gap and " " for gap in self.gaps()]).strip()
        self.set_comment("text", line)


def cells_of(rows: str) -> list[str]:
    cells = rows.replace("\n", "\t\n\t").split("\t")
    cells.pop()
    return cells


@lru_cache(maxsize=256)
def comment_key(name: str) -> str:
    """`name` is a comment's line up to its "="; one that has no value is all key."""
    key = " ".join(name.lstrip("#").split())
    return {"sent id": "sent_id", "newdoc_id": "newdoc id"}.get(key, key)
