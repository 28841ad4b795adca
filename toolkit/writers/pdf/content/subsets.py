"""Takes out of a document's own fonts what they tell of the words that were removed.

A subset font lists the letters that were set in it, and so does its list of widths.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from toolkit.readers.pdf.objects import name_of
from toolkit.writers.pdf.content import programs
from toolkit.writers.pdf.content.cmaps import to_unicode
from toolkit.writers.pdf.content.embedding import subset_tag
from toolkit.writers.pdf.content.fonts import Font
from toolkit.writers.pdf.content.syntax import copy_of, dictionary_in, packed

_TAG = re.compile(r"[A-Z]{6}\+")
_LETTERS = range(ord("A"), ord("Z") + 1)


def trim_fonts(pdf: Pdf, fonts: Collection[Font], all_of_them: bool) -> bool:
    """Say whether every program could be trimmed too."""
    stock = dictionary_in(dictionary_in(dictionary_in(pdf.Root, "/AcroForm"), "/DR"), "/Font")
    for_typing = {font.objgen for font in stock.values() if isinstance(font, Dictionary)}
    touched = {font.name for font in fonts if font.lost}  # Fonts of one name share their parts.
    are_trimmed = True
    for number, font in enumerate(fonts):
        is_whole = font.dictionary.objgen in for_typing and not _TAG.match(font.full_name)
        is_due = (all_of_them or font.name in touched or font.is_type3) and not is_whole
        if font.used and (is_due or font.new_codes):
            are_trimmed &= _trim(pdf, font, subset_tag(number))
    return are_trimmed


def _trim(pdf: Pdf, font: Font, tag: str) -> bool:
    new_codes = font.new_codes or {code: code for code in font.used}
    codes = {int.from_bytes(old): int.from_bytes(new) for old, new in new_codes.items()}
    entries = _simple_entries(font, codes) if not font.is_composite else {}
    if font.texts and len(lengths := set(map(len, font.used))) == 1:
        texts = {new: font.texts[old] for old, new in codes.items() if old in font.texts}
        entries["/ToUnicode"] = packed(pdf, to_unicode(texts, *lengths))
    carrier = font.dictionary
    if font.is_composite:
        carrier = copy_of(font.carrier)
        if "/W" in carrier:
            widths = {_cid(font, codes, old): font.widths.get(font.cid(old)) for old in codes}
            listed = sorted((cid, width) for cid, width in widths.items() if width is not None)
            carrier.W = [item for cid, width in listed for item in (cid, [width])]
        entries["/DescendantFonts"] = Array([pdf.make_indirect(carrier)])
    is_trimmed = _trim_program(pdf, font, carrier, codes, tag)
    for key, value in entries.items():
        font.dictionary[key] = value
    return is_trimmed


def _name(escaped: str) -> Any:
    return Object.parse(f"/{escaped}".encode())


def _cid(font: Font, codes: Mapping[int, int], old: int) -> int:
    return codes[old] if font.new_codes else font.cid(old)


def _simple_entries(font: Font, codes: Mapping[int, int]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    # Whole lists of widths tell nothing, and viewers shape a missing font by them.
    if font.widths and (font.program or font.is_type3 or not all(map(font.widths.get, _LETTERS))):
        widths = {new: font.widths[old] for old, new in codes.items() if old in font.widths}
        first, last = min(widths, default=0), max(widths, default=0)
        listed = [widths.get(code, 0) for code in range(first, last + 1)]
        entries |= {"/FirstChar": first, "/LastChar": last, "/Widths": listed}
    names = {new: font.differences[old] for old, new in codes.items() if old in font.differences}
    if font.is_type3:
        drawn = dictionary_in(font.dictionary, "/CharProcs")
        renamed = {new: f"g{new}" for new in names} if font.new_codes else names
        procedures = {renamed[new]: drawn.get(_name(old)) for new, old in names.items()}
        procedures = {name: it for name, it in procedures.items() if it is not None}
        entries["/CharProcs"] = Dictionary()
        for name, procedure in procedures.items():
            entries["/CharProcs"][_name(name)] = procedure
        entries["/Resources"] = _resources(font, procedures.values())
        names = renamed
    if font.differences and (names or not font.is_type3):
        encoding = copy_of(font.dictionary.Encoding)
        encoding.Differences = [
            it for code, name in sorted(names.items()) for it in (code, _name(name))
        ]
        entries["/Encoding"] = encoding
    return entries


def _resources(font: Font, procedures: Collection[Object | None]) -> Dictionary:
    """Those that the glyphs use. A Type 3 font may share the whole list of a page."""
    used = b" ".join(it.read_bytes() for it in procedures if isinstance(it, Stream))
    given, kept = dictionary_in(font.dictionary, "/Resources"), Dictionary()
    for category in given.keys() - {"/Font", "/ProcSet"}:
        section = dictionary_in(given, category)
        kept[category] = copy_of(
            section, without=[it for it in set(section.keys()) if not _is_in(it, used)]
        )
    return kept


def _is_in(key: str, content: bytes) -> bool:
    name = name_of(key[1:].encode("utf-8", "surrogateescape")).unparse()
    return bool(re.search(re.escape(name) + rb"\b", content))


def _trim_program(
    pdf: Pdf, font: Font, carrier: Object, codes: Mapping[int, int], tag: str
) -> bool:
    if not font.program:
        return True
    key, old = font.program
    descriptor = copy_of(font.descriptor, without=("/CharSet", "/CIDSet"))
    carrier.FontDescriptor = pdf.make_indirect(descriptor)
    glyphs: dict[int, int] = {}
    try:
        data = old.read_bytes()
        if old_tag := _TAG.match(font.full_name):  # It is often a hash of the glyphs.
            data = data.replace(old_tag[0].encode(), tag.encode())
        if key == "/FontFile":
            parts = programs.type1(data, (int(old.Length1), int(old.Length2)), font, codes)
        elif key == "/FontFile2":
            data, glyphs = programs.true_type(data, font, codes)
            parts = [data]
        else:
            parts = [programs.compact(data, font, codes)]
    except Exception:  # fontTools has no class for what a damaged font raises.
        if font.new_codes:
            raise
        return False
    descriptor[key] = new = packed(pdf, b"".join(parts))
    if key == "/FontFile3":
        new.Subtype = old.get("/Subtype", Name.Type1C)
    for number, part in enumerate(parts if key != "/FontFile3" else (), 1):
        new[f"/Length{number}"] = len(part)
    if font.is_composite and key == "/FontFile2":
        by_cid = {_cid(font, codes, old): glyphs.get(new, 0) for old, new in codes.items()}
        table = (by_cid.get(cid, 0).to_bytes(2) for cid in range(max(by_cid) + 1))
        carrier.CIDToGIDMap = packed(pdf, b"".join(table))
    if old_tag:
        name = _name(tag + font.name)
        font.dictionary.BaseFont = carrier.BaseFont = descriptor.FontName = name
    return True
