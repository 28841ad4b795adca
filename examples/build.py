"""Prints the two example texts: one as a born-digital PDF, the other as a scan."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))

from pages import new_pdf, print_pdf, scan, write_text  # noqa: E402

MARGIN_TEXT = (
    "Cód. Validación: 7HQX4MZ9KD3PLW2RT6YJ | Verificación: https://sede.benavente.example/"
)


def main() -> None:
    pdf = new_pdf()
    write_text(pdf, (HERE / "licencia.txt").read_text("utf-8"), align="J", ruled=True)
    pdf.set_font_size(7)
    with pdf.rotation(90, 575, 700):
        pdf.text(575, 700, MARGIN_TEXT)
    pdf.output(str(HERE / "licencia.pdf"))

    with TemporaryDirectory() as folder:
        printed = print_pdf((HERE / "inspeccion.txt").read_text("utf-8"), Path(folder, "page.pdf"))
        scan(printed, HERE / "inspeccion.pdf", quality=50, noise=2)


if __name__ == "__main__":
    main()
