"""What is to be replaced in a text whose mentions are tagged."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, partial

from toolkit import labels
from toolkit.detect.inside import find_inside
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.languages.forms import forms_of
from toolkit.languages.organisation_words import is_state_or_its_organ
from toolkit.languages.proper_nouns import is_country, names_something
from toolkit.languages.rules import Language
from toolkit.text.spelling import key

_DOUBTFUL = 0.7  # Below this, a name inside a container gives way to a known one.


def find_targets(
    passage: Passage,
    tagged: Sequence[Mention],
    selected: frozenset[str],
    elsewhere: Known | None = None,
    strict: bool = False,
) -> tuple[list[Mention], Known]:
    """The tagged mentions, those inside references and institutions, and their repeats.

    `tagged` is in order. `elsewhere` is what the other texts of a case mention.
    `strict` adds every other proper noun.
    """
    if not strict:
        return _usual_targets(passage, tagged, selected, elsewhere)
    from toolkit.detect.strict import StrictKnown, were_sought, with_proper_nouns

    tagged = tagged if were_sought(tagged) else with_proper_nouns(passage, tagged)
    targets, _ = _usual_targets(passage, tagged, selected, elsewhere)
    whole = [it for it in map(partial(_as_whole, passage), tagged) if it and it.label in selected]
    targets = sorted(whole + settle(passage, targets, fixed=whole))
    return targets, StrictKnown(passage, targets)


def _as_whole(passage: Passage, mention: Mention) -> Mention | None:
    """A country or an institution, which otherwise stays or loses only what it holds."""
    language, text, label = (
        passage.language,
        passage.text[mention.start : mention.end],
        mention.label,
    )
    if label not in labels.NAMED_THINGS and (
        label not in labels.NAMES or not is_kept(language, text, label)
    ):
        return None
    if label != "PER" and is_country(language, text):
        return mention._replace(kind=labels.COUNTRY)
    return mention._replace(kind=labels.INSTITUTION) if names_something(language, text) else None


def _usual_targets(
    passage: Passage, tagged: Sequence[Mention], selected: frozenset[str], elsewhere: Known | None
) -> tuple[list[Mention], Known]:
    text, language = passage.text, passage.language
    decided: list[Mention] = []  # No repeat is looked for in these.
    personal: list[Mention] = []
    targets: list[Mention] = []
    doubtful: list[Mention] = []
    laws: list[Mention] = []
    containers: list[Mention] = []  # The selected ones.
    for mention in tagged:
        at, end, label, _, _, _ = mention
        if label == "LAW":
            laws.append(mention)
            continue
        if label not in labels.REPLACED_INSIDE:
            decided.append(mention)
            if label in labels.REPLACED and (
                not is_kept(language, text[at:end], label)
                if label in labels.NAMES
                else any(map(str.isalnum, text[at:end]))
            ):
                personal.append(mention)
                if label in selected:
                    targets.append(mention)
            continue
        if label in selected:
            containers.append(mention)
        for start, stop, inner, kind, found_by, confidence in find_inside(
            language, text[at:end], label
        ):
            if inner == "REF":
                kind, found_by, confidence = mention[3:]
            find = Mention(at + start, at + stop, inner, kind, found_by, confidence)
            if confidence < _DOUBTFUL and inner != "REF":
                doubtful.append(find)
                continue
            decided.append(find)
            if inner != "LAW":
                personal.append(find)
                if inner in selected or label in selected:
                    targets.append(find)

    if not containers:
        personal = targets
    known, rest = Known(passage, personal), passage.without(decided)
    finds = [*doubtful, *known.find_in_rest(passage, rest)]
    finds += elsewhere.find_in_rest(passage, rest) if elsewhere else ()
    # A law keeps its numbers and dates, but a company's statute does not keep the company.
    finds = [
        find
        for find in finds
        if (find.label in selected or _is_inside(find, containers))
        and not (
            _is_inside(find, laws)
            and (find.label not in labels.NAMES or text[find.start].islower())
        )
    ]
    if finds:
        targets = sorted(targets + settle(passage, finds, fixed=decided))
    return targets, known


def _is_inside(find: Mention, outer: list[Mention]) -> bool:
    after = bisect_left(outer, (find.end,))
    return after > 0 and find.start < outer[after - 1].end


@lru_cache(maxsize=2048)
def is_kept(language: Language, text: str, label: str) -> bool:
    """A country, a ministry, or a role word such as "la Empresa" and "Tuženoj"."""
    words = key(text).split()
    if label in ("TOP", "PROPN") or not words:
        return not words or forms_of(language).is_country(text)
    if label == "PER":
        return all(_is_role(language, word) for word in words)
    rules = language.organisations
    is_role = all(w in rules.generic or w in rules.roles or w in rules.links for w in words)
    return is_role or is_state_or_its_organ(language, text)


def _is_role(language: Language, word: str) -> bool:
    """Two letters may be initials, and Alcalde and Judge are surnames too."""
    rules, parties = language.names, language.organisations
    listed = word in rules.never_names or word in parties.generic or word in parties.roles
    return listed and not (
        len(word) < 3 or language.lexicon.bearers(word) or rules.make_cue.match(word)
    )
