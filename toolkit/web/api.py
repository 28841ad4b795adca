"""The HTTP API. docs/http-api.md describes each route."""

import base64
import io
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any, cast

from flask import Blueprint, Response, abort, current_app, request, send_file

from toolkit import languages
from toolkit.options import LANGUAGES, MODES
from toolkit.review import decisions
from toolkit.review.decisions import Add, Strict, decision_of
from toolkit.review.searching import likeliest_label, missed_in
from toolkit.review.sheets import Sheet, Sheets, proof_of, version_of
from toolkit.review.tags import corrected_conllu
from toolkit.web import sheet_views, views
from toolkit.web.casework import BusyError, Casework, NotFoundError
from toolkit.web.desk import Desk
from toolkit.web.example import example
from toolkit.web.exporting import write_zip
from toolkit.web.folder import MOST_BYTES
from toolkit.web.views import Json

api = Blueprint("api", __name__, url_prefix="/api")
_WIDEST = 2400  # Pixels.
_LONGEST_JSON = 1_000_000


class Chosen(Strict):
    lang: str | None = None
    mode: str = "surrogate"
    preset: str | None = None


class NewCase(Chosen):
    name: decisions.Title = ""


def _desk() -> Desk:
    return cast(Desk, current_app.config["DESK"])


def _body() -> object:
    request.max_content_length = _LONGEST_JSON
    return request.get_json(force=True) if request.content_length else {}


def _of_case(method: str, path: str = "", locks: bool = True) -> Callable[[Any], Any]:
    """The view gets the open case."""

    def register(view: Callable[..., Any]) -> Any:
        @wraps(view)
        def opened(case: str, **rest: Any) -> Any:
            work = _desk().case(case)
            if not locks:
                return view(work, **rest)
            with work.lock:
                return view(work, **rest)

        return api.route(f"/cases/<case>{path}", methods=[method])(opened)

    return register


@api.get("/about")
def about() -> Json:
    options = _desk().options
    return {
        "upload_limit": MOST_BYTES,
        "languages": LANGUAGES,
        "modes": MODES,
        "labels": decisions.LABELS,
        "options": {"lang": options.lang, "mode": options.mode, "preset": options.preset},
    }


@api.get("/cases")
def cases() -> list[Json]:
    return sorted(map(views.listed, _desk().cases()), key=lambda it: it["changed"], reverse=True)


@api.post("/cases")
def new_case() -> tuple[Json, int]:
    given = NewCase.model_validate(_body())
    work = _desk().create(given.name, **given.model_dump(exclude={"name"}, exclude_unset=True))
    with work.lock:
        return views.case(work), 201


@api.delete("/cases/<case>")
def delete_case(case: str) -> tuple[str, int]:
    _desk().delete(case)
    return "", 204


@_of_case("GET")
def case(work: Casework) -> Json:
    return views.case(work)


@_of_case("PATCH")
def change_options(work: Casework) -> Json:
    work.set_options(**Chosen.model_validate(_body()).model_dump(exclude_unset=True))
    return views.case(work)


@_of_case("POST", "/documents", locks=False)
def upload(work: Casework) -> tuple[Json, int]:
    if request.mimetype == "multipart/form-data":
        abort(415, "send the file itself as the body, and its name as ?name=")
    return {"name": work.add(request.args.get("name", ""), request.stream)}, 201


@_of_case("POST", "/example", locks=False)
def add_example(work: Casework) -> tuple[Json, int]:
    name, data = example(request.args.get("lang", "en"))
    return {"name": work.add(name, io.BytesIO(data))}, 201


@_of_case("DELETE", "/documents/<name>")
def remove(work: Casework, name: str) -> tuple[str, int]:
    work.remove(name)
    return "", 204


@_of_case("GET", "/entities")
def entities(work: Casework) -> list[Json]:
    return views.entities(work.loaded) if work.loaded else []


@_of_case("GET", "/entities/<name>")
def entity(work: Casework, name: str) -> Json:
    if not (own := work.ready().review.state.entities.get(name)):
        raise NotFoundError("the case has no such entity")
    return views.entity(work.ready(), own)


@_of_case("GET", "/queue")
def queue(work: Casework) -> list[Json]:
    return views.queue(work.loaded) if work.loaded else []


@_of_case("GET", "/marks")
def marks(work: Casework) -> list[Json]:
    return views.marks(work.loaded) if work.loaded else []


@_of_case("GET", "/search")
def search(work: Casework) -> Json:
    loaded = work.ready()
    papers, state = loaded.review.draft.papers, loaded.review.state
    asked = {"text": request.args.get("text", ""), "label": request.args.get("label", "PER")}
    wanted = cast(Add, decision_of({"action": "add", **asked}))
    guess = likeliest_label(wanted.text, languages.load(papers[0].lang))
    label = wanted.label if "label" in request.args else guess
    found = [(it, own) for it in papers for own in missed_in(it, state, wanted.text, label)[0]]
    places = [views.place(loaded, *it) for it in found[:50]]
    return {"label": label, "count": len(found), "places": places}


@_of_case("POST", "/decisions")
def decide(work: Casework) -> Json:
    decision = decision_of(_body())
    return _after(work, lambda: work.decide(decision))


@_of_case("POST", "/undo")
def undo(work: Casework) -> Json:
    return _after(work, work.undo)


@_of_case("POST", "/redo")
def redo(work: Casework) -> Json:
    return _after(work, work.decide)


def _after(work: Casework, change: Callable[[], decisions.Decision]) -> Json:
    before = work.ready().review.state
    decision = views.stored(change())
    changes = views.changes(before, work.ready().review.state)
    return {"decision": decision, **changes, "case": views.case(work)}


def _sheets(work: Casework, name: str) -> Sheets:
    if name not in work.ready().sheets:
        raise NotFoundError("the case has no such document, or has not read it")
    return work.ready().sheets[name]


def _sheet(sheets: Sheets, number: int) -> Sheet:
    if number >= len(sheets.all):
        raise NotFoundError("the document has no such sheet")
    return sheets.all[number]


@_of_case("GET", "/documents/<name>/sheets")
def outline(work: Casework, name: str) -> list[Json]:
    return sheet_views.outline(_sheets(work, name))


@_of_case("GET", "/documents/<name>/sheets/<int:number>")
def sheet(work: Casework, name: str, number: int) -> Json:
    sheets = _sheets(work, name)
    return sheet_views.sheet(work.ready(), sheets.paper, _sheet(sheets, number))


@_of_case("GET", "/documents/<name>/sheets/<int:number>/<any(original,result):side>", locks=False)
def picture(work: Casework, name: str, number: int, side: str) -> Json:
    width = min(max(request.args.get("width", 1000, int), 50), _WIDEST)
    with work.lock:
        loaded, sheets = work.ready(), _sheets(work, name)
        if not (page := _sheet(sheets, number).page):
            raise NotFoundError("that sheet is text, and has no picture")
        state = loaded.review.state if side == "result" else None
        marked = sheet_views.marked_on(loaded, sheets.paper, page) if state else []
        texts = [
            (it["text"] if it["result"] is None else it["result"], it["boxes"]) for it in marked
        ]
        proof = replace(
            proof_of(sheets.paper, state, page, width, work.folder.scratch), texts=texts
        )
        version = state and version_of(sheets.paper, state, page)
    jpeg, boxes, words = _desk().workers.draw(proof)
    return {
        "version": version,
        "boxes": {it["at"]: own for it, own in zip(marked, boxes, strict=True)},
        "words": [[f"{word} ", *box] for word, box in words],
        "jpeg": base64.b64encode(jpeg).decode(),
    }


@_of_case("POST", "/export")
def start_export(work: Casework) -> tuple[Json, int]:
    work.export()
    return views.export(work), 202


@_of_case("GET", "/export")
def export(work: Casework) -> Json:
    return views.export(work)


def _exported(work: Casework, under: str) -> dict[str, Path]:
    if work.exporter.is_running or not work.is_exported:
        raise BusyError("the case has changed since its last export, or has none; export it")
    if not (files := work.exporter.written(under)):
        raise NotFoundError("nothing was released; see the export's failures")
    return files


@_of_case("GET", "/export/release.zip")
def release_zip(work: Casework) -> Response:
    return _zipped(work, "release.zip", _exported(work, "release").items())


@_of_case("GET", "/export/release/<path:name>")
def released_file(work: Casework, name: str) -> Response:
    if not (path := _exported(work, "release").get(f"release/{name}")):
        raise NotFoundError("the release has no such file")
    return send_file(path, "application/octet-stream", as_attachment=True)


@_of_case("GET", "/export/reports.zip")
def reports_zip(work: Casework) -> Response:
    return _zipped(work, "SECRET-reports.zip", _exported(work, "private").items())


@_of_case("GET", "/tags.zip")
def tags_zip(work: Casework) -> Response:
    review = work.ready().review
    members = (
        (f"private/{paper.read.job.input.name}.conllu", corrected_conllu(paper, review.state))
        for paper in review.draft.papers
    )
    return _zipped(work, "SECRET-tags.zip", members)


@_of_case("GET", "/decisions.json")
def decisions_file(work: Casework) -> Response:
    data = io.BytesIO(decisions.to_json(work.stored).encode())
    return send_file(data, "application/json", True, "SECRET-decisions.json")


def _zipped(
    work: Casework, name: str, members: Iterable[tuple[str, Path | Iterable[str]]]
) -> Response:
    file = tempfile.TemporaryFile(dir=work.folder.scratch)  # noqa: SIM115 The response closes it.
    write_zip(file, members)
    file.seek(0)
    return send_file(file, "application/zip", True, name)
