"""Finds the strings of a PDF that are worth keeping. The writer removes every other."""

from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree
from pikepdf import Dictionary, Pdf, PdfError, Stream

from toolkit.readers.pdf.layers import Layers
from toolkit.readers.pdf.objects import (
    descendants,
    dictionaries,
    dictionary,
    text_of,
    tree_entries,
)
from toolkit.readers.pdf.off_page.annotations import HIDDEN, ON_WORDS, Annotation, annotations_of
from toolkit.readers.pdf.off_page.fields import fields_of, is_concealed
from toolkit.readers.pdf.off_page.links import Link, link_of
from toolkit.readers.pdf.off_page.shown import Shown
from toolkit.readers.pdf.off_page.texts import (
    Place,
    Text,
    Use,
    letters,
    names_a_file,
    without_codes,
)

_DESCRIBING = frozenset(["/ActualText", "/Alt", "/E", "/T", "/A"])
_CHOSEN = "a note or field in a chosen area"
_PROPERTIES = {"/Title": "title", "/Author": "creator", "/Subject": "description", "/Keywords": ""}
_XML = etree.XMLParser(resolve_entities=False, recover=True)


class Entry(NamedTuple):
    holder: Dictionary
    key: str
    text: Text


class Survey:
    def __init__(self, pdf: Pdf, shown: Shown) -> None:
        self._pdf, self._shown, self._layers = pdf, shown, Layers(pdf)
        self.annotations = [
            annotation
            for number, page in enumerate(pdf.pages, 1)
            for annotation in self._judged(list(annotations_of(page, number, self._layers)))
        ]
        self.kept = [it for it in self.annotations if not it.removed_as]
        self.widgets = [it for it in self.kept if it.subtype == "Widget"]
        self.fields = fields_of(self.widgets, shown)
        first = dictionaries(dictionary(pdf.Root.get("/Outlines")).get("/First"))
        self.bookmarks = list(descendants(first, "/First", "/Next"))
        # What can be clicked, each with its link out of the document, if it has one.
        self.clickable = [(it.entries, self._link(it)) for it in self.kept]
        self.clickable += [(it, link_of(it, None)) for it in self.bookmarks]
        packet = self._packet()
        self.properties = dict(self._properties(packet))
        self.claims_a_standard = bool(packet.xpath("//namespace::*[contains(., 'aiim.org')]"))
        self.entries = [*self._notes(), *self._navigation(), *self._tags()]

    def texts(self) -> Iterator[Text]:
        yield from (text for field in self.fields for text in field.texts())
        yield from (entry.text for entry in self.entries)
        yield from (link.text for _, link in self.clickable if link)
        yield from self.properties.values()

    def attached(self) -> Iterator[tuple[Place, Text]]:
        """What each field holds, and what each note says."""
        for field in self.fields:
            texts = [text for it in field.values + field.defaults for text in field.texts_for(it)]
            yield from ((widget.place, text) for widget in field.widgets for text in texts)
        notes = (entry.text for entry in self.entries if entry.key in ("/Contents", "/CA"))
        yield from ((text.place, text) for text in notes if text.place)
        yield from ((it.text.place, it.text) for _, it in self.clickable if it and it.text.place)

    def _judged(self, found: list[Annotation]) -> Iterator[Annotation]:
        """A typed note goes if it is covered up, and a pop-up goes with its note."""
        stay = set()
        for it in sorted(found, key=lambda it: it.subtype == "Popup"):
            if it.subtype != "Popup" and self._shown.is_chosen(it.page, it.box):
                it = it._replace(removed_as=it.removed_as or _CHOSEN)
            if it.subtype == "FreeText":
                goes = is_concealed(it, _contents(it.entries), self._shown)
            else:
                parent = dictionary(it.entries.get("/Parent"))
                goes = it.subtype == "Popup" and parent.objgen not in stay
            if not (goes or it.removed_as):
                stay.add(it.entries.objgen)
            yield it._replace(removed_as=it.removed_as or HIDDEN) if goes else it

    def _link(self, it: Annotation) -> Link | None:
        """One that lies on hidden words would tell them."""
        on_hidden = it.page in self._shown.hiding and not self._shown.words_at(it.place)
        return None if on_hidden else link_of(it.entries, it.place)

    def _notes(self) -> Iterator[Entry]:
        for it in self.kept:
            if it.subtype == "Widget":
                for node in it.ancestry:
                    yield from _entries(node, "/T", "/TM", use=Use.NAME)
                    yield from _entries(node, "/TU")
                yield from _entries(dictionary(it.entries.get("/MK")), "/CA", place=it.place)
            elif it.subtype != "Popup":
                yield from _entries(it.entries, "/T", use=Use.AUTHOR)
                yield from _entries(it.entries, "/Subj")
                contents = _contents(it.entries)
                if contents and not self._copies_hidden_words(it, contents):
                    yield Entry(it.entries, "/Contents", _text(contents, Use.PROSE, it.place))

    def _copies_hidden_words(self, it: Annotation, contents: str) -> bool:
        """Viewers copy the marked words into a highlight, and a black one is used to redact."""
        if it.subtype == "Link" and not self._shown.repeats(Text(contents, place=it.place)):
            return "/" in contents or it.page in self._shown.hiding  # Word repeats the target.
        if it.subtype not in ON_WORDS or it.page not in self._shown.hiding:
            return False
        words = [self._shown.text[word.start : word.end] for word in self._shown.words_at(it.place)]
        copied = sum(letters(word) in letters(contents) for word in words)
        return 2 * copied >= len(words) and letters(contents) not in letters("".join(words))

    def _navigation(self) -> Iterator[Entry]:
        for bookmark in self.bookmarks:
            yield from _entries(bookmark, "/Title")
        for _, label in tree_entries(self._pdf.Root.get("/PageLabels"), "/Nums"):
            yield from _entries(dictionary(label), "/P")
        for layer in dictionaries(dictionary(self._pdf.Root.get("/OCProperties")).get("/OCGs")):
            if not self._layers.hides(layer):
                yield from _entries(layer, "/Name")

    def _tags(self) -> Iterator[Entry]:
        numbers = {page.obj.objgen: number for number, page in enumerate(self._pdf.pages, 1)}
        for element in descendants(dictionaries(self._pdf.Root.get("/StructTreeRoot")), "/K"):
            if _DESCRIBING.isdisjoint(element.keys()):
                continue
            parts = (part.get("/Pg") for part in descendants([element], "/K"))
            page = next((page for page in parts if isinstance(page, Dictionary)), None)
            if page is None or page.objgen in numbers:  # Otherwise its page was taken out.
                yield from self._tag(element, None if page is None else numbers[page.objgen])

    def _tag(self, element: Dictionary, page: int | None) -> Iterator[Entry]:
        place, hiding = Place(page) if page else None, page in self._shown.hiding
        is_figure = text_of(element.get("/S")) in ("Figure", "Formula")
        for entry in _entries(element, "/ActualText", "/Alt", "/E", "/T", place=place):
            is_copy = entry.key == "/ActualText"
            if entry.text.value.strip("\xad \t\r\n") and hiding and (is_copy or not is_figure):
                continue
            if is_copy and not is_figure:
                yield entry._replace(text=entry.text._replace(use=Use.COPY))
            elif not names_a_file(entry.text.value):
                yield entry
        for attributes in dictionaries(element.get("/A")):
            yield from _entries(attributes, "/Summary", "/Desc")

    def _properties(self, packet: etree._Element) -> Iterator[tuple[str, Text]]:
        info = dictionary(self._pdf.trailer.get("/Info"))
        for key, name in _PROPERTIES.items():
            items = (item.text or "" for item in packet.iterfind(f".//{{*}}{name}//{{*}}li"))
            value = text_of(info.get(key)).strip() or (next(items, "") if name else "")
            if key == "/Author":
                yield key, Text(value, Use.AUTHOR)
            elif not names_a_file(value):
                yield key, _text(value, Use.PROSE, None)

    def _packet(self) -> etree._Element:
        """PDF 2.0 has its properties only in XMP."""
        stream = self._pdf.Root.get("/Metadata")
        try:
            return _parsed(stream.read_bytes() if isinstance(stream, Stream) else b"")
        except PdfError:
            return _parsed(b"")


def _entries(
    holder: Dictionary, *keys: str, use: Use = Use.PROSE, place: Place | None = None
) -> Iterator[Entry]:
    for key in keys:
        if value := text_of(holder.get(key)):
            yield Entry(holder, key, _text(value, use, place))


def _text(value: str, use: Use, place: Place | None) -> Text:
    is_joined = use is Use.PROSE and "_" in value and "@" not in value and "/" not in value
    return Text(without_codes(value), Use.NAME if is_joined else use, place)


def _contents(annotation: Dictionary) -> str:
    """The plain text, or else that of the rich text."""
    if (plain := text_of(annotation.get("/Contents"))) or "/RC" not in annotation:
        return plain
    paragraphs = _parsed(text_of(annotation.get("/RC")).encode()).iterfind(".//{*}p")
    return "\r".join(etree.tostring(p, method="text", encoding=str).strip() for p in paragraphs)


def _parsed(xml: bytes) -> etree._Element:
    try:
        root = etree.fromstring(xml, _XML)
    except etree.XMLSyntaxError:
        root = None
    return etree.Element("none") if root is None else root
