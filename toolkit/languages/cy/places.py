"""How places and addresses are written in Welsh."""

from dataclasses import replace

from toolkit.languages.adding import extended
from toolkit.languages.cy import streets
from toolkit.languages.cy.mutation import any_form
from toolkit.languages.en import places as english
from toolkit.languages.rules import cue, word_set
from toolkit.text.regex import regex

_IN = r"y[nm]g?"
_COURT = rf"(?:l?lys\s(?:y\sgoron|ynadon|sirol|teulu|y\scrwner)|{any_form('tribiwnlys')}(?:\s\w+)?)"

RULES = extended(
    replace(
        english.RULES,
        street_type=streets.TYPE,
        street_number=streets.NUMBER,
        number_before_street=streets.BEFORE_STREET,
    ),
    post_box=regex("blwch"),
    town_cue=cue(
        rf"{any_form('pentref plwyf trigolion')}|{any_form('cyngor')}\s(?:tref|cymuned|dinas)|"
        rf"(?:byw|trigo|preswylio|g?anwyd|g?aned|g?eni|[mf]agwyd|[mf]agu|l?leoli)\s(?:{_IN}|ger)|"
        r"(?:symud(?:odd)?)\si|(?:hanu|hanai|wreiddiol|[bf]rodor)\so",
        r"\s{1,3}",
    ),
    preposition_cue=cue(
        rf"{_IN}|o|i|ger|gerllaw|rhwng|tua|tuag at|drwy|trwy|(?:o|i)'r|yn yr?|ardal|cyngor|sir",
        r"\s{1,3}",
    ),
    place_cue=cue(r"yng|ym", r"\s"),
    court_cue=cue(
        rf"{_COURT}(?:\s{_IN})?|(?:eistedd|gwrandawiad|[cg]ynhaliwyd)\s{_IN}", r"\s{1,3}"
    ),
    dateline=regex(r",\s(?:ar\s)?(?:yr?\s)?\d{1,2}[a-z]{0,3}\s(?:o\s)?[a-z]{3,10},?\s\d{4}"),
    postcode_cue=cue(r"[cg]od post", r"(?: yw)?[\s:.]{0,4}"),
    address_cue=cue(
        rf"(?:byw|preswylio|eiddo|safle|tir|fangre|[cg]artref|annedd|l?leoli)\s(?:{_IN}|ger)|"
        r"(?:eiddo|tir|fangre)\sa\s(?:elwir|adwaenir)\s(?:yn|fel)|[cg]yfeiriad\s(?:yw|ydy|oedd)|"
        r"[cg]yffordd\sag?|(?:cyfeiriad|eiddo|safle|lleoliad)(?:'r)?(?:\s[a-z]+){0,3}\s?:",
        r"\s{1,4}",
    ),
    no_street_cue=streets.NO_STREET,
    floor_words=streets.FLOOR_WORDS,
    features=word_set(
        """afon llyn mynydd moel bryn cwm dyffryn bro bae traeth ynys penrhyn coedwig parc castell
        capel eglwys dinas tref sir swydd ward llwybr pont arfordir gogledd de dwyrain gorllewin"""
    ),
    address_words=streets.ADDRESS_WORDS,
    links=word_set("ar ym yn yng"),
)
