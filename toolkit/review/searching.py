"""Where a text that was missed stands in a case, in any of its forms."""

from collections.abc import Iterator

from toolkit import labels
from toolkit.detect.file_names import find_in_file_name
from toolkit.detect.passage import Passage
from toolkit.detect.patterns import find_identifiers, find_phrases
from toolkit.detect.spread import Known, listing
from toolkit.document import Mention
from toolkit.knowledge.listed import listed
from toolkit.knowledge.spans import holds, merged, touching
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.review.entities import BY_REVIEW, Spot, Status
from toolkit.review.paper import Paper
from toolkit.review.state import State
from toolkit.text.cleaned import Cleaned
from toolkit.text.spelling import key


def missed_in(
    paper: Paper, state: State, text: str, label: str
) -> tuple[list[Mention], list[Spot]]:
    """The new mentions, and the spots that they take in."""
    spots = {spot.mention: spot for spot in state.spots_in(paper)}
    taken = list(spots)
    exact, others = _found(paper, text, label)
    new, gone = [], []
    for mention in exact:
        under = touching(taken, mention)
        if under and holds(under[0], mention) and not _gives_way(spots[under[0]], mention):
            continue
        new += [mention, *(mention.at(*it[:2]) for it in under)]
        gone += [spots[it] for it in under]
    new = merged(new)
    new += merged([it for it in others if not touching(taken, it) and not touching(new, it)])
    return sorted(new), gone


def _gives_way(spot: Spot, inner: Mention) -> bool:
    """A part of a kept name is that person's, and stays with it."""
    is_whole = spot.mention[:2] == inner[:2]
    return spot.status is Status.DISMISSED or (spot.status is Status.KEPT and is_whole)


def _found(paper: Paper, text: str, label: str) -> tuple[list[Mention], list[Mention]]:
    """The text itself, however it is inflected; and its other forms, such as a surname alone."""
    model = Mention(0, 0, label, found_by=BY_REVIEW)
    exact, others = list[Mention](), list[Mention]()
    for cleaned, passage in paper.passages:
        language = passage.language
        known = Known(*listing(language, {Cleaned(text).text: model}))
        matches = listed(f"{text}\t{label}", any_order=True).find(passage)
        spans = [cleaned.raw_span(match.start, match.end) for match in matches]
        exact += [
            it for span in spans for it in paper.cut(_with_signs(paper, model.at(*span), text))
        ]
        finds = (cleaned.raw_span(*it[:2]) for it in known.find_in_rest(passage, passage))
        others += [it for span in finds for it in paper.cut(model.at(*span))]
        others += [model.at(*span) for span in _in_titles(paper, language, known)]
    return merged(exact), others


def _with_signs(paper: Paper, found: Mention, text: str) -> Mention:
    """A search sees only letters and digits, but "+34" and "S.L." go with their signs."""
    words = [at for at, character in enumerate(text) if character.isalnum()]
    before, after = text[: words[0]], text[words[-1] + 1 :]
    before *= found.label not in labels.NAMES and paper.text.endswith(before, 0, found.start)
    after *= found.label != "PER" and paper.text.startswith(after, found.end)
    return found.at(found.start - len(before), found.end + len(after))


def _in_titles(paper: Paper, language: Language, known: Known) -> Iterator[tuple[int, int]]:
    nobody = Known(Passage("", language), [])
    for start, end, *_ in paper.titles:
        title = paper.text[start:end]
        finds = set(find_in_file_name(title, language, known))
        finds -= set(find_in_file_name(title, language, nobody))
        yield from ((start + it.start, start + it.end) for it in finds)


def likeliest_label(text: str, language: Language) -> str:
    passage = Passage(Cleaned(text).text, language)
    finds = [*find_identifiers(passage), *find_phrases(passage, labels.REPLACED, 0)]
    if whole := [it for it in finds if 2 * (it.end - it.start) > len(passage.text)]:
        return max(whole, key=lambda it: it.confidence).label
    if language.organisations.legal_form.search(passage.text):
        return "COM"
    words, forms = key(passage.text).split(), forms_of(language)
    if any(map(str.isdigit, text)):
        return "ADR" if sum(map(str.isalpha, text)) > 6 and len(words) > 1 else "IDOTH"
    is_town = words and forms.is_town(words) and not forms.given_count(words[0])
    return "TOP" if is_town else "PER"
