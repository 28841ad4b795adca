"""Cuts XML into tags and text, keeping every character. Expat sees to it that it is well-formed."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from toolkit import limits
from toolkit.errors import LineError
from toolkit.readers.text import codec_of, stream_verbatim
from toolkit.text.regex import regex

_HEAD_BYTES = 1 << 16
_MARKUP = (
    r"""<[^!?](?:[^"'>]++|"[^"]*+"|'[^']*+')*+>|<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>"""
    r"""|<![A-Z](?:[^"'>\[]++|"[^"]*+"|'[^']*+')*+[>\[]"""
)
_TOKEN = regex(rf"(?s)[^<]++|{_MARKUP}|<.*")  # The last is one that the chunk cuts short.
_ROOT = regex(rf"(?s)(?:\s++|\]\s*>|(?=<[!?])(?>{_MARKUP}))*+<(?:[\w.-]+:)?([\w.-]+)")
_DECLARED = regex(r"""(\ufeff?\s*+<\?xml[^>]*?encoding\s*=\s*["'])([\w.-]+)""")
_UNICODE = ("utf-8", "utf-16", "utf-32")


def _head(path: Path) -> str:
    """Only its markup is wanted, which in any encoding is ASCII, perhaps with zeros between."""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES).replace(b"\0", b"").decode("ascii", "ignore")


def root_of(path: Path) -> str | None:
    match = _ROOT.match(_head(path))
    return match[1].lower() if match else None


def xml_codecs(path: Path, encoding: str | None) -> tuple[str, str]:
    """To read it in, and to write it in. A declaration is often left from an earlier save."""
    declared = _DECLARED.match(_head(path))
    code_page = declared[2] if declared and _family(declared[2]) not in _UNICODE else None
    codec = codec_of(path, code_page or encoding)
    return codec, codec if code_page or codec.startswith("utf") else "utf_8"


def _family(encoding: str) -> str:
    """Python has codecs too that no file is in, such as unicode_escape."""
    with suppress(LookupError):
        name = codecs.lookup(encoding).name.removesuffix("-le").removesuffix("-be")
        if name in _UNICODE or name.startswith(("ascii", "cp", "iso8859", "mac", "koi8")):
            return name
    raise LineError(1, "it declares an unknown encoding; save it as UTF-8")


def _redeclared(opening: str, codec: str) -> str:
    """It names the encoding that the file is written in."""
    declared = _DECLARED.match(opening)
    if declared and _family(declared[2]) != _family(codec):
        return declared[1] + _family(codec).upper() + opening[declared.end() :]
    return opening


class _Checker:
    """Expat fetches nothing unless it is given a handler that does."""

    def __init__(self) -> None:
        self._parser = expat.ParserCreate("utf-8")
        self._parser.EntityDeclHandler = self._parser.SkippedEntityHandler = self._refuse_entity
        if hasattr(self._parser, "SetReparseDeferralEnabled"):
            self._parser.SetReparseDeferralEnabled(False)  # No token may go on unchecked.

    def check(self, text: str, final: bool = False) -> None:
        try:
            self._parser.Parse(text.encode(), final)
        except expat.ExpatError as error:
            cause = "it ends too soon" if final else expat.ErrorString(error.code)
            advice = f"not well-formed XML ({cause}); mend it or export it again"
            raise LineError(error.lineno, advice) from None

    def refuse(self, advice: str) -> NoReturn:
        raise LineError(self._parser.CurrentLineNumber, advice)

    def _refuse_entity(self, *_: object) -> None:
        self.refuse(
            "it has XML entities of its own, which could hide a name; write them out, "
            "as `xmllint --noent --dropdtd` does"
        )


def tokens(path: Path, codec: str, codec_out: str) -> Iterator[list[str]]:
    """In batches. A text longer than any segment may be, such as a skeleton's, comes in parts."""
    checker = _Checker()
    held, fresh, size = "", [], 0
    chunks = stream_verbatim(path, codec)
    for chunk in chain([_redeclared(next(chunks, ""), codec_out)], chunks):
        fresh.append(chunk)
        size += len(chunk)
        if size <= len(held):  # Waiting until it doubles keeps a long token's cost linear.
            continue
        checker.check(text := "".join(fresh))
        fresh, size = [], 0
        batch = _TOKEN.findall(held + text)
        held = (
            ""
            if batch[-1][0] != "<" and len(batch[-1]) > limits.SEGMENT_CHARACTERS
            else batch.pop()
        )
        if len(held) > (most := limits.XML_TOKEN_CHARACTERS):
            checker.refuse(f"a tag or comment of over {most:,} characters; remove it")
        yield batch
    checker.check(text := "".join(fresh))
    checker.check("", final=True)
    yield _TOKEN.findall(held + text)
