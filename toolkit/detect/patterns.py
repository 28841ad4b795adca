"""Numbers, dates, amounts and contacts: by their shape, or by the words before them."""

import re
from collections.abc import Iterator

from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.spelling import compact

_VALID = 0.99
# Letters and digits with at least one digit, and the groups that go on after single spaces.
CODE = re.compile(
    r"(?<![^\W_ºª])(?:[A-Z]{1,5}[ .](?=\d))?(?=[A-Z*_+/.-]{0,40}\d)[0-9A-Z*]"
    r"(?:[0-9A-Z*+=]|[_/.-](?=[0-9A-Z*])| ?/ ?(?=\d)|(?<=\d) (?=\d{2,}(?![A-Z]{2}|[.,]\d|/\d\d/)))"
    r"{0,120}"
)
_LETTERS_ONLY = re.compile(r"(?<!\w)(?:[A-Z]{4,8}(?:-[A-Z]{4,8}){2,}|[A-Za-z]{16,})(?!\w)")
_NUMBERED_BY_YEAR = re.compile(
    r"(?:[A-Z]{1,6}[/.-]){0,3}(?:\d{1,7}[/-](?:19|20)\d\d|(?:19|20)\d\d[/-](?:[A-Z]{1,6}[/-])?\d{3,})"
    r"(?:[/-]\w{1,8}){0,3}"
)


def find_identifiers(passage: Passage) -> Iterator[Mention]:
    for identifier in passage.language.identifiers:
        for match in identifier.pattern.finditer(passage.figures):
            valid = identifier.is_valid and identifier.is_valid(compact(match[0]))
            yield Mention(
                *match.span(),
                identifier.label,
                identifier.kind,
                "check digit" if valid else "pattern",
                _VALID if valid else identifier.confidence,
            )


def find_phrases(passage: Passage) -> Iterator[Mention]:
    # An O or an l for a digit hides a date from a pattern as well as a DNI.
    for text in dict.fromkeys([passage.folded, passage.figures.lower()]):
        for pattern, label, kind, confidence in passage.language.phrases:
            group = "it" if "it" in pattern.groupindex else 0
            for match in pattern.finditer(text):
                yield Mention(*match.span(group), label, kind, "pattern", confidence)


def find_codes(passage: Passage) -> Iterator[Mention]:
    """Codes of unknown format: after a cue, or so long that they can only identify something."""
    for match in CODE.finditer(passage.figures):
        start, end = match.span()
        # The short word before the digits may be a part of the code, or its cue.
        prefix = re.match(r"[A-Z]{1,5}[ .]", match[0])
        bare = start + prefix.end() if prefix else start
        starts = [bare, start] if passage.text[start:bare].isupper() else [bare]
        cued = next(filter(None, (_cued(passage, at, end) for at in starts)), None)
        if found := cued or _uncued(passage.figures[bare:end], bare):
            yield found
    for match in _LETTERS_ONLY.finditer(passage.text):
        cued = None if match[0].islower() else _cued(passage, *match.span())
        if cued and cued.kind == "csv":
            yield cued


def _cued(passage: Passage, start: int, end: int) -> Mention | None:
    length = len(compact(passage.text[start:end]))
    for pattern, label, kind, shortest, confidence in passage.language.code_cues:
        if length >= shortest and passage.follows(pattern, start, 72):
            return Mention(start, end, label, kind, "context", confidence)
    return None


def _uncued(code: str, start: int) -> Mention | None:
    end = start + len(code)
    if _NUMBERED_BY_YEAR.fullmatch(code):
        return Mention(start, end, "REF", "file", "pattern", 0.6)
    digits, letters = sum(map(str.isdigit, code)), sum(map(str.isalpha, code))
    quantity = re.fullmatch(r"\d{1,3}(?:\.\d{3})+|[\d.]+(?:[/X-][\d.]*)?[A-Z/]{1,6}\d?", code)
    long_number = re.search(r"\d{7}", code) or (digits >= 9 and re.fullmatch(r"[\d /-]+", code))
    if long_number or (digits >= 4 and letters >= 2 and digits + letters >= 9 and not quantity):
        return Mention(start, end, "IDOTH", "", "pattern", 0.55)
    return None
