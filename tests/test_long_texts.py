"""A text that is searched in parts gives what a short one would."""

import pytest
from labelled import tagged_spans

import toolkit
from toolkit import pipeline

FILLER = "The committee noted the report and agreed to meet again.\n\n" * 30


@pytest.fixture(autouse=True)
def short_parts(monkeypatch):
    monkeypatch.setattr(pipeline, "_TAGGED_WORDS", 100)


def hidden(folder, text):
    [spans] = tagged_spans(folder, [text], "en")
    return [text[start:end] for start, end, _ in spans]


def test_what_is_found_once_is_found_in_earlier_and_later_parts(tmp_path):
    hint = "We asked zorvath about 77 4410.\n\n"
    text = hint + FILLER + "Mr Zorvath holds policy 774410.\n\n" + FILLER + hint
    assert hidden(tmp_path, text) == [
        *("zorvath", "77 4410"),
        *("Zorvath", "774410"),
        *("zorvath", "77 4410"),
    ]


def test_an_allowed_word_is_no_repeat_in_another_part(tmp_path):
    source, allowed = tmp_path / "long.txt", tmp_path / "allowed.txt"
    source.write_text("Mr Zorvath wrote.\n\n" + FILLER + "It lies by the zorvath gate.\n")
    allowed.write_text("zorvath gate\n")
    toolkit.tag(source, tmp_path / "out.conllu", toolkit.Options(lang="en", allow=[allowed]))
    assert (tmp_path / "out.conllu").read_text().count("NER=B-") == 1


def test_a_tables_headings_hold_for_its_rows_in_later_parts(tmp_path):
    numbers = [str(number) for number in range(4100, 4220)]
    text = "Payroll no\tGrade\n" + "".join(f"{number}\tSenior\n" for number in numbers)
    assert hidden(tmp_path, text) == numbers
