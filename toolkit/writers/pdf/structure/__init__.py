"""Everything in a PDF but what its pages draw: its text is pseudonymised, and the rest removed."""

from pikepdf import Dictionary, Pdf

from toolkit.readers.pdf.objects import descendants, dictionaries, dictionary
from toolkit.readers.pdf.off_page.appearances import shown_appearance
from toolkit.readers.pdf.off_page.shown import Shown
from toolkit.readers.pdf.off_page.survey import Survey
from toolkit.writers.pdf.structure.changes import Changes
from toolkit.writers.pdf.structure.forms import revise_form
from toolkit.writers.pdf.structure.losses import lost_from_catalog, lost_with
from toolkit.writers.pdf.structure.metadata import describe
from toolkit.writers.pdf.structure.navigation import Navigation
from toolkit.writers.pdf.structure.picture_data import strip_picture
from toolkit.writers.pdf.structure.pruning import Pruner
from toolkit.writers.pdf.structure.tags import rename_tags
from toolkit.writers.pdf.structure.values import unused
from toolkit.writers.pdf.structure.wording import Wording
from toolkit.writers.revision import Revision


class Parts:
    """Made before the pages are edited, so that it sees the file as the reader did."""

    def __init__(self, pdf: Pdf, revision: Revision) -> None:
        _number_annotations(pdf)
        shown = Shown(revision.source, revision.pages)
        self._pdf, self._statement = pdf, revision.statement
        self._survey, self._wording = Survey(pdf, shown), Wording(revision, shown)
        self._changes = Changes()

    def clean(self) -> list[str]:
        """Call it last before saving. Return the notices."""
        pdf, survey, wording, changes = self._pdf, self._survey, self._wording, self._changes
        for what in lost_from_catalog(pdf, survey):
            changes.lose(what)
        self._remove_annotations()
        self._name_what_must_be_named()
        self._reword_entries()
        revise_form(pdf, survey, wording, changes)
        Navigation(pdf, survey, wording, changes).plan()
        rename_tags(pdf, changes)
        self._prune()
        changes.apply()
        properties = {key: wording.of(text) or "" for key, text in survey.properties.items()}
        describe(pdf, properties, self._statement)
        return changes.notices()

    def _remove_annotations(self) -> None:
        gone = {it.entries.objgen for it in self._survey.annotations if it.removed_as}
        for it in self._survey.annotations:
            if it.removed_as and it.subtype != "Popup":
                self._changes.lose(it.removed_as, it.page)
            elif it.subtype != "Widget" and "/AP" in it.entries:  # It has no use for states.
                shown = shown_appearance(it.entries)
                it.entries.AP = Dictionary() if shown is None else Dictionary(N=shown)
        for page in (page.obj for page in self._pdf.pages):
            if "/Annots" in page:
                page.Annots = [it for it in dictionaries(page.Annots) if it.objgen not in gone]

    def _name_what_must_be_named(self) -> None:
        root = self._pdf.Root
        for bookmark in self._survey.bookmarks:
            self._changes.put(bookmark, "/Title", "")
        layers = dictionaries(dictionary(root.get("/OCProperties")).get("/OCGs"))
        for number, layer in enumerate(layers, 1):
            self._changes.put(layer, "/Name", str(number))
        for intent in dictionaries(root.get("/OutputIntents")):
            self._changes.put(intent, "/OutputConditionIdentifier", "Custom")

    def _reword_entries(self) -> None:
        fields = {node.objgen for it in self._survey.widgets for node in it.ancestry}
        names = {text.value for _, key, text in self._survey.entries if key == "/T"}
        renamed: dict[str, str] = {}
        for holder, key, text in self._survey.entries:
            new = self._wording.of(text)
            if key == "/T" and holder.objgen in fields and new != text.value:
                if text.value not in renamed:  # A full stop would make a group of it.
                    renamed[text.value] = unused((new or "").replace(".", ""), names)
                new = renamed[text.value]
            self._changes.put(holder, key, new)

    def _prune(self) -> None:
        """The catalog is done last, so that tags can refer only to what the pages still draw."""
        root, survey, pruner = self._pdf.Root, self._survey, Pruner()
        pruner.keep([root], "catalog")
        pruner.keep(descendants(dictionaries(root.Pages), "/Kids"), "page")
        pruner.keep((it.entries for it in survey.kept), "annotation")
        pruner.keep((node for it in survey.widgets for node in it.ancestry), "annotation")
        pruner.keep([*dictionaries(root.get("/Outlines")), *survey.bookmarks], "bookmark")
        pruner.prune()
        for picture in pruner.pictures:
            strip_picture(picture, self._pdf)
        for what in lost_with(pruner.removed_keys):
            self._changes.lose(what)


def _number_annotations(pdf: Pdf) -> None:
    """Only an indirect object can be told from its like, or be listed in a form."""
    for page in (page.obj for page in pdf.pages):
        listed = dictionaries(page.get("/Annots"))
        if not all(it.is_indirect for it in listed):
            page.Annots = [it if it.is_indirect else pdf.make_indirect(it) for it in listed]
