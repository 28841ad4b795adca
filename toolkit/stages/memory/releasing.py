"""Plans a part of a memory, and takes out the segments that cannot be released."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from toolkit import languages
from toolkit.detect.file_names import may_name, surnames_in
from toolkit.detect.spread import listing
from toolkit.document import Mention, Part, Replacement
from toolkit.options import Options
from toolkit.readers.text import text_hash
from toolkit.segment import MAIN, Outcome, Splice
from toolkit.stages.accounts import is_account, with_accounts
from toolkit.stages.iob import read_mentions
from toolkit.stages.memory.pieces import PER_SEGMENT, Dropped, Laid, Segments, head, laid_in
from toolkit.stages.memory.planning import (
    UnsettledError,
    by_language,
    plan_segment,
    within,
)
from toolkit.stages.plan import Plan, Scope
from toolkit.stages.tagged import Tagged
from toolkit.surrogates.keys import Keys


def texts_in(part: Part) -> Iterator[Tagged]:
    mentions = read_mentions(part)
    for segment in laid_in(part):
        yield from (text.tagged for text in by_language(segment, part.text, mentions))


def title_of(part: Part, scope: Scope) -> dict[str, list[Replacement]]:
    """What changes in the id and the file name."""
    document = part.document
    titles = [*filter(None, (document.id, document.file_name))]
    language = languages.load(document.lang)
    names = document.named if part.before else named_in_title(part)
    if document.scope == PER_SEGMENT and (part.before or not part.last):  # The rest is unseen.
        names += tuple(surnames_in(" ".join(titles), language))
    passage, people = listing(language, dict.fromkeys(names, Mention(0, 0, "PER")))
    return scope.plan(Tagged(passage.text, people, language, titles)).titles


def named_in_title(part: Part) -> tuple[str, ...]:
    """Where nothing is surveyed, the first part's people are all that the file's name can go by."""
    document = part.document
    if document.scope != PER_SEGMENT:
        return ()
    people = (it for it in read_mentions(part) if it.label == "PER" and not is_account(it))
    names = dict.fromkeys(part.text[it.start : it.end] for it in people)
    return tuple(it for it in names if may_name(f"{document.id} {document.file_name}", it))


def settle(
    part: Part, shared: Scope | None, keys: Keys, options: Options
) -> tuple[Part, Plan, Segments]:
    """Without a `shared` scope, each segment has its own. The part given is used up."""
    mentions, segments = read_mentions(part), laid_in(part)
    kept = Part(part.document, [], part.before, part.last)
    plan, settled = Plan([], {}, []), Segments(sum(it.has_sides for it in segments), [], [])
    gone = 0
    for segment in segments:
        start, end = part.starts[segment.first], part.starts[segment.stop]
        for sentence in part.sentences[segment.first : segment.stop]:
            sentence.comments.pop("where", None)
            sentence.comments.pop("label", None)
        own = within(mentions, start, end)
        try:
            replacements, _, clashes, _ = _plan(part, segment, own, shared, keys, options)
        except UnsettledError as error:
            settled.outcomes.append(Outcome(segment.number, None))
            settled.dropped.append(_dropped(part, segment, str(error)))
            gone += end - start
            continue
        kept.sentences += part.sentences[segment.first : segment.stop]
        if replacements:
            settled.outcomes.append(Outcome(segment.number, _splices(segment, replacements)))
            plan.replacements.extend(_moved(replacements, -gone))
            plan.clashes.extend(_moved(clashes, -gone))
    if kept.sentences and not part.before:  # Its first segment may have gone.
        head(kept, ("newdoc id", "scope"))
    return kept, plan, settled


def respliced(part: Part, replacements: Sequence[Replacement], settled: Segments) -> Segments:
    """What becomes of the segments of a settled part that gets other replacements."""
    outcomes = [outcome for outcome in settled.outcomes if outcome.splices is None]
    starts = [replacement.mention.start for replacement in replacements]
    for segment in laid_in(part):
        first, stop = (bisect_left(starts, part.starts[at]) for at in (segment.first, segment.stop))
        if first < stop:
            outcomes.append(Outcome(segment.number, _splices(segment, replacements[first:stop])))
    return settled._replace(outcomes=sorted(outcomes, key=lambda outcome: outcome.number))


def _plan(
    part: Part,
    segment: Laid,
    mentions: Sequence[Mention],
    scope: Scope | None,
    keys: Keys,
    options: Options,
) -> Plan:
    plan = Plan([], {}, [])
    if not (mentions or scope or options.overrules or options.strict):
        return plan
    if not scope:
        # Its place counts too, or a sentence that recurs would show how often.
        keys = keys.within(segment.pair, text_hash(" ".join(_sides(part, segment))))
    if not all(map(is_account, mentions)) or scope or options.overrules or options.strict:
        texts = list(by_language(segment, part.text, mentions))
        plan = plan_segment(texts, scope or Scope(keys, options))
    if "PER" in options.selected:
        plan.replacements[:] = with_accounts(plan.replacements, mentions, part.text, keys)
    plan.replacements.sort()
    return plan


def _sides(part: Part, segment: Laid) -> list[str]:
    return [part.text[it.start : it.end] for it in segment.pieces if it.role in MAIN]


def _dropped(part: Part, segment: Laid, reason: str) -> Dropped:
    source, *targets = _sides(part, segment) or [""]
    return Dropped(str(segment.pair), segment.where, reason, source, " | ".join(targets))


def _splices(segment: Laid, replacements: Sequence[Replacement]) -> list[list[Splice]]:
    starts = [replacement.mention.start for replacement in replacements]
    return [
        [
            Splice(mention.start - start, mention.end - start, new)
            for mention, new, *_ in replacements[
                bisect_left(starts, start) : bisect_left(starts, end)
            ]
        ]
        for start, end, *_ in segment.pieces
    ]


def _moved(replacements: Sequence[Replacement], by: int) -> Sequence[Replacement]:
    return [replacement.moved(by) for replacement in replacements] if by else replacements
