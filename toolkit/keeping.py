"""Which originals a released text has kept on purpose. Its tags and the options tell."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from toolkit import labels, languages
from toolkit.audit.kept import Entry, Kept, entry_for
from toolkit.audit.originals import UNIQUE, Kind
from toolkit.audit.pieces import Piece
from toolkit.audit.search import Search
from toolkit.audit.words import as_read
from toolkit.cleaned import Cleaned
from toolkit.detect.passage import Passage
from toolkit.document import Mention, Part
from toolkit.folders import KEPT
from toolkit.job import REPORT, Product
from toolkit.knowledge.listed import listed
from toolkit.options import Options
from toolkit.readers.conllu import read_conllu
from toolkit.stages.iob import read_mentions
from toolkit.stages.memory.pieces import PER_SEGMENT
from toolkit.summary import Message
from toolkit.writers.files import new_draft

_LAW = "in a law's title"
_ELSEWHERE = "replaced only in another segment or document"
_SHARED = "a surname, street or company of another segment"


def draft_kept(source: Path, product: Product, search: Search, options: Options) -> Kept:
    """The list joins the product's drafts, unless it is empty."""
    parts = read_conllu(product.drafts[".conllu"], product.name)
    entries = [entry for part in parts for entry in _kept_in(part, search, options)]
    if kept := Kept(entries):
        draft = product.drafts[KEPT] = new_draft(product.drafts[REPORT].parent, private=True)
        draft.write_bytes(kept.to_tsv().encode())
    if lines := {entry.report_line for entry in entries if entry.reason == _ELSEWHERE}:
        notice = (
            f"{len(lines)} original(s) that one segment or document lost still stand in another; "
            f"see {Path(product.name).name}{KEPT}, and give --deny those that must go"
        )
        product.summary.notices.append(Message(source, notice))
    return kept


def _kept_in(part: Part, search: Search, options: Options) -> Iterator[Entry]:
    hits = search.hits(Piece("", part.text, document=part.document.id))
    if not (hits := [hit for hit in hits if hit.sought.kind is not Kind.DENIED]):
        return
    spans = _as_read(part.text, [*_judged(part, options), *_allowed(part, options)])
    for hit in hits:
        if span := next((it for it in spans if it.start < hit.end and hit.start < it.end), None):
            is_whole = span.label != "LAW" and hit.start <= span.start and span.end <= hit.end + 1
            yield entry_for(hit, span.found_by, anywhere=is_whole)
        elif hit.in_law:
            yield entry_for(hit, _LAW, anywhere=False)
        elif hit.is_foreign or part.document.scope == PER_SEGMENT:
            is_unique = hit.sought.kind in UNIQUE
            yield entry_for(hit, _ELSEWHERE if is_unique else _SHARED, anywhere=not is_unique)


def _judged(part: Part, options: Options) -> Iterator[Mention]:
    """Each has, as what found it, the reason why it is as it is."""
    for mention in read_mentions(part):
        if mention.label in labels.KEPT:
            yield mention._replace(found_by=_LAW)
        elif mention.label not in options.selected:
            yield mention._replace(found_by=f"{mention.label} is not replaced")
        elif options.preset:
            yield mention._replace(found_by=f"the {options.preset} preset")
        elif mention.label in labels.REPLACED:
            yield mention._replace(found_by="a surrogate, a country or a role")


def _allowed(part: Part, options: Options) -> Iterator[Mention]:
    if options.allowed:
        cleaned = Cleaned(part.text)
        language = languages.load(part.document.lang or options.one_lang or "en")
        for start, end, *_ in listed(options.allowed).find(Passage(cleaned.text, language)):
            yield Mention(*cleaned.raw_span(start, end), "", found_by="on the allow list")


def _as_read(text: str, mentions: Sequence[Mention]) -> list[Mention]:
    """With the offsets that hits have."""
    edges = sorted({0, *(edge for mention in mentions for edge in mention[:2])})
    lengths = (len(as_read(text[start:end])) for start, end in pairwise(edges))
    moved = dict(zip(edges, accumulate(lengths, initial=0), strict=True))
    return [mention.at(moved[mention.start], moved[mention.end]) for mention in mentions]
