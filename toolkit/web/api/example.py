"""An invented judgment in each language, printed and signed, to try the page on."""

from datetime import UTC, datetime
from importlib.resources import as_file, files
from itertools import pairwise

from toolkit.errors import ToolkitError

_MARGIN, _SIZE, _LINE = 64, 11.5, 16.5  # Points.
# The points of a signature's curve, from its start.
_STROKE = [
    (0, 30), (14, -8), (24, -6), (12, 34), (4, 44), (20, 6), (34, 14), (30, 32), (44, 10), (50, 14),
    (48, 30), (62, 8), (68, 14), (66, 30), (84, -12), (92, -6), (80, 32), (98, 12), (106, 16),
    (104, 28), (126, 10), (150, 16), (90, 42), (10, 46),
]  # fmt: skip


def example(lang: str) -> tuple[str, bytes]:
    """A PDF's name and content."""
    from fpdf import FPDF

    folder = files("toolkit.web") / "examples"
    texts = {it.name.removesuffix(".txt"): it for it in folder.iterdir()}
    if lang not in texts:
        raise ToolkitError(f"the language must be one of {', '.join(sorted(texts))}")
    name, heading, *lines = texts[lang].read_text("utf-8").splitlines()
    pdf = FPDF(unit="pt")
    pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # The clock would change the bytes.
    pdf.set_margin(_MARGIN)
    for style, weight in (("", "Regular"), ("B", "Bold")):
        with as_file(files("toolkit.writers") / "fonts" / f"PseudokitSerif-{weight}.ttf") as font:
            pdf.add_font("serif", style, font)
    pdf.add_page()
    pdf.set_font("serif", "B", _SIZE + 1.5)
    pdf.multi_cell(0, 2 * _LINE, heading, new_x="LMARGIN")
    pdf.set_font("serif", "", _SIZE)
    for line in lines:
        pdf.multi_cell(0, _LINE, line, align="L", new_x="LMARGIN")
    pdf.set_draw_color(25, 45, 130)
    pdf.set_line_width(1.1)
    points = [(_MARGIN + x, pdf.get_y() + 24 + y) for x, y in _STROKE]
    middles = [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(points)]
    with pdf.new_path(*points[0]) as path:
        path.style.auto_close, path.style.fill_color = False, None
        for control, end in zip(points[1:], middles[1:], strict=False):
            path.quadratic_curve_to(*control, *end)
    return f"{name}.pdf", bytes(pdf.output())
