"""The configuration file: options, modes by label, and users' patterns."""

import re

import pytest
from using import pseudokit, pseudonymized, released, report, write

import toolkit
from toolkit import Options, Pattern

TEXT = "Ana Pérez, DNI 12345678Z, vive en Zamora desde el 3 de mayo de 2021 con zarzal y tojo."


def run(folder, config, *args, text=TEXT, expect=0):
    source, path = write(folder / "a.txt", text), write(folder / "settings/own.toml", config)
    result = pseudokit("run", source, "-o", folder / "out", "--config", path, *args, expect=expect)
    return result.output if expect else (folder / "out/release/a.txt").read_text("utf-8")


def test_a_mode_for_each_label_and_the_way_back(tmp_path):
    config = (
        'mode = "label"\n[modes]\nidper = "mask"\nDATE = "keep"\nTOP = "surrogate"\nLAW = "keep"'
    )
    text = run(tmp_path, config)
    assert re.match(r"\[PER-1\], DNI \*{5}, vive en (?!Zamora)\w.* el 3 de mayo de 2021", text)
    out = tmp_path / "out"
    pseudokit("restore", out / "release/a.txt", "--report", out / "private", "-o", out / "back.txt")
    assert (out / "back.txt").read_text("utf-8") == TEXT


@pytest.mark.parametrize(
    ("modes", "expected"),
    [
        ({"COURT": "mask"}, "[PER-1] : Juzgado de ***** , *****"),
        ({"COURT": "keep"}, "[PER-1] : Juzgado de Zamora , [PER-1]"),
        ({"TOP": "keep"}, "[PER-1] : Juzgado de Zamora , [PER-1]"),
    ],
)
def test_modes_reach_inside(modes, expected):
    marked = "[PER Ana Pérez] : [COURT Juzgado de Zamora , Ana Pérez]"
    assert released(marked, "es", mode="label", modes=modes).text == expected


def test_the_command_line_wins_and_lists_add_up(tmp_path):
    write(tmp_path / "settings/deny.txt", "zarzal")
    config = 'mode = "label"\nseed = "x"\ndeny = "deny.txt"\ntypes = "PER TOP"\nmodes.DATE = "keep"'
    assert run(tmp_path, config).startswith("[PER-1], DNI 12345678Z, vive en [TOP-1] desde el 3")
    more = write(tmp_path / "more.txt", "tojo")
    text = run(tmp_path, config, "--mode", "mask", "--fresh", "--deny", more, "-t", "DATE")
    assert text == "Ana Pérez, DNI 12345678Z, vive en Zamora desde el ***** con ***** y *****."


def test_one_file_serves_every_command_and_the_api(tmp_path):
    config = 'mode = "label"\nkeep-tokens = true\noutput = "done"\n[deny_terms]\ntojo = "COM"'
    source, path = write(tmp_path / "a.txt", TEXT), write(tmp_path / "own.toml", config)
    pseudokit("extract", source, "-o", tmp_path / "x.conllu", "--config", path)
    pseudokit("tag", tmp_path / "x.conllu", "-o", tmp_path / "a.conllu", "--config", path)
    pseudokit("pseudonymize", "-i", tmp_path / "a.conllu", "--config", path)
    assert "zarzal y [COM-1]" in (tmp_path / "done/release/a.conllu").read_text("utf-8")
    options = Options.from_config(path, mode="mask")
    assert toolkit.pseudonymize_text(TEXT, options).text.endswith("zarzal y *****.")


def test_a_pattern_is_named_in_the_report(tmp_path):
    config = "[[patterns]]\nlabel = 'idoth'\nregex = 'taquilla (?P<value>\\d+)'\nname = 'locker'"
    text = run(tmp_path, config, "--mode", "label", text="Abre la taquilla 7 a las 9.")
    assert text == "Abre la taquilla [IDOTH-1] a las 9."
    [row] = report(tmp_path / "out/private/a_replacements.tsv")
    assert row["found_by"] == "user pattern locker"


@pytest.mark.parametrize("regex", [r"sef \d", r"сеф \d", r"\p{Ll}{3} \d"])
def test_a_pattern_in_either_script(regex):
    options = {"lang": "sr", "mode": "label", "patterns": [Pattern("IDOTH", regex)]}
    assert pseudonymized("Љубав је сеф 7 данас.", **options).text.endswith("је [IDOTH-1] данас.")


def test_patterns_apply_to_tagged_input_and_give_way_to_allow():
    options = {"patterns": [{"label": "PER", "regex": r"\bx\d"}], "allow_terms": ["x2"]}
    assert released("Son x1 y x2 .", "es", mode="label", **options).text == "Son [PER-1] y x2 ."


@pytest.mark.parametrize("label", ["REF", "INST"])
def test_a_match_goes_whole_under_a_label_that_is_replaced_inside(label):
    assert "tojo" not in pseudonymized(TEXT, patterns=[Pattern(label, "tojo")]).text


def test_a_pattern_that_never_ends_fails_its_document_only(tmp_path):
    write(tmp_path / "in/a.txt", f"Es {'a' * 60}! y más.")
    write(tmp_path / "in/b.txt", TEXT)
    options = Options(lang="es", patterns=[Pattern("IDOTH", r"\b(a|aa)+\1\b(?!!)")])
    summary = toolkit.run(tmp_path / "in", tmp_path / "out", options)
    [failure] = summary.failures
    assert (failure.path.name, failure.text[:24]) == ("a.txt", "pattern 1 takes too long")
    assert [path.name for path in (tmp_path / "out/release").glob("*.txt")] == ["b.txt"]


_PATTERN = "[[patterns]]\nlabel = 'IDOTH'\n"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("mdoe = 'mask'", "unknown key mdoe; did you mean mode?"),
        ("mode = 'hide'", "the mode must be one of"),
        ("[mode]\nPER = 'mask'", "goes under [modes]"),
        ("jobs = '2'", "jobs must be a whole number"),
        ("fresh = 1", "fresh must be true or false"),
        ("mode = ", "not TOML"),
        ("[modes]\nPERSONA = 'mask'", "PERSONA is not a label"),
        ("[modes]\nLAW = 'mask'", "LAW is not a label that is replaced"),
        ("[modes]\nPER = 'hide'", "the mode of PER must be one of"),
        ("types = ['PER']\n[modes]\nPER = 'keep'", "PER is among the types to replace"),
        ("deny = 'absent.txt'", "cannot read the deny list"),
        ("[patterns]\nlabel = 'PER'", "headed [[patterns]]"),
        (_PATTERN, "pattern 1 needs a label and a regex"),
        (_PATTERN + "regex = 'a'\nmode = 'mask'", "options go above the first table"),
        (_PATTERN + "regex = 'a('", "pattern 1 is not a regular expression"),
        (_PATTERN + "regex = '\\b\\d*'", "matches the empty string"),
        (_PATTERN + 'regex = "\\d"', "between single quotes"),
        (_PATTERN + 'regex = "\\bX1"', "between single quotes"),
        ("[[patterns]]\nlabel = 'BADGE'\nregex = 'a'", "has an unknown label"),
    ],
)
def test_a_bad_configuration_is_wrong_usage(tmp_path, config, message):
    assert message in run(tmp_path, config, expect=2)
    assert not (tmp_path / "out").exists()
