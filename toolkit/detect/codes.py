"""Codes of unknown format: after a cue, or so odd that they can only identify something."""

from collections.abc import Iterator
from functools import cache

from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.languages import shared_cues
from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.rules import CodeCue, Language
from toolkit.text.regex import regex
from toolkit.text.spelling import compact

_PREFIX = regex(r"[A-Z]{1,5}(?:[/-][A-Z]{1,5}){0,2}[ .]")
# Letters and digits with at least one digit, and the groups that go on after single spaces.
CODE = regex(
    rf"(?<![^\W_ºª])(?:{_PREFIX.pattern}(?=\d))?"
    r"(?=[A-Z*_+/.-]{0,40}\d)[0-9A-Z*]"
    r"(?:[0-9A-Z*+=]|[_/.-](?=[0-9A-Z*])|(?<=\b\d) (?=\d\b)|"
    r" ?/ ?(?=\d)|(?<=\d) (?=\d{2,}+(?![A-Z]{2}|\d*[.,:]\d|\d*/\d\d/)))"
    r"{0,120}"
)
_BEFORE_CODE = NEAR_DIGITS._replace(lead=60)
# These run on the text as written, where capitals tell a code's letters from a word.
_MORE_GROUPS = regex(
    r"(?:[ :](?=[A-Z]{0,6}\d)(?=\d{0,8}[A-Z])(?!\d+(?:ST|ND|RD|TH|[AP]M|H|KG|K?M2?)\b)"
    r"[0-9A-Z]{2,16}(?:[/-][0-9A-Z]{1,8}){0,4}\b(?: \d{1,6}\b(?![.,:/]\d| [^\W\d]))?"
    r"| \d(?= [A-Z]{0,6}\d{0,8}[A-Z]\d|[,;)]|\.?$)){1,8}"
)
_LETTERS_ONLY = regex(r"(?<![\w/-])(?:[A-Z]{1,8}(?:[/-][A-Z]{1,8}){1,8}|[A-Za-z]{16,})(?![\w/-])")
# Foreign plates and papers go on with letters, and sometimes with more digits.
_LETTERED = {"NUMCAR", "NUMDOC", "IDPER"}
_LETTERS_AFTER = regex(r"(?<=\d) (?P<it>[A-Z]{2,3})\b(?: \d{2,6}\b)?(?!:)")
_NUMBERED_BY_YEAR = regex(
    r"(?:[A-Z]{1,6}[/.-]){0,3}(?:\d{1,7}[/-](?:19|20)\d\d|\d{3,6}/[012]\d|(?<=-)\d\d/[012]\d|"
    r"(?:19|20)\d\d[/-](?:[A-Z]{1,6}[/-])?\d{3,})"
    r"(?:[/-]\w{1,8}){0,3}|[A-Z]{2,5} \d{1,3}/[012]\d"
)
_YEARS = regex(r"(?:19|20)(\d\d)[/-](?:19|20)?(\d\d)")
_QUANTITY = regex(r"\d{1,3}(?:\.\d{3})+|[\d.]+(?:[/X-][\d.]+){0,2}[A-Z/]{1,6}\d?")
_LONG_NUMBER = regex(r"\d{6}|\.\d{4}\.|\A(?:[ /-]{0,3}\d){9,}\Z")
_LETTERED_NUMBER = regex(
    r"[A-Z]{1,4}(?:-[A-Z]{1,3}|\d\d(?=-))?[/-]?\d{4,}|[A-Z]{1,4}[/-]\d{1,3}[./]\d{3}"
)
_PART = regex(r"[/.]")
_WEAK = 0.6
_REACH = 72


def find_codes(passage: Passage) -> Iterator[Mention]:
    last, resume = None, 0
    for match in passage.matches(CODE, passage.figures, _BEFORE_CODE):
        start, end = match.span()
        if end <= resume:
            continue
        # The short word before the digits may be a part of the code, or its cue.
        prefix = _PREFIX.match(match[0])
        bare = start + prefix.end() if prefix else start
        starts = [start, bare] if prefix and _is_part(passage, start, bare) else [bare]
        cued = next(filter(None, (_cued(passage, at, end) for at in starts)), None)
        if not cued and last and _in_list(passage, last, starts[0], end):
            cued = last._replace(start=starts[0], end=end)
        if cued and cued.confidence < _WEAK and _is_numbered_by_year(passage, cued.start, cued.end):
            cued = cued._replace(label="REF", kind="file", confidence=_WEAK)
        found = cued or _uncued(passage, starts, end)
        if found and _is_public(passage, found):
            cued = found = None
        if found:
            resume = found.end
            yield found
        last = cued
    yield from _without_digits(passage)


def _is_part(passage: Passage, start: int, end: int) -> bool:
    if not passage.text[start:end].isupper():
        return False
    letters = passage.folded[start:end].strip(" .")
    is_word = len(letters) > 2 and passage.lexicon.share(letters) > 0
    return not (is_word or letters in passage.language.stop_words)


@cache
def _cues(language: Language) -> list[CodeCue]:
    every = [*language.code_cues, *shared_cues.CUES]
    return sorted(every, key=lambda cue: cue.confidence < _WEAK)


def _cued(passage: Passage, start: int, end: int) -> Mention | None:
    letters = _LETTERS_AFTER.match(passage.text, end)
    is_code = letters and letters["it"].lower() not in passage.language.stop_words
    with_letters = letters.end() if letters and is_code else end
    more = _MORE_GROUPS.match(passage.text, end)
    end = more.end() if more else end
    length = {stop: len(compact(passage.text[start:stop])) for stop in {end, with_letters}}
    for pattern, label, kind, shortest, confidence in _cues(passage.language):
        stop = max(with_letters, end) if label in _LETTERED else end
        if length[stop] >= shortest and passage.follows(pattern, start, _REACH):
            return Mention(start, stop, label, kind, "context", confidence)
    return None


def _is_public(passage: Passage, find: Mention) -> bool:
    """The number of a law, an article or an item. A longer one is a code whatever it follows."""
    is_short = sum(map(str.isdigit, passage.figures[find.start : find.end])) <= 8
    plain = is_short and find.label in ("IDOTH", "REF") and passage.figures[find.start].isdigit()
    return plain and bool(passage.follows(shared_cues.PUBLIC_NUMBER, find.start, _REACH))


def _in_list(passage: Passage, last: Mention, start: int, end: int) -> bool:
    """Whether a code shares the cue of the one before it: "facturas 23/114 y 23/131"."""
    between = passage.folded[last.end : start].strip() if start - last.end < 6 else ""
    if between != "," and between not in passage.language.names.conjunctions:
        return False
    # A parcel's number may have a part, and its neighbour's none.
    codes = passage.text[start:end], passage.text[last.start : last.end]
    own, other = (_PART.split(it)[0] for it in codes) if last.label == "NUMPLOT" else codes
    return abs(len(own) - len(other)) <= 1


def _uncued(passage: Passage, starts: list[int], end: int) -> Mention | None:
    code = passage.figures[starts[-1] : end]
    if len(code) < 4 or _are_years(code):
        return None
    if any(_is_numbered_by_year(passage, start, end) for start in starts):
        return Mention(starts[0], end, "REF", "file", "pattern", _WEAK)
    digits, letters = sum(map(str.isdigit, code)), sum(map(str.isalpha, code))
    mixed = digits >= 4 and letters >= 2 and digits + letters >= 9 and not _QUANTITY.fullmatch(code)
    if mixed or _LONG_NUMBER.search(code) or _LETTERED_NUMBER.fullmatch(code):
        return Mention(starts[-1], end, "IDOTH", "", "pattern", 0.55)
    return None


def _is_numbered_by_year(passage: Passage, start: int, end: int) -> bool:
    return bool(_NUMBERED_BY_YEAR.fullmatch(passage.figures[start:end]))


def _are_years(code: str) -> bool:
    """A tax year, or a span: 2018/19, 2017-2023."""
    if not (years := _YEARS.fullmatch(code)):
        return False
    return 0 < (int(years[2]) - int(years[1])) % 100 <= (10 if "-" in code else 1)


def _without_digits(passage: Passage) -> Iterator[Mention]:
    """A verification code, or a reference made of initials: "Our ref: JW/HB/KLM"."""
    for match in _LETTERS_ONLY.finditer(passage.text):
        cued = None if match[0].islower() else _cued(passage, *match.span())
        if cued and cued.kind == "csv":
            yield cued
        elif cued and cued.label == "REF" and not match[0].isalpha() and len(match[0]) > 4:
            words = passage.words_in(*match.span())
            if not all(len(it.text) > 2 and passage.lexicon.is_ordinary(it.folded) for it in words):
                # A reference keeps its letters, so this one is another kind of code.
                yield Mention(*match.span(), "IDOTH", "", "context", 0.8)
