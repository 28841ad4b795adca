"""Takes out of a released document whatever leads back to the original."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from toolkit.document import Document, Token, parse_comment
from toolkit.spelling import compact, fold
from toolkit.stages.extract import sentence_prefix
from toolkit.stages.iob import DETAILS

_STRUCTURAL = {"newdoc", "newpar", "text", "lang", "page_sizes", "region"}
_NEVER = {"source_hash"}
_STRUCTURAL_MISC = {"NER", "Page", "SpaceAfter", "SpacesAfter", "SpacesBefore"}
# Boxes and offsets measure the original; Entity often holds a link to the person's page.
_TELLING_MISC = {*DETAILS, "Box", "TokenRange", "start_char", "end_char", "Entity"}
_PIECE = re.compile(r"[^\W\d_]{3,}|\d{5,}")


def remove_traces(
    document: Document, new_id: str, replaced: Mapping[str, str], keep: Collection[str]
) -> set[str]:
    """`replaced` maps originals to what stands for them. Return the comment keys dropped."""
    pieces = {
        piece
        for old, new in replaced.items()
        for piece in _PIECE.findall(fold(f"{old} {compact(old)}"))
        if piece not in fold(new).split()
    }

    def tells(text: str) -> bool:
        return not pieces.isdisjoint(_PIECE.findall(fold(text)))

    @lru_cache(maxsize=4096)
    def harmless(item: str) -> bool:
        key, _, value = item.partition("=")
        return key in _STRUCTURAL_MISC or not (key in _TELLING_MISC or tells(value or key))

    dropped = set()
    old_prefix, new_prefix = sentence_prefix(document.id), sentence_prefix(new_id)
    for number, sentence in enumerate(document.sentences, 1):
        comments = []
        for line in sentence.comments:
            key, value = parse_comment(line)
            head = line[: line.rfind(value)] if value else line
            if key == "newdoc id":
                comments.append(head + new_id)
            elif key in ("sent_id", "newpar id"):
                own = value.removeprefix(old_prefix)
                kept = own if own == value else new_prefix + own
                comments.append(head + (f"{new_prefix}-{number}" if tells(own) else kept))
            elif key in _STRUCTURAL:
                comments.append(line)
            elif key in keep and key not in _NEVER:
                comments.append(head + _replace(value, replaced))
            elif key not in _NEVER:
                dropped.add(key if re.fullmatch(r"[\w.:-]{1,30}", key) and value else "(free text)")
        sentence.comments = comments
        sentence.refresh_text()
        for row in sentence.rows:
            row.misc = "|".join(filter(harmless, row.misc.split("|")))
            if "." in row.id and tells(row.form):
                _blank(row)
    document.id = new_id
    return dropped


def _blank(empty_node: Token) -> None:
    empty_node.form = "_"
    (empty_node.annotation or {}).pop("LEMMA", None)


def _replace(text: str, replaced: Mapping[str, str]) -> str:
    """In any case, and with any accents and punctuation; the longest original first."""
    new_for, letters = (
        {compact(fold(old)): new for old, new in replaced.items()},
        compact(fold(text)),
    )
    present = sorted((old for old in new_for if old and old in letters), key=len, reverse=True)
    spellings = "|".join(r"[\W_]{0,2}".join(map(re.escape, old.lower())) for old in present)
    matches = re.finditer(rf"(?<![^\W_])(?:{spellings})(?![^\W_])", fold(text)) if present else ()
    for match in reversed([*matches]):
        text = text[: match.start()] + new_for[compact(match[0])] + text[match.end() :]
    return text
