"""Where a link or a bookmark leads."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from pikepdf import Dictionary, Name

from toolkit.readers.pdf.objects import descendants, dictionaries, text_of
from toolkit.readers.pdf.off_page.texts import Place, Text, Use

_CONTACT = re.compile(r"(mailto|tel):([^?]+)", re.IGNORECASE)
_WEB = re.compile(r"https?://|www\.", re.IGNORECASE)


class Link(NamedTuple):
    """To the web, an e-mail address or a telephone. A path or a script is not one."""

    uri: str
    scheme: str  # What `uri` has before the text.
    text: Text


def actions_of(holder: Dictionary) -> list[Dictionary]:
    return list(descendants(dictionaries(holder.get("/A")), "/Next"))


def link_of(holder: Dictionary, place: Place | None) -> Link | None:
    action = next((it for it in actions_of(holder) if it.get("/S") == Name.URI), Dictionary())
    uri = text_of(action.get("/URI")).strip()
    if contact := _CONTACT.match(uri):  # An e-mail's subject and body are left behind.
        scheme, address = contact[1].lower(), unquote(contact[2])
        return Link(contact[0], f"{scheme}:", Text(address, Use.TARGET, place, scheme))
    return Link(uri, "", Text(unquote(uri), Use.TARGET, place)) if _WEB.match(uri) else None
