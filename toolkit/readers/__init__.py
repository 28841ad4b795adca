"""One reader a format. A reader knows no language."""

from enum import Enum, auto
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from toolkit.errors import ToolkitError

if TYPE_CHECKING:
    from toolkit.readers.page import OcrSettings, Page


class Kind(Enum):
    """What a format's reader gives. A laid-out format has a writer of its reader's name."""

    PLAIN = auto()
    PAGED = auto()  # Laid out, with `count_pages` and `read_page`.
    FLOWING = auto()  # Laid out, with `read_document`.


class Format(Enum):
    """The reader's module, its kind and its extensions."""

    TEXT = "text", Kind.PLAIN, ".txt .text .md"
    CONLLU = "conllu", Kind.PLAIN, ".conllu .conllup .conll .iob2"
    PDF = "pdf", Kind.PAGED, ".pdf"
    IMAGE = "image", Kind.PAGED, ".png .jpg .jpeg .jfif .tif .tiff"
    DOCX = "docx", Kind.FLOWING, ".docx .docm .dotx .dotm"
    MEMORY = "bitext", Kind.PLAIN, ""

    def __init__(self, module: str, kind: Kind, suffixes: str) -> None:
        self.module, self.kind, self.suffixes = module, kind, suffixes.split()


PAGED = tuple(it for it in Format if it.kind is Kind.PAGED)
LAID_OUT = tuple(it for it in Format if it.kind is not Kind.PLAIN)
LAID_OUT_SUFFIXES = [suffix for known in LAID_OUT for suffix in known.suffixes]
_SAVE_AS = {
    ".doc .dot .odt .ott .rtf .pages .wpd .wps": "save it as .docx",
    ".xls .xlsx .xlsm .ods .numbers": "save it as PDF, or a table of translations as UTF-8 CSV",
    ".ppt .pptx .odp .key .html .htm .mht .eml .msg .epub .xps .djvu": "print or save it as PDF",
    ".bmp .gif .webp .heic .heif .avif .jp2": "save it as PNG or JPEG",
    ".json": "save it as JSON Lines (.jsonl), with one record a line",
    ".sdltm .tbx .po": "export it as TMX or XLIFF",
    ".zip .7z .rar .gz .tar .sdlppx": "unpack it, and give the folder",
}
_SAVE_AS_ANY = "save it as PDF, .docx, PNG, JPEG, TIFF, .txt, .jsonl, TMX or XLIFF"


class PagedReader(Protocol):
    def count_pages(self, path: Path) -> int: ...

    def read_page(self, path: Path, number: int, settings: "OcrSettings") -> "Page": ...


def format_of(path: Path) -> Format:
    for known in Format:
        if path.suffix.lower() in known.suffixes:
            return known
    advice = (to for suffixes, to in _SAVE_AS.items() if path.suffix.lower() in suffixes.split())
    raise ToolkitError(f"this format is not read; {next(advice, _SAVE_AS_ANY)}")


def memory_kind(path: Path, encoding: str | None, has_pair: bool = False) -> str:
    """Which kind of translation memory a file is, if any. Its content tells, not its extension.

    A sentence a line is one only where a pair of languages is given.
    """
    if path.suffix.lower() in (*LAID_OUT_SUFFIXES, *Format.CONLLU.suffixes):
        return ""
    from toolkit.readers.bitext import kind_of
    from toolkit.readers.lines import has_sentence_lines

    kind = kind_of(path, encoding) or ""
    return "lines" if not kind and has_pair and has_sentence_lines(path, encoding) else kind


def has_pages(path: Path) -> bool:
    return any(path.suffix.lower() in paged.suffixes for paged in PAGED)


def _paged(path: Path) -> PagedReader:
    return cast(PagedReader, import_module(f"{__name__}.{format_of(path).module}"))


def count_pages(path: Path) -> int:
    return _paged(path).count_pages(path)


def read_page(path: Path, number: int, settings: "OcrSettings") -> "Page":
    return _paged(path).read_page(path, number, settings)
