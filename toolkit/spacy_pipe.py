"""The finders as a component of a user's spaCy pipeline, on that pipeline's own tokens."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any, Self

from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import filter_spans

from toolkit import labels
from toolkit.document import Mention
from toolkit.errors import explained
from toolkit.languages.identify import identify
from toolkit.options.given import StrPath
from toolkit.profiles import DEFAULT, LANGUAGES
from toolkit.stages.finding import find_mentions
from toolkit.stored_options import Options
from toolkit.system.garbage import collected_seldom

_DETAILS = ("kind", "found_by", "confidence")
_FILE = "knowledge.json"


class Pipe:
    labels = tuple(sorted(labels.ALL))

    def __init__(
        self,
        name: str,
        given: Mapping[str, Any],
        files: Mapping[str, Any],
        config: str | None,
        pipeline_lang: str,
        spans_key: str,
        overwrite: bool,
    ) -> None:
        """`given` and `files` are fields of `Options`.

        Files are read on first use: a pipeline that is being loaded has their content with it.
        """
        self.name, self._config, self._spans_key, self._overwrite = (
            name,
            config,
            spans_key,
            overwrite,
        )
        self._given = {key: value for key, value in {**given, **files}.items() if value}
        self._usual = pipeline_lang if pipeline_lang in LANGUAGES else DEFAULT
        checked = Options(**given)
        self._options = None if config or any(files.values()) else checked
        _register_details()

    @property
    def options(self) -> Options:
        if not self._options:
            config, given = self._config, self._given
            self._options = Options.from_config(config, **given) if config else Options(**given)
        return self._options

    @collected_seldom()
    @explained()
    def __call__(self, doc: Doc) -> Doc:
        _register_details()  # A process of `nlp.pipe` may not have run `__init__`.
        text, options = doc.text, self.options
        mentions = find_mentions(text, options.one_lang or identify(text, self._usual), options)
        spans = list(_spans(doc, mentions))
        doc.spans[self._spans_key] = SpanGroup(doc, name=self._spans_key, spans=spans)
        ours, theirs = filter_spans(spans), list(doc.ents)
        first, second = (ours, theirs) if self._overwrite else (theirs, ours)
        # Other tokens stay undecided, for a recogniser that comes later.
        doc.set_ents([*first, *_beside(first, second)], default="unmodified")
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        options = self.options
        stored = {
            "lang": options.lang,
            "strict": options.strict,
            "deny_terms": options.denied.split("\n"),
            "allow_terms": options.allowed.split("\n"),
            "patterns": options.patterns,
            "model": options.model and str(options.model),
        }
        return json.dumps(stored).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._options = Options(**json.loads(data))
        return self

    def to_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, _FILE).read_bytes())


def _register_details() -> None:
    for name in _DETAILS:
        if not Span.has_extension(name):
            Span.set_extension(name, default=None)


def _spans(doc: Doc, mentions: Iterable[Mention]) -> Iterator[Span]:
    for mention in mentions:
        span = doc.char_span(mention.start, mention.end, mention.label, alignment_mode="expand")
        assert span is not None
        for name in _DETAILS:
            span._.set(name, getattr(mention, name))
        yield span


def _beside(winners: Iterable[Span], others: Iterable[Span]) -> Iterator[Span]:
    """What the winners leave of the others, so that no word stops being an entity."""
    taken = {at for span in winners for at in range(span.start, span.end)}
    for span in others:
        if taken.isdisjoint(range(span.start, span.end)):
            yield span
            continue
        for is_taken, tokens in groupby(span, lambda token: token.i in taken):
            words = [t.i for t in tokens if not (t.is_space or t.is_punct or t.is_stop)]
            if words and not is_taken:
                yield Span(span.doc, words[0], words[-1] + 1, span.label)
