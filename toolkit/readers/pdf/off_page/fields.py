"""A form's fields: their values, their options, and what they are called."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from pikepdf import Dictionary

from toolkit.readers.pdf.objects import dictionary, integer, members, text_of
from toolkit.readers.pdf.off_page.annotations import Annotation
from toolkit.readers.pdf.off_page.shown import Shown
from toolkit.readers.pdf.off_page.texts import Text, Use, letters, readable

MULTILINE, COMB = 1 << 12, 1 << 24
_PASSWORD, _COMBO, _FILE = 1 << 13, 1 << 17, 1 << 20
_LONGEST_LABEL, _LONGEST_LABELLED = 60, 90
_USUAL_STATES = ("off", "on", "yes", "no")


@dataclass
class Field:
    """Widgets that show one value."""

    widgets: list[Annotation]
    kind: str  # Tx, Ch, Btn or Sig.
    flags: int
    label: str
    values: list[str]
    defaults: list[str]
    options: list[list[str]]  # What is exported, and then what is shown, if that differs.
    is_hidden: bool = False

    @property
    def is_list(self) -> bool:
        return self.kind == "Ch" and not self.flags & _COMBO

    @property
    def strings(self) -> list[str]:
        options = [part for option in self.options for part in option]
        states = [state for widget in self.widgets for state in _states(widget)]
        return list(dict.fromkeys(self.values + self.defaults + options + states))

    def lettering(self, new: Mapping[str, str] | None = None) -> str:
        """What its widgets show, or would show with `new` strings."""
        shown = (
            [it[-1] for it in self.options] if self.is_list else map(self.shown_for, self.values)
        )
        return "\n".join(new[it] if new else it for it in shown)

    def shown_for(self, value: str) -> str:
        return next((option[-1] for option in self.options if option[0] == value), value)

    def texts_for(self, value: str) -> list[Text]:
        """The current value has one for each widget, since the pages may reveal more of it."""
        if self.kind == "Btn":
            is_usual = value.lower() in _USUAL_STATES or (value.isdigit() and len(value) < 3)
            return [] if is_usual else [Text(value, Use.NAME)]
        label = self.label * (len(value) <= _LONGEST_LABELLED)  # Prose is its own context.
        if value in map(self.shown_for, self.values):
            return [Text(value, Use.VALUE, widget.place, label) for widget in self.widgets]
        label *= value in self.values + self.defaults
        return [Text(value, place=self.widgets[0].place if self.is_list else None, label=label)]

    def texts(self) -> Iterator[Text]:
        return (text for value in self.strings for text in self.texts_for(value))


def fields_of(widgets: Iterable[Annotation], shown: Shown) -> list[Field]:
    groups: dict[object, list[Annotation]] = {}
    for widget in widgets:
        holder = widget.holder_of("/V" if widget.inherited("/V") is not None else "/T")
        groups.setdefault(holder.objgen if holder.is_indirect else object(), []).append(widget)
    return [_field(group, shown) for group in groups.values()]


def _states(widget: Annotation) -> list[str]:
    """The names of the looks of a tick box or a radio button."""
    looks = dictionary(dictionary(widget.entries.get("/AP")).get("/N"))
    return [text_of(key) for key in sorted(looks.keys())]


def is_concealed(annotation: Annotation, value: str, shown: Shown) -> bool:
    """Whether text that it should show is covered up or cannot be seen."""
    there = shown.letters_at(annotation.place).letters
    if letters(value) in there:
        return False
    is_unseen = annotation.sketch.has_text and not there
    return annotation.covered or is_unseen


def _field(widgets: list[Annotation], shown: Shown) -> Field:
    first = widgets[0]
    options = [[*map(text_of, members(option))][:2] for option in members(first.inherited("/Opt"))]
    field = Field(
        widgets,
        text_of(first.inherited("/FT")),
        integer(first.inherited("/Ff")),
        _label(first.ancestry),
        values=[*map(text_of, members(first.inherited("/V")))],
        defaults=[*map(text_of, members(first.inherited("/DV")))],
        options=[option or [""] for option in options],
    )
    if field.kind == "Btn":
        field.is_hidden = any(widget.covered for widget in widgets) and bool(field.values)
    elif field.kind == "Tx" and field.flags & (_PASSWORD | _FILE):
        field.is_hidden = any(field.values + field.defaults)
    else:
        values = map(field.shown_for, field.values)
        field.is_hidden = any(is_concealed(it, value, shown) for value in values for it in widgets)
    if field.is_hidden:
        field.values, field.defaults = [], []
    return field


def _label(ancestry: list[Dictionary]) -> str:
    """The tooltip, or else the name, without the numbers that set it apart from its like."""
    for key, use in (("/TU", Use.PROSE), ("/T", Use.NAME)):
        for node in ancestry:
            label = " ".join(readable(text_of(node.get(key)), use).split())
            if len(label) <= _LONGEST_LABEL and (label := re.sub(r"[\d .:*]+$", "", label)):
                return label
    return ""
