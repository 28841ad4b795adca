"""Where a decision names its court's town and address.

Were one of these replaced while the court's name stays, a reader would learn that town's
surrogate, and with it which people live there.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from re import Match

from toolkit.document import Mention
from toolkit.languages.court_rules import COURT, STREET
from toolkit.surrogates.court_outline import Outline
from toolkit.surrogates.place_reading import pieces_of
from toolkit.text.regex import regex
from toolkit.text.spelling import key

_TAGGED_COURT = regex(f"{COURT}+")
_BLANK_LINE, _FULL_STOP = regex(r"\n\s*\n"), regex(r"\A ?\. ")
_BRACKET, _TO_DATE = regex(r" ?\( ?"), regex(r"(?: ?\))?(?: ?,)?\s(?:[a-z]{1,4} ?:? ){0,2}")
_ENDS_LINE = regex(r"[ .]{0,2}(?:\n|\Z)")
_TO_TOWN = regex(r"[ .,]{0,3}\s(?:[a-z]{1,2} )?")
_LONGEST_LABEL, _LONGEST_GAP, _LONGEST_ADDRESS = 12, 40, 10


class Seats:
    """Making it notes the courts' towns, for the other texts of its case too."""

    def __init__(self, outline: Outline) -> None:
        self._outline, self._context, self._text = outline, outline.context, outline.text
        self._rules = rules = outline.rules
        self._mentions = outline.mentions
        self._seats = self._context.ledger.table("seat")
        patterns = rules.court_name, _TAGGED_COURT
        names = sorted(name.span() for it in patterns for name in it.finditer(self._text))
        self._named = {
            town for town in outline.labelled("TOP") if rules.seat_after.match(self._text, town.end)
        }
        self._courts = [self._with_town(*name) for name in names]
        self._seats.update((town, "") for m in self._named for town in self._towns(m))

    def _from(self, at: int, count: int) -> list[Mention]:
        first = bisect_left(self._mentions, (at,))
        return list(self._mentions[first : first + count])

    def _with_town(self, start: int, end: int) -> tuple[int, bool]:
        """Where a court's name ends, and whether it says its town."""
        has_town = any(
            m in self._named for m in self._from(start - _LONGEST_GAP, 3) if m.end <= start
        )
        for town in self._from(start, _LONGEST_ADDRESS):
            if town.start < end:
                self._named.update([town] if town.label == "TOP" else ())
                has_town |= town.label == "TOP"
            elif town.label == "TOP" and self._is_link(end, town.start, has_town):
                self._named.add(town)
                end, has_town = town.end, True
        return end, has_town

    def _is_link(self, start: int, end: int, has_town: bool) -> bool:
        """After its town, only the province in brackets is still the court's."""
        return bool(
            (_BRACKET if has_town else self._rules.seat_link).fullmatch(self._text, start, end)
        )

    def _towns(self, mention: Mention) -> set[str]:
        pieces = pieces_of(self._context, mention) if mention.label in ("TOP", "ADR") else ()
        return {key(piece.options[0].name) for piece in pieces if piece.options}

    def _is_seat(self, mention: Mention) -> bool:
        return not self._seats.keys().isdisjoint(self._towns(mention))

    def kept(
        self, offices: Iterable[tuple[int, int]], is_personal: Callable[[Mention], bool]
    ) -> set[Mention]:
        """`offices` are the stretches of text that name the office of somebody who is kept."""
        kept = set(self._named)
        for start, end in offices:
            towns = [m for m in self._from(start, 4) if m.label == "TOP" and m.start < end]
            kept.update(towns)
            self._seats.update((town, "") for m in towns for town in self._towns(m))
        for end, has_town in self._courts:
            kept.update(self._letterhead(end, has_town))
        own = {key(self._context.text_of(m)) for m in kept if m.label != "TOP"}
        for mention in self._context.labelled(("ADR", "CONTACT")) if own else ():
            said = key(self._context.text_of(mention))
            if said in own and (mention.label == "CONTACT" or not said.replace(" ", "").isalpha()):
                kept.update(self._address(mention.start))
        for town in self._outline.labelled("TOP"):
            kept.update(self._dateline(town, is_personal))
        for first, town in pairwise(self._mentions):
            heads = first.label == "REF" or (first.label == "DATE" and not is_personal(first))
            if heads and town.label == "TOP" and self._ends_heading(first, town):
                kept.add(town)
        return kept

    def _ends_heading(self, first: Mention, town: Mention) -> bool:
        """A number or a date on a short line, and then the seat."""
        is_short = first.start - self._outline.line_start(first.start) <= _LONGEST_LABEL
        follows = _TO_TOWN.fullmatch(self._text, first.end, town.start)
        return bool(
            is_short and follows and _ENDS_LINE.match(self._text, town.end)
        ) and self._is_seat(town)

    def _letterhead(self, end: int, has_town: bool) -> list[Mention]:
        address = list(self._address(end))
        if not address or _FULL_STOP.match(self._text[end : address[0].start]):
            return []
        if any(map(self._is_seat, address)):
            return address
        is_elsewhere = has_town and any(map(self._towns, address))
        breaks = self._text.count("\n", end, address[0].start)
        is_heading = breaks == 1 or (not breaks and _ENDS_LINE.match(self._text, address[-1].end))
        if is_elsewhere or not is_heading:
            return []
        self._seats.update((town, "") for m in address for town in self._towns(m))
        return address

    def _address(self, at: int) -> Iterator[Mention]:
        """One address and its telephones. A second street is the addressee's."""
        has_street = has_town = False
        for mention in self._from(at, _LONGEST_ADDRESS):
            gap = self._text[at : min(mention.start, at + _LONGEST_GAP + 1)]
            if mention.label not in ("ADR", "TOP", "CONTACT") or len(gap) > _LONGEST_GAP:
                return
            words = {word for word in key(gap).split() if not word[0].isdigit()}
            if not words <= self._rules.letterhead_words or _BLANK_LINE.search(gap):
                return
            if mention.label == "ADR" and has_street and has_town:
                return
            has_street |= mention.label == "ADR"
            has_town |= mention.label != "ADR" or bool(self._towns(mention))
            yield mention
            at = mention.end

    def _dateline(self, town: Mention, is_personal: Callable[[Mention], bool]) -> list[Mention]:
        """The seat, and its province in brackets, if they open a line and a date follows."""
        places, following = [town], self._from(town.end, 2)
        if following and following[0].label == "TOP":
            if not _BRACKET.fullmatch(self._text, town.end, following[0].start):
                return []
            places.append(following.pop(0))
        date = following[0] if following and following[0].label == "DATE" else None
        if date and _TO_DATE.fullmatch(self._text, places[-1].end, date.start):
            is_dated = not is_personal(date)
        else:
            is_dated = bool(self._context.language.places.dateline.match(self._text, town.end))
        cue = is_dated and self._outline.before(self._rules.dateline_cue, town.start)
        return places if cue and self._opens(cue) and self._is_seat(town) else []

    def _opens(self, cue: Match[str]) -> bool:
        """Whether the line is not the rest of a sentence, of a field or of somebody's address."""
        at = cue.start()
        before = self._text[max(at - _LONGEST_LABEL, 0) : at]
        if cue[0].strip():
            return not (before.endswith("\n") and self._context.text[at].islower())
        return bool(_BLANK_LINE.search(before)) or not before.rstrip().endswith((":", ",", STREET))
