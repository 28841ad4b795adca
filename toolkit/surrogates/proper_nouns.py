"""Surrogates for what only `--strict` replaces: institutions, countries and acronyms."""

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.languages.acronyms import ACRONYM, letters_of
from toolkit.languages.forms import forms_of
from toolkit.languages.grammar import ORGANISATION
from toolkit.languages.proper_noun_rules import proper_noun_rules
from toolkit.languages.proper_nouns import HEAD, bare, sort_of
from toolkit.surrogates.brands import Brands
from toolkit.surrogates.context import Context
from toolkit.surrogates.countries import Countries
from toolkit.surrogates.drawn import Surrogate
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.sources import Sources
from toolkit.text.spelling import NAME_WORD, cased_like, fold, key, punctuated_like


class StrictSources(Sources):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rules = proper_noun_rules(context.language)
        self._countries, self._brands = Countries(context), Brands(context)

    def _replace(self, mention: Mention, original: str) -> Surrogate:
        if mention.kind == labels.COUNTRY:
            return self._countries.replace(mention)
        if mention.kind == labels.INSTITUTION or mention.label in labels.NAMED_THINGS:
            return self._institution(mention)
        if mention.label == "PROPN" and ACRONYM.fullmatch(original.removesuffix(".")):
            return self._acronym(original)
        if mention.label == "PROPN" and self._is_phrase(original):
            return self._institution(mention)
        usual = super()._replace(mention, original)
        if mention.label in labels.ORGANISATIONS and self._keeps_name(original, usual.text):
            return self._institution(mention)._replace(identity=usual.identity)
        if mention.label in ("TOP", "ADR", *labels.ORGANISATIONS):
            return self._without_countries(mention, usual)
        return usual

    def _is_phrase(self, name: str) -> bool:
        """A surname for each word would not do for "Blue Sky Travel"."""
        words = key(name).split()
        return len(words) > 1 and any(map(forms_of(self._context.language).is_ordinary, words))

    def _keeps_name(self, original: str, surrogate: str) -> bool:
        """A body whose name only describes it is otherwise given one more word."""
        return set(key(original).split()) <= set(key(surrogate).split())

    def _acronym(self, original: str) -> Surrogate:
        letters = letters_of(original)
        new = self._brands.letters_for(letters).upper()
        new = punctuated_like(original, new) if len(new) == len(letters) else new
        return Surrogate(new, self._brands.owner(letters))

    def _institution(self, mention: Mention) -> Surrogate:
        """Only the word that says what it is stays. That word has the case and the gender."""
        context, text = self._context, self._context.text_of(mention)
        if ACRONYM.fullmatch(text):
            return self._acronym(text)
        words = NAME_WORD.findall(text)
        if not words:
            raise NoSurrogateError
        head, is_last = self._head(words)
        identity = "+".join(self._stems(words))
        brand = self._brands.name_for([identity])
        if not head:
            spans = [it.span() for it in NAME_WORD.finditer(context.text, *mention[:2])]
            reading = context.grammar.read(ORGANISATION, *context.for_grammar(0, spans))
            new = context.grammar.inflect(ORGANISATION, brand, reading.inflection)
        elif is_last:
            new = f"{brand} {head}"
        else:
            head = head[0].upper() + head[1:] if text[0].isupper() else head
            new = f"{head} {self._rules.brand_link}{brand}"
        self._brands.note_initials(text, new, identity)
        return Surrogate(cased_like(text, new) if text.isupper() else new, identity)

    def _head(self, words: list[str]) -> tuple[str, bool]:
        """With whether it goes after the name, as in English."""
        language = self._context.language
        words = [word[: len(bare(language, fold(word)))] for word in words]
        heads = [word for word in words if sort_of(language, fold(word)) == HEAD]
        if len(words) < 2:
            return "", False
        if not heads:
            nouns = (word for word in words if not self._rules.adjective.search(fold(word)))
            noun = next(nouns, "")  # The one in "Ujedinjene nacije".
            return noun if noun.islower() and noun != words[0] and len(noun) > 3 else "", False
        if not language.organisations.trade_last or fold(heads[0]) in self._rules.leading_heads:
            return heads[0], False
        # The head of "Court of the County Council" comes before its first link.
        links = [at for at, word in enumerate(words) if at and fold(word) in ("of", "for")]
        before = [word for word in words[: min(links, default=len(words))] if word in heads]
        return (before or heads)[-1], True

    def _stems(self, words: list[str]) -> list[str]:
        """The same in every case and mutation."""
        language = self._context.language
        small = language.function_words | self._rules.links
        telling = [word for word in map(fold, words) if word not in small] or [fold(words[0])]
        return [self._rules.stem(word) for word in telling]

    def _without_countries(self, mention: Mention, surrogate: Surrogate) -> Surrogate:
        """A company's or an address's surrogate otherwise keeps its country."""
        context, text = self._context, surrogate.text
        own = Passage(context.text[mention.start : mention.end], context.language)
        done = 0
        for at in own.capitals:
            start, end = own.words[at].start, own.country_end(at)
            if end and start >= done and (old := own.text[start:end]) in text:
                new = self._countries.replace(
                    mention.at(mention.start + start, mention.start + end)
                )
                text, done = text.replace(old, new.text), end
        return surrogate if text == surrogate.text else Surrogate(text, surrogate.identity)
