"""The ways in which files name a language."""

from functools import lru_cache

from toolkit.profiles import PROFILES
from toolkit.text.regex import regex

# Other languages are here so that a table's column in one of them is known for a variant.
_SPELLINGS = {
    "ar": "ara arabic",
    "br": "bre breton",
    "bs": "bos bosnian",
    "ca": "catalan català",
    "de": "deu ger german deutsch almaeneg",
    "eu": "eus baq basque euskara",
    "fr": "fra fre french français ffrangeg",
    "ga": "gle irish gaeilge gwyddeleg",
    "gd": "gla gaelic",
    "gl": "glg galician galego",
    "hr": "hrv croatian hrvatski",
    "it": "ita italian italiano",
    "ja": "jpn japanese",
    "nl": "nld dut dutch",
    "pl": "pol polish polski pwyleg",
    "pt": "por portuguese português",
    "ro": "ron romanian",
    "ru": "rus russian",
    "zh": "zho chi chinese",
} | {code: profile.other_names for code, profile in PROFILES.items()}
_CODES = {name: code for code, names in _SPELLINGS.items() for name in (code, *names.split())}
_UNNAMED = ("und", "mul", "zxx", "mis")
_FIRST_WORD = regex(r"[^\W\d_]*")
_HEADING = regex(
    r"(?:text[ _-])?([^\W\d_]+)(?:[-_](?:latn|cyrl|hans|hant))?(?:[-_](?!id)(?:[a-z]{2}|\d{3}))?"
    r"(?:[ _-]text| ?\([^()]*\))?"
)


@lru_cache(maxsize=256)
def primary_subtag(tag: str) -> str:
    """Of "EN-US", "en_GB", "eng" and the like. Empty if it names no one language."""
    word = _FIRST_WORD.findall(tag.strip().lower())[0]
    is_code = word.isascii() and len(word) in (2, 3) and word not in _UNNAMED
    return _CODES.get(word, word if is_code else "")


def language_headed(heading: str) -> str:
    """A column's heading may be any word, so only a known language counts."""
    match = _HEADING.fullmatch(heading.lower())
    return _CODES.get(match[1], "") if match else ""
