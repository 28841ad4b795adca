"""How companies and associations are named in Welsh, where the trade comes first."""

from dataclasses import replace

from toolkit.languages.adding import extended, unless
from toolkit.languages.cy.mutation import any_form, mutated
from toolkit.languages.en import organisations as english
from toolkit.languages.rules import cue, word_set
from toolkit.lexicon import own_lexicon
from toolkit.text.regex import regex

_ASSOCIATIONS = mutated(
    "cymdeithas clwb ymddiriedolaeth ffederasiwn undeb elusen cynghrair mudiad sefydliad"
)
_BODIES = mutated("ysbyty ysgol coleg prifysgol clinig canolfan meddygfa eglwys capel plaid")
_PUBLIC = mutated(
    """llywodraeth gweinidog gweinidogion gweinyddiaeth ysgrifennydd adran swyddfa llys llysoedd
    tribiwnlys senedd cynulliad cyngor comisiwn comisiynydd pwyllgor bwrdd awdurdod arolygiaeth
    heddlu trysorlys carchar ombwdsmon cofrestrfa asiantaeth"""
)
_TRADES = mutated(own_lexicon("cy").trades) - {"dai"}  # A man, more often than Tai.
_KIND = (
    r"(?:Gynradd|Uwchradd|Gyfun|Gymraeg|Gymunedol|Gymuned|Feithrin|Arbennig|Gatholig|Ramadeg|Sul|"
    r"Ddwyieithog|Wirfoddol|Fabanod|Iau|Haf|Breswyl|Cyffredinol|Cymunedol|Athrofaol|Brenhinol|"
    r"Prifysgol|Gofal|Nyrsio|Preswyl|Iechyd|Feddygol|Cymru)"
)
_WORD = rf"(?!{_KIND}\b)[A-ZÂÊÎÔÛŴŶ][\w'’-]{{1,24}}"
_SCHOOL = regex(
    rf"(?<![\w'’])(?:Ysgol|Ysbyty|{any_form('Meddygfa')}|{any_form('Cartref')}(?= Gofal| Nyrsio)|"
    rf"{any_form('Canolfan')}(?= Iechyd| Feddygol))(?: {_KIND}){{0,3}}(?: yr?)? "
    rf"(?P<place>{_WORD}(?: (?:yr? )?{_WORD}){{0,2}})(?!:)"
)

RULES = extended(
    # Before a colon, Cyf is a reference.
    replace(english.RULES, legal_form=unless(r"(?i:cyf)(?=\.?\s?[:/])", english.RULES.legal_form)),
    legal_form=regex(
        r"(?<![\w.])(?:a['’]i (?:Gwmni|Fab|Feibion|Ferch|Bartneriaid)\b(?: Cyf(?:yngedig)?\b)?|"
        r"(?:ccc|CCC|CYFYNGEDIG|CBC|PAC)\b|c\.c\.c\.|Cwmni Buddiant Cymunedol\b)"
    ),
    company_cue=cue(
        rf"{any_form('cwmni')}(?:'r enw| o'r enw)?|masnachu fel|g?weithio i|g?yflogi gan|"
        rf"{any_form('cyflogwr contractwr cyflenwr')},",
        r"[,:]?\s{1,3}",
    ),
    quoted_cue=cue(
        any_form("cwmni busnes siop tafarn bwyty caffi gwesty clwb elusen cymdeithas"),
        r"(?:\s[a-z']+){0,3}[,:]?\s{1,3}[\"“‘']",
    ),
    school=_SCHOOL,
    opening_verb=regex(r"[a-z]{2,}(?:odd|wyd|ir|wch|ai|wn)$"),
    associations=_ASSOCIATIONS,
    bodies=_BODIES,
    public=_PUBLIC,
    heads_first=_TRADES | _ASSOCIATIONS | _BODIES | _PUBLIC,
    generic=word_set("rhwng anfoneb cyfrif taladwy") | mutated("cyflogwr contractwr cyflenwr"),
    roles=mutated(
        """cwmni banc cyflogwr contractwr cyflenwr gwerthwr prynwr benthyciwr datblygwr cymdeithas
        ymddiriedolaeth elusen clwb busnes darparwr hawlydd diffynnydd ymatebydd apelydd ymgeisydd
        cyngor awdurdod partneriaeth"""
    ),
    links=word_set("a ac a'i a'r"),
    articles=word_set("y yr"),
    official=mutated(
        """goruchaf uchel apel coron ynadon sir sirol dinas bwrdeistref tref cymuned teulu
        ieuenctid cyflogaeth iechyd addysg cynllunio cenedlaethol lleol gwladol cyhoeddus
        gwasanaethau"""
    ),
    abstract_endings=("aeth", "iad", "iant", "ol", "edd", "au", "io"),
)
