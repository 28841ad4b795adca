"""Restores a text that is not the release itself, but names its surrogates."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from toolkit import labels, languages, tagger
from toolkit.detect import detect
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.languages.identify import identify
from toolkit.languages.rules import Language
from toolkit.readers.report import Row
from toolkit.restoring import phrases, values, verbatim
from toolkit.restoring.edits import Edit
from toolkit.restoring.people import EVERYDAY, People
from toolkit.restoring.sheet import OTHER_FORM, Decision, Sheet
from toolkit.stages.rewrite import FILLER
from toolkit.text.cleaned import Cleaned
from toolkit.text.script import in_script_of
from toolkit.text.squeezed import Squeezed

_SMALL_WORDS = 16
_IDENTIFYING = labels.NUMBERS | {"PER", "CONTACT"}


class Doubt(NamedTuple):
    offset: int  # In the text as it is written.
    reason: str


class Derived(NamedTuple):
    edits: list[Edit]
    doubts: list[Doubt]
    is_proven: bool  # It has a surrogate that is there by no chance.
    is_foreign: (
        bool  # It has more names, numbers and labels that the rows lack than ones they have.
    )


def restore_derived(
    text: Squeezed, rows: Sequence[Row], placed: Sequence[Edit], lang: str | None
) -> Derived:
    """`placed` are the stretches that are settled already."""
    cleaned = Cleaned(text.raw)
    language = _language(cleaned.text, rows, lang)
    sheet = Sheet(Passage(cleaned.text, language))
    for edit in placed:
        span = text.raw_start(edit.start), text.raw_end(edit.end)
        sheet.take(*map(cleaned.clean_offset, span))
    _decide(sheet, list(_readable(rows, language)))

    settled = sorted(decision for decision in sheet.decisions if not decision.doubt)
    edits = list(placed)
    for start, end, label, original, _ in [*settled, *_agreeing(sheet, settled)]:
        start, end = cleaned.raw_span(start, end)
        original = in_script_of(text.raw[start:end], original)
        edits.append(Edit(text.offset(start), text.offset(end), original, label))
    doubts = [Doubt(cleaned.raw_span(*d[:2])[0], d.doubt) for d in sheet.decisions if d.doubt]
    is_foreign = len(sheet.strangers) > len(sheet.familiar)
    return Derived(sorted(edits), sorted(doubts), sheet.is_proven, is_foreign)


def _language(text: str, rows: Sequence[Row], chosen: str | None) -> Language:
    """A summary may be in another language than the release."""
    reported = Counter(row.lang for row in rows if row.lang in languages.SUPPORTED)
    default = max(reported, key=reported.__getitem__, default="")
    default = default or identify(" ".join([text, *(row.original for row in rows[:200])]))
    found = chosen or identify(text, default)
    return languages.load(found if found in languages.SUPPORTED else default)


def _readable(rows: Iterable[Row], language: Language) -> Iterator[Row]:
    """As the engine reads text. An address's postcode gets a row of its own."""
    for row in rows:
        if row.label == labels.AGREEMENT or not row.surrogate.strip(f" {FILLER}"):
            continue
        if verbatim.is_placeholder(row):  # It shows no script, so the original keeps its own.
            yield row._replace(surrogate=row.surrogate.rstrip(f" {FILLER}"))
            continue
        texts = row.surrogate, row.lemma, row.original, row.original_lemma
        new, lemma, old, old_lemma = (" ".join(Cleaned(text).text.split()) for text in texts)
        new = new.rstrip(f" {FILLER}")
        lemma = lemma.rstrip(f" {FILLER}") or new * bool(old_lemma)
        lang = row.lang if row.lang in languages.SUPPORTED else language.code
        row = row._replace(
            surrogate=new, lemma=lemma, original=old, original_lemma=old_lemma, lang=lang
        )
        yield row
        if "đ" in new.lower():  # Typed without accents it is dj.
            new, lemma = (text.replace("đ", "dj").replace("Đ", "Dj") for text in (new, lemma))
            yield row._replace(surrogate=new, lemma=lemma)
        if row.label == "ADR":
            postcodes = map(languages.load(row.lang).places.postcode.finditer, (new, old))
            for code, old_code in zip(*postcodes, strict=False):
                yield row._replace(
                    label="TOP", kind="postcode", surrogate=code[0], original=old_code[0],
                    lemma="", original_lemma="",
                )  # fmt: skip


def _decide(sheet: Sheet, rows: Sequence[Row]) -> None:
    """What is surest, and longest, comes first."""
    verbatim.restore_placeholders(sheet, rows)
    rows = [row for row in rows if not verbatim.is_placeholder(row)]
    passage, by_kind = sheet.passage, defaultdict(list)
    for row in rows:
        by_kind[_kind(row.label, row.kind)].append(row)
    detected = detect(passage, tagger.load())
    verbatim.restore_whole(sheet, rows, detected)

    people, places = People(by_kind["PER"]), phrases.Phrases(by_kind["phrase"])
    known = _known(passage.language, rows, places.towns)
    finds = sorted(known.find(passage), key=lambda find: find.start - find.end)
    restorers = {
        "number": values.Numbers(by_kind["number"]).restore,
        "DATE": values.Dates(by_kind["DATE"]).restore,
        "MONEY": values.Amounts(by_kind["MONEY"]).restore,
        "phrase": places.restore,
    }
    names = {
        word: words
        for find in detected
        if find.label == "PER"
        for words in [passage.words_in(find.start, find.end)]
        for word in words
    }
    numbers = [find for find in (*finds, *detected) if _kind(find.label, find.kind) == "number"]
    for find in [*numbers, *(f for f in detected if f.label in ("DATE", "MONEY")), *finds]:
        if restore := restorers.get(_kind(find.label, find.kind)):
            restore(sheet, find)
        else:
            own = passage.words_in(find.start, find.end)
            people.restore(sheet, find, [word for one in own for word in names.get(one, ())])

    verbatim.doubt_short_numbers(sheet, by_kind["number"])
    people.doubt_initials(sheet)
    _doubt_the_rest(sheet, finds, people, places)
    sheet.strangers.update(
        passage.folded[find.start : find.end]
        for find in detected
        if find.label in _IDENTIFYING and sheet.is_free(find.start, find.end)
    )


def _doubt_the_rest(
    sheet: Sheet, finds: Iterable[Mention], people: People, places: phrases.Phrases
) -> None:
    """A surrogate's word that has a capital, or is in a find, is never left without a word said."""
    passage = sheet.passage
    found = {word for find in finds for word in passage.words_in(find.start, find.end)}
    for word in passage.words:
        if len(word.text) > 2 and (word.capitalised or word in found) and sheet.is_free(*word[:2]):
            names = [pair.new for _, pair in places.opened_by(sheet, word)]
            if people.meant_by(sheet, word) or any(word in found or " " not in n for n in names):
                is_everyday = passage.lexicon.is_ordinary(word.folded)
                sheet.doubt(word.start, word.end, EVERYDAY if is_everyday else OTHER_FORM)


def _kind(label: str, kind: str) -> str:
    if label in values.NUMBERS or kind == "postcode":
        return "number"
    return "phrase" if label in phrases.LABELS else label


def _known(language: Language, rows: Iterable[Row], towns: Iterable[str]) -> Known:
    """The surrogates and the towns in them, taken as the mentions of a text."""
    every = [(text, row.label, row.kind) for row in rows for text in (row.surrogate, row.lemma)]
    texts = [it for it in dict.fromkeys([*every, *((town, "TOP", "") for town in towns)]) if it[0]]
    mentions, at = [], 0
    for text, label, kind in texts:
        mentions.append(Mention(at, at + len(text), label, kind))
        at += len(text) + 2
    return Known(Passage("\n\n".join(text for text, _, _ in texts), language), mentions)


def _agreeing(sheet: Sheet, settled: Iterable[Decision]) -> Iterator[Decision]:
    """The small words that must follow the originals."""
    grammar, text = sheet.passage.language.grammar, sheet.text
    for start, end, label, original, _ in settled:
        before, after = text[max(start - _SMALL_WORDS, 0) : start], text[end : end + _SMALL_WORDS]
        changes = []
        if change := grammar.agree_before(label, before, text[start:end], original):
            changes.append((start - len(before) + len(before.rstrip()) - len(change[0]), *change))
        if change := grammar.agree_after(label, after, text[start:end], original):
            changes.append((end + len(after) - len(after.lstrip()), *change))
        for at, old, new in changes:
            if sheet.is_free(at, at + len(old)):
                sheet.take(at, at + len(old))
                yield Decision(at, at + len(old), labels.AGREEMENT, new)
