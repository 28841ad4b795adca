"""Which originals a released text has kept on purpose. Its tags and the options tell."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from toolkit import labels, languages
from toolkit.audit.kept import Entry, entry_for
from toolkit.audit.originals import UNIQUE, Kind
from toolkit.audit.pieces import Flaw, Piece
from toolkit.audit.search import Hit, Search
from toolkit.audit.words import as_read
from toolkit.batches.folders import KEPT
from toolkit.detect.passage import Passage
from toolkit.document import Mention, Part
from toolkit.jobs.job import REPORT, Product
from toolkit.knowledge.listed import listed
from toolkit.knowledge.spans import merged, touching
from toolkit.options import Options
from toolkit.readers.bitext import read_segments
from toolkit.readers.bitext.kinds import RECORDS
from toolkit.readers.conllu import read_conllu
from toolkit.stages.iob import read_mentions
from toolkit.stages.memory.pieces import PER_SEGMENT
from toolkit.summary import Message
from toolkit.system.files import new_draft
from toolkit.text.cleaned import Cleaned
from toolkit.writers.report import to_tsv

_LAW, _ALLOWED = "in a law's title", "on the allow list"
_SHARED = "a surname, street or company of another segment"
_ELSEWHERE, _UNTOUCHED = "not found in this segment or document", "outside the chosen fields"
_NOTICES = {
    _ELSEWHERE: "in segments or documents where they were not found; --deny takes them out",
    _UNTOUCHED: "in fields that were not chosen; --field adds one",
}


def draft_kept(source: Path, product: Product, entries: Sequence[Entry]) -> None:
    """The list joins the product's drafts, unless it is empty."""
    if entries:
        draft = product.drafts[KEPT] = new_draft(product.drafts[REPORT].parent, private=True)
        draft.write_bytes(to_tsv([Entry._fields, *dict.fromkeys(entries)]).encode())
    for reason, where in _NOTICES.items():
        if lines := {entry.report_line for entry in entries if entry.reason == reason}:
            notice = f"{len(lines)} original(s), listed in *{KEPT}, still stand {where}"
            product.summary.notices.append(Message(source, notice))


def kept_in_text(product: Product, search: Search, options: Options) -> list[Entry]:
    parts = read_conllu(product.drafts[".conllu"], product.name)
    kept = (it for part in parts for it in _kept_in(part, search, options, product.spared))
    return list(dict.fromkeys(kept))


def by_field(
    records: Path, found: Sequence[list[Hit] | Flaw], search: Search, options: Options
) -> tuple[list[list[Hit] | Flaw], list[Entry]]:
    """What was found in the chosen fields of JSON Lines, and the entries of the others."""
    hits = [hit for own in found if not isinstance(own, Flaw) for hit in own]
    places = {hit.place for hit in hits}
    segments = read_segments(records, RECORDS, None, languages.SUPPORTED, [], options.fields)
    chosen = {
        (where, hit.sought)
        for _, where, texts in segments
        if where in places
        for text in texts
        for hit in search.hits(Piece("", text.text))
    }
    inside = [hit for hit in hits if (hit.place, hit.sought) in chosen]
    entries = [
        entry_for(hit, _UNTOUCHED, False) for hit in hits if (hit.place, hit.sought) not in chosen
    ]
    return [inside, *(own for own in found if isinstance(own, Flaw))], entries


def _kept_in(part: Part, search: Search, options: Options, spared: str) -> Iterator[Entry]:
    hits = search.hits(Piece("", part.text, document=part.document.id))
    if not (hits := [hit for hit in hits if hit.sought.kind is not Kind.DENIED]):
        return
    reasons = [
        _as_read(part.text, merged(list(_listed(part, options, spared, "kept in review")))),
        _as_read(part.text, list(_judged(part, options))),
        _as_read(part.text, merged(list(_listed(part, options, options.allowed, _ALLOWED)))),
    ]
    for hit in hits:
        own = Mention(hit.start, hit.end, "")
        if touched := [span for spans in reasons for span in touching(spans, own)]:
            span = touched[0]
            is_whole = span.label != "LAW" and hit.start <= span.start and span.end <= hit.end + 1
            yield entry_for(hit, span.found_by, anywhere=is_whole)
        elif hit.sought.is_guess:
            yield entry_for(hit, "a doubtful name, which the text does not bear out", True)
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


def _listed(part: Part, options: Options, lines: str, reason: str) -> Iterator[Mention]:
    if lines:
        cleaned = Cleaned(part.text)
        language = languages.load(part.document.lang or options.one_lang or "en")
        for start, end, *_ in listed(lines).find(Passage(cleaned.text, language)):
            yield Mention(*cleaned.raw_span(start, end), "", found_by=reason)


def _as_read(text: str, mentions: Sequence[Mention]) -> list[Mention]:
    """With the offsets that hits have."""
    edges = sorted({0, *(edge for mention in mentions for edge in mention[:2])})
    lengths = (len(as_read(text[start:end])) for start, end in pairwise(edges))
    moved = dict(zip(edges, accumulate(lengths, initial=0), strict=True))
    return [mention.at(moved[mention.start], moved[mention.end]) for mention in mentions]
