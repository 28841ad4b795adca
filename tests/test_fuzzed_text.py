"""Damaged CoNLL-U, reports, lists and labelled text give a result or a message, never a crash."""

import json
import os
import re
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from using import tagged_conllu, write

import toolkit
from toolkit import Options, ToolkitError

SCALE = int(os.environ.get("FUZZ_SCALE", "1"))  # For a longer search by hand.
FIVE = tagged_conllu(
    "Firma [PER Ana Gil] e [PER Iñaki Soto] el [DATE 3 de mayo de 2020] .\n"
    "[PER Gil] paga [MONEY 300 euros] en [ADR calle Mayor 5] , [TOP Zamora] , [IDPER 12345678Z]",
    "es",
)
TREE = """# newdoc id = Gil
# sent_id = Gil-1
# text = Ana Gil's del Toro, no.
1	Ana	Ana	PROPN	_	_	0	root	0:root	NER=B-PER
2-3	Gil's	_	_	_	_	_	_	_	_
2	Gil	Gil	PROPN	_	_	1	flat	1:flat	NER=I-PER
3	's	's	PART	_	_	1	case	1:case	NER=O
3.1	Ana	Ana	PROPN	_	_	_	_	1:conj	CopyOf=1
4-5	del	_	_	_	_	_	_	_	_
4	de	de	ADP	_	_	6	case	6:case	NER=O
5	el	el	DET	_	_	6	det	6:det	NER=B-TOP
6	Toro	Toro	PROPN	_	_	1	nmod	3.1:nmod	NER=I-TOP|SpaceAfter=No
7	,	,	PUNCT	_	_	8	punct	8:punct	NER=O|SpacesAfter=\\n\\s
8	no	no	ADV	_	_	1	advmod	1:advmod	NER=O|SpaceAfter=No
9	.	.	PUNCT	_	_	1	punct	1:punct	NER=O

"""
PLUS = "# global.columns = FORM NE MISC\nAna\tB-PER\t_\n#\tO\tSpaceAfter=No\n5\tB-IDOTH\t_\n\n"
TEXT = "Firma D.ª Ana Gil\nSoto e Iñaki Ruiz el 3/5/2020.\n\nPaga 300 € al +34 612 345 678 en León."
ODD = [
    *("", "_", " ", "\t", "\n", "\n\n", "\r", "#", "=", "|", '"', "'", ";", ",", ".", "-", "\\"),
    *(
        "0",
        "1",
        "2",
        "9",
        "-1",
        "99",
        "1-2",
        "2-1",
        "1-1",
        "2-9",
        "0.1",
        "1.0",
        "²",
        "٣",
        "9" * 5000,
    ),
    *("O", "B-", "I-PER", "B-DATE", "B-MONEY", "B-REF", "B-ADR", "I-COURT", "B-CONTACT", "B-COM"),
    *("NER=B-PER", "SpaceAfter=No", "SpacesBefore=\\n", "SpacesAfter=\\ud800", "Page=x", "a b"),
    *("# newdoc\n", "# text = \n", "# lang = sr\n", "# scope = segment\n# segment = x\n"),
    *("\u00a0", "\u00ad", "\u0301", "\u2028", "\x1f", "\ufeff", "ß", "İ", "Љ", "…", "*****"),
    *("[PER-1]", "FILENAME", "AGREEMENT", "DATE", "PER", "[]", '["a"," ",""]', '["\\ud800"]'),
    *("null", "NaN", "1e999", "[" * 2000, "⟦", "⟧", "%%"),
]
_PIECE = re.compile(r"[^\t\n|= ]+|[\s\S]")
damages = st.lists(
    st.tuples(st.randoms(use_true_random=True), st.integers(0, 5), st.sampled_from(ODD)),
    min_size=1,
    max_size=3,
)
modes = st.sampled_from(["surrogate", "label", "mask", "remove"])


def damaged(text, damages):
    for dice, kind, odd in damages:
        pieces = text.splitlines(True) if kind < 2 else _PIECE.findall(text)
        places = [at for at, piece in enumerate(pieces) if kind == 2 or piece not in "\t\n"]
        if places:
            at = dice.choice(places)
            pieces[at] = ["", dice.choice(pieces), odd, odd, odd, pieces[at] + odd][kind]
        text = "".join(pieces)
    return text


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def is_done(summary):
    assert "internal error" not in str(summary.failures)
    return not summary.failures


@settings(max_examples=80 * SCALE)
@given(st.sampled_from([FIVE, TREE, PLUS]), damages, modes, st.booleans())
def test_conllu(text, damages, mode, keep_tokens):
    options = Options(seed="test", mode=mode, keep_tokens=keep_tokens)
    with scratch() as folder:
        source = write(folder / "a.conllu", damaged(text, damages))
        is_done(toolkit.tag(source, folder / "tagged.conllu", options))
        if is_done(toolkit.pseudonymize(source, folder / "out", options)):
            [release] = (folder / "out" / "release").iterdir()
            is_done(toolkit.restore(release, folder / "out" / "private", folder / "b.conllu"))


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("releases")
    sources = [write(folder / "a.txt", TEXT), write(folder / "b.conllu", TREE)]
    for mode in ("surrogate", "label", "mask", "remove"):
        options = Options(seed="test", lang="es", mode=mode)
        assert is_done(toolkit.run(sources, folder / mode, options))
    return folder


@settings(max_examples=80 * SCALE)
@given(st.sampled_from(["a.txt", "a.conllu", "b.conllu"]), modes, damages, st.integers(0, 3))
def test_a_report_and_its_release(releases, name, mode, damages, way):
    text = (releases / mode / "release" / name).read_text("utf-8")
    report = (releases / mode / "private" / f"{name[0]}_replacements.tsv").read_text("utf-8")
    if way == 3:
        report = re.sub(r"(?m)^((?:[^\t\n]*\t){6}[^\t\n]*).*", r"\1", report)
    with scratch() as folder:
        file = write(folder / name, text if way else damaged(text, damages))
        table = write(folder / "r.tsv", damaged(report, damages) if way else report)
        is_done(toolkit.restore(file, table, folder / f"back{file.suffix}"))
        if name == "a.conllu":
            is_done(toolkit.render(file, folder / "r.txt", source=releases / "a.txt", report=table))
        with suppress(ToolkitError):
            toolkit.audit_file(file, table)


@settings(max_examples=40 * SCALE)
@given(damages, modes)
def test_any_text_that_is_released_comes_back(damages, mode):
    text = damaged(TEXT, damages).lstrip("\ufeff")
    with scratch() as folder:
        options = Options(seed="test", lang="es", mode=mode)
        if is_done(toolkit.run(write(folder / "a.txt", text), folder / "out", options)):
            release, back = folder / "out" / "release" / "a.txt", folder / "back.txt"
            assert is_done(toolkit.restore(release, folder / "out" / "private", back))
            assert back.read_bytes() == text.encode()


@settings(max_examples=60 * SCALE)
@given(damages, st.sampled_from(["deny", "allow"]))
def test_a_list(damages, option):
    saved = 'Nombre;Tipo\nAna Gil\tPER\n"Ruiz, Iñaki",PER\n612 345 678\nLeón (ciudad)\nC++\n'
    with scratch() as folder, suppress(toolkit.UsageError):
        path = write(folder / "list.txt", damaged(saved, damages))
        options = Options(seed="test", lang="es", **{option: path})
        assert toolkit.pseudonymize_text(TEXT, options).text


@settings(max_examples=40 * SCALE)
@given(damages)
def test_a_configuration(damages):
    saved = (
        'lang = "es"\njobs = 1\ntypes = [ "PER" ]\nencoding = "cp1250"\n'
        'deny_terms = { Gil = "PER" }\n'
        '[modes]\nDATE = "mask"\n[[patterns]]\nlabel = "IDOTH"\nregex = \'n ( \\d{ 2 }+ )\'\n'
    )
    with scratch() as folder, suppress(toolkit.UsageError):
        assert Options.from_config(write(folder / "c.toml", damaged(saved, damages))).selected


RECORD = {"id": 1, "text": "Firma Ana Gil", "spans": [{"start": 6, "end": 13, "label": "PER"}]}
GOLD = {
    "a.txt": "Firma ⟦PER|Ana Gil⟧ hoy.\n%%\nEn ⟦TOP|León⟧ .\n",
    "a.jsonl": json.dumps(RECORD | {"covers": ["PER"], "lang": "es"}, separators=(" , ", " : ")),
    "a.conllu": TREE,
}


@settings(max_examples=40 * SCALE)
@given(st.sampled_from(sorted(GOLD)), damages, st.booleans())
def test_labelled_text(name, damages, is_predicted):
    with scratch() as folder, suppress(ToolkitError):
        gold = write(folder / name, damaged(GOLD[name], damages))
        predicted = write(folder / "theirs" / name, GOLD[name]) if is_predicted else None
        is_done(toolkit.evaluate(gold, predicted=predicted, misses=folder / "misses.tsv"))
