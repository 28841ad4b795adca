"""Gives a translation the surrogates that its other side has drawn."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from toolkit import labels
from toolkit.document import Mention
from toolkit.languages.alike import likeness
from toolkit.languages.rules import Language
from toolkit.surrogates.drawn import Edit, Surrogate
from toolkit.text.regex import regex
from toolkit.text.spelling import cased_like, key

_FIGURES = regex(r"\d+")
_LINK = 8  # Characters between two words of one name.
_Drawn = tuple[str, str]  # The original of one name or number, and its surrogate in no inflection.


class Said(NamedTuple):
    original: str
    surrogate: Surrogate
    entity: str
    uninflected: str  # The surrogate, as a language that inflects no name has it.


class Twins:
    """The leading side notes what it draws. The others are told what each of theirs translates."""

    def __init__(self, leader: Language, translations: Mapping[Mention, str]) -> None:
        """`translations` has the other sides' words for each of the leader's mentions."""
        self.dates: dict[tuple[int, ...], date] = {}
        self._leader, self._translations = leader, translations
        self._said: dict[Mention, Said] = {}
        self._drawn: dict[Mention, list[_Drawn]] = {}
        self._of: Mapping[Mention, Sequence[Mention]] | None = None

    def follow(self, twins: Mapping[Mention, Sequence[Mention]]) -> None:
        self._of = twins

    def is_translated(self, mention: Mention, name: str) -> bool:
        """Whether the other side has other words for a name of the leader's."""
        theirs = self._translations.get(mention) if self._of is None else None
        return bool(theirs and key(name).rpartition(" ")[2] not in key(theirs).split())

    def note(self, mention: Mention, surrogate: Surrogate, entity: str, text: str) -> None:
        if self._of is not None:
            return
        self._drawn[mention], plain, is_plain = [], surrogate.text, True
        for edit in surrogate.edits:
            old, name = text[edit.start : edit.end], edit.uninflected
            self._drawn[mention].append((key(edit.original_lemma or old), name))
            is_plain = is_plain and edit.text in plain
            plain = plain.replace(edit.text, cased_like(old, name), 1)
        plain = plain if surrogate.edits and is_plain else ""
        self._said[mention] = Said(text[mention.start : mention.end], surrogate, entity, plain)

    def said(self, mention: Mention) -> list[Said]:
        twins = self._of.get(mention, ()) if self._of else ()
        return [self._said[twin] for twin in twins if twin in self._said]

    def with_figures(self, mention: Mention, original: str, new: str) -> str:
        """A number that its twin has too changes as it did there, whatever each was taken for."""
        changed: dict[str, set[str]] = {}
        for said in self.said(mention):
            for old, drawn in _figures(said.original, said.surrogate.text):
                changed.setdefault(old, set()).add(drawn)
        figures = (
            min(changed[old]) if len(changed.get(old, ())) == 1 else own
            for old, own in _figures(original, new)
        )
        return _FIGURES.sub(lambda match: next(figures, match[0]), new)

    def adopted(
        self, mention: Mention, edits: Sequence[Edit], text: str, language: Language
    ) -> Sequence[Edit]:
        """Each with the name that its twin has drawn, in its own inflection."""
        twins = self._of.get(mention, ()) if self._of else ()
        if not (drawn := [*dict.fromkeys(it for t in twins for it in self._drawn.get(t, ()))]):
            return edits
        names = [self._alike(edit, drawn, text, language) for edit in edits]
        # What is left on each side is translated, and is taken to be in the same order.
        spare = [it for it in drawn if not any(it in own for own in names)]
        for edit, own in zip(edits, names, strict=True):
            fitting = [it for it in spare if it[1][:1].isdigit() == edit.text[:1].isdigit()]
            if fitting and not own:
                own.append(fitting[0])
                spare.remove(fitting[0])
        if mention.label in labels.ORGANISATIONS and names:  # Its twin may have lost more words.
            names[0][:] = sorted({*names[0], *spare}, key=drawn.index)
        adopted: list[Edit] = []
        last: list[_Drawn] = []
        for edit, own in zip(edits, names, strict=True):
            is_rest = bool(last) and (own == last and " " in own[0][0])
            is_more = bool(last) and not own and mention.label in ("TOP", *labels.ORGANISATIONS)
            if (is_rest or is_more) and edit.start - adopted[-1].end < _LINK:
                edit, own = edit._replace(start=adopted.pop().start, name="-"), last
            name = " ".join(new for _, new in own)
            adopted.append(_with_name(edit, name, text, language) if name else edit)
            last = own
        return adopted

    def _alike(
        self, edit: Edit, drawn: Sequence[_Drawn], text: str, language: Language
    ) -> list[_Drawn]:
        original = key(edit.original_lemma or text[edit.start : edit.end])
        if same := [it for it in drawn if it[0] == original]:
            return [it for it in same if it[1] == edit.name][:1] or same[:1]
        if same := [it for it in drawn if it[1] == edit.name]:
            return same[:1]
        scores = {
            it: sum(
                likeness(word, language, theirs, self._leader)
                for word in original.split()
                for theirs in it[0].split()
                if len(word) > 2
            )
            for it in drawn
        }
        found = [it for it in drawn if scores[it]]
        return found if " " in original else sorted(found, key=scores.__getitem__)[-1:]


def _with_name(edit: Edit, name: str, text: str, language: Language) -> Edit:
    if name == edit.uninflected:
        return edit
    old = text[edit.start : edit.end]
    name = name[0] if len(old) == 1 and old.isalpha() else name
    if not edit.kind:
        return edit._replace(text=cased_like(old, name), lemma=name, name=name)
    how = edit.kind, name, edit.inflection, edit.gender
    new = cased_like(old, language.grammar.inflect(*how))
    return edit._replace(text=new, lemma=language.grammar.lemma_of(*how), name=name)


def _figures(original: str, new: str) -> list[tuple[str, str]]:
    olds, news = _FIGURES.findall(original), _FIGURES.findall(new)
    return list(zip(olds, news, strict=True)) if len(olds) == len(news) else []
