"""Builds given_names.tsv and surnames.tsv: the written bands, and the packages' names below them.

A name that is written in two bands takes the first.
"""

import re

from .sources import FOLDER, Sources

_UNBANDED = 300
_PATRONYMIC = re.compile("[A-ZČĆĐŠŽ][a-zčćđšž]{2,}ić")


def build(sources: Sources) -> None:
    _build_given_names(sources)
    _build_surnames(sources)


def _build_given_names(sources: Sources) -> None:
    given: dict[tuple[str, str], tuple[int, str]] = {}
    for gender, count, vetted, names in FOLDER.read_rows("written/given_names.tsv"):
        for name in names.split():
            given.setdefault((name, gender), (int(count), vetted))
    written = {name for name, _ in given}
    for field in ("female", "male"):
        for name in set(sources.faker_names(field)) - written:
            given[name, field[0]] = (_UNBANDED, "0")
    rows = []
    for (name, gender), (bearers, vetted) in given.items():
        of_both_genders = (name, "f") in given and (name, "m") in given
        rows.append((name, gender, bearers, "0" if of_both_genders else vetted))
    rows.sort(key=lambda row: (-row[2], row))
    FOLDER.write_rows("given_names.tsv", ("name", "gender", "count", "vetted"), rows)


def _build_surnames(sources: Sources) -> None:
    surnames: dict[str, tuple[int, str]] = {}
    for count, vetted, names in FOLDER.read_rows("written/surnames.tsv"):
        for name in names.split():
            surnames.setdefault(name, (int(count), vetted))
    # The lemmas come from news text, misprints included.
    attested = filter(_PATRONYMIC.fullmatch, sources.lemmas("hr").values())
    for name in (*sources.faker_names("generic"), *attested):
        surnames.setdefault(name, (_UNBANDED, "0"))
    rows = sorted(((name, *facts) for name, facts in surnames.items()), key=lambda r: (-r[1], r))
    FOLDER.write_rows("surnames.tsv", ("name", "count", "vetted"), rows)
