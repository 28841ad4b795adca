"""A file's pages, kept on disk so that memory does not grow with their number."""

import pickle
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import overload

from toolkit.readers.page import Page

_AT_HAND = 6  # A page is compared with two on each side.


class Pages(Sequence[Page]):
    """Each is made when it is asked for."""

    @abstractmethod
    def page_at(self, index: int) -> Page: ...

    @overload
    def __getitem__(self, at: int) -> Page: ...

    @overload
    def __getitem__(self, at: slice) -> list[Page]: ...

    def __getitem__(self, at: int | slice) -> Page | list[Page]:
        indexes = range(len(self))
        return (
            [*map(self.page_at, indexes[at])]
            if isinstance(at, slice)
            else self.page_at(indexes[at])
        )


class StoredPages(Pages):
    def __init__(self, file: Path) -> None:
        """`file` is private and empty."""
        self.file = file
        self._offsets: dict[int, int] = {}
        self._at_hand: dict[int, Page] = {}
        self.scanned: list[int] = []  # The numbers of those that OCR has read.

    def put(self, page: Page) -> None:
        """The next one, or a new reading of an earlier one."""
        index = page.number - 1
        self.scanned += [page.number] * (page.by_ocr and index not in self._offsets)
        self._at_hand.pop(index, None)
        with self.file.open("ab") as file:
            self._offsets[index] = file.tell()
            pickle.dump(page, file)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_at_hand": {}}

    def __len__(self) -> int:
        return len(self._offsets)

    def page_at(self, index: int) -> Page:
        if index not in self._at_hand:
            if len(self._at_hand) == _AT_HAND:
                del self._at_hand[next(iter(self._at_hand))]
            with self.file.open("rb") as file:
                file.seek(self._offsets[index])
                self._at_hand[index] = pickle.load(file)
        return self._at_hand[index]
