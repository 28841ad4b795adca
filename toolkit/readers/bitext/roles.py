"""What an attribute, a property or a column holds, going by its name."""

from functools import lru_cache

from toolkit.segment import FIELD, KEY, LINK, NOTE, USER
from toolkit.text.regex import regex
from toolkit.text.spelling import UPPER

CODE = "code"  # The original document's own markup. Only the texts inside it are given out.
HASHED = "hashed"  # It would let someone confirm a guess at the original, so it is removed.

_NOT_LETTERS = regex(r"[\W\d_]+")
_HASH = regex(r"(?i)hash(?!tag)|checksum|digest$|(?<![a-z])(?:crc|md5|sha-?\d)")
# What is said of a person or a party is searched in full, though it be only a date or a town.
_PERSONAL = (
    "birth|^born|^dob$|nacimiento|ro(?:dj|đ)enj|рођењ|geni$|address|direcci|domicilio|adres|адрес"
    "|cyfeiriad|town$|city$|postcode|localidad|municipio|prebivali|account|cuenta|ra[cč]un|passport"
    "|company|empresa|cwmni|casen(?:o|umber)$|(?:^|case|our|your)ref(?:erence)?$|expediente|predmet"
)
_BY_NAME = (
    (NOTE, regex(_PERSONAL)),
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
_LOOK_LIKE_NAMES = {"creationtool", "cssstyle", "face", "font", "style"}  # "Times New Roman".
_MAY_BE_PATHS = {"base", "otmf"}
_WORDS_OF_PROSE = 6
_CAPITAL = f"[{UPPER}Ђ-Я]"
# A mask or a label reads as what it replaced did.
_MAY_NAME = regex(rf"{_CAPITAL}[\w'’.,]{{0,40}}+\s{_CAPITAL}|\w@\w|[*█]{{2}}|\[[A-Z]+-\d")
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


def attribute_role(name: str, value: str) -> str | None:
    """None if it holds no words. Tools let people type into a status or a type too."""
    role, plain = _attribute_named(name)
    if role != KEY:
        return role
    if plain in _MAY_BE_PATHS and ("/" in value or "\\" in value):
        return LINK
    return KEY if may_name_someone(value) else None


@lru_cache(maxsize=1024)
def _attribute_named(name: str) -> tuple[str | None, str]:
    local = name.rpartition(":")[2]
    plain = _plain(local)
    if plain in _LOOK_LIKE_NAMES or name.startswith("xmlns"):
        return None, plain
    return KEY if plain in _STRUCTURAL else _ATTRIBUTES.get(plain) or role_named(local), plain


def role_of_text(role: str, text: str) -> str:
    """A cell or a property that holds prose is a note, whatever it is called."""
    return NOTE if role == FIELD and text.strip().count(" ") >= _WORDS_OF_PROSE - 1 else role


def may_name_someone(key: str) -> bool:
    return bool(_MAY_NAME.search(key))


def says_nothing(value: str) -> bool:
    """A GUID, a timestamp, a switch or a small number."""
    return bool(_SAYS_NOTHING.fullmatch(value))


def is_serial(unit_id: str) -> bool:
    return bool(_SERIAL.fullmatch(unit_id))
