"""English words that have a capital and are no names, or that say what a name is of."""

from toolkit.languages.proper_noun_rules import ProperNounRules, in_order
from toolkit.languages.rules import word_set
from toolkit.text.regex import regex

RULES = ProperNounRules(
    features=word_set(
        """river lake loch lough mount mt mountain mountains hills valley bay sea ocean gulf strait
        channel estuary island islands peninsula forest desert coast beacons moor moors falls
        reservoir canal"""
    ),
    heads=word_set(
        """agency service services bureau organisation organization executive bank fund museum
        library congress corps regiment force group company corporation network unit team band
        airport theatre gallery orchestra movement alliance nations"""
    ),
    common=word_set(
        """ambassador dean head
        article articles section sections schedule schedules annex appendix chapter part parts
        paragraph clause regulation regulations rule rules order act acts bill table figure fig
        page form note item step stage phase level class grade type room year no nos vol art para
        president vice king queen prince princess senator prime minister secretary general
        professor sir member members parties mum mom dad internet web north south east west mid i'm
        i've i'll i'd ok tv pc cd dvd pdf id vat faq am pm gmt bst est edt pst pdt utc ad bc ceo cv
        dna hiv aids gp gps mps it hr ps nb re fw fyi asap lol btw url html sms pin gcse phd ba ma
        gbp usd eur jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur
        thurs fri sat sun"""
    ),
    peoples=regex(
        r"(?:english|welsh|scottish|irish|british|french|dutch|spanish|polish|turkish|danish|"
        r"swedish|finnish|kurdish|jewish|cornish|swiss|thai|latin|arabic|gaelic|celtic|islamic|"
        r"hebrew|hindi|urdu|(?:chin|japan|portugu|vietnam|leban|malt)ese|"
        r"(?:american|european|african|asian|german|italian|russian|indian|canadian|australian|"
        r"mexican|korean|egyptian|iranian|syrian|serbian|romanian|ukrainian|hungarian|norwegian|"
        r"austrian|belgian|brazilian|palestinian|iraqi|israeli|pakistani|afghan|arab|greek|czech|"
        r"roman|christian|muslim|catholic|protestant|hindu|jew|sikh|buddhist)s?)"
    ),
    determiners=word_set("the a an this that these those each any such its our your their his her"),
    links=word_set("of for on"),
    countries=in_order(
        """Norway Sweden Estonia Austria Hungary Slovenia Slovakia Indonesia Nigeria Ethiopia
        Namibia Armenia Spain France Australia Somalia Eritrea Angola Algeria Albania Ecuador
        Senegal Nepal Yemen Uruguay Honduras Oman Vietnam Iran Uzbekistan"""
    ),
    same_countries={
        **dict.fromkeys(["uk", "u k", "britain", "great britain"], "united kingdom"),
        **dict.fromkeys(["us", "u s", "usa", "u s a", "united states of america"], "united states"),
    },
    names=word_set(
        "hmrc nhs dvla dwp fca microsoft acca congress senate parliament pentagon nato unesco eu"
    ),
    word_ending=regex(r"[a-z]{3}(?:ing|ed|ly|tions?|ments?|ness|ities|ity|ous|able|ive)$"),
    article_cue=regex(r"(?i)\b(?P<it>the)\s\Z"),
    article_is_shared=regex(
        r"\s(?!(?:[a-z]+ed|and|or|but|is|was|are|were|has|had|have|does|did|will|would|can|could|"
        r"may|must|should|in|on|at|to|of|for|by|as|with|from|that|which|where|since|last|"
        r"than|when|while|because|before|after|under|until|if|now|today|said)\b)[a-z]"
    ),
)
