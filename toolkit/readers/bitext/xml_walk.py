"""Walks through TMX or XLIFF, and cuts it into units and what stands between them."""

from collections.abc import Collection, Iterable, Iterator

from toolkit import limits
from toolkit.errors import LineError
from toolkit.readers.bitext.markup import stands_for_a_break
from toolkit.readers.bitext.piece import Piece
from toolkit.readers.bitext.reading import Gap, joined
from toolkit.readers.bitext.roles import CODE
from toolkit.readers.bitext.rows import TOO_LONG
from toolkit.readers.bitext.syntax import XML_TEXT, Syntax, cdata
from toolkit.readers.bitext.tally import HASH, Tally
from toolkit.readers.bitext.xml_elements import NEEDED_CHILD, Element, Languages
from toolkit.readers.bitext.xml_piece import Gatherer
from toolkit.readers.bitext.xml_tags import UNITS, tag_of, without
from toolkit.text.regex import regex

_TEXTS_OUTSIDE_UNITS = 200  # To a piece, so that a long header streams too.
_CONTEXT_HASHES = regex(r"\s*-?\d+(?:\s*,\s*-?\d+)*\s*")


class Walk(Gatherer):
    def __init__(self, languages: Collection[str], codec: str, tally: Tally) -> None:
        super().__init__(tally)
        self._languages = Languages(languages)
        self._cdata = cdata(codec)
        self._open = [Element(tag_of("<_>"), None, "", None, 0, 0, 0)]
        self._unit: Element | None = None
        self._breaks: set[str] = set()  # Ids of the unit's originalData that stand for one.
        self._skipped_depth = self._size = 0
        self._line = 1
        self._finished: list[Piece] = []

    def pieces(self, batches: Iterable[list[str]]) -> Iterator[Piece]:
        for batch in batches:
            for token in batch:
                if self._skipped_depth:
                    self._skip(token)
                else:
                    self._take(token)
                if "\n" in token or "\r" in token:
                    self._line += token.count("\n") or token.count("\r")
            yield from self._finished
            self._finished.clear()
        yield self.piece

    def _take(self, token: str) -> None:
        self._size += len(token)
        if token[0] != "<":
            self._text(token, XML_TEXT)
        elif token[1] == "/":
            self._end(token)
        elif token[1] not in "!?":
            self._start(token)
        elif token.startswith("<![CDATA["):
            self.piece.parts.append("<![CDATA[")
            self._text(token[9:-3], self._cdata)
            self.piece.parts.append("]]>")
        else:
            self.add_aside(token)
        if self._size > limits.SEGMENT_CHARACTERS:
            raise LineError(self.piece.line if self._unit else self._line, TOO_LONG)

    def _skip(self, token: str) -> None:
        if token[0] == "<" and token[1] not in "!?" and token[-2] != "/":
            self._skipped_depth += -1 if token[1] == "/" else 1
            self._check_depth(self._skipped_depth)

    def _check_depth(self, depth: int) -> None:
        if depth > (most := limits.MEMORY_NESTING):
            raise LineError(self._line, f"elements nested over {most} deep; export it again")

    def _text(self, raw: str, syntax: Syntax) -> None:
        element = self._open[-1]
        if element.flow is not None:
            element.flow.append(self.add_run(raw, syntax))
        elif raw.isspace():
            self.piece.parts.append(raw)
        else:
            reading = joined([self.add_run(raw, syntax)])
            self.add_text(reading, element.role, "", len(self.piece.found))

    def _start(self, token: str) -> None:
        tag, parent = tag_of(token), self._open[-1]
        if tag.name == "segment" and self._languages.lack_the_target():
            tag = tag_of(without(token, ("state", "subState")))  # They would promise a target.
        role, lang, is_foreign = self._languages.content_of(tag, parent)
        if tag.removed_as or is_foreign:
            if tag.removed_as:
                self._tally.removed[tag.removed_as] += 1
            elif not tag.is_empty:
                self._tally.variants[lang] += 1
            self._skipped_depth = 0 if tag.is_empty else 1
            if tag.name == "source":  # A unit must have one.
                self.add_tag(tag if tag.is_empty else tag_of(token[:-1] + "/>"), "")
            else:
                self._leave_out(parent)
            return
        flow = parent.flow
        is_unit = tag.name in UNITS and self._unit is None and self._may_cut()
        if is_unit:
            self._cut(self.take_indent(), is_unit=True)
        elif flow is not None:
            if tag.gap:
                flow.append(tag.gap)
            if self._breaks and not self._breaks.isdisjoint(tag.data_references()):
                flow.append(Gap.BREAK)
        first_part, first_found = len(self.piece.parts), len(self.piece.found)
        self.add_tag(tag, lang)
        flow = [] if tag.has_own_text else flow
        element = Element(tag, role, lang, flow, first_part, first_found, len(self.piece.found))
        self._open.append(element)
        self._check_depth(len(self._open) - 1)
        if is_unit:
            self._unit = element
        if tag.is_empty:
            self._end("")

    def _end(self, token: str) -> None:
        self.piece.parts.append(token)
        element = self._open.pop()
        tag, parent = element.tag, self._open[-1]
        is_kept = (
            not element.lost_a_child or element.has_needed_child or tag.name not in NEEDED_CHILD
        )
        if element.flow and tag.has_own_text:
            is_kept = self._finish_text(element, parent)
        if not is_kept:
            del self.piece.parts[element.first_part :], self.piece.found[element.first_found :]
            self._leave_out(parent)
        elif tag.name == NEEDED_CHILD.get(parent.tag.name):
            parent.has_needed_child = True
        if element is self._unit:
            self._unit = None
            self._breaks.clear()
            self._cut([])
        elif self._unit is None and self._is_full() and self._may_cut():
            self._cut([])

    def _finish_text(self, element: Element, parent: Element) -> bool:
        """Whether the element may stay."""
        reading, tag = joined(element.flow or []), element.tag
        if element.role == CODE and stands_for_a_break(reading.text):
            if parent.flow is not None:
                parent.flow.append(Gap.BREAK)
            elif tag.name == "data":
                self._breaks.add(tag.attributes.get("id", ""))
        elif (
            tag.name == "prop"
            and tag.key == "x-Context"
            and _CONTEXT_HASHES.fullmatch(reading.text)
        ):
            self._tally.removed[HASH] += 1
            return False
        self.add_text(reading, element.role, element.lang, element.first_text)
        return True

    def _leave_out(self, parent: Element) -> None:
        parent.lost_a_child = True
        if parent.flow is None:
            self.take_indent()

    def _is_full(self) -> bool:
        return (
            len(self.piece.found) >= _TEXTS_OUTSIDE_UNITS
            or self._size > limits.SEGMENT_CHARACTERS // 2
        )

    def _may_cut(self) -> bool:
        """Not inside a text, nor inside an element that may yet be removed."""
        for element in self._open:
            if element.flow is not None or element.tag.name in NEEDED_CHILD:
                return False
        return True

    def _cut(self, parts: list[str], is_unit: bool = False) -> None:
        if self.piece.parts:
            self._finished.append(self.piece)
        self.piece, self._size = Piece(parts, self._line, is_unit), 0
