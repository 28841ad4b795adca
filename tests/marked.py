"""Gives dates or amounts, marked [so], to what replaces them."""

import json
import re

from toolkit import Options, languages
from toolkit.document import Mention
from toolkit.surrogates.amounts import Amounts
from toolkit.surrogates.context import Context
from toolkit.surrogates.dates import Dates
from toolkit.surrogates.keys import Keys
from toolkit.surrogates.ledger import Ledger
from toolkit.text.spelling import fold


def found(text, lang, label):
    """The stretches that the language's phrases cover."""
    covered = {
        at
        for phrase in languages.load(lang).phrases
        if phrase.label == label
        for match in phrase.pattern.finditer(fold(text))
        for at in range(*match.span("it" if "it" in phrase.pattern.groupindex else 0))
    }
    return re.findall(r"[^|]+", "".join(c if at in covered else "|" for at, c in enumerate(text)))


class Case:
    def __init__(self, seed="test", tables=None, **options):
        self._seed, self._options = seed, options
        self._ledger = Ledger(Keys(seed, "case"), tables or {})

    def later(self):
        """The same case in another run."""
        return Case(self._seed, json.loads(json.dumps(self._ledger.tables)), **self._options)

    def context(self, marked, lang, label):
        pieces, mentions, at = re.split(r"[\[\]]", marked), [], 0
        for index, piece in enumerate(pieces):
            mentions += [Mention(at, at + len(piece), label)] * (index % 2)
            at += len(piece)
        language, options = languages.load(lang), Options(**self._options)
        return Context("".join(pieces), mentions, language, self._ledger, options, frozenset())

    def drawer_of_dates(self, marked, lang, birthdays=()):
        context = self.context(marked, lang, "DATE")
        return Dates(context, birthdays), context.mentions

    def dates(self, marked, lang):
        dates, mentions = self.drawer_of_dates(marked, lang)
        return [dates.replace(mention).text for mention in mentions]

    def amounts(self, marked, lang):
        context = self.context(marked, lang, "MONEY")
        amounts = Amounts(context)
        return [amounts.replace(mention).text for mention in context.mentions]
