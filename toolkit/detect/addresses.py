"""Street addresses, from the type of street to the door."""

import re
from collections.abc import Iterator

from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention

_LONGEST = 9
# "Calle 2 de Mayo", "Carretera N-340".
_NUMBERED = re.compile(r"\s(?:del?\s)?\d{1,2}[º°]?(?=\sde\s)|\s(?:[a-z]+\s)?[a-z]{1,3}-?\d{1,4}\b")
_AFTER_TYPE = re.compile(r"[.:]?\s{0,2}[«\"“]?")
_ABBREVIATION = re.compile(r"\.\s?")


def find_addresses(passage: Passage) -> Iterator[Mention]:
    rules = passage.language.places
    for match in rules.street_type.finditer(passage.folded):
        if found := _after_type(passage, match):
            yield found
    for match in rules.street_suffix.finditer(passage.folded):
        last = first = passage.index_at(match.start())
        while first and last - first < 4 and passage.runs_on(first):
            word = passage.words[first - 1]
            if not word.capitalised or word.folded in passage.language.function_words:
                break
            first -= 1
        if first < last:
            end = _with_number(passage, match.end())
            yield Mention(passage.words[first].start, end, "ADR", "", "pattern", 0.9)
    for index, word in enumerate(passage.words):
        if word.capitalised and index and (found := _without_type(passage, index)):
            yield found


def _with_number(passage: Passage, end: int) -> int:
    quoted = end + (passage.text[end : end + 1] in ("»", '"', "”"))
    number = passage.language.places.street_number.match(passage.folded, quoted)
    if not number:
        return end
    # A full stop that ends the sentence is not the address's.
    ends_sentence = number[0].endswith(".") and not re.match(r",| [a-z(\d]", passage.text[number.end() :][:2])
    return number.end() - ends_sentence


def _after_type(passage: Passage, street_type: re.Match[str]) -> Mention | None:
    start, sure = street_type.start(), bool(street_type["sure"])
    numbered = _NUMBERED.match(passage.folded, street_type.end())
    name_at = numbered.end() if numbered else street_type.end()
    name = _name(passage, name_at)
    end = name[-1].end if name else name_at
    full_end = _with_number(passage, end)
    has_number = full_end > end
    if not name:
        # "Gran Vía, 12" and "Apartado de Correos 45" are whole without a name.
        whole = " " in street_type[0].strip() and has_number
        road = numbered and sure and "-" in numbered[0]
        return Mention(start, full_end, "ADR", "", "pattern", 0.9) if whole or road else None
    lexicon = passage.lexicon
    ordinary = all(lexicon.is_ordinary(word.folded) for word in name)
    announced = passage.follows(passage.language.places.address_cue, start, 80)
    capitals = name[0].capitalised and not name[0].shouts
    if not all(word.capitalised for word in name):
        accepted = has_number and len(name) <= 4 and (sure or announced or not ordinary)
    elif sure:
        accepted = has_number or capitals or not ordinary or street_type[0][-1] in "./"
    elif len(street_type[0]) <= 2:
        accepted = has_number and passage.text[start].isupper() and bool(announced)
    else:
        titled = passage.text[start].isupper()
        placed = passage.follows(passage.language.places.preposition_cue, start, 12) or (
            passage.follows(passage.language.names.article_cue, start, 6)
        )
        common = all(lexicon.words.get(word.folded, 0) == 100 for word in name)
        accepted = bool(announced) or (has_number and (capitals or not common)) or (
            capitals and not ordinary
        ) or (capitals and bool(placed) and (titled or not common))  # fmt: skip
    if not accepted:
        return None
    return Mention(start, full_end, "ADR", "", "pattern", 0.91 if has_number else 0.88)


def _name(passage: Passage, offset: int) -> list[Word]:
    """The street's name, without its small words."""
    language, index = passage.language, passage.index_at(offset)
    name: list[Word] = []
    for at in range(index, min(index + _LONGEST, len(passage.words))):
        word = passage.words[at]
        gap = passage.text[offset : word.start] if at == index else passage.gap(at)
        if at == index:
            joined = bool(_AFTER_TYPE.fullmatch(gap)) and "\n\n" not in gap
        else:
            short = len(passage.words[at - 1].text) < 3 or (
                f"{passage.words[at - 1].text.lower()}." in language.abbreviations
            )
            joined = passage.runs_on(at) or bool(short and _ABBREVIATION.fullmatch(gap))
        if not joined or passage.is_label(word) or (
            name and language.places.street_number.match(passage.folded, passage.words[at - 1].end)
        ):  # fmt: skip
            break
        if word.folded in language.places.links - {"en"} or (word.folded in ("y", "a") and at == index + 1 + (not name)):
            continue
        elided = word.text.rpartition("'")[2]
        if elided[0].isupper():
            word = word._replace(text=elided)
        if word.folded in language.function_words or (name and name[0].capitalised and not word.capitalised):
            break
        name.append(word)
    return name


def _without_type(passage: Passage, index: int) -> Mention | None:
    """"Con domicilio en Alcalá 25, 2.º B"."""
    before = passage.words[index - 1]
    start = passage.words[index].start
    if len(before.text) > 2 or not passage.follows(passage.language.places.address_cue, start, 80):
        return None
    name = _name(passage, start)
    end = _with_number(passage, name[-1].end) if name else start
    return Mention(start, end, "ADR", "", "context", 0.88) if name and end > name[-1].end else None
