"""The work grows in line with the number of people, though they share their names."""

import cProfile
import pstats
from itertools import islice, product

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


def release(source, folder):
    toolkit.pseudonymize(source, folder, toolkit.Options(seed="s", jobs=1))


def calls(folder, count):
    """Unlike time, they do not depend on what else the machine does."""
    source = write(folder / "a.conllu", tagged_conllu("\n".join(sentences(count)), "es"))
    with cProfile.Profile() as profile:
        release(source, folder / "out")
    return pstats.Stats(profile).total_calls


def test_namesakes_are_not_compared_with_each_other(tmp_path):
    calls(tmp_path / "loading", 20)
    few, many = (calls(tmp_path / str(count), count) for count in (100, 100 * GROWTH))
    assert many < 1.1 * GROWTH * few


def test_a_person_has_one_replacement_where_the_names_run_out(tmp_path):
    names = [f"Zoran {row['name']}" for row in lexicon_rows("surnames", "sr")[:2500]]
    text = "\n".join(f"Potpisao je [PER {name}] ." for name in [*names, *reversed(names)])
    release(write(tmp_path / "a.conllu", tagged_conllu(text, "sr")), tmp_path / "out")
    rows = report(tmp_path / "out" / "private" / "a_replacements.tsv")
    given = {(row["original_text"], row["anonymized_text"]) for row in rows}
    assert len(given) == len(set(names))
    assert {new.startswith("[PER-") for _, new in given} == {True, False}
