"""A text's chunks, which white space parts, each cut into tokens.

A chunk is cut alike wherever it stands, so each distinct one is cut once.
"""

from collections.abc import Iterator
from functools import cache

from toolkit import languages
from toolkit.lexicon import own_lexicon
from toolkit.stages.tokens import Tokenizer
from toolkit.text.regex import NOTHING, regex

Chunk = tuple[tuple[str, ...], str]  # Its tokens, and the white space after it.

# The time for one chunk grows with the square of its length, so a very long one is cut.
_CHUNK = regex(r"(\S{1,4000})(\s*)")
_STRETCH = regex(r"(?s)\S.{0,50000}\S{0,4000}\s*")
_MOST_CHUNKS, _MOST_CHARACTERS = 40_000, 1_000_000


class _Tokens(dict[str, tuple[str, ...]]):
    """Those of each chunk."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer, self._characters = tokenizer, 0

    def __missing__(self, chunk: str) -> tuple[str, ...]:
        if len(self) > _MOST_CHUNKS or self._characters > _MOST_CHARACTERS:
            self.clear()
            self._characters = 0
        self._characters += len(chunk)
        tokens = self[chunk] = self._tokenizer.cut(chunk)
        return tokens


@cache
def _tokens(lang: str) -> _Tokens:
    if lang not in languages.SUPPORTED:
        return _Tokens(Tokenizer(NOTHING, frozenset()))
    language = languages.load(lang)
    forms = {form for it in language.abbreviations for form in (it, it.capitalize(), it.upper())}
    forms.update(*own_lexicon(lang).rows("abbreviations"))
    return _Tokens(Tokenizer(language.clitic, forms))


def chunks(text: str, lang: str) -> Iterator[Chunk]:
    for stretch in _STRETCH.finditer(text):
        texts, gaps = zip(*_CHUNK.findall(stretch[0]), strict=True)
        yield from zip(map(_tokens(lang).__getitem__, texts), gaps, strict=True)
