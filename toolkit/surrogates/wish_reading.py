"""Takes apart the surrogate that somebody has typed, so that other forms can follow it."""

import re
from collections.abc import Sequence

from toolkit.document import Mention
from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.languages.rules import Language
from toolkit.surrogates.drawn import Edit
from toolkit.surrogates.name_words import likeliest_roles
from toolkit.surrogates.wishes import Wish, WishedContext, WishedSources
from toolkit.text.spelling import (
    NAME_WORD,
    fold,
    key,
)


def wish_for(context: WishedContext, text: str) -> Wish:
    """The context's mentions are the fullest form: one, or the cells that hold a name."""
    sources, first = WishedSources(context, ""), context.mentions[0]
    drawn = [sources.draw(it, context.text[it.start : it.end])[0].text for it in context.mentions]
    edits = [edit for mention in context.mentions for edit in context.edits.get(mention, ())]
    if first.label == "PER":
        return _for_person(context.language, edits, text)
    return Wish(text, drawn[0], pieces=_pieces(context.text, first, edits, text))


def _for_person(language: Language, edits: Sequence[Edit], text: str) -> Wish:
    """What is no plain name, such as "A. G." or "Witness 1", is written whole in every form."""
    words, particles = list[str](), ""
    known = language.names.particles | language.names.foreign_particles
    for word in text.replace(",", " ").split():
        if fold(word) in known and (word.islower() or (words and text.isupper())):
            particles += f"{word.lower()} "
        elif len(word) > 1 and word[0].isupper() and all(map(NAME_WORD.fullmatch, word.split("-"))):
            words.append(particles + (word.title() if text.isupper() else word))
            particles = ""
        else:
            return Wish(text)
    olds = [edit for edit in edits if edit.kind and edit.standing]
    if not (words and olds) or particles:
        return Wish(text)
    roles = [edit.kind for edit in olds]
    if len(set(roles)) == 1:
        roles = roles[:1] * len(words)
    elif "," in text:
        surnames = len([w for w in text.partition(",")[0].split() if fold(w) not in known])
        roles = [SURNAME] * surnames + [GIVEN] * (len(words) - surnames)
    elif len(words) != len(olds) or (roles[0] == SURNAME and not _is_drawn(words, olds)):
        roles = likeliest_roles(language, tuple(fold(w.split()[-1]) for w in words), "", "")
    name = {}
    for role in dict.fromkeys(edit.kind for edit in olds):
        own = [word for word, its in zip(words, roles, strict=True) if its == role]
        last = sum(edit.kind == role for edit in olds) - 1
        name[role] = [*own[:last], *filter(None, [" ".join(own[last:])])]
    return Wish(text, name=name, gender=_gender(language, name.get(GIVEN, ()), olds))


def _is_drawn(words: Sequence[str], edits: Sequence[Edit]) -> bool:
    return any(key(word) == key(edit.uninflected) for word, edit in zip(words, edits, strict=True))


def _gender(language: Language, given: Sequence[str], edits: Sequence[Edit]) -> str:
    bearers = language.lexicon.given.get(fold(given[0].split()[0]), {}) if given else {}
    usual = edits[0].gender
    return usual if not bearers or bearers.get(usual) else max(bearers, key=bearers.__getitem__)


def _pieces(whole: str, mention: Mention, edits: Sequence[Edit], text: str) -> dict[str, str]:
    """Where the text has kept the words between the names and numbers, each of those."""
    starts, ends = [mention.start, *(it.end for it in edits)], [*(it.start for it in edits)]
    gaps = (whole[start:end] for start, end in zip(starts, [*ends, mention.end], strict=True))
    pattern = "(.+?)".join(" ".join(map(re.escape, re.split(r"\s+", gap))) for gap in gaps)
    if len(edits) > 8 or not (match := re.fullmatch(pattern, text, re.IGNORECASE)):
        return {}
    pieces: dict[str, str] = {}
    for edit, new in zip(edits, match.groups(), strict=True):
        drawn = edit.uninflected
        if key(new) in (key(drawn), key(edit.lemma)):
            new = drawn
        elif new.isupper() and edit.text.isupper() and not drawn.isupper():
            new = new.title()
        if pieces.setdefault(key(drawn), new) != new:
            return {}
    return pieces
