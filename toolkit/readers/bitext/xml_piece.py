"""Gathers XML tokens into a piece, and finds the texts that lie within one token."""

from toolkit.readers.bitext.piece import Piece, found_in
from toolkit.readers.bitext.reading import Reading, Run, alone
from toolkit.readers.bitext.roles import role_of_text, says_nothing
from toolkit.readers.bitext.syntax import XML_ATTRIBUTE, XML_COMMENT, XML_INSTRUCTION, Syntax
from toolkit.readers.bitext.tally import HASH, Tally
from toolkit.readers.bitext.xml_tags import Tag
from toolkit.segment import FIELD, LINK, NOTE, SIDE
from toolkit.text.regex import regex

_INSTRUCTION = regex(r"(?s)(<\?[^\s?]+\s*)(.*)(\?>)")
_LITERAL = regex(r"""("[^"]*"|'[^']*')""")
_LOCAL_PATH = regex(r"(?!https?:|[+-]//).*[/\\]")


class Gatherer:
    def __init__(self, tally: Tally) -> None:
        self.piece = Piece([], 1)
        self._tally = tally

    def add_tag(self, tag: Tag, lang: str) -> None:
        parts = self.piece.parts
        first = len(parts)
        parts += tag.parts
        for part, role, syntax in tag.values:
            reading = alone(first + part, tag.parts[part], syntax)
            self.piece.found += found_in(reading, role, lang, self._tally)
        if tag.hashes:
            self._tally.removed[HASH] += tag.hashes

    def add_run(self, raw: str, syntax: Syntax) -> Run:
        parts = self.piece.parts
        parts.append(raw)
        return Run(len(parts) - 1, raw, syntax.read(raw), syntax)

    def add_text(self, reading: Reading, role: str | None, lang: str, at: int) -> None:
        """`at` is its place among the texts: before those that its inline tags hold."""
        if role == SIDE or (role and not says_nothing(reading.text)):
            role = role_of_text(role, reading.text)
            self.piece.found[at:at] = found_in(reading, role, lang, self._tally)

    def add_aside(self, token: str) -> None:
        """A comment, a processing instruction or a declaration."""
        if token.startswith("<!--"):
            self._add_between("<!--", token[4:-3], "-->", XML_COMMENT, NOTE)
        elif token[1] == "?":
            opening, content, closing = _INSTRUCTION.findall(token)[0]
            role = None if opening.rstrip() == "<?xml" else NOTE
            self._add_between(opening, content, closing, XML_INSTRUCTION, role)
        else:
            self._add_declaration(token)

    def _add_declaration(self, token: str) -> None:
        """An attribute's default may be a name, and a DTD's path may hold one."""
        for part in _LITERAL.split(token):
            if part[:1] not in XML_ATTRIBUTE:
                self.piece.parts.append(part)
                continue
            quote, value = part[0], part[1:-1]
            role = (
                FIELD
                if token.startswith("<!ATTLIST")
                else LINK
                if _LOCAL_PATH.match(value)
                else None
            )
            self._add_between(quote, value, quote, XML_ATTRIBUTE[quote], role)

    def _add_between(
        self, opening: str, raw: str, closing: str, syntax: Syntax, role: str | None
    ) -> None:
        piece = self.piece
        piece.parts += opening, raw, closing
        self.add_text(alone(len(piece.parts) - 2, raw, syntax), role, "", len(piece.found))

    def take_indent(self) -> list[str]:
        """The white space before an element goes where the element goes."""
        parts = self.piece.parts
        return [parts.pop()] if parts and parts[-1].isspace() else []
