"""CoNLL-U from other tools, in and out."""

import conllu
import pytest
from using import SHARED, pseudokit, report, validate, write

TREE = """# newdoc id = caso
# source = https://example.org/Ana-Ferrero
# text_en = Ana Ferrero del Río lives in Toro.
# sent_id = caso-1
# text = Ana Ferrero del Río vive en San Cebrián de Castro.
1	Ana	Ana	PROPN	_	_	6	nsubj	6:nsubj	NER=B-person|Translit=Ana
2	Ferrero	Ferrero	PROPN	_	_	1	flat	1:flat	NER=I-person
3-4	del	_	_	_	_	_	_	_	_
3	de	de	ADP	_	_	5	case	5:case	NER=I-person
4	el	el	DET	_	_	5	det	5:det	NER=I-person
5	Río	Río	PROPN	_	_	1	nmod	1:nmod	NER=I-person
6	vive	vivir	VERB	_	_	0	root	0:root	NER=O|Gloss=lives|TokenRange=20:24
7	en	en	ADP	_	_	8	case	8:case	NER=O
8	San	San	PROPN	_	_	6	obl	6:obl	NER=B-LOC
9	Cebrián	Cebrián	PROPN	_	_	8	flat	8:flat	NER=I-LOC
10	de	de	ADP	_	_	11	case	11:case	NER=I-LOC
11	Castro	Castro	PROPN	_	_	8	nmod	8:nmod	NER=I-LOC|SpaceAfter=No
12	.	.	PUNCT	_	_	6	punct	6:punct	NER=O

"""


def three_columns(*sentences):
    """Each word is `form` or `form/tag`."""
    rows = [[(f"{word}/O").split("/")[:2] for word in sentence.split()] for sentence in sentences]
    return "".join(
        "".join(f"{n}\t{form}\t{tag}\n" for n, (form, tag) in enumerate(row, 1)) + "\n"
        for row in rows
    )


def pseudonymize(folder, text, *options, expect=0):
    source = write(folder / "in.conllu", text)
    result = pseudokit(
        "pseudonymize", "-i", source, "-o", folder, "--seed", "s", *options, expect=expect
    )
    return result.output if expect else (folder / "release/in.conllu").read_text("utf-8")


def texts(released):
    return [line[9:] for line in released.splitlines() if line.startswith("# text = ")]


@pytest.mark.parametrize("mode", ["surrogate", "label", "mask", "remove"])
def test_a_treebank_stays_valid_and_keeps_no_trace(mode, tmp_path):
    validate(write(tmp_path / "before.conllu", TREE), level=2)
    released = pseudonymize(tmp_path, TREE, "--mode", mode)
    validate(tmp_path / "release/in.conllu", level=2)
    for trace in ("Ana", "Ferrero", "Cebrián", "source", "text_en", "TokenRange"):
        assert trace not in released
    [verb] = conllu.parse(released)[0].filter(form="vive")
    assert (verb["lemma"], verb["head"], verb["misc"]["Gloss"]) == ("vivir", 0, "lives")


def test_a_kept_comment_has_its_mentions_replaced(tmp_path):
    released = pseudonymize(tmp_path, TREE, "--mode", "label", "--keep-comment", "text_en")
    assert "# text_en = [PER-1] lives in Toro.\n" in released


def test_repeats_of_a_replaced_name_or_number_go_too(tmp_path):
    text = three_columns(
        "Ana/B-PER Ferrero/I-PER , DNI 12345678Z/B-IDPER", "FERRERO dio el 12.345.678 a Luis"
    )
    released = pseudonymize(tmp_path, text, "--mode", "label")
    assert texts(released) == ["[PER-1] , DNI [IDPER-1]", "[PER-1] dio el [IDPER-1] a Luis"]
    assert len(report(tmp_path / "private/in_replacements.tsv")) == 4


def test_odd_tags_never_let_a_mention_through(tmp_path):
    text = three_columns("con Ana/I-PER y Luis/S-PER en Zutano/B-WIDGET de España/B-GPE")
    assert texts(pseudonymize(tmp_path, text, "--mode", "label")) == [
        "con [PER-1] y [PER-2] en [PROPN-1] de España"
    ]


def test_courts_and_references_are_replaced_inside(tmp_path):
    text = three_columns(
        "Juzgado/B-COURT de/I-COURT Benavente/I-COURT , Auto/B-REF 417/I-REF , Ley/B-LAW 39/I-LAW"
    )
    assert texts(pseudonymize(tmp_path, text, "--mode", "label")) == [
        "Juzgado de [TOP-1] , Auto [REF-1] , Ley 39"
    ]


def test_a_whole_address_in_one_tag_is_replaced_whole(tmp_path):
    words = "Calle/B-ADR Herreros/I-ADR 27/I-ADR ,/I-ADR 49600/I-ADR Benavente/I-ADR"
    [text] = texts(pseudonymize(tmp_path, three_columns(words)))
    assert not {"Herreros", "27", "49600", "Benavente"} & set(text.split()) and "[" not in text


@pytest.mark.parametrize(
    "text",
    [
        "# sent id = 1\n1\tFirma\tfirmar\tV\tO\n2\tAna\tAna\tNp\tB-PER\n\n",
        "# global.columns = FORM LEMMA CONLL:NER\nFirma\tfirmar\tO\nAna\tAna\tB-PER\n\n",
    ],
    ids=["five columns", "plus"],
)
def test_tagged_input_comes_back_in_its_own_columns(text, tmp_path):
    lines = pseudonymize(tmp_path, text, "--mode", "mask").splitlines()
    assert [line for line in lines if not line.startswith("# text")] == text.replace(
        "Ana", "*****"
    ).splitlines()


def test_declared_columns_without_a_place_for_tags_get_one(tmp_path):
    text = "# global.columns = FORM UPOS\nCon\tADP\nDNI\tX\n12345678Z\tNUM\n\n"
    pseudokit("tag", write(tmp_path / "a.conllup", text), "-o", tmp_path / "b.conllup")
    assert (
        (tmp_path / "b.conllup").read_text("utf-8").startswith("# global.columns = FORM UPOS NER")
    )
    released = pseudonymize(tmp_path, (tmp_path / "b.conllup").read_text("utf-8"), "--mode", "mask")
    assert released.endswith("DNI\tX\tO\n*****\tNUM\tB-IDPER\n\n")


def test_input_without_tags_points_to_tag(tmp_path):
    untagged = "1\tAna\t_\t_\t_\t_\t_\t_\t_\t_\n\n"
    assert "pseudokit tag" in pseudonymize(tmp_path, untagged, expect=1)


def test_a_broken_row_is_an_error_with_its_line(tmp_path):
    message = pseudonymize(tmp_path, TREE.replace("Ferrero\tPROPN", "Ferrero PROPN"), expect=1)
    assert "line 7: 9 columns" in message and "Ferrero" not in message
    assert not (tmp_path / "release").exists()


@pytest.mark.skipif(not SHARED.is_dir(), reason="the sample files are not here")
def test_a_real_treebank_keeps_its_tokens_when_tagged_and_stays_valid(tmp_path):
    source = SHARED / "samples/conllu/es-gsd-multiword.conllu"
    pseudokit("tag", source, "-o", tmp_path / "gsd.conllu")

    def columns(path):
        return [
            line.split("\t")[:9] for line in path.read_text("utf-8").splitlines() if "\t" in line
        ]

    assert columns(tmp_path / "gsd.conllu") == columns(source)
    pseudokit("pseudonymize", "-i", tmp_path / "gsd.conllu", "-o", tmp_path)
    validate(tmp_path / "release/gsd.conllu", level=2)


def test_ids_and_other_tools_items_do_not_carry_a_name(tmp_path):
    text = (
        "# newpar id = Gil-p1\n# sent_id = Ana_12345678Z-1\n# title = DNI 12.345.678-Z\n"
        "1\tAna\t_\t_\t_\t_\t_\t_\t_\tNER=B-PER\n2\tGil\t_\t_\t_\t_\t_\t_\t_\tNER=I-PER\n"
        "3\tsu\t_\t_\t_\t_\t_\t_\t_\tNER=O|Antecedent=Gil\n"
        "4\t12345678Z\t_\t_\t_\t_\t_\t_\t_\tNER=B-IDPER\n\n"
    )
    released = pseudonymize(tmp_path, text, "--mode", "label", "--keep-comment", "title")
    assert not [trace for trace in ("Ana", "Gil", "345") if trace in released]
    assert "# title = DNI [IDPER-1]" in released and "# sent_id = " in released
