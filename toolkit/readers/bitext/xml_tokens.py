"""Cuts XML into tags and text, keeping every character. Expat sees to it that it is well-formed."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from toolkit.errors import LineError, ToolkitError
from toolkit.readers.bitext.rows import MAX_SEGMENT
from toolkit.readers.text import marked_codec, stream_verbatim
from toolkit.text.regex import regex

_MAX_TOKEN = 50_000_000  # A skeleton may be one CDATA section.
_HEAD_BYTES = 1 << 16
_MARKUP = (
    r"""<[^!?](?:[^"'>]++|"[^"]*+"|'[^']*+')*+>|<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>"""
    r"""|<![A-Z](?:[^"'>\[]++|"[^"]*+"|'[^']*+')*+[>\[]"""
)
_TOKEN = regex(rf"(?s)[^<]++|{_MARKUP}|<.*")  # The last is one that the chunk cuts short.
_ROOT = regex(rf"(?s)\ufeff?(?:\s++|\]\s*>|(?=<[!?])(?>{_MARKUP}))*+<(?:[\w.-]+:)?([\w.-]+)")
_DECLARED = regex(r"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)""")
_UNMARKED_WIDE = ("utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be")


def _head(path: Path) -> tuple[str, str | None]:
    """The file's beginning, and its codec if the first bytes tell it, as XML lays down."""
    with path.open("rb") as file:
        data = file.read(_HEAD_BYTES)
    wide = (codec for codec in _UNMARKED_WIDE if data.startswith("<".encode(codec)))
    codec = marked_codec(data) or next(wide, None)
    return data.decode(codec or "latin_1", "replace"), codec


def root_of(path: Path) -> str | None:
    match = _ROOT.match(_head(path)[0])
    return match[1].lower() if match else None


def xml_codecs(path: Path, encoding: str | None) -> tuple[str, str]:
    """To read it in, and to write it in. `encoding` serves if it claims UTF-8 and is not."""
    head, codec = _head(path)
    if not codec and (declared := _DECLARED.match(head)):
        try:
            # It was read as single bytes, so a claim to be UTF-16 is left from an earlier save.
            codec = declared[1] if "<?xml".encode(declared[1]) == b"<?xml" else None
        except (LookupError, UnicodeError):
            raise LineError(1, "it declares an unknown encoding; save it as UTF-8") from None
        codec = None if codec and codecs.lookup(codec).name == "utf-8" else codec
    if codec:
        return codec, codec
    return (encoding if encoding and not _is_utf_8(path) else "utf_8"), "utf_8"


def _is_utf_8(path: Path) -> bool:
    with suppress(ToolkitError):
        for _ in stream_verbatim(path, "utf_8"):
            pass
        return True
    return False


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


def tokens(path: Path, codec: str) -> Iterator[list[str]]:
    """In batches. A text longer than any segment may be, such as a skeleton's, comes in parts."""
    checker = _Checker()
    held, fresh, size = "", [], 0
    for chunk in stream_verbatim(path, codec):
        fresh.append(chunk)
        size += len(chunk)
        if size <= len(held):  # Waiting until it doubles keeps a long token's cost linear.
            continue
        checker.check(text := "".join(fresh))
        fresh, size = [], 0
        batch = _TOKEN.findall(held + text)
        held = "" if batch[-1][0] != "<" and len(batch[-1]) > MAX_SEGMENT else batch.pop()
        if len(held) > _MAX_TOKEN:
            checker.refuse(f"a tag or comment of over {_MAX_TOKEN:,} characters; remove it")
        yield batch
    checker.check(text := "".join(fresh))
    checker.check("", final=True)
    yield _TOKEN.findall(held + text)
