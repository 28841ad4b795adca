"""Which languages there are, and what is known of each before its rules are loaded.

A folder of `languages/` is a language if it has a `profile.toml`. Nothing else lists them.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

DEFAULT = "es"  # Of a text that shows no language.
DECLINED = 3


class Profile(NamedTuple):
    """The keys of a `profile.toml`. Words are parted by white space."""

    name: str
    other_names: str  # What a table's heading or a memory may call it, in lower case.
    ocr_models: list[str]  # Tesseract's. The others are tried on a page that the first cannot read.
    # What a release says of itself, so that nobody takes a surrogate for a real party.
    invented: str
    removed: str
    small_words: str  # The commonest, which tell a text's language.
    ambiguous_words: str = ""  # Those of them that are words of another language too.
    shared_words: str = ""  # As common, but its neighbours have them all: de, la, que.
    # What changes with a name: 0 nothing, 1 the small words beside it, 2 its first letter, 3 its
    # ending. Of two sides of a translation, the higher draws the surrogates.
    inflection: int = 0
    base: str = ""  # The language of the same country, whose rules and lexicons it adds to.
    signs: str = ""  # With a base: a verbose pattern for words that only this language has.
    foreign_cyrillic: str = ""  # Only if it has that alphabet too: the letters that it lacks.

    @property
    def has_cyrillic(self) -> bool:
        return bool(self.foreign_cyrillic)


def _read() -> dict[str, Profile]:
    paths = Path(__file__).with_name("languages").glob("*/profile.toml")
    found = {it.parent.name: Profile(**tomllib.loads(it.read_text("utf-8"))) for it in paths}
    order = sorted(found, key=lambda code: (code != DEFAULT, -found[code].inflection, code))
    return {code: found[code] for code in order}


PROFILES = _read()
LANGUAGES = tuple(PROFILES)


def covered_by(code: str) -> set[str]:
    """The languages whose text its rules can read."""
    return {code, PROFILES[code].base or code} if code in PROFILES else {code}


def covering(codes: set[str]) -> str | None:
    """The language whose rules read just these: Welsh, for English and Welsh."""
    return next((code for code in PROFILES if covered_by(code) == codes), None)
