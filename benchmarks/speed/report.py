"""Markdown for the figures, and for the machine that gave them."""

import platform
import re
from importlib.metadata import version
from pathlib import Path

import psutil

import toolkit

from .bench import Line
from .cost import CORES, output_of

_LIBRARIES = "numpy", "onnxruntime", "spacy", "pypdfium2", "pikepdf"


def machine() -> dict[str, str]:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = psutil.virtual_memory().total / 2**30
    versions = [
        f"pseudokit {toolkit.__version__}",
        f"Python {platform.python_version()}",
        output_of(["tesseract", "--version"]).partition("\n")[0],
        *(f"{name} {version(name)}" for name in _LIBRARIES),
    ]
    return {
        "Hardware": f"{len(CORES)} cores of {model[1] if model else platform.machine()}, "
        f"{memory:.0f} GB, {platform.system()}",
        "Versions": ", ".join(versions),
    }


def table(lines: list[Line]) -> str:
    headings = list(dict.fromkeys(heading for line in lines for heading in line))
    rows = [headings, *([_cell(line.get(heading)) for heading in headings] for line in lines)]
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|---" * len(headings) + "|", *body])


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "**no**"
        case int():
            return f"{value:,}"
        case float():
            return f"{value:,.{3 if value < 0.1 else 2 if value < 10 else 1}f}"
    return str(value).replace("|", r"\|")
