"""CoNLL-U as other tools and people write it, and the limits on it and on text."""

import re

import pytest
from using import write

import toolkit
from toolkit import Options, limits
from toolkit.readers.conllu import read_conllu

ROWS = [("Firma", "O"), ("Begoña", "B-PER"), ("Muñoz", "I-PER"), ("hoy", "O")]
BLANKS = "\t_" * 7
UD = "# sent_id = 1\n# text = Firma Begoña Muñoz hoy\n" + "".join(
    f"{number}\t{form}{BLANKS}\tNER={tag}\n" for number, (form, tag) in enumerate(ROWS, 1)
)


def outcome(tmp_path, text, name="a.CONLLU"):
    command = toolkit.run if name.endswith(".txt") else toolkit.pseudonymize
    summary = command(write(tmp_path / name, text), tmp_path, Options(lang="es", mode="label"))
    if summary.failures:
        return str(summary.failures)
    return (tmp_path / "release" / "a.conllu").read_text("utf-8")


@pytest.mark.parametrize(
    "typed",
    ["ner=B-PER", "NER = B-PER", "NER:b-per", "A=b| NER=B-PER", "A=b;NER=B-PER", "NER=O|NER=B-PER",
     "B-PER", "NER=B–PER"],
)  # fmt: skip
def test_a_tag_that_was_typed_loosely_lets_no_name_through(tmp_path, typed):
    released = outcome(tmp_path, UD.replace("NER=B-PER", typed))
    assert "# text = Firma [PER-1] hoy" in released
    assert not re.search("Begoña|Muñoz", released)


def test_stanzas_tags_come_back_as_they_are_written(tmp_path):
    released = outcome(tmp_path, UD.replace("NER=", "ner=").replace("I-PER", "E-PER"))
    assert re.findall(r"(?i)ner=\S+", released) == ["ner=O", "ner=S-PER", "ner=O"]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff\r\n" + UD.replace("\n", " \r\n"),
        UD.replace("\n", "\r"),
        UD.replace("\n", "\t" * 9 + "\n") + "\t" * 9,
        "# global.columns = form ne\n" + "".join(f"{form}\t{tag}\n" for form, tag in ROWS),
    ],
    ids=["Windows", "old Mac", "padded by a spreadsheet", "columns in lower case"],
)
def test_it_is_read_as_it_is_saved(tmp_path, saved):
    assert "# text = Firma [PER-1] hoy" in outcome(tmp_path, saved)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (lambda: f"My corpus\n\n{UD}", "line 1: a line is a comment that starts with #"),
        (lambda: re.sub("# text.*", r'"\g<0>"', UD), "line 2: a spreadsheet has put quotation"),
        (lambda: UD.replace("\t", ";"), "line 3: .*parted by tabs"),
        (lambda: UD.replace("1\t", f"1-{'9' * 5000}\t"), "line 3: a row needs a token number"),
        (lambda: "# a\n" * 50_000 + UD, "comes over 1,000 times"),
        (lambda: f"{UD}\n1\t{'a' * 11_000_000}", "line 7: a sentence of over 10,000,000"),
    ],
    ids=["title", "quoted", "semicolons", "endless id", "comments", "endless sentence"],
)
def test_what_cannot_be_read_names_its_cause(tmp_path, saved, message):
    assert re.search(message, outcome(tmp_path, saved()))


def test_a_million_blank_lines_are_passed_over(tmp_path):
    assert outcome(tmp_path, UD + "\n" * 10**6 + UD).count("# text = Firma [PER-1] hoy") == 2


@pytest.mark.parametrize("character", ["a", " "])
def test_an_endless_word_or_gap_is_refused(tmp_path, character):
    text = "Hola.\n." + character * (limits.RUN_CHARACTERS + 1)
    assert "line 2: a word or a gap of over 5,000,000" in outcome(tmp_path, text, "a.txt")


def test_a_text_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(limits.TEXT_BYTES + 1)
    assert "larger than 100 MB" in str(toolkit.run(tmp_path / "a.txt", tmp_path / "out").failures)


def test_long_words_fill_a_part_as_many_words_do(tmp_path):
    path = write(tmp_path / "a.conllu", f"1\t{'a' * 5000}\tO\n\n" * 10)
    assert len(list(read_conllu(path, "a", size=200))) == 5
