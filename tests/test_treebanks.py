"""Whatever the trees and the mentions, the release is valid and the report leads back."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from treebanks import (
    MENTIONS,
    TRACES,
    in_five_columns,
    put_back,
    sentences_of,
    texts_by_document,
    tokens_of,
    treebank,
)
from using import pseudonymized, report, validate, write

import toolkit
from toolkit.document import Mention, Replacement
from toolkit.stages.plan import Plan, Scope
from toolkit.writers import report as report_writer

MODES = ["surrogate", "label", "mask", "remove"]
EVERY_WAY = [(mode, keep) for mode in MODES for keep in (False, True)]


def release(folder, conllu, **options):
    source = write(folder / "in.conllu", conllu)
    summary = toolkit.pseudonymize(source, folder, toolkit.Options(seed="s", lang="es", **options))
    assert not summary.failures
    return summary.written[0].read_text("utf-8"), report(summary.written[1])


def ids(conllu):
    return [[row[0] for row in rows] for _, rows in sentences_of(conllu)]


def test_the_validator_accepts_random_treebanks_before_and_after(tmp_path):
    everything = [treebank(100, documents=40)]
    for seed, (mode, keep) in enumerate(EVERY_WAY):
        everything.append(release(tmp_path, treebank(seed, 40), mode=mode, keep_tokens=keep)[0])
    validate(write(tmp_path / "all.conllu", "".join(everything)), level=2)


def plan_with(monkeypatch, replacements):
    """Rewriting must hold for any surrogate, not only for those that are drawn today."""
    monkeypatch.setattr(Scope, "plan", lambda _, tagged: Plan(replacements(tagged.text), {}, []))


def test_any_text_for_any_span_leaves_a_valid_treebank(tmp_path, monkeypatch):
    random, words = Random(1), ["Xa", "del", "12/3", "Yb's", "(Zc)", "a,", ".", "Q-R"]

    def anywhere(text):
        letters = [at for at, character in enumerate(text) if character != " "]
        edges = sorted(random.sample(letters, len(letters) // 16 * 2))
        return [
            Replacement(
                Mention(start, last + 1, random.choice(["PER", "AGREEMENT"])),
                " ".join(random.choices(words, k=random.randrange(5))),
                "PER-1",
            )
            for start, last in zip(edges[::2], edges[1::2], strict=True)
        ]

    plan_with(monkeypatch, anywhere)
    everything = []
    for keep in (False, True):
        before = treebank(30 + keep, 60)
        after, rows = release(tmp_path, before, keep_tokens=keep)
        assert (ids(after) == ids(before)) == keep
        for name, text in texts_by_document(after, " ").items():
            own = [row for row in rows if row["doc_id"] == name]
            assert put_back(text, own).strip() == texts_by_document(before, " ")[name]
        everything.append(after)
    validate(write(tmp_path / "all.conllu", "".join(everything)), level=2)


ARTICLE = """# sent_id = 1
# text = Sale del Toro's
1	Sale	salir	VERB	_	_	0	root	_	NER=O
2-3	del	_	_	_	_	_	_	_	_
2	de	de	ADP	_	_	4	case	_	NER=O
3	el	el	DET	_	_	4	det	_	NER=O
4-5	Toro's	_	_	_	_	_	_	_	_
4	Toro	Toro	PROPN	_	_	1	obl	_	NER=B-LOC|Translit=Toro
5	's	's	PART	_	_	4	case	_	NER=O|Gloss=of

"""


@pytest.mark.parametrize(
    ("keep", "expected"),
    [
        (
            False,
            "2 de de ADP 4 case NER=O; 3 la el DET 4 det NER=O; "
            "4 Altas alto PROPN 1 obl NER=B-LOC; "
            "5-6 Villas's _ _ _ _ _; 5 Villas villa PROPN 4 flat NER=I-LOC; "
            "6 's 's PART 4 case NER=O|Gloss=of",
        ),
        (
            True,
            "2-3 del _ _ _ _ _; 2 de de ADP 4 case NER=O; 3 el el DET 4 det NER=O; "
            "4-5 AltasVillas's _ _ _ _ _; 4 AltasVillas alto villa PROPN 1 obl NER=B-LOC; "
            "5 's 's PART 4 case NER=O|Gloss=of",
        ),
    ],
)
def test_multiword_tokens_and_lemmas_follow_their_words(keep, expected, tmp_path, monkeypatch):
    article = Replacement(Mention(5, 8, "AGREEMENT"), "de la", "", "de el")
    town = Replacement(Mention(9, 13, "TOP"), "Altas Villas", "TOP-1", "alto villa")
    plan_with(monkeypatch, lambda _: [article, town])
    [(_, rows)] = sentences_of(release(tmp_path, ARTICLE, keep_tokens=keep)[0])
    assert "; ".join(" ".join([*row[:4], *row[6:8], row[9]]) for row in rows[1:]) == expected


@pytest.mark.parametrize("columns", [10, 5])
@pytest.mark.parametrize(("mode", "keep"), EVERY_WAY)
def test_no_trace_stays_and_the_report_leads_back(mode, keep, columns, tmp_path):
    before = treebank(20, 60) if columns == 10 else in_five_columns(treebank(20, 60))
    after, rows = release(tmp_path, before, mode=mode, keep_tokens=keep)
    between = " " if columns == 10 else "\n"
    originals = texts_by_document(before, between)
    for (name, text), body in zip(
        texts_by_document(after, between).items(), after.split("# newdoc")[1:], strict=True
    ):
        own = [row for row in rows if row["released_doc_id"] == name]
        assert put_back(text, own).strip() == originals[name]
        assert not set(TRACES.findall(body)) & set(TRACES.findall(originals[name]))
    assert ids(after) == ids(before) if keep else len(ids(after)) == len(ids(before))


@pytest.mark.parametrize("mode", MODES)
def test_five_columns_stay_numbered_tagged_and_true_to_their_text(mode, tmp_path):
    after, _ = release(tmp_path, in_five_columns(treebank(21, 60)), mode=mode)
    for comments, rows in sentences_of(after):
        assert [row[0] for row in rows] == [str(n + 1) for n in range(len(rows))]
        pattern = " ?".join(re.escape(row[1]) for row, _ in tokens_of(rows))
        assert re.fullmatch(f"# text = {pattern}", comments[-1])
        assert re.fullmatch(r"(O |B-(\w+) (I-\2 )*)+", "".join(f"{row[4]} " for row in rows))


PIECES = [*(text for texts in MENTIONS.values() for text in texts), "firma", "con DNI", ".", "("]
SPACES = [" ", " ", " ", "", "  ", "\n", "\r\n", "\n\n", "\t", "\u00a0", " \n "]


@settings(max_examples=120)
@given(
    st.lists(st.tuples(st.sampled_from(SPACES), st.sampled_from(PIECES)), min_size=1, max_size=8),
    st.sampled_from(SPACES),
    st.sampled_from(EVERY_WAY),
    st.sampled_from(SPACES[4:]),
)
def test_the_report_leads_back_to_a_text_exactly(tmp_path_factory, pieces, last, way, inside):
    text = "".join(space + piece.replace(" ", inside, 1) for space, piece in pieces) + last
    released, changes = pseudonymized(text, mode=way[0], keep_tokens=way[1])
    path = tmp_path_factory.getbasetemp() / "report.tsv"
    write(path, report_writer.HEADER + report_writer.to_tsv(changes))
    assert put_back(released, report(path)) == text
