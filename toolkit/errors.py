"""Errors that users see. Each says where, why and what to do, and never quotes a document."""


class ToolkitError(Exception):
    """One input could not be done. The caller adds the file's name."""


class UsageError(ToolkitError):
    """The options are wrong, so no input can be done."""


class PageError(ToolkitError):
    def __init__(self, page: int, advice: str) -> None:
        super().__init__(page, advice)  # Lets it cross process boundaries.

    def __str__(self) -> str:
        return "page {}: {}".format(*self.args)


class LineError(ToolkitError):
    def __init__(self, line: int, advice: str) -> None:
        super().__init__(line, advice)

    def __str__(self) -> str:
        return "line {}: {}".format(*self.args)
