"""A language is one folder of grammar and one of lexicons, with no edit to any other file."""

import os
import re
import subprocess
import sys

import pytest
from using import ROOT, report, write

from toolkit.profiles import LANGUAGES

# Both borrow most of their rules from Spanish.
RULES = """
from dataclasses import replace
from toolkit.languages.adding import extended
from toolkit.languages.es import LANGUAGE as SPANISH
from toolkit.languages.number_words import names

LANGUAGE = replace(
    SPANISH, code="{code}", dates=extended(SPANISH.dates, months=[names("{months}")])
)
"""
PROFILE = """
name = "{name}"
other_names = ""
ocr_models = ["spa"]
invented = "Nomes inventados."
removed = "Nomes suprimidos."
small_words = "{small}"
"""
PORTUGUESE = {
    "languages/pt/profile.toml": PROFILE.format(
        name="Portuguese", small="uma um em com não ao foi"
    ),
    "languages/pt/__init__.py": RULES.format(
        code="pt",
        months="janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro "
        "dezembro",
    ),
}
PORTUGUESE_LISTS = {
    "given_names": "name,gender,count,vetted Inês,f,900,1 Leonor,f,800,1 Nuno,m,700,1",
    "surnames": "name,count,vetted Ferreira,9000,1 Gonçalves,8000,1 Coelho,7000,1 Pinto,6000,1",
    "name_particles": "particle,name,role",
    "regions": "code,name,aliases N,Norte, C,Centro,",
    "provinces": "code,name,aliases,region,capital,prefixes,plates,language "
    "03,Minho,,N,0303,253,,pt 06,Beira,,C,0603,239,,pt",
    "municipalities": "code,name,aliases,population,postcodes "
    "0303,Braga,,190000,4700 0603,Coimbra,,140000,3000",
    "localities": "name,province,municipality,postcodes",
    "countries": "name Portugal",
    "foreign_towns": "name,country",
    "streets": "language,name pt,Liberdade",
    "words": "word,lower assinou,100 contrato,100 empresa,100 pago,100 reside,100",
    "trades": "word,opens",
    "brands": "name Lusivo",
    "known_companies": "name",
}
GALICIAN = {
    "languages/gl/profile.toml": PROFILE.format(name="Galician", small="unha polo pola coa non")
    + 'base = "es"\nsigns = "unha|polo|pola|coa"',
    "languages/gl/__init__.py": RULES.format(
        code="gl",
        months="xaneiro febreiro marzo abril maio xuño xullo agosto setembro outubro novembro "
        "decembro",
    ),
    "lexicons/gl/given_names.tsv": "name\tgender\tcount\tvetted\nUxía\tf\t5000\t1\n",
}
TEXTS = {
    "pt": "A Sra. Inês Ferreira, que reside em Braga, assinou um contrato com uma empresa em "
    "3 de janeiro de 2021, e não foi pago ao fim.\n",
    "gl": "Dona Uxía Ferreiro, veciña de Lugo, asinou unha queixa coa empresa o "
    "3 de xaneiro de 2021 pola obra, e non polo prezo.\n",
}


def link_all(folder, into):
    for path in folder.iterdir():
        if not (into / path.name).exists():
            (into / path.name).symlink_to(path)


def test_two_more_languages_are_told_and_pseudonymised(tmp_path):
    package = tmp_path / "toolkit"
    for name, text in (PORTUGUESE | GALICIAN).items():
        write(package / name, text)
    for name, rows in PORTUGUESE_LISTS.items():
        write(
            package / f"lexicons/pt/{name}.tsv", rows.replace(" ", "\n").replace(",", "\t") + "\n"
        )
    link_all(ROOT / "toolkit" / "languages", package / "languages")
    link_all(ROOT / "lexicons", package / "lexicons")
    link_all(ROOT / "toolkit", package)
    for lang, text in TEXTS.items():
        write(tmp_path / "in" / f"{lang}.txt", text)

    command = [sys.executable, "-m", "toolkit", "run", "in", "--seed", "test", "-j", "1"]
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr

    new = {}
    for lang in TEXTS:
        assert f"# lang = {lang}" in (tmp_path / f"results/release/{lang}.conllu").read_text(
            "utf-8"
        )
        rows = report(tmp_path / f"results/private/{lang}_replacements.tsv")
        new |= {row["original_text"]: row["anonymized_text"] for row in rows}
    assert new["Inês Ferreira"].startswith("Leonor ") and new["Braga"] == "Coimbra"
    assert new.keys() >= {"Uxía Ferreiro", "Lugo"}
    for date in ("3 de janeiro de 2021", "3 de xaneiro de 2021"):
        assert re.fullmatch(r"\d\d? de (?!.aneiro)\w+ de 20(?!21)\d\d", new[date])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_has_the_same_files(lang):
    shared = """amounts codes courts dates fields grammar identifiers laws names numerals
        organisations places proper_nouns small_words streets"""
    own = {path.stem for path in (ROOT / "toolkit" / "languages" / lang).glob("*.py")}
    assert own >= set(shared.split())
