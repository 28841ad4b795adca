"""What all the routes share."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from flask import Blueprint, abort, current_app, request

from toolkit import limits
from toolkit.web.cases.desk import Desk

api = Blueprint("api", __name__, url_prefix="/api")


def desk() -> Desk:
    return cast(Desk, current_app.config["DESK"])


def body() -> object:
    request.max_content_length = limits.REQUEST_BYTES
    try:
        return json.loads(request.get_data() or "{}")
    except (ValueError, RecursionError):
        abort(400, "the body is not JSON")


def of_case(method: str, path: str = "", locks: bool = True) -> Callable[[Any], Any]:
    """The view gets the open case."""

    def register(view: Callable[..., Any]) -> Any:
        @wraps(view)
        def opened(case: str, **rest: Any) -> Any:
            work = desk().case(case)
            if not locks:
                return view(work, **rest)
            with work.lock:
                return view(work, **rest)

        return api.route(f"/cases/<case>{path}", methods=[method])(opened)

    return register
