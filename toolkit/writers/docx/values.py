"""What becomes of a value that must keep its form: an address, a day or a number."""

import re
from collections.abc import Sequence
from datetime import date
from urllib.parse import quote

from toolkit.readers.docx.links import NOWHERE
from toolkit.readers.docx.passages import Form, Passage
from toolkit.readers.docx.strings import DAY_ZERO
from toolkit.segment import Splice

_ADDRESSES = {
    "mailto:": re.compile(r"[\w.+-]+@[\w.-]+"),
    "tel:": re.compile(r"\+?[\d ().-]+"),
    "": re.compile(r"(?i)(?:(?:https?|ftp)://|www\.)[\w.-]+(?:[/?#]\S*)?"),
}


def rewritten(passage: Passage, splices: Sequence[Splice]) -> str:
    """Only a surrogate that opens the value is kept, since a mention may tell on the rest."""
    new = splices[0].new if splices[0].start == 0 else ""
    match passage.form:
        case Form.LINK:
            scheme = next((it for it, shape in _ADDRESSES.items() if shape.fullmatch(new)), None)
            return NOWHERE if scheme is None else scheme + quote(new, "/:?#@&=+")
        case Form.DAY:
            try:
                return str((date.fromisoformat(new) - DAY_ZERO).days)
            except ValueError:
                return "0"
        case _:
            return new if new.isdigit() else "0"
