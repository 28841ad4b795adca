"""The page's messages, from gettext catalogues. Their ids are in English."""

from functools import cache
from pathlib import Path

import polib

from toolkit.text.script import in_latin
from toolkit.web.cases.errors import NotFoundError

_FOLDER = Path(__file__).with_name("messages")


@cache
def catalogue(locale: str) -> dict[str, str]:
    if locale == "sr-Latn":
        return {english: in_latin(text) for english, text in catalogue("sr").items()}
    paths = {path.stem: path for path in _FOLDER.glob("*.po")}
    if locale not in paths:
        raise NotFoundError("the page does not speak that language")
    own = {it.msgid: it.msgstr for it in polib.pofile(str(paths[locale])).translated_entries()}
    # English rewords only a few, but needs the others to find those inside them.
    return {english: english for english in catalogue("es")} | own if locale == "en" else own
