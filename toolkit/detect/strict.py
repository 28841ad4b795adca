"""What `--strict` adds to a text's mentions: every proper noun that they leave."""

from collections.abc import Iterator, Sequence

from toolkit import labels
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.proper_nouns import BY_STRICT, ProperNouns
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.languages.proper_nouns import names_something


def with_proper_nouns(passage: Passage, mentions: Sequence[Mention]) -> list[Mention]:
    """In order. An institution takes in the mention of its town: "Cardiff Council"."""
    text = passage.text
    parts = {it for it in mentions if _may_be_part(it, text[it.start : it.end])}
    closed = [it for it in mentions if it not in parts]
    finds = settle(passage, ProperNouns(passage, closed).find(), closed)
    is_country = passage.lexicon.is_country
    larger = [it for it in finds if it.label == "INST" or is_country(text[it.start : it.end])]
    taken_in = _taken_in(sorted(parts), larger)
    kept = [it for it in mentions if it not in taken_in]
    whole = set(finds)
    added = [
        find
        for find in settle(passage, finds, kept)
        if find in whole or _is_name_apart(passage, find)
    ]
    return sorted(kept + added)


class StrictKnown(Known):
    """For a file's name, where any proper noun counts, whether the text has it or not."""

    def __init__(self, passage: Passage, targets: Sequence[Mention]) -> None:
        # An institution is looked for as any other body is.
        as_bodies = (
            it._replace(label="ORGOTH") if it.kind == labels.INSTITUTION else it for it in targets
        )
        super().__init__(passage, as_bodies)

    def find_things(self, passage: Passage) -> Iterator[Mention]:
        known = list(super().find_things(passage))
        yield from known
        yield from ProperNouns(passage, known).find()


def were_sought(mentions: Sequence[Mention]) -> bool:
    """Then the tags are trusted, since somebody may have corrected them."""
    return any(mention.found_by == BY_STRICT for mention in mentions)


def _may_be_part(mention: Mention, text: str) -> bool:
    return mention.label in ("TOP", *labels.NAMED_THINGS) and not any(map(str.isdigit, text))


def _taken_in(parts: Sequence[Mention], names: Sequence[Mention]) -> set[Mention]:
    """Both are in order."""
    taken, pending = set(), iter(names)
    name = next(pending, None)
    for part in parts:
        while name and name.end < part.end:
            name = next(pending, None)
        if name and name.start <= part.start and name[:2] != part[:2]:
            taken.add(part)
    return taken


def _is_name_apart(passage: Passage, rest: Mention) -> bool:
    """What a town leaves of "Cardiff Castle" names nothing."""
    words = passage.words_in(rest.start, rest.end)
    return names_something(passage.language, passage.text[rest.start : rest.end]) and any(
        word.capitalised and not passage.lexicon.is_ordinary(word.folded) for word in words
    )
