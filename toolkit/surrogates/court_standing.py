"""What the words around each name say of its bearer: acting in office, private, or nothing."""

from collections.abc import Container
from itertools import pairwise
from re import Match

from toolkit.languages.court_rules import CLOSES, NAME
from toolkit.surrogates.court_outline import Named, Outline
from toolkit.surrogates.court_signatures import OFFICE, PARTY, Signatures
from toolkit.text.regex import regex

# Not before another name, or the two may be items of one list.
_ENDS_CLAUSE = regex(rf"{CLOSES}(?! ?, ?(?:\w{{1,4}}\.? ){{0,2}}{NAME})")
_ENDS_LIST = regex(r" ?(?:[.;()\t\n]|  |\Z)| [a-z]+ ?:")
_ENDS_FIELD = regex(r"(?:[:,|–-] ?|\t|\S  +)\Z")
_LONGEST_GAP = 80


class Standing:
    def __init__(self, outline: Outline, undeclined: Container[Named]) -> None:
        self._outline, self._rules, self._text = outline, outline.rules, outline.text
        self._signatures = Signatures(outline)
        self._undeclined = undeclined
        # With the stretch of text that names the office, which may hold its town.
        self.in_office: dict[Named, tuple[int, int]] = {}
        self.private: set[Named] = set()
        self.by_letter: dict[Named, str] = {}  # Only a letter shows the office: "Hale J".
        self._opens_list: set[Named] = set()
        self._ends_list: set[Named] = set()
        for name in outline.names:
            self._read(name)
        gaps = [(a, b, self._list_gap(a, b)) for a, b in pairwise(outline.names)]
        self._follow_lists(gaps)
        self._trace_lists_back(gaps)

    def _read(self, name: Named) -> None:
        rules, text = self._rules, self._text
        caption = self._signatures.captions.get(name.start)
        cue, after = self._office_before(name), self._office_after(name)
        start, end = cue.start() if cue else name.start, after.end() if after else name.end
        suffix = rules.office_suffix.search(self._outline.context.text_of(name.mention).lower())
        if (letters := after or suffix) and len(letters[0].strip()) == 1 and not cue:
            self.by_letter[name] = letters[0].strip()
        if cue or after or suffix or caption == OFFICE:
            practice = rules.practice.match(text, start)
            self.in_office[name] = start, practice.end() if practice else end
        if cue and cue.groupdict().get("many"):
            self._opens_list.add(name)
        if after and after["many"]:
            self._ends_list.add(name)
        details = rules.private_after.match(text, name.end) or rules.private_after.match(text, end)
        if caption == PARTY or details or self._follows_party(name, start, caption):
            self.private.add(name)

    def _office_before(self, name: Named) -> Match[str] | None:
        outline, rules = self._outline, self._rules
        cue = outline.before(rules.office_cue, name.start)
        if cue and not self._counts(cue, name):
            cue = None
        if not cue and _ENDS_CLAUSE.match(self._text, name.end):
            cue = outline.before(rules.apposition_cue, name.start)
        return cue if cue and self._is_own(cue, name) else None

    def _is_own(self, cue: Match[str], name: Named) -> bool:
        """The office may be another column's, a field's value, or that of the name before it."""
        line_start = self._outline.line_start(cue.start())
        lead, is_many = self._text[line_start : cue.start()], cue.groupdict().get("many")
        if "\n" not in cue[0]:
            return ":" in cue[0] or not lead.endswith(f"{NAME} ")
        if is_many or (":" in cue[0] and not lead.strip()):
            return True
        is_heading = line_start in self._signatures.caption_lines or _ENDS_FIELD.search(lead)
        return not is_heading and name.start not in self._signatures.alone

    def _counts(self, cue: Match[str], name: Named) -> bool:
        groups = cue.groupdict()
        if ":" not in cue[0] and self._lacks_capital(cue):
            return False
        if groups.get("governed") and (
            ":" in cue[0] or self._rules.answers_after.match(self._text, name.end)
        ):
            return False
        if groups.get("many") and not (
            self._ends_item(name)
            or _ENDS_CLAUSE.match(self._text, name.end)
            or self._office_after(name)
        ):
            return False
        undeclined = groups.get("oblique") is not None and name in self._undeclined
        return not undeclined and not groups.get("idle")

    def _lacks_capital(self, office: Match[str]) -> bool:
        written = self._outline.context.text
        return bool(office.groupdict().get("title")) and (
            written[office.start() : office.end("title")].islower()
        )

    def _office_after(self, name: Named) -> Match[str] | None:
        after = self._rules.office_after.match(self._text, name.end)
        is_caption = (
            after and self._outline.line_start(after.end()) in self._signatures.caption_lines
        )
        return None if is_caption or (after and self._lacks_capital(after)) else after

    def _follows_party(self, name: Named, start: int, caption: str | None) -> bool:
        cue = self._outline.before(self._rules.private_cue, start)
        if cue and self._outline.line_start(cue.start()) in self._signatures.caption_lines:
            # A party's caption on the line above may be another signature's.
            is_apart = name.start not in self._signatures.alone and ":" not in cue[0]
            return not is_apart and caption != OFFICE
        if cue and cue.groupdict().get("governed") and "," in cue[0] and start < name.start:
            return bool(_ENDS_CLAUSE.match(self._text, name.end))
        return bool(cue)

    def _list_gap(self, first: Named, second: Named) -> Match[str] | None:
        if second.start - first.end > _LONGEST_GAP:
            return None
        return self._rules.list_gap.fullmatch(self._text, first.end, second.start)

    def _follow_lists(self, gaps: list[tuple[Named, Named, Match[str] | None]]) -> None:
        """A list ends with the name after its conjunction: anybody may follow that."""
        listed = set(self._opens_list)
        for first, second, gap in gaps:
            if second in self._opens_list and self._presides(first, second):
                self.in_office.setdefault(first, first[:2])
            if first in self.in_office and self._rules.bench_gap.fullmatch(
                self._text, first.end, second.start
            ):
                self.in_office.setdefault(second, second[:2])
                listed.add(second)
            if not gap:
                continue
            if first in self.private and "\n" not in gap[0] and second not in self.in_office:
                self.private.add(second)
            if first not in listed:
                continue
            if "\n" in gap[0] and not gap["last"] and "," not in gap[0]:
                continues = (
                    second.start in self._signatures.alone and first.start in self._signatures.alone
                )
            else:
                continues = bool(gap["last"] or self._ends_item(second))
            if continues:
                self.in_office.setdefault(second, second[:2])
                listed.update(() if gap["last"] else [second])

    def _ends_item(self, name: Named) -> bool:
        """Whether the list ends or goes on after it, so that it is not a verb's subject."""
        gap = self._rules.list_gap.match(self._text, name.end)
        goes_on = gap and (gap["last"] or self._text.startswith(NAME, gap.end()))
        return bool(goes_on or _ENDS_LIST.match(self._text, name.end))

    def _presides(self, name: Named, first_judge: Named) -> bool:
        is_next = not self._text[name.end : self.in_office[first_judge][0]].strip(" \t\n.,;")
        return is_next and bool(self._outline.before(self._rules.chair_cue, name.start))

    def _trace_lists_back(self, gaps: list[tuple[Named, Named, Match[str] | None]]) -> None:
        """From "A, B and C, judges". A is one of them only if the list clearly opens there."""
        pending: list[Named] = []
        for first, second, gap in reversed(gaps):
            if gap and gap["last"] and second in self._ends_list:
                pending = [first]
                # A finder may have taken "A, B" for a surname and a given name.
                if "," not in self._outline.context.text_of(first.mention):
                    self.in_office.setdefault(first, first[:2])
            elif gap and pending[-1:] == [second] and "," in gap[0] and not gap["last"]:
                pending.append(first)
            else:
                continue
            if self._outline.before(self._rules.list_cue, first.start):
                for name in pending:
                    self.in_office.setdefault(name, name[:2])
