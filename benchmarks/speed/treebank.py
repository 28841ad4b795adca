"""Tagged Serbian in COMtext.SR's five columns, of any length."""

import re
from collections.abc import Iterable, Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from toolkit.text.script import in_latin

from .cost import PSEUDOKIT, output_of
from .texts import MARK, held_out, marked, take

_TOKEN = re.compile(r"\w+(?:[-./:@,]\w+)*|\S")


def of_comtext(corpora: Path) -> list[str]:
    files = (corpora / f"sr/comtext_{dialect}/dev.conllu" for dialect in ("ekavica", "ijekavica"))
    return [document for file in files for document in _documents(file.read_text("utf-8"))]


def of_own_corpus() -> list[str]:
    """A sentence for each line. It has no grammar, so a lemma is the form, in the nominative."""
    texts = (marked(document) for document in held_out("sr"))
    return [
        "# newdoc id = _\n" + "".join(_sentence(it) for it in text.splitlines() if it.strip())
        for text in texts
    ]


def varied(documents: list[str], tokens: float, dice: Random) -> list[str]:
    """Copies whose names, numbers and dates are surrogates, since those are declined properly."""
    with TemporaryDirectory() as folder:
        source = write(Path(folder, "copies.conllu"), take(cycle(documents), tokens, count_tokens))
        options = "--seed", str(dice.random()), "--valid-ids", "--lang", "sr"
        output_of([*PSEUDOKIT, "pseudonymize", "-i", source, "-o", folder, *options])
        return _documents(Path(folder, "release", source.name).read_text("utf-8"))


def write(path: Path, documents: Iterable[str]) -> Path:
    """With new ids, since the peer hangs on `# sent id` and slows down where ids recur."""
    with path.open("w", encoding="utf-8") as file:
        for number, document in enumerate(documents):
            file.write(f"# newdoc id = d{number}\n")
            for at, sentence in enumerate(sentences(document)):
                file.write(f"# sent_id = d{number}-s{at}\n{sentence}\n\n")
    return path


def sentences(conllu: str) -> list[str]:
    """Each with its `# text`, and no other comment."""
    return re.sub(r"(?m)^#(?! text =).*\n", "", conllu).strip().split("\n\n")


def count_tokens(conllu: str) -> int:
    return len(re.findall(r"(?m)^\d+\t", conllu))


def _documents(conllu: str) -> list[str]:
    return re.split(r"(?m)^(?=# newdoc)", conllu)[1:]


def _sentence(line: str) -> str:
    text = " ".join(in_latin(MARK.sub(r"\2", line)).split())
    rows = (
        f"{number}\t{form}\t{form}\t{_word_class(form, tag)}\t{tag}\n"
        for number, (form, tag) in enumerate(_tagged(line), 1)
    )
    return f"# text = {text}\n{''.join(rows)}\n"


def _tagged(line: str) -> Iterator[tuple[str, str]]:
    for label, mention, rest in re.findall(rf"{MARK.pattern}|([^⟦]+)", line):
        for at, form in enumerate(_TOKEN.findall(in_latin(mention or rest))):
            yield form, f"{'I' if at else 'B'}-{label}" if label else "O"


def _word_class(form: str, tag: str) -> str:
    if form[0].isalpha():
        return "Npmsn" if form[0].isupper() and tag != "O" else "X"
    return "Mdc" if form[0].isdigit() else "Z"
