"""Surrogate companies, associations and names of unknown kind."""

import re

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.spelling import cased_like, fold
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.keys import Distinct
from toolkit.surrogates.people import People


class Organisations:
    """The legal form and the trade stay; what sets the company apart is replaced."""

    def __init__(self, context: Context, people: People) -> None:
        self._context, self._people = context, people
        self._distinct = Distinct(context.keys, "brand", context.words)
        self._first_called: dict[tuple[str, ...], tuple[str, ...]] = {}

    def replace(self, mention: Mention) -> Surrogate:
        text = self._context.text_of(mention)
        rules = self._context.language.organisations
        form = next((m for m in rules.legal_form.finditer(text) if m.start()), None)
        words = list(re.finditer(r"[^\W_]+", text[: form.start() if form else None]))
        is_trade = self._context.language.is_trade_word
        own = [word for word in words if not is_trade(fold(word[0]))] or words[-1:]
        if not own:
            return Surrogate(text, text)
        name = tuple(fold(word[0]) for word in own)
        start, end = own[0].start(), own[-1].end()
        if mention.label == "PROPN":
            new = re.sub(r"[^\W_]+", lambda word: self._surname(word[0]), text)
            return Surrogate(new, name)
        if all(word in self._people.by_word for word in name):
            new = " ".join(self._people.by_word[word] for word in name)
        else:
            new = self.brand_for(name)
        # "Bar La Parra" does not become "Bar La Alvenza".
        for word in reversed(words[: words.index(own[0])]):
            if fold(word[0]) not in rules.links:
                break
            start = word.start()
        # "Talleres Gil" and "Construcciones Gil" are two; "Gil" alone is one of them.
        whole = tuple(fold(word[0]) for word in words)
        first = self._first_called.setdefault(name, whole)
        identity = first if name in (whole, first) else whole
        return Surrogate(text[:start] + cased_like(text[start:end], new) + text[end:], identity)

    def _surname(self, word: str) -> str:
        if fold(word) in self._context.language.function_words and word.islower():
            return word
        return cased_like(word, self._people.surname_for(fold(word)))

    def brand_for(self, name: tuple[str, ...]) -> str:
        brands = self._context.lexicon.brands

        def invent(dice: Dice, attempt: int) -> str:
            return " ".join(dice.choices(brands, 1 + attempt // 20))

        return self._distinct.draw("".join(name), invent, fold)
