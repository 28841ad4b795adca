"""Cuts embedded font programs down to the glyphs that are still shown."""

import io
import logging
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping

from fontTools.agl import toUnicode
from fontTools.misc import eexec
from fontTools.ttLib import TTFont, newTable

from toolkit.writers.pdf.content.fonts import Font

_NEEDED = {"GlyphOrder", "head", "hhea", "maxp", "hmtx", "loca", "glyf", "cmap", "post", "name"}
_HINTING = {"cvt ", "fpgm", "prep", "gasp", "OS/2"}
_SYMBOL_PAGES = 0, 0xF000, 0xF100, 0xF200
_EEXEC_KEY = 55665
_ENCODED = re.compile(rb"dup\s+(\d+)\s*/([^\s/]+)\s+put\s*")
_CHARSTRING = re.compile(rb"/([^\s/]+)\s+(\d+)\s+\S+ ")
_DEFINED = re.compile(rb"\s*(ND|\|-|noaccess\s+def|def)\s*")
# Accented letters are built from these, by their names.
_PARTS = {
    *(".notdef", "dotlessi", "acute", "grave", "circumflex", "tilde", "dieresis", "caron"),
    *("cedilla", "ring", "breve", "macron", "ogonek", "dotaccent", "hungarumlaut"),
}
logging.getLogger("fontTools").addHandler(logging.NullHandler())  # It remarks on every subset.


def true_type(data: bytes, font: Font, codes: Mapping[int, int]) -> tuple[bytes, dict[int, int]]:
    """`codes` has the new code of each that is shown. Return also each new code's glyph.

    The glyphs are put in a new order, since the old one may be that of their first use.
    """
    program = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    advances = newTable("hmtx")
    # Some makers cut the list short after the last glyph that they keep.
    size = 2 * (program["hhea"].numberOfHMetrics + program["maxp"].numGlyphs)
    advances.decompile(program.reader["hmtx"].ljust(size, b"\0"), program)
    program["hmtx"] = advances
    names = {
        old: list(_true_type_names(program, font, old))
        for old in sorted(codes, key=codes.__getitem__)
    }
    order = _with_parts(program, (it for own in names.values() for it in own))
    kept = set(order[1:])
    for table in program["cmap"].tables if "cmap" in program else ():
        if font.new_codes is None:
            table.cmap = {code: name for code, name in table.cmap.items() if name in kept}
        else:
            page = 0xF000 * ((table.platformID, table.platEncID) == (3, 0))
            own = {} if font.is_composite else names
            table.cmap = {page + codes[old]: it[0] for old, it in own.items() if it}
    if "cmap" in program:
        program["cmap"].tables = [table for table in program["cmap"].tables if table.cmap]
        if not program["cmap"].tables:
            del program["cmap"]
    glyphs = {codes[old]: order.index(own[0]) for old, own in names.items() if own}
    return _saved_with(program, order), glyphs


def for_text(program: TTFont, chars: str) -> tuple[bytes, list[int]]:
    """For a TrueType font of our own. Return also each character's glyph."""
    names = {code: program.getBestCmap()[code] for code in map(ord, chars)}
    order = _with_parts(program, names.values())
    for table in program["cmap"].tables:
        table.cmap = {code: name for code, name in table.cmap.items() if code in names}
    return _saved_with(program, order), [order.index(names[ord(char)]) for char in chars]


def _with_parts(program: TTFont, names: Iterable[str]) -> list[str]:
    """Return these glyphs after the one for missing letters, and then those they are built of."""
    outlines, order = program["glyf"], list(dict.fromkeys([program.getGlyphName(0), *names]))
    for name in order:  # It grows.
        order += [
            it
            for it in dict.fromkeys(outlines[name].getComponentNames(outlines))
            if it not in order
        ]
    return order


def _saved_with(program: TTFont, order: list[str]) -> bytes:
    """Return a TrueType program that has only these glyphs."""
    for tag in set(program.keys()) - _NEEDED - _HINTING:
        del program[tag]
    if "post" in program:
        program["post"].extraNames = []
    outlines, advances = program["glyf"], program["hmtx"]
    outlines.glyphs = {name: outlines[name] for name in order}
    advances.metrics = {name: advances[name] for name in order}
    program.setGlyphOrder(order)
    return _saved(program)


def compact(data: bytes, font: Font, codes: Collection[int]) -> bytes:
    """For CFF, bare or in an OpenType wrapper."""
    from fontTools import subset  # It is slow to import, and few files need it.

    if is_wrapped := data.startswith(b"OTTO"):
        program = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    else:
        program = TTFont(recalcBBoxes=False)
        program["CFF "] = newTable("CFF ")
        program["CFF "].decompile(data, program)
    top, order = program["CFF "].cff.topDictIndex[0], program.getGlyphOrder()
    by_place = font.is_composite and not hasattr(top, "ROS")
    if by_place:
        names = {order[cid] for cid in map(font.cid, codes) if cid < len(order)}
    elif font.is_composite:
        names = {f"cid{font.cid(code):05}" for code in codes} & set(order)
    else:
        own = dict(enumerate(top.Encoding)) if isinstance(top.Encoding, list) else {}
        names = _named(order, own, font, codes)
    options = subset.Options(retain_gids=by_place, notdef_outline=True, layout_features=[])
    subsetter = subset.Subsetter(options)
    subsetter.populate(glyphs=[order[0], *names])
    subsetter.subset(program)
    return _saved(program) if is_wrapped else bytes(program["CFF "].compile(program))


def type1(data: bytes, lengths: tuple[int, int], font: Font, codes: Collection[int]) -> list[bytes]:
    """Return its clear, encrypted and closing parts."""
    clear, closing = data[: lengths[0]], data[sum(lengths) :]
    secret, _ = eexec.decrypt(data[lengths[0] : sum(lengths)], _EEXEC_KEY)
    start = secret.index(b"begin", secret.rindex(b"/CharStrings"))
    places = {}
    while found := _CHARSTRING.search(secret, start):
        if not (defined := _DEFINED.match(secret, found.end() + int(found[2]))):
            raise ValueError("a glyph has no end")
        places[found[1].decode("latin-1")], start = (found.start(), defined.end()), defined.end()
    own = {int(code): name.decode("latin-1") for code, name in _ENCODED.findall(clear)}
    names = _named(places, own, font, codes) | (_PARTS & places.keys())
    kept = b"".join(secret[slice(*places[name])] for name in sorted(names))
    secret = secret[: min(places.values())[0]] + kept + secret[start:]
    clear = _ENCODED.sub(lambda it: it[0] * (it[2].decode("latin-1") in names), clear)
    return [clear, eexec.encrypt(secret, _EEXEC_KEY)[0], closing]


def _named(
    names: Collection[str], own: Mapping[int, str], font: Font, codes: Collection[int]
) -> set[str]:
    """The glyphs that these codes may mean. `own` is the program's encoding."""
    texts = {
        font.encoded.get(code, "")
        for code in codes
        if code not in own or font.codec or code in font.differences
    }
    texts |= {unicodedata.normalize("NFD", text)[:1] for text in texts}
    texts |= {{"\xad": "-", "\xa0": " "}.get(text, "") for text in texts}
    meant = {font.differences.get(code) or own.get(code) for code in codes}
    return {name for name in names if name in meant or toUnicode(name) in texts - {""}}


def _true_type_names(program: TTFont, font: Font, code: int) -> Iterator[str]:
    """Every glyph that a viewer may take for the code."""
    order = program.getGlyphOrder()
    if font.is_composite:
        yield from order[font.glyph_number(code) :][:1]
        return
    text = font.encoded.get(code, "")[:1].replace("\xad", "-").replace("\xa0", " ")
    by_text = text and (font.codec or font.differences)
    for table in program["cmap"].tables:
        if (table.platformID, table.platEncID) == (3, 0):
            keys = [page + code for page in _SYMBOL_PAGES]
        elif table.platformID == 1:
            keys = [code, *text.encode("mac_roman", "ignore")] if by_text else [code]
        else:
            keys = [*map(ord, text + font.encoded.get(code, "")), code, 0xF000 + code]
        yield from (table.cmap[key] for key in keys if key in table.cmap)
    yield from {font.differences.get(code, "")} & program.getReverseGlyphMap().keys()


def _saved(program: TTFont) -> bytes:
    file = io.BytesIO()
    program.save(file)
    return file.getvalue()
