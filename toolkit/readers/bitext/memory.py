"""One pass through a memory. The reader and the writer both make it, so they cannot disagree."""

from collections.abc import Collection, Iterator
from pathlib import Path

from toolkit import limits
from toolkit.errors import LineError
from toolkit.readers.bitext.kinds import LINES, RECORDS, TMX, XLIFF
from toolkit.readers.bitext.piece import Piece
from toolkit.readers.bitext.records import record_pieces
from toolkit.readers.bitext.rows import Lines
from toolkit.readers.bitext.table import line_pieces, table_pieces
from toolkit.readers.bitext.tally import Tally
from toolkit.readers.bitext.xml_tokens import tokens, xml_codecs
from toolkit.readers.bitext.xml_walk import Walk
from toolkit.readers.text import codec_of

_TOO_MANY = f"a segment of over {limits.SEGMENT_TEXTS:,} texts; split or remove it"


class Memory:
    def __init__(
        self,
        path: Path,
        kind: str,
        encoding: str | None,
        languages: Collection[str],
        fields: Collection[str],
    ) -> None:
        self.tally = Tally()
        self.added_mark = ""
        if kind in (TMX, XLIFF):
            codec, self.codec_out = xml_codecs(path, encoding)
            self._pieces = Walk(languages, self.codec_out, self.tally).pieces(
                tokens(path, codec, self.codec_out)
            )
            return
        codec = self.codec_out = codec_of(path, encoding)
        if not codec.startswith("utf_"):
            # A surrogate may have letters that the old encoding lacks. Excel needs the mark.
            self.codec_out, self.added_mark = "utf_8", "\ufeff" * (kind != RECORDS)
        lines = Lines(path, codec)
        if kind == LINES:
            self._pieces = line_pieces(lines, self.tally)
        elif kind == RECORDS:
            self._pieces = record_pieces(lines, fields, self.tally)
        else:
            self._pieces = table_pieces(lines, languages, self.tally)

    def numbered_pieces(self) -> Iterator[tuple[int, Piece]]:
        """The whole file. A piece without text is no segment, and has the number 0."""
        number = 0
        for piece in self._pieces:
            if len(piece.found) > limits.SEGMENT_TEXTS:
                raise LineError(piece.line, _TOO_MANY)
            if piece.has_text():
                number += 1
                yield number, piece
            else:
                yield 0, piece
