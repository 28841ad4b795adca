"""`restore`: the release exactly, derived text as far as it can be settled, and the report."""

import csv
import io
import re
import stat
from random import Random
from unicodedata import normalize

import pytest
from treebanks import in_five_columns, sentences_of, texts_by_document, treebank
from using import pseudokit, report, tagged_conllu, validate, write

import toolkit
from toolkit import Change, Options
from toolkit.writers.report import HEADER, to_tsv

MODES = ["surrogate", "label", "mask", "remove"]
PIECES = {
    "es": [
        "D.ª Inés Pérez Gil", "Mario e Ignacio Huerga", "vecina de Benavente", "el Sr. Huerga",
        "calle de los Herreros, 27", "DNI 01954872K", "el 14 de marzo de 2021", "12.500,00 euros",
        '"Talleres Zorvalia, S.L."', "teléfono +34 612 345 678", "firma la obra",
        "[PER-1]", "*****",
    ],
    "sr": [
        "Ana Marković", "s Petrom Stankovićem", "iz Novog Sada", "ul. Dunavska br. 12",
        "JMBG 0101985805027", "14.03.2021. godine", "125.000,00 dinara", "Љубица Њежић из Ниша",
        "predmet P 1234/21", "(Marković)", "sud je odlučio", "Anina kuća", "[PER-1]",
    ],
    "en": [
        "Mr Oliver Ashworth", "an Ashworth matter", "Ms Emma Jones' claim", "3 May 2021", "£12,500",
        "14 Harcourt Road, Sheffield S10 1DB", "Zorvalia Holdings Ltd", "tel. 0114 273 4567",
        "(Ashworth)", "the court agreed", "*****",
    ],
}  # fmt: skip
GAPS = [" "] * 8 + ["\n", "  ", "\u00a0", "\t"]
JOINTS = [", ", " ", ". ", ".\n\n", "\n\n", "; ", "\n", " \n  "]
LETTER = (
    "D.ª Inés Pérez\nGil, con DNI 01954872K, vecina de Benavente, pagó 12.500,00 euros a D. Mario "
    'Huerga el 04/03/2021.\nLa empresa "Talleres Zorvalia, S.L." tiene el teléfono +34 612 345 678 '
    "y la cuenta 01234567890123456789.\n"
)


def random_text(lang, seed):
    random = Random(seed)
    pieces = [random.choice(PIECES[lang]) + random.choice(JOINTS) for _ in range(14)]
    text = re.sub(" ", lambda _: random.choice(GAPS), "".join(pieces))
    return text.replace("\n", "\r\n") if seed % 3 == 0 else text


def release(folder, text, name="a.txt", **options):
    """The released file and its report."""
    command = toolkit.run if name.endswith(".txt") else toolkit.pseudonymize
    options = Options(**{"seed": "test", "lang": "es"} | options)
    summary = command(write(folder / name, text), folder / "out", options)
    assert not summary.failures
    return [
        next(p for p in summary.written if p.suffix == s) for s in (name[name.index(".") :], ".tsv")
    ]


def restored(file, reports, suffix=".txt", **options):
    out = file.with_name(f"back{suffix}")
    summary = toolkit.restore(file, reports, out, **options)
    assert not summary.failures
    return out.read_bytes().decode()


def refusal(file, reports):
    out = file.with_name("refused.txt")
    result = pseudokit("restore", file, "--report", reports, "-o", out, expect=1)
    assert not out.exists()
    return result.stderr


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("lang", PIECES)
def test_a_text_comes_back_exactly(tmp_path, lang, mode):
    for seed in range(6):
        text, folder = random_text(lang, seed), tmp_path / str(seed)
        released, key = release(folder, text, lang=lang, mode=mode)
        assert released.read_bytes().decode() != text
        assert restored(released, key) == text
        conllu = released.with_suffix(".conllu")
        assert restored(conllu, key) == text
        # The restored CoNLL-U is read again, under a report without rows.
        again = write(folder / "again.conllu", restored(conllu, key, ".conllu"))
        assert restored(again, write(folder / "empty.tsv", HEADER)) == text
    validate(again)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("columns", "options"),
    [(10, {}), (10, {"keep_tokens": True}), (5, {}), (5, {"format": "comtext"})],
)
def test_a_treebank_comes_back_with_its_text_and_tags(tmp_path, mode, columns, options):
    source = treebank(7, documents=12)
    source = in_five_columns(source) if columns == 5 else source
    back = restored(*release(tmp_path, source, "a.conllu", mode=mode, **options), ".conllu")
    assert texts_by_document(back, "\n") == texts_by_document(source, "\n")
    assert re.findall(r"B-[A-Z]+", back) == re.findall(r"B-[A-Z]+", source)
    if columns == 10:
        validate(write(tmp_path / "back.conllu", back), level=2)


@pytest.mark.parametrize("mode", MODES)
def test_tokens_lemmas_and_ids_come_back(tmp_path, mode):
    source = tagged_conllu("[PER Ane Marković]\nu [TOP Novom Sadu] , kod [PER Ane] .", "sr")
    source = source.replace("\t_\t_\t", "\tx\t_\t").replace("= marked", "= Ana_Marković")
    released, key = release(tmp_path, source, "a.conllu", mode=mode, lang="sr")
    assert "Markov" not in released.read_text("utf-8")
    back = restored(released, key, ".conllu")
    assert back.startswith("# newdoc id = Ana_Marković\n")
    rows, old = ([row for _, own in sentences_of(it) for row in own] for it in (back, source))
    assert [(row[1], row[4]) for row in rows] == [(row[1], row[4]) for row in old]
    assert [row[2] for row in rows[3:5]] == ["Novi", "Sad"]


def test_documents_that_share_an_id_are_taken_in_order(tmp_path):
    source = "".join(
        tagged_conllu(f"firma [PER {n}] .", "es") for n in ("Inés Gil", "Mario Huerga")
    )
    back = restored(*release(tmp_path, source, "a.conllu", mode="mask"))
    assert back.split("\n\n") == ["firma Inés Gil .", "firma Mario Huerga .\n"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("mode", MODES)
def test_a_release_that_windows_saved_and_renamed_comes_back(tmp_path, mode, encoding):
    released, key = release(tmp_path, LETTER, mode=mode)
    saved = tmp_path / "copy.txt"
    saved.write_text(released.read_text("utf-8"), encoding, newline="\r\n")
    assert restored(saved, key) == LETTER.replace("\n", "\r\n")


def test_an_edited_release_comes_back_with_its_edits(tmp_path):
    released, key = release(tmp_path, LETTER)
    surname = report(key)[0]["anonymized_text"].split()[1]

    def edit(text, surname):
        return f"Nota.\n{text.replace('pagó', 'ha pagado')}Firma la Sra. {surname}."

    text = released.read_text("utf-8")
    assert restored(write(tmp_path / "b.txt", edit(text, surname)), key) == edit(LETTER, "Pérez")
    longer = write(tmp_path / "c.txt", f"{text}Firma la Sra. {surname}.")
    assert restored(longer, key) == f"{LETTER}Firma la Sra. Pérez."


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("suffix", [".txt", ".conllu"])
def test_the_report_of_another_file_is_refused(tmp_path, mode, suffix):
    released, _ = release(tmp_path / "one", LETTER, mode=mode)
    other = "Comparece hoy D. Julián Oubiña Ferrero, de Zamora, con su hija Iria Oubiña."
    _, key = release(tmp_path / "two", other, mode=mode)
    assert "belongs to another file" in refusal(released.with_suffix(suffix), key)


def test_the_report_of_another_run_is_refused_whatever_the_name(tmp_path):
    released, _ = release(tmp_path / "one", LETTER)
    _, key = release(tmp_path / "two", LETTER, seed="another")
    assert "another run" in refusal(released.rename(tmp_path / "copy.txt"), key)


def key_of(folder, lang, *rows, name="key"):
    """Each row is a label, a surrogate, its original, and their lemmas if they have any."""
    changes = [
        Change(
            name, "s1", "1", "1", old, label, new, released_start=str(1000 * n), lang=lang
        )._replace(**dict(zip(("anonymized_lemma", "original_lemma"), lemmas, strict=False)))
        for n, (label, new, old, *lemmas) in enumerate(rows, 1)
    ]
    return write(folder / f"{name}_replacements.tsv", HEADER + to_tsv(changes))


ROWS = {
    "sr": [
        ("PER", "Jelene Jović", "Ane Marković", "Jelena Jović", "Ana Marković"),
        ("PER", "Đorđe Ristić", "Zoran Kovač", "", "Zoran Kovač"),
        ("PER", "Stevana Ilića", "Luke Savića", "Stevan Ilić", "Luka Savić"),
        ("PER", "Nada", "Olga", "", "Olga"),
        ("TOP", "Niš", "Subotica", "", "Subotica"),
        ("TOP", "leskovačkom", "novosadskom", "leskovački", "Novi Sad"),
        ("ADR", "ul. Vardarska br. 72", "ul. Dunavska br. 12"),
        ("COM", "Drvomeks Trans d.o.o.", "Zorvalija Trans d.o.o."),
        ("DATE", "22.10.2015. godine", "14.03.2021. godine"),
        ("MONEY", "143.000,00 dinara", "125.000,00 dinara"),
        ("CONTACT", "064/987-6543", "063/123-4567"),
        ("REF", "7263/15", "12/21"),
        ("PER", "[PER-9]", "Љубице Њежић", "", "Љубица Њежић"),
    ],
    "es": [
        ("PER", "NURIA SUÁREZ CANO", "INÉS PÉREZ GIL"),
        ("PER", "Rosa", "Belén"),
        ("ADR", "calle del Convento, 92, 41930 Bormujos", "calle de la Rúa, 27, 49600 Benavente"),
        ("COM", "Talleres Avelsur, S.L.", "Talleres Zorvalia, S.L."),
        ("IDPER", "48215530T", "01954872K"),
        ("DATE", "2 de junio de 2016", "14 de marzo de 2021"),
        ("MONEY", "14.300,00 euros", "12.500,00 euros"),
    ],
    "en": [
        ("PER", "Ralph Garrod", "Oliver Ashworth"),
        ("ADR", "83 Linden Road, Leeds LS6 4QJ", "14 Harcourt Road, Sheffield S10 1DB"),
        ("CONTACT", "0113 496 0601", "0114 273 4567"),
        ("DATE", "22 June 2015", "3 May 2021"),
        ("MONEY", "£19,700.00", "£12,500.00"),
    ],
}


@pytest.mark.parametrize(
    ("lang", "derived", "expected"),
    [
        ("sr", "Jović Jelena je tužila Ristića.", "Marković Ana je tužila Kovača."),
        ("sr", "Sud veruje Jeleni Jović, a ne Đorđu.", "Sud veruje Ani Marković, a ne Zoranu."),
        ("sr", "U Jovićevoj tužbi je Jelenin potpis.", "U Markovićevoj tužbi je Anin potpis."),
        ("sr", "Došla je s Đorđem Ristićem.", "Došla je sa Zoranom Kovačem."),
        ("sr", "Za Stevana Ilića, od Stevana Ilića.", "Za Luku Savića, od Luke Savića."),
        ("sr", "Svedok je Djordje Ristic.", "Svedok je Zoran Kovač."),
        ("sr", "Тужба Ђорђа Ристића из Ниша.", "Тужба Зорана Ковача из Суботице."),
        ("sr", "Potpis: J. JOVIĆ, a zatim R. Đ. i ja.", "Potpis: A. MARKOVIĆ, a zatim K. Z. i ja."),
        ("sr", "Putuje u Niš, pred niški sud.", "Putuje u Suboticu, pred subotički sud."),
        ("sr", "Živi u Leskovcu, u Vardarskoj 72.", "Živi u Novom Sadu, u Dunavskoj 12."),
        ("sr", "Ugovor sa Drvomeksom, broj 7263/15.", "Ugovor sa Zorvalijom, broj 12/21."),
        ("sr", "Dug od 22. oktobra 2015. je 143000 RSD.", "Dug od 14. marta 2021. je 125000 RSD."),
        ("sr", "Njen telefon je 064 987 65 43.", "Njen telefon je 063 123 45 67."),
        ("sr", "Jeleni je ostala nada.", "Ani je ostala nada."),
        ("sr", "Сведок је [PER-9].", "Сведок је Љубица Њежић."),
        ("es", "Son Juan y Nuria; paga la Sra. Suarez.", "Son Juan e Inés; paga la Sra. Pérez."),
        ("es", "SUÁREZ CANO, N. (48.215.530-T)", "PÉREZ GIL, I. (01.954.872-K)"),
        ("es", "Lo dijo N.S.C. a Avelsur.", "Lo dijo I.P.G. a Zorvalia."),
        ("es", "La calle del Convento, en Bormujos.", "La calle de la Rúa, en Benavente."),
        ("es", "El 02/06/2016, o en junio de 2016.", "El 14/03/2021, o en marzo de 2021."),
        ("es", "Son catorce mil trescientos euros.", "Son doce mil quinientos euros."),
        ("es", "Dio una rosa a su hija Rosa.", "Dio una rosa a su hija Belén."),
        ("es", "It was signed by Ms Suárez on 2 June 2016 and she is the owner of the house.",
         "It was signed by Ms Pérez on 14 March 2021 and she is the owner of the house."),
        ("en", "It is a Garrod matter, and Ralph's.", "It is an Ashworth matter, and Oliver's."),
        ("en", "Mr R Garrod and the Garrods agree.", "Mr O Ashworth and the Ashworths agree."),
        ("en", "He left Linden Road (LS6 4QJ).", "He left Harcourt Road (S10 1DB)."),
        ("en", "On June 22nd, 2015 he paid £19,700.", "On May 3rd, 2021 he paid £12,500."),
        ("en", "Or ring +44 113 496 0601.", "Or ring +44 114 273 4567."),
        ("en", "Ring (0113) 4960601 in Leeds.", "Ring (0114) 2734567 in Sheffield."),
    ],
)  # fmt: skip
def test_derived_text_names_the_surrogates_in_other_forms(tmp_path, lang, derived, expected):
    key = key_of(tmp_path, lang, *ROWS[lang])
    assert restored(write(tmp_path / "summary.txt", derived), key) == expected


@pytest.mark.parametrize(
    ("doubtful", "cause"),
    [
        ("Rosa es el color.", "everyday word"),
        ("9 de enero de 2017 es el plazo.", "date is not in the report"),
        ("28.600 euros es el doble.", "amount is not in the report"),
        ("Nuria Ferrero no vino.", "only a part of this name"),
        ("***** no vino.", "a mask"),
        ("[PER-7] no vino.", "label is not in the report"),
    ],
)
def test_what_is_not_settled_is_left_and_listed(tmp_path, doubtful, cause):
    key = key_of(tmp_path, "es", *ROWS["es"], ("PER", "*****", "Mario"))
    file = write(tmp_path / "summary.txt", f"Firma Nuria Suárez.\n  {doubtful}")
    result = pseudokit("restore", file, "--report", key, "-o", tmp_path / "out.txt", expect=1)
    assert (tmp_path / "out.txt").read_text("utf-8") == f"Firma Inés Pérez.\n  {doubtful}"
    [message] = re.findall("^error: .*", result.stderr, re.MULTILINE)
    assert "line 2, column 3: " in message and cause in message
    assert not re.search("Inés|Nuria|Rosa|Belén|Mario|enero|28.600", result.output)


def test_a_place_in_conllu_is_told_without_its_ids(tmp_path):
    key, file = key_of(tmp_path, "es", *ROWS["es"]), tmp_path / "summary.conllu"
    pseudokit("extract", write(tmp_path / "Gil.txt", "Firma Nuria Suárez. Es [PER-7]."), "-o", file)
    said = pseudokit("restore", file, "--report", key, "-o", tmp_path / "out.txt", expect=1).output
    assert "document 1, sentence 2, column 4: " in said and "Gil" not in said


def test_a_surrogate_of_two_documents_needs_one_to_be_chosen(tmp_path):
    key_of(tmp_path / "private", "es", ("PER", "Nuria Suárez", "Inés Pérez"), name="one")
    key_of(tmp_path / "private", "es", ("PER", "Jaime Suárez", "Mario Huerga"), name="two")
    file, out = (
        write(tmp_path / "s.txt", "Firma Jaime Suárez. Lo niega Suárez."),
        tmp_path / "o.txt",
    )
    command = "restore", file, "--report", tmp_path / "private", "-o", out
    assert "--document ID" in pseudokit(*command, expect=1).stderr
    assert out.read_text("utf-8") == "Firma Mario Huerga. Lo niega Suárez."
    pseudokit(*command, "--document", "two")
    assert out.read_text("utf-8") == "Firma Mario Huerga. Lo niega Huerga."
    pseudokit(*command, "--document", "three", expect=2)


@pytest.mark.parametrize("mode", ["surrogate", "label"])
def test_a_folder_of_reports_restores_what_was_written_about_a_case(tmp_path, mode):
    write(tmp_path / "in" / "a.txt", "Comparece D.ª Inés Pérez Gil, con DNI 01954872K.")
    write(tmp_path / "in" / "b.txt", "Declara D. Mario Huerga contra la Sra. Pérez.")
    options = Options(seed="test", lang="es", case="one", mode=mode)
    toolkit.run(tmp_path / "in", tmp_path, options)
    reports = tmp_path / "private"
    assert restored(tmp_path / "release" / "b.txt", reports).endswith("contra la Sra. Pérez.")
    first, second = (report(reports / f"{n}_replacements.tsv")[0]["anonymized_text"] for n in "ab")
    summary = write(tmp_path / "summary.txt", f"{second} acusa a {first}.")
    assert restored(summary, reports) == "Mario Huerga acusa a Inés Pérez Gil."


def test_the_output_is_private_and_overwrites_no_input(tmp_path):
    released, key = release(tmp_path, LETTER)
    (link := tmp_path / "link.txt").symlink_to(released)
    before = released.read_bytes(), key.read_bytes()
    for out in (released, key, link, tmp_path, tmp_path / "text.conllu"):
        pseudokit("restore", released, "--report", key, "-o", out, expect=2)
    assert before == (released.read_bytes(), key.read_bytes())
    out = write(tmp_path / "old.txt", "old")
    pseudokit("restore", released, "--report", key, "-o", out)
    assert out.read_text("utf-8") == LETTER and stat.S_IMODE(out.stat().st_mode) == 0o600


def saved_again(key, edit=list, encoding="utf-8", **dialect):
    text = io.StringIO()
    rows = list(csv.reader(io.StringIO(key.read_text("utf-8")), delimiter="\t"))
    csv.writer(text, **{"delimiter": "\t"} | dialect).writerows(edit(rows))
    (saved := key.with_name("saved.csv")).write_bytes(text.getvalue().encode(encoding))
    return saved


@pytest.mark.parametrize(
    "how",
    [
        {"encoding": "utf-16"},
        {"encoding": "utf-8-sig", "delimiter": ","},
        {"encoding": "cp1252", "delimiter": ";", "quoting": csv.QUOTE_ALL},
        {"edit": lambda rows: [["Report"], [], [n.upper() for n in rows[0]], [""] * 9, *rows[1:]]},
        {"edit": lambda rows: [rows[0], *sorted(rows[1:], key=lambda row: row[4])]},
        {"edit": lambda rows: [[cell.removeprefix("'") for cell in row] for row in rows]},
        {"edit": lambda rows: [row[:7] for row in rows]},
    ],
)
@pytest.mark.parametrize("suffix", [".txt", ".conllu"])
def test_a_report_that_a_spreadsheet_saved_gives_the_same(tmp_path, how, suffix):
    released, key = release(tmp_path, LETTER)
    assert restored(released.with_suffix(suffix), saved_again(key, **how)) == LETTER


def test_a_report_with_decomposed_accents_gives_the_same_words(tmp_path):
    released, key = release(tmp_path, text := f"{LETTER}Vive en la calle Jardín, 4, de Cáceres.")
    write(key, normalize("NFD", key.read_text("utf-8")))
    assert normalize("NFC", restored(released, key)).split() == text.split()


@pytest.mark.parametrize(
    ("old", "new", "columns"),
    [
        ("04/03/2021", "4/3/2021", 99),
        ("01234567890123456789", "1234567890123456789", 99),
        ("04/03/2021", "44259", 7),
        ("01234567890123456789", "1,23457E+18", 7),
    ],
)
def test_a_number_that_a_spreadsheet_rewrote_is_refused(tmp_path, old, new, columns):
    released, key = release(tmp_path, LETTER)
    saved = saved_again(
        key, lambda rows: [[c.replace(old, new) for c in r[:columns]] for r in rows]
    )
    assert re.search(r"saved.csv: line \d+: a spreadsheet", refusal(released, saved))


def test_seven_columns_that_lost_a_leading_zero_are_not_taken_on_trust(tmp_path):
    released, key = release(tmp_path, LETTER)
    saved = saved_again(
        key, lambda rows: [[re.sub(r"^0(\d+)$", r"\1", c) for c in r[:7]] for r in rows]
    )
    result = pseudokit("restore", released, "--report", saved, "-o", tmp_path / "b.txt", expect=1)
    assert "leading zero" in result.stderr


def test_seven_columns_are_not_fooled_by_a_number_that_is_there_by_chance(tmp_path):
    released, key = release(tmp_path, tagged_conllu("1 2 [IDOTH 7] 3 4", "es"), "a.conllu")
    number, seven = (
        report(key)[0]["anonymized_text"],
        saved_again(key, lambda rows: [r[:7] for r in rows]),
    )
    write(released, tagged_conllu(f"{number} {number} [IDOTH {number}] {number} 4", "es"))
    assert restored(released, seven) == f"{number} {number} 7 {number} 4\n"
