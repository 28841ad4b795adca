"""What each word and number of an address is."""

import re
from dataclasses import dataclass
from functools import cache

from toolkit.languages.rules import Language
from toolkit.text.regex import regex
from toolkit.text.spelling import figures, fold

POSTCODE, NUMBER, LETTER, ROMAN, FLOOR = "postcode", "number", "letter", "roman", "floor"
SPELT = "spelt"  # A house number in words.
NAME, TYPE, SUFFIX, LINK, PLAIN = "name", "type", "suffix", "link", "plain"
_WORD = regex(r"\d+|[^\W\d_ºª]+(?:['’·][^\W\d_]+)*")
_ROMAN = regex("(?=..|I)X{0,3}(?:IX|IV|V?I{0,3})")
_IN_NAME = regex(r"\.?\s{0,2}|-| & | ?['’]")  # What may stand between the words of one name.
_ORDINAL_ENDING = regex("[onrt]|st|nd|rd|th|er")


@dataclass(slots=True)
class Word:
    start: int
    end: int
    text: str
    role: str
    gap: str  # Before it.
    runs_on: bool


NO_WORD = Word(0, 0, "", PLAIN, "", False)


@cache
def floors(language: Language) -> dict[str, tuple[str, ...]]:
    """For each ordinal, those that can take its place."""
    return {fold(word): tuple(words) for words in language.places.floor_words for word in words}


def words_of(language: Language, text: str) -> list[Word]:
    """A postcode or a type of street is one word, whatever spaces it has."""
    rules, folded = language.places, fold(text)
    marked = [(*m.span(), POSTCODE) for m in rules.postcode.finditer(figures(text))]
    marked += [(*span, TYPE) for span in rules.types_in(folded.replace(" /", "/ "))]
    marked += [(*m.span(), SUFFIX) for m in rules.street_suffix.finditer(f"{folded}, 0")]
    for start, end, _ in language.amounts.numerals.find(folded):
        sign = "".join(_WORD.findall(folded[:start])[-1:])
        if sign in rules.address_words and sign not in rules.street_links:
            marked.append((start, end, SPELT))
    starts = {start: (min(end, len(text)), role) for start, end, role in reversed(marked)}
    words, at = [], 0
    for match in _WORD.finditer(text):
        if (start := match.start()) >= at:
            end, role = starts.get(start) or (match.end(), _role(language, match))
            end += text.startswith("/", end) and role == TYPE
            gap, at = text[at:start], end
            runs_on = bool(_IN_NAME.fullmatch(gap))
            words.append(Word(start, end, text[start:end], role, gap, runs_on))
    for at, word in enumerate(words):
        if word.role not in (NAME, POSTCODE, SPELT) and _is_in_name(words, at):
            word.role = NAME
    # "Gran Vía" is all the name that its street has.
    for before, word, after in zip([NO_WORD, *words], words, [*words[1:], NO_WORD], strict=False):
        named = (before.role == NAME and word.runs_on) or (after.role != NUMBER and after.runs_on)
        if word.role == TYPE and not named and word.text[0].isupper():
            word.role = TYPE if rules.post_box.match(fold(word.text)) else NAME
    return words


def _role(language: Language, match: re.Match[str]) -> str:
    rules, word, folded = language.places, match[0], fold(match[0])
    before = match.string[match.start() - 1 : match.start()]
    if word.isdecimal():
        return NUMBER
    if before.isdigit() and len(word) < 3:
        return PLAIN if _ORDINAL_ENDING.fullmatch(word) else LETTER
    if before in ("'", "’") and folded == "s":
        return NAME
    if folded == "n" and match.string.startswith(("º", "°", ".º"), match.end()):
        return PLAIN
    if folded in floors(language):
        return FLOOR
    if _ROMAN.fullmatch(word):
        return ROMAN
    if len(word) == 1 and word.isupper():  # Or the article of Y Bala.
        opens = folded in language.organisations.articles and match.string[match.end() :][:1] == " "
        return NAME if opens else LETTER
    if (
        folded in rules.links
        or folded in rules.street_links
        or folded in language.names.conjunctions
    ):
        return LINK
    # "Leeds-based", but not "Tan-yr-allt" or "Rhyd-y-main".
    everyday = language.lexicon.layer(is_local=False).words
    derived = before == "-" and word.islower() and everyday.get(folded) == 100
    derived = derived and not match.string.endswith(("-y-", "-yr-"), 0, match.start())
    if folded in rules.address_words or (derived and len(word) > 3):
        return PLAIN
    return LETTER if len(word) == 1 else NAME


def _is_in_name(words: list[Word], at: int) -> bool:
    """Beside a type of street or a name, other words are names too: Calle 2 de Mayo, Park Road."""
    word, next_word = words[at], words[at + 1] if at + 1 < len(words) else NO_WORD
    before = next((w for w in reversed(words[max(at - 3, 0) : at]) if w.role != LINK), NO_WORD)
    after = next((w for w in words[at + 1 : at + 4] if w.role != LINK), NO_WORD)
    after_type, before_name = (
        word.runs_on and before.role == TYPE,
        after.runs_on and after.role == NAME,
    )
    if word.role == NUMBER:
        is_road = word.gap == "-" and before.role == NAME and len(before.text) < 4
        return is_road or (after_type and before_name)
    if not word.text[0].isupper():
        return False
    after_name = word.gap == " " and words[at - 1].role == NAME
    before_suffix = next_word.role == SUFFIX and next_word.gap == " "
    if after_name and next_word.role == NUMBER and _ROMAN.fullmatch(word.text):
        return True  # A ruler's numeral, which could be a floor's after the number.
    if word.role in (LETTER, ROMAN):
        is_initial = before_name and after.gap.startswith(".")
        return after_type or is_initial or (after_name and word.role == ROMAN)
    if word.role == LINK:
        return before_suffix or (not at and next_word.gap == " ")  # "La Rambla"
    if word.role == TYPE and words[at - 1].role == LINK and before.role == NAME:
        return not before_name  # "Virgen del Cortijo"
    ends_name = word.role == PLAIN and after_name and word.text.istitle() and after.role != NUMBER
    opens_name = before_name and (word.role == FLOOR or (word.role == SUFFIX and not after_name))
    return after_type or before_suffix or ends_name or opens_name
