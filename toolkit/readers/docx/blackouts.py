"""Removes text that shows as something else: a black bar, or a barcode."""

import re
from collections.abc import Sequence

from toolkit.readers.docx.markup import Element, Spot, every, remove_from_run, tag, value_of

_BARCODE_FONT = re.compile(
    r"(?i)bar ?cod|code ?(?:39|93|128)|3 ?(?:of|de) ?9|2 ?of ?5|ean[- ]?(?:8|13|128)|pdf ?417"
    r"|data ?matrix|qr ?code|idautomation(?!ocr|micr)|^c39"
)
_BLACK = ("auto", "000000")
_BAR = "█" * 5  # Of one length, so that it does not tell the length of a name.
_LETTERS_A_BAR = 16


def remove_blacked_out(roots: Sequence[Element], removed: set[str]) -> None:
    """No detection would be sure to find all that somebody has meant to hide."""
    coloured = {
        _owner(colour).get(tag("w:styleId"))
        for root in roots
        if root.tag == tag("w:styles")
        for colour in every(root, "w:color")
        if colour.get(tag("w:val")) not in _BLACK
    }
    for root in roots:
        for fonts in every(root, "w:rFonts"):
            if _BARCODE_FONT.search(fonts.get(tag("w:ascii"), "")):
                for text in _texts(fonts, roots):
                    removed.add("barcodes")
                    remove_from_run(text)
        for fill in every(root, "w:highlight w:shd"):
            if _is_blackout(fill, coloured):
                for text in _texts(fill, ()):
                    removed.add("text under black highlighting")
                    Spot(text).write(
                        " ".join([_BAR] * (1 + len(text.text or "") // _LETTERS_A_BAR))
                    )


def _is_blackout(fill: Element, coloured_styles: set[str | None]) -> bool:
    """Word turns letters of automatic colour white on black shading, but not on highlighting."""
    colour = value_of(fill.getparent(), "w:color")
    if fill.tag == tag("w:shd"):
        return fill.get(tag("w:fill")) == colour == "000000"
    if fill.get(tag("w:val")) != "black":
        return False
    paragraph = next(fill.iterancestors(tag("w:p")), fill).find(tag("w:pPr"))
    styles = value_of(fill.getparent(), "w:rStyle") or "", value_of(paragraph, "w:pStyle") or ""
    return colour in _BLACK if colour else coloured_styles.isdisjoint(styles)


def _texts(setting: Element, roots: Sequence[Element]) -> list[Element]:
    """Those that a run's setting applies to, or a style's in `roots`."""
    owners = [_owner(setting)]
    if (style := owners[0].get(tag("w:styleId"))) is not None:
        uses = (use for root in roots for use in every(root, "w:rStyle w:pStyle"))
        owners = [_owner(use) for use in uses if use.get(tag("w:val")) == style]
    shown = (owner for owner in owners if owner.tag in (tag("w:r"), tag("w:p")))
    return [text for owner in shown for text in every(owner, "w:t w:delText")]


def _owner(setting: Element) -> Element:
    properties = next(setting.iterancestors())
    return next(properties.iterancestors(), properties)
