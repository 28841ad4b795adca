"""How personal names are introduced in Welsh."""

from dataclasses import replace

from toolkit.languages.adding import extended, unless
from toolkit.languages.cy.mutation import any_form, mutated
from toolkit.languages.en import names as english
from toolkit.languages.rules import cue, word_set
from toolkit.text.regex import regex

_FEMALE = rf"(?:bns|fns)\.?|{any_form('bonesig boneddiges')}|arglwyddes|y\s(?:farwnes|chwaer)"
_MALE = rf"bnr\.?|syr|arglwydd|{any_form('bonwr meistr mistar')}|y\s(?:barwn|tad|brawd)"
_GRADE = r"(?:\s(?:rhanbarth|cylchdaith|cyflogaeth|tribiwnlys))?"
_RANKS = (
    rf"(?:cyng|parch)\.|cyng|[pb]arch(?:edig)?(?<!ob parch)|(?:yr|'r|annwyl)\sathro|"
    rf"{any_form('cynghorydd cynghorwyr cwnstabl rhingyll capten')}|[bf]arnwr{_GRADE}|"
    r"(?:yr|'r)\s(?:arolygydd|ynad|esgob)|[eh]i\sanrhydedd"
)
_WOMEN = any_form("mam merch gwraig chwaer nain mam-gu modryb nith wyres gweddw")
_MEN = any_form("tad mab gwr brawd taid tad-cu ewythr nai")
_OTHERS = any_form(
    """plentyn plant babi partner priod cariad cefnder cyfnither ffrind cyfaill cymydog cydweithiwr
    gofalwr ymgeisydd ceisydd apelydd hawlydd diffynnydd ymatebydd atebydd achwynydd tyst dioddefwr
    diweddar ymadawedig tenant landlord perchennog deiliad disgybl myfyriwr claf cleient gyrrwr
    cyfreithiwr cyfreithwraig bargyfreithiwr ysgutor swyddog rheolwr rheolwraig cyfarwyddwr
    ysgrifennydd trysorydd cadeirydd clerc maer llywydd gweinidog arweinydd pennaeth nyrs athrawes
    llefarydd"""
)
_AFTER_TITLE = r"(?:\s{1,3}|(?<=\.))"
_TITLES = mutated(
    """bonwr bonesig boneddiges meistr mistar parchedig cynghorydd cynghorwyr cwnstabl rhingyll
    barnwr"""
) | word_set("bnr bns fns cyng parch syr arglwydd arglwyddes athro arolygydd ynad esgob anrhydedd")
_ROLES = mutated(
    """ymgeisydd ceisydd apelydd hawlydd diffynnydd ymatebydd atebydd achwynydd tyst cyflogwr
    cyflogai cyfreithiwr cyfreithwraig bargyfreithiwr ysgutor swyddog rheolwr rheolwraig cyfarwyddwr
    ysgrifennydd trysorydd cadeirydd cadeiryddes clerc llywydd gweinidog gweinidogion cofrestrydd
    crwner comisiynydd ombwdsmon dirprwy pennaeth prifathro arweinydd rhanbarth cylchdaith
    cyflogaeth cynllunio cymuned cyngor pwyllgor tribiwnlys llywodraeth gwasanaeth gwasanaethau
    cyfeiriad cyfeirnod dyddiad cyfenw llofnod llofnodwyd cofion"""
) | word_set(
    """annwyl diolch enw rhif ffon ffacs ebost symudol cyf adran ysbyty ysgol maer prif lleol sirol
    cyfreithiol gig ionawr chwefror mawrth mehefin gorffennaf tachwedd rhagfyr mercher fercher
    fawrth gwener wener sadwrn dydd ddydd"""
)
_SIR, _AND = "sir|hon|di", "a"  # County, this and you; and.

RULES = extended(
    replace(
        english.RULES,
        title_cue=unless(_SIR, english.RULES.title_cue),
        female_cue=regex(rf"(?<!mr a )(?:{english.RULES.female_cue.pattern})"),
        male_cue=unless(_SIR, english.RULES.male_cue),
        surname_cue=unless(_SIR, english.RULES.surname_cue),
        article_cue=unless(_AND, english.RULES.article_cue),
        # A second given name often stands for the surname: Sioned Mair, Huw Dafydd.
        shapes={**english.RULES.shapes, (2, 0): 0.02},
    ),
    title_cue=cue(rf"{_FEMALE}|{_MALE}|{_RANKS}", _AFTER_TITLE),
    female_cue=cue(rf"(?<!/)(?<!/ )(?:{_FEMALE}|(?:ei|eich|fy)\s{_WOMEN},?)", _AFTER_TITLE),
    male_cue=cue(rf"(?<!/)(?<!/ )(?:{_MALE}|(?:ei|eich|fy)\s{_MEN},?)", _AFTER_TITLE),
    surname_cue=cue(rf"(?:bnr|bns|fns)\.?|arglwydd(?:es)?|{_RANKS}", _AFTER_TITLE),
    plural_title_cue=cue(any_form("cynghorwyr"), _AFTER_TITLE),
    alias_cue=cue(r"(?:a elwir|adnabod|adwaenir)(?: hefyd)? (?:yn|fel)", r"\s[\"“‘']?"),
    person_cue=cue(
        rf"{_WOMEN}|{_MEN}|{_OTHERS}|annwyl|helo|diolch|cofion(?: gorau| cynnes)?|yn gywir|"
        r"yn ddiffuant|llofnodwyd(?: gan)?|enw|at sylw|ar ran|yn ol|meddai|d?dywedodd|"
        r"gofynnwch am|cysylltwch ag?|(?:cynigiwyd|eiliwyd|paratowyd|gynrychioli) gan",
        r"[,:.]?\s{1,3}[\"“‘'(]?",
    ),
    saint_cue=cue(r"san|sant|santes|g?wyl", r"\s"),
    article_cue=cue(r"yr?|[a-z]+'r|eich|ein|pob|unrhyw", r"\s"),
    word_ending=regex(
        r"(?:[ai]eth|iadau|iad|iant|edig|adwy|aidd|wyr|ydd?ion|[a-z]{3}(?:ol|io|au))$"
    ),
    conjunctions=word_set("a ac"),
    never_names=_TITLES | _ROLES,
)
