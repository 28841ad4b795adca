"""Names in quotation marks. Group `it` is the name."""

from toolkit.text.regex import regex
from toolkit.text.spelling import UPPER

QUOTES = '«»"“”„'
_OPEN, _CLOSE = rf"(?:[{QUOTES}']|,,)", rf"[{QUOTES}']{{1,2}}(?!\w)"
_IN_QUOTES = rf"(?P<it>[{UPPER}\d][^{QUOTES}\n]{{1,60}}?)"
QUOTED = regex(_OPEN + _IN_QUOTES + _CLOSE)
LOOSELY_QUOTED = regex(f"{_OPEN} ?{_IN_QUOTES} ?{_CLOSE}")  # As tokens are, joined by spaces.
