"""Numbers the bookmarks, styles and sequences whose names could tell, and what refers to them."""

import re
from collections.abc import Callable, Sequence
from itertools import count

from toolkit.readers.docx.fields import Use, arguments
from toolkit.readers.docx.markup import Element, Spot, every, remove, tag, value_of
from toolkit.writers.docx.vocabulary import Vocabulary

_BOOKMARK_KIND = re.compile(r"_Toc|_Ref|_")  # Word hides these.
_STYLE_USES = (
    "w:pStyle w:rStyle w:tblStyle w:basedOn w:next w:link w:styleLink w:numStyleLink "
    "w:defaultTableStyle w:clickAndTypeStyle"
)


class Renamer:
    """Gives one name always the same new one, which no kept name can be."""

    def __init__(self, stem: Callable[[str], str], is_kept: Callable[[str], bool]) -> None:
        self._stem, self._is_kept, self._numbers = stem, is_kept, count(1001)
        self.given: dict[str, str] = {}

    def __call__(self, name: str) -> str:
        if name.lower() not in self.given and not self._is_kept(name):
            self.given[name.lower()] = f"{self._stem(name)}{next(self._numbers)}"
        return self.given.get(name.lower(), name)


def rename(roots: Sequence[Element], links: Sequence[Spot], vocabulary: Vocabulary) -> None:
    bookmarks = Renamer(_bookmark_stem, vocabulary.is_harmless)
    others = Renamer(lambda _: "Name", vocabulary.is_harmless)
    styles = _rename_styles(roots, vocabulary)
    for spot in (spot for root in roots for spot in _bookmark_spots(root)):
        if spot.read():
            spot.write(bookmarks(spot.read()))

    def in_link(target: str) -> str:
        return "#" + bookmarks(target[1:]) if target.startswith("#") else target

    def in_formula(text: str) -> str:
        return re.sub(r"[^\W\d]\w*", lambda it: bookmarks.given.get(it[0].lower(), it[0]), text)

    ways: dict[Use, Callable[[str], str]] = {
        Use.BOOKMARK: bookmarks,
        Use.LINK: in_link,
        Use.NAME: others,
        Use.STYLES: lambda names: re.sub(r"[^,;]+", lambda it: styles(it[0]), names),
        Use.TEXT: in_formula,
    }
    for root in roots:
        for use, spot, start, end in reversed(list(arguments(root))):
            code = spot.read()
            if use in ways and not (use is Use.TEXT and code[start - 1] == '"'):
                spot.write(code[:start] + ways[use](code[start:end]) + code[end:])
    for link in links:
        link.write(in_link(link.read()))


def _bookmark_stem(name: str) -> str:
    kind = _BOOKMARK_KIND.match(name)
    return kind[0] if kind else "Bookmark"


def _bookmark_spots(root: Element) -> list[Spot]:
    marks = every(root, "w:bookmarkStart w:moveFromRangeStart w:moveToRangeStart")
    fields = (name for data in every(root, "w:ffData") for name in every(data, "w:name"))
    return [
        *(Spot(mark, tag("w:name")) for mark in marks),
        *(Spot(link, tag("w:anchor")) for link in every(root, "w:hyperlink")),
        *(Spot(name, tag("w:val")) for name in fields),
    ]


def _rename_styles(roots: Sequence[Element], vocabulary: Vocabulary) -> Renamer:
    styles = [style for root in roots for style in every(root, "w:style")]
    built_in = {
        style.get(tag("w:styleId"))
        for style in styles
        if style.get(tag("w:customStyle")) not in ("1", "true", "on")
    }
    # Word names the twin of a built-in style itself, in the user's language.
    own = {
        (value_of(style, "w:name") or "").lower()
        for style in styles
        if built_in.isdisjoint([style.get(tag("w:styleId")), value_of(style, "w:link") or ""])
    }
    names = Renamer(
        lambda _: "Style",
        lambda name: (
            vocabulary.is_harmless(name)
            if name.lower() in own
            else not vocabulary.is_personal(name)
        ),
    )
    ids: dict[str | None, str] = {}
    for style in styles:
        for name in style.findall(tag("w:name")):
            old = name.get(tag("w:val"), "")
            if (new := names(old)) != old:
                if new in ids.values():  # Two names may differ only in their case.
                    new = f"{new}x{len(ids)}"
                new = ids.setdefault(style.get(tag("w:styleId")), new)
                name.set(tag("w:val"), new)
                style.set(tag("w:styleId"), new)
        for aliases in style.findall(tag("w:aliases")):
            if not vocabulary.is_harmless(aliases.get(tag("w:val"), "")):
                remove(aliases)
    for use in (use for root in roots for use in every(root, _STYLE_USES)):
        if (key := use.get(tag("w:val"))) in ids:
            use.set(tag("w:val"), ids[key])
    return names
