"""What a string from outside the content streams becomes."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from unicodedata import combining

from toolkit.overlaps import overlapping
from toolkit.readers.pdf.off_page.shown import Shown, overlap
from toolkit.readers.pdf.off_page.texts import Letters, Place, Text, Use, letters
from toolkit.segment import Splice
from toolkit.source import Slot
from toolkit.text.spacing import visible
from toolkit.writers.revision import Revision


class Wording:
    def __init__(self, revision: Revision, shown: Shown) -> None:
        self._revision, self._shown, self._text = revision, shown, revision.source.text
        self._slots = {slot.key: slot for slot in revision.source.slots}

    def of(self, text: Text) -> str | None:
        """With its own replacements, and those of the page that it repeats. None if it must go."""
        if text.is_trivial:
            return text.value
        repeats = [list(self._carried(text.value, it)) for it in self._shown.repeats(text)]
        if text.use is Use.COPY:  # Which of them it stands for is not known.
            results = {_applied(text.value, splices) for splices in repeats}
            return results.pop() if len(results) == 1 else None
        own = self.changes_in(text)
        if own is None and not repeats:
            return None
        page = max(repeats, key=lambda its: sum(it.end - it.start for it in its), default=[])
        return _applied(text.value, page + (own or []))

    def of_drawn(self, text: Text) -> str | None:
        """A field may show its value formatted by a script, or only as much of it as fits."""
        new = self.of(text)
        if not text.place or self._shown.repeats(text) or not self.changes_at(text.place):
            return new
        olds = [letters(self._text[start:end]) for start, end, _ in self.changes_at(text.place)]
        overflows = len(letters(text.value)) > len(self._shown.letters_at(text.place).letters)
        is_done = new != text.value and not any(old and old in letters(new or "") for old in olds)
        return new if overflows and is_done else self.shown_at(text.place)

    def changes_at(self, place: Place) -> list[Splice]:
        """The replacements that touch the words there."""
        words = self._shown.words_at(place)
        touching = (it for word in words for it in self._touching(word.start, word.end))
        return list(dict.fromkeys(touching))

    def shown_at(self, place: Place) -> str:
        """The words there, with the surrogates that start among them."""
        words = (Slot(word.start, word.end, None) for word in self._shown.words_at(place))
        return " ".join(filter(None, map(self._revision.text_of, words)))

    def is_blanked(self, place: Place) -> bool:
        """Whether a QR code or the like is removed there."""
        marks = self._revision.pages[place.page - 1].marks
        return any(mark.blank and overlap(mark.box, place.box or mark.box) for mark in marks)

    def runs_over(self, place: Place) -> bool:
        """Whether a mention there has letters elsewhere too."""
        there = set(self._shown.letters_at(place).offsets)
        spans = ((start, end) for start, end, _ in self.changes_at(place))
        return not there.issuperset(Letters(self._text, spans).offsets)

    def changes_in(self, text: Text) -> list[Splice] | None:
        """Those of its own paragraph. None if it has none, not having been read."""
        slot = self._slots.get((text.paragraph, text.role))
        if slot is None:
            return None
        offsets = Letters(self._text, [(slot.start + len(text.lead), slot.end)]).offsets
        return list(self._carried(text.value, offsets))

    def _touching(self, start: int, end: int) -> Sequence[Splice]:
        return overlapping(self._revision.splices, start, end)

    def _carried(self, value: str, offsets: Sequence[int]) -> Iterator[Splice]:
        """The replacements in the source's letters at `offsets`, moved to those of `value`."""
        splices = self._touching(offsets[0], offsets[-1] + 1) if offsets else []
        own = Letters(value, [(0, len(value))]).offsets if splices else []
        for start, end, new in splices:
            first, last = bisect_left(offsets, start), bisect_left(offsets, end) - 1
            if first > last:
                continue
            before, after = self._text[start : offsets[first]], self._text[offsets[last] + 1 : end]
            begin, stop = own[first], own[last] + 1
            while stop < len(value) and combining(value[stop]):
                stop += 1
            if letters(before + after):
                new = _share(self._text[start:end], before, after, new)
            else:  # Signs at the edge of the mention go with it: +34, S.L.
                begin -= len(before) * value.endswith(before, 0, begin)
                stop += len(after) * value.startswith(after, stop)
                if all(len(word) == 1 for word in new.split()) and " " not in value[begin:stop]:
                    new = visible(new)  # The page has it in a comb's cells.
            yield Splice(begin, stop, new)


def _share(old: str, before: str, after: str, new: str) -> str:
    """The part of a surrogate for a field that has only a part of the mention: a word, a digit."""
    words = new.split()
    at_spaces = not (before[-1:].strip() or after[:1].strip())
    if at_spaces and len(words) == len(old.split()):
        return " ".join(words[len(before.split()) : len(words) - len(after.split())])
    places = Letters(new, [(0, len(new))]).offsets
    if len(places) == len(letters(old)):
        return new[places[len(letters(before))] : places[-1 - len(letters(after))] + 1]
    return "" if letters(before) else new


def _applied(value: str, splices: list[Splice]) -> str:
    """Of two that overlap the earlier is written, and the text of both goes."""
    pieces: list[str] = []
    done = 0
    for start, end, new in sorted(splices, key=lambda it: (it.start, -it.end)):
        if start >= done:
            pieces += value[done:start], new
        done = max(done, end)
    return "".join(pieces) + value[done:]
