"""Builds the generated lexicons of Welsh, which add to those of English."""

from pathlib import Path

from ..sources import Packages
from . import names, places, words


def build(cache: Path) -> None:
    names.build()
    places.build()
    words.build(Packages(cache))
