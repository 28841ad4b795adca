"""What an attribute, a property or a column holds, going by its name."""

from functools import lru_cache

from toolkit.segment import FIELD, LINK, NOTE, USER
from toolkit.text.regex import regex

CODE = "code"  # The original document's own markup. Only the texts inside it are given out.
HASHED = "hashed"  # It would let someone confirm a guess at the original, so it is removed.

_NOT_LETTERS = regex(r"[\W\d_]+")
_HASH = regex(r"(?i)hash(?!tag)|checksum|digest$|(?<![a-z])(?:crc|md5|sha-?\d)")
_BY_NAME = (
    (FIELD, regex(r"(?:date|time|timestamp|count|guid)$")),
    (LINK, regex(r"(?:href|src|url|uri|path|mail|link|file|filename|folder)s?$")),
    (NOTE, regex(r"note|comment|context|descr|remark|nodyn|nodiadau|sylw|^(?:alt|title|tooltip)$")),
    (
        USER,
        regex(
            r"^x?(?:creation|change)id$|^contactname$"
            r"|(?:user|author|creator|translator|reviewer|reviser|proofreader|editor|owner|modifier"
            r"|cyfieithydd|awdur|defnyddiwr|traductor|autor|usuario|prevodilac|korisnik)"
            r"(?:id|name)?s?$|(?:ed|written)by(?:id|name)?$"
        ),
    ),
)
_ATTRIBUTES = {
    **dict.fromkeys(["from", "initials"], USER),
    **dict.fromkeys(["original", "action", "cite", "poster", "srcset"], LINK),
    **dict.fromkeys(["placeholder", "arialabel", "summary", "value"], NOTE),
    **dict.fromkeys(["equivtext", "displaytext", "disp", "dispstart", "dispend", "subfs"], CODE),
    **dict.fromkeys(["equiv", "equivstart", "equivend"], CODE),
}
# Enumerations, measures and references, from TMX, XLIFF, their tools' extensions and HTML.
_STRUCTURAL_NAMES = """
    adminlang align alttranstype annotates appliesto approved assoc base bgcolor bold border
    cancopy candelete canhide canoverlap canreorder canresegment changedate charclass charset cid
    class clone code color colspan conf coord copyof creationdate creationtool creationtoolversion
    cssstyle ctype dataref datarefend datarefstart datatype date datetime detectionlevel dir ent
    equivtrans expecteduse face font fontcolor form fs height hex i id isolated italic key lang
    lastusagedate locked matchmandatory matchquality matchsuitability maxbytes maxheight maxwidth
    mergedtrans mid mimetype minbytes minheight minwidth mtype nonamespaceschemalocation oencoding
    order origin otmf percent phasename pos priority purpose reformat rel restype rid rowspan
    schemalocation seg seghint segtype severity similarity size sizeunit sourcelanguage space
    srcdir srclang startref state statequalifier status style subflows subflowsend subflowsstart
    substate subtype target targetlanguage toolid toolversion translate trgdir trglang tu type uid
    underline unicode unit usagecount valign version width wordend x xid xmlns
"""
_STRUCTURAL = frozenset(_STRUCTURAL_NAMES.split())
_GUID = r"\{?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\}?"
_TIMESTAMP = r"\d{8}t\d{6}z?|[\d/.-]{8,10}[t ]\d\d?:\d\d[\d:.+z-]*(?: ?[ap]m)?"
_SAYS_NOTHING = regex(rf"(?i)\s*(?:{_GUID}|{_TIMESTAMP}|-?\d{{1,4}}|true|false|yes|no|on|off)\s*")
_SERIAL = regex(r"(?i)[a-z]{0,2}[_-]?\d{1,6}(?:[_.:-]\d{1,3})*[a-z]{0,5}|[\da-f]{32}")


def _plain(name: str) -> str:
    return _NOT_LETTERS.sub("", name.lower())


@lru_cache(maxsize=1024)
def role_named(name: str) -> str:
    """Of a column, a property or an unknown element."""
    if _HASH.search(name):
        return HASHED
    plain = _plain(name)
    return next((role for role, names in _BY_NAME if names.search(plain)), FIELD)


@lru_cache(maxsize=1024)
def attribute_role(name: str) -> str | None:
    """None if it cannot hold words."""
    local = name.rpartition(":")[2]
    if _plain(local) in _STRUCTURAL or name.startswith("xmlns:"):
        return None
    return _ATTRIBUTES.get(_plain(local)) or role_named(local)


def says_nothing(value: str) -> bool:
    """A GUID, a timestamp, a switch or a small number."""
    return bool(_SAYS_NOTHING.fullmatch(value))


def is_serial(unit_id: str) -> bool:
    return bool(_SERIAL.fullmatch(unit_id))
