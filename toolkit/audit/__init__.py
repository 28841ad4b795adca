"""Looks for originals in a delivered file, by other means than the writers use."""

from typing import NamedTuple


class Finding(NamedTuple):
    place: str  # Empty for the file as a whole.
    what: str
    label: str = ""
    report_line: int = 0
    text: str = ""  # Only in a listing without a report, and in a summary's `held`.
    blocks: bool = True

    def __str__(self) -> str:
        line = f"line {self.report_line} of the report" * bool(self.report_line)
        about = ", ".join(filter(None, (self.label, line)))
        what = f"{self.what} ({about})" if about else self.what
        return ": ".join(filter(None, (self.place, what, self.text)))
