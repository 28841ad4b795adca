"""Tell running headers, footers and page numbers from body text that stands near an edge."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from rapidfuzz.fuzz import ratio

from toolkit.readers.layout.breaks import leading, runs_on
from toolkit.readers.page import Block, Line, Page
from toolkit.source import Role

_PAGE_NUMBER = re.compile(r"\W*(\w{3,8}\.? ?|\w\. ?)?\b\d{1,4}( ?(/|\w{1,3}) ?\d{1,4})?[^\w,;]*")
VERY_EDGE = 0.06  # Of the page's height: body text does not go there.
SMALL_PRINT = 0.87  # Of the body's size.


def settle_roles(pages: Sequence[Page]) -> Iterator[list[Block]]:
    """Yield each page's blocks: its headers, one body, then its footers and margins."""
    mid_sentence = False
    for index, page in enumerate(pages):
        before, after = pages[max(index - 2, 0) : index], pages[index + 1 : index + 3]
        headers, bodies, footers, margins = (
            [block for block in page.blocks if block.role is role]
            for role in (Role.HEADER, Role.BODY, Role.FOOTER, Role.MARGIN)
        )
        body = [line for block in bodies for line in block.lines]
        size = median([word.size for line in body for word in line.words] or [0])
        while headers and not _is_furniture(headers[-1], page, [*before, *after], size):
            last = headers[-1].lines[-1]
            if mid_sentence and body and runs_on(last) and _stand_apart(last, body[0], body):
                break
            body = headers.pop().lines + body
        while footers and not _is_furniture(footers[0], page, [*before, *after], size):
            first = footers[0].lines[0]
            if after and body and _is_unfinished(body[-1]) and _stand_apart(body[-1], first, body):
                break
            body = body + footers.pop(0).lines
        if after and (start := _footnotes_start(body, size)):
            body, footers = body[:start], [Block(Role.FOOTER, body[start:]), *footers]
        mid_sentence = bool(body) and _is_unfinished(body[-1])
        yield [*headers, Block(Role.BODY, body), *footers, *margins]


def _is_unfinished(line: Line) -> bool:
    """Say whether a sentence runs to the end of the line. What interrupts it is furniture."""
    full = line.column[1] - line.right < 6 * line.size
    return full and not line.is_row and len(line.words) >= 5 and runs_on(line)


def _stand_apart(above: Line, below: Line, body: Sequence[Line]) -> bool:
    return below.baseline - above.baseline > 1.5 * leading(body) * above.size


def _is_furniture(block: Block, page: Page, nearby: Sequence[Page], body_size: float) -> bool:
    lines = block.lines
    at_edge = all(abs(line.baseline / page.size[1] - 0.5) > 0.5 - VERY_EDGE for line in lines)
    if at_edge and all(len(cell) < 10 for line in lines for cell in line.cells):
        return True
    if all(line.size < SMALL_PRINT * body_size for line in lines):
        return True
    if len(lines) == 1 and _is_page_number(lines[0], block.role):
        return True
    others = [other for near in nearby for other in near.blocks if other.role is block.role]
    return any(_repeats(block, other) for other in others)


def _is_page_number(line: Line, role: Role) -> bool:
    match = _PAGE_NUMBER.fullmatch(line.text)
    # "Artículo 5" at the top of a page is a heading; "Página 5 de 9" is not.
    return bool(match and (role is Role.FOOTER or not match[1] or match[2]))


def _repeats(block: Block, other: Block) -> bool:
    first, second = block.lines[0], other.lines[0]
    level = abs(first.baseline - second.baseline) < 1.5 * first.size
    return level and ratio(_wording(block), _wording(other)) >= 85


def _wording(block: Block) -> str:
    # Sorted, because facing pages swap the two ends of a header.
    words = sorted(re.sub(r"\d+", "0", word.text) for line in block.lines for word in line.words)
    return " ".join(words)


def _footnotes_start(body: Sequence[Line], size: float) -> int:
    """Return where small print interrupts a sentence that goes on overleaf, or 0."""
    start = len(body)
    while start and body[start - 1].size < SMALL_PRINT * size:
        start -= 1
    return start if 0 < start < len(body) and _is_unfinished(body[start - 1]) else 0
