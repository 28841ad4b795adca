"""Replaces a tagged document's mentions, and reports each change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolkit import labels
from toolkit.document import Document, Replacement
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.stages.iob import read_mentions
from toolkit.stages.plan import Scope, Tagged
from toolkit.stages.rewrite import TokenIndex, rewrite
from toolkit.stages.traces import remove_traces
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
    scope = Scope(Keys(secret, document.id, document.source_hash), options)
    in_text, renamed, _ = scope.plan(
        Tagged(raw, read_mentions(document), language, [document.id, name])
    )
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
