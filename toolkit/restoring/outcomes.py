"""Decides how each document is restored: as a release, an edited release or derived text."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from toolkit.errors import ToolkitError
from toolkit.jobs.job import REPORT
from toolkit.placeholders import is_placeholder
from toolkit.readers.report import SPREADSHEET, Row
from toolkit.restoring import locating
from toolkit.restoring.accounts import Account
from toolkit.restoring.edits import Edit
from toolkit.restoring.release import Fit, Given, Releases
from toolkit.stages.rewrite import FILLER
from toolkit.summary import Message, Summary
from toolkit.text.regex import regex
from toolkit.text.spacing import visible
from toolkit.text.squeezed import Squeezed

_FOREIGN = (
    "the report belongs to another file or another run; or, after --mode mask or remove, the "
    "release was edited or the report has lost columns"
)
_NOTHING = "it has none of the report's surrogates; the report may belong to another file"
_NO_ROWS = "left unchanged: the report has no rows for them"
_LOOSELY = "restored by looking for the surrogates, not by their places; read the result"
_FEW_COLUMNS = "restored from a report that lacks columns: spacing and rewritten numbers may differ"
_REMOVED = "what was removed can be put back only into the unchanged release"
_NO_PLACE = (
    "without released_start its surrogate has no sure place, or it has lost a leading zero; "
    f"{SPREADSHEET}"
)
_NO_ZERO = f"a spreadsheet may have dropped its number's leading zero; {SPREADSHEET}"
_NAME = regex(r"\w{3,}")
_LINE_END = regex(r"\r\n?|\n")


class Outcome(NamedTuple):
    document: Given
    account: Account | None  # That of the release which it is.
    edits: list[Edit]


def outcomes(
    file: Path,
    documents: Callable[[], Iterator[Given]],
    accounts: Sequence[Account],
    lang: str | None,
    summary: Summary,
) -> Iterator[Outcome]:
    """In a release, a document that has no rows had nothing to replace."""
    releases, probe = Releases(accounts), Releases(accounts)
    is_release = any(d.part and (probe.named(d.name) or probe.exact(d)) for d in documents())
    notices: Counter[str] = Counter()
    for document in documents():
        fit, named = releases.exact(document), releases.named(document.name)
        if not (named or document.has_id):
            _check_own_report(file, accounts)
        if fit and (document.part or not _goes_on(document.text, *fit)):
            outcome = Outcome(document, *fit)
        elif not accounts or (is_release and not named):
            outcome = Outcome(document, None, [])
            notices[_NO_ROWS] += 1
        else:
            must_fit = is_release or file.absolute().parent.name == "release"
            outcome, doubts = _loosely(
                document, fit, named if is_release else accounts, must_fit, lang
            )
            summary.failures += [Message(file, doubt) for doubt in doubts]
            notices[_LOOSELY] += 1
        if outcome.account and any(row.start < 0 for row in outcome.account.rows):
            notices[_FEW_COLUMNS] += 1
            short = filter(_may_lack_zeros, outcome.account.rows)
            summary.failures += [Message(file, _about(row, _NO_ZERO)) for row in short]
        yield outcome
    summary.notices += [Message(file, f"{n} document(s) {text}") for text, n in notices.items()]


def _about(row: Row, doubt: str) -> str:
    return f"the report's line {row.line}: {doubt}"


def _may_lack_zeros(row: Row) -> bool:
    """A long number's surrogate is as long as it is."""
    lengths = len(row.original), len(row.surrogate)
    return (
        (row.original + row.surrogate).isdecimal()
        and 3 < min(lengths) < max(lengths)
        and row.label not in ("MONEY", "NUMPLOT")
    )


def _goes_on(text: Squeezed, account: Account, edits: Sequence[Edit]) -> bool:
    """Whether somebody has written more after the release: no original has a surrogate's name."""
    names: set[str] = set()
    for row in account.rows:
        if row.label == "PER" and not is_placeholder(row.surrogate):
            names |= {*_NAME.findall(f"{row.surrogate} {row.lemma}")} - {
                *_NAME.findall(row.original)
            }
    after = _NAME.findall(text.raw, text.raw_end(edits[-1].end)) if names else []
    return any(word[0].isupper() for word in names.intersection(after))


def _check_own_report(file: Path, accounts: Sequence[Account]) -> None:
    """Labels are alike in all releases, so only its name shows that a file is another one."""
    given = {account.report for account in accounts}
    for own in {report.with_name(file.stem + REPORT) for report in given} - given:
        if own.is_file():
            raise ToolkitError(f"the report belongs to another file; its own is {own}")


def _loosely(
    document: Given, fit: Fit | None, accounts: Sequence[Account], must_fit: bool, lang: str | None
) -> tuple[Outcome, list[str]]:
    """With what was not settled. `must_fit` says that it claims to be a release."""
    from toolkit.restoring.derived import restore_derived  # It loads all the finders.

    text = document.text
    account, placed, lost = (*fit, []) if fit else _edited(text, accounts)
    # Only the documents of one report can have surrogates of their own.
    own = [a for a in accounts if fit or not account or a is account or a.report != account.report]
    rows = dict.fromkeys(
        row._replace(doc_id=f"{one.report} {one.id}")  # Two reports may have one id.
        for one in own
        for row in (*one.rows, *one.titles)
    )
    edits, doubts, is_proven, is_foreign = restore_derived(text, list(rows), placed, lang)
    if fit:  # As far as its last surrogate it is the release, and what stands there was kept.
        end = placed[-1].end
        edits = [*placed, *(edit for edit in edits if edit.end > end)]
        doubts = [doubt for doubt in doubts if doubt.offset >= text.raw_end(end)]
    if not (account or is_proven):
        if must_fit or is_foreign or not any(row.surrogate.strip(f" {FILLER}") for row in rows):
            raise ToolkitError(_FOREIGN)
        if not (edits or doubts):
            return Outcome(document, None, []), [_NOTHING]
    places = _places(document, [doubt.offset for doubt in doubts])
    messages = [f"{place}: {doubt.reason}" for place, doubt in zip(places, doubts, strict=True)]
    restored = Counter(edit.text for edit in set(edits).difference(placed))
    for row in lost:
        if not row.surrogate:
            messages.append(_about(row, _REMOVED))
        elif restored[row.original]:
            restored[row.original] -= 1
        elif row.start < 0 and visible(row.surrogate) in text.text:
            messages.append(_about(row, _NO_PLACE))
    return Outcome(document, account, edits), messages


def _edited(
    text: Squeezed, accounts: Sequence[Account]
) -> tuple[Account | None, list[Edit], list[Row]]:
    """The account that most of the text still follows, its edits, and the rows that it misses."""
    best: tuple[Account | None, list[Edit], list[Row]] = None, [], []
    places = locating.places_of(text, {visible(row.surrogate) for a in accounts for row in a.rows})
    for account in accounts:
        rows = account.rows
        if rows and rows[0].start < 0:
            found = locating.by_order(rows, text, places)
        else:
            found = locating.by_distance(rows, places)
        if 2 * len(found) >= len(rows) and len(found) > len(best[1]):
            best = account, list(found.values()), [row for row in rows if row not in found]
    return best


def _places(document: Given, offsets: Sequence[int]) -> Iterator[str]:
    part, raw = document.part, document.text.raw
    starts = part.starts if part else [0, *(end.end() for end in _LINE_END.finditer(raw))]
    for offset in offsets:
        index = bisect_right(starts, offset) - 1
        # An id may hold a name.
        line = f"document {document.number}, sentence {index + 1}" if part else f"line {index + 1}"
        yield f"{line}, column {offset - starts[index] + 1}"
