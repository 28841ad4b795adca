"""Takes out of a released document whatever leads back to the original."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from toolkit.document import Document, Token, parse_comment
from toolkit.spelling import fold
from toolkit.stages.extract import sentence_prefix
from toolkit.stages.iob import DETAILS

_IDS = {"newdoc id", "newpar id", "sent_id"}
_STRUCTURAL = _IDS | {"newdoc", "newpar", "text", "lang", "page_sizes", "region"}
_NEVER = {"source_hash"}
# Boxes and offsets measure the original; Entity often holds a link to the person's page.
_TELLING_MISC = {*DETAILS, "Box", "TokenRange", "start_char", "end_char", "Entity"}


def remove_traces(
    document: Document, new_id: str, replaced: Mapping[str, str], keep: Collection[str]
) -> set[str]:
    """`replaced` maps originals to what stands for them. Return the comment keys dropped."""
    words = {w for original in replaced for w in re.findall(r"[^\W_]{4,}", fold(original))}
    dropped = set()

    @lru_cache(maxsize=4096)
    def harmless(item: str) -> bool:
        key, _, value = item.partition("=")
        structural = key in ("NER", "Page", "SpaceAfter", "SpacesAfter", "SpacesBefore")
        return structural or (
            key not in _TELLING_MISC
            and words.isdisjoint(re.findall(r"[^\W_]+", fold(value or key)))
        )

    for sentence in document.sentences:
        comments = []
        for line in sentence.comments:
            key, value = parse_comment(line)
            if key in _IDS and new_id != document.id:
                forms = {sentence_prefix(document.id): sentence_prefix(new_id)}
                comments.append(
                    line.replace(value, new_id if key == "newdoc id" else _replace(value, forms), 1)
                )
            elif key in _STRUCTURAL:
                comments.append(line)
            elif key in keep and key not in _NEVER:
                comments.append(f"# {key} = {_replace(value, replaced)}" if value else line)
            elif key not in _NEVER:
                dropped.add(key if re.fullmatch(r"[\w.:-]{1,30}", key) and value else "(free text)")
        sentence.comments = comments
        sentence.refresh_text()
        for row in sentence.rows:
            row.misc = "|".join(filter(harmless, row.misc.split("|")))
            if "." in row.id and not harmless(f"Form={row.form}"):
                _blank(row)
    document.id = new_id
    return dropped


def _blank(empty_node: Token) -> None:
    empty_node.form = "_"
    (empty_node.annotation or {}).pop("LEMMA", None)


def _replace(text: str, replaced: Mapping[str, str]) -> str:
    """In any case, with or without accents; the longest original first."""
    new_for = {fold(old): new for old, new in replaced.items()}
    present = sorted((old for old in new_for if old in fold(text)), key=len, reverse=True)
    pattern = rf"(?<![^\W_])(?:{'|'.join(map(re.escape, present))})(?![^\W_])"
    for match in reversed([*re.finditer(pattern, fold(text))] if present else []):
        text = text[: match.start()] + new_for[match[0]] + text[match.end() :]
    return text
