"""Surrogate identifiers: the same kind and punctuation, and nobody's."""

import re
import string
from collections.abc import Callable
from functools import cache

from toolkit import labels
from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.identifier import Identifier
from toolkit.languages.international import scrambled
from toolkit.regex import regex
from toolkit.spelling import compact, figures, fold, punctuated_like
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.keys import Distinct, NoSurrogateError, other_number

_YEAR = regex(r"19[5-9]\d|20[0-4]\d")
_SHORT_YEAR = regex(r"(?<=\d/)[0-3]\d\Z")
_GROUP = regex(r"[^\W_ºª]+")


class Numbers:
    def __init__(self, context: Context, year_for: Callable[[str], str]) -> None:
        self._context, self._year_for = context, year_for
        self._plots = Distinct(context.keys, "plot")
        self.identifier = cache(self._identifier)
        mentions = context.labelled(labels.NUMBERS | {"CONTACT", "REF"})
        self._distinct = Distinct(context.keys, "number", map(self.identity, mentions))

    def _identifier(self, mention: Mention) -> Identifier | None:
        """The kind of number that the mention is, by its shape and then by its label."""
        number = figures(self._context.text_of(mention))
        fitting = [
            identifier
            for identifier in self._context.language.identifiers
            if identifier.pattern.fullmatch(number) or identifier.pattern.fullmatch(compact(number))
        ]
        own = [identifier for identifier in fitting if identifier.label == mention.label]
        # Another tool's label may be vaguer than a letter in the number; digits alone are not.
        lettered = fitting if mention.label != "REF" and not compact(number).isdigit() else []
        return next(iter(own + lettered), None)

    def identity(self, mention: Mention) -> str:
        text, identifier = self._context.text_of(mention), self.identifier(mention)
        return identifier.identity(compact(figures(text))) if identifier else compact(fold(text))

    def replace(self, mention: Mention, prefix: str | None = None) -> Surrogate:
        """`prefix` takes the place of the first digits of a telephone number."""
        text, identity = self._context.text_of(mention), self.identity(mention)
        identifier = self.identifier(mention)
        if not re.search(r"\d", text) and " " in text:
            raise NoSurrogateError  # Spelt out in words.
        if not identifier and mention.kind == "plot":
            return Surrogate(
                self._code(mention, self._context.keys.dice("plot", identity)), identity
            )
        if not identifier:
            new = self._distinct.draw(identity, lambda dice, _: self._code(mention, dice), compact)
            return Surrogate(new, identity)
        repaired = figures(text)

        def invent(dice: Dice, _: int) -> str:
            new = identifier.invent(compact(repaired), dice)
            at = len(new) - len(identity)
            return new[:at] + prefix + new[at + len(prefix) :] if prefix else new

        new = self._distinct.draw(identity, invent, identifier.identity)
        return Surrogate(punctuated_like(text, new), identity)

    def _code(self, mention: Mention, dice: Dice) -> str:
        """A code of unknown format keeps its shape and the words in it."""
        text = self._context.text_of(mention)
        hexadecimal = re.fullmatch("[0-9A-F]{12,}", compact(text))
        letters = "ABCDEF" if hexadecimal else string.ascii_uppercase
        numbered = mention.label in ("REF", "NUMPLOT", "IDCOM") and re.search(r"\d", text)

        def replace(group: re.Match[str]) -> str:
            old = group[0]
            wordy = old.islower() or self._context.lexicon.is_ordinary(fold(old))
            if old.isalpha() and (numbered or (wordy and len(old) > 3 and mention.kind != "csv")):
                return old
            if set(old.upper()) == {"X"} and len(old) > 1:
                return old
            if mention.label == "REF" and _YEAR.fullmatch(old) and old != text:
                return self._year_for(old)
            if mention.label == "REF" and _SHORT_YEAR.match(text, group.start()):
                return self._year_for(f"20{old}")[2:]
            if mention.kind == "plot" and old.isdecimal() and len(old) < 6:
                # The same in a table's cell as in "parcela 345 del polígono 12".
                return self._plots.draw(old, lambda own, _: other_number(old, own))
            zeros = len(old) - len(old.lstrip("0")) if numbered and old.strip("0") else 0
            new = scrambled(old[zeros:], dice, letters)
            if new[0] == "0" and old[zeros] != "0":
                new = dice.choice("123456789") + new[1:]
            return "0" * zeros + punctuated_like(old[zeros:], new)

        return _GROUP.sub(replace, text)
