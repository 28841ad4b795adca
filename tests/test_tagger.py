"""The shipped tagger, and the decision that it shares with the rules."""

import random
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelled import tagged_spans, unmark
from using import EXAMPLES, ROOT, pseudokit, pseudonymized, write

import toolkit
from toolkit.labelled import read_labelled
from toolkit.languages import SUPPORTED
from toolkit.tagger import SHIPPED

# No lexicon has these names, and no title or label announces them.
UNLISTED = [
    ("es", "La inquilina afirma que ⟦PER|ndeye⟧ y su marido ⟦PER|ousseynou⟧ no viven allí."),
    ("es", "El escrito, firmado por ⟦PER|TSERING WANGDU⟧, se presentó fuera de plazo."),
    ("sr", "Zapisnik je potpisao ⟦PER|OLUWASEUN ADEBAYO⟧, bez primedbi."),
    ("en", "The tenant says that ⟦PER|Thandeka⟧ told her about the leak."),
    ("en", "please ring my son ⟦PER|tadgh⟧ if i am not in"),
    ("cy", "Dywedodd ⟦PER|Oluwaseun⟧ wrth y swyddog nad oedd wedi derbyn y llythyr."),
]


@pytest.mark.parametrize(("lang", "marked"), UNLISTED)
def test_a_name_is_known_by_its_context(lang, marked, tmp_path):
    text, expected = unmark(marked)
    assert tagged_spans(tmp_path, [text], lang) == [expected]


def test_a_mention_says_what_found_it_and_how_surely(tmp_path):
    source = write(tmp_path / "a.txt", "Mrs Ann Hale says that her son tadgh lives with her.")
    pseudokit("tag", source, "-o", tmp_path / "a.conllu", "--lang", "en")
    both, alone = re.findall(r"NER=B-PER.*", (tmp_path / "a.conllu").read_text("utf-8"))
    assert "FoundBy=title+tagger" in both and "FoundBy=tagger" in alone
    assert all(0.3 <= float(re.search(r"Confidence=([\d.]+)", it)[1]) < 1 for it in (both, alone))


@pytest.mark.parametrize("lang", SUPPORTED)
def test_a_documents_tags_do_not_depend_on_the_batch(lang, tmp_path):
    texts = [it.text for it in read_labelled(ROOT / "corpus" / lang / "tune")][:8]
    paths = [write(tmp_path / f"d{number}.txt", text) for number, text in enumerate(texts)]

    def tagged(batch):
        toolkit.tag(batch, tmp_path / "out.conllu", toolkit.Options(lang=lang))
        return set((tmp_path / "out.conllu").read_text("utf-8").split("# newdoc")[1:])

    alone = set().union(*[tagged([path]) for path in paths])
    assert tagged(random.Random(0).sample(paths, len(paths))) == alone


def test_a_name_is_found_wherever_a_window_ends(tmp_path):
    filler = "The panel read the papers and heard both sides. "
    names = "The tenant says that Thandeka told her. "
    texts = [filler * count + names + filler * (50 - count) for count in range(51)]
    for text, found in zip(texts, tagged_spans(tmp_path, texts, "en"), strict=True):
        assert [text[start:end] for start, end, _ in found] == ["Thandeka"]


PIECES = [
    "Ana",
    "GIL",
    "de",
    "12345678Z",
    "Calle",
    "4",
    "€",
    "\x01",
    "ß",
    "İ",
    "Ж",
    "ŵ",
    *" \n\t.,(“",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from(SUPPORTED))
def test_any_text_is_given_back_whole_but_for_its_mentions(text, lang):
    options = toolkit.Options(lang=lang, mode="mask", seed="test")
    result = toolkit.pseudonymize_text(f"{text} 4111 1111 1111 1111", options)
    assert "4111 1111" not in result.text
    assert all(change.original_text.strip() for change in result.changes)


def test_it_runs_without_torch_and_is_small(tmp_path):
    script = (
        "import sys, toolkit; sys.modules.update(torch=None, onnx=None);"
        "assert not toolkit.tag(sys.argv[1], sys.argv[2]).failures"
    )
    out = tmp_path / "a.conllu"
    subprocess.run([sys.executable, "-c", script, EXAMPLES / "licencia.txt", out], check=True)
    assert "+tagger" in out.read_text("utf-8")
    assert SHIPPED.stat().st_size < 60_000_000


def test_a_cut_off_tagger_is_refused(tmp_path):
    source, model = write(tmp_path / "a.txt", "Hola."), tmp_path / "own.tagger"
    model.write_bytes(SHIPPED.read_bytes()[:100_000])
    output = pseudokit(
        "tag", source, "-o", tmp_path / "a.conllu", "--model", model, expect=2
    ).output
    assert "is damaged" in output


def test_the_command_does_not_pay_for_spacy_or_an_installed_torch(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "toolkit", "tag", "-j", "2", "-o"]
    inputs = [write(tmp_path / name, "Firma Ana Gil.") for name in ("a.txt", "b.txt")]
    result = subprocess.run(
        [*command, tmp_path / "a.conllu", *inputs], capture_output=True, check=True
    )
    assert b"onnxruntime" in result.stderr
    assert b"spacy" not in result.stderr and b"torch" not in result.stderr


# What is in brackets must go.
HEMMED_IN = [
    ("cy", "Rheolau Tenantiaeth (Mrs [Ann] [Puw], [ann.puw]@[gmail.com]) 2024"),
    ("cy", "Gorchymyn Gofal ([Sioned] [Puw], 07700 [900123]) 2021"),
    ("cy", "Mae Mr [Jones] yn byw ym [Mhenrhyn]."),
    ("sr", "Objaviti u „Službenom glasniku“. Predsednik [Milan] [Kovačević], br. 45/24"),
    ("en", "Under the Mental Health Act [John] [Smith] 1983 was held."),
    ("en", "Dear Mr [Brown],\nOur ref: [Brown]/2024/17"),
    ("en", "Dear Mr [Okafor],\nOur ref: [okafor]/2024/17"),
    ("en", "We paid [Acme] Ltd and [General Trading] Limited in full."),
    ("en", "I, [HONOR] [ELSPETH] [TREVASKIS], revoke all wills."),
    ("en", "We wrote to Mr [The] [Anh] [Tran]."),
    ("es", "NÚMERO [MIL CIENTO DOCE].\nESCRITURA DE COMPRAVENTA"),
    ("es", "Apellidos: [Notario] [Gil]"),
    ("es", "Comparece D. [Luis] [Abogado] [Ruiz]."),
]


@pytest.mark.parametrize(("lang", "marked"), HEMMED_IN)
def test_nothing_shields_a_find(lang, marked):
    released = pseudonymized(re.sub(r"[\[\]]", "", marked), lang=lang).text
    assert not [it for it in re.findall(r"\[(.*?)\]", marked) if it in released], released


@pytest.mark.parametrize(
    ("lang", "text", "kept"),
    [
        ("es", "Demandante: D. Juan Pérez Gil", "Demandante: D. "),
        ("cy", "Yn bresennol: Y Cyng. Wyn Morgan", ": Y Cyng. "),
        ("sr", "Odluka o imenovanju Petra Petrovića za direktora (br. 12/20).", " za direktora ("),
        ("en", "Before:\nMRS JUSTICE FALK\n", "MRS JUSTICE "),
    ],
)
def test_a_name_takes_no_title_or_word_with_it(lang, text, kept):
    released = pseudonymized(text, lang=lang).text
    assert kept in released and released != text
