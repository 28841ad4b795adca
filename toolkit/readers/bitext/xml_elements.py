"""An open element, and the role and language that its place in the file gives it."""

from collections.abc import Collection
from dataclasses import dataclass

from toolkit.readers.bitext.language_tags import primary_subtag
from toolkit.readers.bitext.reading import Flow
from toolkit.readers.bitext.xml_tags import VARIANTS, Tag
from toolkit.segment import SIDE, SOURCE, TARGET

# One that loses all such children would not be valid, so it goes too.
NEEDED_CHILD = {
    "tu": "tuv",
    "alt-trans": "target",
    "match": "target",
    "matches": "match",
    "reference": "external-file",
    "glossary": "external-file",
}
_HOLD_SIDES = ("tuv", "trans-unit", "segment", "ignorable")
_HOLD_VARIANTS = (*_HOLD_SIDES, "alt-trans", "match")


@dataclass(slots=True)
class Element:
    tag: Tag
    role: str | None
    lang: str
    flow: Flow | None  # The text that its content is part of.
    first_part: int  # Where it begins in its piece's parts,
    first_found: int  # and in its texts.
    first_text: int  # Where its content's texts begin, after its attributes'.
    lost_a_child: bool = False
    has_needed_child: bool = False


class Languages:
    def __init__(self, languages: Collection[str]) -> None:
        self._ours = {*languages, SOURCE, TARGET, ""}
        self._source, self._target = SOURCE, TARGET

    def lack_the_target(self) -> bool:
        return self._target not in self._ours

    def content_of(self, tag: Tag, parent: Element) -> tuple[str | None, str, bool]:
        """Its role, its language, and whether it is a variant in one that we do not have."""
        name, holder = tag.name, parent.tag.name
        if name == "tuv":
            return tag.role, tag.lang, tag.lang not in self._ours
        if name in VARIANTS and holder in _HOLD_VARIANTS:
            if name == "seg":
                lang = parent.lang
            elif name == "target":
                lang = tag.lang or (holder == "alt-trans" and parent.tag.lang) or self._target
            else:
                lang = tag.lang or self._source
            return SIDE if holder in _HOLD_SIDES else tag.role, lang, lang not in self._ours
        if name in ("xliff", "file"):
            self._note_pair(tag)
        lang = tag.lang or (parent.lang if parent.flow is not None else "")
        return tag.role, lang if lang in self._ours else "", False

    def _note_pair(self, tag: Tag) -> None:
        """XLIFF 2 names the pair on its root, and XLIFF 1 on each file."""
        named = tag.attributes.get
        if source := named("srcLang", named("source-language")):
            self._source = primary_subtag(source) or SOURCE
            self._target = TARGET
        if target := named("trgLang", named("target-language")):
            self._target = primary_subtag(target) or TARGET
