"""Surrogate names.

Each word of a name has one surrogate and no two words share one. So every form of a name agrees
with the others, relatives stay related, and two people stay two.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.spelling import cased_like, fold, initial_of
from toolkit.surrogates.context import Context, Edit, Surrogate
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.name_pools import OPENS_COMPOUND, following, pool
from toolkit.surrogates.name_words import INITIAL
from toolkit.surrogates.names import Part, read_names
from toolkit.surrogates.who import Person, Who

_LETTERS = "ABDEGIJKLMNOPRSTV"  # Initials that all our languages have.
_FITTING, _NEW_LETTER, _VETTED = 8, 40, 80  # The attempts for which each wish holds.


class People:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._who = Who(context)
        self._names = context.ledger.assignments("name", fold)
        self._following = following(context.lexicon)
        self._found: dict[Mention, list[tuple[Person, Sequence[Part]]]] = {}
        self._letters: set[str] = set()  # The text's initials, old and new.
        self._take_in(context.labelled(("PER",)))

    def _take_in(self, mentions: Iterable[Mention]) -> None:
        identified = self._who.identify(read_names(self._context, mentions))
        for name, (person, parts) in identified:
            for cell, mention in enumerate(name.mentions):
                own = [p for p in parts if p.cell == cell] if len(name.mentions) > 1 else parts
                found = self._found.setdefault(mention, [])
                found.insert(0 if name.is_main else len(found), (person, own))
        distinct = dict.fromkeys(found for _, found in identified)
        initials = [(person, p) for person, parts in distinct for p in parts if p.is_initial]
        self._letters.update(fold(part.word[0]) for _, part in initials)
        abbreviated = {self._slot(p, person) for person, p in initials if p.role != INITIAL}
        for person, parts in distinct:
            for part in parts:
                if (
                    part.role != INITIAL
                    and (slot := self._slot(part, person)) not in self._names.given
                ):
                    with suppress(NoSurrogateError):
                        self._draw(slot, self._lead(part, person), slot in abbreviated)
        if initials:
            self._reserve_initials(distinct)

    def _slot(self, part: Part, person: Person) -> str:
        """The pool that a word's surrogate comes from, and the word."""
        if part.role != GIVEN:
            return f"{SURNAME} {part.word}"
        gender, bearers = person.gender, self._context.lexicon.given.get(part.word)
        # Where there is no José María, a man's name after a woman's is her father's.
        compounds = (OPENS_COMPOUND, gender) in self._following
        if part.word != person.given[0] and not compounds and bearers and not bearers[gender]:
            gender = max(bearers, key=bearers.__getitem__)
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
        lexicon, bases = context.lexicon, context.grammar.bases
        bearers = lexicon.surnames.get(word, 0) if kind == SURNAME else lexicon.given_count(word)
        fitting = self._following.get((lead, kind))

        def invent(dice: Dice, attempt: int) -> str:
            if fitting and attempt < _FITTING:
                name = dice.choice(fitting)
            else:
                name = pool(lexicon, kind, attempt < _VETTED).as_common_as(
                    bearers, dice, attempt**2 // 64
                )
            folded = fold(name)
            # Initials must change too, and not run into each other.
            same_letter = folded[0] == word[0] or (abbreviated and folded[0] in self._letters)
            # Ivan's genitive is Ivana.
            alike = not self._names.taken.isdisjoint(bases(folded))
            return (
                ""
                if folded in context.words or alike or (same_letter and attempt < _NEW_LETTER)
                else name
            )

        name = self._names.draw(slot, invent)
        self._names.avoid(bases(fold(name)))
        if abbreviated:
            self._letters.add(fold(name[0]))
        return name

    def _reserve_initials(self, distinct: Iterable[tuple[Person, Sequence[Part]]]) -> None:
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

    def bearers_of(self, word: str) -> list[Person]:
        return self._who.cast.by_word.get(word, [])

    def person(self, mention: Mention) -> Person | None:
        if mention not in self._found:  # A name inside another mention.
            self._take_in([mention])
        return next((person for person, _ in self._found.get(mention, ())), None)

    def replace(self, mention: Mention) -> Surrogate:
        person = self.person(mention)
        surrogate = self._context.edited(
            mention, self.edits(mention), person.identity if person else ""
        )
        if not person or any(map(str.isdigit, surrogate.text)):
            raise NoSurrogateError(surrogate.identity)
        return surrogate

    def edits(self, mention: Mention) -> list[Edit]:
        context, edits = self._context, []
        for person, parts in self._found[mention] if self.person(mention) else ():
            letters = self._new_letters(parts) if any(p.role == INITIAL for p in parts) else []
            for part in parts:
                start, end = mention.start + part.start, mention.start + part.end
                old = context.text[start:end]
                slot = "" if part.role == INITIAL else self._slot(part, person)
                new = self._names.given.get(slot) if slot else letters.pop(0)
                if not new:
                    raise NoSurrogateError(person.identity)
                if part.is_initial:
                    new = initial_of(new)
                    edits.append(Edit(start, end, new.lower() if old.islower() else new))
                    continue
                gender = slot[0] if part.role == GIVEN else person.gender
                how = part.role, new, part.inflection, gender
                # M.ª has no case of its own.
                model = context.text_of(mention).replace("ª", "") if "ª" in old else old
                text = cased_like(model, context.grammar.inflect(*how))
                edits.append(Edit(start, end, text, context.grammar.lemma_of(*how), part.lemma))
        return sorted(edits)
