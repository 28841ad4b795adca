"""--case: one surrogate a person, across documents and across runs."""

import json
import os
import stat
import subprocess
import sys

import pytest
from using import files_under, pseudokit, report, tagged_conllu, write

import toolkit

ANA, LUIS = "Belén Ferrero Huerga", "Anselmo Oubiña Castro"


def run(folder, texts, *options, case="Expediente 12/2024", expect=0):
    paths = [write(folder / "in" / name, text) for name, text in texts.items()]
    return pseudokit("run", *paths, "-o", folder / "out", "--case", case, *options, expect=expect)


def surrogates(folder, name):
    rows = report(folder / f"out/private/{name}_replacements.tsv")
    return {row["original_text"]: row["anonymized_text"] for row in rows}


def ledger(folder):
    [path] = (folder / "out/private/cases").iterdir()
    return path


def test_a_person_has_one_surrogate_in_every_format_and_run(tmp_path):
    texts = {"a.txt": f"Firma {ANA}.", "b.conllu": tagged_conllu(f"Oída [PER {ANA}] .", "es")}
    run(tmp_path, texts, "--seed", "the first secret")
    run(tmp_path, {"c.txt": f"Declaran {LUIS} y {ANA}."}, "--fresh")
    assert len({surrogates(tmp_path, name)[ANA] for name in "abc"}) == 1
    assert stat.S_IMODE(ledger(tmp_path).stat().st_mode) == 0o600
    assert b"first secret" not in b"".join(files_under(tmp_path / "out").values())
    run(tmp_path, {"d.txt": f"Firma {ANA}."}, "--seed", "the first secret", case="another")
    assert surrogates(tmp_path, "d") != surrogates(tmp_path, "a")


def test_the_same_bytes_whatever_the_order_and_the_processes(tmp_path):
    texts = {"a.txt": "Firma la Sra. Ferrero.", "b.txt": f"Firma {ANA}.", "c.txt": f"Oído {LUIS}."}
    run(tmp_path / "one", texts, "--seed", "s")
    paths = [write(tmp_path / "two/in" / name, text) for name, text in reversed(texts.items())]
    command = [sys.executable, "-m", "toolkit", "run", *paths, "-o", tmp_path / "two/out", "-j2"]
    command += ["--seed", "s", "--case", "Expediente 12/2024"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert files_under(tmp_path / "one") == files_under(tmp_path / "two")


def test_another_document_of_the_same_name_takes_nobodys_place(tmp_path):
    run(tmp_path, {"scan.txt": f"Firma {ANA}."})
    first = files_under(tmp_path / "out/release")
    for _ in range(2):
        assert "released as scan-2" in run(tmp_path, {"scan.txt": f"Oído {LUIS}."}).stderr
    run(tmp_path, {"scan.txt": f"Firma {ANA}."})
    released = files_under(tmp_path / "out/release")
    assert released.keys() - first.keys() == {"scan-2.txt", "scan-2.conllu"}
    assert first.items() <= released.items() and LUIS in surrogates(tmp_path, "scan-2")


def test_an_original_that_is_a_released_surrogate_is_reported(tmp_path):
    run(tmp_path, {"a.txt": f"Firma doña {ANA}."}, "--seed", "s")
    name = surrogates(tmp_path, "a")[ANA]
    notice = run(tmp_path, {"b.txt": f"Firma doña {name}."}).stderr
    assert "the report's line 2" in notice and "PER" in notice and name not in notice
    [row] = report(tmp_path / "out/private/b_replacements.tsv")
    assert row["clash"] == "yes" and row["anonymized_text"] != name


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-20], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"tables": {"a": [1]}}), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer"),
    ],
)
def test_a_ledger_that_cannot_be_used_stops_the_run_and_is_left(change, cause, tmp_path):
    run(tmp_path, {"a.txt": f"Firma {ANA}."})
    write(ledger(tmp_path), change(ledger(tmp_path).read_text("utf-8")))
    before = files_under(tmp_path / "out")
    assert cause in run(tmp_path, {"b.txt": f"Firma {ANA}."}, expect=2).stderr
    assert files_under(tmp_path / "out") == before


@pytest.mark.parametrize("name", ["../../x", "CON", "Предмет 1/24", "x" * 500])
def test_any_name_makes_a_case(name, tmp_path):
    run(tmp_path, {"a.txt": f"Firma {ANA}."}, case=name)
    assert ledger(tmp_path).suffix == ".json"


def test_a_bad_input_costs_only_itself_and_leaves_nothing(tmp_path):
    run(tmp_path, {"a.txt": f"Firma {ANA}.", "b.conllu": "1\tBelén\n"}, expect=1)
    assert {path for path in files_under(tmp_path / "out") if "cases" not in path} == {
        "release/a.txt", "release/a.conllu", "private/a_replacements.tsv",
    }  # fmt: skip


def test_runs_at_once_lose_no_assignment(tmp_path):
    names, runs = [ANA, LUIS, "Iria Munteanu Soto"], []
    for number, name in enumerate(names):
        source = write(
            tmp_path / f"{number}.conllu", tagged_conllu(f"[PER {name}] .\n" * 300, "es")
        )
        command = [sys.executable, "-m", "toolkit", "pseudonymize", "-i", source, "--fresh"]
        runs.append(subprocess.Popen([*command, "--case", "c", "-o", tmp_path / "out"]))
    assert [process.wait() for process in runs] == [0, 0, 0]
    run(
        tmp_path,
        {"all.conllu": tagged_conllu(" y ".join(f"[PER {n}]" for n in names), "es")},
        case="c",
    )
    for number, name in enumerate(names):
        assert surrogates(tmp_path, "all")[name] == surrogates(tmp_path, number)[name]


def test_a_string_belongs_to_no_case():
    with pytest.raises(toolkit.UsageError):
        toolkit.pseudonymize_text("Firma Ana.", toolkit.Options(case="c"))
