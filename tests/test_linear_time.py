"""No text makes a pattern or a finder take time with the square of its length."""

import re
import time
from dataclasses import fields
from pathlib import Path

import pytest

from toolkit import languages
from toolkit.detect import propose
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.labelled import read_labelled
from toolkit.languages.clue import AT_DIGITS, NEAR_DIGITS
from toolkit.lexicon import lexicon
from toolkit.readers.report import Row
from toolkit.restoring.derived import restore_derived
from toolkit.stages.tokens import stands_alone
from toolkit.text.cleaned import Cleaned
from toolkit.text.squeezed import Squeezed

CORPUS = Path(__file__).parent.parent / "corpus"
UNITS = [
    *"aA1 \n.-/*x'(@",
    *("1 ", "a ", "A ", "Aa ", "A.", "a.", "a-", "Aa-", "1.", "1,", "1/", "111.", "111,", "a1"),
    *("1O", "a@", "de ", "uno ", "one ", "jedan ", "un ", '"A', "a\t", "A: "),
]
SENTENCES = [
    "Ana Gil, ",
    '"Soto" S.L. "Hale" Ltd ',
    "1.2.2020 €12 Ley 1/2020 Act 2020 ",
    "ref. 1O23 ",
    "Name: A\tB\n",
    "1 High Street, Calle Real 1, ",
]
GROWTH = 8  # So eight times the time is linear, and sixty-four times is not.


def seconds(work, text):
    start = time.process_time()
    work(text)
    return time.process_time() - start


def is_linear(work, unit, length):
    short, long = (unit * (size // len(unit)) + "\0" for size in (length, GROWTH * length))
    # Noise only ever adds time, so one good reading settles it.
    return any(
        (taken := seconds(work, long)) < 0.005 or taken < 3 * GROWTH * seconds(work, short)
        for _ in range(3)
    )


def searching(pattern):
    return lambda text: list(pattern.finditer(text))


def searched_patterns(language):
    """Those that run over a whole text. Cues see only a few words before a candidate."""
    whole = {"postcode", "street_type", "street_suffix", "corner", "legal_form", "school"}
    return [
        stands_alone(language.clitic),
        *(it.pattern for it in (*language.identifiers, *language.phrases)),
        *(
            getattr(rules, field.name)
            for rules in (language.places, language.organisations)
            for field in fields(rules)
            if field.name in whole
        ),
    ]


def test_the_check_tells_a_quadratic_pattern():
    assert not is_linear(searching(re.compile(r"\d+x")), "1", 1000)


def test_patterns_take_linear_time():
    every = [it for code in languages.SUPPORTED for it in searched_patterns(languages.load(code))]
    distinct = {pattern.pattern: pattern for pattern in every}
    slow = [
        (source, unit)
        for source, pattern in distinct.items()
        for unit in UNITS
        if not is_linear(searching(pattern), unit, 500)
    ]
    assert slow == []


@pytest.mark.parametrize("lang", languages.SUPPORTED)
def test_finders_take_linear_time(lang):
    def find(text):
        passage = Passage(Cleaned(text).text, languages.load(lang))
        return list(Known(passage, settle(passage, propose(passage))).find(passage))

    find("".join(SENTENCES))
    assert [unit for unit in [*"a1 .", *SENTENCES] if not is_linear(find, unit, 1500)] == []


@pytest.mark.parametrize("lang", languages.SUPPORTED)
def test_no_match_lies_beyond_its_clue(lang):
    language = languages.load(lang)
    text = "\n\n".join(document.text for document in read_labelled(CORPUS / lang / "train"))
    passage = Passage(Cleaned(text[:300_000]).text, language)
    sought = [(it.pattern, passage.figures, NEAR_DIGITS) for it in language.identifiers]
    sought += [
        (it.pattern, passage.folded, it.clue or AT_DIGITS)
        for it in language.phrases
        if it.clue or it.pattern.pattern.startswith(r"(?=\d)")
    ]
    for pattern, spelling, clue in sought:
        found = [match.span() for match in passage.matches(pattern, spelling, clue)]
        assert found == [match.span() for match in pattern.finditer(spelling)], pattern.pattern


def row(label, original, surrogate):
    blank = Row(*[""] * len(Row._fields))
    return blank._replace(label=label, original=original, surrogate=surrogate, lang="es")


def restore_numbers(text):
    """A number for each mark. The text groups each in its own way, beside one of no row."""
    rows = [
        row("IDOTH", str(it), f"{it * 7919 % 10**8:08}") for it in range(10**7, 10**7 + len(text))
    ]
    lines = [f"ref. {it.surrogate[:4]}-{it.surrogate[4:]} y {it.original}9.\n" for it in rows]
    assert len(restore_derived(Squeezed("".join(lines)), rows, [], "es").edits) == len(rows)


def restore_namesakes(text):
    """A person for each mark. All have one surname, by which the text calls them."""
    given = [name for name, *_ in lexicon("es").rows("given_names")][: len(text)]
    rows = [row("PER", "Ana Gil", f"{it} Soto") for it in given]
    derived = Squeezed("Firma el Sr. Soto.\n" * len(rows))
    assert len(restore_derived(derived, rows, [], "es").edits) == len(rows)


@pytest.mark.parametrize("restore", [restore_numbers, restore_namesakes])
def test_restoring_takes_linear_time(restore):
    restore("xx")
    assert is_linear(restore, "x", 250)
