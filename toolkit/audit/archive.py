"""The members of a zip file, such as a Word document, and its own comments and names."""

import zipfile
import zlib
from collections.abc import Iterator
from typing import IO

from toolkit import limits
from toolkit.audit.pieces import APART, EMBEDDED, Flaw, Found, Packed, Piece, Sort, inside
from toolkit.audit.programs import TOO_MUCH, UnreadError
from toolkit.text.regex import regex

_TOO_LARGE = f"it unpacks to over {limits.AUDITED_PART_BYTES // 10**6} MB"
# The zipfile module has no error of its own for most kinds of damage.
_DAMAGE = zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError
_STANDARD = regex(
    r"(?:(?:word|xl|ppt|docProps|customXml|glossary|theme|charts|media|embeddings|_rels)/)+"
    r"(?:document|header|footer|(?:foot|end)notes|comments(?:Extended)?|people|settings|styles"
    r"|numbering|core|app|custom|item|chart|theme|image|thumbnail|oleObject|sharedStrings)\d*"
    r"(?:\.[a-z]{3,4})+"
)
_EMBEDDINGS = regex(r"(?:.*/)?embeddings/.*")


def read_archive(file: IO[bytes], place: str) -> Iterator[Found]:
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            if len(members) > limits.WORD_PARTS:
                raise UnreadError(f"it has over {limits.WORD_PARTS:,} parts")
            if sum(it.file_size - it.compress_size for it in members) > limits.UNPACKED_BYTES:
                raise UnreadError(TOO_MUCH)
            names = APART.join(member.filename for member in members)
            yield Piece(inside(place, "a part's name"), names, Sort.DATA)
            yield Packed(inside(place, "the zip file's comment"), archive.comment)
            for number, member in enumerate(members, 1):
                # Any other name may be a person's.
                name = member.filename if _STANDARD.fullmatch(member.filename) else f"part {number}"
                yield from _member(archive, member, inside(place, name))
    except _DAMAGE:
        raise UnreadError("the zip file is damaged") from None


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, place: str) -> Iterator[Found]:
    yield Packed(place, member.comment)
    if member.file_size > limits.AUDITED_PART_BYTES:
        yield Flaw(place, f"cannot be read: {_TOO_LARGE}")
        return
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # The others are unpacked with no bound, whatever size they state.
        yield Flaw(place, "cannot be read: it is packed in an unusual way; unpack it first")
        return
    try:
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
    except _DAMAGE:
        yield Flaw(place, "cannot be read: it is encrypted or damaged")
    else:
        yield Packed(place, data, EMBEDDED * bool(_EMBEDDINGS.fullmatch(member.filename)))


def inflated(data: bytes) -> bytes:
    """What zlib or gzip has packed, as far as it goes; nothing if neither has."""
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        unpacked = unpacker.decompress(data, limits.AUDITED_PART_BYTES)
    except zlib.error:
        return b""
    if unpacker.unconsumed_tail:
        raise UnreadError(_TOO_LARGE)
    return unpacked
