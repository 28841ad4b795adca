"""The HTTP API. docs/http-api.md describes each route."""

from toolkit.web.api import cases, deciding, downloads, viewing  # noqa: F401 They add the routes.
from toolkit.web.api.routing import api

__all__ = ["api"]
