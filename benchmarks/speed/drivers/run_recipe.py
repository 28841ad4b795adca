"""The plain recipe: pdf2image at 500 dpi in colour, then pytesseract with its defaults.

python run_recipe.py SCAN.pdf OUT.txt
"""

import sys
from pathlib import Path

import pdf2image
import pytesseract

scan, out = sys.argv[1:]
images = pdf2image.convert_from_path(scan, dpi=500)
Path(out).write_text("".join(pytesseract.image_to_string(it, "spa") for it in images), "utf-8")
