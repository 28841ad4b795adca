"""Builds the generated lexicons of Spain."""

from pathlib import Path

from .. import abbreviations
from . import geography, names, words
from .sources import Sources


def build(cache: Path) -> None:
    sources = Sources(cache)
    names.build(sources)
    geography.build(sources)
    words.build(sources)
    abbreviations.build(sources, "es")
