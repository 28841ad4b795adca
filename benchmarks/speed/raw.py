"""`run` beside Presidio's analyzer and anonymizer, on plain text. Both are told the language."""

import json
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from random import Random

from toolkit.document import Mention
from toolkit.labelled import Labelled, read_labelled
from toolkit.scoring.counting import score

from .bench import SEED, Bench, Line
from .contest import Rival, Side, contest
from .cost import PSEUDOKIT, Command, output_of
from .forms import write_files
from .peers import DRIVERS, PRESIDIO, SPACY_MODELS, SPACY_MODELS_VERSION
from .texts import copies, count_words, held_out, marked, plain, take

WORDS = 30_000
_PUBLIC = {
    "en": ("the Text Anonymization Benchmark", "en/tab144/dev.jsonl"),
    "es": ("MEDDOCAN", "es/meddocan/dev.jsonl"),
}
_SENTENCES = {
    "en": "Ann Hale of Leeds wrote from ann@example.org on 4 May 2021.",
    "es": "Ana Gil, de Soria, escribió desde ana@example.org el 4 de mayo de 2021.",
}


def many_documents(bench: Bench, lang: str) -> list[Line]:
    name, corpus = f"corpus/{lang}/check", held_out(lang)
    if bench.corpora:
        name, path = _PUBLIC[lang]
        corpus = list(read_labelled(bench.corpora / path))
    more = map(plain, copies([marked(it) for it in corpus], lang, Random(SEED)))
    texts = take(chain((it.text for it in corpus), more), WORDS * bench.scale)
    gold = corpus[: len(texts)]
    words, distinct = (sum(map(count_words, own)) for own in (texts, texts[: len(gold)]))
    varied = f", varied from {distinct:,}" if distinct < words else ""
    given = f"{words:,} words in {len(texts)} files{varied} of {name}"
    return _contest(bench, lang, given, texts, gold, goal=2, is_net=True)


def one_letter(bench: Bench, lang: str) -> list[Line]:
    letter = held_out(lang)[0]
    given = f"{count_words(letter.text)} words of corpus/{lang}/check"
    return _contest(bench, lang, given, [letter.text], [letter], goal=3, is_net=False)


def _contest(
    bench: Bench,
    lang: str,
    given: str,
    texts: list[str],
    gold: list[Labelled],
    goal: float,
    is_net: bool,
) -> list[Line]:
    files = write_files(bench.fresh(), texts)
    sentence = write_files(bench.fresh(), [_SENTENCES[lang]])

    def side(command: Command, found: Callable[[Path], Iterable[Sequence[Mention]]]) -> Side:
        return Side(
            lambda out: [*command, out, *files],
            lambda out: _accuracy(gold, found(out)),
            (lambda out: [*command, out, *sentence]) if is_net else None,
        )

    def found_by_us(out: Path) -> list[list[Mention]]:
        """`run` writes no offsets into its input, and `tag` finds the same."""
        tagged = out / "tagged.conllu"
        output_of([*PSEUDOKIT, "tag", "--lang", lang, "-o", tagged, *files[: len(gold)]])
        return [document.mentions for document in read_labelled(tagged)]

    def presidio(home: Path) -> Side:
        model = next((home / "models").rglob(f"{SPACY_MODELS[lang]}-{SPACY_MODELS_VERSION}"))
        return side([home / "bin/python", DRIVERS / "run_presidio.py", lang, model], _found_by_it)

    ours = side([*PSEUDOKIT, "run", "--lang", lang, "--seed", SEED, "-j", "1", "-o"], found_by_us)
    return contest(bench, given, ours, [Rival(PRESIDIO, presidio, goal)], cores=1)


def _found_by_it(out: Path) -> list[list[Mention]]:
    return [[Mention(*span) for span in own] for own in json.loads((out / "spans").read_text())]


def _accuracy(gold: list[Labelled], found: Iterable[Sequence[Mention]]) -> str:
    scores = score(list(zip(gold, found, strict=False)))
    return f"direct recall {scores.direct or 0:.3f}, precision {scores.precision or 0:.3f}"
