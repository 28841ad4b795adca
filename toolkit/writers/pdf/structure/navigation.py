"""Links, bookmarks and buttons: jumps within the document stay, and no way out leads back."""

import re
from urllib.parse import quote

from pikepdf import Array, Dictionary, Name, Object, Pdf

from toolkit.readers.pdf.objects import (
    descendants,
    dictionaries,
    dictionary,
    members,
    text_of,
    tree_entries,
)
from toolkit.readers.pdf.off_page.links import Link, actions_of
from toolkit.readers.pdf.off_page.survey import Survey
from toolkit.writers.pdf.structure.changes import Changes
from toolkit.writers.pdf.structure.losses import SCRIPT
from toolkit.writers.pdf.structure.wording import Wording

_LINK = "a link that could lead back to the original"
_STEPS = ("NextPage", "PrevPage", "FirstPage", "LastPage", "GoBack", "GoForward", "Print")
_INVENTED_ADDRESS = re.compile(r"\S*\bexample\.(?:com|org|net)\b\S*", re.IGNORECASE)


class Navigation:
    """Named destinations become direct ones, since their names are made from headings."""

    def __init__(self, pdf: Pdf, survey: Survey, wording: Wording, changes: Changes) -> None:
        self._pdf, self._survey, self._wording, self._changes = pdf, survey, wording, changes
        self._pages = {page.obj.objgen for page in pdf.pages}
        tree = dictionary(pdf.Root.get("/Names")).get("/Dests")
        named = [*dictionary(pdf.Root.get("/Dests")).items(), *tree_entries(tree, "/Names")]
        self._named = {text_of(name): destination for name, destination in named}

    def plan(self) -> None:
        for holder, link in self._survey.clickable:
            self._changes.put(holder, "/Dest", self._destination(holder.get("/Dest")))
            actions = [self._action(action, link) for action in actions_of(holder)]
            self._changes.put(holder, "/A", next((it for it in actions if it is not None), None))
        opening = self._pdf.Root.get("/OpenAction")
        self._changes.put(self._pdf.Root, "/OpenAction", self._destination(opening))
        if any(
            it.get("/S") == Name.JavaScript for it in descendants(dictionaries(opening), "/Next")
        ):
            self._changes.lose(SCRIPT)

    def _destination(self, target: Object | None) -> Array | None:
        target = target.get("/D") if isinstance(target, Dictionary) else target
        target = target if isinstance(target, Array) else self._named.get(text_of(target))
        parts = members(target.get("/D") if isinstance(target, Dictionary) else target)
        objects = [it for it in parts if isinstance(it, Object) and not isinstance(it, Name)]
        is_sound = len(parts) > 1 and all(it.objgen in self._pages for it in objects)
        return Array(parts) if is_sound else None

    def _action(self, action: Dictionary, link: Link | None) -> Dictionary | None:
        match text_of(action.get("/S")):
            case "GoTo":
                target = self._destination(action)
                return None if target is None else Dictionary(S=Name.GoTo, D=target)
            case "Named" if (step := text_of(action.get("/N"))) in _STEPS:
                return Dictionary(S=Name.Named, N=Name(f"/{step}"))
            case "ResetForm" if not members(action.get("/Fields")):
                return Dictionary(S=Name.ResetForm)
            case "URI" if link and (uri := self._uri(link)):
                return Dictionary(S=Name.URI, URI=uri)
            case "URI" | "GoToR" | "GoToE" | "Launch" | "SubmitForm" | "ImportData":
                self._changes.lose(
                    _LINK, link.text.place.page if link and link.text.place else None
                )
            case "JavaScript":
                self._changes.lose(SCRIPT)
            case _:
                self._changes.lose("a button's or link's action")
        return None

    def _uri(self, link: Link) -> str | None:
        """It stays only if nothing in or under it was replaced, or if it is now nobody's."""
        place = link.text.place
        under = self._wording.changes_at(place) if place else []
        own = self._wording.changes_in(link.text)
        if not under and not own:
            is_blanked = place and self._wording.is_blanked(place)
            return link.uri if self._wording.of(link.text) and not is_blanked else None
        # Only a whole surrogate will do: what is left of the old address may be enough.
        new = next((it.new for it in under + (own or []) if _is_invented(it.new, link)), None)
        scheme = link.scheme or "https://" * ("://" not in (new or ""))
        return new and scheme + quote(new, safe="/:@?=&#+,;")


def _is_invented(address: str, link: Link) -> bool:
    is_of_its_kind = link.scheme == "mailto:" * ("@" in address)
    return is_of_its_kind and bool(_INVENTED_ADDRESS.fullmatch(address))
