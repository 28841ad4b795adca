"""What there is to decide, and deciding it."""

from collections.abc import Callable
from typing import cast

from flask import request

from toolkit import languages
from toolkit.review import decisions
from toolkit.review.decisions import Add, decision_of
from toolkit.review.searching import likeliest_label, missed_in
from toolkit.web.api import views
from toolkit.web.api.routing import body, of_case
from toolkit.web.api.views import Json
from toolkit.web.cases.casework import Casework
from toolkit.web.cases.errors import NotFoundError


@of_case("GET", "/entities")
def entities(work: Casework) -> list[Json]:
    return views.entities(work.loaded) if work.loaded else []


@of_case("GET", "/entities/<name>")
def entity(work: Casework, name: str) -> Json:
    if not (own := work.ready().review.state.entities.get(name)):
        raise NotFoundError("the case has no such entity")
    return views.entity(work.ready(), own)


@of_case("GET", "/queue")
def queue(work: Casework) -> list[Json]:
    return views.queue(work.loaded) if work.loaded else []


@of_case("GET", "/marks")
def marks(work: Casework) -> list[Json]:
    return views.marks(work.loaded) if work.loaded else []


@of_case("GET", "/search")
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


@of_case("POST", "/decisions")
def decide(work: Casework) -> Json:
    decision = decision_of(body())
    return _after(work, lambda: work.decide(decision))


@of_case("POST", "/undo")
def undo(work: Casework) -> Json:
    return _after(work, work.undo)


@of_case("POST", "/redo")
def redo(work: Casework) -> Json:
    return _after(work, work.decide)


def _after(work: Casework, change: Callable[[], decisions.Decision]) -> Json:
    before = work.ready().review.state
    decision = views.stored(change())
    changes = views.changes(before, work.ready().review.state)
    return {"decision": decision, **changes, "case": views.case(work)}
