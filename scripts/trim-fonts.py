#!/usr/bin/env python3
"""Rebuilds the typefaces that surrogates are set in, from Debian's fonts-liberation2.

    scripts/trim-fonts.py /usr/share/fonts/truetype/liberation2

Their licence reserves the name Liberation for unchanged files, so the trimmed ones are renamed.
"""

import sys
from itertools import product
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from toolkit.writers.typefaces import FAMILIES, Typeface

KEPT = (
    "20-7E,A0-17F,18F,1A0-1B0,1C4-1DC,1E6-1E7,218-21B,259,2BB-2BC,2C6-2DD,300-30C,323,326-328,"
    "384-3CE,400-45F,490-493,49A-49B,4A2-4A3,4AE-4B3,4BA-4BB,4D8-4D9,4E8-4E9,1E80-1E85,1E9E,"
    "1EA0-1EF9,2010-2027,2030-2044,20A3-20B4,2116,2122,2212,2260-2265,2588,25A0-25A1,25CF"
)
NAMES = 1, 3, 4, 6
CREDITS = 0, 13, 14  # Copyright and licence.


def trim(folder: Path, face: Typeface) -> None:
    font = TTFont(folder / f"Liberation{face.family}-{face.style}.ttf", recalcTimestamp=False)
    options = subset.Options(hinting=False, name_IDs=[2, *NAMES, *CREDITS], notdef_outline=True)
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "FFTM", "kern"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(KEPT))
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in NAMES:
            record.string = f"Pseudokit {face.family}" if record.nameID == 1 else face.name
    font.save(face.path)


if __name__ == "__main__":
    for traits in product(FAMILIES, (False, True), (False, True)):
        trim(Path(sys.argv[1]), Typeface(*traits))
