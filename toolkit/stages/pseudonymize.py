"""Replaces a tagged document's mentions, and reports each change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby
from typing import NamedTuple

from toolkit import labels, languages
from toolkit.document import Part, Store
from toolkit.options import Options
from toolkit.stages.changes import Reporter
from toolkit.stages.iob import read_mentions
from toolkit.stages.originals import Originals
from toolkit.stages.placing import place
from toolkit.stages.plan import Scope, Tagged
from toolkit.stages.rewrite import rewrite
from toolkit.stages.traces import remove_traces
from toolkit.surrogates.keys import Keys
from toolkit.writers.report import Change


class Released(NamedTuple):
    part: Part  # Its document has the pseudonymised id and file name.
    changes: list[Change]
    dropped_comments: set[str]


def pseudonymize(
    parts: Iterable[Part], secret: str, options: Options, store: Store
) -> Iterator[Released]:
    """Each document on its own."""
    for (document, whole), own in groupby(parts, lambda p: (p.document, p.last and not p.before)):
        scope = Scope(Keys(secret, document.id, document.source_hash), options)
        pseudonymizer = Pseudonymizer(scope, options)
        ready: Iterable[Part] = own
        if not whole:
            ready = store(pseudonymizer.survey(ready))
        yield from pseudonymizer.release(ready)


class Pseudonymizer:
    """For the parts of one scope. Where there are several, all are surveyed first."""

    def __init__(self, scope: Scope, options: Options) -> None:
        self._scope, self._options = scope, options
        self._in_long_documents: dict[str, str] = {}

    def survey(self, parts: Iterable[Part]) -> Iterator[Part]:
        """Hands each part on unchanged."""
        replaced = self._options.selected & labels.REPLACED
        for part in parts:
            tagged = _tagged(part)
            self._scope.survey(tagged)
            if part.before:  # An earlier part's comments may name them.
                self._in_long_documents |= {
                    tagged.text[mention.start : mention.end]: f"[{mention.label}]"
                    for mention in tagged.mentions
                    if mention.label in replaced
                }
            yield part

    def release(self, parts: Iterable[Part]) -> Iterator[Released]:
        """The parts given are used up."""
        options, with_lemmas = self._options, self._options.format != "comtext"
        for part in parts:
            document, plan = part.document, self._scope.plan(_tagged(part))
            if not part.before:
                new_id, file_name = (
                    plan.titles.get(t, t) for t in (document.id, document.file_name)
                )
                released = replace(document, id=new_id, file_name=file_name)
                reporter = Reporter(new_id)
                originals = Originals({} if part.last else self._in_long_documents)
            placed = place(part, plan.replacements, options.keep_tokens, with_lemmas)
            spellings: set[str] = set()
            rewritten = rewrite(part, placed, options.keep_tokens, spellings)
            changes = reporter.changes(part, placed, frozenset(plan.clashes))
            if options.denied:
                spellings.update(_denied_in_comments(part, options))
            originals.add(changes, spellings)
            dropped = remove_traces(rewritten, released.id, originals, options.keep_comments)
            changes += [
                Change(document.id, "", "", "", old, labels.FILE_NAME, new)._replace(
                    released_doc_id=released.id, lang=document.lang
                )
                for old, new in plan.titles.items()
                if old != new
            ]
            rewritten.document = released
            yield Released(rewritten, changes, dropped)


def _denied_in_comments(part: Part, options: Options) -> list[str]:
    """The text need not have them, and then no replacement makes them known."""
    from toolkit.knowledge.ruling import denied_in

    keys = {*options.keep_comments, "sent_id", "newpar id"}
    lines = (s.comment(k) for s in part.sentences for k in s.comments if k.rstrip("\n") in keys)
    return denied_in(" ; ".join(lines), languages.load(part.document.lang), options)


def _tagged(part: Part) -> Tagged:
    document, layout = part.document, part.document.layout
    titles = [] if part.before else [*filter(None, (document.id, document.file_name))]
    columns = (layout.lemma, layout.xpos, layout.features)
    tagged = (s for s in part.sentences if s.tags.count("O") < len(s.tags))
    cells = (s.column(at) for s in chain(part.sentences[:1], tagged) for at in columns)
    annotated = any(column.count("_") < len(column) for column in cells)
    return Tagged(
        part.text,
        read_mentions(part),
        languages.load(document.lang),
        titles,
        part.annotation if annotated else None,
    )
