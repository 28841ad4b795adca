"""The audit inside `run`: what is held back, what is not, and that `audit` agrees."""

import json
import re
import shutil

import pytest
from pages import print_pdf
from using import LETTER, ROOT, SHARED, files_under, pseudokit, write

import toolkit

PARTY = "Comparece D. Luis Huerga Soto, con DNI 11.954.872-K."
JUDGMENT = (
    "SENTENCIA\n\nMagistrado-Juez: Ilmo. Sr. D. Pablo Valcárcel Ríos.\n\n"
    "Es demandante D.ª Ana Valcárcel Gil, con DNI 11.954.872-K.\n"
)


def run(source, *options, expect=0):
    out = source.parent / "out"
    return pseudokit("run", source, "-o", out, "--seed", "x", *options, expect=expect), out


def passes_alone(out, name="a.txt"):
    report = out / "private" / f"{name.partition('.')[0]}_replacements.tsv"
    return not any(it.blocks for it in toolkit.audit_file(out / "release" / name, report))


def with_faulty_writer(monkeypatch):
    """It gives the file back as it came."""

    def copy(revision, draft):
        shutil.copyfile(revision.path, draft)
        return []

    monkeypatch.setattr("toolkit.writers.pdf.write", copy)


@pytest.mark.parametrize("options", [(), ("--case", "7")], ids=["alone", "in a case"])
def test_a_file_that_fails_is_held_back(options, tmp_path, monkeypatch):
    source = print_pdf(PARTY, tmp_path / "a.pdf")
    _, out = run(source, *options)
    released = files_under(out / "release")

    with monkeypatch.context() as patch:
        with_faulty_writer(patch)
        result, _ = run(source, *options, "--force", expect=1)
    assert "page 1: a full name (PER, line 2 of the report)" in result.output
    assert "Huerga" not in result.output and "954" not in result.output
    assert not files_under(out / "release")
    held = out / "private" / "held"
    assert files_under(held).keys() == {"a.pdf", "a.conllu"}
    assert [path.stat().st_mode & 0o777 for path in (held, held / "a.pdf")] == [0o700, 0o600]
    assert set(files_under(out / "private" / "earlier").values()) == set(released.values())

    run(source, *options)
    assert files_under(out / "release") == released and not files_under(held)


def test_the_other_inputs_are_released(tmp_path, monkeypatch):
    with_faulty_writer(monkeypatch)
    print_pdf(PARTY, write(tmp_path / "in" / "b.txt", PARTY).with_name("a.pdf"))
    out = tmp_path / "out"
    assert list(toolkit.run(tmp_path / "in", out).held) == [tmp_path / "in" / "a.pdf"]
    assert files_under(out / "release").keys() == {"b.txt", "b.conllu"}


def test_a_copy_that_detection_cannot_see_is_held_until_it_is_denied(tmp_path):
    source = write(tmp_path / "a.txt", f"{PARTY} Adjunta el fichero &#72;uerga.")
    result, out = run(source, expect=1)
    assert "line 1: a surname" in result.output
    run(source, "--deny", write(tmp_path / "deny.txt", "&#72;uerga"))
    assert passes_alone(out)


@pytest.mark.parametrize(
    ("text", "options", "kept"),
    [
        (f"{PARTY} Le asiste Marta Huerga.", ("--allow", "allow.txt"), "Marta Huerga"),
        (f"{PARTY} Trabaja en Talleres Huerga, S.L.", ("-t", "PER"), "Talleres Huerga"),
        (f"{PARTY} Vive en la calle Huerga, 4.", ("--config", "keep.toml"), "calle Huerga"),
        (JUDGMENT, ("--preset", "court"), "Pablo Valcárcel"),
    ],
    ids=["allowed", "another type", "a label's mode", "the court preset"],
)
def test_what_is_kept_on_purpose_passes_and_a_leak_beside_it_does_not(
    text, options, kept, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "allow.txt", "Marta Huerga")
    write(tmp_path / "keep.toml", '[modes]\nADR = "keep"\n')
    source = write(tmp_path / "a.txt", text)
    _, out = run(source, *options)
    release = out / "release" / "a.txt"
    assert kept in release.read_text("utf-8")
    assert passes_alone(out) and passes_alone(out, "a.conllu")
    write(release, release.read_text("utf-8") + "\nLuis Huerga y Ana Valcárcel")
    assert not passes_alone(out)

    pseudokit("tag", source, "-o", "a.conllu")
    pseudokit("pseudonymize", "-i", "a.conllu", "-o", "staged", "--seed", "x", *options)
    assert passes_alone(tmp_path / "staged", "a.conllu")

    run(source)
    assert not (out / "private" / "a_kept.tsv").exists()


def test_a_laws_number_passes_on_a_page_too(tmp_path):
    text = "Expediente 1482/2015. Se aplica el Real Decreto 1482/2015, de 3 de mayo."
    _, out = run(print_pdf(text, tmp_path / "a.pdf"), "--layout", "original")
    assert (out / "release" / "a.conllu").read_text("utf-8").count("Decreto 1482/2015") == 1
    assert passes_alone(out, "a.pdf")


def test_one_row_does_not_hold_back_a_memory(tmp_path):
    rows = [
        "en\tcy",
        "Please call Mr Huw Prydderch today.\tFfoniwch Mr Huw Prydderch heddiw.",
        "The tag is huwprydderch here.\tY tag yw huwprydderch yma.",
    ]
    result, out = run(write(tmp_path / "a.tsv", "\n".join(rows)))
    assert "1 original(s), listed in *_kept.tsv, still stand" in result.output
    assert passes_alone(out, "a.tsv")


def test_fields_that_were_not_chosen_pass_with_a_note(tmp_path):
    record = json.dumps({"who": "Luis Huerga Soto", "text": PARTY})
    result, out = run(write(tmp_path / "a.jsonl", record), "--field", "text")
    assert "fields that were not chosen" in result.output
    assert passes_alone(out, "a.jsonl")


def test_documents_of_one_file_do_not_share_surnames(tmp_path):
    rows = "".join(
        f"# newdoc id = {name}\n1\tVino\tO\n2\tHuerga\t{tag}\n\n"
        for name, tag in (("one", "B-PER"), ("two", "O"))
    )
    source, out = write(tmp_path / "a.conllu", rows), tmp_path / "out"
    pseudokit("pseudonymize", "-i", source, "-o", out, "--lang", "es")
    assert passes_alone(out, "a.conllu")
    findings = toolkit.audit_file(source, out / "private" / "a_replacements.tsv")
    assert [finding.place for finding in findings if finding.blocks] == ["line 2"]


def test_text_needs_neither_poppler_nor_tesseract(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    _, out = run(write(tmp_path / "a.txt", LETTER))
    assert passes_alone(out)


@pytest.mark.parametrize("mode", ["surrogate", "label", "mask", "remove"])
@pytest.mark.parametrize("lang", ["es", "sr", "cy", "en"])
def test_no_administrative_document_is_held(lang, mode, tmp_path):
    admin = SHARED / "corpora" / lang / "admin" / "dev.jsonl"
    lines = admin.read_text("utf-8").splitlines() if admin.exists() else []
    own = sorted((ROOT / "corpus" / lang / "tune").glob("*.txt"))[:4]
    texts = [json.loads(line)["text"] for line in lines]
    texts += [re.sub(r"⟦[A-Z]+\||⟧", "", path.read_text("utf-8")) for path in own]
    paths = [write(tmp_path / f"d{at}.txt", text) for at, text in enumerate(texts)]
    summary = toolkit.run(paths, tmp_path / "out", toolkit.Options(seed="x", mode=mode))
    assert not summary.failures and summary.documents == len(texts)
    assert passes_alone(tmp_path / "out", "d0.txt")
    assert toolkit.audit_file(paths[0], tmp_path / "out" / "private" / "d0_replacements.tsv")


def test_an_everyday_word_that_is_a_surname_but_for_its_accent_holds_nothing_back(tmp_path):
    text = "Tužilac Petar Gleđa je rekao da svako gleda svoja posla."
    _, out = run(write(tmp_path / "a.txt", text), "--lang", "sr")
    released = (out / "release/a.txt").read_text("utf-8")
    assert "Gleđa" not in released and " gleda " in released
