"""Whose names a published decision keeps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from toolkit.document import Mention
from toolkit.languages.grammar import BASE, SURNAME
from toolkit.surrogates.court_outline import Named, Outline
from toolkit.surrogates.court_roll import IN_OFFICE, PRIVATE, SEEN, Roll, Words
from toolkit.surrogates.court_standing import Standing
from toolkit.surrogates.names import Part, read_names
from toolkit.text.spelling import fold


class Officials:
    """Making it notes what the text says of each name, for the other texts of its case too."""

    def __init__(self, outline: Outline) -> None:
        self._outline, self._roll = outline, outline.context.ledger.index(Roll)
        self._readings = dict(self._read())
        undeclined = {
            name
            for name, readings in self._readings.items()
            if len(readings[0]) > 1 and all(part.inflection == BASE for part in readings[0])
        }
        self._standing = standing = Standing(outline, undeclined)
        for readings in self._readings.values():
            self._roll.note(_words(readings[0]), SEEN)
        for name, letter in standing.by_letter.items():
            if self._may_be_initial(name, letter):
                del standing.in_office[name]
        for name, readings in self._readings.items():
            if name in standing.private:
                for parts in readings:
                    self._roll.note(_words(parts), PRIVATE)
            elif name in standing.in_office:
                self._roll.note(_words(readings[0]), IN_OFFICE)

    def _is_titled(self, name: Named) -> bool:
        title = self._outline.context.language.names.title_cue
        return bool(self._outline.before(title, name.start))

    def _may_be_initial(self, name: Named, letter: str) -> bool:
        """As in "Mr Hale J", or in "Hale J" where there is a John Hale."""
        readings = self._readings.get(name, [])
        fuller = (self._roll.fuller((*_words(parts), letter)) for parts in readings)
        return self._is_titled(name) or any(fuller)

    def _read(self) -> Iterator[tuple[Named, list[list[Part]]]]:
        """The ways to read each mention that names one person."""
        outline, context = self._outline, self._outline.context
        found: dict[Mention, list[list[list[Part]]]] = defaultdict(list)
        by_mention = {self._proper(name): name for name in outline.names}
        for name in read_names(context, by_mention):
            for mention in name.mentions:
                found[mention].append([list(form.parts) for form in name.forms])
        for mention, names in found.items():
            # Two people in one mention are read as one long name, which is nobody's elsewhere.
            others = [part for name in names[1:] for part in name[0]]
            yield by_mention[mention], [parts + others for parts in names[0]]

    def _proper(self, name: Named) -> Mention:
        text = fold(self._outline.context.text[name.start : name.end])
        suffix = self._outline.rules.office_suffix.search(text)
        return name.mention.at(name.start, name.start + suffix.start() if suffix else name.end)

    def kept(self) -> dict[Mention, tuple[int, int]]:
        """Each with the stretch of text that names its office."""
        in_office = self._standing.in_office
        return {
            name.mention: in_office.get(name, name[:2])
            for name, readings in self._readings.items()
            if name not in self._standing.private and self._is_kept(name, readings)
        }

    def private(self) -> set[Mention]:
        """Those that are, or may be, of somebody who is spoken of as private."""
        return {name.mention for name in self._standing.private} | {
            name.mention
            for name, readings in self._readings.items()
            if self._roll.may_be_private(_words(readings[0]))
        }

    def gives_away(self, contact: Mention) -> bool:
        """An official's address, whose surrogate would show what a namesake is called."""
        address = fold(self._outline.context.text_of(contact))
        return "@" in address and any(word in address for word in self._shared_words)

    @cached_property
    def _shared_words(self) -> set[str]:
        roll = self._roll
        own = {word for name in roll.said if roll.is_official(name) for word in name}
        others = (name for name in roll.said if not roll.means_only_officials(name))
        return {word for name in others for word in name if word in own and len(word) > 2}

    def _is_kept(self, name: Named, readings: list[list[Part]]) -> bool:
        roll, parts = self._roll, readings[0]
        if name in self._standing.in_office:
            # "Judge Gil", if replaced beside Judge Ana Gil, would tell what Luis Gil is called.
            return any(roll.officials_called(_words(parts)) for parts in readings)
        if len(parts) == 1 or all(part.is_initial for part in parts):
            # Judges are not called Ana or Mr Gil, and initials fit too many.
            if len(parts) > 1:
                return roll.is_official(_words(parts)) and roll.means_only_officials(_words(parts))
            if self._is_titled(name) or parts[0].role != SURNAME:
                return False
        known = [_words(parts) for parts in readings if roll.officials_called(_words(parts))]
        return bool(known) and all(map(roll.means_only_officials, [*known, *self._borne(readings)]))

    def _borne(self, readings: list[list[Part]]) -> Iterator[Words]:
        """The readings that some other name bears out."""
        own = _words(readings[0])
        return (it for it in map(_words, readings) if self._roll.fuller(it) - {own})


def _words(parts: Iterable[Part]) -> Words:
    return tuple(sorted(fold(part.word[0]) if part.is_initial else part.word for part in parts))
