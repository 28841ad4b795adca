"""A text that is searched in parts gives what a short one would."""

import pytest
from labelled import tagged_spans
from using import pseudokit, write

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


def test_a_doubtful_name_of_everyday_words_goes_whole_wherever_it_recurs(tmp_path):
    def row(number, word, tag="O"):
        found = "|FoundBy=lexicon|Confidence=0.55" * (tag != "O")
        return f"{number}\t{word}" + "\t_" * 7 + f"\tNER={tag}{found}\n"

    name = zip(["Arca", "Modelo", "Castilla"], ["B-PER", "I-PER", "I-PER"], strict=True)
    rows = [row(number, *word) for number, word in enumerate(name, 1)] + ["\n"]
    later = "Firma Arca Modelo Castilla , y el arca es un Modelo nuevo ."
    rows += [row(number, word) for number, word in enumerate(later.split(), 1)]
    source = write(tmp_path / "a.conllu", "".join(rows) + "\n")
    pseudokit("pseudonymize", "-i", source, "-o", tmp_path, "--lang", "es", "--mode", "label")
    released = (tmp_path / "release/a.conllu").read_text("utf-8")
    assert "# text = Firma [PER-1] , y el arca es un Modelo nuevo ." in released
