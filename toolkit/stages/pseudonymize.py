"""Replaces a tagged document's mentions, and reports each change."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, filterfalse, groupby
from typing import NamedTuple

from toolkit import labels, languages
from toolkit.change import Change
from toolkit.document import Document, Mention, Part, Store
from toolkit.options import Options
from toolkit.stages.accounts import is_account, with_accounts
from toolkit.stages.changes import Reporter
from toolkit.stages.iob import read_mentions
from toolkit.stages.memory.pieces import PER_SEGMENT, Segments
from toolkit.stages.originals import Originals
from toolkit.stages.placing import place
from toolkit.stages.plan import Plan, Scope
from toolkit.stages.rewrite import rewrite
from toolkit.stages.tagged import Tagged
from toolkit.stages.titles import renamed
from toolkit.stages.traces import remove_traces
from toolkit.surrogates.keys import Keys


class Planned(NamedTuple):
    part: Part
    plan: Plan
    segments: Segments | None = None  # Of a memory, whose part lacks the dropped ones.


class Released(NamedTuple):
    part: Part  # Its document has the pseudonymised id and file name.
    changes: list[Change]
    dropped_comments: set[str]
    segments: Segments | None = None  # Of a memory.


def pseudonymize(
    parts: Iterable[Part], secret: str, options: Options, store: Store
) -> Iterator[Released]:
    """Each document on its own."""
    for (document, whole), own in groupby(parts, lambda p: (p.document, p.last and not p.before)):
        scope = Scope(Keys(secret, document.id, document.source_hash), options)
        pseudonymizer = Pseudonymizer(scope, options)
        ready: Iterable[Part] = own
        if document.scope == PER_SEGMENT:
            pseudonymizer.keep_segments_apart()
        elif document.scope or not whole:
            ready = store(pseudonymizer.survey(ready))
        yield from pseudonymizer.release(ready)


class Pseudonymizer:
    """For the parts of one scope. Where there are several, all are surveyed first."""

    def __init__(self, scope: Scope, options: Options) -> None:
        self._scope, self._options = scope, options
        self._in_long_documents: dict[str, str] = {}
        self._shared: Scope | None = scope

    def keep_segments_apart(self) -> None:
        """Each segment of a memory then draws its own surrogates, and nothing is surveyed."""
        self._shared = None

    def survey(self, parts: Iterable[Part]) -> Iterator[Part]:
        """Hands each part on unchanged."""
        replaced = self._options.selected & labels.REPLACED
        for part in parts:
            if part.document.scope:
                from toolkit.stages.memory.releasing import texts_in

                for tagged in texts_in(part):
                    self._scope.survey(tagged)
                yield part
                continue
            tagged = tagged_in(part, read_mentions(part))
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
        return self.write(self.plan(parts))

    def plan(self, parts: Iterable[Part]) -> Iterator[Planned]:
        for number, part in enumerate(parts):
            if not part.document.scope:
                yield Planned(part, self._plan(part))
                continue
            from toolkit.stages.memory.releasing import settle, title_of

            # A memory's parts may each be released apart.
            titles = {} if part.before and number else title_of(part, self._scope)
            kept, plan, segments = settle(part, self._shared, self._scope.keys, self._options)
            yield Planned(kept, plan._replace(titles=titles), segments)

    def write(self, planned: Iterable[Planned]) -> Iterator[Released]:
        for number, (part, plan, segments) in enumerate(planned):
            document = part.document
            titles = {old: renamed(old, own, self._scope.keys) for old, own in plan.titles.items()}
            if document.scope or not (part.before and number):
                is_whole = document.scope or part.last  # A memory's part stands alone.
                originals = Originals({} if is_whole else self._in_long_documents)
            if not (part.before and number):
                new_id, file_name = (titles.get(t, t) for t in (document.id, document.file_name))
                released = replace(document, id=new_id, file_name=file_name)
                reporter = Reporter(new_id)
            done = self._written(part, plan, released, reporter, originals)
            done.changes.extend(
                Change(document.id, "", "", "", old, labels.FILE_NAME, new)._replace(
                    released_doc_id=released.id, lang=document.lang
                )
                for old, new in titles.items()
                if old != new and not part.before
            )
            yield done._replace(segments=segments)

    def _plan(self, part: Part) -> Plan:
        mentions = read_mentions(part)
        plan = self._scope.plan(tagged_in(part, mentions))
        if "PER" in self._options.selected and any(map(is_account, mentions)):
            keys = self._scope.keys
            plan.replacements[:] = with_accounts(plan.replacements, mentions, part.text, keys)
        return plan

    def _written(
        self, part: Part, plan: Plan, released: Document, reporter: Reporter, originals: Originals
    ) -> Released:
        options, _ = self._options, part.text  # Cached before it changes.
        placed = place(part, plan.replacements, options.keep_tokens, options.format != "comtext")
        spellings: set[str] = set()
        rewritten = rewrite(part, placed, options.keep_tokens, spellings)
        changes = reporter.changes(part, placed, plan)
        if options.denied:
            spellings.update(_denied_in_comments(part, options))
        originals.add(changes, spellings)
        dropped = remove_traces(rewritten, released.id, originals, options.keep_comments)
        rewritten.document = released
        return Released(rewritten, changes, dropped)


def _denied_in_comments(part: Part, options: Options) -> list[str]:
    """The text need not have them, and then no replacement makes them known."""
    from toolkit.knowledge.ruling import denied_in

    keys = {*options.keep_comments, "sent_id", "newpar id"}
    lines = (s.comment(k) for s in part.sentences for k in s.comments if k.rstrip("\n") in keys)
    return denied_in(" ; ".join(lines), languages.load(part.document.lang), options)


def tagged_in(part: Part, mentions: Sequence[Mention]) -> Tagged:
    document, layout = part.document, part.document.layout
    titles = [] if part.before else [*filter(None, (document.id, document.file_name))]
    columns = (layout.lemma, layout.xpos, layout.features)
    tagged = (s for s in part.sentences if s.tags.count("O") < len(s.tags))
    cells = (s.column(at) for s in chain(part.sentences[:1], tagged) for at in columns)
    annotated = any(column.count("_") < len(column) for column in cells)
    return Tagged(
        part.text,
        list(filterfalse(is_account, mentions)),
        languages.load(document.lang),
        titles,
        part.annotation if annotated else None,
    )
