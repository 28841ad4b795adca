"""What a start tag says about its element, and which of its attributes may hold words."""

from functools import lru_cache
from typing import NamedTuple

from toolkit.readers.bitext.language_tags import primary_subtag
from toolkit.readers.bitext.markup import stands_for_a_break
from toolkit.readers.bitext.reading import Gap
from toolkit.readers.bitext.roles import (
    CODE,
    HASHED,
    attribute_role,
    is_serial,
    role_named,
    says_nothing,
)
from toolkit.readers.bitext.syntax import XML_ATTRIBUTE, XML_NAME, Syntax
from toolkit.readers.bitext.tally import COPY, HASH
from toolkit.segment import FIELD, NOTE
from toolkit.text.regex import regex

UNITS = ("tu", "trans-unit", "unit")
VARIANTS = ("seg", "source", "seg-source", "target")
_COPIES = ("skl", "skeleton", "internal-file", "bin-unit", "resourceData")
_HASHES = ("rep", "rep-defs")  # SDLXLIFF names a repeated sentence by its hash.
_PROPERTIES = ("prop", "meta", "value", "context")
_CODES = ("bpt", "ept", "ph", "it", "ut", "st", "data")
_NOTES = ("note", "sub", "Comment", "comment", "item", "term", "translation", "definition")
_PLACEHOLDERS = ("ph", "x", "ut", "it")
_WITH_FREE_IDS = (*UNITS, "group", "file")
_ATTRIBUTE = regex(r"""(?<!\s)(\s++)([^\s=]++)(\s*+=\s*+)("[^"]*+"|'[^']*+')""")
_NAME = regex(r"<(?:[^\s/>:]+:)?([^\s/>]+)")
_BREAK_TYPE = regex(r"(?i)(?:\A|[:-])(?:lb|pb|cb|br|tab|nbsp|p|li|td|\w*break|newline)\Z")
# Settings whose values look like names: "Times New Roman".
_SETTING = regex(
    r"(?i)RTF(?:FontTable|StyleSheet)|\w*Font(?:Name|Size)|\w*Color|.*QuickInserts.*|filetype-id"
)
_MAX_CACHED = 300


class Value(NamedTuple):
    """An attribute that is to be read."""

    part: int
    role: str
    syntax: Syntax


class Tag(NamedTuple):
    name: str  # Without its prefix.
    attributes: dict[str, str]  # As they are written.
    parts: list[str]  # The tag again, less any hashes, cut round its values.
    values: list[Value]
    hashes: int
    is_empty: bool
    lang: str
    role: str | None  # Of its text. None if that is a setting.
    has_own_text: bool  # If not, its text goes on from the text around it.
    removed_as: str | None
    gap: Gap | None

    @property
    def key(self) -> str:
        return _key(self.name, self.attributes)

    def data_references(self) -> list[str]:
        return [value for name, value in self.attributes.items() if name.startswith("dataRef")]


def tag_of(token: str) -> Tag:
    return _cached(token) if len(token) < _MAX_CACHED else _parsed(token)


def without(token: str, names: tuple[str, ...]) -> str:
    return _ATTRIBUTE.sub(lambda found: "" if found[2] in names else found[0], token)


def _parsed(token: str) -> Tag:
    opening, *rest = _ATTRIBUTE.split(token)
    name = _in_lower_case(_NAME.findall(opening)[0])
    attributes, parts, values, hashes = {}, [opening], [], 0
    for at in range(0, len(rest), 5):
        space, attribute, equals, quoted, after = rest[at : at + 5]
        quote, value = quoted[0], quoted[1:-1]
        attributes[_in_lower_case(attribute)] = value
        role = _value_role(name, attribute, value)
        if role == HASHED:
            hashes += 1
            parts[-1] += after
        elif role:
            parts[-1] += space + attribute + equals + quote
            is_token = attribute == "id" and name != "trans-unit"
            values.append(Value(len(parts), role, XML_NAME if is_token else XML_ATTRIBUTE[quote]))
            parts += value, quote + after
        else:
            parts[-1] += space + attribute + equals + quoted + after
    lang = attributes.get("xml:lang") or attributes.get("lang")
    is_deletion = name == "mrk" and attributes.get("mtype", "").endswith("deleted")
    role, has_own_text, removed_as = _content(
        "note" if is_deletion else name, _key(name, attributes)
    )
    if "base64" in (attributes.get("form"), attributes.get("encoding")):
        removed_as = COPY
    return Tag(
        name,
        attributes,
        parts,
        values,
        hashes,
        token[-2] == "/",
        primary_subtag(lang) if lang else "",
        role,
        has_own_text,
        removed_as,
        None if name in UNITS else _gap(name, attributes),
    )


_cached = lru_cache(maxsize=2048)(_parsed)


def _in_lower_case(name: str) -> str:
    """Old tools wrote <TUV LANG="EN">."""
    return name.lower() if name.isupper() else name


def _value_role(element: str, attribute: str, value: str) -> str | None:
    role = attribute_role(attribute, value)
    if attribute in ("id", "tuid"):
        role = FIELD if element in _WITH_FREE_IDS and not is_serial(value) else None
    elif (attribute == "name" and element in _CODES) or (attribute == "ref" and value[:1] == "#"):
        return None  # The name of a tag, or a reference within the file.
    return role if role == HASHED or (role and not says_nothing(value)) else None


def _key(name: str, attributes: dict[str, str]) -> str:
    """A property's name is in an attribute, but tools differ on which."""
    if name not in _PROPERTIES:
        return name
    return next((value for key, value in attributes.items() if "type" in key or key == "key"), "")


@lru_cache(maxsize=1024)
def _content(name: str, key: str) -> tuple[str | None, bool, str | None]:
    """Its role, whether it is a text of its own, and why it is removed."""
    if name in _COPIES:
        return None, False, COPY
    if name in _HASHES or role_named(key) == HASHED:
        return None, False, HASH
    if name in _CODES:
        return CODE, True, None
    if name in _NOTES or name in VARIANTS:
        return NOTE, True, None
    role = None if _SETTING.fullmatch(key) else role_named(key)
    return NOTE if name == "context" and role == FIELD else role, name in _PROPERTIES, None


def _gap(name: str, attributes: dict[str, str]) -> Gap | None:
    """What it leaves in the text around it, as far as its attributes tell."""
    if name in ("cp", "br"):  # The first is a control character.
        return Gap.BREAK
    for attribute, value in attributes.items():
        if attribute in ("type", "ctype", "subType") and _BREAK_TYPE.search(value):
            return Gap.BREAK
        is_code = attribute_role(attribute, value) == CODE
        if is_code and stands_for_a_break(XML_ATTRIBUTE['"'].read(value)):
            return Gap.BREAK
    return Gap.UNKNOWN if name in _PLACEHOLDERS or attributes.get("mtype") == "seg" else None
