"""Finds a list's strings in a text: whole words, in any case, script, spacing and inflection.

Strings are filed in order under their letters and digits alone, so a word of the text costs one
binary search however long the list is.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from toolkit.detect.passage import Passage, Span
from toolkit.languages.forms import Forms
from toolkit.text.cleaned import Cleaned
from toolkit.text.regex import regex
from toolkit.text.spelling import LETTER, UPPER, fold

_PIECE, _WORD = regex(rf"{LETTER}+|\d+"), regex(r"[^\W_]+")
_NOT_IN_KEY, _SIGN = regex(r"[^\w\n]+|_"), regex(r"[^\w\s'\"«»„“”-]")
_DIGIT, _NUMBER = regex(r"\d"), regex(r'"?([1-9]\d{6,})(?:[.,]0)?"?')
_BETWEEN = regex(r",(?<!\d,)|,(?!\d)|[()<>]| [-—/#]|  ")  # Ana Gil (abogada), Luis Soto.
_AFTER_NUMBER = regex(rf"\d{{1,5}}[.)]? +([{UPPER}].*)")  # That of a row, or of a house.
_REMARK = regex(r"([^(#]*[^\W\d_]{3}) +[(#]")
_LONGEST_GAP, _LONGEST_NAME = 80, 6
_SHORTEST_CODE = 7  # A shorter number grouped otherwise is another: 12/2024 is not 122.024.


class Entry(NamedTuple):
    text: str  # Folded.
    label: str
    is_name: bool  # It was written with a capital.


class Match(NamedTuple):
    start: int
    end: int
    entry: Entry
    inflected: bool


def plain(folded: str) -> str:
    """A keyboard without đ has dj for it, and folding has d."""
    return folded.replace("dj", "d")


def _key(lines: str) -> str:
    return plain(_NOT_IN_KEY.sub("", fold(lines)))


class Listed:
    def __init__(self, lines: str, any_order: bool) -> None:
        """`lines` are from `lists.read_list`. With `any_order`, each is found in more forms."""
        # A line must not end in a word, which could be closed up with the next line's.
        cleaned = Cleaned(f"{lines}\n".replace("\n", "\t;\n")).text if lines else ""
        rows = cleaned.split("\t;\n")[:-1]
        if any_order:
            rows += [other for row in rows for other in _meant_too(*row.split("\t"))]
            rows += [other for row in rows for other in _turned(*row.split("\t"))]
        keys = _key("\n".join([row.partition("\t")[0] for row in rows])).split("\n")
        self._rows = sorted(map("\t".join, zip(keys, rows, strict=False)))  # Key, string, label.

    def __contains__(self, folded_word: object) -> bool:
        return self._opens(f"{plain(str(folded_word))}\t")

    def _opens(self, start: str) -> bool:
        at = bisect_left(self._rows, start)
        return at < len(self._rows) and self._rows[at].startswith(start)

    def _entries(self, key: str) -> Iterator[Entry]:
        first, end = (bisect_left(self._rows, f"{key}{mark}") for mark in "\t\n")
        for row in self._rows[first:end]:
            _, text, label = row.split("\t")
            yield Entry(fold(text), label, not text.islower())

    def find(self, passage: Passage, pieces: Sequence[Span] = ()) -> Iterator[Match]:
        """By their starts; they may overlap. `pieces` are the text's words, if not the usual."""
        if not self._rows:
            return
        folded, forms = passage.folded, passage.lexicon
        spans = pieces or [piece.span() for piece in _PIECE.finditer(folded)]
        openers = {
            word
            for word in {folded[start:end] for start, end in spans}
            if any(map(self._opens, _readings(forms, word)))
        }
        for first, (start, end) in enumerate(spans):
            if folded[start:end] in openers:
                yield from self._from(passage, spans, first)

    def _from(self, passage: Passage, spans: Sequence[Span], first: int) -> Iterator[Match]:
        folded, forms = passage.folded, passage.lexicon
        # Each way to read the words so far, and where in that reading the text has which gap.
        readings: dict[str, dict[int, Span]] = {"": {}}
        start = end = spans[first][0]
        for at in range(first, len(spans)):
            gap, end = (end, spans[at][0]), spans[at][1]
            choices = _readings(forms, folded[spans[at][0] : end])
            readings = {
                so_far + word: gaps | {len(so_far): gap} if gap[0] < gap[1] else gaps
                for so_far, gaps in readings.items()
                for word in choices
                if self._opens(so_far + word)
            }
            if not readings or gap[1] - gap[0] > _LONGEST_GAP:
                return
            for key, gaps in readings.items():
                for entry in self._entries(key):
                    inflected = key != _key(folded[start:end].replace("\n", ""))
                    match = Match(start, end, entry, inflected)
                    if _is_cut_alike(passage, match, key, gaps) and _is_meant(passage, match):
                        yield match


@lru_cache(maxsize=16384)
def _readings(forms: Forms, word: str) -> tuple[str, ...]:
    """The word itself first."""
    bases = sorted(forms.bases(word)) if len(word) > 1 and word.isalpha() else ()
    return tuple(dict.fromkeys(plain(base.replace(" ", "")) for base in (word, *bases)))


def _meant_too(text: str, label: str) -> list[str]:
    """What a line holds that would go unfound if only the whole line were looked for."""
    if number := _NUMBER.fullmatch(text):  # A spreadsheet drops a zero, and a data frame adds one.
        return [f"{form}\t{label}" for form in (number[1], f"0{number[1]}") if form != text]
    bare = _AFTER_NUMBER.match(text) if label in ("PER", "") else None
    meant = [f"{bare[1]}\t{label}"] if bare and _is_name(bare[1]) else []
    if not _BETWEEN.search(text):
        return meant
    meant += [f"{remark[1]}\t{label}"] if (remark := _REMARK.match(text)) else []
    pieces = [piece.strip() for piece in _BETWEEN.split(text)]
    # Two words with a comma are one name, but three are a list.
    is_list = text.count(",") > 1 and all(piece.istitle() for piece in pieces if piece)
    for piece in pieces if label in ("PER", "") else ():
        if (" " in piece and _is_name(piece)) or (is_list and len(piece) > 3 and piece.isalpha()):
            meant.append(f"{piece}\t{label}")
        elif "@" in piece or (" " not in piece and _is_code(_key(piece))):
            meant.append(f"{piece}\t")
    return meant


def _is_name(text: str) -> bool:
    words = text.strip('"').split()
    has_capitals = len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()
    return has_capitals and words[-1][-1].isalpha() and not _DIGIT.search(text)


def _is_code(key: str) -> bool:
    return len(key) >= _SHORTEST_CODE and sum(map(str.isdigit, key)) > 3


def _turned(text: str, label: str) -> list[str]:
    """A person's name in the other order: "Gil, Ana" for "Ana Gil", and the reverse."""
    if label not in ("PER", ""):
        return []
    surnames, comma, given = text.partition(",")
    if comma:
        return [] if _DIGIT.search(text) else [f"{given} {surnames}\t{label}"]
    words = text.strip('"').split()
    if not 2 <= len(words) <= _LONGEST_NAME or not (label or _is_name(text)):
        return []
    return [f"{' '.join(words[n:])}, {' '.join(words[:n])}\t{label}" for n in range(1, len(words))]


def _is_cut_alike(passage: Passage, match: Match, key: str, gaps: dict[int, Span]) -> bool:
    """Whether the same letters make the same words: "A. Gil" is not "ágil"."""
    entry, folded = match.entry.text, passage.folded
    if len(key) < 3 and _SIGN.search(entry.rstrip(".")):  # C++
        return folded.startswith(entry, match.start - len(_WORD.split(entry)[0]))
    if _is_code(key) and all(len(folded[start:end].strip()) < 2 for start, end in gaps.values()):
        return True
    cuts = set(accumulate(len(plain(word)) for word in _WORD.findall(entry)[:-1]))
    edges, signs = {0, *gaps, len(key)}, set(_SIGN.findall(entry))
    for at, (start, end) in gaps.items():
        is_acronym = {at - 1, at + 1} <= edges and key[at - 1 : at + 1].isalpha()
        if at not in cuts and not (is_acronym and "." in folded[start:end]):
            return False
        if _parts_clauses(passage, start, end, signs):
            return False
    if cuts <= gaps.keys():
        return True
    if any(key[at - 1 : at + 1].isdigit() for at in cuts - gaps.keys()):
        return False
    words = _WORD.findall(folded, match.start, match.end)
    return len(words) > 1 or not passage.lexicon.is_known(words[0])


def _parts_clauses(passage: Passage, start: int, end: int, own_signs: set[str]) -> bool:
    """The gap of "Ana, Gil" does, but not that of ana.gil@, "Dr. Gil" or "Gil, S.L."."""
    gap, language = passage.folded[start:end], passage.language
    signs = set(_SIGN.findall(gap)) - own_signs
    if not signs or len(f"-{gap}-".split()) == 1:
        return False
    word = _WORD.findall(passage.text, max(start - 12, 0), start)[-1].lower()
    if len(word) < 3 or f"{word}." in language.abbreviations | language.name_abbreviations:
        signs.discard(".")
    if passage.text[end].isdigit() or language.organisations.legal_form.match(passage.text, end):
        signs.discard(",")
    return bool(signs)


def _is_meant(passage: Passage, match: Match) -> bool:
    """An everyday word is not taken for a form of a name: "bills" for Bill."""
    word = passage.text[match.start : match.end]
    is_everyday = word.isalpha() and word.islower() and passage.lexicon.is_word(fold(word))
    return not (match.inflected and match.entry.is_name and is_everyday)


@lru_cache(maxsize=8)
def listed(lines: str, any_order: bool = False) -> Listed:
    return Listed(lines, any_order)
