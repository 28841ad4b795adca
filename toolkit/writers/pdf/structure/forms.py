"""A form that still works, and whose values agree with what its pages show."""

import re

from pikepdf import Dictionary, Name, Pdf

from toolkit.readers.pdf.objects import dictionaries, dictionary, integer, text_of
from toolkit.readers.pdf.off_page.annotations import DRAWN, HIDDEN, Annotation
from toolkit.readers.pdf.off_page.appearances import shown_appearance, sketch_of
from toolkit.readers.pdf.off_page.fields import COMB, Field
from toolkit.readers.pdf.off_page.survey import Survey
from toolkit.readers.pdf.off_page.texts import letters
from toolkit.writers.pdf.structure.changes import Changes
from toolkit.writers.pdf.structure.redrawing import FONT, Redrawer
from toolkit.writers.pdf.structure.values import reword_field
from toolkit.writers.pdf.structure.wording import Wording

_SUBSET = re.compile(r"[A-Z]{6}\+(?!.*(?:Symbol|[Dd]ing))")  # One of ticks gives nothing away.


def revise_form(pdf: Pdf, survey: Survey, wording: Wording, changes: Changes) -> None:
    form, redrawer = _listing_all(pdf, survey.widgets), Redrawer(pdf)
    reworded = [(field, reword_field(field, wording, changes)) for field in survey.fields]
    # A viewer would draw these in the form's own font, which need not have their letters.
    is_foreign = any(
        new != old and new.encode("cp1252", "replace").decode("cp1252") != new
        for _, strings in reworded
        for old, new in strings.items()
    )
    draws_all = is_foreign and bool(integer(form.get("/NeedAppearances")))
    if draws_all:
        del form.NeedAppearances
    for field, strings in reworded:
        old, new = field.lettering(), field.lettering(strings)
        for widget in field.widgets:
            if field.is_hidden or widget.may_be_handwritten:
                changes.lose(HIDDEN if field.is_hidden else DRAWN, widget.page)
            if field.kind == "Btn":
                if widget.may_be_handwritten:
                    del widget.entries.AP
            elif _is_stale(field, widget, new, new != old or draws_all, wording):
                redrawer.redraw(field, widget, new)
    redrawer.fonts.finish()
    _keep_named_fonts(form, [node for it in survey.widgets for node in it.ancestry])


def _listing_all(pdf: Pdf, widgets: list[Annotation]) -> Dictionary:
    """Merging files often leaves their fields out of the form."""
    form = dictionary(pdf.Root.get("/AcroForm"))
    tops = [*dictionaries(form.get("/Fields")), *(widget.ancestry[-1] for widget in widgets)]
    form.Fields = list({top.objgen: top for top in tops if top.is_indirect}.values())
    if widgets and not isinstance(pdf.Root.get("/AcroForm"), Dictionary):
        pdf.Root.AcroForm = form
    return form


def _is_stale(field: Field, widget: Annotation, new: str, is_due: bool, wording: Wording) -> bool:
    """Whether its appearance, as the page's editor left it, fails to show `new`."""
    if field.is_hidden or widget.may_be_handwritten:
        return True
    if not new or not sketch_of(shown_appearance(widget.entries)).has_text:
        return is_due or (bool(new) and widget.sketch.has_text)
    agrees = letters(new) in letters(wording.shown_at(widget.place))
    return is_due and (not agrees or bool(field.flags & COMB) or wording.runs_over(widget.place))


def _keep_named_fonts(form: Dictionary, nodes: list[Dictionary]) -> None:
    """The other resources hold signatures, and a subset has the letters of the old values."""
    styles = (text_of(holder.get("/DA")) for holder in (form, *nodes))
    named = {font[1] for style in styles if (font := FONT.search(style))}
    for holder in (form, *nodes):
        if "/DR" in holder:
            fonts = dictionary(dictionary(holder.DR).get("/Font"))
            kept = {key: _whole(dictionary(font)) for key, font in fonts.items() if key in named}
            holder.DR = Dictionary(Font=Dictionary(kept))


def _whole(font: Dictionary) -> Dictionary:
    if not _SUBSET.match(text_of(font.get("/BaseFont"))):
        return font
    return Dictionary(
        Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding
    )
