"""The `audit` command: a report's originals in a file, or else all that the file gives away."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from toolkit import languages
from toolkit.audit.findings import findings_of, hits_in_file
from toolkit.audit.kept import Kept, read_kept
from toolkit.audit.pieces import Depth, Flaw
from toolkit.audit.programs import ocr_models
from toolkit.audit.search import Search
from toolkit.batches.folders import KEPT
from toolkit.errors import ToolkitError, UsageError, explain, explained
from toolkit.jobs.job import REPORT
from toolkit.languages.identify import identify
from toolkit.options import Options
from toolkit.readers.report import Row, stream_report
from toolkit.summary import Finding
from toolkit.system.hush import hushed

_SAMPLE = 200  # The rows that tell a report's language.


@explained()
@hushed()
def audit(path: Path, report: Path | None, deep: bool, options: Options) -> list[Finding]:
    for given in filter(None, (path, report)):
        if not given.is_file():
            cause = "is a folder; give one file" if given.is_dir() else "no such file"
            raise UsageError(f"{given}: {cause}")
    try:
        if report is None:
            from toolkit.checking.listing import list_findings

            return list_findings(path, deep, options)
        return _against(path, report, deep, options)
    except ToolkitError:
        raise
    except Exception as error:
        return [Finding("", f"cannot be read: {explain(error)}")]


def _against(path: Path, report: Path, deep: bool, options: Options) -> list[Finding]:
    search = search_for(report, options.encoding, options, with_minor=True)
    search.allow(options.allowed)
    listed = report.with_name(report.name.removesuffix(REPORT) + KEPT)
    kept = Kept(read_kept(listed) if listed.is_file() else ())
    models = ocr_models(*search.languages) if deep else ()
    found = hits_in_file(
        path, path.name, search, Depth(models, options.ocr_timeout, deep), options.encoding
    )
    return findings_of(it if isinstance(it, Flaw) else kept.others(it) for it in found)


def search_for(
    report: Path, encoding: str | None, options: Options, with_minor: bool = False
) -> Search:
    rest = _rows(report, encoding)
    rows = list(islice(rest, _SAMPLE))
    named = (row.lang for row in rows if row.lang in languages.SUPPORTED)
    lang = options.one_lang or next(named, "") or identify(" ".join(row.original for row in rows))
    lang = lang if lang in languages.SUPPORTED else "en"
    return Search(chain(rows, rest), options.denied, lang, with_minor)


def _rows(report: Path, encoding: str | None) -> Iterator[Row]:
    try:
        yield from stream_report(report, encoding)
    except ToolkitError as error:
        raise UsageError(f"{report}: {error}") from None
