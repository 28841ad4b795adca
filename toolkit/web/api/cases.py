"""Cases, and the files in them."""

import io
from typing import Literal

from flask import abort, request

from toolkit import limits
from toolkit.options import MODES
from toolkit.profiles import LANGUAGES
from toolkit.review import decisions
from toolkit.review.decisions import Strict
from toolkit.web.api import views
from toolkit.web.api.example import example
from toolkit.web.api.routing import api, body, desk, of_case
from toolkit.web.api.views import Json
from toolkit.web.cases.casework import Casework


class Chosen(Strict):
    lang: str | None = None
    mode: str = "surrogate"
    preset: str | None = None


class NewCase(Chosen):
    name: decisions.Title = ""


class Recoding(Strict):
    encoding: Literal["cp1252", "cp850", "mac_roman", "cp1250", "cp852", "iso8859_2", "cp1251"]


@api.get("/about")
def about() -> Json:
    return {
        "upload_limit": limits.UPLOAD_BYTES,
        "languages": LANGUAGES,
        "modes": MODES,
        "labels": decisions.LABELS,
        "options": views.chosen(desk().options),
    }


@api.get("/cases")
def cases() -> list[Json]:
    return sorted(map(views.listed, desk().cases()), key=lambda it: it["changed"], reverse=True)


@api.post("/cases")
def new_case() -> tuple[Json, int]:
    given = NewCase.model_validate(body())
    work = desk().create(given.name, **given.model_dump(exclude={"name"}, exclude_unset=True))
    with work.lock:
        return views.case(work), 201


@api.delete("/cases/<case>")
def delete_case(case: str) -> tuple[str, int]:
    desk().delete(case)
    return "", 204


@of_case("GET")
def case(work: Casework) -> Json:
    return views.case(work)


@of_case("PATCH")
def change_options(work: Casework) -> Json:
    work.set_options(**Chosen.model_validate(body()).model_dump(exclude_unset=True))
    return views.case(work)


@of_case("POST", "/documents", locks=False)
def upload(work: Casework) -> tuple[Json, int]:
    if request.mimetype == "multipart/form-data":
        abort(415, "send the file itself as the body, and its name as ?name=")
    return {"name": work.add(request.args.get("name", ""), request.stream)}, 201


@of_case("POST", "/example", locks=False)
def add_example(work: Casework) -> tuple[Json, int]:
    name, data = example(request.args.get("lang", "en"))
    return {"name": work.add(name, io.BytesIO(data))}, 201


@of_case("PATCH", "/documents/<name>")
def recode(work: Casework, name: str) -> tuple[str, int]:
    work.recode(name, Recoding.model_validate(body()).encoding)
    return "", 204


@of_case("DELETE", "/documents/<name>")
def remove(work: Casework, name: str) -> tuple[str, int]:
    work.remove(name)
    return "", 204
