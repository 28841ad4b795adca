"""Takes a file apart into texts, whatever it is and whatever it holds."""

import io
import re
from collections.abc import Generator, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO
from xml.parsers.expat import ExpatError

from toolkit import limits
from toolkit.audit.archive import inflated, read_archive
from toolkit.audit.encoded import as_text, readable_in, unescaped, without_blobs
from toolkit.audit.lines import read_columns, read_json_lines, read_lines
from toolkit.audit.markup import read_markup
from toolkit.audit.pieces import AUTHOR, FILES, Depth, Flaw, Found, Packed, Piece, Sort
from toolkit.audit.programs import TOO_MUCH, UnreadError
from toolkit.errors import ToolkitError
from toolkit.readers import LAID_OUT_SUFFIXES, Format
from toolkit.readers.text import stream_text
from toolkit.text.regex import regex

_AT_ONCE, _RUN_ON = 1 << 21, 1000  # Characters of a text.
_OPENING = 1024  # The bytes that tell a format.
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n|II\*\0|MM\0\*|GIF8[79]a|BM....\0{4}|RIFF....WEBP", re.DOTALL
)
_DEFLATED = (b"\x1f\x8b\x08", b"x\x9c", b"x\xda")
_FONTS = (b"\0\1\0\0\0", b"OTTO\0", b"wOFF", b"wOF2")
_XML, _JSON = regex(r"\s*<[?!A-Za-z]"), regex(r'\s*(?:\[\s*)?\{\s*"')
_NO_FORMAT = "it is damaged or of no known format; save it as PDF, Word (.docx), an image or text"


def unpack(path: Path, name: str, depth: Depth, encoding: str | None) -> Iterator[Piece | Flaw]:
    """Its bytes tell its format. Only CoNLL-U is told by `name`'s extension."""
    room = limits.UNPACKED_BYTES + 2 * path.stat().st_size

    def opened(found: Iterable[Found], place: str, level: int) -> Iterator[Piece | Flaw]:
        nonlocal room
        try:
            if level > limits.FILE_NESTING:
                raise UnreadError(f"it has files within files over {limits.FILE_NESTING} deep")
            for it in _decoded(found):
                if not isinstance(it, Packed):
                    yield it
                elif (room := room - len(it.data)) < 0:
                    raise UnreadError(TOO_MUCH)
                elif it.data.strip():
                    yield from _hidden_as(it, opened(_read_bytes(it, depth), it.place, level + 1))
        except UnreadError as error:
            yield Flaw(place, f"cannot be read: {error}")

    return opened(_read_file(path, Path(name).suffix.lower(), depth, encoding), "", 0)


def _decoded(found: Iterable[Found]) -> Iterator[Found]:
    """Each text is followed by what it has escaped or encoded."""
    for it in found:
        if isinstance(it, Piece) and it.sort is not Sort.OCR:
            whole, blobs = without_blobs(it)
            for piece in _in_stretches(whole):
                yield piece
                yield from (piece._replace(text=plain) for plain in unescaped(piece.text))
            yield from blobs
        else:
            yield it


def _in_stretches(piece: Piece) -> Iterator[Piece]:
    """A search takes many times its text's memory. They overlap, so that no name is cut."""
    text, start, line = piece.text, 0, 0
    while len(text) - start > _AT_ONCE:
        end = _word_edge(text, start + _AT_ONCE)
        yield piece._replace(text=text[start:end], numbers=piece.numbers[line:])
        resume = _word_edge(text, end - _RUN_ON)
        start, line = resume, line + text.count("\n", start, resume)
    yield piece._replace(text=text[start:], numbers=piece.numbers[line:]) if start else piece


def _word_edge(text: str, before: int) -> int:
    return max(text.rfind(" ", before - _RUN_ON, before) + 1, before - _RUN_ON)


def _hidden_as(packed: Packed, inside: Iterable[Piece | Flaw]) -> Iterator[Piece | Flaw]:
    if packed.hidden in FILES:  # That it is there is worth telling, whatever it holds.
        yield Piece(packed.place, "", hidden=packed.hidden)
    for it in inside:
        yield (
            it._replace(hidden=AUTHOR) if packed.hidden == AUTHOR and isinstance(it, Piece) else it
        )


def _read_file(path: Path, suffix: str, depth: Depth, encoding: str | None) -> Iterator[Found]:
    with path.open("rb") as file:
        if found := _read_binary(file, path, "", depth):
            yield from found
            return
        if suffix in LAID_OUT_SUFFIXES:
            raise UnreadError(_NO_FORMAT)
        opening = as_text(file.read(_OPENING)) or ""
        file.seek(0)
        if suffix in Format.CONLLU.suffixes:
            read = read_columns
        else:
            read = read_json_lines if _JSON.match(opening) else read_lines
        if _XML.match(opening) and (yield from _read_xml(file, "")):
            return
        try:
            yield from read(stream_text(path, encoding), "")
        except ToolkitError as error:
            raise UnreadError(error if opening else _NO_FORMAT) from None


def _read_binary(
    file: IO[bytes], source: Path | bytes, place: str, depth: Depth
) -> Iterator[Found] | None:
    opening = file.read(_OPENING)
    file.seek(0)
    is_file = isinstance(source, Path)
    is_named_pdf = isinstance(source, Path) and source.suffix.lower() == ".pdf"
    if opening.startswith(b"%PDF-") or (is_named_pdf and b"%PDF-" in opening):
        from toolkit.audit.pdf import read_pdf

        return read_pdf(source, place, depth)
    if _PICTURE.match(opening):
        from toolkit.audit.pictures import read_picture

        return read_picture(file, place, depth, is_page=is_file)
    return read_archive(file, place) if opening.startswith(b"PK\3\4") else None


def _read_bytes(packed: Packed, depth: Depth) -> Iterator[Found]:
    place, data, _, sort = packed
    if found := _read_binary(io.BytesIO(data), data, place, depth):
        yield from found
    elif data.startswith(_DEFLATED) and (inner := inflated(data)):
        yield Packed(place, inner, sort=sort)
    elif (text := as_text(data)) is None:
        if not data.startswith(_FONTS):
            yield Piece(place, readable_in(data), Sort.NOISE)
    elif not (_XML.match(text) and (yield from _read_xml(io.BytesIO(data.lstrip()), place))):
        yield Piece(place, text, sort)


def _read_xml(file: IO[bytes], place: str) -> Generator[Piece, None, bool]:
    """Whether it is well formed. If not, it is still text."""
    try:
        yield from read_markup(iter(partial(file.read, 1 << 16), b""), place)
    except (ExpatError, ValueError, LookupError):  # The last two are of an encoding.
        return False
    return True
