"""The Flask application: who may ask, what every answer carries, and how errors are told."""

import hmac
import logging

from flask import Flask, Response, abort, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.review.decisions import explained
from toolkit.web.api import cases, deciding, downloads, viewing  # noqa: F401 They add the routes.
from toolkit.web.api.routing import api
from toolkit.web.cases.desk import Desk
from toolkit.web.cases.errors import BusyError, NotFoundError, told
from toolkit.web.catalogues import catalogue

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",  # A deleted case must not live on in the browser's cache.
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_STATUSES = {NotFoundError: 404, BusyError: 409}


def create_app(desk: Desk, token: str) -> Flask:
    app = Flask(__name__)
    app.config.update(
        DESK=desk, MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES, TRUSTED_HOSTS=["127.0.0.1", "localhost"]
    )
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.register_blueprint(api)
    app.register_error_handler(Exception, _told)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/messages/<locale>.json")
    def messages(locale: str) -> dict[str, str]:
        return catalogue(locale)

    @app.before_request
    def guard() -> None:
        """The token is in no cookie, which any other port of this machine would be sent."""
        if request.origin not in (None, f"http://{request.host}"):
            abort(403, "requests from another site are refused")
        given = request.authorization and request.authorization.token
        is_right = hmac.compare_digest((given or "").encode(), token.encode())
        if request.path.startswith(f"{api.url_prefix}/") and not is_right:
            abort(401, "the token is missing or wrong; open the link that pseudokit printed")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def _told(error: Exception) -> tuple[dict[str, str], int]:
    """Flask would log a traceback, whose message may quote a document."""
    if isinstance(error, RequestEntityTooLarge):
        return {"error": f"it is over the limit of {request.max_content_length} bytes"}, 413
    if isinstance(error, HTTPException):
        return {"error": error.description or error.name}, error.code or 500
    if isinstance(error, ValidationError):
        return {"error": explained(error)}, 422
    if isinstance(error, ToolkitError):
        return {"error": str(error)}, _STATUSES.get(type(error), 422)
    logging.getLogger(__name__).error("%s: %s", request.endpoint, told(error))
    return {"error": told(error)}, 507 if isinstance(error, OSError) else 500
