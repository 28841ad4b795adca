"""What a language says of its dates, and the formats in figures that all languages share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from toolkit.languages.date_feasts import Feast
from toolkit.languages.number_words import Manner, Names, Numerals, any_of, names
from toolkit.text.regex import NOTHING, Pattern, regex
from toolkit.text.spelling import fold


def named(*series: Names) -> str:
    """A pattern for any of the names."""
    return any_of(fold(name) for one in series for name in one) + r"\b"


ROMAN = names("I II III IV V VI VII VIII IX X XI XII")
ENGLISH_MONTHS = names(
    "January February March April May June July August September October November December"
)
# Mail and office programs put these into a document of any language.
PROGRAMS_MONTHS = (tuple(name[:3] for name in ENGLISH_MONTHS), ENGLISH_MONTHS)
PROGRAMS_WEEKDAYS = names("mon tue wed thu fri sat sun")
ODD_MARKS = r",_\\·⁄—"  # They part a date only if it has the same one twice, and a full year.
DAY, MONTH = r"(?:[12]\d|3[01]|0?[1-9])", r"(?:1[0-2]|0?[1-9])"
YEAR = r"(?:1\.?[89]|2\.?0)\d\d"
START, END = r"(?<![\w/])(?<!\d[.,-])", r"(?![\d/]|[.,-]\d)"
_MARK = r"(?: ?[/-] ?|\.)"
# Looking at the first character first spares the other tests at nearly every place.
IN_FIGURES = [
    rf"(?=\d)(?<![\w/])(?<!\d[.,]){DAY}{_MARK}{MONTH}{_MARK}"
    rf"(?:{YEAR}|(?<!\b\d\.\d\.)\d\d)(?![\d/]|[.,]\d)",
    rf"(?=\d){START}(?:{DAY}[/.-]{named(ROMAN)}[/.-](?:{YEAR}|\d\d){END}"
    rf"|(?<!\d )(?=\d\d \d\d ){DAY} {MONTH} {YEAR}\b(?! \d)"
    rf"|0[1-9]/{YEAR}{END}"
    rf"|{YEAR}[/.-]{MONTH}[/.-]{DAY}{END}"
    r"|20[0-3]\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])(?<!00)\b(?!-?\w\b))",
]
# Clauses are numbered like this too, so it needs a cue.
SHORTEST = rf"(?P<it>[1-9]\.[1-9]\.\d\d){END}"


def years(joiners: str) -> str:
    """A pattern for a year, or for a list or a span of them."""
    year = r"(?:19|20)\d\d"
    return rf"{year}(?:(?:[/-]|,\s|{joiners}){year}|[/-]\d\d){{0,6}}{END}\b"


def same_clause(stops: str) -> str:
    """A pattern for what may stand between a cue and its date. `stops` open another clause."""
    dot = r"\.(?! )|(?<=\b[a-z])\.|(?<=\b[a-z]{2})\."
    field_below = r":\s*\n(?![^\d\n]*:)"
    return rf"(?:(?!{stops})(?:{field_below}|[^\d\n.]|{dot})){{0,50}}+\s*"


@dataclass(frozen=True, eq=False)
class DateRules:
    # Each series is one way to write the twelve. A name in several is taken to be of the first.
    months: Sequence[Names]
    numerals: Numerals  # Those that a day or a year can be written in.
    spell: Callable[[str, int, Manner], str]  # ("day", "month" or "year", its number, how)
    links: frozenset[str]  # Words between the parts of one date: "of", "day".
    units: frozenset[str]  # The number before one is a length of time or an hour, and stays.
    hour_cues: frozenset[str]  # So does an hour after one of these.
    birth_cue: Pattern
    birth_after: Pattern  # Matches the text after a date of birth.
    private_cue: Pattern  # Of a death, a marriage or the like.
    list_gap: Pattern  # All that stands between two dates that share a cue.
    range_gap: Pattern  # All that stands between two days that share a month.
    weekday: Pattern
    feasts: Mapping[str, Feast]  # By a pattern without groups. The first that fits counts.
    plain_day: Callable[[date, str], str]  # What takes the place of a feast's folded name.
    law_links: tuple[str, ...]  # One stands between a law and its date.
    # These three run on the text as written, where a capital tells an Act from an act.
    law_cue: Pattern
    law_after: Pattern
    period_after: Pattern  # Shows that the date after a law's name starts a period instead.
    decade: Pattern  # Matches at a number that names a decade, and may look behind it.
    decades: Sequence[Names] = ()  # From the first of a century.
    # From winter. Only where one can replace another with no word around it changing.
    seasons: Sequence[Names] = ()
    month_ordinal: Pattern | None = None  # Matches at the ordinal of "the seventh month".
    # Of other languages. They count only inside a date: April and Marc are names too.
    borrowed_months: Sequence[Names] = PROGRAMS_MONTHS
    periods: frozenset[str] = frozenset()  # The ordinal before one stays: a quarter, a century.
    day_endings: Sequence[Mapping[int, str]] = ()  # Each series by day: the "st" of 1st.
    no_month: Pattern = NOTHING  # Matches at a month's name that is another word there.
    ordinal_dot: bool = False  # Whether a day and a year are followed by a full stop.
    month_may_lead: bool = False  # Whether some documents write 12/31/2020.
    lemmas: Mapping[str, str] = field(default_factory=dict)  # Of the inflected words of a date.

    @cached_property
    def feast(self) -> Pattern:
        """The group that matches has the place of its day in `feast_days`."""
        return regex(rf"\b(?:{'|'.join(f'({name})' for name in self.feasts)})\b")

    @cached_property
    def by_ending(self) -> dict[str, Mapping[int, str]]:
        """The first series that has each ending of a day."""
        return {end: it for it in reversed(self.day_endings) for end in it.values() if end}

    @cached_property
    def feast_days(self) -> list[Feast]:
        return list(self.feasts.values())

    @cached_property
    def by_name(self) -> dict[str, tuple[str, int, Names]]:
        """The role, number and series of each folded name."""
        found: dict[str, tuple[str, int, Names]] = {}
        roles = ("month", 1, self.months), ("season", 0, self.seasons), ("decade", 0, self.decades)
        for role, first, all_series in roles:
            for series in all_series:
                for number, name in enumerate(series, first):
                    found.setdefault(fold(name), (role, number, series))
        return found

    @cached_property
    def in_dates(self) -> dict[str, tuple[str, int, Names]]:
        """`by_name`, with the borrowed months."""
        borrowed = {
            fold(name): ("month", number, series)
            for series in reversed(self.borrowed_months)
            for number, name in enumerate(series, 1)
        }
        return borrowed | self.by_name
