"""Lists and configurations as people save and type them. No line may silently match nothing."""

import unicodedata

import pytest
from using import write

import toolkit
from toolkit import Options, UsageError, limits
from toolkit.knowledge.ruling import denied_in
from toolkit.languages import load

TEXT = "Vinieron Ana Pérez Gil y el zarzal, con el 0641234567. Su nombre es otro."
ANA, BOTH = ["Ana Pérez Gil"], ["Ana Pérez Gil", "zarzal"]


def denied(tmp_path, saved, name="deny.txt"):
    found = set(denied_in(TEXT, load("es"), Options(deny=write(tmp_path / name, saved))))
    return sorted(it for it in found if not any(it != other and it in other for other in found))


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        pytest.param("Nombre\r\nAna Pérez Gil\r\n", ANA, id="header"),
        pytest.param("Term\tLabel\nAna Pérez Gil\tPER\nZarzal\t\n", BOTH, id="header of two"),
        pytest.param("Lista\n\nCLIENTE;TIPO\n;\nAna Pérez Gil;per\n", ANA, id="title"),
        pytest.param("Nombre\tPER\nMath\tPER", ["nombre"], id="no header"),
        pytest.param("sep=;\nZarzal;COM;\n", ["zarzal"], id="sep"),
        pytest.param("Zarzal|com", ["zarzal"], id="bars"),
        pytest.param("PER\tAna Pérez Gil\n\tZarzal", BOTH, id="label first"),
        pytest.param("Apellidos;Nombre\nPérez Gil;Ana", ANA, id="two columns"),
        pytest.param("Име,Презиме,Ознака\nAna,Pérez Gil,PER", ANA, id="three columns"),
        pytest.param("PÉREZ GIL, Ana", ANA, id="surname first"),
        pytest.param("pérez gil, ana", ANA, id="in lower case"),
        pytest.param("PÉREZ GIL Ana", ANA, id="without a comma"),
        pytest.param('"Pérez Gil, Ana",PER\n"Zarzal",', BOTH, id="quoted"),
        pytest.param("1. Ana Pérez Gil\n2. Zarzal", BOTH, id="numbered"),
        pytest.param("Lista:\n1. Luis Soto\n2. Zarzal\nAna Pérez Gil", BOTH, id="some numbered"),
        pytest.param("1.\tAna Pérez Gil\n2.\tZarzal", BOTH, id="numbered in Word"),
        pytest.param("•\tAna Pérez Gil\n\uf0b7\tZarzal", BOTH, id="bullets in Word"),
        pytest.param("17 Ana Pérez Gil", ANA, id="a row's number"),
        pytest.param("Roble, Zarzal, Encina", ["zarzal"], id="words on a line"),
        pytest.param("Luis Soto   Ana Pérez Gil", ANA, id="side by side"),
        pytest.param("• Ana Pérez Gil\n- **Zarzal**", BOTH, id="bullets"),
        pytest.param("Ana Pérez Gil - abogada\nZarzal (proyecto)", BOTH, id="remarks"),
        pytest.param("Luis Soto, Ana Pérez Gil, Eva Ruiz", ANA, id="several on a line"),
        pytest.param("Luis Soto, 064-123-4567", ["0641234567"], id="with a number"),
        pytest.param("641234567", ["0641234567"], id="zero dropped"),
        pytest.param("641234567.0", ["0641234567"], id="zero added"),
        pytest.param("Ana\u00a0Pé\u00adrez\u202fGil\u200e\n\ufeffZar\x1fzal", BOTH, id="unseen"),
        pytest.param(unicodedata.normalize("NFD", "Ana Pérez Gil"), ANA, id="decomposed"),
        pytest.param("Ana Рérez Gil", ANA, id="a Cyrillic letter"),
        pytest.param("Ana PÃ©rez Gil", ANA, id="garbled"),
    ],
)
def test_a_list_finds_what_it_means(tmp_path, saved, expected):
    assert denied(tmp_path, saved) == expected


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("Ana\nZarzal;proyecto", "line 2: .*one label"),
        ("Zarzal,proyecto\nHalcón,ave", "line 1: .*one label"),
        ("Zarzal\tGroup\nRoble", "line 1: .*one label"),
        ("1,01981E+11", "line 1: a spreadsheet has rounded"),
        ("Zarz*", "line 1: a list has no wildcards"),
        ("Ana\nLuis Mu\ufffdoz", "line 2: its accented letters were lost"),
        ("{\\rtf1\\ansi Zarzal\\par}", "it is RTF"),
        ("PK\3\4Zarzal", "not plain text"),
        ("a\n" + "Zarzal " * limits.LIST_LINE_CHARACTERS, "line 2: over 1,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_that_would_find_nothing_is_refused(tmp_path, saved, message):
    with pytest.raises(UsageError, match=message) as refusal:
        denied(tmp_path, saved)
    assert "Zarz" not in str(refusal.value)


@pytest.mark.parametrize(
    ("saved", "entries"),
    [
        ("Andy\nBob", "Andy\t\nBob\t"),
        ("1. maja\n27. marta", "1. maja\t\n27. marta\t"),
        ("First name,Last name\nJude,Law\nPER,OLSEN", "Jude Law\t\nPER OLSEN\t"),
        ("Ime i prezime;Oznaka\nAna Ilić;PER", "Ana Ilić\tPER"),
        ("Nombre;Apellidos;Tipo\nZarzal;;COM", "Zarzal\tCOM"),
    ],
)
def test_an_entry_is_not_taken_for_a_header_a_number_or_a_label(tmp_path, saved, entries):
    assert Options(deny=write(tmp_path / "deny.txt", saved)).denied == entries


def test_a_remark_or_a_second_name_is_never_allowed():
    options = Options(seed="test", lang="es", mode="label", allow_terms=["Luis Soto, Eva Ruiz"])
    assert toolkit.pseudonymize_text("Firma don Luis Soto.", options).text == "Firma don [PER-1]."


@pytest.mark.parametrize("end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_configuration_as_people_save_it(tmp_path, end, encoding):
    lines = ['Lang = "ES"', "deny-terms = ['Peña']", "[Modes]", 'date = "Keep"', ""]
    (tmp_path / "c.TOML").write_bytes(end.join(lines).encode(encoding))
    options = Options.from_config(tmp_path / "c.TOML")
    assert (options.lang, options.denied, options.modes) == ("es", "Peña\t", {"DATE": "keep"})


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("lang = “es”", "line 1.*straight quotation marks"),
        ('lang\u00a0= "es"', "line 1.*no-break"),
        ("lang = es", "between quotation marks"),
        ("strict = True", "lower case"),
        ('deny = "C:\\Users\\ana\\deny.txt"', "single quotes"),
        ('output = "D:\\results\\new"', "output has a backslash.*single quotes"),
        ('deny = "~nobody-at-all/deny.txt"', "cannot read the deny list"),
        ("jobs = " + "9" * 5000, "not TOML"),
        ("types = " + "[" * 5000, "nested"),
        ("a" + ".a" * 100_000 + " = 1", "nested"),
        ("[[patterns]]\nlabel = 'IDOTH'\nregex = '((a{999}){999}){999}'", "counts to over"),
        ("#" * (limits.CONFIG_BYTES + 1), "larger than 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistyped_configuration_names_the_cause(tmp_path, saved, message):
    with pytest.raises(UsageError, match=message):
        Options.from_config(write(tmp_path / "c.toml", saved))
