"""How a table's cell is spelt: bare or quoted, and never a formula that it was not."""

from collections.abc import Sequence

from toolkit.readers.bitext.syntax import Syntax, spliced
from toolkit.segment import Splice
from toolkit.text.regex import regex

QUOTED = r' *"(?:[^"]++|"")*+" *'
_QUOTED = regex(QUOTED)
_FORMULA = regex(r"[\t\r\n]*([=+@-])")
_GUARD = "'"  # Before a formula, it makes a spreadsheet show it as text.


def _unquoted(raw: str) -> str:
    return raw.strip(" ")[1:-1].replace('""', '"') if '"' in raw and _QUOTED.fullmatch(raw) else raw


def _sign(value: str) -> str | None:
    formula = _FORMULA.match(value)
    return formula[1] if formula else None


class Cell(Syntax):
    def __init__(self, separator: str) -> None:
        super().__init__()
        self._separator = separator

    def read(self, raw: str) -> str:
        value = _unquoted(raw)
        return value[1:] if value[:1] == _GUARD and _sign(value[1:]) else value

    def write(self, raw: str, splices: Sequence[Splice]) -> str:
        old = _unquoted(raw)
        new = spliced(self.read(raw), splices)
        if _sign(new) not in (None, _sign(old)):
            new = _GUARD + new
        quoted = '"' + new.replace('"', '""') + '"'
        if old != raw:
            return raw[: raw.index('"')] + quoted + raw[raw.rindex('"') + 1 :]
        return quoted if self._needs_quotes(old, new) else new

    def _needs_quotes(self, old: str, new: str) -> bool:
        if self._separator in new or "\n" in new or "\r" in new or _QUOTED.fullmatch(new):
            return True
        if self._separator != "\t" and '"' not in old:
            return '"' in new
        return new.lstrip(" ").startswith('"') and not old.lstrip(" ").startswith('"')
