"""The refusals that have an HTTP status of their own, and how any error is told."""

from toolkit.errors import ToolkitError, explain


class NotFoundError(ToolkitError):
    pass


class BusyError(ToolkitError):
    """It may work later."""


def told(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        cause = error.strerror.lower()
        return f"the case cannot be saved: {cause}; nothing is lost; put that right and try again"
    return explain(error)
