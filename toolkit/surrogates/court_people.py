"""Whose names a published decision keeps.

Names are compared by their words, and not as `Who` groups them: that takes the likeliest bearer
of a short form, and here every possible bearer counts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from toolkit.document import Mention
from toolkit.languages.grammar import BASE, SURNAME
from toolkit.spelling import fold
from toolkit.surrogates.court_outline import Named, Outline
from toolkit.surrogates.court_standing import Standing
from toolkit.surrogates.ledger import Ledger
from toolkit.surrogates.names import Part, read_names

_SEEN, _IN_OFFICE, _PRIVATE = "", "office", "private"  # Each overrules those before it.

Words = tuple[str, ...]  # In dictionary form and sorted. An initial is a word of one letter.


def _is_short_for(short: Words, full: Words) -> bool:
    """Or equal to it. Beside two words in full, an initial may be a middle name's."""
    free = list(full)
    spelt = sum(len(word) > 1 for word in short)
    for word in sorted(short, key=len, reverse=True):
        fitting = [other for other in free if word in (other, other[0])]
        if fitting:
            free.remove(fitting[0])
        elif len(word) > 1 or spelt < 2:
            return False
    return True


class _Roll:
    """The names of a document or a case, each with the gravest thing that was said of it."""

    def __init__(self, ledger: Ledger) -> None:
        self._stored = ledger.table("standing")
        self.said: dict[Words, str] = {}
        self._by_word: dict[str, list[Words]] = defaultdict(list)
        self._by_letter: dict[str, list[Words]] = defaultdict(list)
        self._kept: dict[Words, bool] = {}
        for name, said in list(self._stored.items()):
            self.note(tuple(name.split("|")), said)

    def note(self, name: Words, said: str) -> None:
        if name not in self.said:
            for word in set(name):
                self._by_word[word].append(name)
            for letter in {word[0] for word in name}:
                self._by_letter[letter].append(name)
        elif said <= self.said[name]:
            return
        self.said[name] = self._stored["|".join(name)] = said
        self._kept.clear()

    def fuller(self, name: Words) -> list[Words]:
        """The name itself among them."""
        longest = max(name, key=len)
        sharing = (self._by_word if len(longest) > 1 else self._by_letter).get(longest, ())
        return [other for other in sharing if _is_short_for(name, other)]

    def _shorter(self, name: Words) -> set[Words]:
        words = {*name, *(word[0] for word in name)}
        return {
            it for word in words for it in self._by_word.get(word, ()) if _is_short_for(it, name)
        }

    def is_official(self, name: Words) -> bool:
        """Said to act in office, and nowhere spoken of as private in a form that may be theirs."""
        if name not in self._kept:
            self._kept[name] = self.said[name] == _IN_OFFICE and not self._may_be_private(name)
        return self._kept[name]

    def _may_be_private(self, name: Words) -> bool:
        fuller = self.fuller(name)
        if any(self.said[other] == _PRIVATE for other in fuller):
            return True
        # "The defendant Gil" is not Judge Ana Gil if there is a Luis Gil.
        shorter = self._shorter(name)
        return any(
            all(other in fuller or other in shorter for other in self.fuller(short))
            for short in shorter
            if self.said[short] == _PRIVATE
        )

    def officials_called(self, name: Words) -> list[Words]:
        return list(filter(self.is_official, self.fuller(name)))

    def means_only_officials(self, name: Words) -> bool:
        officials = self.officials_called(name)
        return bool(officials) and all(
            self.said[other] != _PRIVATE and any(_is_short_for(other, it) for it in officials)
            for other in self.fuller(name)
        )


class Officials:
    """Making it notes what the text says of each name, for the other texts of its case too."""

    def __init__(self, outline: Outline) -> None:
        self._outline, self._roll = outline, outline.context.ledger.index(_Roll)
        self._readings = dict(self._read())
        undeclined = {
            name
            for name, readings in self._readings.items()
            if all(part.inflection == BASE for part in readings[0])
        }
        self._standing = standing = Standing(outline, undeclined)
        for name in outline.names:
            readings = self._readings.get(name, [])
            if name in standing.private:
                for parts in readings:
                    self._roll.note(_words(parts), _PRIVATE)
            elif readings:
                self._roll.note(
                    _words(readings[0]), _IN_OFFICE if name in standing.in_office else _SEEN
                )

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

    def _is_kept(self, name: Named, readings: list[list[Part]]) -> bool:
        roll, parts = self._roll, readings[0]
        if name in self._standing.in_office:
            # "Judge Gil", if replaced beside Judge Ana Gil, would tell what Luis Gil is called.
            return any(roll.officials_called(_words(parts)) for parts in readings)
        if len(parts) == 1 or all(part.is_initial for part in parts):
            # Judges are not called Ana or Mr Gil, and initials fit too many.
            titled = self._outline.before(
                self._outline.context.language.names.title_cue, name.start
            )
            if len(parts) > 1:
                return roll.is_official(_words(parts)) and roll.means_only_officials(_words(parts))
            if titled or parts[0].role != SURNAME:
                return False
        known = [_words(parts) for parts in readings if roll.officials_called(_words(parts))]
        return bool(known) and all(map(roll.means_only_officials, [*known, *self._borne(readings)]))

    def _borne(self, readings: list[list[Part]]) -> Iterator[Words]:
        """The readings that some other name bears out."""
        own = _words(readings[0])
        return (it for it in map(_words, readings) if set(self._roll.fuller(it)) - {own})


def _words(parts: Iterable[Part]) -> Words:
    return tuple(sorted(fold(part.word[0]) if part.is_initial else part.word for part in parts))
