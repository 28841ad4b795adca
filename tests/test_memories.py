"""Translation memories through `run`: both sides together."""

import csv
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from translate.storage import factory
from using import ROOT, SHARED, files_under, lexicon_rows, pdf_text, pseudokit, report, write

import toolkit

PAIRS = [
    ("Mrs Nia Probert lives in Cardiff.", "Mae Mrs Nia Probert yn byw yng Nghaerdydd."),
    ("The hearing is on 14 March 2023.", "Mae'r gwrandawiad ar 14 Mawrth 2023."),
    ("Please read section 12 with care.", "Darllenwch adran 12 yn ofalus."),
    ("Ring Mr Owain Beddoes on 029 2087 1234.", "Ffoniwch Mr Owain Beddoes ar 029 2087 1234."),
]
MONTHS = dict(
    zip(
        [
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December",
        ],
        [
            "Ionawr",
            "Chwefror",
            "Mawrth",
            "Ebrill",
            "Mai",
            "Mehefin",
            "Gorffennaf",
            "Awst",
            "Medi",
            "Hydref",
            "Tachwedd",
            "Rhagfyr",
        ],
        strict=True,
    )
)


def table(path, pairs, header=("source", "target")):
    return write(path, "".join("\t".join(row) + "\n" for row in [header, *pairs]))


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t"))[1:]


def released(tmp_path, pairs, *options, lang="en-cy", seed="test"):
    source, out = table(tmp_path / "m.tsv", pairs), tmp_path / "out"
    pseudokit("run", source, "-o", out, "--seed", seed, "--lang", lang, *options)
    return rows_of(out / "release/m.tsv")


def tmx(path, *units):
    body = "".join(
        f'<tu creationid="nprobert">{extra}<tuv xml:lang="en-GB"><seg>{en}</seg></tuv>'
        f'<tuv xml:lang="cy-GB"><seg>{cy}</seg></tuv></tu>\n'
        for en, cy, extra in units
    )
    return write(path, f'<tmx version="1.4"><header srclang="en-GB"/><body>\n{body}</body></tmx>\n')


def xliff(path, pairs):
    body = "".join(
        f'<trans-unit id="{n}"><source>{en}</source><target>{cy}</target></trans-unit>\n'
        for n, (en, cy) in enumerate(pairs)
    )
    return write(
        path,
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" '
        f'source-language="en" target-language="cy" datatype="plaintext"><body>\n{body}'
        "</body></file></xliff>\n",
    )


@pytest.mark.parametrize("seed", "abcd")
def test_both_sides_get_the_same_surrogates(tmp_path, seed):
    person, date, plain, call = released(tmp_path, PAIRS, seed=seed)
    name, town = re.fullmatch(r"Mrs (.+) lives in (.+)\.", person[0]).groups()
    assert not {"Nia", "Probert"} & set(name.split()) and town != "Cardiff"
    welsh = re.fullmatch(rf"Mae Mrs {name} yn byw (?:yn|ym|yng) (.+)\.", person[1])[1]
    names = {town, *(r["local"] for r in lexicon_rows("place_names", "cy") if r["name"] == town)}
    assert any(it.endswith(welsh[3:]) for own in names for it in re.split(r"[|;]", own))
    day, month, year = re.search(r"(\d+) (\w+) (\d+)", date[0]).groups()
    assert f"{day} {MONTHS[month]} {year}" in date[1] and "14 March 2023" not in date[0]
    assert tuple(plain) == PAIRS[2]
    assert re.findall(r"Mr \w+ \w+|\d+", call[0]) == re.findall(r"Mr \w+ \w+|\d+", call[1])
    assert "Beddoes" not in call[0] and "2087 1234" not in call[0]


@pytest.mark.parametrize(
    ("lang", "pair", "gone"),
    [
        ("en-cy", ("She moved to Swansea.", "Symudodd i Abertawe."), "Swansea|Abertawe"),
        ("cy-en", ("Daw o Gaerfyrddin.", "He is from Carmarthen."), "aerfyrddin|Carmarthen"),
        ("en-es", ("Mr Hugh Tapsell signed.", "Firmó el Sr. Hugh Tapsell."), "Hugh|Tapsell"),
        (
            "sr-en",
            ("Суд је саслушао Милана Јовића.", "The court heard Milan Jovic."),
            "Милан|Јовић|Milan|Jovic",
        ),
    ],
)
def test_a_name_goes_from_both_sides_however_it_is_written(tmp_path, lang, pair, gone):
    [row] = released(tmp_path, [pair], lang=lang)
    assert not re.search(gone, " ".join(row))


def test_a_find_of_one_side_is_looked_for_on_the_other(tmp_path):
    pair = "The zorvat file is closed.", "Mae ffeil Zorvatt wedi cau."
    deny = write(tmp_path / "deny.txt", "zorvat\tPER\n")
    [row] = released(tmp_path, [pair], "--deny", deny)
    assert "orvat" not in " ".join(row)


def test_what_cannot_be_settled_is_dropped_and_listed(tmp_path):
    lone = "Write to Mrs Nia Probert at once.", "ysgrifennwch ati hi ar unwaith."
    source, out = table(tmp_path / "m.tsv", [lone, *PAIRS[1:]]), tmp_path / "out"
    result = pseudokit("run", source, "-o", out, "--seed", "a")
    assert "Segments kept: 3 of 4 (75%)" in result.output
    assert len(rows_of(out / "release/m.tsv")) == 3
    [row] = report(out / "private/m_dropped.tsv")
    assert (row["where"], row["source"], row["target"]) == ("line 2", *lone)
    assert "PER" in row["reason"]
    assert not any(b"unwaith" in data for data in files_under(out / "release").values())


def test_each_pair_draws_its_own_unless_it_is_a_case_or_one_job(tmp_path):
    pairs = [PAIRS[0]] * 8
    assert len({row[0] for row in released(tmp_path, pairs)}) == 8
    assert len({row[0] for row in released(tmp_path, pairs, "--case", "x")}) == 1
    pseudokit("run", xliff(tmp_path / "j.xlf", pairs), "-o", tmp_path / "job", "--seed", "a")
    units = factory.getobject(str(tmp_path / "job/release/j.xlf")).units
    assert len(units) == 8 and len({unit.source for unit in units}) == 1
    assert "Probert" not in units[0].source + units[0].target


def test_a_name_with_a_tag_inside_and_the_notes_round_it(tmp_path):
    name = 'Nia <bpt i="1">&lt;b&gt;</bpt>Probert<ept i="1">&lt;/b&gt;</ept>'
    note = "<note>Checked with Probert.</note>"
    source = tmx(tmp_path / "m.tmx", (f"Mrs {name} agreed.", f"Cytunodd Mrs {name}.", note))
    pseudokit("run", source, "-o", tmp_path / "out", "--seed", "a")
    text = (tmp_path / "out/release/m.tmx").read_text("utf-8")
    [surname] = set(re.findall(r"</bpt>([^<]+)<ept", text))
    assert f"Checked with {surname}." in text and text.count("<ept") == 2
    assert not re.search("(?i)probert", text) and re.search(r'creationid="user-\w{6}"', text)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (
            ["--mode", "label"],
            ["Mrs [PER-1] lives in [TOP-1].", "Mae Mrs [PER-1] yn byw yn [TOP-1]."],
        ),
        (
            ["--mode", "label", "--labels", "ontonotes"],
            ["Mrs PERSON lives in GPE.", "Mae Mrs PERSON yn byw yn GPE."],
        ),
        (
            ["--mode", "mask", "-t", "PER"],
            ["Mrs ***** lives in Cardiff.", "Mae Mrs ***** yn byw yng Nghaerdydd."],
        ),
        (
            ["--mode", "remove", "-t", "PER"],
            ["Mrs lives in Cardiff.", "Mae Mrs yn byw yng Nghaerdydd."],
        ),
    ],
)
def test_modes(tmp_path, options, expected):
    [row] = released(tmp_path, PAIRS[:1], *options)
    assert [" ".join(cell.split()) for cell in row] == expected


def test_what_is_allowed_stays_on_both_sides(tmp_path):
    [row] = released(tmp_path, PAIRS[:1], "--allow", write(tmp_path / "a.txt", "Nia Probert\n"))
    assert all("Nia Probert" in cell for cell in row) and "Cardiff" not in row[0]


def test_strict_takes_an_institution_from_both_sides(tmp_path):
    pair = "It was sent to Estyn and Ofcom.", "Fe'i hanfonwyd at Estyn ac Ofcom."
    [row] = released(tmp_path, [pair], "--strict")
    assert not re.search("Estyn|Ofcom", " ".join(row))


def test_a_sentence_a_line(tmp_path):
    source = write(tmp_path / "m.txt", "".join(f"{en}\t{cy}\n" for en, cy in PAIRS))
    pseudokit("run", source, "-o", tmp_path / "out", "--seed", "test", "--lang", "en-cy")
    lines = (tmp_path / "out/release/m.txt").read_text("utf-8").splitlines()
    assert [line.split("\t") for line in lines] == released(tmp_path, PAIRS)


def test_columns_that_are_the_other_way_round(tmp_path):
    source = table(tmp_path / "m.tsv", [pair[::-1] for pair in PAIRS])
    result = pseudokit("run", source, "-o", tmp_path / "out", "--lang", "en-cy")
    assert "its columns are cy-en" in result.output
    assert "Nghaerdydd" not in (tmp_path / "out/release/m.tsv").read_text("utf-8")


def test_a_name_in_the_file_name_goes(tmp_path):
    pseudokit("run", table(tmp_path / "Nia_Probert.tsv", PAIRS), "-o", tmp_path / "out")
    release = files_under(tmp_path / "out/release")
    assert len(release) == 2
    assert not any("Probert" in name or b"Probert" in data for name, data in release.items())


@pytest.mark.parametrize("make", [table, xliff])
def test_the_stages_give_what_run_gives(tmp_path, make):
    source = make(tmp_path / ("m.tsv" if make is table else "m.xlf"), PAIRS * 130)
    pseudokit("run", source, "-o", tmp_path / "run", "--seed", "a")
    pseudokit("extract", source, "-o", tmp_path / "x.conllu")
    pseudokit("tag", tmp_path / "x.conllu", "-o", tmp_path / "m.conllu")
    pseudokit("pseudonymize", "-i", tmp_path / "m.conllu", "-o", tmp_path / "one", "--seed", "a")
    whole, staged = files_under(tmp_path / "run"), files_under(tmp_path / "one")
    assert len(staged) == 3 and staged.items() <= whole.items()
    pseudokit("render", tmp_path / "one/release/m.conllu", "-o", tmp_path / "m.pdf")
    assert "Darllenwch adran 12" in pdf_text(tmp_path / "m.pdf")


def test_two_processes_give_the_same_bytes(tmp_path):
    source = table(tmp_path / "m.tsv", [PAIRS[0], *[PAIRS[2]] * 40] * 80)
    for jobs in (1, 2):
        pseudokit("run", source, "-o", tmp_path / str(jobs), "--seed", "a", "-j", jobs)
    assert files_under(tmp_path / "1") == files_under(tmp_path / "2")


@pytest.mark.parametrize("mode", ["surrogate", "label", "mask"])
@pytest.mark.parametrize("make", [table, xliff])
def test_a_memory_is_restored(tmp_path, make, mode):
    source, out = make(tmp_path / ("m.tsv" if make is table else "m.xlf"), PAIRS), tmp_path / "out"
    pseudokit("run", source, "-o", out, "--mode", mode)
    back = tmp_path / f"back{source.suffix}"
    pseudokit("restore", out / "release" / source.name, "--report", out / "private", "-o", back)
    assert back.read_bytes() == source.read_bytes()


def test_what_was_removed_is_restored_only_in_the_conllu(tmp_path):
    released(tmp_path, PAIRS, "--mode", "remove")
    release, options = tmp_path / "out/release", ["--report", tmp_path / "out/private", "-o"]
    result = pseudokit("restore", release / "m.tsv", *options, tmp_path / "b.tsv", expect=1)
    assert "restore its released .conllu" in result.output
    pseudokit("restore", release / "m.conllu", *options, tmp_path / "b.txt")
    assert (tmp_path / "b.txt").read_text("utf-8").splitlines() == [*sum(PAIRS, ())]


NAMES = st.sampled_from(["Nia Probert", "Owain ap Rhys", "Siân O'Brien", "J. R. Tapsell"])
TOWNS = st.sampled_from(
    [("Bangor", "ym Mangor"), ("Swansea", "yn Abertawe"), ("Newport", "yng Nghasnewydd")]
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(NAMES, TOWNS, st.integers(1, 28), st.sampled_from(sorted(MONTHS)), st.integers(20, 999))
def test_a_pair_stays_a_translation(tmp_path_factory, name, town, day, month, pounds):
    pair = (
        f"Dr {name} paid £{pounds} in {town[0]} on {day} {month} 2021 under rule 7.",
        f"Talodd Dr {name} £{pounds} {town[1]} ar {day} {MONTHS[month]} 2021 o dan reol 7.",
    )
    folder = tmp_path_factory.mktemp("pair")
    toolkit.run(table(folder / "m.tsv", [pair]), folder, toolkit.Options(seed="a", lang="en-cy"))
    [(english, welsh)] = rows_of(folder / "release/m.tsv")
    assert re.findall(r"\d+", english) == re.findall(r"\d+", welsh)
    assert re.search("Dr (.*) paid", english)[1] == re.search("Dr (.*) £", welsh)[1] != name


def test_the_development_pairs_meet_the_goals():
    files = sorted(ROOT.glob("corpus/pairs/develop/*.tsv"))
    command = [sys.executable, ROOT / "benchmarks/memories.py", *files]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert files and result.returncode == 0, result.stdout + result.stderr


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the shared samples")
def test_the_samples_keep_their_units(tmp_path):
    pseudokit("run", SHARED / "samples/tm", "-o", tmp_path)
    for name in ("en-es-news.tmx", "en-cy-no-personal-data.xlf", "three-languages-inline.tmx"):
        paths = SHARED / "samples/tm" / name, tmp_path / "release" / name
        old, new = (factory.getobject(str(path)).units for path in paths)
        assert len(old) == len(new) > 0
    untouched = "en-cy-no-personal-data.xlf"
    assert (tmp_path / "release" / untouched).read_bytes() == (
        SHARED / "samples/tm" / untouched
    ).read_bytes()
    assert b"Trump" not in (tmp_path / "release/en-es-news.tmx").read_bytes()


@pytest.mark.parametrize(
    "pair",
    [
        ("About 50 per cent agreed.", "Cytunodd tua 50 y cant."),
        ("He went from Britain to France.", "Aeth o Brydain i Ffrainc."),
        ("This value is not a valid UUID.", "Nid yw'r gwerth hwn yn UUID dilys."),
    ],
)
def test_what_is_nobodys_stays(tmp_path, pair):
    assert released(tmp_path, [pair]) == [list(pair)]


@pytest.mark.parametrize("seed", "abcdef")
def test_an_article_goes_with_its_town_and_a_british_date_stays_british(tmp_path, seed):
    pairs = [
        ("The office (Abergavenny) is shut.", "Mae'r swyddfa (y Fenni) ar gau."),
        ("On December 2nd and 3/4/25 we met.", "Ar Ragfyr 2il a 3/4/25 cawsom gyfarfod."),
    ]
    (_, office), (met, _) = released(tmp_path, pairs, seed=seed)
    assert re.search(r"\([A-Z]", office) and "Fenni" not in office
    assert int(re.search(r"/(\d+)/", met)[1]) <= 12


def test_a_translated_word_beside_a_name_stays_and_a_month_is_nobody(tmp_path):
    pairs = [
        ("We met in John Morris-Jones Hall.", "Cawsom gyfarfod yn Neuadd John Morris-Jones."),
        ("We had a nice and sunny April.", "Cawsom fis Ebrill braf a heulog."),
    ]
    hall, month = released(tmp_path, pairs)
    name = re.search("in (.+) Hall", hall[0])[1]
    assert f"Neuadd {name}." in hall[1] and "Morris" not in name
    assert f"fis {MONTHS[month[0].split()[-1][:-1]]} " in month[1]
