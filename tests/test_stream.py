"""CoNLL-U as a stream: odd input, long documents, a surrogate's tokens, COMtext's format."""

import re
import stat
import subprocess
import sys
from random import Random

import pytest
from treebanks import sentences_of
from using import files_under, pseudokit, report, tagged_conllu, write

from toolkit.document import PART_WORDS

FIVE = """# newdoc id = ugovor
# title = Ugovor Miodraga Živanovića
# sent id = ugovor-s1
# text = Kupac: Miodrag Živanović, iz Kraljeva.
1	Kupac	kupac	Ncmsn	O
2	:	:	Z	O
3	Miodrag	Miodrag	Npmsn	B-PER
4	Živanović	Živanović	Npmsn	I-PER
5	,	,	Z	O
6	iz	iz	Sg	O
7	Kraljeva	Kraljevo	Npnsg	B-TOP
8	.	.	Z	O

"""
NAMES = re.compile("Miodrag|Živanovi|Kraljev")


def release(folder, text, *options, expect=0):
    source = folder / "in.conllu"
    write(source, "").write_bytes(text.encode() if isinstance(text, str) else text)
    result = pseudokit(
        "pseudonymize", "-i", source, "-o", folder / "out", "--seed", "s", *options, expect=expect
    )
    if expect:
        assert not (folder / "out").exists()
        return result.stderr
    return (folder / "out/release/in.conllu").read_bytes().decode()


def column(conllu, at):
    return [row[at] for _, rows in sentences_of(conllu) for row in rows]


def test_five_columns_keep_their_spacing_and_the_rows_that_did_not_change(tmp_path):
    assert release(tmp_path, FIVE, "--mode", "label") == (
        "# newdoc id = ugovor\n# sent id = ugovor-s1\n# text = Kupac: [PER-1], iz [TOP-1].\n"
        "1\tKupac\tkupac\tNcmsn\tO\n2\t:\t:\tZ\tO\n3\t[PER-1]\t[PER-1]\tNpmsn\tB-PER\n"
        "4\t,\t,\tZ\tO\n5\tiz\tiz\tSg\tO\n6\t[TOP-1]\t[TOP-1]\tNpnsg\tB-TOP\n7\t.\t.\tZ\tO\n\n"
    )
    rows = report(tmp_path / "out/private/in_replacements.tsv")
    assert [(r["released_start"], r["lang"]) for r in rows] == [("6", "sr"), ("16", "sr")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("B-PER", "I-PER"),
        ("B-PER", " b-Per "),
        ("B-PER", "B_PER"),
        ("B-PER", "PER"),
        ("B-PER", "B-"),
        ("I-PER", "I-TOP"),
        ("O\n3\tMiodrag\tMiodrag\tNpmsn\tB", "B-LAW\n3\tMiodrag\tMiodrag\tNpmsn\tI"),
        ("Ncmsn\tO", "Ncmsn\t?"),
        ("# text = Kupac: Miodrag Živanović, iz Kraljeva.\n", ""),
        ("Kupac: Miodrag", "Kupac je, kao i Živanović, Miodrag"),
        ("Kupac: Miodrag", "Kupac: Mio drag"),
        ("# sent id", "# text = Živanović\n# sent id"),
        ("# sent id = ugovor-s1\n", ""),
        ("ugovor-s1", "Zivanovic-Živanović-1"),
        ("# newdoc id = ugovor\n", ""),
        ("\n1\t", "\n\n \n1\t"),
        ("\tO\n", "\tO \t\n"),
        ("4\tŽivanović\t", "4\tŽivanović \t"),
        ("O\n\n", "O"),
    ],
)
def test_odd_input_never_lets_a_mention_through(old, new, tmp_path):
    assert old in FIVE
    released = release(tmp_path, FIVE.replace(old, new))
    assert not NAMES.search(released) and "\tiz\tiz\tSg\tO\n" in released
    [(comments, rows)] = sentences_of(released)
    [text] = [line[9:] for line in comments if line.startswith("# text")]
    assert text.replace(" ", "") == "".join(row[1] for row in rows).replace(" ", "")


@pytest.mark.parametrize("seed", range(20))
def test_a_mention_is_located_however_the_text_is_spaced(seed, tmp_path):
    random, plain = Random(seed), "Kupac: Miodrag Živanović, iz Kraljeva."
    gaps = ["", " ", " ", "  ", "\u00a0"]
    spaced = "".join(word + random.choice(gaps) for word in column(FIVE, 1)).strip()
    released = release(tmp_path, FIVE.replace(plain, spaced), "--mode", "label")
    expected = re.sub(r"Miodrag\s*Živanović", "[PER-1]", spaced).replace("Kraljeva", "[TOP-1]")
    assert f"# text = {expected}\n" in released


def test_a_mention_that_runs_over_a_sentence_end_goes_whole(tmp_path):
    text = "1\tMiodrag\tMiodrag\tNpmsn\tB-PER\n\n1\tŽivanović\tŽivanović\tNpmsn\tI-PER\n\n"
    released = release(tmp_path, text)
    assert not NAMES.search(released) and column(released, 4) == ["B-PER", "B-PER"]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Miodrag\tNpmsn", "Miodrag Npmsn", 7),
        ("Npmsn\tB-PER", "Npmsn\t", 7),
        ("Npmsn\tB-PER", "Npmsn\t ", 7),
        ("B-PER\n4\tŽivanović\t", "B-PER\t4\nŽivanović\t", 7),
        ("3\tMiodrag\t", "3\t \t", 7),
        ("3\tMiodrag", "x\tMiodrag", 7),
        ("3\tMiodrag", "9\tMiodrag", 7),
        ("3\tMiodrag", "3-12\tMiodrag", 7),
        ("1\tKupac\tkupac\tNcmsn", "1\tKupac", 5),
        ("\n4\t", "\n\n4\t", 9),
    ],
)
@pytest.mark.parametrize("above", [0, 3000])
def test_a_row_that_cannot_be_read_is_an_error_with_its_line(old, new, line, above, tmp_path):
    filler = "# text = Ne.\n1\tNe\tne\tQz\tO\n2\t.\t.\tZ\tO\n\n" * above
    message = release(tmp_path, filler + FIVE.replace(old, new), expect=1)
    assert f"line {4 * above + line}:" in message and not NAMES.search(message)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-32"),
        lambda text: text.replace("# title", "\ufeff# title").encode(),
    ],
    ids=["bom", "utf-16", "crlf", "utf-32 crlf", "joined files"],
)
def test_a_stream_gives_the_same_result_however_it_was_saved(save, tmp_path):
    text = FIVE.partition("\n")[2] * 1200
    assert release(tmp_path / "saved", save(text), "--mode", "label") == release(
        tmp_path / "clean", text, "--mode", "label"
    )


def test_a_late_byte_in_another_encoding_is_an_error_with_its_line(tmp_path):
    data = (FIVE * 1200).encode() + FIVE.encode("cp1250")
    assert f"line {13 * 1200 + 2}: not in the encoding" in release(tmp_path, data, expect=1)


def test_an_untagged_document_among_tagged_ones_is_refused(tmp_path):
    bare = re.sub(r"\t(O|[BI]-\w+)\n", "\t_\n", FIVE)
    assert "pseudokit tag" in release(tmp_path, FIVE + bare, expect=1)


def test_a_short_document_is_in_the_language_of_the_others(tmp_path):
    long = "Ugovor je zaključen u dva primerka , od kojih je jedan za kupca i jedan za prodavca ."
    text = tagged_conllu(long, "sr") + tagged_conllu("[PER Ana Petrov]", "sr")
    release(tmp_path, text.replace("# lang = sr\n", ""))
    assert report(tmp_path / "out/private/in_replacements.tsv")[0]["lang"] == "sr"


@pytest.mark.parametrize(
    ("label", "text", "tokens", "shape"),
    [
        ("PER", "Ana Radulović-Dimović", "Ana Radulović-Dimović", r"\w+ \w+-\w+"),
        ("PER", "Ana Radulović-Dimović", "Ana Radulović - Dimović", r"\w+ \w+ - \w+"),
        ("DATE", "11. 12. 2011.", "11. 12. 2011.", r"\d+\. \d+\. \d+\."),
        ("DATE", "11. 12. 2011.", "11 . 12 . 2011 .", r"\d+ \. \d+ \. \d+ \."),
        ("MONEY", "30.000,00 dinara", "30.000,00 dinara", r"[\d.]+,00 dinara"),
        ("ADR", "ul. Cara Dušana 123/2", "ul. Cara Dušana 123/2", r"ul\.( [\w.]+)+ \d+/\d+"),
        ("COM", "„Zorvalija“ d.o.o.", "„ Zorvalija “ d.o.o.", r"„( \w+)+ “ d\.o\.o\."),
    ],
)
def test_a_surrogate_is_cut_as_the_input_cut_the_original(label, text, tokens, shape, tmp_path):
    conllu = re.sub("# text = .*", f"# text = {text}", tagged_conllu(f"[{label} {tokens}]", "sr"))
    forms = " ".join(column(release(tmp_path, conllu), 1))
    assert re.fullmatch(shape, forms) and forms != tokens


@pytest.mark.parametrize(
    ("mode", "tags"),
    [("label", "B-COURT I-COURT I-COURT I-COURT O"), ("remove", "B-COURT I-COURT I-COURT O")],
)
@pytest.mark.parametrize("court", ["Osnovni sud u Novom Sadu", "Novi Sad , osnovni sud"])
def test_a_containers_tags_follow_what_changes_inside_it(court, mode, tags, tmp_path):
    released = release(tmp_path, tagged_conllu(f"[COURT {court}] .", "sr"), "--mode", mode)
    assert column(released, 4) == tags.split()


@pytest.mark.parametrize("mode", ["surrogate", "label"])
def test_a_long_document_is_as_consistent_as_a_short_one(mode, tmp_path):
    filler = "\n".join([" ".join(["reč"] * 1000)] * (PART_WORDS // 1000 + 1))
    named = "[PER Miodrag Živanović] i [PER Ljubica Tošković] iz [TOP Kraljeva] ."
    text = tagged_conllu(f"Živanović\n{filler}\n{named}\n{filler}\n[PER Tošković]\n{named}", "sr")
    text = text.replace("# lang", "# title = Za Ljubica Tošković\n# lang")
    released = release(tmp_path, text, "--mode", mode, "--keep-comment", "title")
    assert not re.search("Živanović|Tošković", released)
    rows = report(tmp_path / "out/private/in_replacements.tsv")
    assert len({(row["original_text"], row["anonymized_text"]) for row in rows}) == 5
    shown = "".join(column(released, 1))
    for row in rows:
        assert shown.startswith(row["anonymized_text"].replace(" ", ""), int(row["released_start"]))
    assert set(files_under(tmp_path / "out")) == {
        "release/in.conllu",
        "private/in_replacements.tsv",
    }


def test_a_long_text_gives_the_same_bytes_through_the_stages(tmp_path):
    paragraph = "Firma Belén Ferrero Huerga. " + "La obra sigue " * 500 + "hoy.\n\n"
    source = write(tmp_path / "a.txt", paragraph * (PART_WORDS // 1400))
    pseudokit("run", source, "-o", tmp_path / "whole", "--seed", "s")
    pseudokit("tag", source, "-o", tmp_path / "a.conllu")
    pseudokit("pseudonymize", "-i", tmp_path / "a.conllu", "-o", tmp_path / "staged", "--seed", "s")
    whole = files_under(tmp_path / "whole")
    del whole["release/a.txt"]
    assert whole == files_under(tmp_path / "staged")


def test_comtext_format_is_two_files_that_never_overwrite(tmp_path):
    source = write(tmp_path / "in.conllu", FIVE)
    for _ in range(2):
        result = pseudokit(
            "pseudonymize", "-i", source, "-o", tmp_path, "--format", "comtext", "--mode", "label",
            "-t", "PER", "ADR", "--seed", "s",
        )  # fmt: skip
    _, *written = sorted(tmp_path.iterdir())
    stamped = r"in_\d{4}_\d\d_\d\d__\d\d_\d\d_\d\d"
    assert re.fullmatch(
        rf"(({stamped})\.conllu\2_replacements\.tsv){{2}}", "".join(p.name for p in written)
    )
    assert written[2].read_text("utf-8") == (
        "# newdoc id = ugovor\n# sent_id = ugovor-s1\n# text = Kupac: [PER-1], iz Kraljeva.\n"
        "1\tKupac\tO\n2\t:\tO\n3\t[PER-1]\tB-PER\n4\t,\tO\n5\tiz\tO\n6\tKraljeva\tB-TOP\n7\t.\tO\n\n"
    )
    assert stat.S_IMODE(written[3].stat().st_mode) == 0o600
    assert str(written[3]) in result.output and "beside the release" in result.output


def test_one_conllu_file_imports_nothing_that_it_does_not_use(tmp_path):
    source = write(tmp_path / "in.conllu", FIVE)
    command = [sys.executable, "-X", "importtime", "-m", "toolkit", "pseudonymize", "-i", source]
    result = subprocess.run([*command, "-o", tmp_path], capture_output=True, text=True, check=True)
    imported = re.findall(r"\| +(\S+)$", result.stderr, re.MULTILINE)
    unused = (
        r"spacy|numpy|tqdm|multiprocessing|concurrent|fpdf|PIL"
        r"|toolkit\.readers\.(layout|pdf|ocr)"
    )
    assert "click" in imported and not [name for name in imported if re.match(unused, name)]
