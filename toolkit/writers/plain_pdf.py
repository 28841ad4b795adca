"""Typesets documents as a searchable PDF, with the source's pages and paragraphs."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import UTC, datetime
from importlib.resources import as_file, files

from fpdf import FPDF
from fpdf.fonts import TTFFont

from toolkit.sentence import Sentence
from toolkit.source import Role
from toolkit.writers.typesetting import Line, Page, Setter, pages_of

_FONT = files("toolkit.writers") / "fonts" / "LiberationSans-Regular.ttf"
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)  # The clock would change the bytes.
_MARGIN = 56.0
_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)
_ASIDE = 0.8  # The size of headers and footers, against the body's.
_GREY = 90
_TICK_BOXES = str.maketrans({"☐": "[ ]", "☑": "[x]", "☒": "[x]"})  # The font has none.


def to_pdf(documents: Iterable[Sequence[Sentence]]) -> tuple[bytes, int]:
    """Return the file, and how many characters the font lacked."""
    pdf = FPDF(unit="pt")
    pdf.set_creation_date(_CREATED)
    pdf.set_creator("pseudokit")
    pdf.set_auto_page_break(False)
    with as_file(_FONT) as path:
        pdf.add_font("sans", fname=path)
    pdf.set_font("sans")
    font = pdf.current_font
    assert isinstance(font, TTFFont)
    setter = Setter({chr(code): font.cw[code] / 1000 for code in font.cmap})
    missing = 0

    def printable(text: str) -> str:
        nonlocal missing
        text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).translate(_TICK_BOXES)
        for character in set(text) - setter.widths.keys() - {"\n", "\t"} | set(text) & {"\u00ad"}:
            unseen = character.isspace() or unicodedata.category(character) == "Cf"
            missing += 0 if unseen else text.count(character)
            text = text.replace(character, " " * character.isspace() if unseen else "□")
        return text

    with closing(font):  # fpdf2 closes its file only if it gets as far as the output.
        for document in documents:
            for page in pages_of(document, printable):
                _draw(pdf, setter, page)
        return bytes(pdf.output()), missing


def _draw(pdf: FPDF, setter: Setter, page: Page) -> None:
    width, height = page.size
    margin = min(_MARGIN, width / 10, height / 10)

    def lines_at(size: float) -> list[Line]:
        return [
            line._replace(aside=role != Role.BODY)
            for role in (Role.HEADER, Role.BODY, Role.FOOTER, Role.MARGIN)
            for paragraph in page.paragraphs[role]
            for line in setter.set(
                paragraph, size * (1 if role == Role.BODY else _ASIDE), width - 2 * margin
            )
        ]

    # A page of the source stays one page, in smaller type if need be.
    for size in _SIZES if page.fixed else _SIZES[:1]:
        lines = lines_at(size)
        if sum(line.advance for line in lines) <= height - 2 * margin:
            break
    if page.fixed:
        height = max(height, sum(line.advance for line in lines) + 2 * margin + 1)
    pdf.add_page(format=(width, height))
    top = margin
    for line in lines:
        if top + line.advance > height - margin and not page.fixed:
            pdf.add_page(format=(width, height))
            top = margin
        top += line.advance
        pdf.set_font_size(line.size)
        pdf.set_text_color(_GREY if line.aside else 0)
        for left, text in line.runs:
            pdf.text(margin + left, top, text)
