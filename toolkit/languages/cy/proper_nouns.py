"""Welsh words that have a capital and are no names, or that say what a name is of."""

from dataclasses import replace

from toolkit.languages.cy.mutation import mutated
from toolkit.languages.cy.organisations import RULES as ORGANISATIONS
from toolkit.languages.cy.small_words import without_clitic
from toolkit.languages.en.proper_nouns import RULES as ENGLISH
from toolkit.languages.proper_noun_rules import in_order
from toolkit.languages.rules import word_set
from toolkit.text.regex import regex

_PEOPLES = mutated(
    """cymraeg cymreig cymro cymry cymraes saesneg seisnig sais saeson prydeinig ewropeaidd
    ffrangeg ffrengig almaeneg sbaeneg eidaleg gwyddeleg gwyddelig gwyddelod llydaweg cernyweg
    gaeleg lladin celtaidd celtiaid americanaidd albanaidd rhufeinig rhufeiniaid cristnogol
    cristnogion iddewig iddewon"""
)
_HEADS = mutated(
    """gwasanaeth amgueddfa llyfrgell banc cronfa cwmni grwp corff eisteddfod gwyl theatr oriel cor
    cerddorfa menter urdd byddin rhwydwaith uned tim academi"""
)
# The countries that bilingual documents name most.
_IN_ENGLISH = {
    "cymru": "wales", "lloegr": "england", "alban": "scotland", "iwerddon": "ireland",
    "gogledd iwerddon": "northern ireland", "deyrnas unedig": "united kingdom",
    "du": "united kingdom", "prydain": "united kingdom", "prydain fawr": "united kingdom",
    "unol daleithiau": "united states", "uda": "united states", "ewrop": "europe",
    "ffrainc": "france", "almaen": "germany", "sbaen": "spain", "eidal": "italy",
    "ariannin": "argentina", "awstralia": "australia", "seland newydd": "new zealand",
    "rwsia": "russia", "tsieina": "china", "gwlad pwyl": "poland", "affrica": "africa",
}  # fmt: skip
_MUTABLE = regex(r"\Ah?(?:ngh?|[mn]h|[cpt]h|dd|ll|rh|[bcdfglmnprt])?")


def _stem(word: str) -> str:
    """Without the letters that a mutation changes."""
    return _MUTABLE.sub("", _MUTABLE.sub("", without_clitic(word))) or word


RULES = replace(
    ENGLISH,
    features=ENGLISH.features
    | mutated(
        """afon llyn mynydd mynyddoedd moel bannau dyffryn bae traeth ynys ynysoedd penrhyn coedwig
        mor cefnfor culfor rhaeadr camlas"""
    ),
    heads=ENGLISH.heads | _HEADS,
    common=ENGLISH.common
    | word_set("taw tgau cc oc")
    | mutated(
        """erthygl atodlen atodiad pennod rhan paragraff cymal rheoliad rheoliadau rheol gorchymyn
        deddf mesur tabl ffigur tudalen ffurflen nodyn eitem cam cyfnod lefel dosbarth blwyddyn
        rhif prif gweinidog ysgrifennydd llywydd arlywydd brenin brenhines tywysog tywysoges aelod
        aelodau esgob syr mam dad nain taid sul llun mawrth mercher iau gwener sadwrn gogledd de
        dwyrain gorllewin canolbarth"""
    ),
    peoples=regex(f"{ENGLISH.peoples.pattern}|{'|'.join(sorted(_PEOPLES))}"),
    determiners=ENGLISH.determiners - {"a"} | word_set("y yr r ein eich eu pob unrhyw"),
    links=ENGLISH.links | word_set("y yr dros"),
    countries=in_order(
        """Norwy Sweden Estonia Awstria Hwngari Slofenia Slofacia Indonesia Nigeria Ethiopia
        Namibia Armenia Sbaen Ffrainc Awstralia Somalia Eritrea Angola Algeria Albania Ecwador
        Senegal Nepal Yemen Wrwgwái Hondwras Oman Fietnam Iran Wsbecistan"""
    ),
    same_countries={**ENGLISH.same_countries, **_IN_ENGLISH},
    names=ENGLISH.names | word_set("gig urdd senedd"),
    word_ending=regex(
        rf"{ENGLISH.word_ending.pattern}|"
        r"[a-z]{3}(?:odd|wyd|ir|wch|ai|wn|ais|iff|ol|io|i?adau|iad|aeth)$"
    ),
    leading_heads=_HEADS | ORGANISATIONS.heads_first,
    stem=_stem,
    article_cue=regex(r"(?i)(?:\b(?P<it>the|yr?)|\b\w+['’]r)\s\Z"),
    fused_articles={"'r": "", "’r": ""},
)
