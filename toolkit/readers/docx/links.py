"""Where hyperlinks may lead."""

import re
from urllib.parse import unquote

from toolkit.readers.docx.markup import Spot
from toolkit.readers.docx.passages import Form, Passage, Piece
from toolkit.source import Role

NOWHERE = "https://example.com/"
_PUBLIC = re.compile(r"(?i)(?:mailto|tel):[^?]+|(?:(?:https?|ftp)://|www\.|#).+", re.DOTALL)
_SCHEME = re.compile(r"(?i)(?:mailto:|tel:)?")


def public_target(target: str, removed: set[str]) -> str:
    """A path tells of people and folders in ways that cannot be found, as a mail's subject may."""
    if public := _PUBLIC.match(target.strip()):
        return public[0]
    removed.add("links to local files" * bool(target))
    return NOWHERE


def link_passages(spot: Spot, start: int, end: int) -> list[Passage]:
    """For the target that stands at that place."""
    target = spot.read()[start:end]
    if target == NOWHERE or target.startswith("#"):
        return []
    address = " ".join(unquote(_SCHEME.sub("", target, 1)).split())
    printable = "".join(filter(str.isprintable, address))
    return [Passage([Piece(printable, spot, start, end)], Role.OFF_PAGE, Form.LINK)]
