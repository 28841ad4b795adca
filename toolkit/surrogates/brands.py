"""The invented names and letters of organisations, by every form that the originals go by."""

from collections.abc import Collection, Sequence

from toolkit.dice import Dice
from toolkit.languages.acronyms import initials_of
from toolkit.surrogates.context import Context
from toolkit.text.spelling import fold

_CONSONANTS, _VOWELS = "BDGKLMNPRSTV", "AEIO"
_FITTING = 60  # Attempts in which a brand must have the original's gender.


class Brands:
    """An original is given as its folded words, without links."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._brands = context.ledger.assignments("brand", fold)
        # By each other way to write a name, without spaces: its words.
        self._meant = context.ledger.table("short name")
        # By their letters: which of `initials_of` they are, whose, and that one's surrogate.
        self._initials = context.ledger.table("acronym")

    def meant(self, words: Sequence[str], readings: Collection[str] = ()) -> list[str]:
        """The known name that a short form stands for. Its last word may have other `readings`."""
        for last in (words[-1], *sorted(readings)):
            name = "".join([*words[:-1], last])
            if name in self._brands.given:
                return [*words[:-1], last]
            if name in self._meant:
                return self._meant[name].split()
        return []

    def has(self, words: Sequence[str]) -> bool:
        return "".join(words) in self._brands.given

    def name_for(self, words: Sequence[str], readings: Collection[str] = ()) -> str:
        context, name = self._context, "".join(words)
        if name in self._brands.given:
            return self._brands.given[name]
        ending = context.language.organisations.feminine_ending
        listed = context.lexicon.layer(context.grammar.is_local(" ".join(words))).brands

        def invent(dice: Dice, attempt: int) -> str:
            brands = dice.choices(listed, 1 + attempt // _FITTING)
            fits = brands[-1].endswith(ending) == name.endswith(ending)
            is_new = fits and not any(fold(brand) in context.words for brand in brands)
            return " ".join(brands) if is_new else ""

        shorter = [words[:size] for size in range(1, len(words))] + [words[-1:]]
        for short in shorter + [[*words[:-1], last] for last in sorted(readings)]:
            self._meant.setdefault("".join(short), " ".join(words))
        return self._brands.draw(name, invent)

    def lengthened(self, brand: str, count: int) -> str:
        """To as many words as the original has. The last one carries the case."""
        more = (self.name_for([f"{fold(brand)}+{n}"]) for n in range(count - len(brand.split())))
        return " ".join([*more, brand])

    def note_initials(self, original: str, surrogate: str, identity: str) -> None:
        for way, letters in enumerate(initials_of(self._context.language, original)):
            if len(letters) > 1:
                self._initials.setdefault(letters, f"{way}|{identity}|{surrogate}")

    def are_initials(self, letters: str) -> bool:
        return letters in self._initials

    def owner(self, letters: str) -> str:
        return self._initials.get(letters, "|").split("|")[1] or letters

    def is_word(self, letters: str) -> bool:
        """Whether they have already been taken for a word, and so have a brand."""
        return not self._brands.given.get(letters, "A").isupper()

    def letters_for(self, letters: str) -> str:
        """The initials of the surrogate that they stand for, or else as many other letters."""
        context = self._context
        way, _, surrogate = self._initials.get(letters, "0||").split("|", 2)
        ways = initials_of(context.language, surrogate)
        initials = (ways[int(way)] if len(ways[int(way)]) > 1 else ways[0]).upper()

        def invent(dice: Dice, attempt: int) -> str:
            if attempt or len(initials) < 2:
                new = initials[:1] if attempt < _FITTING else ""
                for old in letters[len(new) :] + "x" * (attempt // _FITTING):
                    new += dice.choice(_VOWELS if old in "aeiou" else _CONSONANTS)
            else:
                new = initials
            return "" if fold(new) == letters or fold(new) in context.words else new

        return self._brands.draw(letters, invent)
