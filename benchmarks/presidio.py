"""Times `tag` beside Presidio on the same documents, and scores both.

    python benchmarks/presidio.py en=corpus/en/develop es=corpus/es/develop

Each set is a folder of inline-marked text, or JSON Lines of `text` and `spans`. The first run
installs Presidio in --peer, with pip, and its two models, with micromamba from conda-forge.

Both start afresh for each run, by turns, on one core, and load one language. Start-up is what a
run on one sentence costs. Exits 1 if `tag` is not twice as fast, with start-up and without.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cost import cost, typical

from toolkit.document import Mention
from toolkit.labelled import read_labelled
from toolkit.scoring.counting import score

GOAL = 2.0
PRESIDIO = "presidio-analyzer==2.2.366"
MODELS = {"en": "en_core_web_lg", "es": "es_core_news_md"}
MODELS_VERSION = "3.8.0"
SENTENCES = {
    "en": "Ann Hale of Leeds wrote from ann@example.org on 4 May 2021.",
    "es": "Ana Gil, de Soria, escribió desde ana@example.org el 4 de mayo de 2021.",
}


def install(peer: Path) -> None:
    if (peer / "installed").exists():
        return
    models = [f"spacy-model-{name}={MODELS_VERSION}" for name in MODELS.values()]
    create = ["micromamba", "create", "-qy", "--no-deps", "-c", "conda-forge", "-p"]
    subprocess.run([sys.executable, "-m", "venv", peer / "venv"], check=True)
    subprocess.run([peer / "venv/bin/pip", "install", "-q", PRESIDIO], check=True)
    subprocess.run([*create, peer / "models", *models], check=True)
    (peer / "installed").touch()


def commands(peer: Path, lang: str, folder: Path, texts: list[str]) -> list[list]:
    """Ours and the peer's. Each writes its result in `folder`."""
    folder.mkdir()
    files = [folder / f"d{number}.txt" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_bytes(text.encode())
    model = next((peer / "models").rglob(f"{MODELS[lang]}-{MODELS_VERSION}"))
    script = Path(__file__).with_name("presidio_tag.py")
    ours = folder / "ours.conllu"
    return [
        [sys.executable, "-m", "toolkit", "tag", "--lang", lang, "-o", ours, *files],
        [peer / "venv/bin/python", script, lang, model, folder / "peer", *files],
    ]


def compare(peer: Path, lang: str, labelled: Path, most_words: int, runs: int) -> bool:
    """Prints a table. Returns whether the goal is met."""
    documents, words = [], 0
    for document in read_labelled(labelled):
        if words < most_words:
            documents.append(document)
            words += len(re.findall(r"[^\W_]+", document.text))
    texts = [document.text for document in documents]
    with TemporaryDirectory() as name:
        whole, start = Path(name, "whole"), Path(name, "start")
        turns = commands(peer, lang, whole, texts) + commands(peer, lang, start, [SENTENCES[lang]])
        costs = list(map(typical, zip(*(map(cost, turns) for _ in range(runs)), strict=True)))
        found = [
            [tagged.mentions for tagged in read_labelled(whole / "ours.conllu")],
            [[Mention(*span) for span in own] for own in json.loads((whole / "peer").read_text())],
        ]
    print(f"\n{labelled}: {len(documents):,} documents, {words:,} words")
    print("           words/CPU s  without start-up  start-up  peak MB  direct  recall  precision")
    speeds = []
    for tool, run, start_up, spans in zip(
        ("pseudokit", "Presidio"), costs[:2], costs[2:], found, strict=True
    ):
        speed = words / run.seconds, words / (run.seconds - start_up.seconds)
        speeds.append(speed)
        scores = score([*zip(documents, spans, strict=True)])
        print(
            f"{tool:10} {speed[0]:11,.0f} {speed[1]:17,.0f} {start_up.seconds:7.1f} s",
            f"{run.megabytes:8.0f} {scores.direct:7.3f} {scores.recall:7.3f}",
            f"{scores.precision:10.3f}",
        )
    ratios = [ours / theirs for ours, theirs in zip(*speeds, strict=True)]
    print(f"{'times':10} {ratios[0]:11.2f} {ratios[1]:17.2f}", flush=True)
    return min(ratios) >= GOAL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="+", metavar="LANG=LABELLED")
    parser.add_argument("--peer", type=Path, default=Path("build/presidio"))
    parser.add_argument("--words", type=int, default=100_000, help="the most to take from a set")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    sets = [(lang, Path(path)) for lang, _, path in (it.partition("=") for it in args.sets)]
    if not all(lang in MODELS and path.exists() for lang, path in sets):
        parser.error("each set is en=PATH or es=PATH, and PATH must exist")
    peer = args.peer.absolute()
    install(peer)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    met = [compare(peer, lang, path, args.words, args.runs) for lang, path in sets]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
