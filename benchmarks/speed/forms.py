"""Writes an input of each format and shape, in any size."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape

import word_files
from pages import LEADING, MARGIN, new_pdf, save, scan

from . import texts, treebank
from .texts import plain, take

FULL_PAGE, SHORT_PAGE = 54, 18  # Lines.
_POINTS = 10


class Form(NamedTuple):
    write: Callable[[Path, float, Random], object]
    suffix: str  # Empty for a folder.
    unit: str

    def make(self, folder: Path, amount: float, seed: str) -> Path:
        path = folder / f"input{self.suffix}"
        self.write(path, amount, Random(f"{seed} {amount}"))
        return path

    def describe(self, amount: float) -> str:
        return f"{round(amount, 2):,.10g} {self.unit}"


def write_files(folder: Path, contents: Iterable[str]) -> list[Path]:
    folder.mkdir(exist_ok=True)
    paths = []
    for number, text in enumerate(contents):
        paths.append(folder / f"d{number}.txt")
        paths[-1].write_bytes(text.encode())
    return paths


def typeset(lines: Iterable[str], pages: float, length: int = FULL_PAGE) -> list[list[str]]:
    """The lines of each page, unmarked. A part of a page has a part of its lines."""
    kept = list(islice(_wrapped(lines), ceil(pages * length)))
    return [kept[at : at + length] for at in range(0, len(kept), length)]


def _wrapped(lines: Iterable[str]) -> Iterator[str]:
    pdf = new_pdf(_POINTS)
    width_of = cache(lambda word: pdf.get_string_width(f"{word} "))
    for line in lines:
        words, width = [], 0
        for word in plain(line).split():
            if words and width + width_of(word) > pdf.epw:
                yield " ".join(words)
                words, width = [], 0
            words.append(word)
            width += width_of(word)
        if words:
            yield " ".join(words)


def print_pages(pages: list[list[str]], path: Path) -> Path:
    """A line at a time, since fpdf's own wrapping takes minutes for a long file."""
    pdf = new_pdf(_POINTS)
    for number, page in enumerate(pages):
        if number:
            pdf.add_page()
        for at, line in enumerate(page, 1):
            pdf.text(MARGIN, MARGIN + at * _POINTS * LEADING, line)
    return save(pdf, path)


def scan_pages(pages: list[list[str]], path: Path) -> Path:
    """Grey, skewed and noisy, at 200 dpi."""
    printed = print_pages(pages, path.with_name(f".{path.name}.pdf"))
    scan(printed, path)
    printed.unlink()
    return path


def _prose(words: float, dice: Random, lang: str = "es") -> str:
    return "\n".join(take(texts.lines(lang, dice), words)) + "\n"


def _text(path: Path, words: float, dice: Random, lang: str) -> None:
    path.write_text(plain(_prose(words, dice, lang)), "utf-8")


def _labelled(path: Path, words: float, dice: Random) -> None:
    path.write_text("\n%%\n".join(take(texts.documents("es", dice), words)), "utf-8")


def _people(path: Path, count: float, dice: Random) -> None:
    path.write_text(plain("\n\n".join(islice(texts.people(dice), ceil(count)))), "utf-8")


def _files(path: Path, count: float, dice: Random, of: Callable[[Random], Iterator[str]]) -> None:
    write_files(path, map(plain, islice(of(dice), ceil(count))))


def _conllu(path: Path, tokens: float, dice: Random) -> None:
    treebank.write(path, treebank.varied(treebank.of_own_corpus(), tokens, dice))


def _json_lines(path: Path, words: float, dice: Random) -> None:
    documents = enumerate(take(texts.documents("es", dice), words))
    records = (json.dumps({"id": at, "text": plain(text)}) + "\n" for at, text in documents)
    path.write_text("".join(records), "utf-8")


def _docx(path: Path, words: float, dice: Random) -> None:
    word_files.build(path, word_files.typed(plain(_prose(words, dice))))


def _pdf(path: Path, pages: float, dice: Random) -> None:
    print_pages(typeset(texts.lines("es", dice), pages), path)


def _scan(path: Path, pages: float, dice: Random, length: int = FULL_PAGE) -> None:
    scan_pages(typeset(texts.lines("es", dice), pages, length), path)


def _scans(path: Path, count: float, dice: Random, suffix: str, length: int = FULL_PAGE) -> None:
    path.mkdir()
    for number, page in enumerate(typeset(texts.lines("es", dice), count, length)):
        scan_pages([page], path / f"d{number}{suffix}")


def _memory(suffix: str, frame: str, unit: str, quoted: Callable[[str], str] = escape) -> Form:
    def write(path: Path, count: float, dice: Random) -> None:
        pairs = enumerate(islice(texts.segments(dice), ceil(count)))
        units = (unit.format(*map(quoted, pair), id=at) + "\n" for at, pair in pairs)
        path.write_text(frame.format("".join(units)), "utf-8")

    return Form(write, suffix, "segments")


def text_in(lang: str) -> Form:
    return Form(partial(_text, lang=lang), ".txt", "words")


TEXT = text_in("es")
LABELLED = Form(_labelled, ".txt", "words")
PEOPLE = Form(_people, ".txt", "people")
DOCUMENTS = Form(partial(_files, of=partial(texts.documents, "es")), "", "documents")
TINY_FILES = Form(partial(_files, of=texts.people), "", "files")
CONLLU = Form(_conllu, ".conllu", "tokens")
JSON_LINES = Form(_json_lines, ".jsonl", "words")
DOCX = Form(_docx, ".docx", "words")
PDF = Form(_pdf, ".pdf", "pages")
SCAN = Form(_scan, ".pdf", "pages")
SCANS = Form(partial(_scans, suffix=".pdf"), "", "files of a page")
TIFF = Form(partial(_scan, length=SHORT_PAGE), ".tiff", "short pages")
PNGS = Form(partial(_scans, suffix=".png", length=SHORT_PAGE), "", "short pages")
TABLE = _memory(".tsv", "en\tcy\n{}", "{}\t{}", str)
TMX = _memory(
    ".tmx",
    '<tmx version="1.4"><header srclang="en"/><body>\n{}</body></tmx>\n',
    '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="cy"><seg>{}</seg></tuv></tu>',
)
XLIFF = _memory(
    ".xlf",
    '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
    '<file original="a" datatype="plaintext" source-language="en" target-language="cy">'
    "<body>\n{}</body></file></xliff>\n",
    '<trans-unit id="{id}"><source>{}</source><target>{}</target></trans-unit>',
)
