"""A reader's text, cut into paragraphs, sentences and tokens."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, repeat

from toolkit import languages, misc
from toolkit.columns import UD, numbers
from toolkit.document import Document, Part, in_parts, sentence_id
from toolkit.errors import ToolkitError
from toolkit.languages.rules import Language
from toolkit.sentence import Comments, Sentence
from toolkit.source import Source
from toolkit.stages.chunks import chunks
from toolkit.text.script import in_latin
from toolkit.text.spelling import fold

_PARAGRAPH_BREAK = re.compile(r"(?:\r?\n|\r(?!\n))\s*[\r\n]|\f|\u2029")
_STOPS, _CLOSING = ".?!", '»”")'
_LONG_SENTENCE, _LONGEST_DATE, _WIDE_GAP = 400, 9, 10_000


def extract(source: Source, name: str, source_hash: str, lang: str, size: int) -> Iterator[Part]:
    if not source.text.strip():
        raise ToolkitError("; ".join(["holds no text", *source.notices]))
    sizes = " ".join(f"{width:.0f}x{height:.0f}" for width, height in source.page_sizes)
    about = {"newdoc id": name, "source_hash": source_hash, "lang": lang, "page_sizes": sizes}
    sentences = (
        sentence_of(
            {key: f"# {key} = {value}" for key, value in about.items() if value and number == 1}
            | comments
            | {"sent_id": f"# sent_id = {sentence_id(name, number)}"},
            forms,
            items,
        )
        for number, (comments, forms, items) in enumerate(split_source(source, lang), 1)
    )
    return in_parts(Document(name, UD, source_hash, lang, extracted=True), sentences, size)


def sentence_of(comments: Comments, forms: Sequence[str], items: Sequence[str]) -> Sentence:
    """Ten columns from the words' forms and MISC."""
    cells = [*"__________\n"] * len(forms)
    cells[UD.id :: UD.stride] = numbers(len(forms))
    cells[UD.form :: UD.stride] = forms
    cells[UD.misc :: UD.stride] = items
    return Sentence(UD, comments, cells)


def split_source(source: Source, lang: str) -> Iterator[tuple[Comments, list[str], list[str]]]:
    """The comments, forms and MISC of each."""
    text, place = source.text, _Anchors(source)
    regions = {aside.start: aside.role for aside in source.asides}
    start = first = len(text) - len(text.lstrip())
    new_paragraph = True
    for forms, gaps in _split(text, lang):
        comments = {"newpar": "# newpar"} if new_paragraph else {}
        if start in regions:
            comments["region"] = f"# region = {regions[start]}"
        items = list(map(misc.with_spaces_after, place.items(start, forms, gaps), gaps))
        if start == first:
            items[0] = misc.put(items[0], "SpacesBefore", misc.escape(text[:start]))
        yield comments, forms, items
        start += len("".join(forms)) + len("".join(gaps))
        new_paragraph = bool(_PARAGRAPH_BREAK.search(gaps[-1]))


def _split(text: str, lang: str) -> Iterator[tuple[list[str], list[str]]]:
    """Each sentence's tokens, and the white space after each of them."""
    forms: list[str] = []
    gaps: list[str] = []
    may_end = False
    language = languages.load(lang) if lang in languages.SUPPORTED else None
    for tokens, gap in chunks(text, lang):
        if (
            may_end
            and _starts_sentence(forms, gaps, tokens[0])
            and not (language and gaps[-1] == " " and _is_ordinal(forms, tokens[0], language))
        ):
            yield forms, gaps
            forms, gaps = [], []
        forms += tokens
        if len(tokens) > 1:
            gaps += repeat("", len(tokens) - 1)
        gaps.append(gap)
        may_end = gap != " " or not tokens[-1].isalnum() or len(forms) >= _LONG_SENTENCE
    yield forms, gaps


def _starts_sentence(forms: list[str], gaps: list[str], form: str) -> bool:
    last, spaces = forms[-1], gaps[-1]
    if not spaces:
        return len(forms) >= _LONG_SENTENCE
    if len(spaces) > _WIDE_GAP or _PARAGRAPH_BREAK.search(spaces):
        return True
    if "\n" in spaces or "\r" in spaces:
        # A line that runs on ends in a small word or a comma, or the next one starts small.
        runs_on = last.islower() or last in ",-" or form[0].islower()
        if not runs_on or "\t" in "".join(gaps):
            return True
    stop = forms[-2] if last in _CLOSING and len(forms) > 1 else last
    numbering = len(forms) == 2 and len(forms[0]) < 3
    opens = form[0].isupper() or form in "¿¡«“"
    return (stop in _STOPS and opens and not numbering) or len(forms) >= _LONG_SENTENCE


def _is_ordinal(forms: list[str], form: str, language: Language) -> bool:
    """Whether a full stop is a number's own: "15. MARTA", "Dana 5. maja 2020.", "čl. 5. Zakona"."""
    dates = language.dates
    if not dates.ordinal_dot or len(forms) < 2 or forms[-1] != "." or not forms[-2][-1].isdigit():
        return False
    if len(forms) > 2 and fold(in_latin(forms[-3])) in language.provisions:
        return form[0].isalpha() and fold(in_latin(form)) not in language.function_words

    def is_of_date(token: str) -> bool:
        word = fold(in_latin(token))
        return word in dates.by_name or word in dates.links or word in dates.units

    rest = (is_of_date(it) or not it.strip("0123456789./-") for it in forms)
    return is_of_date(form) or (len(forms) < _LONGEST_DATE and all(rest))


class _Anchors:
    """For sentences that come in order."""

    def __init__(self, source: Source) -> None:
        self._ahead = iter(source.anchors)
        self._at_hand = deque(islice(self._ahead, 1))

    def items(self, start: int, forms: list[str], gaps: list[str]) -> list[str]:
        """The MISC that says where each word of a sentence stands."""
        items = [misc.EMPTY] * len(forms)
        for word, form in enumerate(forms if self._at_hand else ()):
            items[word] = self._of(start, start + len(form))
            start += len(form) + len(gaps[word])
        return items

    def _of(self, start: int, end: int) -> str:
        at_hand = self._at_hand
        while at_hand[-1].end < end and (following := next(self._ahead, None)):
            at_hand.append(following)
        while len(at_hand) > 1 and at_hand[0].end <= start:
            at_hand.popleft()
        if not (anchors := [it for it in at_hand if it.start < end and start < it.end]):
            return misc.EMPTY
        page = anchors[0].page
        boxes = (
            f"{anchor.page}:" * (anchor.page != page) + ",".join(f"{n:.1f}" for n in anchor.box)
            for anchor in anchors
        )
        return f"Page={page}|Box={';'.join(boxes)}"
