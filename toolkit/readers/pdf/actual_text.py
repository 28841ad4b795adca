"""Makes PDFium give the letters that are drawn where a long ActualText would stand for them."""

import ctypes
from collections import defaultdict

import pypdfium2.raw as raw
from pikepdf import String

from toolkit.readers.lettering import UNKNOWN
from toolkit.readers.pdf.drawing import Drawing, Handle, address

_KEY = b"ActualText"
_LONGEST = 4  # Letters: a ligature, a letter with accents, a soft hyphen.
_WIDEST = 1.6  # Ems.


def take_long_actual_text(drawing: Drawing) -> list[tuple[str, list[int]]]:
    """Take it off its text objects, and return both. The file is not touched.

    It may say anything, and it has no place for each letter.
    """
    spans: defaultdict[int, list[tuple[Handle, Handle]]] = defaultdict(list)
    for handle in drawing.text_objects.values():
        for index in range(raw.FPDFPageObj_CountMarks(handle)):
            mark = raw.FPDFPageObj_GetMark(handle, index)
            if raw.FPDFPageObjMark_GetParamValueType(mark, _KEY) == raw.FPDF_OBJECT_STRING:
                spans[address(mark)].append((handle, mark))
    taken = []
    for span in spans.values():
        text = _text(span[0][1])
        if len(text) > _LONGEST or sum(_ems(handle) for handle, _ in span) > _WIDEST:
            raw.FPDFPageObjMark_RemoveParam(*span[0], _KEY)
            taken.append((text, [address(handle) for handle, _ in span]))
    return taken


def respell(chars: list[str], keys: list[int], taken: list[tuple[str, list[int]]]) -> None:
    """Small capitals extract as lower case, and their ActualText has the capitals."""
    places: defaultdict[int, list[int]] = defaultdict(list)
    for index, key in enumerate(keys):
        places[key].append(index)
    for text, objects in taken:
        own, letters = [index for key in objects for index in places[key]], "".join(text.split())
        if [chars[index].lower() for index in own] == [letter.lower() for letter in letters]:
            for index, letter in zip(own, letters, strict=True):
                chars[index] = letter


def _text(mark: Handle) -> str:
    size = ctypes.c_ulong()
    raw.FPDFPageObjMark_GetParamBlobValue(mark, _KEY, None, 0, size)  # "String" garbles UTF-16.
    buffer = (ctypes.c_ubyte * size.value)()
    raw.FPDFPageObjMark_GetParamBlobValue(mark, _KEY, buffer, size.value, size)
    try:
        return str(String(bytes(buffer)))
    except UnicodeDecodeError:
        return UNKNOWN


def _ems(handle: Handle) -> float:
    left, bottom, right, top, size = (ctypes.c_float() for _ in range(5))
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    raw.FPDFTextObj_GetFontSize(handle, size)
    em = abs(size.value * complex(matrix.a, matrix.b))
    return max(right.value - left.value, top.value - bottom.value) / (em or 1)
