"""A document in two of our languages."""

from pages import print_pdf, scan
from using import pdf_text, pseudokit, report, write

import toolkit

ENGLISH = (
    "This agreement is made on 28 July 2011 between Milan Jović and Sarah Whitfield. Mr Jović "
    "shall pay the whole of the price to the account that is named below, and the parties agree "
    "that it is final."
)
SERBIAN = (
    "UGOVOR O GARANCIJI\nOvaj ugovor je zaključen 28. jula 2011. godine između Milana Jovića i "
    "banke. Gospodin Jović će platiti celu cenu na račun koji je naveden, a strane su saglasne da "
    "je to konačno i da se ne može menjati."
)
SPANISH = (
    "El comprador, don Eustaquio Mesa Blanco, con DNI 12345678Z, pagará el precio en la cuenta que "
    "se indica, y las partes convienen en que los gastos serán por cuenta del vendedor."
)


def released(tmp_path, text, *options):
    pseudokit("run", write(tmp_path / "a.txt", text), "-o", tmp_path, "--seed", "x", *options)
    rows = report(tmp_path / "private/a_replacements.tsv")
    return (tmp_path / "release/a.txt").read_text("utf-8"), {it["original_text"]: it for it in rows}


def test_each_passage_has_its_own_rules_and_one_person_one_surrogate(tmp_path):
    text, rows = released(tmp_path, f"{ENGLISH}\n\n{ENGLISH}\n\n{SERBIAN}\n", "--lang", "en")
    assert rows.keys() == {
        *("28 July 2011", "Milan Jović", "Sarah Whitfield", "Jović"),
        *("28. jula 2011. godine", "Milana Jovića"),
    }
    plain, declined = rows["Milan Jović"], rows["Milana Jovića"]
    assert (plain["lang"], declined["lang"]) == ("en", "sr")
    assert plain["entity"] == declined["entity"]
    assert plain["anonymized_text"] == declined["anonymized_lemma"] != declined["anonymized_text"]
    english, serbian = (rows[it]["anonymized_text"] for it in rows if "2011" in it)
    assert english.split()[::2] == serbian.replace(".", "").split()[::2]
    assert "Jović" not in text and "UGOVOR O GARANCIJI" in text


def test_parallel_columns_are_restored(tmp_path):
    original = f"{SPANISH}\t{ENGLISH}\n" * 3
    text, rows = released(tmp_path, original)
    assert (rows["Eustaquio Mesa Blanco"]["lang"], rows["Sarah Whitfield"]["lang"]) == ("es", "en")
    assert "12345678Z" not in text
    tsv, back = tmp_path / "private/a_replacements.tsv", tmp_path / "back.txt"
    pseudokit("restore", tmp_path / "release/a.txt", "--report", tsv, "-o", back)
    assert back.read_text("utf-8") == original


def test_a_foreign_title_does_not_change_the_language():
    text = f"{SPANISH}\nThe Bank of the North and of the Isles for Trade\n{SPANISH}"
    result = toolkit.pseudonymize_text(text, toolkit.Options(seed="x"))
    assert {change.lang for change in result.changes} == {"es"}


def test_a_late_scanned_page_is_read_with_its_own_model(tmp_path):
    path = print_pdf("\f".join([ENGLISH] * 5 + ["\n\n".join([SERBIAN] * 4)]), tmp_path / "p.pdf")
    pseudokit("run", scan(path, tmp_path / "a.pdf"), "-o", tmp_path, "--seed", "x")
    assert pdf_text(tmp_path / "release/a.pdf").count("zaključen") == 4
