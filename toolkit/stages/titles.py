"""A document's id and its file's name, which are pseudonymised like its text."""

import re
import unicodedata
from collections.abc import Sequence

from toolkit import labels
from toolkit.document import Replacement
from toolkit.placeholders import is_placeholder
from toolkit.surrogates.keys import Keys
from toolkit.text.script import in_latin, in_script_of


def spelt(title: str) -> str:
    """The text that its replacements have their offsets in."""
    return in_latin(unicodedata.normalize("NFC", title))


def renamed(title: str, planned: Sequence[Replacement], keys: Keys) -> str:
    if not planned:
        return title
    name, realistic = spelt(title), True
    for (start, end, label, *_), text, entity, *_ in reversed(planned):
        if label != labels.AGREEMENT:
            if is_placeholder(text):
                text, realistic = entity, False
            safe = re.sub(r"[^\w.-]+", " " if " " in name[start:end] else "_", text)
            name = name[:start] + safe.strip("_ .") + name[end:]
    if realistic:
        return in_script_of(title, name)
    # Many files would be called PER-1.
    return f"{name}_{keys.digest('file', title).hex()[:8]}"
