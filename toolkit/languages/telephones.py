"""One telephone number as it is dialled at home and from abroad."""

import re
from collections.abc import Callable
from typing import NamedTuple

from toolkit.languages.identifier import Draw, Identifier
from toolkit.text.regex import Pattern


class Dialling(NamedTuple):
    """A country whose numbers begin with a 0 that is left out after the country's code."""

    country: str
    code: Pattern  # Matches the dialling code at the start of a national number.

    def identifier(
        self, pattern: Pattern, invent: Callable[[str, Draw], str], confidence: float = 0.9
    ) -> Identifier:
        return Identifier(
            "phone",
            "CONTACT",
            pattern,
            invent,
            identity=self._national,
            spell=self._spell,
            regroup=self._regroup,
            confidence=confidence,
        )

    def code_of(self, national: str) -> str:
        code = self.code.match(national)
        return code[0] if code else national[:3]

    def _lead(self, number: str) -> str:
        """What is dialled before the dialling code's first digit of its own."""
        lead = re.match(rf"(?:(?:00)?{self.country})?0?", number)
        return lead[0] if lead else ""

    def _national(self, number: str) -> str:
        return "0" + number[len(self._lead(number)) :]

    def _spell(self, number: str, national: str) -> str:
        return self._lead(number) + national[1:]

    def _regroup(self, text: str, national: str) -> str:
        """Where the dialling code stands apart, so does a longer or a shorter one."""
        places = [digit.start() for digit in re.finditer(r"\d", text)]
        number = "".join(text[at] for at in places)
        lead, old = len(self._lead(number)), self.code_of(self._national(number))
        code = self.code_of(national)
        end, local = places[lead + len(old) - 2] + 1, places[lead + len(old) - 1]
        if len(code) == len(old) or end == local:
            return text
        rest, length = text[local:], len(national) - len(code)
        if length != len(places) - (lead + len(old) - 1):
            gap = (re.findall(r"\D+", rest) or [" "])[0] if length > 6 else ""
            rest = "0" * (length - 4) + gap + "0000" + text[places[-1] + 1 :]
        return text[: places[lead]] + code[1:] + text[end:local] + rest
