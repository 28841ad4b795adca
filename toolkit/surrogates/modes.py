"""Which mode each mention is replaced in."""

from bisect import bisect_left
from collections.abc import Sequence

from toolkit import labels
from toolkit.document import Mention
from toolkit.options import KEEP, Options


class Modes:
    """A reference's or an institution's own mode goes for what it holds, but keeps no person."""

    def __init__(self, options: Options, tagged: Sequence[Mention]) -> None:
        self._options = options
        chosen = labels.REPLACED_INSIDE & options.modes.keys()
        self._containers = [m for m in tagged if m.label in chosen] if chosen else []

    def of(self, mention: Mention) -> str:
        options = self._options
        after = self._containers and bisect_left(self._containers, (mention.end,))
        if after and mention.start < self._containers[after - 1].end:
            mode = options.mode_of(self._containers[after - 1].label)
            if mode != KEEP or mention.label != "PER":
                return mode
        return options.mode_of(mention.label)
