"""A name in a file's name goes wherever the file has that name, so the audit holds nothing."""

import json
import re

import pytest
from audited import blocking
from using import files_under, pseudokit, write

import toolkit

SAID = "Mr Gwion Zorvatt came to the hearing."
ROW, FILLER = f"{SAID},Daeth Mr Gwion Zorvatt i'r gwrandawiad.\n", "Yes,Ie\n" * 510
XLIFF = (
    '<xliff version="1.2"><file source-language="en"><body><trans-unit id="1">'
    f"<source>{SAID}</source></trans-unit></body></file></xliff>"
)
SPANISH = "Comparece ante el juzgado y dice que es verdad, por lo que se acuerda su cita.\n" * 6
ENGLISH = f"\n{SAID} He was not at the one that was held on the day of this claim.\n" * 3


@pytest.mark.parametrize(
    ("name", "text", "gone"),
    [
        ("zorvatt_appeal.csv", f"en,cy\n{ROW}", "zorvatt"),
        ("gwionzorvatt.jsonl", json.dumps({"text": SAID}), "zorvatt"),
        ("zorvatt.xlf", XLIFF, "zorvatt"),
        (
            "stronach_appeal.csv",
            f"en,cy\n{FILLER}Ask Mr Stronach.,Holwch Mr Stronach.\n",
            "stronach",
        ),
        (
            "zorvatt.txt",
            "The matter was heard on the day and it was so.\n" * 3000 + SAID,
            "zorvatt",
        ),
        ("zorvatt_2.txt", SPANISH + ENGLISH, "zorvatt"),
        ("obrien.txt", "Mr Tom O'Brien came to the hearing.", "brien"),
        ("weisshaupt.txt", "Mr Tom Weißhaupt came to the hearing.", "haupt"),
        ("huwjin.txt", "Mr Huw Jin came to the hearing.", "jin"),
        ("12_mill_lane.txt", "He lives at 12 Mill Lane, Cardiff, with his son.", "mill"),
    ],
    ids=lambda value: value[:18],
)
def test_a_name_in_lower_case_goes_from_the_file_name(tmp_path, name, text, gone):
    summary = toolkit.run(write(tmp_path / name, text), tmp_path / "out", toolkit.Options(seed="a"))
    released = files_under(tmp_path / "out/release")
    assert not summary.failures and len(released) == 2
    assert gone not in " ".join(released).lower()


def test_every_batch_of_a_memory_gives_it_the_same_name_as_the_stages_do(tmp_path):
    source = write(tmp_path / "zorvatt.csv", f"en,cy\n{ROW}{FILLER.replace('Yes', '')}")
    pseudokit("run", source, "-o", tmp_path / "run", "--seed", "a")
    pseudokit("tag", source, "-o", tmp_path / "zorvatt.conllu")
    pseudokit(
        "pseudonymize", "-i", tmp_path / "zorvatt.conllu", "-o", tmp_path / "2", "--seed", "a"
    )
    [(name, conllu)] = files_under(tmp_path / "2/release").items()
    assert files_under(tmp_path / "run/release")[name] == conllu
    assert set(re.findall(r"sent_id = (.*)-s", conllu.decode())) == {name.removesuffix(".conllu")}
    assert "zorvatt" not in name


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("Guinea Ecuato rial", False),
        ("GUINEA ECUATO\nRIAL", False),
        ("Ecua to rial", False),
        ("el mate rial", False),
        ("Rial to", True),
        ("el mate Rial", True),
        ("Ecuato. Rial", True),
        ("la firmó rial ayer", True),
    ],
)
def test_a_piece_of_a_word_that_poppler_has_parted_is_no_surname(tmp_path, text, blocks):
    rows = [("Ana Rial Soto", "PER", "Eva Sanz Gil")]
    assert bool(blocking(write(tmp_path / "a.txt", text), rows)) == blocks
