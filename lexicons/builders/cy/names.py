"""Builds given_names.tsv and surnames.tsv from their written frequency bands."""

from .folders import WELSH


def build() -> None:
    given = [
        (name, gender, count, vetted)
        for gender, count, vetted, names in WELSH.read_rows("written/given_names.tsv")
        for name in names.split()
    ]
    WELSH.write_rows("given_names.tsv", ("name", "gender", "count", "vetted"), given)
    surnames = [
        (name, int(count), vetted)
        for count, vetted, names in WELSH.read_rows("written/surnames.tsv")
        for name in names.split()
    ]
    surnames.sort(key=lambda row: (-row[1], row[0]))
    WELSH.write_rows("surnames.tsv", ("name", "count", "vetted"), surnames)
