"""`evaluate`, and the labelled text that it reads."""

import json
import stat

import pytest
from using import ROOT, pseudokit, report, tagged_conllu, write

import toolkit

GOLD = """⟦PER|Ana Gil Soto⟧ vive en ⟦TOP|Toro⟧ con ⟦PER|Luis⟧.
%%
⟦PER|Eva⟧ paga ⟦MONEY|5 euros⟧ a la casa.
"""
PREDICTED = """⟦PER|Ana Gil⟧ Soto vive en ⟦PER|Toro⟧ con ⟦PER|Luis⟧.
%%
⟦PER|Eva⟧ paga 5 euros a la ⟦TOP|casa⟧.
"""


def compared(folder, gold, predicted, *args, suffix=".txt"):
    gold, predicted = write(folder / f"gold{suffix}", gold), write(folder / "found.txt", predicted)
    return json.loads(pseudokit("evaluate", gold, "--predicted", predicted, "--json", *args).stdout)


def figures(score):
    return pytest.approx([score[key] for key in ("precision", "recall", "f1", "gold", "found")])


def test_every_figure(tmp_path):
    result = compared(tmp_path, GOLD, PREDICTED)
    hiding = [result[key] for key in ("direct", "recall", "precision", "clean", "complete")]
    assert hiding == pytest.approx([4 / 5, 5 / 8, 5 / 6, 1 / 2, 0])
    words, mentions = result["by_word"], result["by_mention"]
    assert figures(words["labels"]["PER"]) == [4 / 5, 4 / 5, 4 / 5, 5, 5]
    assert figures(words["labels"]["MONEY"]) == [None, 0, 0, 2, 0]
    assert figures(words["all"]) == [4 / 6, 4 / 8, 8 / 14, 8, 6]
    assert figures(mentions["labels"]["PER"]) == [2 / 4, 2 / 3, 4 / 7, 3, 4]
    assert figures(mentions["all"]) == [2 / 5, 2 / 5, 2 / 5, 5, 5]
    assert mentions["macro_f1"] == pytest.approx(4 / 7 / 3)


def test_only_some_labels(tmp_path):
    result = compared(tmp_path, GOLD, PREDICTED, "-t", "PER")
    assert (list(result["by_word"]["labels"]), result["recall"]) == (["PER"], 4 / 5)


def test_the_table_quotes_nothing_and_the_misses_are_private(tmp_path):
    gold, found = write(tmp_path / "g.txt", GOLD), write(tmp_path / "f.txt", PREDICTED)
    output = pseudokit(
        "evaluate", gold, "--predicted", found, "--misses", tmp_path / "m.tsv"
    ).output
    assert "PER 0.800 0.800 0.800 5 5 0.500 0.667 0.571 3 4" in " ".join(output.split())
    assert "Soto" not in output
    assert stat.S_IMODE((tmp_path / "m.tsv").stat().st_mode) == 0o600
    assert [(r["error"], r["gold_text"], r["found_text"]) for r in report(tmp_path / "m.tsv")] == [
        ("partly missed", "Ana Gil Soto", "Ana Gil"),
        ("wrong label", "Toro", "Toro"),
        ("missed", "5 euros", ""),
        ("false find", "", "casa"),
    ]
    assert "overwrite" in pseudokit("evaluate", gold, "--misses", gold, expect=2).output


def test_coarse_labels_and_what_a_set_covers(tmp_path):
    spans = [(0, 2, "ID"), (3, 7, "ORG"), (8, 13, "OTHER")]
    record = {
        "text": "X1 Acme Tunel mayo Eva",
        "spans": [dict(zip(("start", "end", "label"), span, strict=True)) for span in spans],
        "covers": ["ID", "PER"],
    }
    predicted = "⟦NUMCAR|X1⟧ ⟦INST|Acme⟧ ⟦PER|Tunel⟧ ⟦DATE|mayo⟧ ⟦PER|Eva⟧"
    result = compared(tmp_path, json.dumps(record), predicted, suffix=".jsonl")
    for scores in (result["by_word"], result["by_mention"]):
        assert list(scores["labels"]) == ["ID", "ORG", "PER"]
        assert figures(scores["labels"]["ORG"]) == [None, 1, None, 1, 0]
        assert figures(scores["all"]) == [1 / 2, 1, 2 / 3, 1, 2]
    assert result["precision"] == pytest.approx(2 / 3)


def test_predictions_may_have_other_tokens_and_another_order(tmp_path):
    backwards = "%%\n".join(reversed(GOLD.replace("⟧.", "⟧  .").split("%%\n")))
    assert compared(tmp_path, GOLD, backwards)["by_mention"]["all"]["f1"] == 1
    assert compared(tmp_path, GOLD, GOLD.replace("%%", ""))["by_mention"]["all"]["f1"] == 1
    gold, other = tmp_path / "gold.txt", write(tmp_path / "o.txt", GOLD.replace("casa", "tía"))
    output = pseudokit("evaluate", gold, "--predicted", other, expect=1).output
    assert "lacks the text of gold document 2" in output


def test_it_scores_what_tag_writes(tmp_path):
    marked = "Firma [PER Ana Pérez Gil,] con DNI: [IDPER nº12345678Z] en [TOP tojo] ."
    gold = write(tmp_path / "gold.conllu", tagged_conllu(marked, "es"))
    bare = marked.translate(dict.fromkeys(map(ord, "[]"))).replace("IDPER ", "")
    source = tagged_conllu(bare.replace("PER ", "").replace("TOP ", ""), "es")
    toolkit.tag(write(tmp_path / "bare.conllu", source), tmp_path / "tagged.conllu")
    ours = toolkit.evaluate(gold)
    assert ours == toolkit.evaluate(gold, predicted=tmp_path / "tagged.conllu")
    assert (ours.by_mention.all.recall, ours.clean, ours.complete) == (2 / 3, 1, 0)
    assert toolkit.evaluate(gold, toolkit.Options(deny_terms=["tojo"])).complete == 1


def test_several_processes_give_the_same(monkeypatch):
    monkeypatch.setattr("toolkit.scoring.evaluating._TASK", 3000)
    gold = sorted((ROOT / "corpus/en/develop").iterdir())[:4]
    assert toolkit.evaluate(gold, toolkit.Options(jobs=2)) == toolkit.evaluate(gold)


def test_a_document_in_another_language_is_a_failure(tmp_path):
    french = "Il est dans une maison avec ⟦PER|Luc⟧ et les enfants qui sont sur la route pour une."
    gold = write(tmp_path / "g.txt", f"{GOLD}%%\n{french}")
    result = pseudokit("evaluate", gold, "--json", expect=1)
    assert "gold document 3 is not scored: the text is in French" in result.stderr
    assert json.loads(result.stdout)["documents"] == 2


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "Uno.\n%%\nDos ⟦PER|Ana.", "a.txt: line 3: a mention is written"),
        ("a.txt", "Nada.", "marks no mention"),
        ("a.jsonl", '\n{"text": "Ana"', "line 2: not JSON"),
        ("a.jsonl", '{"text": "Ana"}', "needs a string `text` and a list `spans`"),
        (
            "a.jsonl",
            '{"text": "Ana", "spans": [{"start": 0, "end": 9, "label": "X"}]}',
            "outside",
        ),
        (
            "a.jsonl",
            '{"text": "Ñu Ana.", "spans": [{"start": 4, "end": 7, "label": "X", "text": "Ana"}]}',
            "count characters",
        ),
        ("a.conllu", "1\tAna\t_\t_\t_\t_\t_\t_\t_\t_\n", "has no entity tags"),
    ],
)
def test_bad_gold(tmp_path, name, content, message):
    output = pseudokit("evaluate", write(tmp_path / name, content), expect=1).output
    assert message in output
    assert "Ana" not in output.replace(str(tmp_path), "")


def test_json_lines_as_other_tools_save_them(tmp_path):
    line = '{"text": "Ana Gil", "spans": [{"start": 0.0, "end": 7.0, "label": " per "}]}\r'
    gold = write(tmp_path / "g.jsonl", line * 2)
    evaluation = toolkit.evaluate(gold, predicted=gold)
    assert (evaluation.by_mention.labels["PER"].gold, evaluation.notices) == (2, [])


def test_a_decomposed_accent_does_not_part_a_word(tmp_path):
    gold = write(tmp_path / "g.txt", "⟦PER|Ana Pe\u0301rez⟧")
    assert toolkit.evaluate(gold, predicted=gold).by_word.all.gold == 2


@pytest.mark.parametrize(
    ("name", "content"),
    [("g.txt", "⟦NOMBRE|Ana⟧"), ("g.conllu", tagged_conllu("[NOMBRE Ana]", "es"))],
)
def test_an_unknown_label_has_a_note(tmp_path, name, content):
    assert "are read as PROPN" in pseudokit("evaluate", write(tmp_path / name, content)).stderr
