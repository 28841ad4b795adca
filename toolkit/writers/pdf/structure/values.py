"""A field's new value, default, options and states."""

from itertools import count

from pikepdf import Array, Dictionary, Name, Object, String

from toolkit.readers.pdf.objects import dictionary, entries_of, integer, name_of, numbers, text_of
from toolkit.readers.pdf.off_page.annotations import Annotation
from toolkit.readers.pdf.off_page.fields import Field
from toolkit.writers.pdf.structure.changes import Changes
from toolkit.writers.pdf.structure.wording import Wording


def reword_field(field: Field, wording: Wording, changes: Changes) -> dict[str, str]:
    """Return what each of its strings becomes."""
    new = {value: _new(field, value, wording) for value in field.strings}
    if field.kind == "Btn" or field.options:
        taken = {old for old, text in new.items() if text == old}
        new = {old: text if text == old else unused(text, taken) for old, text in new.items()}
    first = field.widgets[0]
    for key, values in (("/V", field.values), ("/DV", field.defaults)):
        old = first.inherited(key)
        if made := [_like(old, value, new[value]) for value in values]:
            changes.put(first.holder_of(key), key, made if isinstance(old, Array) else made[0])
    if options := [[new[part] for part in option] for option in field.options]:
        changes.put(first.holder_of("/Opt"), "/Opt", [it if it[1:] else it[0] for it in options])
        if not field.is_hidden and (chosen := numbers(first.inherited("/I"))):
            changes.put(first.holder_of("/I"), "/I", [*map(int, chosen)])
    longest = max((len(new[value]) for value in field.values), default=0)
    for widget in field.widgets:
        if longest > integer(widget.inherited("/MaxLen")) > 0:
            changes.put(widget.holder_of("/MaxLen"), "/MaxLen", longest)
        _rename_states(widget, new, field.is_hidden, changes)
    return new


def unused(text: str, taken: set[str]) -> str:
    """Masks make names and options alike, so it gets a number if it needs one. It is then taken."""
    numbered = (f"{text} {number}".strip() for number in count(1))
    text = text if text and text not in taken else next(it for it in numbered if it not in taken)
    taken.add(text)
    return text


def _new(field: Field, value: str, wording: Wording) -> str:
    """Of a field with several widgets, the first that changes decides."""
    is_drawn = field.kind == "Tx" and any(widget.sketch.has_text for widget in field.widgets)
    reword = wording.of_drawn if is_drawn else wording.of
    return next((new for it in field.texts_for(value) if (new := reword(it) or "") != value), value)


def _like(old: Object | None, value: str, new: str) -> Object:
    if isinstance(old, Name):
        return old if new == value else name_of(new.encode())
    return String(new)


def _rename_states(
    widget: Annotation, new: dict[str, str], is_reset: bool, changes: Changes
) -> None:
    looks = dictionary(dictionary(widget.entries.get("/AP")).get("/N"))
    renamed = Dictionary()
    for key, look in entries_of(looks).items():
        old = text_of(key)
        renamed[key if new.get(old, old) == old else name_of(new[old].encode())] = look
    if len(renamed):
        widget.entries.AP = Dictionary(N=renamed)
    if isinstance(state := widget.entries.get("/AS"), Name):
        old = text_of(state)
        changes.put(
            widget.entries, "/AS", _like(state, old, "Off" if is_reset else new.get(old, "Off"))
        )
