"""The strings, names and comments in any stretch of PDF, read by patterns and by no parser."""

import re
from collections.abc import Iterator

from toolkit.audit.encoded import as_text, is_machine_made, readable_in
from toolkit.audit.pieces import APART, AUTHOR, Piece, Sort

_STRING = re.compile(
    rb"\((?<!\\\()(?:[^()\\]++|\\.|\((?:[^()\\]++|\\.)*+\))*+\)|<(?<!<<)[\dA-Fa-f\s]++>", re.DOTALL
)
_KEY = re.compile(rb"/([\w.]+)\s*\Z")
_KERNING = re.compile(rb"\)(?<!\\\))[-\d.\s]*+\(|>(?<!>>)[-\d.\s]*+<(?!<)")
_ESCAPE = re.compile(rb"\\([0-7]{1,3}|\r\n|.)", re.DOTALL)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"\n": b"", b"\r": b"", b"\r\n": b""}
_NAME, _IN_NAME = re.compile(rb"/([^\s/<>\[\]()%]*+)"), re.compile(rb"#([\dA-Fa-f]{2})")
_OF_FONTS = re.compile(
    rb"/(?:(?:BaseFont|FontName)\s*/[^\s/>]+|Font\s*<<[^<>]*>>|[^\s/]+\s+[\d.]+\s+Tf)"
)
_INLINE_IMAGE = re.compile(
    rb"BI\s*+/(?>.{1,400}?\sID\s)(?:.*?\sEI(?=\s|\Z)|(?P<unended>.*))", re.DOTALL
)
_KEYWORD = re.compile(rb"endobj|endstream|stream|startxref|xref|trailer|true|false|null")
_STRAY = re.compile(rb"[%\x80-\xff]|[A-Za-z]{4}|[A-Za-z]\0")  # No operator has four letters.
_NOT_CONTENT = {b"FontFamily", b"FontName", b"CharSet", b"Registry", b"Ordering", b"DA", b"DS"}
_OF_PROGRAMS = re.compile(rb"Producer|Creator|Lang|Info|OutputCondition\w*|RegistryName|PTEX\..*")
_TEXTS = {b"ActualText", b"Alt", b"E"}
_LONGEST_KEY = 32


def read_drawing(data: bytes, place: str) -> Iterator[Piece]:
    """What it shows is in its fonts' encodings, and so may spell a word by chance."""
    return read_syntax(_KERNING.sub(b"", _INLINE_IMAGE.sub(_unless_unended, data)), place, None)


def _unless_unended(image: re.Match[bytes]) -> bytes:
    return b" " if image["unended"] is None else image[0]


def read_syntax(data: bytes, place: str, known: set[int] | None) -> Iterator[Piece]:
    """`known` gathers the hashes of strings, and those that it has are passed over."""
    is_drawing = known is None
    texts: dict[tuple[Sort, str], list[str]] = {}
    for string in _STRING.finditer(data):
        named = _KEY.search(data, max(string.start() - _LONGEST_KEY, 0), string.start())
        key = named[1] if named else b""
        own = _bytes_of(string[0])
        is_author = key == b"Author"
        if key in _NOT_CONTENT or (known and hash((own, is_author)) in known):
            continue
        if known is not None:
            known.add(hash((own, is_author)))
        sort, text = _text_of(own, is_drawing)
        if sort is Sort.PROSE and is_drawing and key not in _TEXTS:
            sort = Sort.SCRAPS
        elif sort is Sort.PROSE and (_OF_PROGRAMS.fullmatch(key) or is_machine_made(text)):
            sort = Sort.DATA
        texts.setdefault((sort, AUTHOR * is_author), []).append(text)
    rest = _OF_FONTS.sub(b" ", _STRING.sub(b" ", data))
    names = b"\x1e".join(sorted(name for name in set(_NAME.findall(rest)) if len(name) > 6))
    names = _IN_NAME.sub(lambda code: bytes.fromhex(code[1].decode()), names)
    texts.setdefault((Sort.SCRAPS, ""), []).append(APART + names.decode(errors="replace"))
    if _STRAY.search(rest := _KEYWORD.sub(b"", _NAME.sub(b"", rest))):
        stray = b"\n".join(filter(_STRAY.search, rest.split(b"\n")))
        texts.setdefault((Sort.NOISE, ""), []).append(readable_in(stray))
    for (sort, hidden), strings in texts.items():
        if any(it.strip() for it in strings):
            joint = " " if sort is Sort.SCRAPS else APART
            yield Piece(place, joint.join(strings), sort, hidden)


def _bytes_of(string: bytes) -> bytes:
    if string.startswith(b"<"):
        digits = b"".join(string[1:-1].split()).decode()
        return bytes.fromhex(digits + "0" * (len(digits) % 2))
    return _ESCAPE.sub(_unescaped, string[1:-1])


def _unescaped(escape: re.Match[bytes]) -> bytes:
    code = escape[1]
    return bytes([int(code, 8) % 256]) if code[0] in b"01234567" else _ESCAPED.get(code, code)


def _text_of(data: bytes, is_drawing: bool) -> tuple[Sort, str]:
    text = as_text(data)
    if text is None:
        return Sort.NOISE, readable_in(data)
    # Fonts mostly have Windows-1252, from which PDFDocEncoding differs in š, ž and a few more.
    is_pdfdoc = len(text) == len(data) and not is_drawing
    return Sort.PROSE, data.decode("pdfdoc_pikepdf", "replace") if is_pdfdoc else text
