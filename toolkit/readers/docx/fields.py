"""Fields. Those that work from the document alone stay; the others become their last result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from toolkit import limits
from toolkit.readers.docx.links import public_target
from toolkit.readers.docx.markup import Element, Spot, every, remove_from_run, tag, tags, unwrap
from toolkit.readers.refusals import check_limit

_KEYWORDS = """
    = ADVANCE ASK AUTONUM AUTONUMLGL AUTONUMOUT DATE EQ FORMCHECKBOX FORMDROPDOWN FORMTEXT
    GOTOBUTTON HYPERLINK IF INDEX LISTNUM MACROBUTTON MERGEFIELD NOTEREF NUMPAGES PAGE PAGEREF REF
    SECTION SECTIONPAGES SEQ SET STYLEREF SYMBOL TA TC TIME TOA TOC XE
"""
_KEPT = frozenset(_KEYWORDS.split())
_NAME_BOOKMARKS = ("ASK", "GOTOBUTTON", "NOTEREF", "PAGEREF", "REF", "SET")
_TOKEN = re.compile(r'\\(?P<switch>[a-zA-Z*#@!])|"(?P<quoted>(?:\\.|[^"])*+)"?|=|[^\s"=][^\s"]*')
_AS_PDF = "open it in Word, and save it as PDF"
_LONGEST_CODE = 5000
_CODE = tags("w:instrText w:delInstrText")


class Use(Enum):
    TEXT = auto()
    LINK = auto()
    BOOKMARK = auto()
    STYLES = auto()
    NAME = auto()  # Of a sequence, a column of data or a macro.
    FORMAT = auto()


class Argument(NamedTuple):
    use: Use
    spot: Spot
    start: int
    end: int


_AFTER_SWITCH = {
    **dict.fromkeys(("*", "#", "@", "SYMBOL f", "SYMBOL s", "HYPERLINK t", "INDEX z"), Use.FORMAT),
    **dict.fromkeys(("HYPERLINK l", "TOC b", "INDEX b", "TOA b", "XE r", "TA r"), Use.BOOKMARK),
    **dict.fromkeys(("TOC c", "TOC a", "TOC s"), Use.NAME),
    "TOC t": Use.STYLES,
}
_FIRST = {
    "HYPERLINK": Use.LINK,
    "SYMBOL": Use.FORMAT,
    **dict.fromkeys(_NAME_BOOKMARKS, Use.BOOKMARK),
    **dict.fromkeys(("LISTNUM", "MACROBUTTON", "MERGEFIELD", "SEQ"), Use.NAME),
    "STYLEREF": Use.STYLES,
}


@dataclass
class _Field:
    code: list[Spot] = field(default_factory=list)  # One for each stretch between inner fields.
    frame: list[Element] = field(default_factory=list)  # All of it but its result.
    has_outside_data: bool = False  # From a field in its code.
    in_code: bool = True

    @property
    def keyword(self) -> str:
        first = _TOKEN.search(self.code[0].read()) if self.code else None
        return first[0].upper() if first else ""

    @property
    def is_kept(self) -> bool:
        is_short = sum(len(spot.read()) for spot in self.code) <= _LONGEST_CODE
        return self.keyword in _KEPT and is_short and not self.has_outside_data


def settle_fields(root: Element, removed: set[str]) -> None:
    """Afterwards each stretch of a code is in one element, and links lead to public places."""
    for one in _fields(root):
        if not one.is_kept:
            is_barcode = one.keyword.endswith("BARCODE")
            removed.add("barcodes" if is_barcode else "the codes of fields that use outside data")
            for element in one.frame:
                (unwrap if element.tag == tag("w:fldSimple") else remove_from_run)(element)
    for use, spot, start, end in reversed(list(arguments(root))):
        if use is Use.LINK:
            code = spot.read()
            spot.write(code[:start] + public_target(code[start:end], removed) + code[end:])


def arguments(root: Element) -> Iterator[Argument]:
    """Of all its fields. Within a spot they are in order."""
    for one in _fields(root):
        keyword, use = one.keyword, None
        for spot in one.code:
            for token in _TOKEN.finditer(spot.read()):
                if use is None:
                    use = _FIRST.get(keyword, Use.TEXT)
                elif (switch := token["switch"]) and keyword != "EQ":
                    own = _AFTER_SWITCH.get(f"{keyword} {switch.lower()}", Use.TEXT)
                    use = _AFTER_SWITCH.get(switch, own)
                else:
                    yield Argument(use, spot, *token.span(token.lastgroup or 0))
                    use = Use.TEXT


def _fields(root: Element) -> Iterator[_Field]:
    for element in every(root, "w:fldSimple"):
        yield _Field([Spot(element, tag("w:instr"))], [element])
    if next(root.iter(tag("w:fldChar"), *_CODE), None) is None:
        return
    stack: list[_Field] = []
    last = None  # The element of code that the next one continues.
    for element in every(root, "w:fldChar w:instrText w:delInstrText w:t w:delText"):
        step = element.get(tag("w:fldCharType"))
        around = [it for it in stack if it.in_code]
        if step == "begin":
            stack.append(_Field())
            check_limit(len(stack), limits.WORD_FIELD_DEPTH, "fields inside one another", _AS_PDF)
            around.append(stack[-1])
        if step and stack:
            for owner in stack[-1], *around[:1]:
                owner.frame.append(element)
            stack[-1].in_code = step == "begin"
            if step == "end":
                ended = stack.pop()
                if stack and stack[-1].in_code and not ended.is_kept:
                    stack[-1].has_outside_data = True
                yield ended
        elif around:
            around[0].frame.append(element)
            around[-1].frame.append(element)
            if element.tag in _CODE and last is not None:
                last = _continue(last, element, around[-1])
            elif element.tag in _CODE:
                around[-1].code.append(Spot(last := element))
        elif step or element.tag in _CODE:  # It belongs to no field.
            remove_from_run(element)
        last = None if step else last
    for unended in stack:  # Word shows what follows as text.
        yield _Field(frame=[it for it in unended.frame if it.tag not in tags("w:t w:delText")])


def _continue(last: Element, element: Element, owner: _Field) -> Element:
    """Joins the two. What was deleted from a code goes, unless it all was."""
    if last.tag == element.tag:
        Spot(last).write((last.text or "") + (element.text or ""))
    elif last.tag == tag("w:delInstrText"):
        last, element = element, last
        owner.code[-1] = Spot(last)
    remove_from_run(element)
    return last
