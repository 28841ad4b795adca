"""What `evaluate` reports. A share of nothing is None."""

from dataclasses import asdict, dataclass, field
from typing import Any

from toolkit.summary import Message

HIDING = {
    "direct": "words of names, identifiers, contacts and addresses that are hidden",
    "recall": "the same with places, companies, dates and amounts",
    "precision": "hidden words that lie in a gold mention",
    "clean": "documents with no direct word missed",
    "complete": "documents with no word missed",
}


@dataclass(frozen=True)
class Score:
    precision: float | None
    recall: float | None
    f1: float | None
    gold: int
    found: int


@dataclass(frozen=True)
class Scores:
    """A word or a mention is right only under the right label."""

    labels: dict[str, Score]
    all: Score  # The counts of the labels added up.
    macro_f1: float | None  # The mean over the labels that the gold has.


@dataclass(frozen=True)
class Evaluation:
    """The figures of `HIDING` ask only whether a word is hidden, under whichever label."""

    documents: int
    direct: float | None
    recall: float | None
    precision: float | None
    clean: float | None
    complete: float | None
    by_word: Scores
    by_mention: Scores
    notices: list[Message] = field(default_factory=list)
    failures: list[Message] = field(default_factory=list)

    def as_dict(self) -> dict[str, Any]:
        """For JSON."""
        messages = {key: [*map(str, getattr(self, key))] for key in ("notices", "failures")}
        return asdict(self) | messages

    def as_table(self) -> str:
        heading = f"{'precision':>11}{'recall':>8}{'F1':>7}{'gold':>8}{'found':>8}"
        lines = [f"{'':10}  {'By word':42}By whole mention", f"{'Label':10}{heading}{heading}"]
        words, mentions = self.by_word, self.by_mention
        rows = [(label, words.labels[label], mentions.labels[label]) for label in words.labels]
        for label, *scores in [*rows, ("all", words.all, mentions.all)]:
            lines.append(f"{label:10}{''.join(map(_cells, scores))}")
        lines.append(f"{'macro':10}{_share(words.macro_f1):>26}{_share(mentions.macro_f1):>42}")
        lines += ["", f"Hidden or not, in {self.documents} document{'s' * (self.documents != 1)}"]
        lines += [f"{key:10}{_share(getattr(self, key)):>6}  {it}" for key, it in HIDING.items()]
        return "\n".join(lines)


def _share(share: float | None) -> str:
    return "-" if share is None else f"{share:.3f}"


def _cells(score: Score) -> str:
    shares = f"{_share(score.precision):>11}{_share(score.recall):>8}{_share(score.f1):>7}"
    return f"{shares}{score.gold:8}{score.found:8}"
