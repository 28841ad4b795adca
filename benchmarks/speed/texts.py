"""Endless marked text, ⟦PER|like this⟧: held-out documents, with ever new names and numbers."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import TypeVar

from using import lexicon_rows

from toolkit.labelled import Labelled, read_labelled
from toolkit.text.script import in_latin, in_script_of

from . import ROOT

T = TypeVar("T")

MARK = re.compile(r"⟦(\w+)\|([^⟧]+)⟧")
NAME = re.compile(r"\b[^\W\d_]{3,}")
_COMMONEST = 3000  # Names to draw from, in each list.


@cache
def held_out(lang: str) -> list[Labelled]:
    return list(read_labelled(ROOT / "corpus" / lang / "check"))


def marked(document: Labelled) -> str:
    """A mention over several lines is marked in each."""
    pieces, done = [], 0
    for start, end, label, *_ in document.mentions:
        if start >= done:
            mention = re.sub(r".+", rf"⟦{label}|\g<0>⟧", document.text[start:end])
            pieces += document.text[done:start], mention
            done = end
    return "".join([*pieces, document.text[done:]])


def plain(text: str) -> str:
    return MARK.sub(r"\2", text)


def count_words(text: str) -> int:
    return len(text.split())


def take(items: Iterable[T], amount: float, size: Callable[[T], int] = count_words) -> list[T]:
    """The first that add up to the amount, and at least one."""
    taken = []
    for item in items:
        taken.append(item)
        if (amount := amount - size(item)) <= 0:
            break
    return taken


def copies(texts: Sequence[str], lang: str, dice: Random) -> Iterator[str]:
    while True:
        yield from (_varied(text, lang, dice) for text in dice.sample(texts, len(texts)))


def documents(lang: str, dice: Random) -> Iterator[str]:
    return copies([marked(it) for it in held_out(lang)], lang, dice)


def lines(lang: str, dice: Random) -> Iterator[str]:
    for document in documents(lang, dice):
        yield from document.splitlines()


def people(dice: Random) -> Iterator[str]:
    """Short Spanish lines, each about somebody else."""
    every = (line for it in held_out("es") for line in marked(it).splitlines())
    frames = [it for it in every if it.count("⟦PER") == 1 and 5 < count_words(it) < 25]
    given, surnames, seen = _names("es", "given_names"), _names("es", "surnames"), set()
    for line in copies(frames, "es", dice):
        name = " ".join([dice.choice(given), *dice.sample(surnames, 2)])
        if name not in seen:
            seen.add(name)
            yield re.sub(r"(?<=⟦PER\|)[^⟧]+", name, line)


def segments(dice: Random) -> Iterator[list[str]]:
    """English and Welsh, unmarked. Each side gains a word, so that hardly a segment repeats."""
    rows = (ROOT / "corpus/pairs/check/en-cy.tsv").read_text("utf-8").splitlines()[1:]
    sides = zip(*(plain(row).split("\t") for row in rows), strict=True)
    words = [re.findall(r"\b[a-z]{4,}\b", " ".join(side)) for side in sides]
    for row in copies(rows, "en", dice):
        pair = zip(plain(row).split("\t"), words, strict=True)
        yield [f"{side} {dice.choice(own)}" for side, own in pair]


def _varied(text: str, lang: str, dice: Random) -> str:
    """A name or number that recurs changes in the same way throughout. Dates move by years."""
    years = dice.randrange(30)

    @cache
    def name(old: str) -> str:
        kind = "given_names" if in_latin(old) in _known_given(lang) else "surnames"
        return in_script_of(old, dice.choice(_names(lang, kind)))

    def word(match: re.Match[str]) -> str:
        new = name(match[0].title()) if match[0][0].isupper() else match[0]
        return new.upper() if match[0].isupper() else new

    @cache
    def number(old: str) -> str:
        return old[0] + "".join(dice.choices("0123456789", k=len(old) - 1))

    def mention(match: re.Match[str]) -> str:
        label, words = match.groups()
        if label == "PER":
            words = NAME.sub(word, words)
        elif label == "DATE":
            words = re.sub(r"\b(19|20)\d\d\b", lambda it: str(int(it[0]) - years), words)
        elif label != "LAW":
            words = re.sub(r"\d+", lambda it: number(it[0]), words)
        return f"⟦{label}|{words}⟧"

    return MARK.sub(mention, text)


@cache
def _names(lang: str, kind: str) -> list[str]:
    return [row["name"] for row in lexicon_rows(kind, lang)[:_COMMONEST]]


@cache
def _known_given(lang: str) -> set[str]:
    return set(_names(lang, "given_names"))
