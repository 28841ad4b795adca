"""The documents of one CoNLL-U file, shared among processes, give what one process gives."""

import re

import pytest
from using import files_under, tagged_conllu, write

import toolkit

# A comment stands in for text, since it is a file's size that has it shared out.
PADDING = f"# note = {'x' * 150_000}\n"
LONG = "Mr [PER John Smith] of [TOP Leeds] said that he was not at the house and had no key to it ."


def documents(count=12):
    """Only the first is long enough to tell its language. Every third has no id."""
    texts = [LONG, *(f"[PER Ann Hale] , [IDPER QQ12345{n % 10}C] ." for n in range(1, count))]
    for number, text in enumerate(texts):
        rows = tagged_conllu(text, "en").split("\n", 2)[2]
        yield ("# newdoc\n" if number % 3 == 2 else f"# newdoc id = d{number}\n") + PADDING + rows


def outcomes(command, text, folder, **options):
    source = write(folder / "Smith_John.conllu", text)
    for jobs in (1, 2):
        out = folder / str(jobs)
        target = out / "tagged.conllu" if command is toolkit.tag else out
        summary = command(source, target, toolkit.Options(seed="s", jobs=jobs, **options))
        yield files_under(out, True), summary.failures, summary.documents, summary.replacements


@pytest.mark.parametrize("command", [toolkit.pseudonymize, toolkit.run, toolkit.tag])
@pytest.mark.parametrize("heading", ["", "# global.columns = ID FORM LEMMA XPOS NER\n"])
def test_the_bytes_are_the_same(command, heading, tmp_path):
    one, two = outcomes(command, heading + "".join(documents()), tmp_path)
    assert one == two and one[1:3] == ([], 12)


def test_an_error_names_the_line_of_the_whole_file(tmp_path):
    text = ("".join(documents(30)) + "1\tonly two\n").replace("\n", "\r\n")
    one, two = outcomes(toolkit.pseudonymize, text, tmp_path)
    assert one == two and two[1][0].text.startswith(f"line {text.count(chr(10))}:")


@pytest.mark.parametrize("writes_o", [True, False])
def test_documents_without_tags_are_judged_by_the_whole_file(writes_o, tmp_path):
    texts = list(documents())
    texts[4:] = [re.sub(r"(?m)\t(O|[BI]-\w+)$", "\t_", text) for text in texts[4:]]
    text = "".join(texts) if writes_o else "".join(texts).replace("\tO\n", "\t_\n")
    one, two = outcomes(toolkit.pseudonymize, text, tmp_path)
    assert one == two and bool(two[1]) == writes_o
