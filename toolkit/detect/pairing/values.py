"""Where a date, an amount or a number of one side stands on the other."""

import re
from collections.abc import Iterator

from toolkit.detect.pairing.side import Side, Token
from toolkit.detect.passage import Span
from toolkit.detect.patterns import find_phrases
from toolkit.document import Mention
from toolkit.languages import amount_reading, date_reading
from toolkit.text.regex import regex
from toolkit.text.spelling import compact

_DATE_REACH = 24  # Characters between two parts of one date.
_ORDINAL = regex(r"[a-zºª]{1,3}\b")
_LONGEST_CODE, _MOST_FIGURES = 200, 20
_FIGURES = regex(r"\d+")


def verbatim(text: str, side: Side) -> list[Span]:
    """With any punctuation, if it is long. A short one counts only where it stands alone."""
    letters = compact(text)
    if not letters or letters not in compact(side.text):
        return []
    loose = 4 < len(letters) < _LONGEST_CODE
    pattern = r"[\W_]{0,2}".join(map(re.escape, letters)) if loose else re.escape(text)
    edges = rf"(?<![^\W_])(?<!\d[.,/])(?i:{re.escape(text)}|{pattern})(?![^\W_]|[.,/]\d)"
    return [match.span() for match in re.finditer(edges, side.text)]


def _meaning(side: Side, span: Span | Mention, label: str) -> set[object]:
    text, language = side.text_of(span), side.language
    if label == "DATE":
        return {point[1:] for point in date_reading.read(text, language.dates, False).points}
    return {amount.value for amount in amount_reading.read(text, language.amounts).amounts}


def same_value(mention: Mention, own: Side, side: Side) -> list[Span]:
    """Of a date or an amount, in whatever words."""
    label = mention.label
    wanted = _meaning(own, mention, label)
    for finds in (side.targets, find_phrases(side.passage, {label})):
        spans = [it[:2] for it in finds if it.label == label and it.end <= side.end]
        if same := [span for span in spans if wanted and _meaning(side, span, label) == wanted]:
            return same
    if label == "DATE":
        points = date_reading.read(own.text_of(mention), own.language.dates, False).points
        return [span for point in points for span in _parts_together(point, side)]
    return []


def same_figures(mention: Mention, own: Side, side: Side) -> list[Span]:
    """Its numbers in their order, whatever letters go with them: W.143 and Cy.143."""
    figures = _FIGURES.findall(own.text_of(mention))
    if not 0 < len(figures) < _MOST_FIGURES:
        return []
    pattern = r"\D{1,12}".join(figures)
    return [match.span() for match in re.finditer(rf"(?<!\d){pattern}(?!\d)", side.text)]


def _parts_together(point: date_reading.Point, side: Side) -> Iterator[Span]:
    """A day, a month and a year that stand near each other, though no rule read them as one."""
    written = {part.role for part in point.parts}
    parts = zip(("year", "month", "day"), point[1:], strict=True)
    choices = [
        [token for token in side.tokens if _says(side, token, role, value)]
        for role, value in parts
        if value and role in written
    ]
    for anchor in min(filter(None, choices), key=len, default=()):
        near = [min(own, key=lambda it: abs(it.start - anchor.start)) for own in choices if own]
        near = [token for token in near if abs(token.start - anchor.start) < _DATE_REACH]
        if len(near) >= min(len(choices), 2):
            end = max(near).end
            ordinal = max(near).text.isdigit() and _ORDINAL.match(side.text, end)
            yield min(near).start, ordinal.end() if ordinal else end


def _says(side: Side, token: Token, role: str, value: int) -> bool:
    if role == "month":
        is_name = token.text[0].isupper() or side.language.dates.months[0][0].islower()
        return is_name and side.language.dates.by_name.get(token.folded, ())[:2] == (role, value)
    return token.text.lstrip("0") == str(value)
