"""A text's chunks, which white space parts, each cut into tokens.

spaCy cuts a chunk alike wherever it stands, so it is given each distinct one once.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from toolkit.regex import regex

if TYPE_CHECKING:
    from spacy.tokenizer import Tokenizer

Chunk = tuple[tuple[str, ...], str]  # Its tokens, and the white space after it.

# spaCy's time for one chunk grows with the square of its length, so a very long one is cut.
_CHUNK = regex(r"(\S{1,4000})(\s*)")
_STRETCH = regex(r"(?s)\S.{0,50000}\S{0,4000}\s*")
_MOST_CHUNKS, _MOST_CHARACTERS = 40_000, 1_000_000


class Chunker:
    def __init__(self, new_tokenizer: Callable[[], "Tokenizer"]) -> None:
        self._new_tokenizer = new_tokenizer
        self._forget()

    def _forget(self) -> None:
        """A tokenizer's vocabulary only ever grows."""
        self._tokenizer = self._new_tokenizer()
        self._tokens: dict[str, tuple[str, ...]] = {}
        self._characters = 0

    def chunks(self, text: str) -> Iterator[Chunk]:
        for stretch in _STRETCH.finditer(text):
            if len(self._tokens) > _MOST_CHUNKS or self._characters > _MOST_CHARACTERS:
                self._forget()
            tokens = self._tokens
            chunks, gaps = zip(*_CHUNK.findall(stretch[0]), strict=True)
            tokens.update(self._cut([*set(chunks).difference(tokens)]))
            yield from zip(map(tokens.__getitem__, chunks), gaps, strict=True)

    def _cut(self, chunks: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        self._characters += sum(map(len, chunks))
        others = []
        for chunk in chunks:
            if chunk.isalpha() and "º" not in chunk:
                yield chunk, (chunk,)
            else:
                others.append(chunk)
        lengths = iter(self._tokenizer(" ".join(others)).to_array("LENGTH").tolist())
        for chunk in others:
            tokens, at = [], 0
            while at < len(chunk):
                tokens.append(chunk[at : (at := at + next(lengths))])
            yield chunk, tuple(tokens)
