"""How text is spelt in a file: what its escapes stand for, and how new text is escaped."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from html import unescape
from html.entities import html5
from re import Match

from toolkit.segment import Splice, spliced
from toolkit.text.regex import NOTHING, Pattern, regex

_NOT_IN_XML = dict.fromkeys(map(chr, {*range(32), 0xFFFE, 0xFFFF} - {9, 10, 13}), " ")
_MARKUP = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_XML_REFERENCE = r"&(?:amp|lt|gt|quot|apos|#x?0*(?P<code>[1-9a-fA-F][0-9a-fA-F]*));"
HTML_REFERENCE = r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});"
# As programs spell their strings. C:\temp has no tab, and a control character is left as it is.
BACKSLASH_ESCAPE = r"\\[nrt](?![a-z])|\\u(?!00[01]|[dD][89a-fA-F])[0-9a-fA-F]{4}"
_HYPHEN_TOO_MANY = regex(r"-(?=-|\Z)")
_NOT_IN_A_NAME = regex(r"[^\w.:-]")


def _character(escape: Match[str]) -> str:
    """The one character that an escape stands for. An unknown one stands for itself."""
    raw = escape[0]
    if raw[0] == "\r":
        return "\n"
    if raw.startswith("\\'"):
        return bytes.fromhex(raw[2:]).decode("cp1252", "replace")
    if raw[0] == "\\":
        return raw.encode().decode("unicode_escape")
    if digits := escape.groupdict().get("code"):  # XML's: HTML would read &#133; as an ellipsis.
        return chr(int(digits, 16 if raw[2] == "x" else 10))
    meant = unescape(raw) if raw[1] == "#" else html5.get(raw[1:], raw)
    return meant if len(meant) == 1 else raw


class Syntax:
    def __init__(
        self,
        escapes: Pattern = NOTHING,
        escaped: Mapping[str, str] | None = None,
        mend: Callable[[str], str] = str,
    ) -> None:
        """`mend` sees to what only arises where new text meets old."""
        self._escapes, self._mend = escapes, mend
        self._escaped = {ord(char): raw for char, raw in (escaped or {}).items()}

    def read(self, raw: str) -> str:
        if "&" in raw or "\r" in raw or "\\" in raw:
            return self._escapes.sub(_character, raw)
        return raw

    def write(self, raw: str, splices: Sequence[Splice]) -> str:
        return self._mend(spliced(raw, self.placed(raw, splices)))

    def placed(self, raw: str, splices: Sequence[Splice]) -> list[Splice]:
        """Splices of the text as it reads, as splices of `raw`. Its other escapes stay."""
        ends, shifts = [0], [0]
        for escape in self._escapes.finditer(raw):
            shifts.append(shifts[-1] + len(escape[0]) - len(_character(escape)))
            ends.append(escape.end() - shifts[-1])

        def place(at: int) -> int:
            return at + shifts[bisect_right(ends, at) - 1]

        return [
            Splice(place(start), place(end), new.translate(self._escaped))
            for start, end, new in splices
        ]


def cdata(codec: str) -> Syntax:
    """A character that the encoding lacks has to stand outside the section, as a reference."""

    def mend(raw: str) -> str:
        raw = raw.replace("]]>", "]]]]><![CDATA[>")
        lacking = {char for char in set(raw) if not char.encode(codec, "ignore")}
        return raw.translate({ord(char): f"]]>&#{ord(char)};<![CDATA[" for char in lacking})

    return Syntax(_LINE_END, _NOT_IN_XML, mend)


def _attribute(quote: str, reference: str) -> Syntax:
    spaces = {char: f"&#{ord(char)};" for char in "\t\n\r"}
    return Syntax(_XML_ESCAPE, _NOT_IN_XML | _MARKUP | spaces | {quote: reference})


_LINE_END = regex(r"\r\n?")
_XML_ESCAPE = regex(rf"{_XML_REFERENCE}|\r\n?")
_HTML_ESCAPE = regex(HTML_REFERENCE)

VERBATIM = Syntax()
LINE = Syntax(escaped=dict.fromkeys("\t\r\n", " "))
XML_TEXT = Syntax(
    _XML_ESCAPE, _NOT_IN_XML | _MARKUP | {"\r": "&#13;"}, lambda raw: raw.replace("]]>", "]]&gt;")
)
XML_ATTRIBUTE = {'"': _attribute('"', "&quot;"), "'": _attribute("'", "&apos;")}
XML_NAME = Syntax(_XML_ESCAPE, mend=lambda raw: _NOT_IN_A_NAME.sub("_", raw) or "_")
XML_COMMENT = Syntax(_LINE_END, _NOT_IN_XML, lambda raw: _HYPHEN_TOO_MANY.sub("- ", raw))
XML_INSTRUCTION = Syntax(_LINE_END, _NOT_IN_XML, lambda raw: raw.replace("?>", "? >"))
BACKSLASHED = Syntax(regex(BACKSLASH_ESCAPE), {"\n": r"\n", "\r": r"\r", "\t": r"\t"})
HTML_TEXT = Syntax(_HTML_ESCAPE, _MARKUP)
HTML_ATTRIBUTE = {
    '"': Syntax(_HTML_ESCAPE, _MARKUP | {'"': "&quot;"}),
    "'": Syntax(_HTML_ESCAPE, _MARKUP | {"'": "&#39;"}),
    "": Syntax(_HTML_ESCAPE, _MARKUP | {char: f"&#{ord(char)};" for char in "\"' \t\n"}),
}
# Native code may be HTML or RTF, which spells an accented letter as \'f1.
NATIVE_TEXT = Syntax(regex(rf"{HTML_REFERENCE}|\\'[0-9a-f]{{2}}"), _MARKUP)
