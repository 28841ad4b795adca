"""The label that is written for a mention."""

from toolkit import labels
from toolkit.document import Mention
from toolkit.languages.forms import forms_of
from toolkit.languages.proper_noun_rules import proper_noun_rules
from toolkit.placeholders import EMAIL, ONTONOTES, URL
from toolkit.surrogates.context import Context
from toolkit.surrogates.numbers import is_phone
from toolkit.text.spelling import key

_NATURAL = ("river", "lake", "mountain", "area")  # Kinds of landmark.
_WORD_BEFORE = 16  # Characters.


def label_for(context: Context, mention: Mention, entity: str) -> str:
    if context.options.labels != "ontonotes":
        return f"[{entity}]"
    text = context.text_of(mention)
    if mention.label == "CONTACT" and not is_phone(text):
        return EMAIL if "@" in text else URL
    if mention.kind == labels.COUNTRY:
        return ONTONOTES["TOP"]
    if mention.label == "TOP" and not _is_governed(context, mention):
        return ONTONOTES["ADR"]
    is_feature = key(text).partition(" ")[0] in proper_noun_rules(context.language).features
    return ONTONOTES["ADR" if mention.label == "PROPN" and is_feature else mention.label]


def _is_governed(context: Context, mention: Mention) -> bool:
    """A town, a county or a country, and not a postcode or a natural feature."""
    language, text = context.language, context.text_of(mention)
    forms, features = forms_of(language), proper_noun_rules(language).features
    before = context.text[max(mention.start - _WORD_BEFORE, 0) : mention.start]
    if before[-2:-1].isalpha() and key(before).rpartition(" ")[2] in features:
        return False
    if any(map(str.isdigit, text)):
        return False
    words = key(context.grammar.without_clitic(text)).split()
    by_name = language.gazetteer.by_name
    if places := [place for name in forms.places.whole(words) for place in by_name[name]]:
        is_landmark = any(place.part_of in _NATURAL for place in places)
        return forms.is_town(words) or not is_landmark
    return forms.is_country(text) or features.isdisjoint(words)
