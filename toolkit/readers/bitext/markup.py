"""Markup inside a text: escaped HTML, and the native code that inline tags hold."""

from collections.abc import Iterator

from toolkit.readers.bitext.reading import Flow, Gap, Reading, joined
from toolkit.readers.bitext.roles import CODE, HASHED, attribute_role, says_nothing
from toolkit.readers.bitext.syntax import (
    BACKSLASH_ESCAPE,
    BACKSLASHED,
    HTML_ATTRIBUTE,
    HTML_REFERENCE,
    HTML_TEXT,
    NATIVE_TEXT,
)
from toolkit.segment import FIELD, LINK, NOTE
from toolkit.text.regex import regex

_BREAKING = (
    "br|p|div|li|ul|ol|dd|dt|dl|td|th|tr|table|tbody|thead|h[1-6]|hr|blockquote|pre|title|option"
    "|html|head|body|tab|cr|lb|seg|tuv|tu|source|target|trans-unit|note|prop"
)
_STANDALONE = "img|input|x|ph"
_FORMATTING = (
    "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|code|abbr|cite|q|mark|del|ins|strike|tt|kbd"
    "|label|button|wbr|o:p|g|bx|ex|bpt|ept|mrk|cf"
)
_ATTRIBUTE = (
    r"""(?<![\w:.-])(?P<name>[A-Za-z][\w:.-]*+)\s*+=\s*+"""
    r"""(?P<value>"[^"]*+"|'[^']*+'|(?:[^\s"'<>/]|/(?!>))++)"""
)
_ATTRIBUTES = regex(_ATTRIBUTE)
# Only known names with well-formed attributes, so that <Huw Evans> and <huw@x.cymru> stay text.
_HTML_TAG = regex(
    rf"(?i)</?(?:(?P<breaking>{_BREAKING})|(?P<standalone>{_STANDALONE})|{_FORMATTING})"
    rf"(?:\s++{_ATTRIBUTE})*+\s*+/?>"
)
_HTML_REFERENCE = regex(HTML_REFERENCE)
_BACKSLASH_ESCAPE = regex(BACKSLASH_ESCAPE)
_NATIVE = regex(
    r"""(?P<link>(?:https?://|mailto:|file:|www\.)[^\s"<>{}]++)"""
    rf"|{_ATTRIBUTE}"
    r"""|(?<![\w:.-])[\w:.-]++=(?=["']|\Z)"""  # Its value is in another tag.
    r"""|</?[\w:.-]++(?=\s*+(?:/?>|\Z|[\w:.-]++\s*+=))|/?>|[<"]|\bHYPERLINK\b"""
    r"|\\[a-zA-Z]++-?\d*+|\\[^']|[{}]|%(?:\d+\$)?[a-z@]\b"  # RTF, and format strings.
)
_WORTH_READING = regex(r"[^\W\d_]{2}|[*█]{2}|\d{3}")  # A mask reads as what it replaced did.
_NATIVE_BREAK = regex(
    rf"(?i)</?(?:\w+:)?(?:{_BREAKING}|\w*break|softreturn)\b|\\(?:par|line|tab|cell|page|[nrt])\b"
    r"|\\~|&(?:nbsp|#160|#xa0|#9|#1[03]|e[mn]sp);|\A\s+\Z"
)
_MAX_DEPTH = 4  # Deeper markup is read as plain text.


def stands_for_a_break(code: str) -> bool:
    return bool(_NATIVE_BREAK.search(code))


def unmarked(reading: Reading, role: str, depth: int = 0) -> Iterator[tuple[Reading, str]]:
    """The text without its markup, and then the texts that the markup holds, with their roles."""
    if role == LINK or depth == _MAX_DEPTH:
        yield reading, NOTE if role == CODE else role
    elif role == CODE:
        yield from _in_native_code(reading, depth)
    elif _BACKSLASH_ESCAPE.search(reading.text):
        yield from unmarked(reading.inner(0, len(reading.text), BACKSLASHED), role, depth + 1)
    elif tags := list(_HTML_TAG.finditer(reading.text)):
        flow: Flow = []
        at = 0
        for tag in tags:
            flow.append(reading.run(at, tag.start(), HTML_TEXT))
            if tag["breaking"] or tag["standalone"]:
                flow.append(Gap.BREAK if tag["breaking"] else Gap.UNKNOWN)
            at = tag.end()
        yield joined([*flow, reading.run(at, len(reading.text), HTML_TEXT)], reading), role
        for tag in tags:
            for found in _ATTRIBUTES.finditer(reading.text, *tag.span()):
                yield from _in_attribute(reading, found["name"], *found.span("value"), depth)
    elif _HTML_REFERENCE.search(reading.text):
        yield reading.inner(0, len(reading.text), HTML_TEXT), role
    else:
        yield reading, role


def _in_attribute(
    reading: Reading, name: str, start: int, end: int, depth: int
) -> Iterator[tuple[Reading, str]]:
    quote = reading.text[start] if reading.text[start] in "\"'" else ""
    value = reading.inner(start + len(quote), end - len(quote), HTML_ATTRIBUTE[quote])
    if (role := attribute_role(name, value.text)) and not says_nothing(value.text):
        yield from unmarked(value, FIELD if role == HASHED else role, depth + 1)


def _in_native_code(code: Reading, depth: int) -> Iterator[tuple[Reading, str]]:
    """A tag may be cut short, or be in no language that we know: what is not markup is prose."""
    at = 0
    for found in _NATIVE.finditer(code.text):
        yield from _free_text(code, at, found.start())
        if found["link"]:
            yield code.inner(*found.span(), HTML_TEXT), LINK
        elif found["name"]:
            yield from _in_attribute(code, found["name"], *found.span("value"), depth)
        at = found.end()
    yield from _free_text(code, at, len(code.text))


def _free_text(code: Reading, start: int, end: int) -> Iterator[tuple[Reading, str]]:
    if end - start > 1:
        free = code.inner(start, end, NATIVE_TEXT)
        if _WORTH_READING.search(free.text):
            yield free, NOTE
