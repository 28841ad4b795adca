"""The `audit` command."""

import sys
from pathlib import Path
from typing import Any

import click

import toolkit
from toolkit.cli import options
from toolkit.cli.streams import Streams
from toolkit.cli.terminal import working
from toolkit.readers import has_pages


@click.command()
@click.argument("file", type=options.PATH)
@click.option("--report", type=options.PATH, help="The report whose originals are looked for.")
@click.option("--deep", is_flag=True, help="Read every page and picture by OCR, and any barcode.")
@options.knowledge
@options.lang
@options.encoding
@options.ocr
def audit(file: Path, report: Path | None, deep: bool, **chosen: Any) -> None:
    """Check that a report's originals are gone from a file.

    Without --report, list the personal data and the badly hidden text in any file. The exit code
    is 1 if anything is found, or if a part cannot be read.
    """
    with working(), Streams() as streams:
        settled = toolkit.Options(**options.settled({}, **chosen))
        read = streams.input(file)
        findings = toolkit.audit_file(read, report and streams.input(report), settled, deep)
    for finding in findings:
        click.echo(f"{'note: ' * (not finding.blocks)}{file}: {finding}")
    count = sum(finding.blocks for finding in findings)
    click.echo(f"Failed: {count} finding(s)" if count else "Passed: nothing blocks")
    if report and not deep and has_pages(read):
        click.echo("The pixels of scans and pictures were not read; --deep reads them")
    sys.exit(1 if count else 0)
