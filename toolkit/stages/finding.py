"""A text's mentions, by our finders and by what the user knows. Knows no tokens."""

from pathlib import Path

from toolkit import languages, tagger
from toolkit.detect import detect
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.errors import ToolkitError, UsageError
from toolkit.installed import files_of
from toolkit.languages.mixed import by_language, stretches_of
from toolkit.options import Options
from toolkit.text.cleaned import Cleaned

_stamps: dict[str, list[tuple[int, int]]] = {}  # Of each model's files, when it was last checked.


def check_model(options: Options) -> None:
    """So that one that cannot be loaded is told once, before any work.

    One that has been trained again since this process loaded it is loaded afresh.
    """
    stamp = [(it.st_size, it.st_mtime_ns) for it in map(Path.stat, files_of(options.model))]
    is_new, _stamps[str(options.model)] = _stamps.get(str(options.model)) != stamp, stamp
    if options.pipeline:
        from toolkit.knowledge.models import load_pipeline

        if is_new:
            load_pipeline.cache_clear()
        load_pipeline(options.pipeline)
    elif options.tagger:
        if is_new:
            tagger.load.cache_clear()
        try:
            tagger.load(options.tagger)
        except ToolkitError as error:
            raise UsageError(str(error)) from None


def find_mentions(text: str, lang: str, options: Options) -> list[Mention]:
    """In order and without overlaps. A passage in another of our languages gets its own rules."""
    texts = by_language(text, stretches_of(text, lang))
    return sorted(mention for own, rest in texts for mention in _in_one(rest, own, options))


def _in_one(text: str, lang: str, options: Options) -> list[Mention]:
    cleaned = Cleaned(text)
    passage = Passage(cleaned.text, languages.load(lang))
    mentions = detect(passage, tagger.load(options.tagger))
    if options.pipeline:
        from toolkit.knowledge.models import with_entities

        joined = with_entities(options.pipeline, text, cleaned, passage, mentions)
        mentions = _spread(passage, joined, set(mentions))
    if options.strict:
        from toolkit.detect.strict import with_proper_nouns

        mentions = with_proper_nouns(passage, mentions)
    if options.overrules:
        from toolkit.knowledge.ruling import ruling_on

        ruling = ruling_on(text, cleaned, passage, options)
        mentions = ruling.final(_spread(passage, ruling.with_own(mentions), set(mentions)))
    return [found.at(*cleaned.raw_span(found.start, found.end)) for found in mentions]


def _spread(passage: Passage, mentions: list[Mention], done: set[Mention]) -> list[Mention]:
    """With the other forms of those that are new: a denied person's surname."""
    new = [mention for mention in mentions if mention not in done]
    repeats = Known(passage, new).find(passage) if new else ()
    return sorted(mentions + settle(passage, repeats, fixed=mentions))
