"""Whatever the trees and the mentions, the release is valid and the report leads back."""

import re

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
