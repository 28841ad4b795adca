"""Opens the zip file and parses its XML, whatever they hold."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.readers.docx.markup import STANDARD, Element
from toolkit.readers.refusals import (
    COMPOUND_FILE,
    OLDER_FORMAT,
    Signature,
    check_file,
    check_limit,
    check_unpacked,
)

NOT_WORD = "is not a Word document; open it in the program that made it, and save it as .docx"
_DAMAGED = "is damaged or cut short; get a fresh copy, or open it in Word and save it again"
_LOCKED = "needs a password; open it in Word, remove the password, and save it again"
_TOO_DEEP = (
    "has XML that is over 256 levels deep, or a string of over 10 MB; "
    "open it in Word, and save it as PDF"
)
_RESOURCE_LIMIT = 114  # libxml2's code.
_ENCRYPTED = "EncryptedPackage".encode("utf_16_le")
_STRICT = rb"http://purl.oclc.org/ooxml/"
_TYPE = re.compile(
    r"http://(?:schemas\.openxmlformats\.org/(?:officedocument|package)/2006"
    r"|purl\.oclc\.org/ooxml/officedocument|schemas\.microsoft\.com/office/\d{4})"
    r"/relationships/(?:metadata/)?([a-z-]+)"
)
_IN_STRICT = re.compile(rb'(xmlns(?::[\w.-]+)?="|uri=")%b(\w+)/(\w+)"' % _STRICT)
_IN_TRANSITIONAL = re.compile(
    rb'(xmlns(?::[\w.-]+)?="|uri=")%b(wordprocessingml|drawingml|officeDocument)/2006/([\w-]+)"'
    % STANDARD.encode()
)


class Relationship(NamedTuple):
    type: str
    target: str  # The name of a part, or an address.
    is_external: bool

    @property
    def kind(self) -> str:
        """The same in Strict and Transitional files."""
        known = _TYPE.fullmatch(self.type.lower())
        return known[1].replace("-", "") if known else ""


class Archive:
    """Names are in lower case, as Word ignores case."""

    def __init__(self, file: zipfile.ZipFile) -> None:
        self._file, self._bytes, self._xml_bytes, self._tags = file, 0, 0, 0
        check_limit(len(file.infolist()), limits.WORD_PARTS, "parts")
        self.entries = {_normal(it.filename): it for it in file.infolist() if not it.is_dir()}
        self.strict: set[str] = set()  # The parts that were in Strict's namespaces.

    def read(self, name: str) -> bytes:
        entry = self.entries[name]
        self._bytes += entry.file_size
        check_unpacked(self._bytes, limits.UNPACKED_BYTES, "data")
        if entry.flag_bits & 1:
            raise ToolkitError(_LOCKED)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ToolkitError(_DAMAGED)
        with self._file.open(entry) as file:
            return file.read(entry.file_size)  # Without a size, any amount would be unpacked.

    def parse(self, name: str) -> Element:
        """Without comments, and in Transitional's namespaces."""
        self._xml_bytes += self.entries[name].file_size
        check_unpacked(self._xml_bytes, limits.WORD_XML_BYTES, "XML")
        data = self.read(name)
        self._tags += data.count(b"<")
        check_limit(self._tags, limits.WORD_XML_TAGS, "XML tags")
        root = _parsed(data)
        if any(uri.startswith(_STRICT.decode()) for uri in root.nsmap.values()):
            self.strict.add(name)
            text = _IN_STRICT.sub(rb'\1%b\2/2006/\3"' % STANDARD.encode(), etree.tostring(root))
            root = _parsed(text.replace(b'/extendedProperties"', b'/extended-properties"'))
        return root

    def relationships(self, name: str) -> dict[str, Relationship]:
        """By id. Those of the package have the empty name."""
        if relationships_name(name) not in self.entries:
            return {}
        found = {}
        for element in self.parse(relationships_name(name)):
            target = element.get("Target", "")
            is_external = element.get("TargetMode") == "External" or target.startswith("#")
            if not is_external:
                target = _normal(posixpath.join(posixpath.dirname(name), target.replace("\\", "/")))
            found[element.get("Id", "")] = Relationship(
                element.get("Type", ""), target, is_external
            )
        return found

    def content_type(self, name: str) -> str:
        """Of a part that has one of its own."""
        types = self.parse("[content_types].xml") if "[content_types].xml" in self.entries else ()
        own = (it.get("ContentType", "") for it in types if _normal(it.get("PartName", "")) == name)
        return next(own, "")


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    if not check_file(path, Signature.ZIP, Signature.OLD_WORD):
        raise ToolkitError(NOT_WORD)
    with path.open("rb") as file:
        if not Signature.ZIP.opens(start := file.read(4)):
            is_locked = start == COMPOUND_FILE and _ENCRYPTED in file.read(limits.WORD_XML_BYTES)
            raise ToolkitError(_LOCKED if is_locked else OLDER_FORMAT)
        try:
            with zipfile.ZipFile(file) as zipped:
                yield Archive(zipped)
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            NotImplementedError,
            OSError,
            OverflowError,
            UnicodeDecodeError,
        ):
            raise ToolkitError(_DAMAGED) from None  # The cause may quote the document.


def relationships_name(name: str) -> str:
    folder, file = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def in_strict(xml: bytes) -> bytes:
    """With the namespaces that a Strict file came with."""
    xml = _IN_TRANSITIONAL.sub(rb'\1%b\2/\3"' % _STRICT, xml)
    return xml.replace(b'/extended-properties"', b'/extendedProperties"')


def _normal(name: str) -> str:
    return posixpath.normpath("/" + unquote(name).replace("\\", "/")).lstrip("/").lower()


def _parsed(data: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:  # Its message may quote the document.
        is_too_much = error.code == _RESOURCE_LIMIT  # type: ignore[attr-defined]
        raise ToolkitError(_TOO_DEEP if is_too_much else _DAMAGED) from None
    if root.getroottree().docinfo.internalDTD is not None:
        raise ToolkitError(
            "has XML with a document type, whose entities could hide text; "
            "open it in LibreOffice and save it again"
        )
    return root
