"""What is to be replaced in a text whose mentions are tagged."""

from toolkit import labels
from toolkit.detect.inside import find_inside
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import Mention
from toolkit.spelling import key


def find_targets(
    passage: Passage,
    tagged: list[Mention],
    selected: frozenset[str],
    elsewhere: Known | None = None,
) -> tuple[list[Mention], Known]:
    """The tagged mentions, those inside references and institutions, and their repeats.

    `elsewhere` is what the other texts of a case mention.
    """
    mentions = [
        mention
        for mention in tagged
        if mention.label in selected & labels.REPLACED and not _is_kept(passage, mention)
    ]
    known = Known(passage, mentions)
    inner = [
        mention
        for container in tagged
        if container.label in labels.REPLACED_INSIDE
        for mention in find_inside(passage, container, known)
        if selected & {mention.label, container.label}
    ]
    if inner:
        mentions += inner
        known = Known(passage, mentions)
    finds = [*known.find(passage), *(elsewhere.find(passage) if elsewhere else ())]
    repeats = settle(passage, finds, fixed=tagged)
    return sorted(mentions + repeats), known


def _is_kept(passage: Passage, mention: Mention) -> bool:
    """A country, or a role word such as "la Empresa"."""
    name = key(passage.text[mention.start : mention.end])
    if mention.label in labels.ORGANISATIONS:
        rules = passage.language.organisations
        return set(name.split()) <= rules.generic | rules.links | rules.roles
    return not name or (mention.label == "TOP" and name in passage.lexicon.countries)
