"""Surrogate companies, associations and names of unknown kind."""

import re

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.grammar import ORGANISATION, SURNAME
from toolkit.regex import regex
from toolkit.spelling import NAME_WORD, cased_like, fold, key
from toolkit.surrogates.company_parts import OWN, CompanyPart, company_name
from toolkit.surrogates.context import Context, Edit, Surrogate
from toolkit.surrogates.doors import new_door
from toolkit.surrogates.people import People
from toolkit.surrogates.place_words import NUMBER
from toolkit.surrogates.places import Places

_DIGITS = regex(r"\d+")
_COMMON = 1000  # Bearers of a surname after which a business is taken to be named.


class Organisations:
    """The legal form and the trade stay; what sets the company apart is replaced."""

    def __init__(self, context: Context, people: People, places: Places) -> None:
        self._context, self._people, self._places = context, people, places
        self._brands = context.ledger.assignments("brand", fold)
        # By each way to shorten a name, without spaces: what stands for it.
        self._short = context.ledger.table("short name")
        self._called = context.ledger.table("company")
        mentions = context.labelled(("COM", "ORGOTH"))
        self._done: dict[Mention, Surrogate] = {}
        # A full name goes before its short forms.
        self._waiting = sorted(mentions, key=lambda mention: mention.end - mention.start)

    def replace(self, mention: Mention) -> Surrogate:
        if mention.label == "PROPN":
            return self._unknown(mention)
        self._settle()
        return self._done.get(mention) or self._company(mention)

    def _settle(self) -> None:
        while self._waiting:
            mention = self._waiting.pop()
            self._done[mention] = self._company(mention)

    def _company(self, mention: Mention) -> Surrogate:
        context = self._context
        name = company_name(context.language, context.text[mention.start : mention.end])
        edits: list[Edit] = []
        own: list[str] = []
        for part in name.parts:
            inner = Mention(
                mention.start + part.words[0][0], mention.start + part.words[-1][1], part.label
            )
            if part.label == OWN:
                edits += self._own(mention, part)
            elif part.label == "PER":
                edits += self._people.edits(inner)
            else:
                edits += self._places.edits(inner)
            if part.label in (OWN, "PER") and not own:
                own = [key(edit.original_lemma) for edit in edits if edit.start >= inner.start]
        core = " ".join(own) or " ".join(name.words)
        surrogate = context.edited(mention, edits, self._identity(core, name.words))
        self._follow(name.words, edits)
        return surrogate

    def _identity(self, core: str, words: tuple[str, ...]) -> str:
        """Talleres Gil and Construcciones Gil are two, and Gil alone is the first of them."""
        core = self._called.get(f"={core.replace(' ', '')}", core)
        trades = {
            word[:4] for word in words if word not in core and word in self._context.lexicon.trades
        }
        first = self._called.setdefault(core, " ".join(sorted(trades)))
        return (
            core
            if not trades or not first or trades & {*first.split()}
            else f"{core} {min(trades)}"
        )

    def _follow(self, words: tuple[str, ...], edits: list[Edit]) -> None:
        """A web address runs the words together, and an acronym takes their initials."""
        if len(words) < 2 or "".join(words) in self._short:
            return
        new = " ".join(words)
        for edit in edits:
            old = key(self._context.text[edit.start : edit.end])
            if old in new:
                new = new.replace(old, key(edit.text), 1)
            elif not set(old.split()).isdisjoint(words):  # It has links inside.
                return
        self._short["".join(words)] = new.replace(" ", "").title()
        old, acronym = ("".join(word[0] for word in it) for it in (words, new.split()))
        if len(acronym) > 2 and acronym != old:
            self._short.setdefault(old, acronym.upper())

    def _own(self, mention: Mention, part: CompanyPart) -> list[Edit]:
        context, grammar = self._context, self._context.grammar
        start, end = mention.start + part.words[0][0], mention.start + part.words[-1][1]
        old = context.text[start:end]
        reading = grammar.read(ORGANISATION, *context.for_grammar(mention.start, part.words))
        links = context.language.organisations.links
        words = [w for w in key(reading.lemma).split() if w not in links] or [key(old)]
        if all(map(self._is_surname, words)):
            new = NAME_WORD.sub(self._surname, reading.lemma)
        else:
            new = self._brand(words, len(part.words) if context.options.keep_tokens else 1)
        how = ORGANISATION, new, reading.inflection
        model = old.partition("-")[0] if reading.inflection else old
        text = grammar.inflect(ORGANISATION, cased_like(model, new), reading.inflection)
        return [Edit(start, end, cased_like(old, text), grammar.lemma_of(*how), reading.lemma)]

    def _surname(self, word: re.Match[str]) -> str:
        is_link = fold(word[0]) in self._context.language.organisations.links
        return word[0] if is_link else self._people.surname_for(key(word[0]))

    def _is_surname(self, word: str) -> bool:
        lexicon = self._context.lexicon
        common = lexicon.surnames.get(word, 0) > _COMMON and not lexicon.is_ordinary(word)
        return word not in self._short and (common or bool(self._people.known_word(word)))

    def _brand(self, words: list[str], length: int = 1) -> str:
        name, context = "".join(words), self._context
        if name not in self._short:

            def invent(dice: Dice, attempt: int) -> str:
                brands = dice.choices(context.lexicon.brands, length + attempt // 20)
                return (
                    ""
                    if any(fold(brand) in context.words for brand in brands)
                    else " ".join(brands)
                )

            brand = self._brands.draw(name, invent)
            for short in [words[:size] for size in range(len(words), 0, -1)] + [words[-1:]]:
                if "".join(short) not in self._short:
                    self._short["".join(short)] = brand
                    self._called[f"={''.join(short)}"] = " ".join(words)
        return self._short[name]

    def site_for(self, name: str, always: bool) -> str | None:
        """What stands for a company's name in a web address; None if it is no known company's."""
        self._settle()
        openings = (name[:size] for size in range(len(name), min(len(name), 4) - 1, -1))
        known = (
            self._short.get(opening) or self._people.known_word(opening) for opening in openings
        )
        new = next(filter(None, known), None) or (self._brand([name]) if always else None)
        return key(new).replace(" ", "") if new else None

    def _unknown(self, mention: Mention) -> Surrogate:
        context, edits = self._context, []
        for word in NAME_WORD.finditer(context.text, mention.start, mention.end):
            if not (word[0].islower() and fold(word[0]) in context.language.function_words):
                reading = context.grammar.read_name(*context.for_grammar(0, [word.span()]))[0]
                new = self._people.surname_for(fold(reading.lemmas[0]))
                text = context.grammar.inflect(SURNAME, new, reading.inflections[0], "m")
                edits.append(Edit(*word.span(), cased_like(word[0], text), new, reading.lemmas[0]))
        identity = " ".join(fold(edit.original_lemma) for edit in edits)
        digits = _DIGITS.finditer(context.text, mention.start, mention.end)
        free = [d for d in digits if not any(e.start <= d.start() < e.end for e in edits)]
        edits += [Edit(*d.span(), new_door(context, identity, NUMBER, d[0])) for d in free]
        return context.edited(mention, sorted(edits), identity or context.text_of(mention))
