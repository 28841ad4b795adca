"""Pairs the names of a signature block with the captions over or under them."""

from collections.abc import Iterator
from typing import NamedTuple

from toolkit.languages.court_rules import NAME, CourtRules
from toolkit.surrogates.court_outline import Outline
from toolkit.text.regex import regex
from toolkit.text.spelling import CELL_GAP

OFFICE, PARTY, _CLERK = "office", "party", "clerk"
_LINE = regex(r"[^\n]+")
_NAME, _WORD, _MARKS = regex(f"{NAME}+"), regex(r"[^\W_]+"), regex(r"[\s,.:;_()–-]*")
_LONGEST_ROW = 160


class _Row(NamedTuple):
    captions: list[str]  # OFFICE, PARTY, or empty for an unknown one.
    names: list[int]  # Where each starts. A row has captions or names.
    points_down: bool = False


class Signatures:
    def __init__(self, outline: Outline) -> None:
        self.alone: set[int] = set()  # The starts of names whose line has nothing but names.
        self.caption_lines: set[int] = set()
        self.captions: dict[int, str] = {}  # By the start of the name.
        for block in self._blocks(outline):
            self._pair(block)

    def _blocks(self, outline: Outline) -> Iterator[list[_Row]]:
        """Runs in which captions and names take turns."""
        block: list[_Row] = []
        for line in _LINE.finditer(outline.text):
            if _MARKS.fullmatch(line[0]):
                continue
            row = _row(outline.rules, line[0], line.start())
            self.alone.update(row.names)
            self.caption_lines.update([line.start()] if row.captions else ())
            if row.names and len(block) > 1 and 0 < len(block[-1].names) < len(block[-2].captions):
                block[-1].names.extend(row.names)  # Two columns that were read one after the other.
                continue
            if block and not (row.names if block[-1].captions else row.captions):
                yield block
                block = []
            block += [row] if any(row) else []
        yield block

    def _pair(self, block: list[_Row]) -> None:
        """Where a block does not show which way its captions point, only a party's counts."""
        for at, row in enumerate(block):
            is_clear = len(block) % 2 == 0
            ways = [-1 if block[0].captions else 1] if is_clear else [-1, 1]
            beside = [
                block[at + way].captions
                for way in ways
                if 0 <= at + way < len(block) and not (way > 0 and block[at + way].points_down)
            ]
            for column, name in enumerate(row.names):
                said = [c[column] if len(c) == len(row.names) else "" for c in beside]
                if PARTY in said:
                    self.captions[name] = PARTY
                elif set(said) == {OFFICE} and (is_clear or block[0].captions):
                    self.captions[name] = OFFICE


def _row(rules: CourtRules, line: str, at: int) -> _Row:
    if len(line) > _LONGEST_ROW:
        return _Row([], [])
    if NAME in line:
        is_alone = rules.beside_signature.issuperset(_WORD.findall(line))
        return _Row([], [at + name.start() for name in _NAME.finditer(line) if is_alone])
    captions = [it for cell in CELL_GAP.split(line.strip()) for it in _captions(rules, cell)]
    clerk = OFFICE if OFFICE in captions else ""
    captions = [clerk if caption == _CLERK else caption for caption in captions]
    return _Row(captions if any(captions) else [], [], line.rstrip().endswith(":"))


def _captions(rules: CourtRules, cell: str) -> list[str]:
    found = list(rules.caption.finditer(cell))
    if found and _MARKS.fullmatch(rules.caption.sub("", cell)):
        return [caption.lastgroup or "" for caption in found]
    return [""]
