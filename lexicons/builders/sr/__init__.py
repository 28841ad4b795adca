"""Builds the generated lexicons of Serbia."""

from pathlib import Path

from . import localities, names, words
from .sources import Sources


def build(cache: Path) -> None:
    sources = Sources(cache)
    names.build(sources)
    localities.build(sources)
    words.build(sources)
