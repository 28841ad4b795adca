"""Counts what is removed or amiss, and words the notices. They quote nothing."""

from collections import Counter

COPY = "embedded copy of the original (skeleton, file or base64)"
HASH = "hash of the original text"
_LISTED_ROWS = 50


class Tally:
    def __init__(self) -> None:
        self.variants: Counter[str] = Counter()  # By language.
        self.removed: Counter[str] = Counter()  # COPY and HASH.
        self._bad_rows: list[str] = []
        self._unlisted_rows = 0

    def bad_row(self, line: int, cells: int, width: int) -> None:
        if len(self._bad_rows) == _LISTED_ROWS:
            self._unlisted_rows += 1
            return
        self._bad_rows.append(
            f"line {line}: {cells} {'cell' if cells == 1 else 'cells'} where the header has "
            f"{width}; the row is cleaned and kept, but not as a pair; check its separators"
        )

    def notices(self) -> list[str]:
        notices = [
            f"removed {count} {'variant' if count == 1 else 'variants'} in language '{lang}', "
            "which is not supported"
            for lang, count in sorted(self.variants.items())
        ]
        notices += [
            f"removed every {what}: {count}" for what, count in sorted(self.removed.items())
        ]
        notices += self._bad_rows
        if self._unlisted_rows:
            notices.append(f"{self._unlisted_rows} more rows have too few or too many cells")
        return notices
