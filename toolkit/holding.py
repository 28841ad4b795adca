"""The quick audit of a draft, before it is released."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from toolkit.audit.findings import Finding, findings_of, hits_in_file
from toolkit.audit.pieces import Depth, Flaw
from toolkit.auditing import search_for
from toolkit.batch import explain
from toolkit.inputs import Input
from toolkit.job import PRIVATE, REPORT, Job, Product, Work
from toolkit.keeping import draft_kept
from toolkit.options import Options
from toolkit.readers import LAID_OUT, SUFFIXES
from toolkit.summary import Message

Products = Generator[tuple[Input, Product | Message], None, None]
_NAMED = 3  # Findings in a message.


def with_audit(work: Work, holds: bool, job: Job) -> Product:
    return _audited(job.input.path, work(job), job.options, holds)


def each_audited(products: Products, options: Options, holds: bool) -> Products:
    with closing(products):
        for given, product in products:
            try:
                if isinstance(product, Product):
                    product = _audited(given.path, product, options, holds)
            except Exception as error:
                product = Message(given.path, explain(error))
            yield given, product


def _audited(source: Path, product: Product, options: Options, holds: bool) -> Product:
    """A failure in its summary says that it must be held back.

    Without `holds` nothing is searched, but what the options keep is listed for a later audit.
    """
    if not holds:
        if not options.format and (
            options.types or options.modes or options.preset or options.allowed
        ):
            draft_kept(source, product, search_for(product.drafts[REPORT], options), options)
        return product
    search, depth = search_for(product.drafts[REPORT], options), Depth(timeout=options.ocr_timeout)
    found = {
        suffix: list(hits_in_file(draft, product.name + suffix, search, depth))
        for suffix, draft in product.drafts.items()
        if suffix not in PRIVATE
    }
    if not any(map(any, found.values())):
        return product
    kept = draft_kept(source, product, search, options)
    for suffix, own in found.items():
        if left := findings_of(it if isinstance(it, Flaw) else kept.others(it) for it in own):
            product.summary.failures.append(Message(source, _told(suffix, left)))
            break
    return product


def _told(suffix: str, findings: list[Finding]) -> str:
    more = f"; and {len(findings) - _NAMED} more" * (len(findings) > _NAMED)
    listed = "; ".join(map(str, findings[:_NAMED])) + more
    remedy = "give --deny what must go, in the spelling that it has there"
    if any(suffix in SUFFIXES[laid_out].split() for laid_out in LAID_OUT):
        remedy += ", or use --layout plain"
    return (
        f"its {suffix} failed the audit and is in private/held: {listed}. To release it, {remedy}"
    )
