"""Decides every replacement in a tagged text. Knows no tokens and no format."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from toolkit import labels
from toolkit.detect.file_names import find_in_file_name
from toolkit.detect.passage import Passage
from toolkit.detect.targets import find_targets
from toolkit.document import Annotation, Mention, Replacement
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.spelling import Cleaned
from toolkit.surrogates import replacements
from toolkit.surrogates.context import Context
from toolkit.surrogates.keys import Keys
from toolkit.surrogates.ledger import Ledger, Tables


class Tagged(NamedTuple):
    """A document, or a part of a long one."""

    text: str
    mentions: Sequence[Mention]  # In order.
    language: Language
    titles: Sequence[str] = ()  # Its id and its file's name, which are pseudonymised too.
    # That of the token at an offset. None where the input has no lemmas, tags or features.
    annotation: Callable[[int], Annotation] | None = None


class Plan(NamedTuple):
    replacements: list[Replacement]  # In order, and without overlaps.
    titles: dict[str, str]
    # The replacements whose original is a surrogate that an earlier run of the case released.
    clashes: list[Replacement]


class Scope:
    """The texts that share their surrogates: one document, or one case.

    Where there are several, each is surveyed before any is planned.
    """

    def __init__(self, keys: Keys, options: Options, stored: Tables | None = None) -> None:
        """`stored` is a case's `tables` from an earlier run, or empty for a new case."""
        self._keys, self._options = keys, options
        self._ledger = Ledger(keys, stored or {})

    @property
    def tables(self) -> Tables:
        return self._ledger.tables

    def survey(self, tagged: Tagged) -> None:
        pass

    def plan(self, tagged: Tagged) -> Plan:
        options, language = self._options, tagged.language
        cleaned = Cleaned(tagged.text)
        passage = Passage(cleaned.text, language)
        marked = [
            m.at(cleaned.clean_offset(m.start), cleaned.clean_offset(m.end))
            for m in tagged.mentions
        ]
        mentions, known = find_targets(passage, marked, options.selected)

        # The titles follow the text, so that they share its surrogates.
        text, title_at = cleaned.text, {}
        for title in dict.fromkeys(tagged.titles):
            title_at[title] = at = len(text) + 2
            composed = unicodedata.normalize("NFC", title)
            text += f"\n\n{composed}"
            mentions += [
                found.at(at + found.start, at + found.end)
                for found in find_in_file_name(composed, language, known)
                if found.label in options.selected
            ]
        context = Context(text, mentions, language, self._keys, self._ledger, options)
        planned = list(replacements(context, options.mode))
        in_text = [
            r._replace(mention=r.mention.at(*cleaned.raw_span(*r.mention[:2])))
            for r in planned
            if r.mention.start < len(cleaned.text)
        ]
        titles = {
            title: _renamed(title, at, planned, self._keys, options.mode)
            for title, at in title_at.items()
        }
        return Plan(in_text, titles, [])


def _renamed(title: str, at: int, planned: Sequence[Replacement], keys: Keys, mode: str) -> str:
    name = unicodedata.normalize("NFC", title)
    inside = [r for r in planned if at <= r.mention.start < at + len(name)]
    for mention, text, entity, *_ in reversed(inside):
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
