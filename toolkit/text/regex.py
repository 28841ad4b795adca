"""Patterns that are compiled when first used. Compiling them all costs more than a small job."""

import re
from typing import cast

Pattern = re.Pattern[str]


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # From now on, as fast as the pattern's own.
        return found


def regex(pattern: str, flags: int = 0) -> Pattern:
    """Use it through its methods: `re.search(it, text)` does not take it."""
    return cast(Pattern, _Uncompiled(pattern, flags))


NOTHING = regex(r"(?!)")
