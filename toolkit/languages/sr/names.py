"""How Serbian personal names are written and introduced."""

from toolkit.languages.rules import NameRules, cue, word_set
from toolkit.languages.sr.cue_words import any_form, forms, spellings, spelt
from toolkit.text.regex import regex

_MRS = rf"{any_form('gospođa gospođica')}|" + spelt(r"g-?đ(?:ic)?(?:[aeiuo]|om)\.?")
# Not g., which is "godine" or an initial as well.
_MR = r"gospodin(?:a|u|e|om)?|g-?din(?:a|u|e|om)?|gosp\.|g-?n\.?"
_BORN = spelt(r"rođ\.|(?:rođen|udat)(?:a|e|oj|u)|ud\.|děvojačko(?: prezime)?")
# "I dr." is "and others".
_DEGREES = r"(?<!\bi )(?:dr|mr)\.?(?: sci?\.| med\.)?|prof\.|doc\.|prim\.|adv\.|in[gz]\."
_STATES = r"mal\.|mlt\.|mldb\.|pok\.|okr\.|opt\.|ost\.|tuz\."
# These agree with the person. Nouns such as tužilac and svedok are used of women too.
_AGREEING = (
    "tužen prvotužen drugotužen trećetužen okrivljen optužen osumnjičen osuđen oštećen pokojn "
    "malolětn punolětn zaposlen imenovan poštovan uvažen preminul"
)
_WOMEN = """tužilja tužiteljica tužiteljka svědokinja sutkinja advokatica advokatkinja
    predlagačica ostavilja naslědnica punomoćnica zastupnica podnositeljka podnositeljica
    vlasnica direktorka direktorica predsědnica sekretarica načelnica ministarka gradonačelnica
    bělěžnica izvršiteljka inspektorka doktorka profesorka nastavnica učiteljica učenica
    studentkinja radnica pacijentkinja korisnica članica koleginica komšinica građanka
    državljanka zapisničarka odbornica poslanica starateljka prodavačica"""
_HER_KIN = "majka ćerka kćerka sestra baka tetka strina snaha udovica maćeha tašta svekrva"
_HIS_KIN = "otac/oc sin brat muž děda stric ujak zet očuh tast svekar/svekr"
_PARTIES = """tužilac tužitelj svědok veštak vještak predlagač protivnik ostavilac naslědnik
    punomoćnik zastupnik branilac branitelj advokat podnosilac žalilac pověrilac dužnik jemac
    žirant kupac prodavac zakupac zakupodavac poklonodavac poklonoprimac zajmodavac zajmoprimac
    davalac primalac poslodavac naručilac izvođač izvršilac investitor vlasnik suvlasnik osnivač
    korisnik obveznik osiguranik staratelj staralac umešač učesnik stranka kandidat pacijent
    učenik student radnik vozač stanar tumač prevodilac vlastodavac ugovarač nalogodavac"""
_POSTS = """direktor predsědnik potpredsědnik zaměnik pomoćnik sekretar načelnik rukovodilac šef
    upravnik referent saradnik savětnik inspektor profesor doktor lěkar nastavnik inženjer
    policajac službenik odbornik poslanik sudija sudac/suc porotnik zapisničar notar bělěžnik
    izvršitelj ministar/ministr gradonačelnik pravobranilac pověrenik matičar registrator"""
_MAKES = (
    "volkswagen|folksvagen|vw|opel|fiat|fijat|renault|reno|peugeot|pezo|citroen|skoda|audi|bmw|"
    "mercedes|toyota|tojota|hyundai|dacia|ford|nissan|mazda|volvo|iveco|yugo"
)
_AFTER_TITLE = r"(?:[\s:]{1,4}|(?<=\.))"


def _agreeing(endings: str) -> str:
    return spelt(f"(?:{'|'.join(_AGREEING.split())})(?:{endings})")


RULES = NameRules(
    title_cue=cue(rf"{_MRS}|{_MR}|{_DEGREES}|{_STATES}|{spelt('rođ')}\.", _AFTER_TITLE),
    # In "Marko, sin Vere" the name that follows is the parent's.
    female_cue=cue(
        rf"{_MRS}|{_BORN}|{_agreeing('a|e|oj|u')}|{any_form(_WOMEN)}|supru(?:ge|zi)|"
        rf"(?<!, )(?:{any_form(_HER_KIN)}|kci|kceri)",
        _AFTER_TITLE,
    ),
    male_cue=cue(
        rf"{_MR}|{_agreeing('i|oga?')}|(?<!, )(?:{any_form(_HIS_KIN)}|suprug|unuk)", _AFTER_TITLE
    ),
    alias_cue=cue(r"zv\.|zvan\w{1,3}|nadim[ak]\w*|alias", r"\s?[„\"“]?\s?"),
    surname_cue=cue(rf"{_MRS}|{_MR}|{_BORN}|dr\.?|porodic\w{{1,2}}|prezime(?:nom)?:?"),
    person_cue=cue(
        any_form(
            f"{_WOMEN} {_HER_KIN} {_HIS_KIN} {_PARTIES} {_POSTS} {'- '.join(_AGREEING.split())}- "
            "suprug supruga unuk unuka komšija kolega prijatelj porodica drag- zvan-"
        )
        + spelt(
            rf"|{_BORN}|kći|děte(?:ta|tu|tom)?|zastupa|zastupaju|zovem se|zove se|po imenu|"
            r"na ime|u korist|protiv|pozdrav|poštovanjem|potpis|věća|(?<![\d.] )g\.|"
            r"(?:obradi|sastavi|primi|preda|odobri|izradi)(?:o|la)"
        ),
        r"[,:]?\s{1,3}",
    ),
    saint_cue=cue(r"svet(?:i|a|e|og|om|oj|u|im)|sv\.", r"\s?"),
    make_cue=cue(rf"{_MAKES}|marke:?\s[a-z]{{3,12}}", r" ?"),
    namesake_cue=cue(r"mark[ae]|model[a]?|tipa?|sindroma?|bolesti?|metod[aei]", r":?\s"),
    subject_cue=cue(r"(?:zakon\w{0,2}|pravilnik\w{0,2}|ugovor\w{0,2}) o", r"\s"),
    article_cue=cue(r"(?:ov|t|svak|ist)(?:aj|a|o|e|og|om|oj|u)", r"\s"),
    word_ending=regex(
        r"(?:(?:[ae]nj|stv|acij|logij|izm|nost)(?:[aeiou]|[eo]m|ima|ama)?|[^aeiou]n(?:og|om|ih|im|oj))$"
    ),
    particles=frozenset(),
    foreign_particles=word_set("el al ben bin van von fon der den de di du le mc mac"),
    saints=word_set("sveti sveta svetog svete svetom svetoj sv"),
    conjunctions=word_set("i"),
    never_names=forms(
        f"""{_WOMEN} {_HER_KIN} {_HIS_KIN} {_PARTIES} {_POSTS} {"- ".join(_AGREEING.split())}-
        gospodin gospođa gospođica suprug supruga unuk rođen- udat- zvan- izvršn- zakonsk-
        privremen- stečajn- ovlašćen- ovlašten- javn- sudsk- prezime potpis datum adresa telefon
        opština ministarstvo sud služba oděljenje uprava broj član predmet zakon republika
        ulica pasoš odluka rěšenje presuda statut skupština ugovor zahtěv pravilnik
        izvěštaj grad věće"""
    )
    | spellings(
        """gđa gđe gđi gđu gđom gđica gdin gdina gdinu gosp gn dr mr prof doc prim adv ing inž dipl
        spec sci ecc oec iur mal mlt mldb pok okr opt ošt tuž rođ ud kći kćeri děte děteta dětetu
        dětetom ime imena jmbg mb pib lk br ul tel mob faks fax email mail mup pu ps sup rs doo"""
    ),
    short_forms={},
    shapes={(1, 1): 0.7, (1, 0): 0.11, (0, 1): 0.11, (1, 2): 0.04, (2, 1): 0.03, (0, 2): 0.005},
    surname_ending=regex(r"[a-z]{3}(?:ic(?:em|ev\w{0,2})?|(?<!n)ic(?:a|u|i|ima))$"),
    feast_cue=cue(
        r"(?:na|za|pred|uz|srecan|sretan|slav\w{1,4}|pravoslavni|katolicki)\sbozic|"
        r"(?:uoci|oko|povodom|tokom|dan|proslav\w{1,2}|pre|prije|posle|poslije)\sbozica",
        "",
    ),
    surname_first=True,
)  # fmt: skip
