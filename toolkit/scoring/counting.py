"""Compares the mentions that were found with the gold ones. A word is letters and digits."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from statistics import fmean

from toolkit import labels
from toolkit.document import Mention
from toolkit.labelled import Labelled
from toolkit.scoring.figures import HIDING, Evaluation, Score, Scores
from toolkit.text.regex import regex
from toolkit.text.spelling import COMBINING

WORD = regex(rf"[^\W_](?:[^\W_]|[{COMBINING}])*")
_DIRECT = frozenset({"PER", "ID", "CONTACT", "ADR"})
_WANTED = (labels.REPLACED - {"PROPN"}) | {"ID"}
HIDES = labels.REPLACED | {"REF", "ID", "ORG"}
_FINER = {"ID": labels.NUMBERS | {"REF"}, "ORG": labels.ORGANISATIONS | {"INST", "COURT"}}

Pair = tuple[Labelled, Sequence[Mention]]  # A gold document, and what was found in its text.


class Standard:
    """Which labels count as the same, and which can be scored."""

    def __init__(self, pairs: Sequence[Pair], types: Collection[str] = ()) -> None:
        """With `types`, no other label is scored."""
        self.in_gold = {mention.label for gold, _ in pairs for mention in gold.mentions}
        found = {mention.label for _, mentions in pairs for mention in mentions}
        self._coarse: dict[str, str] = {}
        for coarse, finer in _FINER.items():
            if coarse in self.in_gold | found:
                told_apart = self.in_gold if coarse in self.in_gold else set()
                self._coarse |= dict.fromkeys(finer - told_apart, coarse)
        self._types = {self.name(label.upper()) for label in types}

    def name(self, label: str) -> str:
        return self._coarse.get(label, label)

    def is_scored(self, label: str) -> bool:
        return label not in ("", "OTHER") and (not self._types or self.name(label) in self._types)

    def is_covered(self, label: str, gold: Labelled) -> bool:
        """Whether the gold marks them all, so that one that it lacks is a false find."""
        names = {label, self.name(label), labels.group(label)}
        return self.is_scored(label) and (gold.covers is None or not names.isdisjoint(gold.covers))


class _Tally:
    def __init__(self, standard: Standard) -> None:
        self._standard = standard
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, document: Labelled, wanted: str, found: str) -> None:
        """The labels that one word or one stretch has in the gold and was found with, or ""."""
        standard = self._standard
        is_right = standard.name(wanted) == standard.name(found)
        if standard.is_scored(wanted):
            prefix = "" if standard.is_covered(wanted, document) else "some "
            own = self.counts[standard.name(wanted)]
            own.update({f"{prefix}gold": 1, f"{prefix}right": int(is_right)})
        if standard.is_covered(found, document) and wanted != "OTHER":
            self.counts[standard.name(found)]["found"] += 1

    def scores(self, names: Iterable[str]) -> Scores:
        """A label that the gold marks only here and there has a recall, and is in no total."""
        by_label = {label: _score(self.counts[label]) for label in names}
        whole = [counts for counts in self.counts.values() if counts["gold"] or counts["found"]]
        f1s = [_score(counts).f1 or 0.0 for counts in whole if counts["gold"]]
        return Scores(by_label, _score(sum(whole, Counter())), fmean(f1s) if f1s else None)


def _score(n: Counter[str]) -> Score:
    if n["some gold"] and not (n["gold"] or n["found"]):
        return Score(None, n["some right"] / n["some gold"], None, n["some gold"], 0)
    f1 = _share(2 * n["right"], n["gold"] + n["found"])
    precision, recall = _share(n["right"], n["found"]), _share(n["right"], n["gold"])
    return Score(precision, recall, f1, n["gold"], n["found"])


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def painted(text: str, mentions: Iterable[Mention]) -> list[str]:
    """The label of each character."""
    paint = [""] * len(text)
    for mention in mentions:
        paint[mention.start : mention.end] = [mention.label] * (mention.end - mention.start)
    return paint


def score(pairs: Sequence[Pair], types: Collection[str] = ()) -> Evaluation:
    standard = Standard(pairs, types)
    words, mentions = _Tally(standard), _Tally(standard)
    hits, totals = Counter[str](), Counter[str]()
    for document, found in pairs:
        gold, ours = painted(document.text, document.mentions), painted(document.text, found)
        missed = {"clean": False, "complete": False}
        for at in (word.start() for word in WORD.finditer(document.text)):
            if gold[at] or ours[at]:
                words.add(document, gold[at], ours[at])
                for figure, hit in _hiding(standard, document, gold[at], ours[at]).items():
                    hits[figure] += hit
                    totals[figure] += 1
                    missed["clean"] |= figure == "direct" and not hit
                    missed["complete"] |= figure == "recall" and not hit
        hits.update(figure for figure in missed if not missed[figure])
        totals.update(missed.keys())

        by_span = {mention[:2]: mention.label for mention in found}
        for mention in document.mentions:
            mentions.add(document, mention.label, by_span.pop(mention[:2], ""))
        for (start, end), label in by_span.items():
            mentions.add(document, "OTHER" * (gold[start] == gold[end - 1] == "OTHER"), label)
    names = sorted(words.counts.keys() | mentions.counts.keys())
    direct, recall, precision, clean, complete = (_share(hits[it], totals[it]) for it in HIDING)
    by_label = words.scores(names), mentions.scores(names)
    return Evaluation(len(pairs), direct, recall, precision, clean, complete, *by_label)


def _hiding(standard: Standard, document: Labelled, wanted: str, found: str) -> dict[str, bool]:
    """The figures that a word counts in, and whether as a hit."""
    figures, hidden = {}, found in HIDES
    if wanted in _WANTED and standard.is_scored(wanted):
        figures["recall"] = hidden
        if labels.group(wanted) in _DIRECT:
            figures["direct"] = hidden
    if hidden and standard.is_covered(found, document):
        figures["precision"] = bool(wanted)
    return figures
