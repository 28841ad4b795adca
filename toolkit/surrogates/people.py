"""Surrogate names.

Each word of a name has one surrogate in the document and no two words share one. So every
form of a name agrees with the others, relatives stay related, and two people stay two.
"""

import contextlib
from collections import defaultdict
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.lexicon import lexicon
from toolkit.spelling import cased_like, fold
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.keys import Distinct, NoSurrogateError
from toolkit.surrogates.names import GIVEN, INITIAL, SURNAME, Part
from toolkit.surrogates.who import Person, identify_people

_INITIALS = "ABCDEFGHIJKLMNOPRSTVY"
_Slot = tuple[str, str]  # A word, and its pool: f, m or surname.


class _Pool(NamedTuple):
    usual: list[str]
    weights: list[int]  # Cumulative.
    rare: list[str]


@cache
def _pool(code: str, pool: str) -> _Pool:
    words = lexicon(code)
    if pool == SURNAME:
        rows = list(words.rows("surnames"))
    else:
        rows = [
            [name, count, vetted]
            for name, gender, count, vetted in words.rows("given_names")
            if gender == pool and 2 * int(count) > words.given_count(fold(name))
        ]
    usual = [(name, int(count)) for name, count, vetted in rows if vetted == "1"]
    # Common names come up more often, but not so often that each document has its García.
    weights = list(accumulate(int(count**0.6) for _, count in usual))
    return _Pool([name for name, _ in usual], weights, [row[0] for row in rows])


@cache
def _after_particle(code: str) -> dict[tuple[str, str], list[str]]:
    names = defaultdict(list)
    for particle, name, pool in lexicon(code).rows("name_particles"):
        names[particle, pool].append(name)
    return dict(names)


class People:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._distinct = Distinct(context.keys, "name", context.words)
        # An initial that is nobody's known name becomes the next letter of this ring.
        self._initials = "".join(context.keys.ordered(_INITIALS, "initial"))
        self._parts: dict[Mention, tuple[list[Part], Person]] = {}
        self._bearers: dict[str, dict[Person, None]] = defaultdict(dict)
        particles: dict[_Slot, str] = {}
        for name, person in identify_people(context):
            for surname in person.surnames:
                self._bearers[surname][person] = None
            for mention in name.mentions:
                parts = [part for part in name.parts if mention.start <= part.start < mention.end]
                self._parts[mention] = parts, person
            for part in name.parts:
                if part.role != INITIAL:
                    slot = _slot(part, person)
                    particles[slot] = particles.get(slot) or part.particle
        self._new: dict[_Slot, str] = {}
        for slot in context.keys.ordered(particles):
            with contextlib.suppress(NoSurrogateError):
                self._new[slot] = self._draw(slot, particles[slot])
        # For the same words in an e-mail address or a company's name.
        self.by_word = {word: new for (word, _), new in self._new.items()}

    def initial_before(self, surname: str, letter: str) -> str | None:
        """The new initial in a mailbox such as "aperez"."""
        for person in self._bearers.get(surname, ()):
            if person.given and person.given[0][0] == letter:
                slot = person.given[0], _gender(person)
                return fold(self._new.get(slot, "")[:1]) or None
        return None

    def _draw(self, slot: _Slot, particle: str) -> str:
        return self._distinct.draw(slot, partial(self._invent, slot, particle), fold)

    def _invent(self, slot: _Slot, particle: str, dice: Dice, attempt: int) -> str:
        word, pool_name = slot
        code = self._context.language.code
        pool, fitting = _pool(code, pool_name), _after_particle(code).get((particle, pool_name))
        if fitting and attempt < 8:
            return dice.choice(fitting)
        if attempt < 16:
            # Another first letter, so that initials change too.
            drawn = [dice.weighted(pool.usual, pool.weights) for _ in range(8)]
            return next((name for name in drawn if fold(name[0]) != word[0]), drawn[0])
        return dice.choice(pool.rare)

    def surname_for(self, word: str) -> str:
        """For a word that may be somebody's name, but is nobody's in this document."""
        return self.by_word.get(word) or self._draw((word, SURNAME), "")

    def identity(self, mention: Mention) -> object:
        return self._parts[mention][1]

    def replace(self, mention: Mention) -> Surrogate:
        parts, person = self._parts[mention]
        text, pieces, at = self._context.text, [], mention.start
        whole = self._context.text_of(mention)
        for part in parts:
            pieces += [text[at : part.start], self._write(part, person, whole)]
            at = part.end
        written = " ".join("".join([*pieces, text[at : mention.end]]).split())
        if any(map(str.isdigit, written)):
            raise NoSurrogateError
        return Surrogate(written, person)

    def _write(self, part: Part, person: Person, whole: str) -> str:
        original = self._context.text[part.start : part.end]
        if part.role == INITIAL:
            new = self._initials[(self._initials.find(part.word.upper()) + 1) % len(self._initials)]
        elif not (new := self._new.get(_slot(part, person), "")):
            raise NoSurrogateError
        if len(original) == 1:
            return new[0] if original.isupper() else new[0].lower()
        # M.ª has no case of its own.
        return cased_like(whole.replace("ª", "") if "ª" in original else original, new)


def _slot(part: Part, person: Person) -> _Slot:
    return part.word, _gender(person) if part.role == GIVEN else SURNAME


def _gender(person: Person) -> str:
    return person.gender or ("f" if person.given[0].endswith("a") else "m")
