"""The export, and all that can be downloaded."""

import io
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from flask import Response, send_file

from toolkit.review import decisions
from toolkit.review.tags import corrected_conllu
from toolkit.web.api import views
from toolkit.web.api.routing import of_case
from toolkit.web.api.views import Json
from toolkit.web.cases.casework import Casework
from toolkit.web.cases.errors import BusyError, NotFoundError
from toolkit.web.cases.exporting import write_zip


@of_case("POST", "/export")
def start_export(work: Casework) -> tuple[Json, int]:
    work.export()
    return views.export(work), 202


@of_case("GET", "/export")
def export(work: Casework) -> Json:
    return views.export(work)


def _exported(work: Casework, under: str) -> dict[str, Path]:
    if work.exporter.is_running or not work.is_exported:
        raise BusyError("the case has changed since its last export, or has none; export it")
    if not (files := work.exporter.written(under)):
        raise NotFoundError("nothing was released; see the export's failures")
    return files


@of_case("GET", "/export/release.zip")
def release_zip(work: Casework) -> Response:
    return _zipped(work, "release.zip", _exported(work, "release").items())


@of_case("GET", "/export/release/<path:name>")
def released_file(work: Casework, name: str) -> Response:
    if not (path := _exported(work, "release").get(f"release/{name}")):
        raise NotFoundError("the release has no such file")
    return send_file(path, "application/octet-stream", as_attachment=True)


@of_case("GET", "/export/reports.zip")
def reports_zip(work: Casework) -> Response:
    return _zipped(work, "SECRET-reports.zip", _exported(work, "private").items())


@of_case("GET", "/tags.zip")
def tags_zip(work: Casework) -> Response:
    review = work.ready().review
    members = (
        (f"private/{paper.read.job.input.name}.conllu", corrected_conllu(paper, review.state))
        for paper in review.draft.papers
    )
    return _zipped(work, "SECRET-tags.zip", members)


@of_case("GET", "/decisions.json")
def decisions_file(work: Casework) -> Response:
    data = io.BytesIO(decisions.to_json(work.stored).encode())
    return send_file(data, "application/json", True, "SECRET-decisions.json")


def _zipped(
    work: Casework, name: str, members: Iterable[tuple[str, Path | Iterable[str]]]
) -> Response:
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(tempfile.TemporaryFile(dir=work.folder.scratch))
        write_zip(file, members)
        file.seek(0)
        unless_sent.pop_all()  # The response closes it.
    return send_file(file, "application/zip", True, name)
