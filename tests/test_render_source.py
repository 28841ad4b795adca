"""The stages, with `render --source` last, give what `run` gives."""

import json

import pytest
from using import EXAMPLES, LETTER, pseudokit, write

MEMORY = (
    "source\ttarget\n"
    "Write to Mrs Nia Probert at once.\tysgrifennwch ati hi ar unwaith.\n"
    "Mr Owain Beddoes lives in Cardiff.\tMae Mr Owain Beddoes yn byw yng Nghaerdydd.\n"
)
TEXTS = {"a.txt": LETTER, "a.tsv": MEMORY, "a.jsonl": json.dumps({"text": LETTER[:600]}) + "\n"}


def staged(folder, *sources, mode="surrogate"):
    """The options that `render` needs."""
    pseudokit("tag", *sources, "-o", folder / "x.conllu")
    pseudokit(
        "pseudonymize", "-i", folder / "x.conllu", "-o", folder, "--seed", "a", "--mode", mode
    )
    return folder / "release/x.conllu", "--report", folder / "private/x_replacements.tsv"


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *((name, mode) for name in TEXTS for mode in ("surrogate", "remove")),
        ("licencia.pdf", "surrogate"),
        ("inspeccion.pdf", "label"),
    ],
)
def test_the_same_bytes_as_run(tmp_path, name, mode):
    source = write(tmp_path / name, TEXTS[name]) if name in TEXTS else EXAMPLES / name
    pseudokit("run", source, "-o", tmp_path / "run", "--seed", "a", "--mode", mode)
    out = tmp_path / f"out{source.suffix}"
    pseudokit("render", *staged(tmp_path, source, mode=mode), "--source", source, "-o", out)
    assert out.read_bytes() == (tmp_path / "run/release" / name).read_bytes() != source.read_bytes()


def test_of_several_documents_the_source_gets_its_own(tmp_path):
    first, second = (
        write(tmp_path / "a.txt", LETTER),
        write(tmp_path / "b.txt", "Firma Ana Gil Soto."),
    )
    options = staged(tmp_path, first, second, mode="label")
    pseudokit("render", *options, "--source", second, "-o", tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_text("utf-8") == "Firma [PER-1]."


def test_a_report_that_lacks_a_row_or_another_source_is_refused(tmp_path):
    source, out = write(tmp_path / "a.txt", LETTER), tmp_path / "out.txt"
    options = staged(tmp_path, source)
    longer = write(tmp_path / "b.txt", LETTER + "Firma Ana Gil Soto.")
    assert (
        "not both of this file"
        in pseudokit("render", *options, "--source", longer, "-o", out, expect=1).output
    )
    write(options[-1], "".join(options[-1].read_text("utf-8").splitlines(True)[:-1]))
    pseudokit("render", *options, "--source", source, "-o", out, expect=1)
    assert not out.exists()


def test_wrong_usage(tmp_path):
    source = write(tmp_path / "a.txt", LETTER)
    options = staged(tmp_path, source)
    pseudokit("render", *options, "-o", tmp_path / "out.pdf", expect=2)
    pseudokit("render", *options, "--source", source, "-o", tmp_path / "out.pdf", expect=2)
    pseudokit("render", *options, "--source", source, "-o", source, expect=2)
    assert source.read_text("utf-8") == LETTER
