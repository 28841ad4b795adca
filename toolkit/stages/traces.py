"""Takes out of a released document whatever leads back to the original."""

from collections.abc import Collection, Sequence
from functools import cache

from toolkit import misc
from toolkit.columns import Layout
from toolkit.document import Part, sentence_id, sentence_prefix
from toolkit.sentence import Row, Sentence
from toolkit.stages.iob import DETAILS, read_tag
from toolkit.stages.originals import Originals
from toolkit.stages.words import STRUCTURAL_MISC, put_form
from toolkit.text.regex import regex

_IDS = ("sent_id", "newpar id")
_STRUCTURAL = {"newdoc id", *_IDS, "newdoc", "newpar", "text", "lang", "page_sizes", "region"}
_OF_MEMORY = _STRUCTURAL | {"scope", "segment", "pair", "role"}
_NEVER = "source_hash"
# Boxes and offsets measure the original; Entity often holds a link to the person's page.
_TELLING_MISC = {
    *DETAILS, "Box", "TokenRange", "start_char", "end_char", "Entity", "Bridge", "SplitAnte",
}  # fmt: skip
_NAME = regex(r"#[^=\n]*=")
_KEY = regex(r"[\w.:-]{1,30}")


def remove_traces(part: Part, new_id: str, originals: Originals, keep: Collection[str]) -> set[str]:
    """Return the keys of the comments that were dropped."""
    dropped: set[str] = set()
    if part.sentences:
        _rename(part, new_id, originals)
    structural = _OF_MEMORY if part.document.scope else _STRUCTURAL
    for sentence in part.sentences:
        if not structural.issuperset(sentence.comments):
            dropped.update(_thin_comments(sentence, structural, originals, keep))
        for node in sentence.empty_nodes:
            if _is_copy(node.row, sentence.layout, originals):
                put_form(node.row, 0, sentence.layout, "_", "_")
                sentence.verbatim = ""
    if (column := part.document.layout.misc) is not None:
        _thin_misc(part.sentences, column, originals)
    return {"(free text)" if originals.tell(key) else key for key in dropped}


def _rename(part: Part, new_id: str, originals: Originals) -> None:
    old_id, first = part.document.id, part.sentences[0]
    if new_id != old_id and "newdoc id" in first.comments:
        first.set_comment("newdoc id", new_id)
    if first.comment("newdoc"):
        first.comments["newdoc"] = "# newdoc"
    old_prefix, new_prefix = sentence_prefix(old_id), sentence_prefix(new_id)
    for key in _IDS:
        lines = "\n".join([sentence.comments.get(key, "") for sentence in part.sentences])
        if new_id == old_id and not originals.tell(_NAME.sub("", lines).replace(old_prefix, "")):
            continue
        for number, sentence in enumerate(part.sentences, part.before + 1):
            value = sentence.comment(key)
            own = value.removeprefix(old_prefix)
            if originals.tell(own):
                sentence.set_comment(key, sentence_id(new_id, number))
            elif own != value and new_id != old_id:
                sentence.set_comment(key, new_prefix + own)


def _thin_comments(
    sentence: Sentence, structural: Collection[str], originals: Originals, keep: Collection[str]
) -> list[str]:
    dropped = []
    for repeated in [key for key in sentence.comments if key not in structural]:
        key, value = repeated.rstrip("\n"), sentence.comment(repeated)
        if key in keep and key not in structural and key != _NEVER:
            if value:
                sentence.set_comment(repeated, originals.replaced_in(value))
            continue
        del sentence.comments[repeated]
        if key != _NEVER:
            named = value and _KEY.fullmatch(key)
            dropped.append(key if named else "(free text)")
    return dropped


def _is_copy(row: Row, layout: Layout, originals: Originals) -> bool:
    """An empty node may repeat a word that was replaced."""
    tag = row[layout.tag] if layout.tag else misc.tag(row[layout.misc or 0])
    words = " ".join(row[at] for at in (layout.form, *layout.lemmas, *layout.unknown))
    return bool(read_tag(tag)[0]) or originals.tell(words)


def _thin_misc(sentences: Sequence[Sentence], column: int, originals: Originals) -> None:
    @cache
    def harmless(item: str) -> str:
        key, _, value = item.partition("=")
        if key in ("SpacesAfter", "SpacesBefore") and originals.tell(value.replace("\\s", " ")):
            return f"{key}={misc.escape(misc.unescape(value) or ' ')}"
        tells = key not in STRUCTURAL_MISC and (
            key in _TELLING_MISC or originals.tell(value or key)
        )
        return "" if tells else item

    @cache
    def thinned(items: str) -> str:
        return misc.cell_of(filter(None, map(harmless, misc.items_of(items))))

    for sentence in sentences:
        old = sentence.column(column)
        if (new := list(map(thinned, old))) != old:
            sentence.set_column(column, new)
        for row in sentence.other_rows():
            if (items := thinned(row[column])) != row[column]:
                row[column], sentence.verbatim = items, ""
