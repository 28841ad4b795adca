"""Makes PDFium give the letters that are drawn where a long ActualText would stand for them."""

import ctypes
from collections import defaultdict

import pypdfium2.raw as raw

from toolkit.readers.pdf.drawing import Drawing, Handle, address

_KEY = b"ActualText"
_LONGEST = 4  # Letters: a ligature, a letter with accents, a soft hyphen.
_WIDEST = 1.6  # Ems.


def ignore_long_actual_text(drawing: Drawing) -> None:
    """It may say anything, and it has no place for each letter. The file is not touched."""
    spans: defaultdict[int, list[tuple[Handle, Handle]]] = defaultdict(list)
    for handle in drawing.text_objects.values():
        for index in range(raw.FPDFPageObj_CountMarks(handle)):
            mark = raw.FPDFPageObj_GetMark(handle, index)
            if raw.FPDFPageObjMark_GetParamValueType(mark, _KEY) == raw.FPDF_OBJECT_STRING:
                spans[address(mark)].append((handle, mark))
    for span in spans.values():
        if _length(span[0][1]) > _LONGEST or sum(_ems(handle) for handle, _ in span) > _WIDEST:
            raw.FPDFPageObjMark_RemoveParam(*span[0], _KEY)


def _length(mark: Handle) -> int:
    size = ctypes.c_ulong()
    raw.FPDFPageObjMark_GetParamStringValue(mark, _KEY, None, 0, size)
    return size.value // 2 - 1  # UTF-16, with a terminator.


def _ems(handle: Handle) -> float:
    left, bottom, right, top, size = (ctypes.c_float() for _ in range(5))
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    raw.FPDFTextObj_GetFontSize(handle, size)
    em = abs(size.value * complex(matrix.a, matrix.b))
    return max(right.value - left.value, top.value - bottom.value) / (em or 1)
