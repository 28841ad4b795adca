"""Who is who: groups the forms of names into people."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.spelling import nearest
from toolkit.surrogates.context import Context
from toolkit.surrogates.names import GIVEN, INITIAL, SURNAME, Name, Part, read_names

_LOOKALIKES = str.maketrans("l1j0cg5", "iiioeqs")


@dataclass(eq=False)
class Person:
    given: tuple[str, ...]
    surnames: tuple[str, ...]
    gender: str  # f, m or empty.
    first_seen: int


def identify_people(context: Context) -> list[tuple[Name, Person]]:
    """Each name with the person meant. Parts come back with that person's words and roles."""
    names = read_names(context)
    _undo_misreadings(context, names)
    by_word: dict[str, list[Person]] = defaultdict(list)
    settled: dict[object, Person] = {}
    pairs = []
    # The fullest forms found the people; shorter ones join them.
    for name in sorted(names, key=lambda n: -len(n.words(GIVEN) + n.words(SURNAME))):
        gender = _gender(context, name)
        form = (tuple((part.word, part.role) for part in name.parts), gender)
        if form not in settled:
            settled[form] = _known(name, gender, by_word) or _new(name, gender, by_word)
        person = settled[form]
        person.gender = person.gender or gender
        name.parts = _as_parts_of(name, person) or name.parts
        pairs.append((name, person))
    return pairs


def _new(name: Name, gender: str, by_word: dict[str, list[Person]]) -> Person:
    person = Person(name.words(GIVEN), name.words(SURNAME), gender, name.mentions[0].start)
    words = person.given + person.surnames
    for word in {*words, *(word[0] for word in words[:1])}:
        by_word[word].append(person)
    return person


def _known(name: Name, gender: str, by_word: dict[str, list[Person]]) -> Person | None:
    spelt = name.words(GIVEN) + name.words(SURNAME)
    sharing = min((by_word[word] for word in spelt or name.words(INITIAL)[:1]), key=len, default=[])
    here = name.mentions[0].start
    best, best_rank = None, None
    for person in sharing:
        parts = _as_parts_of(name, person)
        # Without a title, a lone word's gender is only a guess about its role.
        sure = name.gender or (gender if len(spelt) > 1 else "")
        if parts is None or (sure and person.gender not in ("", sure)):
            continue
        same_roles = all(
            old.role in (INITIAL, new.role) for old, new in zip(name.parts, parts, strict=True)
        )
        leads = all(p.word in person.given[:1] + person.surnames[:1] for p in parts)
        if spelt and same_roles and gender and person.gender not in ("", gender):
            continue
        rank = (same_roles, leads, person.first_seen <= here, -abs(here - person.first_seen))
        if best_rank is None or rank > best_rank:
            best, best_rank = person, rank
    return best


def _as_parts_of(name: Name, person: Person) -> list[Part] | None:
    """The name's parts as a form of this person's name, or None if it cannot be one."""
    free = [(GIVEN, word) for word in person.given] + [(SURNAME, word) for word in person.surnames]
    parts: dict[int, Part] = {}
    for at, part in sorted(enumerate(name.parts), key=lambda pair: pair[1].role == INITIAL):
        initial = part.role == INITIAL
        fitting = [slot for slot in free if (slot[1][0] if initial else slot[1]) == part.word]
        if not fitting:
            return None
        slot = next((slot for slot in fitting if slot[0] == part.role), fitting[0])
        free.remove(slot)
        parts[at] = part._replace(role=slot[0], word=slot[1])
    ordered = [parts[at] for at in sorted(parts)]
    surnames = tuple(part.word for part in ordered if part.role == SURNAME)
    given = [part.word for part in ordered if part.role == GIVEN]
    # Ana Gil is not Ana Pérez Gil, nor María José Gil José María Gil.
    if len(ordered) > 1 and surnames != person.surnames[: len(surnames)]:
        return None
    return ordered if given == sorted(given, key=person.given.index) else None


def _gender(context: Context, name: Name) -> str:
    given = name.words(GIVEN)
    bearers = context.lexicon.given.get(given[0]) if given else None
    if not bearers:
        return name.gender
    usual = max(bearers, key=bearers.__getitem__)
    # A title decides for Trinidad and Andrea; before Ana, "D." is a slip.
    slip = bearers[usual] > 1000 and bearers.get(name.gender, 0) < 15
    return usual if not name.gender or slip else name.gender


def _undo_misreadings(context: Context, names: Sequence[Name]) -> None:
    """Only a word that no lexicon has can be a misreading, so Mario and María stay two."""
    counts = Counter(part.word for name in names for part in name.parts if part.role != INITIAL)
    real = [word for word, _ in counts.most_common() if context.lexicon.is_known(word)]
    by_look: dict[str, str] = {}
    for word in [*real, *(word for word, _ in counts.most_common())]:
        by_look.setdefault(_look(word), word)
    meant = {}
    for word in counts.keys() - set(real):
        near = nearest(word, real)
        alike = by_look[_look(word)]
        meant[word] = near[0] if near and alike == word else alike
    for name in names:
        name.parts = [part._replace(word=meant.get(part.word, part.word)) for part in name.parts]


def _look(word: str) -> str:
    return re.sub("rn|nn", "m", word).translate(_LOOKALIKES)
