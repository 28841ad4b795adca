"""What a language supplies so that a published decision can name those who act in office."""

from typing import NamedTuple

from toolkit.regex import Pattern


class CourtRules(NamedTuple):
    official_cue: Pattern
    office_after: Pattern
