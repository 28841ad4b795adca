"""What every kind of surrogate is drawn against."""

from collections.abc import Callable, Collection, Container, Sequence
from typing import TYPE_CHECKING

from toolkit.document import Annotation, Mention
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.surrogates.drawn import Edit, Surrogate
from toolkit.surrogates.ledger import Ledger
from toolkit.text.regex import Pattern
from toolkit.text.spelling import fold

if TYPE_CHECKING:
    from toolkit.surrogates.twins import Twins

_AROUND = 48


class Context:
    def __init__(
        self,
        text: str,
        mentions: Sequence[Mention],
        language: Language,
        ledger: Ledger,
        options: Options,
        words: Container[str],
        annotation: Callable[[int, str], Annotation] | None = None,
        tagged: Sequence[Mention] = (),
        twins: "Twins | None" = None,
    ) -> None:
        """`words` are folded, and no invented name may be one of them.

        `mentions` are to be replaced; `tagged` is all that the input marks.
        """
        self.tagged = tagged
        self.twins = twins
        self.text = text
        self.mentions = mentions
        self.language = language
        self.lexicon = language.lexicon
        self.grammar = language.grammar
        self.ledger = ledger
        self.keys = ledger.keys
        self.options = options
        self.words = words
        self._annotation = annotation
        self._by_label: dict[str, list[Mention]] = {}
        for mention in mentions:
            self._by_label.setdefault(mention.label, []).append(mention)

    def labelled(self, labels: Collection[str]) -> list[Mention]:
        """In order."""
        return sorted([m for label in labels for m in self._by_label.get(label, ())])

    def text_of(self, mention: Mention) -> str:
        """On one line, with single spaces."""
        return " ".join(self.text[mention.start : mention.end].split())

    def follows(self, cue: Pattern, mention: Mention, reach: int = 64) -> bool:
        return bool(cue.search(fold(self.text[max(mention.start - reach, 0) : mention.start])))

    def for_grammar(
        self, at: int, spans: Sequence[tuple[int, int]]
    ) -> tuple[tuple[Annotation, ...], str, str]:
        """Some words, whose spans count from `at`, and the text before and after them."""
        text, annotation, words = self.text, self._annotation, []
        for start, end in spans:
            word = text[at + start : at + end]
            words.append(annotation(at + start, word) if annotation else Annotation(word))
        start, end = at + spans[0][0], at + end
        return tuple(words), text[max(start - _AROUND, 0) : start], text[end : end + _AROUND]

    def edited(self, mention: Mention, edits: Sequence[Edit], identity: str) -> Surrogate:
        """`edits` are in order."""
        whole, at = self.text, mention.start
        text = lemma = original = ""
        if self.twins:
            edits = self.twins.adopted(mention, edits, whole, self.language)
        for start, end, new, new_lemma, old_lemma, _, _, _, _, _ in edits:
            between = whole[at:start]
            if between and self.grammar.agrees_inside:
                text += self._agreed(mention.label, between, whole[start:end], new)
            else:
                text += between
            text += new
            lemma = f"{lemma}{between}{new_lemma or new}"
            original = f"{original}{between}{old_lemma or whole[start:end]}"
            at = end
        rest = whole[at : mention.end]
        text = _on_one_line(text + rest)
        kept = edits if self.twins else ()
        if not self.grammar.inflects:
            return Surrogate(text, identity, edits=kept)
        lemma, original = _on_one_line(lemma + rest), _on_one_line(original + rest)
        return Surrogate(text, identity, lemma, original, kept)

    def _agreed(self, label: str, before: str, original: str, surrogate: str) -> str:
        old, new = self.grammar.agree_before(label, before, original, surrogate) or ("", "")
        words = before.rstrip()
        return words.removesuffix(old) + new + before[len(words) :]


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
