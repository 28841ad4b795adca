"""The letters of a reference stay, unless they stand for a person or a town that is replaced."""

from toolkit.dice import Dice
from toolkit.languages.identifier import scrambled
from toolkit.surrogates.cast import Cast
from toolkit.surrogates.context import Context
from toolkit.surrogates.number_reading import WORD, Reading
from toolkit.surrogates.places import Places
from toolkit.text.spelling import fold


class ReferenceLetters:
    """As in BNG/AWJ/2023/114, which is Angharad Wyn Jones's file in Bangor."""

    def __init__(self, context: Context, cast: Cast, places: Places) -> None:
        self._cast, self._places = cast, places
        self._letters = context.ledger.assignments("reference letters", fold)
        # A later text of the case may name somebody who has a reference's letters by chance.
        self._telling = context.ledger.table("telling letters")

    def words_for(self, reading: Reading) -> tuple[str, ...]:
        gaps = reading.frame.split(WORD)
        return tuple(
            self._new(word, reading.identity) if _may_tell(word, before, after) else word
            for word, before, after in zip(reading.words, gaps, gaps[1:], strict=False)
        )

    def _new(self, word: str, reference: str) -> str:
        letters, place = fold(word), f"{reference} {fold(word)}"
        if place not in self._telling:
            self._telling[place] = letters if self._tells(letters) else ""

        def invent(dice: Dice, _: int) -> str:
            new = scrambled(word, dice)
            return "" if new[0] == word[0] else new

        return self._letters.draw(letters, invent) if self._telling[place] else word

    def _tells(self, letters: str) -> bool:
        return bool(self._cast.by_initials[letters]) or self._places.is_abbreviated_as(letters)


def _may_tell(word: str, before: str, after: str) -> bool:
    """A court's register stands apart from its number: PA 12/2020, [2019] EWHC 123."""
    is_joined = before.endswith(("/", "-")) or after.startswith(("/", "-"))
    return is_joined and 1 < len(word) < 5 and word.isalpha() and word.isupper()
