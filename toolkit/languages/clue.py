"""Where a pattern is worth trying. Most can match at only a few places of a text."""

from typing import NamedTuple

from toolkit.text.regex import Pattern, regex

_OPENING = regex(r"[0-9A-Za-z]+|\S")


class Clue(NamedTuple):
    """What every match of a pattern has.

    It opens with a plain character or a set of them, which `re` looks for many times faster than
    for a word's edge. A match starts where it does, or at a word or a mark shortly before it.
    """

    pattern: Pattern
    lead: int  # The most characters that a match has before it.

    def starts(self, text: str) -> list[int]:
        offsets: list[int] = []
        done = 0
        for found in self.pattern.finditer(text):
            at = found.start()
            if self.lead:
                openings = _OPENING.finditer(text, max(at - self.lead, done), at)
                offsets += [opening.start() for opening in openings]
            offsets.append(at)
            done = at + 1
        return offsets


_DIGITS = regex(r"\d\d*")
AT_DIGITS, NEAR_DIGITS = Clue(_DIGITS, 0), Clue(_DIGITS, 24)


def clue(pattern: str, lead: int = 0) -> Clue:
    return Clue(regex(pattern), lead)
