"""What derived text has just as the release had it: labels, masks and whole surrogates."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from toolkit import labels, placeholders
from toolkit.document import Mention
from toolkit.placeholders import BARE_LABEL, MASK
from toolkit.readers.report import Row
from toolkit.restoring.locating import places_of
from toolkit.restoring.sheet import Sheet, recased, unshortened
from toolkit.restoring.values import NUMBERS
from toolkit.text.regex import regex
from toolkit.text.spacing import visible
from toolkit.text.spelling import compact, fold, key, punctuated_like
from toolkit.text.squeezed import Squeezed

_LABEL = regex(r"\\?\[\s?([A-Za-z]+-\d+)\s?\\?\]|\b([A-Z]+-\d+)\b")
_MASK = regex(r"(?<!\*)\*{5}(?!\*)")
_BARE_LABEL = regex(rf"\b(?:{BARE_LABEL})\b(?!-\d)")
_GOES_ON = regex(r"[.,/]\d")
_READ_AS_A_WHOLE = ("PER", "DATE", "MONEY")
_BESIDE = 6


def is_placeholder(row: Row) -> bool:
    return placeholders.is_placeholder(row.surrogate)


def restore_placeholders(sheet: Sheet, rows: Sequence[Row]) -> None:
    """A label gives the fullest form of what it stands for."""
    fullest: dict[str, dict[str, str]] = defaultdict(dict)
    for row in sorted(filter(is_placeholder, rows), key=_fullness):
        original = row.original_lemma or row.original
        fullest[row.surrogate.strip("[]")][row.doc_id] = " ".join(original.split())
    for match in _LABEL.finditer(sheet.text):
        name = (match[1] or match[2]).upper()
        label = name.partition("-")[0]
        if name in fullest:
            sheet.put(*match.span(), label, unshortened(set(fullest[name].values())))
        elif match[1] and label in labels.ALL:
            sheet.strangers.add(name)
            sheet.leave(*match.span(), "this label is not in the report")
    for match in _MASK.finditer(sheet.text) if MASK in fullest else ():
        sheet.doubt(*match.span(), "a mask can be undone only in the unchanged release")
    for match in _BARE_LABEL.finditer(sheet.text):
        if match[0] in fullest:
            sheet.doubt(*match.span(), "a label with no number can be undone only in the release")


def _fullness(row: Row) -> tuple[int, bool, bool]:
    original = row.original_lemma or row.original
    return len(compact(original)), not original.isupper(), not original.isascii()


def restore_whole(sheet: Sheet, rows: Iterable[Row], detected: Iterable[Mention]) -> None:
    """A short number counts only where the words before it show that it is one."""
    over = {at: find for find in detected for at in range(find.start, find.end)}
    for start, end, same in _occurrences(sheet, filter(_needs_no_reading, rows)):
        form, label = sheet.text[start:end], same[0].label
        finds = {over[at] for at in (start, end - 1) if at in over}
        is_cued = any(find[:2] == (start, end) and find.label in NUMBERS for find in finds)
        if len(compact(form)) < 3 + 2 * form.isalnum() and not is_cued and label != "PER":
            continue
        if any(find.label in labels.KEPT for find in finds) and not form[0].isalpha():
            continue
        originals = {_written_like(form, row) for row in same}
        if label in _READ_AS_A_WHOLE and (
            len(originals) > 1
            or any(f.label == label and (f.start < start or f.end > end + 1) for f in finds)
        ):
            continue
        sheet.is_proven |= len(compact(form)) > 7 and label not in ("DATE", "MONEY")
        sheet.put(start, end, label, originals)


def _needs_no_reading(row: Row) -> bool:
    """One word may be an everyday word, and a name's form may be that of several cases."""
    if row.label == "PER" and key(row.lemma) not in ("", key(row.surrogate)):
        return False
    if row.label == "TOP":
        return row.kind == "postcode"
    return row.label in NUMBERS or not row.surrogate.replace("-", "").isalpha()


def _written_like(form: str, row: Row) -> str:
    number = compact(row.original)
    if row.label in NUMBERS and form != row.surrogate and len(number) == len(compact(form)):
        return punctuated_like(form, number)
    return recased(form, row.surrogate, row.original)


def doubt_short_numbers(sheet: Sheet, rows: Iterable[Row]) -> None:
    """One of a digit or two is worth a doubt only beside another surrogate number."""
    beside = {
        at
        for start, end, label, *_ in sheet.decisions
        if label in NUMBERS
        for at in range(start - _BESIDE, end + _BESIDE)
    }
    for start, end, _ in _occurrences(sheet, rows):
        if end - start > 2 or start in beside:
            sheet.leave(start, end, "this short number may equal a surrogate by chance")


def _occurrences(sheet: Sheet, rows: Iterable[Row]) -> Iterator[tuple[int, int, list[Row]]]:
    """The longest first. None is a part of a longer number or address."""
    text, by_surrogate = Squeezed(sheet.passage.folded), defaultdict(list)
    for row in rows:
        by_surrogate[fold(visible(row.surrogate))].append(row)
    starts = places_of(text, by_surrogate)
    for surrogate in sorted(by_surrogate, key=len, reverse=True):
        for at in starts[surrogate]:
            start, end = text.raw_start(at), text.raw_end(at + len(surrogate))
            before, after = sheet.around(start, end)
            if not _GOES_ON.match(after) and not _GOES_ON.match(before[::-1]):
                yield start, end, by_surrogate[surrogate]
