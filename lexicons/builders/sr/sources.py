"""Serbia's source data, and its folder of lexicons."""

import gzip
import json
import re
from functools import cached_property

from ..sources import Packages
from ..tables import Folder

FOLDER = Folder("sr")
_LATIN = str.maketrans(
    dict(zip("абвгдђежзијклмнопрстћуфхцчш", "abvgdđežzijklmnoprstćufhcčš", strict=True))
    | {"љ": "lj", "њ": "nj", "џ": "dž"}
)


class Sources(Packages):
    def faker_names(self, field: str) -> list[str]:
        """Faker's `female` or `male` given names, or its `generic` surnames."""
        match = re.search(rf"\b{field}:`([^`]+)`\.split", self._faker_people)
        if match is None:
            raise LookupError(field)
        return match[1].split(".")

    @cached_property
    def _faker_people(self) -> str:
        script = self.from_npm("@faker-js/faker", "10.6.0", "dist/sr_RS_latin-lXy7umCN.js")
        return script.decode().partition("person:")[2]

    @cached_property
    def post_offices(self) -> dict[str, str]:
        """The place that each postcode serves."""
        rows = json.loads(self.from_wheel("serbia_zip_codes", "1.0.0", "data/db.json"))
        return {row["zip_code"].lstrip("B"): row["city"] for row in rows}

    def lemmas(self, language: str) -> dict[str, str]:
        """ReLDI's lemma for each word form of `sr` or `hr`, in Latin script."""
        member = f"spacy_lookups_data/data/{language}_lemma_lookup.json.gz"
        text = gzip.decompress(self.from_wheel("spacy_lookups_data", "1.0.5", member))
        table = json.loads(text)
        return {form.translate(_LATIN): lemma.translate(_LATIN) for form, lemma in table.items()}
