"""The refusals that have an HTTP status of their own."""

from toolkit.errors import ToolkitError


class NotFoundError(ToolkitError):
    pass


class BusyError(ToolkitError):
    """It may work later."""
