"""How a table's cell is spelt: bare or quoted, and never a formula that it was not."""

from collections.abc import Sequence

from toolkit.readers.bitext.syntax import LINE, Syntax
from toolkit.segment import Splice, spliced
from toolkit.text.regex import regex

QUOTED = r' *"(?:[^"]++|"")*+" *'
_QUOTED = regex(QUOTED)
_FORMULA = regex(r'[\s"]*+([=+@＝＋＠－-])')  # An import may trim spaces and a stray mark.
_GUARD = "'"  # Before a formula, it makes a spreadsheet show it as text.


def _unquoted(raw: str) -> str:
    return raw.strip(" ")[1:-1].replace('""', '"') if '"' in raw and _QUOTED.fullmatch(raw) else raw


def _sign(value: str) -> str | None:
    formula = _FORMULA.match(value)
    return formula[1] if formula else None


def _unguarded(value: str) -> str:
    return value[1:] if value[:1] == _GUARD and _sign(value[1:]) else value


def _guarded(old: str, new: str) -> str:
    return new if _sign(new) in (None, _sign(old)) else _GUARD + new


class BareCell(Syntax):
    """Of lines with a tab between their sides, which have no quoting."""

    def read(self, raw: str) -> str:
        return _unguarded(raw)

    def write(self, raw: str, splices: Sequence[Splice]) -> str:
        return _guarded(raw, LINE.write(_unguarded(raw), splices))


class Cell(Syntax):
    def __init__(self, separator: str) -> None:
        super().__init__()
        self._separator = separator

    def read(self, raw: str) -> str:
        return _unguarded(_unquoted(raw))

    def write(self, raw: str, splices: Sequence[Splice]) -> str:
        old = _unquoted(raw)
        new = _guarded(old, spliced(_unguarded(old), splices))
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
