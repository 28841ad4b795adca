"""Surrogate identifiers: the same kind and punctuation, and by default nobody's."""

from collections.abc import Collection, Iterator
from datetime import date

from toolkit import labels
from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.identifier import Draw, Identifier
from toolkit.languages.international import SPELT_DOT
from toolkit.surrogates.cast import Cast
from toolkit.surrogates.codes import Codes, drawn_numbers, poured, unpadded
from toolkit.surrogates.context import Context
from toolkit.surrogates.dates import Dates
from toolkit.surrogates.drawn import Surrogate
from toolkit.surrogates.number_reading import WORD, YEAR, Reading, read_number
from toolkit.surrogates.places import Places
from toolkit.surrogates.reference_letters import ReferenceLetters
from toolkit.text.regex import regex
from toolkit.text.spelling import compact

_LABELS = labels.NUMBERS | {"REF", "CONTACT"}
_PHONE = regex(rf"(?i)(?!.*(?:@|\.[^\W\d]{{2}}|{SPELT_DOT}))(?:.*\d\d|[\W\d]*\d)")
_REGROUPED = 7  # A shorter number that is grouped otherwise is another number.


def is_phone(text: str) -> bool:
    """Whether a CONTACT is a telephone number rather than an address on the internet."""
    return bool(_PHONE.match(text))


def _readings(context: Context, wanted: Collection[str]) -> Iterator[Reading]:
    for label, text in dict.fromkeys(
        (m.label, context.text_of(m)) for m in context.labelled(wanted)
    ):
        if label != "CONTACT" or is_phone(text):
            yield read_number(context.language.code, label, text)


def birthdays(context: Context) -> Iterator[date]:
    """Those written inside identifiers."""
    for reading in _readings(context, labels.NUMBERS):
        read = reading.identifier and reading.identifier.birthday
        if read and (day := read(reading.identity)):
            yield day


def _with_words(frame: str, words: tuple[str, ...]) -> str:
    for word in words:
        frame = frame.replace(WORD, word, 1)
    return frame


class Numbers:
    def __init__(self, context: Context, dates: Dates, places: Places, cast: Cast) -> None:
        self._letters = ReferenceLetters(context, cast, places)
        self._context, self._dates, self._places = context, dates, places
        self._numbers = drawn_numbers(context)
        readings = list(_readings(context, _LABELS))
        self._codes = Codes(context, dates, readings)
        # Of all the ways in which a number is tagged and spelt, the one that says most about it.
        self._best: dict[str, Reading] = {}
        for reading in sorted(readings, key=lambda r: (not r.identifier, len(r.words))):
            if len(reading.number) >= _REGROUPED and len(reading.parts) < 2:
                self._best.setdefault(reading.number, reading)

    def replace(self, mention: Mention) -> Surrogate:
        text = self._context.text_of(mention)
        reading = read_number(self._context.language.code, mention.label, text)
        is_vague = len(text) >= _REGROUPED and not reading.identifier
        if is_vague and YEAR not in [part.role for part in reading.parts]:
            for frame, words in ((text, ()), (reading.frame, reading.words)):
                if (best := self._best.get(compact(frame), reading)) is not reading:
                    new, identity = self._replace(best)
                    return Surrogate(_with_words(poured(frame, compact(new)), words), identity)
        frame, identity = self._replace(reading)
        words = self._letters.words_for(reading) if mention.label == "REF" else reading.words
        return Surrogate(_with_words(frame, words), identity)

    def _replace(self, reading: Reading) -> tuple[str, str]:
        """The new frame, and the number's identity."""
        frame, identifier = reading.frame, reading.identifier
        if reading.parts:
            return self._codes.in_parts(reading)
        if not identifier:
            return self._codes.whole(reading), reading.identity
        new = self.surrogate_of(identifier, reading.number)
        if identifier.regroup:
            frame = identifier.regroup(frame, identifier.identity(new))
        return poured(frame, new), reading.identity

    def surrogate_of(self, identifier: Identifier, number: str) -> str:
        identity, valid = identifier.identity(number), self._context.options.valid_ids

        def invent(dice: Dice, attempt: int) -> str:
            invented = identifier.invent(identity, Draw(dice, attempt, valid, self))
            new = identifier.spelt_like(number, invented)
            for check in identifier.checks:
                new = new and check.written(new, valid)
            # Other check digits alone do not make another number.
            return identifier.identity(new) if new and new[:-2] != number[:-2] else ""

        drawn = self._numbers.draw(unpadded(identity), invent)
        if not drawn.startswith("0"):  # It may have been drawn for a spelling without zeros.
            drawn = drawn.zfill(len(identity))
        new = identifier.spelt_like(number, drawn)
        # Those that only this spelling has: a DNI's letter, an IBAN's digits.
        for check in identifier.checks if new != drawn else ():
            checked = check.written(new, valid)
            new = checked if checked and identifier.identity(checked) == drawn else new
        return new

    # What an invented number has to agree with.

    def birthday(self, day: date) -> date:
        return self._dates.birthday(day)

    def year_for(self, year: str) -> str:
        return self._dates.year_for(year)

    def prefix_for(self, national: str) -> str | None:
        prefixes = self._places.prefix_for(national)
        return prefixes[1] if prefixes else None

    def plate_for(self, town_code: str) -> str | None:
        return self._places.plate_for(town_code)
