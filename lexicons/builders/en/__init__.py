"""Builds the generated lexicons of English as used in the United Kingdom."""

from pathlib import Path

from .. import abbreviations
from . import geography, names, words, world
from .sources import Sources


def build(cache: Path) -> None:
    sources = Sources(cache)
    names.build(sources)
    geography.build(sources)
    world.build(sources)
    words.build(sources)
    abbreviations.build(sources, "en")
