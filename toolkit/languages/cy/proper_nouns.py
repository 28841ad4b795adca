"""Welsh words that have a capital and are no names, or that say what a name is of."""

from dataclasses import replace

from toolkit.languages.cy.adding import mutated
from toolkit.languages.en.proper_nouns import RULES as ENGLISH
from toolkit.languages.rules import word_set
from toolkit.regex import regex

_PEOPLES = mutated(
    """cymraeg cymreig cymro cymry cymraes saesneg seisnig sais saeson prydeinig ewropeaidd
    ffrangeg ffrengig almaeneg sbaeneg eidaleg gwyddeleg gwyddelig gwyddelod llydaweg cernyweg
    gaeleg lladin celtaidd celtiaid americanaidd albanaidd rhufeinig rhufeiniaid cristnogol
    cristnogion iddewig iddewon"""
)

RULES = replace(
    ENGLISH,
    features=ENGLISH.features
    | mutated(
        """afon llyn mynydd mynyddoedd moel bannau dyffryn bae traeth ynys ynysoedd penrhyn coedwig
        mor cefnfor culfor rhaeadr camlas"""
    ),
    heads=ENGLISH.heads
    | mutated(
        """gwasanaeth amgueddfa llyfrgell banc cronfa cwmni grwp corff eisteddfod gwyl theatr oriel
        cor cerddorfa menter urdd byddin rhwydwaith uned tim academi"""
    ),
    common=ENGLISH.common
    | word_set("taw tgau cc oc")
    | mutated(
        """erthygl atodlen atodiad pennod rhan paragraff cymal rheoliad rheoliadau rheol gorchymyn
        deddf mesur tabl ffigur tudalen ffurflen nodyn eitem cam cyfnod lefel dosbarth blwyddyn
        rhif prif llywydd arlywydd brenin brenhines tywysog tywysoges aelod aelodau esgob syr mam
        dad nain taid sul llun mawrth mercher iau gwener sadwrn"""
    ),
    peoples=regex(f"{ENGLISH.peoples.pattern}|{'|'.join(sorted(_PEOPLES))}"),
    determiners=ENGLISH.determiners - {"a"} | word_set("y yr r ein eich eu pob unrhyw"),
    links=ENGLISH.links | word_set("y yr dros"),
    article_cue=regex(r"(?i)(?:\b(?P<it>the|yr?)|\b\w+['’]r)\s\Z"),
    fused_articles={"'r": "", "’r": ""},
)
