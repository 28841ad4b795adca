"""Finds of one side that its translation speaks against."""

from toolkit import labels
from toolkit.detect.pairing.names import own_words
from toolkit.detect.pairing.side import Side
from toolkit.detect.passage import Span
from toolkit.document import BY_TAGGER, Mention

BY_PAIRING = "translation"
NAMED, VALUES = labels.NAMES_AND_ADDRESSES, ("DATE", "MONEY")
SHORT = 5  # Characters.
_FIRM = (BY_PAIRING, "deny list", "user pattern", "input", "strict")
_SURE, _WEAK = 0.9, 0.6


def may_withdraw(mention: Mention) -> bool:
    return not mention.found_by.startswith(_FIRM)


def is_kept(side: Side, span: Span, mention: Mention) -> bool:
    """A law keeps its dates and its town, but no person."""
    in_law = mention.label not in ("PER", "ADR", "CONTACT") and side.is_in_law(span)
    is_country = mention.label == "TOP" and all(map(side.is_in_country, side.tokens_in(span)))
    return in_law or is_country or side.is_allowed(mention.at(*span))


def is_month(mention: Mention, side: Side) -> bool:
    """By itself, as a given name may be."""
    word = side.passage.folded[mention.start : mention.end]
    return may_withdraw(mention) and side.language.dates.by_name.get(word, "-")[0] == "month"


def is_bare_day(mention: Mention, side: Side) -> bool:
    """If the other side has its number but no date, it is a century or "section 14 may"."""
    tokens = side.tokens_in(mention) if mention.label == "DATE" else []
    has_month = any(it.text.istitle() and it.folded in side.language.dates.by_name for it in tokens)
    return 0 < sum(len(it.text) for it in tokens if it.text.isdigit()) < 3 and not has_month


def is_slight(mention: Mention, side: Side) -> bool:
    """A guess at a small number, an acronym or everyday words, that only this side has made."""
    text, tokens = side.text_of(mention), side.tokens_in(mention)
    if mention.label not in VALUES and not any(map(str.isupper, text)) and not text.isdigit():
        is_word = side.passage.lexicon.share
        words = [token.folded for token in tokens if token.text.isalpha()]
        if mention.label in NAMED and all(map(is_word, words)) and not side.text.islower():
            return True
    is_small = mention.confidence < _WEAK and sum(len(token.text) for token in tokens) < SHORT
    return (is_small and not text.istitle()) or _is_acronym(mention, side)


def is_no_name(mention: Mention, side: Side, has_capitals: bool, has_names: bool) -> bool:
    """The two flags say what the other side has that nothing explains."""
    is_doubtful = mention.confidence < _SURE
    if is_doubtful and side.text_of(mention).islower() and not side.text.islower():
        return True
    # A firm's name may be translated, but a person's is not.
    if has_names or (has_capitals and not is_doubtful and mention.label != "PER"):
        return False
    return mention.confidence < _WEAK or _is_translatable(mention, side, is_doubtful)


def _is_translatable(mention: Mention, side: Side, is_doubtful: bool) -> bool:
    """Whether its words are everyday ones. If the find is in doubt, that they can be is enough."""
    words = own_words(side, mention)
    if is_doubtful or (len(words) == 1 and side.opens_sentence(words[0])):
        return all(side.passage.lexicon.share(it.folded) for it in words if side.is_odd(it))
    return not any(map(side.is_odd, words))


def _is_acronym(mention: Mention, side: Side) -> bool:
    """Two or three capitals by themselves may be somebody's initials, and a firm may be BT."""
    is_guess = mention.found_by == BY_TAGGER and mention.label in NAMED - labels.ORGANISATIONS
    tokens = side.tokens_in(mention) if is_guess and not side.text.isupper() else []
    capitals = [token for token in tokens if token.text[0].isupper()]
    if len(capitals) != 1 or not capitals[0].text.isupper():
        return False
    length, is_listed = len(capitals[0].text), side.passage.lexicon.bearers(capitals[0].folded)
    return (length == 3 and len(tokens) > 1) or (3 < length <= SHORT and not is_listed)
