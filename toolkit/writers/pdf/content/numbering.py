"""Numbers a font's glyphs afresh, if its maker numbered them in order of first use.

LibreOffice, macOS and cairo do. The bold font of a letter that starts with a name then spells it.
"""

from itertools import pairwise

from pikepdf import Array, Name, String

from toolkit.writers.pdf.content import programs
from toolkit.writers.pdf.content.fonts import Font
from toolkit.writers.pdf.content.items import Instruction, Show
from toolkit.writers.pdf.content.syntax import numbers

_SPACE = b" "  # Word spacing applies to this code, so it stays.
_SYMBOLIC = 4


def consider(font: Font) -> None:
    """Call it before any of the font's codes is written."""
    if not (font.used or font.lost) and _is_by_first_use(font) and _can_be_renumbered(font):
        font.new_codes = {}


def new_code(font: Font, code: bytes) -> bytes:
    codes = font.new_codes
    if codes is None:
        return code
    if code not in codes:
        number = len(codes) + 1 - (_SPACE in codes)
        number += not font.is_composite and number >= ord(_SPACE)
        codes[code] = code if code == _SPACE else (number % 256 ** len(code)).to_bytes(len(code))
    return codes[code]


def instruction_of(show: Show) -> Instruction:
    font = show.font
    if font.new_codes is None:
        return show.instruction
    shown, parts = show.instruction.operands[-1], []
    for part in shown.as_list() if isinstance(shown, Array) else [shown]:
        if isinstance(part, String):
            codes = b"".join(new_code(font, it.code) for it in font.characters(bytes(part)))
            parts.append(b"<%b>" % codes.hex().encode())
        else:
            parts.append(numbers(float(part)))
    return b"[%b] TJ" % b" ".join(parts)


def _is_by_first_use(font: Font) -> bool:
    """Its codes leave no gap but before the space, and are not in the order of their letters."""
    texts = sorted((code, text) for code, text in font.texts.items() if code)
    if len(texts) < 3 or texts[-1][0] - texts[0][0] > 1.1 * len(texts) + ord(_SPACE):
        return False
    return sum(first > second for (_, first), (_, second) in pairwise(texts)) > 0.1 * len(texts)


def _can_be_renumbered(font: Font) -> bool:
    """Nothing but its program and its ToUnicode may give the codes their meaning."""
    if font.is_type3:
        return font.differences.keys() - {0} <= font.texts.keys()
    if not font.program or font.program[0] != "/FontFile2":
        return False
    encoding, is_symbolic = (
        font.dictionary.get("/Encoding"),
        int(font.descriptor.get("/Flags", 0)) & _SYMBOLIC,
    )
    if not (
        encoding == Name("/Identity-H") if font.is_composite else encoding is None and is_symbolic
    ):
        return False
    try:
        _, found = programs.true_type(
            font.program[1].read_bytes(), font, {it: it for it in font.texts}
        )
    except Exception:  # fontTools has no class for what a damaged font raises.
        return False
    return found.keys() >= font.texts.keys() - {0}
