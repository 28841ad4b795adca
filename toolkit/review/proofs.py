"""A picture of one page: as it came, or as the format's own writer gives it back."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pypdfium2.raw as raw
from PIL import Image

from toolkit.readers import Format
from toolkit.readers.docx.contents import contents_of
from toolkit.readers.docx.pictures import decoded
from toolkit.readers.image_files import displayed, on_paper, opened_at
from toolkit.readers.page import Size
from toolkit.readers.pdf.reader import opened, page_with_fields
from toolkit.review.locating import Letters
from toolkit.source import Box
from toolkit.system.files import scratch_in
from toolkit.writers import image, pdf
from toolkit.writers.docx.pictures import grey_box, is_changed
from toolkit.writers.revision import Revision

_LONGEST = 4000  # Pixels.


class Picture(NamedTuple):
    jpeg: bytes
    boxes: list[Sequence[Box]]  # Of each text that was asked for.
    words: list[tuple[str, Box]]  # Only of a PDF's result, whose lines may have been set again.


@dataclass(frozen=True)
class Proof:
    """A task for another process, since PDFium is not thread-safe."""

    format: Format
    path: Path
    number: int
    size: Size
    width: int  # Pixels.
    revision: Revision | None  # None for the original.
    scratch: Path
    texts: Sequence[tuple[str, Sequence[Box]]] = ()  # To be found on it, each near some boxes.

    def __call__(self) -> Picture:
        scale = min(self.width / self.size[0], _LONGEST / self.size[1])
        if self.format is Format.PDF:
            return self._of_pdf(scale)
        shape = max(round(self.size[0] * scale), 1), max(round(self.size[1] * scale), 1)
        whole = self._of_image() if self.format is Format.IMAGE else self._in_word()
        small = on_paper(whole).resize(shape, Image.Resampling.BICUBIC, reducing_gap=2)
        return Picture(_as_jpeg(small), [boxes for _, boxes in self.texts], [])

    def _of_pdf(self, scale: float) -> Picture:
        if not self.revision:
            return self._drawn(self.path, self.number, scale)
        with scratch_in(self.scratch) as scratch:
            pdf.write(self.revision, scratch / "proof.pdf", only=self.number)
            return self._drawn(scratch / "proof.pdf", 1, scale)

    def _drawn(self, path: Path, number: int, scale: float) -> Picture:
        with opened(path) as document:
            page = page_with_fields(document, number)
            if document.formenv:
                raw.FPDF_RemoveFormFieldHighlight(document.formenv)
            jpeg = _as_jpeg(page.render(scale=scale, rev_byteorder=True).to_pil().convert("RGB"))
            if not self.revision:
                return Picture(jpeg, [], [])
            letters = Letters(page)
            return Picture(jpeg, [letters.boxes_of(*it) for it in self.texts], letters.words())

    def _of_image(self) -> Image.Image:
        if self.revision:
            return image.revised(self.revision, self.revision.pages[self.number - 1])[0]
        with opened_at(self.path, self.number) as file:
            return displayed(file)[0]

    def _in_word(self) -> Image.Image:
        contents = contents_of(self.path)
        data = list(contents.rasters)[self.number - 1]
        if revision := self.revision:
            page = revision.pages[self.number - 1]
            if is_changed(revision, page) and any(it.sketch == data for it in contents.pictures):
                return decoded(grey_box())
            data = image.repainted(data, page, revision.patches_on(self.number))
        return decoded(data)


def _as_jpeg(picture: Image.Image) -> bytes:
    picture.save(file := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return file.getvalue()
