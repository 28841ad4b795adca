"""Reckons how much a page draws before PDFium is given it, since PDFium cannot be stopped."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from toolkit import limits
from toolkit.readers.pdf.objects import (
    Identity,
    check_depth,
    dictionaries,
    dictionary,
    name_of,
)
from toolkit.readers.pdf.streams import DAMAGE, whole_content
from toolkit.readers.pdf_sizes import ONE_STREAM
from toolkit.readers.refusals import check_limit, check_unpacked

AS_PICTURE = "print the page as an image, or scan it"
_USE = re.compile(rb"/([^\s/\[\]<>()]+)\s+(Do|gs|scn|SCN)\b")
_ESCAPE = re.compile(rb"#([0-9A-Fa-f]{2})")
# Pixels can spell EI, but hardly with plain text after it.
_INLINE_PICTURE = re.compile(rb"BI\s*/.*?(?:EI\s(?=[\s -~]{12})|\Z)", re.DOTALL)
_STRING = re.compile(rb"\((?:[^\\()]++|\\.)*+\)?|<[\dA-Fa-f\s]++>", re.DOTALL)
_OPERATOR = re.compile(rb"[A-Za-z'\"](?<![/\w].)[A-Za-z]*+")
_MARKED = re.compile(rb"(?:B[DM]|EM)C\b")
_CATEGORIES = {b"Do": "/XObject", b"gs": "/ExtGState", b"scn": "/Pattern", b"SCN": "/Pattern"}


class Load(NamedTuple):
    """A form counts each time that it is drawn."""

    operators: int = 0
    strings: int = 0  # Bytes.
    drawings: int = 0  # Of forms and pictures.
    depth: int = 0  # Of forms in forms.
    is_whole: bool = True

    def checked(self) -> "Load":
        check_limit(self.operators, limits.PAGE_OPERATORS, "drawing operators", AS_PICTURE)
        check_limit(self.strings, limits.PAGE_STRING_BYTES, "bytes of text", AS_PICTURE)
        check_limit(self.drawings, limits.PAGE_DRAWINGS, "forms and pictures", AS_PICTURE)
        check_limit(self.depth, limits.FORM_DEPTH, "forms inside one another", AS_PICTURE)
        return self

    def including(self, inner: "Load", times: int) -> "Load":
        return Load(
            self.operators + times * inner.operators,
            self.strings + times * inner.strings,
            self.drawings + times * (inner.drawings + 1),
            max(self.depth, inner.depth),
            self.is_whole and inner.is_whole,
        ).checked()


class Workload:
    """Each form of a file is reckoned once."""

    def __init__(self, pdf: Pdf) -> None:
        self.pictures: dict[Identity, Stream] = {}  # Those that were met.
        self._pdf, self._forms = pdf, dict[Identity, Load]()

    def of_page(self, page: Object, resources: Object | None) -> Load:
        """Raises ToolkitError past a limit."""
        contents = page.get("/Contents", Array())
        parts = contents.as_list() if isinstance(contents, Array) else [contents]
        load = self._of_content(parts, [dictionary(resources)], 0)
        annotations = dictionaries(page.get("/Annots"))
        check_limit(len(annotations), limits.PAGE_ANNOTATIONS, "notes and fields", AS_PICTURE)
        for normal in (dictionary(it.get("/AP")).get("/N") for it in annotations):
            for look in normal.values() if isinstance(normal, Dictionary) else [normal]:
                if isinstance(look, Stream):  # The writer empties one that is damaged.
                    load = load.including(self._of_form(look, [], 1)._replace(is_whole=True), 1)
        return load

    def _of_form(self, form: Stream, stocks: list[Dictionary], depth: int) -> Load:
        if form.objgen not in self._forms:
            Load(depth=depth).checked()  # This ends a form that draws itself.
            own = dictionary(form.get("/Resources"))
            load = self._of_content([form], [own, *stocks], depth)
            self._forms[form.objgen] = load._replace(depth=load.depth + 1)
        return self._forms[form.objgen]

    def _of_content(self, parts: Iterable[Object], stocks: list[Dictionary], depth: int) -> Load:
        """`stocks` are its resources, and then those of the streams that draw it."""
        content = bytearray()
        try:
            for part in parts:
                content += whole_content(part, self._pdf) + b"\n"
                check_unpacked(len(content), limits.PDF_STREAM_BYTES, ONE_STREAM)
        except DAMAGE:
            return Load(is_whole=False)
        load = _own_load(bytes(content))
        for (name, operator), times in Counter(_USE.findall(content)).items():
            used = _resource(stocks, _CATEGORIES[operator], name)
            if operator == b"gs":
                used = dictionary(dictionary(used).get("/SMask")).get("/G")
            if not isinstance(used, Stream):
                continue
            if operator != b"Do":  # A pattern or a mask.
                inner = self._of_form(used, stocks, depth + 1)._replace(is_whole=True)
            elif used.get("/Subtype") == Name.Form:
                inner = self._of_form(used, stocks, depth + 1)
            else:
                self.pictures[used.objgen], inner = used, Load()
            load = load.including(inner, times)
        return load


def _own_load(content: bytes) -> Load:
    """By patterns, since parsing it is the work that is to be saved."""
    content, pictures = _INLINE_PICTURE.subn(b" ", content, limits.PAGE_DRAWINGS + 1)
    bare = _STRING.sub(b"", content, limits.PAGE_STRING_BYTES + 1)
    _, operators = _OPERATOR.subn(b"", bare, limits.PAGE_OPERATORS + 1)
    load = Load(operators, len(content) - len(bare), pictures).checked()
    levels = accumulate(-1 if it == b"EMC" else 1 for it in _MARKED.findall(bare))
    check_depth(max(levels, default=0))
    return load


def _resource(stocks: list[Dictionary], category: str, escaped: bytes) -> Object | None:
    name = name_of(_ESCAPE.sub(lambda it: bytes([int(it[1], 16)]), escaped))
    found = (dictionary(stock.get(category)).get(name) for stock in stocks)
    return next((it for it in found if it is not None), None)
