"""Numbers, dates, amounts and contacts: by their shape, or by the words before them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Set
from functools import cache

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.languages.clue import AT_DIGITS, NEAR_DIGITS
from toolkit.languages.rules import Language, Phrase
from toolkit.regex import regex
from toolkit.spelling import compact

_VALID = 0.99
_PREFIX = r"[A-Z]{1,5}(?:[/-][A-Z]{1,5}){0,2}[ .]"
# Letters and digits with at least one digit, and the groups that go on after single spaces.
CODE = regex(
    rf"(?<![^\W_ºª])(?:{_PREFIX}(?=\d))?"
    r"(?=[A-Z*_+/.-]{0,40}\d)[0-9A-Z*]"
    r"(?:[0-9A-Z*+=]|[_/.-](?=[0-9A-Z*])|(?<=\b\d) (?=\d\b)|"
    r" ?/ ?(?=\d)|(?<=\d) (?=\d{2,}+(?![A-Z]{2}|\d*[.,:]\d|\d*/\d\d/)))"
    r"{0,120}"
)
_BEFORE_CODE = NEAR_DIGITS._replace(lead=60)
_LETTERS_ONLY = regex(r"(?<!\w)(?:[A-Z]{4,8}(?:-[A-Z]{4,8}){2,}|[A-Za-z]{16,})(?!\w)")
# Foreign plates and papers go on with letters, and sometimes with more digits.
_LETTERED = {"NUMCAR", "NUMDOC", "IDPER"}
_LETTERS_AFTER = regex(r"(?<=\d) (?P<it>[A-Z]{2,3})\b(?: \d{2,6}\b)?(?!:)")
_NUMBERED_BY_YEAR = regex(
    r"(?:[A-Z]{1,6}[/.-]){0,3}(?:\d{1,7}[/-](?:19|20)\d\d|\d{3,6}/[012]\d|(?<=-)\d\d/[012]\d|"
    r"(?:19|20)\d\d[/-](?:[A-Z]{1,6}[/-])?\d{3,})"
    r"(?:[/-]\w{1,8}){0,3}"
)


def find_identifiers(passage: Passage) -> Iterator[Mention]:
    for identifier in passage.language.identifiers:
        for match in passage.matches(identifier.pattern, passage.figures, NEAR_DIGITS):
            valid = identifier.is_valid(compact(match[0]))
            yield Mention(
                *match.span(),
                identifier.label,
                identifier.kind,
                "check digit" if valid else "pattern",
                _VALID if valid else identifier.confidence,
            )


@cache
def _phrases(language: Language, wanted: frozenset[str], least: float) -> list[Phrase]:
    return [it for it in language.phrases if it.label in wanted and it.confidence >= least]


def find_phrases(
    passage: Passage, wanted: Set[str] = labels.ALL, least: float = 0
) -> Iterator[Mention]:
    """Those with some labels, and with at least some confidence."""
    for phrase in _phrases(passage.language, frozenset(wanted), least):
        if phrase not in passage.phrases_found:
            passage.phrases_found[phrase] = [*_finds(passage, phrase), *_misread(passage, phrase)]
        yield from passage.phrases_found[phrase]


def _finds(passage: Passage, phrase: Phrase, at: int = 0) -> Iterator[Mention]:
    pattern, label, kind, confidence, clue = phrase
    clue = AT_DIGITS if pattern.pattern.startswith(r"(?=\d)") else clue
    text = passage.folded
    for match in passage.matches(pattern, text, clue) if clue else pattern.finditer(text):
        start, end = match.span("it" if "it" in pattern.groupindex else 0)
        yield Mention(at + start, at + end, label, kind, "pattern", confidence)


def _misread(passage: Passage, phrase: Phrase) -> Iterator[Mention]:
    """An O or an l for a digit hides a date from a pattern as well as a number."""
    for at, mended, slips in passage.repaired:
        for find in _finds(mended, phrase, at):
            first = bisect_left(slips, (find.start,))
            if first < len(slips) and slips[first][1] <= find.end:
                yield find


def find_codes(passage: Passage) -> Iterator[Mention]:
    """Codes of unknown format: after a cue, or so long that they can only identify something."""
    last = None
    for match in passage.matches(CODE, passage.figures, _BEFORE_CODE):
        start, end = match.span()
        # The short word before the digits may be a part of the code, or its cue.
        prefix = re.match(_PREFIX, match[0])
        bare = start + prefix.end() if prefix else start
        letters = passage.folded[start:bare].strip(" .")
        is_word = letters in passage.language.stop_words or (
            len(letters) > 2 and passage.lexicon.share(letters) > 0
        )
        starts = [start, bare] if passage.text[start:bare].isupper() and not is_word else [bare]
        cued = next(filter(None, (_cued(passage, at, end) for at in starts)), None)
        if not cued and last and _in_list(passage, last, bare, end):
            cued = last._replace(start=bare, end=end)
        last = cued
        if found := cued or _uncued(passage.figures[bare:end], bare):
            yield found
    for match in _LETTERS_ONLY.finditer(passage.text):
        cued = None if match[0].islower() else _cued(passage, *match.span())
        if cued and cued.kind == "csv":
            yield cued


def _cued(passage: Passage, start: int, end: int) -> Mention | None:
    letters = _LETTERS_AFTER.match(passage.text, end)
    is_code = letters and letters["it"].lower() not in passage.language.stop_words
    with_letters = letters.end() if letters and is_code else end
    length = {stop: len(compact(passage.text[start:stop])) for stop in {end, with_letters}}
    for pattern, label, kind, shortest, confidence in passage.language.code_cues:
        stop = with_letters if label in _LETTERED else end
        if length[stop] >= shortest and passage.follows(pattern, start, 72):
            return Mention(start, stop, label, kind, "context", confidence)
    return None


def _in_list(passage: Passage, last: Mention, start: int, end: int) -> bool:
    """Whether a code shares the cue of the one before it: "facturas 23/114 y 23/131"."""
    between = passage.folded[last.end : start].strip() if start - last.end < 5 else ""
    listed = between == "," or between in passage.language.names.conjunctions
    return listed and abs((end - start) - (last.end - last.start)) <= 1


def _uncued(code: str, start: int) -> Mention | None:
    end = start + len(code)
    if _NUMBERED_BY_YEAR.fullmatch(code):
        return Mention(start, end, "REF", "file", "pattern", 0.6)
    digits, letters = sum(map(str.isdigit, code)), sum(map(str.isalpha, code))
    quantity = re.fullmatch(r"\d{1,3}(?:\.\d{3})+|[\d.]+(?:[/X-][\d.]+){0,2}[A-Z/]{1,6}\d?", code)
    long_number = re.search(r"\d{6}|\.\d{4}\.", code) or (
        digits >= 9 and re.fullmatch(r"[\d /-]+", code)
    )
    lettered = re.fullmatch(
        r"[A-Z]{1,4}(?:-[A-Z]{1,3}|\d\d(?=-))?[/-]?\d{4,}|[A-Z]{1,4}[/-]\d{1,3}[./]\d{3}", code
    )
    mixed = digits >= 4 and letters >= 2 and digits + letters >= 9 and not quantity
    if long_number or lettered or mixed:
        return Mention(start, end, "IDOTH", "", "pattern", 0.55)
    return None
