"""Reads the text that is kept outside paragraphs: in attributes, properties, codes and charts."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache
from itertools import groupby

from toolkit.readers.docx.fields import Use, arguments
from toolkit.readers.docx.links import link_passages
from toolkit.readers.docx.markup import Element, Spot, every, name_of, tag, tags
from toolkit.readers.docx.passages import Form, Passage, Piece, piece_at
from toolkit.source import Role

DAY_ZERO = date(1899, 12, 30)
_AUTHORS = tags("w:author dc:creator cp:lastModifiedBy")
_ATTRIBUTES = frozenset(
    tags("w:tooltip w:displayText w:value w:lastValue descr title tooltip alt o:title string")
)
_VALUES = frozenset(
    tags(
        "w:alias w:default w:listEntry w:helpText w:statusText w:tblCaption w:tblDescription "
        "w15:sectionTitle"
    )
)
# Read elsewhere, written afresh, or not words.
_NOT_PROSE = {
    *tags("w:instrText w:delInstrText c:v c:f c15:f c15:sqref c:formatCode dc:language"),
    *tags("wp:align wp:posOffset wp14:pctWidth wp14:pctHeight ep:Application ep:AppVersion"),
    *tags("wp14:pctPosHOffset wp14:pctPosVOffset cdr:x cdr:y c15:txfldGUID"),
}
_PATH = re.compile(r"(?i)[a-z]:\\|\\\\|file:|cid:|(?:^|\s)/\S+/|\.[a-z][a-z\d]{2,3}(?:\?\S*)?\s*$")
_TELLS = re.compile(r"[^\W\d]{2}|\d\W?\d\W?\d\W?\d")
_LITERAL = re.compile(r"""['"]([^'"]{4,})""")


def read_strings(root: Element, story: Iterable[Passage]) -> Iterator[Passage]:
    """An element's text is read unless the story has it, or it is known to be no prose."""
    read = {piece.spot.element for passage in story for piece in passage.pieces if piece.spot}
    for element in root.iter():
        if element.text and element not in read and element.tag not in _NOT_PROSE:
            yield from _whole(Spot(element), element.tag)
        for attribute in map(str, element.attrib):
            if _is_prose(element.tag, attribute):
                yield from _whole(Spot(element, attribute), attribute)
    for element in every(root, "w:lvlText"):
        spot = Spot(element, tag("w:val"))
        for words in re.finditer(r"(?:^|(?<=%\d))[^%]+", spot.read()):
            yield from _stretch(spot, *words.span())
    for element in every(root, "w:dateFormat w:format"):
        yield from _literals(Spot(element, tag("w:val")))
    yield from _codes(root)
    yield from _charts(root)


@cache
def _is_prose(element: str, attribute: str) -> bool:
    is_value = attribute == tag("w:val") and element in _VALUES
    return is_value or attribute in _ATTRIBUTES or attribute in _AUTHORS


def _whole(spot: Spot, name: str) -> Iterator[Passage]:
    """Word describes a picture by the file that it came from, and that is dropped."""
    text = spot.read()
    if name in _AUTHORS:
        yield Passage([piece_at(spot)], Role.AUTHOR)
    elif name_of(name) == "o:title" or (name in ("descr", "alt", "title") and _PATH.search(text)):
        spot.write("")
    else:
        yield from _stretch(spot, 0, len(text))


def _stretch(spot: Spot, start: int, end: int) -> Iterator[Passage]:
    if _TELLS.search((piece := piece_at(spot, start, end)).text):
        yield Passage([piece], Role.OFF_PAGE)


def _literals(spot: Spot, start: int = 0, end: int = 10**9) -> Iterator[Passage]:
    """In the format of a date or a number: 'Madrid, 'd."""
    for literal in _LITERAL.finditer(spot.read(), start, end):
        if not literal[1].islower() and not re.search("MM|yy|#", literal[1]):
            yield from _stretch(spot, *literal.span(1))


def _codes(root: Element) -> Iterator[Passage]:
    for (use, spot), group in groupby(arguments(root), lambda it: it[:2]):
        spans = [(it.start, it.end) for it in group]
        if use is Use.TEXT:  # Words that follow each other may be one name.
            pieces = [it for span in spans for it in (piece_at(spot, *span), Piece(" "))]
            if _TELLS.search((passage := Passage(pieces, Role.OFF_PAGE)).text):
                yield passage
        elif read := {Use.LINK: link_passages, Use.FORMAT: _literals}.get(use):
            for start, end in spans:
                yield from read(spot, start, end)


def _charts(root: Element) -> Iterator[Passage]:
    for element in every(root, "c:formatCode"):
        yield from _literals(Spot(element))
    for element in every(root, "c:numFmt"):
        yield from _literals(Spot(element, "formatCode"))
    for element in every(root, "c:v"):
        piece = piece_at(Spot(element))
        numbers = next(element.iterancestors(*tags("c:numCache c:numLit")), None)
        if numbers is None or not re.fullmatch(r"[\d.eE+-]*", piece.text):
            yield Passage([piece], Role.OFF_PAGE)
        elif re.fullmatch(r"\d{1,5}(?:\.\d*)?", piece.text) and _shows_days(numbers):
            day = DAY_ZERO + timedelta(int(float(piece.text)))
            yield Passage([piece._replace(text=day.isoformat())], Role.OFF_PAGE, Form.DAY)
        elif re.fullmatch(r"\d{8,}", piece.text):
            yield Passage([piece], Role.OFF_PAGE, Form.NUMBER)


def _shows_days(numbers: Element) -> bool:
    code = re.sub(r'".*?"|\[.*?\]|\\.', "", numbers.findtext(tag("c:formatCode"), ""))
    return bool(re.search("(?i)d|yy|mmm", code))
