"""Surrogate companies, associations and names of unknown kind."""

import re

from toolkit.document import Mention
from toolkit.languages.acronyms import ACRONYM, is_spelt_out, letters_of
from toolkit.languages.forms import forms_of
from toolkit.languages.grammar import ORGANISATION, SURNAME
from toolkit.languages.organisation_words import COMMON, OWN, SEAT
from toolkit.surrogates.brands import Brands
from toolkit.surrogates.company_parts import (
    INITIALS,
    MISSING,
    CompanyName,
    CompanyPart,
    company_name,
)
from toolkit.surrogates.context import Context
from toolkit.surrogates.doors import other_numbers
from toolkit.surrogates.drawn import Edit, Surrogate
from toolkit.surrogates.people import People
from toolkit.surrogates.places import Places
from toolkit.text.spelling import NAME_WORD, cased_like, fold, key, punctuated_like


def _inner(company: Mention, part: CompanyPart) -> Mention:
    return Mention(company.start + part.words[0][0], company.start + part.words[-1][1], part.label)


def namesakes(context: Context) -> list[Mention]:
    """The people whose whole names companies bear."""
    language, may_grow = context.language, not context.options.keep_tokens
    return [
        _inner(mention, part)
        for mention in context.labelled(("COM", "ORGOTH"))
        for part in company_name(language, context.text_of(mention), may_grow).parts
        if part.label == "PER"
    ]


class Organisations:
    """The legal form and the trade stay; what sets the company apart is replaced."""

    def __init__(self, context: Context, people: People, places: Places) -> None:
        self._context, self._people, self._places = context, people, places
        self._brands = Brands(context)
        self._sites = context.ledger.table("site")  # Whole names, run together: old and new.
        self._trades = context.ledger.table("company")  # Of the first company with each name.
        self._towns = context.ledger.table("company town")  # That opens a name: whose it is.
        mentions = context.labelled(("COM", "ORGOTH"))
        self._done: dict[Mention, Surrogate] = {}
        # A full name goes before its short forms.
        self._waiting = sorted(mentions, key=lambda mention: mention.end - mention.start)

    def replace(self, mention: Mention) -> Surrogate:
        self._settle()
        if mention.label == "PROPN" and not self._is_company(self._context.text_of(mention)):
            return self._unknown(mention)
        return self._done.get(mention) or self._company(mention)

    def _settle(self) -> None:
        while self._waiting:
            mention = self._waiting.pop()
            self._done[mention] = self._company(mention)

    def _is_company(self, text: str) -> bool:
        words = key(text).split()
        is_acronym = text.isupper() and self._brands.are_initials(letters_of(text))
        return is_acronym or bool(words and self._brands.meant(words, self._readings(words[-1])))

    def _company(self, mention: Mention) -> Surrogate:
        context, text = self._context, self._context.text[mention.start : mention.end]
        if identity := self._towns.get(key(text)):
            return context.edited(
                mention, self._places.edits(mention._replace(label=SEAT)), identity
            )
        name = company_name(context.language, text, not context.options.keep_tokens)
        edits: list[Edit] = []
        core = ""
        for part in name.parts:
            inner = _inner(mention, part)
            if part.label == OWN:
                edit, meant = self._own(mention, name, part)
                edits.append(edit)
                core = core or meant
            elif part.label == MISSING:
                edits.append(self._inserted(text, name, inner.start))
            elif part.label == INITIALS:
                self._brands.note_initials(text, context.edited(mention, edits, "").text, "")
                edits.append(self._own(mention, name, part)[0])
            elif part.label == "PER":
                own = self._people.edits(inner)
                edits += own
                core = core or " ".join(key(edit.original_lemma) for edit in own)
            else:
                edits += self._places.edits(inner)
        surrogate = context.edited(mention, edits, self._identity(name, core, edits))
        if edits and edits[0].start == mention.start and name.parts[0].label == SEAT:
            self._towns.setdefault(
                key(context.text[mention.start : edits[0].end]), surrogate.identity
            )
        if len(name.words) > 1 and "".join(name.words) not in self._sites:
            self._brands.note_initials(text, surrogate.text, surrogate.identity)
            self._note_site(name.words, edits)
        return surrogate

    def _identity(self, name: CompanyName, core: str, edits: list[Edit]) -> str:
        """Talleres Gil and Construcciones Gil are two, and Gil alone is the first of them."""
        if not core:  # Its description and its seat are its name, in whatever case.
            places = [key(edit.original_lemma) for edit in edits]
            return " ".join([*(word[:4] for word in name.words), *places])
        first = self._trades.setdefault(core, " ".join(sorted(name.trades))).split()
        is_first = not name.trades or not first or not name.trades.isdisjoint(first)
        return core if is_first else f"{core} {min(name.trades)}"

    def _note_site(self, words: tuple[str, ...], edits: list[Edit]) -> None:
        """A web address runs the words together."""
        new = " ".join(words)
        for edit in edits:
            old = key(self._context.text[edit.start : edit.end])
            if old not in new:  # It has links inside.
                old = " ".join(word for word in old.split() if word in words) or "|"
            new = new.replace(old, key(edit.text), 1)
        if new != " ".join(words):
            self._sites["".join(words)] = new

    def _inserted(self, text: str, name: CompanyName, at: int) -> Edit:
        stems = [word[:4] for word in name.words]  # The same in every case.
        brand = self._brands.name_for(["+".join(stems)])
        brand = brand.upper() if text.isupper() else brand
        return Edit(
            at, at, f"{brand} " if self._context.text[at : at + 1].isalnum() else f" {brand}"
        )

    def _own(self, mention: Mention, name: CompanyName, part: CompanyPart) -> tuple[Edit, str]:
        """With the name that is meant."""
        context, grammar, brands = self._context, self._context.grammar, self._brands
        start, end = _inner(mention, part)[:2]
        old = context.text[start:end]
        reading = grammar.read(ORGANISATION, *context.for_grammar(mention.start, part.words))
        links = context.language.organisations.links
        words = [w for w in key(reading.lemma).split() if w not in links] or [key(old)]
        if acronym := self._acronym(old, is_alone=len(name.words) < 2 or part.label == INITIALS):
            letters = letters_of(acronym)
            new = brands.letters_for(letters)
            new = punctuated_like(acronym, new) if len(new) == len(letters) else new
            text = new + old[len(acronym) :]
            return Edit(start, end, text, new, acronym), brands.owner(letters)
        # A legal form shows that the name is whole and in its dictionary form.
        readings = () if name.has_form else self._readings(key(old).rpartition(" ")[2])
        meant = words if name.has_form else brands.meant(words, readings) or words
        if (
            not brands.has(meant)
            and all(map(self._is_surname, words))
            and not self._has_article(old)
        ):
            new = NAME_WORD.sub(self._surname, reading.lemma)
        else:
            new = brands.name_for(meant, readings)
            if context.options.keep_tokens:
                new = brands.lengthened(new, len(old.split()))
        how = ORGANISATION, new, reading.inflection
        model = old.partition("-")[0] if reading.inflection else old
        text = grammar.inflect(ORGANISATION, cased_like(model, new), reading.inflection)
        lemmas = grammar.lemma_of(*how), reading.lemma
        edit = Edit(start, end, cased_like(old, text), *lemmas, *how)
        return edit, " ".join(meant)

    def _acronym(self, text: str, is_alone: bool) -> str:
        """The letters that are all of a name, without their ending."""
        match = ACRONYM.match(text)
        if not match or " " in text or len(text) - match.end() > 4:
            return ""
        letters = letters_of(match[0])
        if self._brands.is_word(letters):
            return ""
        is_known = is_alone and self._brands.are_initials(letters)
        is_odd = is_spelt_out(self._context.language, match[0]) and not self._is_surname(letters)
        return match[0] if is_known or is_odd else ""

    def _readings(self, word: str) -> frozenset[str]:
        """Simpa is a form of Simp and of Simpo."""
        language = self._context.language
        return forms_of(language).own_bases(word) if language.grammar.inflects else frozenset()

    def _has_article(self, name: str) -> bool:
        return fold(name.partition(" ")[0]) in self._context.language.organisations.articles

    def _surname(self, word: re.Match[str]) -> str:
        is_link = fold(word[0]) in self._context.language.organisations.links
        return word[0] if is_link else self._people.surname_for(key(word[0]))

    def _is_surname(self, word: str) -> bool:
        lexicon = self._context.lexicon
        common = lexicon.surnames.get(word, 0) > COMMON and not lexicon.is_ordinary(word)
        return common or bool(self._people.known_word(word))

    def site_for(self, name: str) -> str | None:
        """What stands for a company's name in a web address; None if it is no known company's."""
        self._settle()
        brands = self._brands
        if brands.are_initials(name) and len(name) > 2:
            return fold(brands.letters_for(name))
        for opening in (name[:size] for size in range(len(name), min(len(name), 4) - 1, -1)):
            meant = brands.meant([opening])
            new = self._sites.get(opening) or (brands.name_for(meant) if meant else None)
            if new := new or self._people.known_word(opening):
                return key(new).replace(" ", "")
        return None

    def new_site(self, name: str) -> str:
        return key(self._brands.name_for([name])).replace(" ", "")

    def _unknown(self, mention: Mention) -> Surrogate:
        context, edits = self._context, []
        for word in NAME_WORD.finditer(context.text, mention.start, mention.end):
            if not (word[0].islower() and fold(word[0]) in context.language.function_words):
                reading = context.grammar.read_name(*context.for_grammar(0, [word.span()]))[0]
                new = self._people.surname_for(fold(reading.lemmas[0]))
                how = SURNAME, new, reading.inflections[0], "m"
                text = cased_like(word[0], context.grammar.inflect(*how))
                edits.append(Edit(*word.span(), text, new, reading.lemmas[0], *how))
        identity = " ".join(fold(edit.original_lemma) for edit in edits)
        edits += other_numbers(context, mention, edits, identity)
        return context.edited(mention, sorted(edits), identity or context.text_of(mention))
