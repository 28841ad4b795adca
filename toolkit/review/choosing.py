"""Another surrogate for one person or thing, and whether a typed one will do."""

from toolkit.knowledge.ruling import denied_in
from toolkit.review.decisions import DecisionError
from toolkit.review.draft import Draft
from toolkit.review.entities import Entity
from toolkit.review.state import State
from toolkit.surrogates.ledger import Ledger
from toolkit.text.script import in_latin
from toolkit.text.spelling import key

_ATTEMPTS, _APART = 30, 2
# These say who is who, and which names are in use.
_PEOPLE, _NAMES = "person", "name"


def another(draft: Draft, state: State, entity: Entity) -> str:
    """It depends on the present one, so asking again gives a third."""
    taken = {f"taken {at}": it for at, it in enumerate(state.tables.get(_NAMES, {}).values())}
    people = {
        name: it for name, it in state.tables.get(_PEOPLE, {}).items() if _shares(name, entity)
    }
    for attempt in range(_ATTEMPTS):
        keys = draft.keys.within(entity.name, entity.surrogate, attempt)
        # In a crowded case it may have to share a word with somebody else's surrogate.
        names = dict(taken) if attempt < _APART else {}
        tables = {_PEOPLE: dict(people), _NAMES: names}
        text = draft.drawer_anew(Ledger(keys, tables)).dictionary_form(entity.fullest)
        is_new = text and _plain(text) != _plain(entity.surrogate)
        if is_new and not (leak_in(text, entity, draft) or clash_of(text, entity, state)):
            return text
    raise DecisionError("no other surrogate could be drawn; type one")


def _shares(stored_name: str, entity: Entity) -> bool:
    return entity.label == "PER" and any(it in stored_name for it in _plain(entity.name).split())


def leak_in(text: str, entity: Entity, draft: Draft) -> str:
    """Why it cannot be released, if it cannot."""
    new, language = _plain(text), entity.fullest[0].language
    own = {_plain(form) for form in (entity.name, *entity.forms)}
    if entity.label == "PER":
        words = {word for form in own for word in form.split() if len(word) > 2}
        own |= words - language.beside_names - language.function_words - language.names.particles
    if not text.isprintable():
        return "it has a character that cannot be printed"
    if any(f" {form} " in f" {new} " for form in own if len(form) > 2 or form == new):
        return "it repeats the original; to leave that as it is, keep it"
    if draft.options.denied and denied_in(text, language, draft.options):
        return "it is on the deny list; choose another"
    return ""


def clash_of(text: str, entity: Entity, state: State) -> str:
    """Why it would be taken for another, if it would."""
    new, label = _plain(text), entity.label
    for other in state.entities.values() if label not in ("DATE", "MONEY") else ():
        if other.id != entity.id and other.label == label:
            if new == _plain(other.name):
                return "the case mentions that very one; choose another"
            if new == _plain(other.surrogate):
                return "another has that surrogate; if they are the same, merge them"
    return ""


def _plain(text: str) -> str:
    return key(in_latin(text))
