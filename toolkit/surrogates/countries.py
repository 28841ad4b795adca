"""Surrogate countries, for `--strict`."""

from contextlib import suppress

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.forms import forms_of
from toolkit.languages.grammar import PLACE
from toolkit.languages.proper_noun_rules import proper_noun_rules
from toolkit.surrogates.brands import Brands
from toolkit.surrogates.context import Context
from toolkit.surrogates.drawn import Surrogate
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.text.regex import regex
from toolkit.text.spelling import cased_like, fold, key

_CHUNK = regex(r"\S+")
_ARTICLE = 12  # Characters, with a word that it has joined.


def with_article(
    context: Context, mention: Mention, surrogate: str, free: int
) -> tuple[Mention, str]:
    """The article of "the UK" and "del Perú" goes too, if it starts at `free` or later."""
    rules, text = proper_noun_rules(context.language), context.text
    cue = rules.article_cue.search(text, max(mention.start - _ARTICLE, free), mention.start)
    if not cue or (
        cue[0].lower().startswith("the") and rules.article_is_shared.match(text, mention.end)
    ):
        return mention, surrogate
    word = "" if cue["it"] else cue[0].rstrip()
    for fused, left in rules.fused_articles.items():
        if word.lower().endswith(fused):
            word = cased_like(word, word[: -len(fused)] + left)
            change = context.grammar.agree_before("PROPN", f"{word} ", "B", surrogate)
            surrogate = f"{change[1] if change else word} {surrogate}"
            break
    return mention.at(cue.start(), mention.end), surrogate


class Countries:
    """The ledger has a surrogate's place in the languages' lists, which are in one order."""

    def __init__(self, context: Context) -> None:
        self._context, self._rules = context, proper_noun_rules(context.language)
        self._drawn = context.ledger.assignments("country")
        self._brands = Brands(context)

    def replace(self, mention: Mention) -> Surrogate:
        context, grammar = self._context, self._context.grammar
        old = context.text_of(mention)
        spans = [it.span() for it in _CHUNK.finditer(context.text, mention.start, mention.end)]
        reading = grammar.read(PLACE, *context.for_grammar(0, spans))
        name = self._listed(old, reading.lemma)
        new = self._surrogate(name)
        text = grammar.inflect(PLACE, new, reading.inflection)
        text = text[0].upper() + text[1:] if old[0].isupper() else text
        is_shouted = old.isupper() and len(old) > 6  # Not UK or U.S.A.
        return Surrogate(cased_like(old, text) if is_shouted else text, name, new, reading.lemma)

    def _listed(self, text: str, lemma: str) -> str:
        """One name for all its forms."""
        language = self._context.language
        every = key(language.grammar.without_clitic(text)).split()
        words = [word for word in every if word not in language.places.state_words]
        listed = forms_of(language).countries
        name = next(iter(listed.whole(words) or listed.whole(every)), key(lemma))
        return self._rules.same_countries.get(name, name)

    def _surrogate(self, name: str) -> str:
        """A text that names more countries than the list has gets invented ones."""
        if not self._brands.has([name]):
            with suppress(NoSurrogateError):
                place = self._drawn.draw(name, lambda dice, _: self._chosen(name, dice))
                return self._rules.countries[int(place)]
        return self._brands.name_for([name])

    def _chosen(self, original: str, dice: Dice) -> str:
        context, names = self._context, self._rules.countries
        place = dice.choice(range(len(names)))
        name, ending = fold(names[place]), context.language.organisations.feminine_ending
        fits = name.endswith(ending) == original.endswith(ending)
        return str(place) if fits and name != original and name not in context.words else ""
