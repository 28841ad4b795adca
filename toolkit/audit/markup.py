"""Any XML, by Expat: its text joined across runs and inline tags, and its attributes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from xml.parsers import expat

from toolkit import limits
from toolkit.audit.encoded import is_machine_made
from toolkit.audit.pieces import APART, AUTHOR, Piece, Sort, inside
from toolkit.audit.programs import UnreadError
from toolkit.text.regex import regex

_PARAGRAPHS = {"p", "h", "si", "seg", "source", "seg-source", "target", "note"}
_BREAKS = {"tab", "br", "cr", "ptab", "s", "line-break"}
# What stands inside a paragraph and is no part of its sentence.
_CODES = {"instrText", "delInstrText", "bpt", "ept", "ph", "it", "ut", "rt", "drawing", "pict"}
_DELETED, _INSERTED, _HIDING = {"del", "moveFrom"}, {"ins", "moveTo"}, {"vanish", "specVanish"}
_AUTHORS = {"creator", "lastModifiedBy", "Manager", "Author", "author", "creationid", "changeid"}
_WORDY = {"descr", "title", "alt", "tooltip", "displayText", "string", "instr"}
_OF_PROGRAMS = {
    "Application",
    "Producer",
    "CreatorTool",
    "softwareAgent",
    "Template",
    "generator",
    "i4",
}
_MEASURES = {"posOffset", "pctWidth", "pctHeight"}
_FONTS = regex(
    r"(?i).*fonts?|latin|ea|cs|sym|altName|panose1|sig|font-?(?:name|family|face)|rsid.*"
)
_NOT_CONTENT = regex(r"xmlns.*|(?:.*:)?(?:rsid\w*|paraId|textId|durableId|typeface|font|Ignorable)")
_NAMESPACE = regex(
    r"(?:https?://(?:schemas\.|ns\.|purl\.|www\.(?:w3|aiim)\.org/)|urn:|application/)\S*"
)
_FONT_STYLE = regex(r"font(?:-family)?:[^;]*")
_COUNT = regex(r"-?\d{1,8}")
_BATCH = 2000  # Lines.

_Kind = tuple[Sort, str]  # With why it is hidden.
_PROSE, _DATA = (Sort.PROSE, ""), (Sort.DATA, "")


def read_markup(chunks: Iterable[bytes], place: str) -> Iterator[Piece]:
    """Raises `ExpatError`. No outer entity is fetched, and Expat limits the inner ones."""
    parser = expat.ParserCreate()
    walk = _Walk(parser)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = walk.start, walk.end
    parser.CharacterDataHandler = walk.text
    parser.CommentHandler = lambda text: walk.add(_PROSE, text)
    parser.ProcessingInstructionHandler = lambda _, text: walk.add(_DATA, text)
    parser.EntityDeclHandler = lambda _, __, text, *___: walk.add(_DATA, text or "")
    parser.StartDoctypeDeclHandler = lambda _, path, *__: walk.add(_DATA, path or "")
    for chunk in chunks:
        parser.Parse(chunk)
        yield from walk.pieces(place, _BATCH)
    parser.Parse(b"", True)
    yield from walk.pieces(place, 1)
    yield Piece(inside(place, "an element's name"), APART.join(sorted(walk.names)), Sort.SCRAPS)


@lru_cache(maxsize=1024)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


@lru_cache(maxsize=4096)
def _kind_of(element: str, attribute: str) -> _Kind | None:
    name = _local(attribute)
    if _NOT_CONTENT.fullmatch(attribute) or _FONTS.fullmatch(element):
        return None
    return (Sort.PROSE, AUTHOR) if name in _AUTHORS else _PROSE if name in _WORDY else _DATA


class _Paragraph:
    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.shown: list[str] = []
        self.former: list[str] = []  # As it read before its tracked changes.
        self.aside: dict[_Kind, list[str]] = {}


class _Walk:
    def __init__(self, parser: "expat.XMLParserType") -> None:
        self._parser = parser
        self._open: list[str] = []
        self._paragraphs: list[_Paragraph] = []
        self._loose: list[str] = []  # Text outside paragraphs, since the last tag.
        self._lines: dict[_Kind, tuple[list[str], list[int]]] = {}
        self._is_word = self._is_hidden = False
        self._count = 0  # Of paragraphs.
        self.names: set[str] = set()

    def add(self, kind: _Kind, text: str, end: str = APART) -> None:
        if text and not text.isspace():
            lines, numbers = self._lines.setdefault(kind, ([], []))
            lines.append(text.replace("\n", "\v") + end)
            numbers.append(self._count if self._is_word else self._parser.CurrentLineNumber)

    def pieces(self, place: str, least: int) -> Iterator[Piece]:
        place = inside(place, "paragraph" if self._is_word else "line")
        for kind in [kind for kind, (lines, _) in self._lines.items() if len(lines) >= least]:
            lines, numbers = self._lines.pop(kind)
            yield Piece(place, "\n".join(lines), *kind, numbers)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._loose:
            self._end_loose()
        name = _local(tag)
        self._open.append(name)
        if len(self._open) > limits.AUDITED_XML_NESTING:
            raise UnreadError(f"its XML is nested over {limits.AUDITED_XML_NESTING:,} deep")
        self.names.add(name)
        if name in _PARAGRAPHS:
            self._count += 1
            self._is_word |= tag == "w:p"
            self._paragraphs.append(_Paragraph(len(self._open)))
        elif name in _BREAKS and self._paragraphs:
            self.text(" ")
        elif name == "r":
            self._is_hidden = False
        elif name in _HIDING:
            self._is_hidden = attributes.get("w:val") not in ("0", "false", "off")
        for attribute, value in attributes.items():
            is_count = _COUNT.fullmatch(value) and (name != "docVar" or len(value) < 6)
            if not is_count and (kind := _kind_of(name, attribute)):
                self.add(kind, "" if _NAMESPACE.fullmatch(value) else _FONT_STYLE.sub("", value))

    def end(self, _: str) -> None:
        if self._loose:
            self._end_loose()
        if self._paragraphs and self._paragraphs[-1].depth == len(self._open):
            paragraph = self._paragraphs.pop()
            self.add(_PROSE, "".join(paragraph.shown), "" if self._is_word else APART)
            if paragraph.former != paragraph.shown:
                self.add(_PROSE, "".join(paragraph.former))
            for kind, texts in paragraph.aside.items():
                self.add(kind, "".join(texts))
        elif self._paragraphs and self._open[-1] in _CODES and not self._is_word:
            self.text(APART)
        self._open.pop()

    def text(self, text: str) -> None:
        if not self._paragraphs:
            self._loose.append(text)
            return
        paragraph = self._paragraphs[-1]
        around = self._open[paragraph.depth :]
        if self._is_word and text.isspace() and around[-1:] in ([], ["r"], ["rPr"], ["pPr"]):
            return  # The indentation of the XML.
        if not _CODES.isdisjoint(around):
            if around[-1] not in _MEASURES:
                paragraph.aside.setdefault(_DATA, []).append(text)
            return
        if _INSERTED.isdisjoint(around):
            paragraph.former.append(text)
        if not _DELETED.isdisjoint(around):
            paragraph.aside.setdefault((Sort.PROSE, "deleted text"), []).append(text)
            return
        paragraph.shown.append(text)
        if self._is_hidden:
            paragraph.aside.setdefault((Sort.PROSE, "hidden text"), []).append(text)

    def _end_loose(self) -> None:
        text, around = "".join(self._loose), self._open[-3:]
        self._loose.clear()
        if text.isspace() or _FONTS.fullmatch(around[-1]) or _NAMESPACE.fullmatch(text):
            return
        if not _OF_PROGRAMS.isdisjoint(around) or is_machine_made(text):
            self.add(_DATA, text)
        else:
            self.add((Sort.PROSE, "" if _AUTHORS.isdisjoint(around) else AUTHOR), text)
