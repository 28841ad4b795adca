"""The quick audit of a draft, before it is released."""

from toolkit.audit.findings import findings_of, hits_in_file
from toolkit.audit.kept import Kept
from toolkit.audit.pieces import Depth, Flaw
from toolkit.checking.auditing import search_for
from toolkit.checking.keeping import by_field, draft_kept, kept_in_text
from toolkit.jobs.drafting import given_back
from toolkit.jobs.job import PRIVATE, REPORT, Job, Product
from toolkit.readers import LAID_OUT_SUFFIXES, memory_kind
from toolkit.readers.bitext.kinds import RECORDS
from toolkit.readers.report import stream_report
from toolkit.readers.text import OUR_OWN
from toolkit.summary import Finding, Message

_NAMED = 3  # Findings in a message.


def finished(holds: bool, product: Product, job: Job) -> Product:
    """With a laid-out file given back, and all of it audited."""
    return _audited(given_back(job, product), job, holds)


def _audited(product: Product, job: Job, holds: bool) -> Product:
    """A failure in its summary says that it must be held back.

    Without `holds` nothing fails, but what the options keep is listed for a later audit.
    """
    source, options = job.input.path, job.options
    if not holds and (options.format or not options.keeps):
        return product
    search = search_for(product.drafts[REPORT], OUR_OWN, options)
    depth = Depth(timeout=options.ocr_timeout)
    encoding = None if job.memory else OUR_OWN  # A memory keeps the one that it came in.
    found = {
        suffix: list(hits_in_file(draft, product.name + suffix, search, depth, encoding))
        for suffix, draft in product.drafts.items()
        if suffix not in PRIVATE
    }
    if all(it == [] for own in found.values() for it in own):
        return product
    entries = kept_in_text(product, search, options)
    kept = Kept(entries)
    for suffix, own in found.items():
        left = [it if isinstance(it, Flaw) else kept.others(it) for it in own]
        has_fields = options.fields and suffix != ".conllu"
        if has_fields and memory_kind(source, options.encoding) == RECORDS:
            left, untouched = by_field(product.drafts[suffix], left, search, options)
            entries += untouched
        if holds and not product.summary.failures and (findings := findings_of(left)):
            product.summary.failures.append(Message(source, _told(suffix, findings)))
            originals = {row.line: row.original for row in stream_report(product.drafts[REPORT])}
            quoted = [it._replace(text=originals.get(it.report_line, "")) for it in findings]
            product.summary.held[source] = quoted
    draft_kept(source, product, entries)
    return product


def _told(suffix: str, findings: list[Finding]) -> str:
    more = f"; and {len(findings) - _NAMED} more" * (len(findings) > _NAMED)
    listed = "; ".join(map(str, findings[:_NAMED])) + more
    remedy = "give --deny what must go, as it is spelt there"
    if suffix in LAID_OUT_SUFFIXES:
        remedy += ", or use --layout plain"
    return (
        f"its {suffix} failed the audit and is in private/held: {listed}. To release it, {remedy}"
    )
