"""Who is who: groups the forms of names into people."""

from collections.abc import Iterator, Sequence
from itertools import chain, filterfalse, islice, pairwise
from typing import NamedTuple

from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.surrogates.cast import FIXED, Cast, Person, ends_of, in_all
from toolkit.surrogates.context import Context
from toolkit.surrogates.name_words import INITIAL, gender_by_ending
from toolkit.surrogates.names import Form, Name, Part, form_of
from toolkit.text.spelling import fold, nearest

_NEXT_TO = 24  # Characters from a name to its alias.
# What speaks for a gender. "D." decides for Trinidad and Andrea; before Ana, it is a slip.
_BY_ENDING, _BY_USAGE, _BY_GENERIC_TITLE, _BY_NAME, _BY_TITLE, _BY_GRAMMAR = range(1, FIXED)

Identified = tuple[Person, tuple[Part, ...]]  # The parts have that person's words and roles.


class _Fit(NamedTuple):
    """How well a form of a name suits somebody. The greatest is the best."""

    same_roles: bool
    leads: bool  # It has only their first given name and their first surname.
    nearness: tuple[int, ...]  # Empty for somebody whom this text has not named yet.
    seniority: int
    identified: Identified

    @property
    def is_full(self) -> bool:
        return self.same_roles and self.leads


class Who:
    def __init__(self, context: Context) -> None:
        self._context, self._lexicon = context, context.lexicon
        self.cast = context.ledger.index(Cast)
        self._settled: dict[tuple[Form, str], Identified] = {}
        self._first_seen: dict[Person, int] = {}

    def identify(self, names: Sequence[Name]) -> list[tuple[Name, Identified]]:
        founded: list[str] = []
        found: dict[int, Identified] = {}
        # The fullest and clearest forms found the people; the others join them.
        for name in sorted(names, key=self._precedence):
            said = name.forms[0], name.title.gender
            if said not in self._settled:
                self._settled[said] = self._known(name) or self._new(name, founded)
            person, _ = found[id(name)] = self._settled[said]
            self._first_seen.setdefault(person, name.mentions[0].start)
        for bearer, alias in pairwise(names):
            if self._is_alias(bearer, alias):
                found[id(alias)][0].suggest(found[id(bearer)][0].gender, FIXED)
        for key in founded:
            self.cast.store(key)
        return [(name, found[id(name)]) for name in names]

    def _is_alias(self, bearer: Name, name: Name) -> bool:
        mention, parts = name.mentions[0], name.forms[0].parts
        if len(parts) > 1 or mention.start - bearer.mentions[-1].end > _NEXT_TO:
            return False
        cue = self._context.language.names.alias_cue
        return self._context.follows(
            cue, mention.at(mention.start + parts[0].start, mention.end), 24
        )

    def _precedence(self, name: Name) -> tuple[int, bool, bool, int]:
        words = name.forms[0].given + name.forms[0].surnames
        as_born = all(self._lexicon.bearers(w) and w not in self._lexicon.pet_names for w in words)
        # Where the lexicon is silent, endings show best which word is the surname.
        shown = as_born or any(part.inflection for part in name.forms[0].parts)
        return -len(words), not as_born, not shown, len(name.forms)

    def _known(self, name: Name) -> Identified | None:
        for form in chain(name.forms, self._otherwise_spelt(name.forms[0])):
            if (found := self._best(name, form)) and (
                form in name.forms or form.gender in ("", found[0].gender)
            ):
                self._suggest_gender(found[0], name, form)
                return found
        return None

    def _best(self, name: Name, form: Form) -> Identified | None:
        groups = [self.cast.by_word[word] for word in form.given + form.surnames]
        if not all(groups):
            return None
        groups += [self.cast.by_word[fold(p.word[0])] for p in form.parts if p.is_initial]
        seen = list(in_all(*groups, self._first_seen))
        # Beside a whole name, an initial may be that of a middle name or a parent.
        if form.given and (whole := self.cast.by_name.get(_key(form.given, form.surnames))):
            seen += [whole] * (whole not in seen)
        fits = [fit for person in seen if (fit := self._fit(name, form, person))]
        # Of those whom only other texts have, nobody goes before the first who fits fully.
        if not any(fit.is_full and fit.nearness for fit in fits):
            for person in filterfalse(self._first_seen.__contains__, in_all(*groups)):
                if fit := self._fit(name, form, person):
                    fits.append(fit)
                    if fit.is_full:
                        break
        return max(fits).identified if fits else None

    def _fit(self, name: Name, form: Form, person: Person) -> _Fit | None:
        gender = form.gender or name.title.gender
        if gender and person.gender not in ("", gender) and not form.given:
            return None
        if not (parts := _as_parts_of(form, person)):
            return None
        same_roles = parts is form.parts or all(
            a.role in (INITIAL, b.role) for a, b in zip(form.parts, parts, strict=True)
        )
        leading = person.given[:1] + person.surnames[:1]
        leads = all(part.word in leading for part in parts)
        here, seen = name.mentions[0].start, self._first_seen.get(person)
        nearness = () if seen is None else (seen <= here, -abs(here - seen))
        return _Fit(same_roles, leads, nearness, -person.number, (person, parts))

    def _new(self, name: Name, founded: list[str]) -> Identified:
        form = self._by_look(name.forms[0])
        letters = "".join(part.word for part in form.parts if part.role == INITIAL)
        # Mr and Mrs Gil are two, and so are A. Gil and L. Gil.
        gender = name.title.gender if form.surnames and not letters else ""
        apart = "" if form.given else f"{letters}.{gender}"
        key = _key(form.given, form.surnames, apart)
        if key not in self.cast.by_name:
            # An earlier document of the case may have had less of the name.
            shorter = self.cast.by_name.get(_key(form.given, form.surnames[:1]))
            person = self.cast.add(
                key, shorter.identity if shorter else key, form.given, form.surnames
            )
            if shorter:
                person.suggest(shorter.gender, shorter.sureness)
            founded.append(key)
        self._suggest_gender(self.cast.by_name[key], name, form)
        return self.cast.by_name[key], form.parts

    def _suggest_gender(self, person: Person, name: Name, form: Form) -> None:
        person.suggest(form.gender, _BY_GRAMMAR)
        person.suggest(name.title.gender, _BY_GENERIC_TITLE if name.title.generic else _BY_TITLE)
        if person.sureness >= _BY_NAME:
            return
        if person.given and (bearers := self._lexicon.given.get(person.given[0])):
            usual, other = sorted(bearers, key=bearers.__getitem__, reverse=True)
            clear = bearers[usual] > 10 * bearers[other]
            certain = bearers[usual] > 1000 and bearers[other] < 15
            person.suggest(usual, _BY_NAME if certain else _BY_USAGE if clear else _BY_ENDING)
        elif person.given and not person.gender:
            person.suggest(gender_by_ending(self._lexicon, person.given[0]), _BY_ENDING)

    def _by_look(self, form: Form) -> Form:
        """Only a word that no lexicon has can be a misreading, so Mario and María stay two."""
        unknown = [word for word in form.given + form.surnames if not self._lexicon.is_known(word)]
        return _respelt(form, {word: self.cast.looking_like(word) for word in unknown})

    def _otherwise_spelt(self, form: Form) -> Iterator[Form]:
        """With a pet name in full, or with a misreading put right."""
        for name in form.given[:1]:
            alike = self._lexicon.pet_names.get(name, [])
            if form.gender == "m" and form.surnames and name.endswith(tuple("aeo")):
                alike = [name[:-1] + vowel for vowel in "aeo"]  # Sava and Savo decline alike.
            yield from (_respelt(form, {name: other}) for other in alike)
        words = form.given + form.surnames
        unknown = [w for w in words if not (self.cast.by_word[w] or self._lexicon.is_known(w))]
        if not unknown:
            return
        others = [self.cast.by_word[word] for word in words if word not in unknown]
        meant = {}
        for word in unknown:
            # The ends of a name are where sisters' names differ: Ilinka and Milinka.
            ends = ends_of(word)
            people = (
                in_all(min(others, key=len), self.cast.by_ends[ends])
                if others
                else islice(self._first_seen, 100)
            )
            alike = [w for p in people for w in p.given + p.surnames if ends_of(w) == ends]
            meant[word] = next(iter(nearest(word, alike) if alike and len(word) > 4 else ()), word)
        yield from (self._by_look(form), _respelt(form, meant))


def _key(given: Sequence[str], surnames: Sequence[str], apart: str = "") -> str:
    return f"{' '.join(given)}|{' '.join(surnames)}|{apart}"


def _respelt(form: Form, meant: dict[str, str]) -> Form:
    if all(word == new for word, new in meant.items()):
        return form
    parts = tuple(part._replace(word=meant.get(part.word, part.word)) for part in form.parts)
    return form_of(parts, form.gender)


def _as_parts_of(form: Form, person: Person) -> tuple[Part, ...] | None:
    """The parts as a form of this person's name, or None if they cannot be one."""
    if form[1:3] == (person.given, person.surnames) and (
        form.given or len(form.parts) == len(form.surnames)
    ):
        return form.parts  # Any initial is that of a middle name or a parent.
    free = [(GIVEN, word) for word in person.given] + [(SURNAME, word) for word in person.surnames]
    parts = list(form.parts)
    for at in sorted(range(len(parts)), key=lambda at: parts[at].is_initial):
        part = parts[at]
        word = fold(part.word)
        fitting = [s for s in free if (s[1].startswith(word) if part.is_initial else s[1] == word)]
        if not fitting:
            return None
        slot = next((slot for slot in fitting if slot[0] == part.role), fitting[0])
        free.remove(slot)
        parts[at] = part._replace(role=slot[0], word=slot[1])
    _, given, surnames, _ = form_of(tuple(parts), "")
    # Ana Gil is not Ana Pérez Gil, nor María José Gil José María Gil.
    if len(parts) > 1 and surnames != person.surnames[: len(surnames)]:
        return None
    return tuple(parts) if list(given) == sorted(given, key=person.given.index) else None
