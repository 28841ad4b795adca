"""A surrogate that somebody has chosen, in each form that its original has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from toolkit import labels
from toolkit.document import Mention
from toolkit.languages.grammar import GIVEN, ORGANISATION, PLACE, STREET, SURNAME
from toolkit.surrogates import sources_for
from toolkit.surrogates.context import Context
from toolkit.surrogates.drawn import Edit, Standing, Surrogate
from toolkit.surrogates.name_words import INITIAL
from toolkit.text.spelling import (
    cased_like,
    compact,
    fold,
    initial_of,
    key,
    punctuated_like,
)


@dataclass(frozen=True)
class Wish:
    """`text` is for the fullest form. The rest says what the other forms take from it."""

    text: str  # Empty for a label.
    drawn: str = ""  # What the fullest form would have had.
    # Of a person, by role and rank. A role that is left out keeps its drawn words.
    name: Mapping[str, Sequence[str]] = field(default_factory=dict)
    gender: str = ""
    pieces: Mapping[str, str] = field(default_factory=dict)  # By the key of what was drawn.


class WishedContext(Context):
    wish: Wish | None = None
    towns: Mapping[str, str] = {}  # Chosen ones, which addresses and companies take too.
    gives_names = False  # As lemmas: Jović, where a treebank has the adjective Jovićev.

    @cached_property
    def edits(self) -> dict[Mention, Sequence[Edit]]:
        """As they were drawn."""
        return {}

    def edited(self, mention: Mention, edits: Sequence[Edit], identity: str) -> Surrogate:
        self.edits[mention], wish = edits, self.wish
        if not (wish and wish.text):
            edits = [self._with(it, self.towns) if it.kind == PLACE else it for it in edits]
        elif wish.name and any(edit.standing for edit in edits):
            edits = self._of_person(edits, wish)
        elif edits and all(key(edit.uninflected) in wish.pieces for edit in edits):
            edits = [self._with(edit, wish.pieces) for edit in edits]
        else:
            edits = [self._whole(mention, edits, wish.text)]
        if self.gives_names:
            edits = [edit._replace(lemma=edit.name or edit.lemma) for edit in edits]
        return super().edited(mention, edits, identity)

    def _with(self, edit: Edit, pieces: Mapping[str, str]) -> Edit:
        new = pieces.get(key(edit.uninflected))
        return edit if new in (None, edit.uninflected) else self._inflected(edit, str(new))

    def _inflected(self, edit: Edit, name: str) -> Edit:
        old, text, lemma = self.text[edit.start : edit.end], name, name
        if edit.kind:
            how = edit.kind, name, edit.inflection, edit.gender
            text, lemma = self.grammar.inflect(*how), self.grammar.lemma_of(*how)
        return edit._replace(text=_as_loud(old, text), lemma=lemma)

    def _whole(self, mention: Mention, edits: Sequence[Edit], text: str) -> Edit:
        original = super().edited(mention, edits, "").original_lemma
        whole = Edit(mention.start, mention.end, "", original_lemma=original)
        # Only a name that is all of its mention, or a person's, shows the case of the whole.
        fills = len(edits) == 1 and edits[0][:2] == mention[:2] and edits[0].kind != STREET
        if edits and (fills or mention.label == "PER") and text[0].isupper():
            kind = PLACE if edits[-1].kind == PLACE else ORGANISATION
            inflection = edits[-1].inflection if ":" not in edits[-1].inflection or fills else ""
            whole = whole._replace(kind=kind, inflection=inflection)
        ends_sentence = self.text.startswith(".", mention.end)
        return self._inflected(whole, text.removesuffix(".") if ends_sentence else text)

    def _of_person(self, edits: Sequence[Edit], wish: Wish) -> list[Edit]:
        slots = [_slot(wish, standing) for standing in _standings(edits)]
        if not any(slots):  # It has only words that the new name lacks.
            first = next(at for at, edit in enumerate(edits) if edit.standing)
            own = wish.name.get(edits[first].kind)
            slots = [edit.standing and "" for edit in edits]
            slots[first] = own[-1] if own else next(filter(None, wish.name.values()))[0]
        written: list[Edit] = []
        for at, (edit, slot) in enumerate(zip(edits, slots, strict=True)):
            if slot is None:
                written.append(edit)
            elif slot:
                written.append(self._named(edit, slot, wish.gender))
            elif any(it.text for it in written):  # It goes with the hyphen or particle before it.
                written.append(edit._replace(start=written[-1].end, text="", lemma=""))
            else:
                written.append(edit._replace(end=edits[at + 1].start, text="", lemma=""))
            if at and written[-1].start < written[-2].end:
                written[-2] = written[-2]._replace(end=written[-1].start)
        return written

    def _named(self, edit: Edit, slot: str, gender: str) -> Edit:
        words = slot.split()
        if not edit.kind:
            return edit._replace(text=initial_of(next(filter(str.istitle, words), slot)))
        edit = edit._replace(gender=gender or edit.gender)
        each = [self._inflected(edit._replace(kind="") if w.islower() else edit, w) for w in words]
        text, lemma = " ".join(it.text for it in each), " ".join(it.lemma for it in each)
        edit = edit._replace(text=text, lemma=lemma)
        particle = f"{edit.standing.particle} " if edit.standing else " "
        start = edit.start - len(particle)
        if particle == " " or fold(self.text[start : edit.start]) != particle:
            return edit
        original = self.text[start : edit.start] + edit.original_lemma
        return edit._replace(start=start, original_lemma=original)


class WishedSources:
    """Every mention is replaced: by the wish, or else by what is drawn, or else by its label."""

    def __init__(self, context: WishedContext, entity: str) -> None:
        """Without an `entity`, each mention means whoever its words show."""
        self._context, self._entity, self._sources = context, entity, sources_for(context)

    def draw(self, mention: Mention, original: str) -> tuple[Surrogate, str]:
        drawn, entity = self._sources.draw(mention, original)
        wish = self._context.wish
        if wish and not (wish.text and drawn.text and mention.label in labels.NAMES_AND_ADDRESSES):
            drawn = Surrogate(_spelt_like(drawn.text, mention.label, wish), drawn.identity)
        return drawn, self._entity or entity

    def says_nothing(self, mention: Mention) -> bool:
        return False


def _standings(edits: Sequence[Edit]) -> Iterator[Standing | None]:
    """Initials that stood for nobody known stand for the words that the form lacks."""
    spelt = {edit.standing.role for edit in edits if edit.standing} - {INITIAL}
    letters = 0
    for edit in edits:
        if not edit.standing or edit.standing.role != INITIAL or len(spelt) > 1:
            yield edit.standing
            continue
        role = SURNAME if GIVEN in spelt or (letters and not spelt) else GIVEN
        yield Standing(role, letters - (role == SURNAME and not spelt), "")
        letters += 1


def _slot(wish: Wish, standing: Standing | None) -> str | None:
    """None keeps what was drawn, and an empty one drops the word."""
    if not standing or standing.role not in wish.name:
        return None
    return "".join(wish.name[standing.role][standing.rank : standing.rank + 1])


def _as_loud(original: str, text: str) -> str:
    are_initials = len(compact(original)) < 3 or original.count(".") > 1
    return text if original.islower() or are_initials else cased_like(original, text)


def _spelt_like(drawn: str, label: str, wish: Wish) -> str:
    """A number's other spellings keep their own punctuation."""
    is_number = label in labels.NUMBERS or (label == "CONTACT" and "@" not in wish.text)
    if not is_number or drawn == wish.drawn or not wish.text:
        return wish.text
    fits = sorted(compact(drawn)) == sorted(compact(wish.drawn))
    if fits and len(compact(drawn)) == len(compact(wish.text)):
        return punctuated_like(drawn, compact(wish.text))
    return wish.text
