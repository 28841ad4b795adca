"""Searches each text of a file, and makes findings of the hits."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from toolkit.audit.originals import Kind
from toolkit.audit.pieces import Depth, Flaw, Piece, Sort
from toolkit.audit.search import DENY_LIST, Hit, Search
from toolkit.audit.unpacking import unpack
from toolkit.summary import Finding

_NOUNS = {
    Kind.DENIED: "a denied string",
    Kind.NUMBER: "a number",
    Kind.ADDRESS: "an e-mail or web address",
    Kind.FULL_NAME: "a full name",
    Kind.PHRASE: "a name or address",
    Kind.SURNAME: "a surname",
    Kind.MINOR: "an original that many share",
}


def hits_in_file(
    path: Path, name: str, search: Search, depth: Depth, encoding: str | None = None
) -> Iterator[list[Hit] | Flaw]:
    """The hits of one text at a time. `name` is the one that the file goes by."""
    seen: set[tuple[int, Sort]] = set()
    yield search.hits(Piece("the file's name", Path(name).with_suffix("").as_posix()))
    for piece in unpack(path, name, depth, encoding):
        if isinstance(piece, Flaw):
            yield piece
        elif piece.numbers or (mark := (hash(piece.text), piece.sort)) not in seen:
            if hits := search.hits(piece):
                yield hits
            if not piece.numbers and not (hits and piece.place.startswith("page")):
                seen.add(mark)


def findings_of(found: Iterable[list[Hit] | Flaw]) -> list[Finding]:
    """One for each original at each place."""
    findings: dict[tuple[str, object], Finding] = {}
    for hits in found:
        if isinstance(hits, Flaw):
            findings[hits] = Finding(*hits)
            continue
        spans: dict[str, int] = {}  # How far the findings at each place reach.
        for hit in sorted(hits, key=lambda hit: hit.sought.kind is Kind.MINOR):
            kind, label = hit.sought.kind, hit.sought.label
            if kind is Kind.MINOR or hit.end > spans.get(hit.place, 0):
                spans[hit.place] = hit.end
                finding = Finding(
                    hit.place, _NOUNS[kind], label, hit.line, "", kind is not Kind.MINOR
                )
                identity = hit.sought.key if hit.line == DENY_LIST else hit.line
                findings.setdefault((hit.place, identity), finding)
    return list(findings.values())
