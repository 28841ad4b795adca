"""What the network tells apart, and the scale at which it looks."""

from enum import IntEnum

DPI = 100
CELL = 4  # Pixels along the side of the square that gets one verdict: a millimetre.
STRIDE = 32  # The sides of its input are multiples of this.


class Ink(IntEnum):
    PAPER = 0  # With its rules, tick boxes, tints, dust and holes.
    PRINT = 1
    PEN = 2
    STAMP = 3
    QR = 4
    BARS = 5  # Any other barcode, square ones included.
    FINGER = 6
    PORTRAIT = 7
    PHOTO = 8
    ARTWORK = 9
