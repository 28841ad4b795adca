"""Replaces a tagged document's mentions, and reports each change."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolkit import labels
from toolkit.detect.file_names import find_in_file_name
from toolkit.detect.inside import find_inside
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import Document, Mention, Replacement
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.spelling import Cleaned, key
from toolkit.stages.iob import read_mentions
from toolkit.stages.rewrite import TokenIndex, rewrite
from toolkit.stages.traces import remove_traces
from toolkit.surrogates import replacements
from toolkit.surrogates.context import Context
from toolkit.surrogates.keys import Keys
from toolkit.writers.report import Change


@dataclass
class Pseudonymized:
    document: Document
    changes: list[Change]
    name: str  # The file's name, pseudonymised like the text.
    dropped_comments: set[str]


def pseudonymize(
    document: Document, name: str, language: Language, secret: str, options: Options
) -> Pseudonymized:
    raw = document.text
    cleaned = Cleaned(raw)
    passage = Passage(cleaned.text, language)
    tagged = [
        m.at(cleaned.clean_offset(m.start), cleaned.clean_offset(m.end))
        for m in read_mentions(document)
    ]
    mentions, known = _to_replace(passage, tagged, options.selected)

    # The id and the file's name follow the text, so that they share its surrogates.
    text, name_at = cleaned.text, {}
    for title in dict.fromkeys([document.id, name]):
        name_at[title] = at = len(text) + 2
        composed = unicodedata.normalize("NFC", title)
        text += f"\n\n{composed}"
        mentions += [
            found.at(at + found.start, at + found.end)
            for found in find_in_file_name(composed, language, known)
            if found.label in options.selected
        ]
    keys = Keys(secret, document.id, document.source_hash)
    planned = list(replacements(Context(text, mentions, language, keys), options.mode))
    in_text = [
        r._replace(mention=r.mention.at(*cleaned.raw_span(*r.mention[:2])))
        for r in planned
        if r.mention.start < len(cleaned.text)
    ]
    renamed = {
        title: _renamed(title, at, planned, keys, options.mode) for title, at in name_at.items()
    }

    index = TokenIndex(document)
    changes = [_change(document.id, raw, index, replacement) for replacement in in_text]
    replaced = _originals(changes)
    changes += [
        Change(document.id, "", "", "", old, labels.FILE_NAME, new)
        for old, new in renamed.items()
        if old != new
    ]
    released = rewrite(document, index, in_text, language.abbreviations)
    dropped = remove_traces(released, renamed[document.id], replaced, options.keep_comments)
    return Pseudonymized(released, changes, renamed[name], dropped)


def _to_replace(
    passage: Passage, tagged: list[Mention], selected: frozenset[str]
) -> tuple[list[Mention], Known]:
    """The tagged mentions, those inside references and institutions, and their repeats."""
    mentions = [
        mention
        for mention in tagged
        if mention.label in selected & labels.REPLACED and not _is_kept(passage, mention)
    ]
    known = Known(passage, mentions)
    inner = [
        mention
        for container in tagged
        if container.label in labels.REPLACED_INSIDE
        for mention in find_inside(passage, container, known)
        if selected & {mention.label, container.label}
    ]
    if inner:
        mentions += inner
        known = Known(passage, mentions)
    repeats = settle(passage, known.find(passage), fixed=tagged)
    return sorted(mentions + repeats), known


def _is_kept(passage: Passage, mention: Mention) -> bool:
    """A country, or a role word such as "la Empresa"."""
    name = key(passage.text[mention.start : mention.end])
    if mention.label in labels.ORGANISATIONS:
        rules = passage.language.organisations
        return set(name.split()) <= rules.generic | rules.links | rules.roles
    return not name or (mention.label == "TOP" and name in passage.lexicon.countries)


def _renamed(title: str, at: int, planned: Sequence[Replacement], keys: Keys, mode: str) -> str:
    name = unicodedata.normalize("NFC", title)
    inside = [r for r in planned if at <= r.mention.start < at + len(name)]
    for mention, text, entity in reversed(inside):
        if mention.label != labels.AGREEMENT:
            old = name[mention.start - at : mention.end - at]
            safe = re.sub(
                r"[^\w.-]+", " " if " " in old else "_", text if mode == "surrogate" else entity
            )
            name = name[: mention.start - at] + safe.strip("_ .") + name[mention.end - at :]
    if not inside:
        return title
    # Many files would be called PER-1.
    return name if mode == "surrogate" else f"{name}_{keys.digest('file').hex()[:8]}"


def _change(document_id: str, raw: str, index: TokenIndex, replacement: Replacement) -> Change:
    mention = replacement.mention
    placed = index.touching(mention.start, mention.end)
    first, last = placed[0], placed[-1]
    return Change(
        document_id,
        first.sentence.comment("sent_id") or "",
        first.token.id.partition("-")[0],
        last.token.id.rpartition("-")[2],
        raw[mention.start : mention.end],
        mention.label,
        replacement.text,
        replacement.entity,
        mention.kind,
        first.token.get("Page"),
        mention.found_by,
        f"{mention.confidence:.2f}",
    )


def _originals(changes: Sequence[Change]) -> dict[str, str]:
    return dict(pair for change in changes for pair in _pairs(change))


def _pairs(change: Change) -> Iterator[tuple[str, str]]:
    if change.entity_group == labels.AGREEMENT:
        return
    old, new = change.original_text.split(), change.anonymized_text.split()
    yield " ".join(old), " ".join(new)
    if change.entity_group == "PER":
        words = zip(old, new if len(new) == len(old) else [" ".join(new)] * len(old), strict=True)
        yield from ((a.strip(","), b.strip(",")) for a, b in words if len(a) > 2 and a != b)
