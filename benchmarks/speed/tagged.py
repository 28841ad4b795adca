"""`pseudonymize` beside comtext-sr-pseudonymizer. Both write that tool's three columns."""

from functools import partial
from pathlib import Path
from random import Random

from toolkit import labels

from . import treebank
from .bench import SEED, Bench, Line
from .contest import Rival, Side, contest
from .cost import PSEUDOKIT, Command, FailedError
from .peers import COMTEXT
from .texts import take
from .treebank import count_tokens, sentences

TOKENS = 1_000_000
_PERSONAL = labels.REPLACED | {"REF"}


def row(bench: Bench) -> list[Line]:
    name = "COMtext.SR" if bench.corpora else "corpus/sr/check"
    corpus = treebank.of_comtext(bench.corpora) if bench.corpora else treebank.of_own_corpus()
    wanted = TOKENS * bench.scale
    originals = take(corpus, wanted, count_tokens)
    distinct = sum(map(count_tokens, originals))
    documents = originals + treebank.varied(corpus, wanted - distinct, Random(SEED))
    source = treebank.write(bench.fresh() / "input.conllu", documents)

    def side(command: Command) -> Side:
        return Side(lambda out: [*command, "-i", source, "-o", out], partial(_left, originals))

    ours = side([*PSEUDOKIT, "pseudonymize", "--format", "comtext", "--seed", SEED, "-j", "1"])
    rival = Rival(COMTEXT, lambda home: side([home / "bin" / COMTEXT.name]), 3, memory_goal=5)
    given = f"{sum(map(count_tokens, documents)):,} tokens, varied from {distinct:,} of {name}"
    return contest(bench, given, ours, [rival], cores=1)


def _left(originals: list[str], out: Path) -> str:
    """The mentions whose words still stand in their sentence. Countries count, for both tools."""
    before = [sentence for document in originals for sentence in sentences(document)]
    after = [it for file in out.glob("*.conllu") for it in sentences(file.read_text("utf-8"))]
    if len(after) < len(before):
        raise FailedError("sentences are missing from the output")
    left = [
        f" {mention} " in f" {' '.join(row[1] for row in _rows(new))} "
        for old, new in zip(before, after, strict=False)
        for mention in _mentions(old)
    ]
    return f"{sum(left) / len(left):.1%} of {len(left):,} mentions unchanged"


def _rows(sentence: str) -> list[list[str]]:
    return [line.split("\t") for line in sentence.splitlines() if line[:1].isdigit()]


def _mentions(sentence: str) -> list[str]:
    mentions: list[str] = []
    for _, form, *_, tag in _rows(sentence):
        if tag[2:] in _PERSONAL:
            mentions.append(form if tag[0] == "B" or not mentions else f"{mentions.pop()} {form}")
    return mentions
