"""A document's sheets and their pictures."""

import base64
from dataclasses import replace

from flask import request

from toolkit.review.sheets import Sheet, Sheets, proof_of, version_of
from toolkit.web.api import sheet_views
from toolkit.web.api.routing import desk, of_case
from toolkit.web.api.views import Json
from toolkit.web.cases.casework import Casework
from toolkit.web.cases.errors import NotFoundError

_WIDEST = 2400  # Pixels.


def _sheets(work: Casework, name: str) -> Sheets:
    if name not in work.ready().sheets:
        raise NotFoundError("the case has no such document, or has not read it")
    return work.ready().sheets[name]


def _sheet(sheets: Sheets, number: int) -> Sheet:
    if number >= len(sheets.all):
        raise NotFoundError("the document has no such sheet")
    return sheets.all[number]


@of_case("GET", "/documents/<name>/sheets")
def outline(work: Casework, name: str) -> list[Json]:
    return sheet_views.outline(_sheets(work, name))


@of_case("GET", "/documents/<name>/sheets/<int:number>")
def sheet(work: Casework, name: str, number: int) -> Json:
    sheets = _sheets(work, name)
    return sheet_views.sheet(work.ready(), sheets.paper, _sheet(sheets, number))


@of_case("GET", "/documents/<name>/sheets/<int:number>/<any(original,result):side>", locks=False)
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
    jpeg, boxes, words = desk().workers.draw(proof)
    return {
        "version": version,
        "boxes": {it["at"]: own for it, own in zip(marked, boxes, strict=True)},
        "words": [[f"{word} ", *box] for word, box in words],
        "jpeg": base64.b64encode(jpeg).decode(),
    }
