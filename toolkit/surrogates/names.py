"""Takes a personal name apart into given names, surnames and initials."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.spelling import CELL_GAP, NAME_WORD, fold, key
from toolkit.surrogates.context import Context

GIVEN, SURNAME, INITIAL = "given", "surname", "initial"
_INVERTED = 0.03  # The chance of surnames first with no comma to say so.
_HINT = 50.0


class Part(NamedTuple):
    start: int
    end: int
    word: str  # Folded.
    particle: str
    role: str


@dataclass
class Name:
    """One mention, or the cells of a row or a form that hold one name between them."""

    mentions: list[Mention]
    parts: list[Part]
    gender: str  # As a title gives it: f, m or empty.

    def words(self, role: str) -> tuple[str, ...]:
        return tuple(part.word for part in self.parts if part.role == role)


def read_names(context: Context) -> list[Name]:
    names: list[Name] = []
    cells = ""
    for mention in context.labelled({"PER"}):
        name = _read(context, mention)
        roles = {part.role for part in name.parts}
        cell = "G" if roles == {GIVEN} else "S" if roles == {SURNAME} else "-"
        if names and _completes(context, names[-1].mentions[-1], mention, cells + cell):
            names[-1].mentions.append(mention)
            names[-1].parts += name.parts
            cells += cell
        else:
            names.append(name)
            cells = cell
    return names


def _completes(context: Context, previous: Mention, mention: Mention, cells: str) -> bool:
    if cells not in ("GS", "GSS", "SS", "SG", "SSG") or mention.start - previous.end > 60:
        return False
    gap = context.text[previous.end : mention.start]
    listed = context.lexicon.given_count(key(context.text_of(previous))) > 3000  # Martín, Lucía
    if CELL_GAP.fullmatch(gap) or (cells[-1] == "G" and gap.strip() == "," and not listed):
        return True
    fields = context.language.fields
    return any(f.label == "PER" and f.kind and f.pattern.fullmatch(key(gap)) for f in fields)


def _read(context: Context, mention: Mention) -> Name:
    rules = context.language.names
    parts = list(_parts(context, mention))
    # Another tool may have tagged the title with the name.
    named = mention._replace(start=parts[0].start) if parts else mention
    gender = "f" * context.follows(rules.female_cue, named) or "m" * context.follows(
        rules.male_cue, named
    )
    spelt = [part for part in parts if part.role != INITIAL]
    comma = context.text.find(",", spelt[0].end, mention.end) if spelt else -1
    if comma >= 0:
        roles = [SURNAME if part.start < comma else GIVEN for part in spelt]
    elif spelt and parts[0].role == INITIAL and parts[-1].role != INITIAL and len(spelt) < 3:
        roles = [SURNAME] * len(spelt)
    else:
        # "Sr." goes with a surname, or with the whole name.
        formal = context.follows(rules.surname_cue, named)
        first = (SURNAME if len(spelt) == 1 else "") if formal else GIVEN if gender else ""
        roles = _likeliest(context, spelt, first, mention.kind)
    role_of = iter(roles)
    parts = [p if p.role == INITIAL else p._replace(role=next(role_of)) for p in parts]
    return Name([mention], parts, gender)


def _parts(context: Context, mention: Mention) -> Iterator[Part]:
    rules = context.language.names
    matches = list(NAME_WORD.finditer(context.text, mention.start, mention.end))
    particle: list[str] = []
    for index, match in enumerate(matches):
        word = re.sub(r"[. ]", "", fold(match[0]))
        last = index == len(matches) - 1
        dotted = context.text.startswith(".", match.end())
        if not index and not last and len(matches[1][0]) > 1 and (
            context.follows(rules.title_cue, mention._replace(start=matches[1].start()))
        ):  # fmt: skip
            continue
        if mention.kind == "initials" and not dotted and len(matches) == 1:
            yield from (
                Part(at, at + 1, c, "", INITIAL) for at, c in enumerate(word, match.start())
            )
        elif word in rules.particles | rules.conjunctions and not last and not dotted:
            particle.append(word)
        else:
            word = (
                rules.short_forms.get(word, word)
                if dotted or "ª" in word or len(word) > 2
                else word
            )
            # The full stop of "Fco." goes with it.
            end = match.end() + (dotted and not last and len(word) > len(match[0]) > 1)
            yield Part(match.start(), end, word, " ".join(particle), INITIAL * (len(word) == 1))
            particle = []


def _likeliest(context: Context, parts: Sequence[Part], first: str, every: str) -> list[str]:
    """`first` and `every` are the roles that a title and a field's label suggest."""
    lexicon, shapes = context.lexicon, context.language.names.shapes

    def chance(roles: list[str]) -> float:
        prior = shapes.get((roles.count(GIVEN), roles.count(SURNAME)), 0.001)
        prior *= _INVERTED if roles[0] == SURNAME and roles[-1] == GIVEN else 1
        prior *= _HINT ** ((roles[0] == first) + (set(roles) == {every}))
        bearers = (
            lexicon.given_count(part.word) if role == GIVEN else lexicon.surnames.get(part.word, 0)
            for part, role in zip(parts, roles, strict=True)
        )
        return math.log(prior) + sum(math.log(count + 5) for count in bearers)

    splits = [[GIVEN] * n + [SURNAME] * (len(parts) - n) for n in range(min(len(parts), 3) + 1)]
    return max(splits + [roles[::-1] for roles in splits], key=chance) if parts else []
