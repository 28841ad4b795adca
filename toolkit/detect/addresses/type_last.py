"""Streets and houses whose type comes last: "14 High Street", "Okerra kalea 6", "Savska ulica"."""

import re
from collections.abc import Iterator

from toolkit.detect.addresses.blocks import goes_on_as_address, is_person, opens_street
from toolkit.detect.addresses.extent import end_of_number, name_before, number_before
from toolkit.detect.name_words import may_be_surname
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention

_LONGEST = 5


def find_before_type(passage: Passage) -> Iterator[Mention]:
    rules = passage.language.places
    for match in rules.street_suffix.finditer(passage.folded):
        if passage.follows(rules.no_street_cue, match.end(), 64):
            continue
        index, end = passage.index_at(match.start()), end_of_number(passage, match.end())
        if rules.number_first and _opens_name(passage, index):
            continue
        if rules.number_first:
            found = _numbered(passage, match, index) or _unnumbered(passage, match, index)
        else:
            found = _before_number(passage, match, index, has_number=end > match.end())
        if found:
            yield found._replace(end=end)


def _before_number(
    passage: Passage, street_type: re.Match[str], index: int, has_number: bool
) -> Mention | None:
    name = name_before(passage, index, with_links=False)
    # "Glavna ulica" may have its capital from its place in the sentence.
    if name and (has_number or passage.is_proper(name[-1]) or not _is_everyday(passage, name)):
        return Mention(name[0].start, street_type.end(), "ADR", "", "pattern", 0.9)
    return None


def _numbered(passage: Passage, street_type: re.Match[str], index: int) -> Mention | None:
    """Between a number and a type, any words in the type's case are the name."""
    language, type_word = passage.language, passage.words[index]
    for at in range(index - 1, max(index - _LONGEST, 0) - 1, -1):
        word, name = passage.words[at], passage.words[at:index]
        small = word.folded in language.function_words and word.text != "The"
        if not passage.runs_on(at + 1) or small or (type_word.capitalised > word.capitalised):
            break
        if not (number := number_before(passage, word.start)):
            continue
        found = Mention(number[0], street_type.end(), "ADR", "", "pattern", 0.91)
        if word.capitalised:
            likely = street_type["sure"] or (
                type_word.capitalised and not _opens_title(passage, found.end)
            )
        else:  # "A 30 mph road" is none.
            likely = street_type["sure"] and len(word.text) > 3 and not _is_everyday(passage, name)
        return found if likely or _is_placed(passage, found) else None
    return None


def _unnumbered(passage: Passage, street_type: re.Match[str], index: int) -> Mention | None:
    type_word = passage.words[index]
    titled = passage.follows(passage.language.names.title_cue, type_word.start)  # Mr Lane.
    name = _name(passage, index) if type_word.capitalised and not titled else []
    if not name:
        return None
    found = Mention(name[0].start, street_type.end(), "ADR", "", "pattern", 0.88)
    if _may_be_person(passage, name, type_word):  # Della Street, or John Street?
        return found._replace(confidence=0.7) if street_type["sure"] else None
    if _is_placed(passage, found):
        return found
    if _is_everyday(passage, name) and (type_word.shouts or _opens_title(passage, found.end)):
        return None
    if street_type["sure"] and name[-1].folded not in passage.language.function_words:
        return found
    # A town or a company of that name is the better guess, and a lone surname the worse.
    after_preposition = passage.follows(passage.language.places.preposition_cue, found.start, 12)
    likely = after_preposition and not type_word.shouts and not _opens_title(passage, found.end)
    return found._replace(confidence=0.78) if likely else None


def _name(passage: Passage, index: int) -> list[Word]:
    """Next to its type, any word is a name: Hospital Lane, The Green."""
    before = passage.words[index - 1]
    if not before.capitalised or not passage.runs_on(index):
        return []
    if before.folded in passage.language.function_words:
        return [before] * bool(passage.follows(passage.language.names.article_cue, before.end + 1))
    name = [*name_before(passage, index - 1, with_links=False), before]
    # The first word of a sentence, but not that of an address's line.
    starts_line = passage.text[name[0].start - 1 : name[0].start] in ("", "\n", "\t")
    verb = passage.opens_sentence(name[0]) and not starts_line and _is_everyday(passage, name[:1])
    return name[1:] if verb and len(name) > 2 else name


def _may_be_person(passage: Passage, name: list[Word], type_word: Word) -> bool:
    """Tells "Rose Hill" from "Rose Cottage" and from "Laurence House, 1 Mill Road"."""
    if passage.follows(passage.language.names.title_cue, name[0].start):
        return True
    before_street = passage.text.startswith(", ", type_word.end) and opens_street(
        passage, type_word.end + 2
    )
    is_surname = may_be_surname(passage, type_word) and not before_street
    return is_surname and is_person(passage, [*name, type_word])


def _is_placed(passage: Passage, street: Mention) -> bool:
    announced = passage.follows(passage.language.places.address_cue, street.start, 80)
    return bool(announced) or goes_on_as_address(passage, street.end)


def _opens_name(passage: Passage, index: int) -> bool:
    """St and Dr are titles too: "Bury St Edmunds", "on 4 May Dr Hale"."""
    word, after = passage.words[index], passage.words[index + 1 : index + 2]
    if not after or not after[0].capitalised or passage.gap(index + 1) not in (" ", ". "):
        return False
    if passage.follows(passage.language.names.title_cue, after[0].start):
        return not goes_on_as_address(passage, word.end)
    saint = passage.is_saint(after[0]) and passage.gap(index + 1) == " "
    return saint and passage.lexicon.given_count(after[0].folded) > 0


def _opens_title(passage: Passage, end: int) -> bool:
    """As in "Private Street Works" and "3 County Court Judgments"."""
    index = passage.index_at(end)
    after = passage.words[index : index + 1]
    joined = after and passage.gap(index) == " " and after[0].capitalised
    return bool(joined) and _is_everyday(passage, after)


def _is_everyday(passage: Passage, words: list[Word]) -> bool:
    return all(passage.lexicon.share(word.folded) >= 90 for word in words)
