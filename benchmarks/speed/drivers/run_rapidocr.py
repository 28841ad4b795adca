"""RapidOCR on each page at 200 dpi, with the models that its package carries.

python run_rapidocr.py SCAN.pdf OUT.txt
"""

import sys
from pathlib import Path

import pypdfium2
import rapidocr

scan, out = sys.argv[1:]
# Given by their paths, the models are never downloaded.
models = Path(rapidocr.__file__).with_name("models")
paths = {
    f"{stage}.model_path": str(next(models.glob(f"*_{stage.lower()}_*.onnx")))
    for stage in ("Det", "Cls", "Rec")
}
engine = rapidocr.RapidOCR(params={**paths, "Global.use_cls": False})  # The pages are upright.
pages = (page.render(scale=200 / 72).to_numpy() for page in pypdfium2.PdfDocument(scan))
Path(out).write_text("\n".join(line for it in pages for line in engine(it).txts or ()), "utf-8")
