"""The abbreviations that spaCy's tokenizer keeps whole."""

import re

from .sources import Packages
from .tables import Folder


def build(packages: Packages, code: str) -> None:
    listing = packages.from_wheel("spacy", "3.8.21", f"spacy/lang/{code}/tokenizer_exceptions.py")
    forms = set(re.findall(r'"([^\W\d]{2,}\.)"', listing.decode()))
    Folder(code).write_rows("abbreviations.tsv", ["form"], ([form] for form in sorted(forms)))
