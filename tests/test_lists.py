"""Deny and allow lists: what is always replaced, and what never is."""

import random
import re
import time

import pytest
from using import files_under, pseudokit, pseudonymized, released, report, tagged_conllu, write

import toolkit


def labelled(text, lang="es", **options):
    """Without the numbers of the labels."""
    return re.sub(r"-\d+\]", "]", pseudonymized(text, lang=lang, mode="label", **options).text)


DENIED = {
    "any case": ("es", "plan zarzal", "El PLAN ZARZAL y el plan zarzal.", "El [] y el []."),
    "accents": ("es", "halcón peregrino", "Es halcon peregrino.", "Es []."),
    "decomposed": ("es", "halco\u0301n", "Es un halcón.", "Es un []."),
    "whole words": ("es", "sol", "El solar da al sol.", "El solar da al []."),
    "line break": ("es", "plan zarzal", "Es el plan\r\n  zarzal hoy.", "Es el [] hoy."),
    "hyphenation": ("es", "zarzamora", "Es la zarza-\nmora hoy.", "Es la [] hoy."),
    "two sentences": ("es", "casa blanca", "Vio la casa. blanca no.", "Vio la casa. blanca no."),
    "an abbreviation's stop": ("en", "st ebb", "It is st. ebb now.", "It is [] now."),
    "a legal form": ("es", "zarzal sl", "Es zarzal, S.L. hoy.", "Es []. hoy."),
    "not run together": ("es", "A. Gil", "Es muy ágil.", "Es muy ágil."),
    "overlapping": ("es", "uva roja\nroja dulce", "Da uva roja dulce.", "Da []."),
    "its label": ("es", "el tuerto\tPER", "Lo vio el tuerto.", "Lo vio [PER]."),
    "another tool's label": ("es", "zarzal\torg", "Es de zarzal.", "Es de [COM]."),
    "label wins": ("es", "Ana Gil\tCOM", "Firma Ana Gil.", "Firma [COM]."),
    "the finders' label": ("es", "Ana Gil", "Firma Ana Gil.", "Firma [PER]."),
    "surname first": ("es", "tato bravo\tPER", "Va bravo, tato hoy.", "Va [PER] hoy."),
    "listed surname first": ("es", "Bravo, Tato", "Va tato bravo hoy.", "Va [] hoy."),
    "regrouped number": ("es", "47 11 00 9", "Son 471.100-9 kilos.", "Son [IDOTH] kilos."),
    "part of a number": ("es", "47", "Son 470 o 47 kilos.", "Son 470 o [IDOTH] kilos."),
    "signs": ("en", "c++", "Both c and c++ do.", "Both c and []++ do."),
    "country": ("es", "Francia", "Vino de Francia.", "Vino de []."),
    "possessive": ("en", "wren", "It is wren's now.", "It is []'s now."),
    "no plural of a name": ("en", "Bill\tPER", "The bills are due.", "The bills are due."),
    "cases": ("sr", "plava ruža", "Radi na plavoj ruži.", "Radi na []."),
    "mutation": ("cy", "cwt glas", "Yng nghwt glas, ei gwt glas.", "Yn [], ei []."),
    "cyrillic text": ("sr", "šljiva", "То је шљива.", "То је []."),
    "cyrillic list": ("sr", "ЂУРЂЕВАК", "To je djurdjevak.", "To je []."),
}  # fmt: skip


@pytest.mark.parametrize(("lang", "lines", "text", "expected"), DENIED.values(), ids=DENIED)
def test_a_denied_string_goes(lang, lines, text, expected):
    """Where the label is left open, it is whatever the finders took the words for."""
    new = labelled(text, lang, deny_terms=lines.split("\n"), types=["NUMCAR"])
    assert (re.sub(r"\[\w+\]", "[]", new) if "[]" in expected else new) == expected


ALLOWED = {
    "a person": ("es", "ana perez", "Firma D.ª Ana Pérez.", "Firma D.ª Ana Pérez."),
    "across lines": ("es", "Ana Pérez", "Firma ANA\nPÉREZ hoy.", "Firma ANA\nPÉREZ hoy."),
    "not her namesake": (
        "es", "Ana Pérez", "Ana Pérez vio a Luis Pérez. Pérez calló.",
        "Ana Pérez vio a [PER]. [PER] calló."),
    "not a longer name": ("es", "Ana Pérez", "Firma Ana Pérez Soto.", "Firma [PER]."),
    "not with an initial": ("es", "Pérez", "Firma don A. Pérez.", "Firma don [PER]."),
    "not in an e-mail": ("es", "Ana Pérez", "Es ana.perez@correo.es hoy.", "Es [CONTACT] hoy."),
    "not the address": (
        "es", "Madrid", "En C/ Mayor, 5, 28013 Madrid.", "En [ADR], [TOP] Madrid."),
    "not its street": ("es", "Madrid", "Vive en la calle de Madrid, 5.", "Vive en la [ADR]."),
    "with a legal form": ("es", "Obras Burbia", "Es Obras Burbia, S.L.", "Es Obras Burbia, S.L."),
    "only as its label": ("es", "Toledo\tTOP", "El Sr. Toledo firma.", "El Sr. [PER] firma."),
    "as its label": ("es", "Toledo\tTOP", "Es vecino de Toledo.", "Es vecino de Toledo."),
    "a regrouped number": ("es", "980630445", "Tel. 980 63 04 45.", "Tel. 980 63 04 45."),
    "possessive": ("en", "John Smith", "It is Mr John Smith's.", "It is Mr John Smith's."),
    "not a plural": ("en", "John William", "Ask Mr John Williams.", "Ask Mr [PER]."),
    "cases": ("sr", "Ivan Petrović", "Рекао је Ивану Петровићу.", "Рекао је Ивану Петровићу."),
    "not a woman": ("sr", "Ivan Petrović", "Došla je Ivana Petrović.", "Došla je [PER]."),
    "mutation": ("cy", "Caerdydd", "Mae'n byw yng Nghaerdydd.", "Mae'n byw yng Nghaerdydd."),
    "a town's cases": ("sr", "Novi Sad", "Živi u Novom Sadu.", "Živi u Novom Sadu."),
}  # fmt: skip


@pytest.mark.parametrize(("lang", "line", "text", "expected"), ALLOWED.values(), ids=ALLOWED)
def test_an_allowed_string_stays_and_nothing_else(lang, line, text, expected):
    assert labelled(text, lang, allow_terms=[line]) == expected
    assert "[" in labelled(text, lang)


def test_a_town_stays_in_an_address_that_was_tagged_as_one():
    text = released("En [ADR Calle Zurbarán 5 , Madrid] .", "es", allow_terms=["Madrid"]).text
    assert text.endswith(", Madrid .")
    assert "Zurbarán" not in text


def test_a_denied_part_of_a_name_goes_with_the_rest():
    assert labelled("Firma Ana Gil Soto.", deny_terms=["Gil"]) == "Firma [PER]."


@pytest.mark.parametrize("denied", ["Ana Pérez", "Pérez"])
def test_deny_beats_allow(denied):
    assert labelled("Es Ana Pérez.", allow_terms=["Ana Pérez"], deny_terms=[denied]) == "Es [PER]."


@pytest.mark.parametrize("label", ["REF", "COURT", "INST", "MISC", "LAW"])
def test_both_lists_reach_inside(label):
    marked = f"De [TOP Zamora] y [TOP Toro] . Es [{label} Sala vieja de Zamora y de Toro] ."
    text = released(marked, "es", deny_terms=["vieja"], allow_terms=["Zamora"]).text
    assert (text.count("vieja"), text.count("Zamora"), text.count("Toro")) == (0, 2, 0)


@pytest.mark.parametrize(
    ("marked", "denied", "options"),
    [
        ("Es [COM Construcciones Burbia S.L.] .", "Construcciones", {}),
        ("En la [ADR Avenida Zurbarán 5] .", "Avenida", {}),
        ("Son [DATE catorce días] .", "catorce días", {}),
        ("Vino de [TOP Zamora] .", "Zamora", {"types": ["PER"]}),
        ("Vino de [TOP Zamora] .", "Zamora\tTOP", {"modes": {"TOP": "keep"}}),
        ("Debe [MONEY 730 euros] .", "730 euros", {"preset": "court"}),
        ("Es la [INST Sala vieja] .", "Sala vieja\tINST", {}),
    ],
)
def test_nothing_keeps_a_denied_string(marked, denied, options):
    string = denied.partition("\t")[0]
    assert string in released(marked, "es", **options).text
    assert string not in released(marked, "es", deny_terms=[denied], **options).text


def test_a_denied_part_of_a_reference_goes_with_the_rest():
    assert (
        released("Es [REF SCH/17/4] .", "es", mode="label", deny_terms=["17"]).text
        == "Es [REF-1] ."
    )


def test_no_surrogate_is_a_denied_name():
    surname = pseudonymized("Firma Ana Pérez.").changes[0].anonymized_text.split()[-1]
    text = pseudonymized("Firma Ana Pérez.", deny_terms=[surname]).text
    assert re.fullmatch(r"Firma \w+ \w+\.", text)
    assert surname not in text


def test_file_names(tmp_path):
    for name in ("actaZarzal_2", "Ana_Perez_bando"):
        write(tmp_path / f"in/{name}.txt", "Firma Ana Pérez con Luis Pérez.")
    options = toolkit.Options(lang="es", deny_terms=["zarzal"], allow_terms=["Ana Pérez"])
    toolkit.run(tmp_path / "in", tmp_path / "out", options)
    names = sorted(path.name for path in (tmp_path / "out/release").glob("*.txt"))
    assert names[0] == "Ana_Perez_bando.txt"
    assert re.fullmatch(r"acta(?!Zarzal).+_2\.txt", names[1])


def test_a_kept_comment(tmp_path):
    conllu = tagged_conllu("Va [PER Ana] .", "es").replace("# text", "# note = de zarzal\n# text")
    deny = write(tmp_path / "deny.txt", "zarzal")
    source, out = write(tmp_path / "a.conllu", conllu), tmp_path / "out"
    pseudokit("pseudonymize", "-i", source, "-o", out, "--keep-comment", "note", "--deny", deny)
    assert "# note = de …" in (out / "release/a.conllu").read_text("utf-8")


def test_a_case_knows_a_denied_person_in_its_other_documents(tmp_path):
    write(tmp_path / "in/a.conllu", tagged_conllu("Vino Tato Zubiaurre .", "es"))
    write(tmp_path / "in/b.conllu", tagged_conllu("Lo dijo Zubiaurre .", "es"))
    options = toolkit.Options(case="c", mode="label", deny_terms={"Tato Zubiaurre": "PER"})
    toolkit.pseudonymize(tmp_path / "in", tmp_path / "out", options)
    assert "Lo dijo [PER-1] ." in (tmp_path / "out/release/b.conllu").read_text("utf-8")


def test_the_stages_give_what_run_gives_and_say_what_found_it(tmp_path):
    text = "Ana Pérez y Luis Pérez, DNI 12345678Z, ven el plan\nzarzal según la Ley 39/2015."
    source = write(tmp_path / "a.txt", text)
    deny = write(tmp_path / "deny.txt", "plan zarzal\tCOM\n39/2015\n")
    lists = ["--deny", deny, "--allow", write(tmp_path / "allow.txt", "Ana Pérez\n")]
    pseudokit("run", source, "-o", tmp_path / "whole", *lists)
    pseudokit("tag", source, "-o", tmp_path / "a.conllu", *lists)
    pseudokit("pseudonymize", "-i", tmp_path / "a.conllu", "-o", tmp_path / "staged", *lists)
    whole, staged = files_under(tmp_path / "whole"), files_under(tmp_path / "staged")
    assert staged == {name: whole[name] for name in staged}
    assert not re.search(b"FoundBy|Confidence|zarzal|39/2015", whole["release/a.conllu"])

    tagged = (tmp_path / "a.conllu").read_text("utf-8")
    firsts = re.findall(r"\t(\S+)\t.*NER=B-.*FoundBy=(.+)\|Confidence=([\d.]+)", tagged)
    assert len(firsts) == tagged.count("NER=B-")
    rows = report(tmp_path / "whole/private/a_replacements.tsv")
    rows = [row for row in rows if row["entity_group"] != "AGREEMENT"]
    told = [(row["original_text"], row["found_by"], row["confidence"]) for row in rows]
    assert ("plan zarzal", "deny list", "1.00") in told
    assert len(told) == 4
    assert all((re.split("[ /]", words)[0], *rest) in firsts for words, *rest in told)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffhalcón\tCOM\r\n\r\n".encode(),
        " halcón \t com \t\n\t\n".encode("utf-16"),
        "halcón;COM\r;\r".encode("cp1252"),
        '"halcón","COM"\n'.encode(),
        "halcón    COM".encode(),
    ],
)
def test_a_list_as_people_save_it(tmp_path, saved):
    (tmp_path / "deny.txt").write_bytes(saved)
    assert labelled("Es un halcón.", deny=tmp_path / "deny.txt") == "Es un [COM]."


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Zarzal\tPERSONA", "line 2: a second column can only be one label"),
        ("Zarzal\tLAW", "line 2: LAW is never replaced"),
        ("Zarzal PER", "line 2: is PER a label?"),
        ("\tPER", "line 2: it has no letter or digit"),
        ("***", "line 2: it has no letter or digit"),
    ],
)
def test_a_bad_line_is_wrong_usage(tmp_path, line, message):
    source, deny = write(tmp_path / "a.txt", "Hola."), write(tmp_path / "deny.txt", f"a\n{line}\n")
    output = pseudokit("run", source, "-o", tmp_path / "out", "--deny", deny, expect=2).output
    assert message in output
    assert "Zarzal" not in output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("saved_in", ["utf-8", "cp1250"])
def test_a_list_need_not_have_the_encoding_of_the_documents(tmp_path, saved_in):
    (tmp_path / "deny.txt").write_bytes("čičak\tCOM".encode(saved_in))
    options = {"deny": tmp_path / "deny.txt", "encoding": "cp1250"}
    assert labelled("To je čičak.", "sr", **options) == "To je [COM]."


def test_a_missing_list_is_wrong_usage():
    with pytest.raises(toolkit.UsageError, match=r"cannot read the allow list absent\.txt"):
        toolkit.Options(allow="absent.txt")


def test_a_long_list_costs_little():
    dice = random.Random(0)
    words = ["".join(dice.choices("bcdfglmnprstaeiou", k=7)) for _ in range(100_000)]
    terms = [f"la {word}" for word in words]
    text = "Vio la casa de la esquina y la plaza.\n" * 500 + f"Vio {terms[777]}."
    labelled("Hola.")
    start = time.process_time()
    assert labelled(text, deny_terms=terms).endswith("plaza.\nVio [PROPN].")
    assert time.process_time() - start < 10


@pytest.mark.parametrize("command", ["run", "tag"])
def test_an_empty_list_has_a_note(tmp_path, command):
    source, deny = write(tmp_path / "a.txt", "Hola."), write(tmp_path / "deny.txt", "\n")
    result = pseudokit(command, source, "-o", tmp_path / "out", "--deny", deny)
    assert result.stderr.count("deny.txt: the deny list is empty") == 1
