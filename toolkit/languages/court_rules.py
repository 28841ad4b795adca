"""What a language supplies so that a published decision can name courts and officials.

The patterns run on an outline of the text: it is folded, and each mention is filled with the
mark of its kind. A `*_cue` ends where a mention starts; an `*_after` starts where it ends.
Those that keep something must be narrow, and those that forbid keeping it may be wide.
"""

from typing import NamedTuple

from toolkit.text.regex import NOTHING, Pattern, regex

NAME, TOWN, STREET, ID, CONTACT, COURT = "\x01\x02\x03\x04\x05\x06"

OPENS = r"(?:(?<![^\n])[ \t]{0,80}+|(?<=[.;] )|(?<=\t)|(?<=  ))"  # A line, a sentence or a cell.
CLOSES = r"(?= ?(?:[,.;)\t\n]|  |\Z))"
GAP = r"[ \t]{0,40}+\n?[ \t]{0,40}+"
NO_NAME_NEXT = rf"(?! ?:|[ ,]{{0,3}}(?:[a-zª]{{1,4}}\.? ){{0,3}}{NAME})"


def ending(pattern: str) -> Pattern:
    """Unlike `rules.cue`, it may begin with a space or a mark."""
    return regex(rf"(?:(?<![^\W_])|(?![^\W_]))(?:{pattern})\Z")


class CourtRules(NamedTuple):
    # An office. These groups, where they take part, qualify it. `many`: a list follows. `idle`:
    # it does not count. `title`: only with a capital. `oblique`: only if the name is declined.
    # `governed`: a preposition, so that the name may be the subject of what follows.
    office_cue: Pattern
    apposition_cue: Pattern  # An office and a comma. It counts if the name ends its clause.
    chair_cue: Pattern  # Whoever presides; a judge if a list of judges follows.
    office_after: Pattern  # Its group `many` covers the list that the name ends.
    # A party, a witness, a victim, a relative or a lawyer. With `governed` and a comma, a new
    # clause may follow: "for the claimant, Judge Hale ruled".
    private_cue: Pattern
    private_after: Pattern  # The same, or personal details.
    list_cue: Pattern  # Nothing that stands before it belongs to the list.
    list_gap: Pattern  # All that parts two names of a list. Group `last` is its conjunction.
    # One heading over or under a signature, in group `office`, `party` or `clerk`. A clerk
    # counts only beside an office.
    caption: Pattern
    beside_signature: frozenset[str]
    court_name: Pattern  # Without its town.
    seat_link: Pattern  # All that parts a court's name from its town.
    seat_after: Pattern  # The court's name follows its town.
    dateline_cue: Pattern
    letterhead_words: frozenset[str]
    answers_after: Pattern = NOTHING  # A verb whose subject is being heard, and not judging.
    bench_gap: Pattern = NOTHING  # All that parts a judge from the list of those who sit too.
    # From an office, over the name, to the town where it is held: "notary Hale, of Otley".
    practice: Pattern = NOTHING
    office_suffix: Pattern = NOTHING  # Ends a tagged name: "Hale LJ".
