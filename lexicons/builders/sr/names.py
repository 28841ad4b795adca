"""Builds given_names.tsv and surnames.tsv: the written bands, and Faker's names below them."""

from .sources import FOLDER, Sources

_UNBANDED = 300


def build(sources: Sources) -> None:
    given: dict[tuple[str, str], tuple[int, str]] = {}
    for gender, count, vetted, names in FOLDER.read_rows("written/given_names.tsv"):
        for name in names.split():
            given.setdefault((name, gender), (int(count), vetted))
    for field in ("female", "male"):
        for name in sources.faker_names(field):
            given.setdefault((name, field[0]), (_UNBANDED, "1"))
    rows = sorted(((*who, *facts) for who, facts in given.items()), key=lambda r: (-r[2], r))
    FOLDER.write_rows("given_names.tsv", ("name", "gender", "count", "vetted"), rows)

    surnames: dict[str, tuple[int, str]] = {}
    for count, vetted, names in FOLDER.read_rows("written/surnames.tsv"):
        for name in names.split():
            surnames.setdefault(name, (int(count), vetted))
    for name in sources.faker_names("generic"):
        surnames.setdefault(name, (_UNBANDED, str(int(name.endswith("ić")))))
    ranked = sorted(((name, *facts) for name, facts in surnames.items()), key=lambda r: (-r[1], r))
    FOLDER.write_rows("surnames.tsv", ("name", "count", "vetted"), ranked)
