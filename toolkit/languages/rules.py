"""What a language supplies. The engine in detect/ and surrogates/ knows only these shapes.

Unless a field says otherwise, patterns run on folded text (lower case, no diacritics). A
pattern called `*_cue` is matched against the text that ends where a candidate starts.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from toolkit.gazetteer import Gazetteer, gazetteer
from toolkit.languages.amount_rules import AmountRules
from toolkit.languages.clue import Clue
from toolkit.languages.court_rules import CourtRules
from toolkit.languages.date_rules import DateRules
from toolkit.languages.grammar import Grammar
from toolkit.languages.identifier import Identifier
from toolkit.lexicon import Lexicon, lexicon
from toolkit.text.regex import NOTHING, Pattern, regex


def any_word(words: str) -> str:
    return rf"(?:{'|'.join(words.split())})\b"


def cue(words: str, then: str = r"\s*") -> Pattern:
    return regex(rf"(?<![^\W_])(?:{words}){then}\Z")


def ends_address(no_number: str = r"(?!)", after_digit: str = "") -> Pattern:
    """`no_number` is what stands for a house without one."""
    number = rf"\d{after_digit} ?[a-h]?(?:,(?: [a-z]{{2}})?| [·(-])"
    return regex(rf"(?:\d{{5}}|(?:{no_number}),?|{number})[\s,.(·-]{{0,4}}\Z")


_ANY_ADDRESS_END = ends_address()


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class CodeCue(NamedTuple):
    """Words after which a code of any format is a mention."""

    pattern: Pattern
    label: str
    kind: str
    shortest: int = 4
    confidence: float = 0.78


class Phrase(NamedTuple):
    """A pattern whose whole match, or whose group `it`, is a mention."""

    pattern: Pattern
    label: str
    kind: str = ""
    confidence: float = 0.9
    clue: Clue | None = None  # One that opens with `(?=\d)` needs none.
    as_written: bool = False  # It needs the capitals, and so runs on the text itself.


def phrase(label: str, pattern: str, confidence: float, clue: Clue | None = None) -> Phrase:
    return Phrase(regex(pattern), label, "", confidence, clue)


class Field(NamedTuple):
    """A form's label or a table's heading, and what stands under it."""

    pattern: Pattern
    label: str
    kind: str = ""


@dataclass(frozen=True)
class NameRules:
    title_cue: Pattern
    female_cue: Pattern
    male_cue: Pattern
    surname_cue: Pattern  # Titles that go with a surname rather than a given name.
    person_cue: Pattern  # Words that often come before a name: "su hija", "me llamo".
    saint_cue: Pattern
    make_cue: Pattern  # Ends in a vehicle's make.
    namesake_cue: Pattern  # What follows names a disease, a method or a product.
    subject_cue: Pattern  # A name that is also a word means the word: "Juzgado de Paz".
    article_cue: Pattern
    word_ending: Pattern  # Marks a technical term that the word list lacks.
    particles: frozenset[str]  # Kept in the surrogate.
    foreign_particles: frozenset[str]  # Replaced like any other word of the name.
    saints: frozenset[str]  # Particles that, at the start, name a saint.
    conjunctions: frozenset[str]
    never_names: frozenset[str]  # Titles, roles and makes: they stand beside names.
    short_forms: Mapping[str, str]
    # The chance of a name with so many given names and so many surnames.
    shapes: Mapping[tuple[int, int], float]
    surname_ending: Pattern = NOTHING  # Shows a surname that the lexicon lacks, in any form.
    generic_title_cue: Pattern = NOTHING  # A man's title that women are often given too.
    agreeing_after: Pattern = NOTHING  # Words after a name; group `f` matches after a woman's.
    alias_cue: Pattern = NOTHING  # A nickname of the person just named follows.
    feast_cue: Pattern = NOTHING  # Ends in a feast day that is a name too: "na Božić".
    bare_initials: bool = False  # Initials may go without a full stop: "J E Hale".
    possessive: str = ""  # An ending that any word takes, and that is a token of its own: 's.
    plural_title_cue: Pattern = NOTHING  # It stands for each name of a list: "Cllrs".
    surname_first: bool = False  # "Marić Ana" is as usual as "Ana Marić".

    @property
    def has_two_surnames(self) -> bool:
        return self.shapes[1, 2] > self.shapes[1, 1]


@dataclass(frozen=True)
class PlaceRules:
    town_cue: Pattern  # Whatever name follows is a place.
    preposition_cue: Pattern
    court_cue: Pattern  # The town of a court follows: "Juzgado de Paz de".
    dateline: Pattern  # Follows the town at the head or foot of a letter.
    postcode: Pattern
    postcode_cue: Pattern
    address_cue: Pattern
    # Its group `sure` holds the types that are no everyday words, and its group `house`, if it has
    # one, the words that show a name to be a house's and are part of it.
    street_type: Pattern
    street_suffix: Pattern  # A type that follows the name.
    street_number: Pattern  # Number, floor and door.
    floor_words: Sequence[Sequence[str]]  # Each list holds words that can replace each other.
    number_before_street: Pattern  # Its group `it` is a number or a floor.
    address_words: frozenset[str]  # Words of that tail, which identify nobody.
    links: frozenset[str]  # Small words inside the name of a place.
    street_links: frozenset[str]
    court_after: Pattern = NOTHING  # Matches the text after the town of a court: " Crown Court".
    # For post-office boxes and public bodies; never a surrogate.
    office_postcode: Pattern = NOTHING
    address_end: Pattern = _ANY_ADDRESS_END  # A cue: the number or the postcode before a town.
    place_cue: Pattern = NOTHING  # A preposition that goes with places and not with people.
    post_box: Pattern = NOTHING  # A type of street that needs no name.
    municipality_cue: Pattern = NOTHING  # No village can follow.
    # After it a listed place is meant, though people bear its name too: "na Tari".
    landmark_cue: Pattern = NOTHING
    features: frozenset[str] = frozenset()  # Have a capital before a place's name: "Afon".
    state_words: frozenset[str] = frozenset()  # Stand beside a country's name: "Republike".
    # Ends a word that may be a town's adjective, "niškog"; its group `ending` is the case's.
    adjective: Pattern = NOTHING
    number_first: bool = False  # The number opens an address, and the postcode ends it.
    one_capital: bool = False  # A street's name may go on in lower case: "Pariskih komuna".
    numbered_street: Pattern = NOTHING  # Follows a type, and is part of the name: "2 de Mayo".
    odd_door: Pattern = NOTHING  # On the text as written: a door that `street_number` lacks.
    sure_number: Pattern = NOTHING  # What only an address has in its number: a floor, "s/n".
    street_adjective: Pattern = NOTHING  # Ends a word in lower case that cannot end a name.
    corner: Pattern = NOTHING  # Its groups `first` and `second` open the streets that meet.
    town_link: Pattern = NOTHING  # Between a street and its town, if the two are one mention.
    no_street_cue: Pattern = NOTHING  # Ends in a type that means something else: "Crown Court".

    def types_in(self, folded: str) -> list[tuple[int, int]]:
        """Where the types stand that come before a name and are no part of it."""
        return [m.span() for m in self.street_type.finditer(folded) if m.lastgroup != "house"]


@dataclass(frozen=True)
class OrganisationRules:
    legal_form: Pattern  # On the text as written.
    company_cue: Pattern
    quoted_cue: Pattern  # A name in quotation marks follows.
    goods_endings: tuple[str, ...]  # Of everyday words that name goods or a shop.
    closing_trades: frozenset[str]  # Follow the name: Abogados.
    associations: frozenset[str]
    generic: frozenset[str]  # Stand before a company's name and are no part of it.
    roles: frozenset[str]  # What a contract calls a party; with `generic`, never replaced alone.
    links: frozenset[str]
    purposes: frozenset[str]  # What a body is for follows these: "za", "for".
    bodies: frozenset[str]  # Like `associations`, say what a body is and are never its name.
    public: frozenset[str]  # The head nouns of a state and its organs.
    official: frozenset[str]  # Say which organ is meant: "Supreme".
    abstract_endings: tuple[str, ...] = ()  # Of everyday words that name a field of work.
    articles: frozenset[str] = frozenset()  # Those that open a name: "Bar La Bodega".
    feminine_ending: str = ""  # Of a company's name, where verbs agree with it.
    # On the text as written. Its group `it` is the own name of a school, a hospital or a home,
    # which points to its town and to those who go there; `place`, if that is mostly a place's.
    school: Pattern = NOTHING
    institution_cue: Pattern = NOTHING  # A public body's own name follows in quotation marks.
    trade_last: bool = False  # The trade ends a name, and does not open it: "Hale Roofing".
    leading_form: Pattern = NOTHING  # Matches a legal form that may stand before the name.
    opening_verb: Pattern = NOTHING  # Matches a word that opens a sentence and no name.
    heads_first: frozenset[str] = frozenset()  # Words of another language, which open a name.

    def ends_in_trade(self, words: Iterable[str]) -> bool:
        return self.trade_last and self.heads_first.isdisjoint(words)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    abbreviations: frozenset[str]
    name_abbreviations: frozenset[str]  # Those that stand inside names: Gral., Hnos.
    function_words: frozenset[str]
    identifiers: Sequence[Identifier]
    code_cues: Sequence[CodeCue]
    phrases: Sequence[Phrase]
    fields: Sequence[Field]
    names: NameRules
    places: PlaceRules
    organisations: OrganisationRules
    dates: DateRules
    amounts: AmountRules
    courts: CourtRules
    grammar: Grammar
    clitic: Pattern = NOTHING  # On the text as written: a token that joins the word before it.
    provisions: frozenset[str] = frozenset()  # The number after one takes a full stop: "član 5."

    @property
    def lexicon(self) -> Lexicon:
        return lexicon(self.code)

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """Words that end the name of a place or a company."""
        return self.function_words | self.names.never_names

    @cached_property
    def beside_names(self) -> frozenset[str]:
        """Words that may stand in a person's mention and do not tell who is meant."""
        rules = self.names
        return rules.particles | rules.foreign_particles | rules.never_names | rules.conjunctions

    def is_trade_word(self, word: str) -> bool:
        """Whether a word of a company's name says only what kind of company it is."""
        rules = self.organisations
        listed = word in rules.links or word in rules.associations or word in self.lexicon.trades
        return listed or (
            self.lexicon.words.get(word) == 100 and word.endswith(rules.goods_endings)
        )

    @property
    def gazetteer(self) -> Gazetteer:
        return gazetteer(self.code)
