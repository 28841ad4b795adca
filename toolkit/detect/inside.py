"""Looks inside references, courts and institutions, whose own tag is flat."""

from collections.abc import Iterable

from toolkit import labels
from toolkit.detect import propose
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.regex import regex

_NUMBER = regex(r"[^\s(]*\d(?:\S*\w)?(?:\s[^\s(]*\d(?:\S*\w)?)*")
_IN_INSTITUTION = labels.REPLACED - {"PROPN", "COM", "ORGOTH"}  # Its own name stays.
_IN_REFERENCE = {"PER", "TOP", "ADR", "COM", "DATE"}  # Any other number is the reference's.


def find_inside(outer: Passage, container: Mention, known: Known) -> list[Mention]:
    passage = Passage(outer.text[container.start : container.end], outer.language)
    finds: Iterable[Mention] = known.find(passage)
    if container.label != "REF" or " " in passage.text:
        finds = [*finds, *propose(passage)]
    if container.label != "REF":
        finds = [
            f for f in finds if f.label in _IN_INSTITUTION or f.found_by in ("repeat", "legal form")
        ]
    else:
        finds = [
            f for f in finds if f.label in _IN_REFERENCE and f.kind not in ("postcode", "year")
        ]
        finds += [
            container._replace(start=number.start(), end=number.end(), confidence=0.1)
            for number in _NUMBER.finditer(passage.text)
        ]
    return [
        find._replace(
            start=container.start + find.start,
            end=container.start + find.end,
            confidence=container.confidence if find.label == "REF" else find.confidence,
        )
        for find in settle(passage, finds)
    ]
