"""Surrogate names.

Each word of a name has one surrogate and no two words share one. So every form of a name agrees
with the others, relatives stay related, and two people stay two.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.languages.rules import Language
from toolkit.surrogates.cast import Person
from toolkit.surrogates.context import Context
from toolkit.surrogates.doors import other_numbers
from toolkit.surrogates.drawn import Edit, Standing, Surrogate
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.ledger import Ledger
from toolkit.surrogates.name_pools import OPENS_COMPOUND, following, pool
from toolkit.surrogates.name_words import INITIAL
from toolkit.surrogates.names import Part, read_names
from toolkit.surrogates.who import Identified, Who
from toolkit.text.spelling import cased_like, fold, initial_of

_LETTERS = "ABDEGIJKLMNOPRSTV"  # Initials that all our languages have.
_FITTING, _NEW_LETTER, _VETTED = 8, 40, 80  # The attempts for which each wish holds.
_CROWDED = 2000  # Among so many names, no wish can be met.
_EXHAUSTED = 100  # After so many failures, a pool is used up.


class People:
    def __init__(self, context: Context, inside_others: Iterable[Mention] = ()) -> None:
        self._context = context
        self._who = Who(context)
        self.cast = self._who.cast
        self._names = context.ledger.assignments("name", fold)
        self._following = following(context.lexicon)
        self._found: dict[Mention, list[Identified]] = {}  # Its main name first.
        self._letters: set[str] = set()  # The text's initials, old and new.
        self._unsure: dict[str, str] = {}  # Words whose form may be misread, and how it was read.
        self._failures = context.ledger.index(_failures)
        self._written: dict[object, Surrogate] = {}
        self._take_in(sorted([*context.labelled(("PER",)), *inside_others]))

    def _take_in(self, mentions: Iterable[Mention]) -> None:
        distinct: dict[int, Identified] = {}
        for name, found in self._who.identify(read_names(self._context, mentions)):
            person, parts = distinct[id(found)] = found
            for cell, mention in enumerate(name.mentions):
                if len(name.mentions) > 1:
                    found = person, tuple(part for part in parts if part.cell == cell)
                names = self._found.setdefault(mention, [])
                names.insert(0 if name.is_main else len(names), found)
        words = [(part, person) for person, parts in distinct.values() for part in parts]
        initials = [(part, person) for part, person in words if part.is_initial]
        self._letters.update([fold(part.word[0]) for part, _ in initials])
        abbreviated = {self._slot(*initial) for initial in initials}
        hides_case = self._context.grammar.hides_case
        self._unsure.update(
            (self._slot(part, person), part.inflection)
            for part, person in words
            if part.inflection and person.gender != "f" and hides_case(part.word, part.inflection)
        )
        for part, person in words:
            if part.role != INITIAL and (slot := self._slot(part, person)) not in self._names.given:
                with suppress(NoSurrogateError):
                    self._draw(slot, self._lead(part, person), slot in abbreviated)
        if initials:
            self._reserve_initials(distinct.values())

    def _slot(self, part: Part, person: Person) -> str:
        """The pool that a word's surrogate comes from, and the word."""
        if part.role != GIVEN:
            return f"{SURNAME} {part.word}"
        gender = person.gender
        # Where there is no José María, a man's name after a woman's is her father's.
        if part.word != person.given[0] and (OPENS_COMPOUND, gender) not in self._following:
            bearers = self._context.lexicon.given.get(part.word, {gender: 1})
            gender = gender if bearers[gender] else max(bearers, key=bearers.__getitem__)
        return f"{gender} {part.word}"

    def _lead(self, part: Part, person: Person) -> str:
        """What the surrogate must go well after."""
        if part.particle or part.role != GIVEN or len(person.given) < 2:
            return part.particle
        if part.word == person.given[0]:
            return OPENS_COMPOUND
        return self._names.given.get(f"{person.gender} {person.given[0]}", "")

    def _draw(self, slot: str, lead: str = "", abbreviated: bool = False) -> str:
        context, (kind, _, word) = self._context, slot.partition(" ")
        lexicon, taken = context.lexicon.layer(context.grammar.is_local(word)), self._names.taken
        bearers = lexicon.surnames.get(word, 0) if kind == SURNAME else lexicon.given_count(word)
        fitting = self._following.get((lead, kind))
        unsure = self._unsure.get(slot)
        if self._failures[context.lexicon.code, kind] > _EXHAUSTED:
            raise NoSurrogateError
        skipped = _VETTED * (len(self._names.given) > _CROWDED)

        def invent(dice: Dice, attempt: int) -> str:
            attempt += skipped
            if fitting and attempt < _FITTING:
                name = dice.choice(fitting)
            else:
                names = pool(
                    lexicon if attempt < _VETTED else context.lexicon, kind, attempt < _VETTED
                )
                name = names.as_common_as(bearers, dice, attempt**2 // 64)
            folded, bases = _spellings(context.language, name)
            # Initials must change too, and not run into each other.
            same_letter = folded[0] == word[0] or (abbreviated and folded[0] in self._letters)
            # A surrogate that is as ambiguous reads well whichever case was meant.
            commits = unsure and not context.grammar.hides_case(folded, unsure)
            if (same_letter or commits) and attempt < _NEW_LETTER:
                return ""
            return name if taken.isdisjoint(bases) and folded not in context.words else ""

        try:
            name = self._names.draw(slot, invent)
        except NoSurrogateError:
            self._failures[context.lexicon.code, kind] += 1
            raise
        self._names.avoid(_spellings(context.language, name)[1])
        if abbreviated:
            self._letters.add(fold(name[0]))
        return name

    def _reserve_initials(self, distinct: Iterable[Identified]) -> None:
        """Initials that stand for nobody known become neither an original nor somebody's."""
        initials = self._context.ledger.assignments("initials", fold)
        for person, parts in distinct:
            slots = (self._slot(p, person) for p in parts if p.role != INITIAL)
            new = " ".join(self._names.given.get(slot, "")[:1] for slot in slots)
            initials.avoid([fold(" ".join(part.word[0] for part in parts)) + "|", fold(new) + "|"])

    def _new_letters(self, parts: Sequence[Part]) -> list[str]:
        old = [part.word for part in parts if part.role == INITIAL]
        spelt = " ".join(sorted(part.word for part in parts if part.role != INITIAL))
        keys = self._context.keys

        def invent(dice: Dice, attempt: int) -> str:
            # At first letter by letter, so that relatives keep sharing one.
            letters = [
                (dice if attempt else keys.dice("letter", letter)).choice(
                    _LETTERS.replace(letter.upper(), "")
                )
                for letter in old
            ]
            return f"{' '.join(letters)}|{spelt}"

        initials = self._context.ledger.assignments("initials", fold)
        return initials.draw(f"{' '.join(old)}|{spelt}", invent).partition("|")[0].split()

    def known_word(self, word: str) -> str | None:
        """The surrogate of a word of somebody's name, for an e-mail address or a company."""
        given = self._names.given
        return given.get(f"{SURNAME} {word}") or given.get(f"f {word}") or given.get(f"m {word}")

    def surname_for(self, word: str) -> str:
        """For a word that may be somebody's name."""
        return self.known_word(word) or self._draw(f"{SURNAME} {word}")

    def person(self, mention: Mention) -> Person | None:
        if mention not in self._found:  # A name inside another mention.
            self._take_in([mention])
        return self._found[mention][0][0] if mention in self._found else None

    def replace(self, mention: Mention) -> Surrogate:
        if not (found := self._found.get(mention)):
            raise NoSurrogateError
        identity = found[0][0].identity
        said = self._context.text[mention.start : mention.end], *map(id, found)
        if said not in self._written:
            self._written[said] = self._context.edited(mention, self.edits(mention), identity)
        return self._written[said]

    def edits(self, mention: Mention) -> list[Edit]:
        edits: list[Edit] = []
        for person, parts in self._found[mention] if self.person(mention) else ():
            letters: list[str] = []
            for part in parts:
                if part.role == INITIAL:
                    letters = letters or self._new_letters(parts)
                    edits.append(self._edit(mention, part, person, letters.pop(0), ""))
                    continue
                slot = self._slot(part, person)
                if slot not in self._names.given:
                    raise NoSurrogateError(person.identity)
                gender = slot[0] if part.role == GIVEN else person.gender
                edits.append(self._edit(mention, part, person, self._names.given[slot], gender))
        return sorted(edits + other_numbers(self._context, mention, edits))

    def _edit(self, mention: Mention, part: Part, person: Person, new: str, gender: str) -> Edit:
        context, grammar = self._context, self._context.grammar
        start, end = mention.start + part.start, mention.start + part.end
        old = context.text[start:end]
        words = person.given if part.role == GIVEN else person.surnames
        rank = words.index(part.word) if part.word in words else 0
        standing = Standing(part.role, rank, part.particle)
        if part.is_initial:
            letter = initial_of(new).lower() if old.islower() else initial_of(new)
            return Edit(start, end, letter, standing=standing)
        how = part.role, new, part.inflection, gender
        # M.ª has no case of its own.
        model = context.text_of(mention).replace("ª", "") if "ª" in old else old
        text = cased_like(model, grammar.inflect(*how))
        return Edit(start, end, text, grammar.lemma_of(*how), part.lemma, *how, standing)


def _failures(_: Ledger) -> Counter[tuple[str, str]]:
    """By language and pool. One that is used up is so for all the texts that share it."""
    return Counter()


@lru_cache(maxsize=4096)
def _spellings(language: Language, name: str) -> tuple[str, frozenset[str]]:
    """Folded, and the names that it could be taken for: Ivan's genitive is Ivana."""
    return fold(name), frozenset(language.grammar.bases(fold(name)))
