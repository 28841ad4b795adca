"""Between a document's IOB2 tags and mentions in its text."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from toolkit import labels, misc
from toolkit.document import Mention, Part
from toolkit.errors import ToolkitError
from toolkit.sentence import Sentence
from toolkit.text.regex import regex

DETAILS = ("Kind", "FoundBy", "Confidence")
NO_TAG = frozenset({"", "-", "_", "*"})
_TAG = regex(r"(?is)(?:([BIESLU])\s*[-\u2010-\u2013_\s]\s*)?(.*)")
_CONFIDENCE = regex(r"[01](\.\d+)?")
_SMALL_WORDS = ("ADP", "DET")
_TAG_IT = "run `pseudokit tag` on it first"


@lru_cache(maxsize=1024)
def read_tag(tag: str, label_of: Callable[[str], str] = labels.ours) -> tuple[str, bool]:
    """Our label, or "" outside a mention; and whether it carries on the word before."""
    if tag.strip() in (*NO_TAG, "O", "o", "0"):
        return "", False
    position, name = _parts(tag)
    return label_of(name), position in "IEL"


def _parts(tag: str) -> tuple[str, str]:
    parts = _TAG.fullmatch(tag.strip())
    assert parts
    return (parts[1] or "I").upper(), parts[2]


class Tagging:
    """Where only mentions have tags, a document may have none. Where O is written, it may not."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._has_bare = False

    def watch(self, parts: Iterable[Part]) -> Iterator[Part]:
        tagged = False
        for part in parts:
            tagged = tagged and bool(part.before)
            for sentence in () if tagged else part.sentences:
                if tags := {tag.strip() for tag in sentence.tags} - NO_TAG:
                    tagged = True
                    self._seen |= tags
                    break
            self._has_bare |= part.last and not tagged
            yield part

    def add(self, other: "Tagging") -> None:
        self._seen |= other._seen
        self._has_bare |= other._has_bare

    def check(self, advice: str = _TAG_IT) -> None:
        if self._has_bare and not (self._seen and all(read_tag(tag)[0] for tag in self._seen)):
            where = "one of its documents" if self._seen else "it"
            raise ToolkitError(f"{where} has no entity tags; {advice}")


def only_tagged(parts: Iterable[Part], advice: str = _TAG_IT) -> Iterator[Part]:
    tagging = Tagging()
    yield from tagging.watch(parts)
    tagging.check(advice)


def read_mentions(part: Part, label_of: Callable[[str], str] = labels.ours) -> list[Mention]:
    """A stray I- starts a mention, so that a broken tag never lets one through."""
    mentions: list[Mention] = []
    column = part.document.layout.misc
    for sentence, base in zip(part.sentences, part.starts, strict=False):
        tags = _tags_of_tokens(sentence) if sentence.multiwords else sentence.tags
        if tags.count("O") == len(tags):
            continue
        first, open_label, ends = 0, "", None
        same: str | None = "O"  # A tag that would change nothing.
        for word, tag in enumerate([*tags, "O"]):
            if tag == same:
                continue
            label, continues = read_tag(tag, label_of)
            same = tag if continues or not label else None
            if continues and label == open_label:
                continue
            if open_label:
                ends = ends or sentence.ends
                start, end = base + ends[first] - len(sentence.forms[first]), base + ends[word - 1]
                details = () if column is None else _details(sentence.cell(first, column))
                mentions.append(Mention(start, end, open_label, *details))
            first, open_label = word, label
    return mentions


@lru_cache(maxsize=1024)
def _details(items: str) -> tuple[str, str, float]:
    kind, found_by, confidence = (misc.get(items, key) for key in DETAILS)
    return kind, found_by or "input", float(confidence) if _CONFIDENCE.fullmatch(confidence) else 1


def _tags_of_tokens(sentence: Sentence) -> list[str]:
    """A multiword token is tagged whole, unless its words spell it and carry the tags."""
    tags, layout = sentence.tags.copy(), sentence.layout
    for token in sentence.multiwords:
        inside = [word for word in range(token.first, token.end) if read_tag(tags[word])[0]]
        if not inside:
            in_misc = "" if layout.misc is None else misc.tag(token.row[layout.misc])
            tag = in_misc if layout.tag is None else token.row[layout.tag]
        elif token.spelt:
            continue
        elif inside[0] > token.first and all(
            sentence.cell(word, layout.upos) in _SMALL_WORDS for word in inside
        ):
            tag = "O"  # In "del País" the preposition is not the name's, and must stay.
        else:
            tag = tags[inside[0]]
        rest = f"I-{_parts(tag)[1]}" if read_tag(tag)[0] else "O"
        tags[token.first : token.end] = [tag] + [rest] * (token.end - token.first - 1)
    return tags


def write_mentions(part: Part, mentions: Iterable[Mention]) -> None:
    """Tag every token that a mention touches, and the rest O. Tags already there stay."""
    pending = iter(mentions)
    mention = next(pending, None)
    for sentence, base in zip(part.sentences, part.starts, strict=False):
        is_clear = not mention or mention.start >= base + len(sentence.text)
        if is_clear and not (sentence.multiwords or any(sentence.tags)):
            sentence.set_tags(0, ["O"] * len(sentence.tags))
            continue
        tags, given, last = sentence.tags.copy(), _tags_of_tokens(sentence), None
        for word, (form, end) in enumerate(zip(sentence.forms, sentence.ends, strict=True)):
            while form and mention and mention.end <= base + end - len(form):
                mention = next(pending, None)
            if read_tag(given[word])[0] or read_tag(tags[word])[0]:
                last = None
            elif not mention or mention.start >= base + end:
                tags[word] = "O"
            elif last is mention:
                tags[word] = f"I-{mention.label}"
            else:
                tags[word], last = f"B-{mention.label}", mention
                _write_details(sentence, word, mention)
        sentence.set_tags(0, tags)


def clear_mentions(part: Part, mentions: Iterable[Mention]) -> None:
    """Some that `read_mentions` gave become O."""
    for mention in mentions:
        at = bisect_right(part.starts, mention.start) - 1
        sentence, base = part.sentences[at], part.starts[at]
        first, end = (bisect_right(sentence.ends, edge - base) for edge in mention[:2])
        if (column := sentence.layout.misc) is not None:
            cell = first * sentence.layout.stride + column
            for key in DETAILS:
                sentence.cells[cell] = misc.put(sentence.cells[cell], key, "")
        sentence.set_tags(first, ["O"] * (end - first))


def _write_details(sentence: Sentence, word: int, mention: Mention) -> None:
    layout = sentence.layout
    if layout.misc is not None:
        at = word * layout.stride + layout.misc
        items = sentence.cells[at]
        if layout.tag is None:  # So that the tag stands before its details.
            items = misc.with_tag(items, "O")
        details = (mention.kind, mention.found_by, f"{mention.confidence:.2f}")
        for key, value in zip(DETAILS, details, strict=True):
            items = misc.put(items, key, value)
        sentence.cells[at] = items


@lru_cache(maxsize=4096)
def tags_instead(before: str, old: tuple[str, ...], label: str, count: int) -> tuple[str, ...]:
    """The tags of `count` words that replace some with the tags `old`, after the tag `before`."""
    inside = [tag for tag in old if read_tag(tag)[0]]
    if label == labels.AGREEMENT and (count == len(old) or not inside):
        return old if inside else old[:1] * count
    name = (inside and _parts(inside[0])[1]) or label
    first, continues = read_tag(old[0])
    positions = ["I" if continues and read_tag(before)[0] == first else "B", *"I" * (count - 1)]
    if inside and (closing := _parts(inside[-1])[0]) in "ESLU":
        last, alone = "ES" if closing in "ES" else "LU"
        positions[-1] = alone if positions == ["B"] else last
    return tuple(f"{position}-{name}" for position in positions)
