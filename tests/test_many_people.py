"""The work grows in line with the number of people, though they share their names."""

import cProfile
import pstats
from itertools import islice, product

import pytest
from using import lexicon_rows, report, tagged_conllu, write

import toolkit

GROWTH = 6


def sentences(count):
    surnames = [row["name"] for row in lexicon_rows("surnames")[:40] if row["name"].isalpha()]
    for first, second in islice(product(surnames, repeat=2), count):
        yield (
            f"Firma [PER José {first} {second}] , o [PER J. {first}] , "
            f"con el correo [CONTACT jxz@{first}{second}.es] ."
        )


def release(sources, folder, **options):
    toolkit.pseudonymize(sources, folder, toolkit.Options(seed="s", jobs=1, **options))


def calls(folder, count, as_case):
    """Unlike time, they do not depend on what else the machine does."""
    texts = sentences(count) if as_case else ["\n".join(sentences(count))]
    for number, text in enumerate(texts):
        write(folder / "in" / f"{number}.conllu", tagged_conllu(text, "es"))
    with cProfile.Profile() as profile:
        release(folder / "in", folder / "out", case="c" if as_case else None)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("as_case", [False, True])
def test_namesakes_are_not_compared_with_each_other(tmp_path, as_case):
    calls(tmp_path / "loading", 20, as_case)
    few, many = (calls(tmp_path / str(count), count, as_case) for count in (100, 100 * GROWTH))
    assert many < 1.15 * GROWTH * few


def test_a_person_has_one_replacement_where_the_names_run_out(tmp_path):
    names = [f"Zoran K{a}{b}{c}{d}ić" for a, b, c, d in product(*["aeiou", "bdgklmnprstvz"] * 2)]
    text = "\n".join(f"Potpisao je [PER {name}] ." for name in [*names, *names[::-1]])
    release(write(tmp_path / "a.conllu", tagged_conllu(text, "sr")), tmp_path / "out")
    rows = report(tmp_path / "out" / "private" / "a_replacements.tsv")
    given = {(row["original_text"], row["anonymized_text"]) for row in rows}
    assert len(given) == len(names)
    assert {new.startswith("[PER-") for _, new in given} == {True, False}
