"""How Serbian companies and associations are named."""

from toolkit.languages.rules import OrganisationRules, cue, word_set
from toolkit.languages.sr.cue_words import any_form, forms
from toolkit.text.regex import regex
from toolkit.text.spelling import UPPER

_SPELT_OUT = (
    r"dru[sš]tv\w{1,3} sa? ograni[cč]enom odgovorno[sš][cć]u|"
    r"(?:akcionarsk|dioni[cč]k|dioni[cč]arsk|orta[cč]k|komanditn)\w{1,3} dru[sš]tv\w{1,3}|"
    r"javn\w{1,3}(?: komunaln\w{1,3})? p(?:re|o)duze[cć]\w{1,3}|"
    r"samostaln\w{1,2}(?: (?:zanatsk|trgovinsk|ugostiteljsk)\w{1,2}){0,2} radnj\w{1,2}"
)
_BUSINESSES = (
    "firma preduzeće kompanija agencija radnja restoran kafana kafić hotel prodavnica apoteka "
    "pekara salon ordinacija kancelarija"
)
_INSTITUTIONS = """ustanova zavod institut centar/centr dom bolnica klinika lěčilište fakultet
    univerzitet akademija biblioteka muzej galerija pozorište kazalište bioskop arhiv zajednica
    služba direkcija fond stanica kasarna aerodrom rudnik elektrana hidroelektrana termoelektrana
    park rezervat hala stadion groblje pijaca manastir crkva hram prihvatilište odmaralište"""
_SHORT_INSTITUTIONS = "ju|jzu|zu|pu|dz|kbc|kc|ukc|ob|zc|sc|src|spc|mz|kpz|kpd|csr|np|he|te|rtv"
_OPENING_QUOTE = r":?\s{1,3}(?:[„\"“”«»']|,,|'') ?"

RULES = OrganisationRules(
    legal_form=regex(
        r"(?<![\w.])(?:(?i:d\. ?o\. ?o|[aokd]\. ?d|s\. ?p|j\. ?(?:k\. ?)?p|s\.[ztu]\.r)\b\.?"
        r"|(?:[Dd]oo|DOO|AD|ad(?! hoc| acta)|JK?P|JKSP|PR|S[ZTU]{1,3}R|ZZ|DP)\b|pr\b\.?"
        r"|(?:GmbH|GMBH|LLC|LTD|PLC|AG|BV|NV|SRL|SpA|Kft|OOO)\b|(?:Ltd|Inc)\b\.?"
        r"|(?:B\.V|N\.V|S\.A|S\.p\.A|[Ss]\.r\.[lo])\b\.?"
        rf"|(?i:{_SPELT_OUT})\b)"
    ),
    leading_form=regex(
        r"J\.? ?K?\.? ?S?P|S\.?[ZTU]|ZZ|DP|DOO|AD|(?i:javn|samost|akcion|dru[sš]tv)"
    ),
    company_cue=cue(any_form(f"{_BUSINESSES} društvo poslodavac"), r":?\s{1,3}"),
    quoted_cue=cue(
        any_form(f"{_BUSINESSES} društvo udruženje fondacija klub zadruga gazdinstvo lokal")
        + r"|poslovn\w+ imen?\w*|pod nazivom",
        rf"(?:\s[a-z]+){{0,5}}{_OPENING_QUOTE}",
    ),
    institution_cue=cue(
        rf"{any_form(_INSTITUTIONS)}(?:\s[a-z-]+){{0,7}}|{_SHORT_INSTITUTIONS}", _OPENING_QUOTE
    ),
    goods_endings=(),
    closing_trades=forms("banka osiguranje komerc promet trejd trade invest gradnja grupa"),
    associations=forms(
        "udruženje udruga fondacija zadužbina klub savez sindikat zadruga asocijacija komora"
    )
    | word_set("fk kk ok kud"),
    generic=forms(
        """firma preduzeće poduzeće kompanija privredn- preduzetnik poslodavac naručilac izvođač
        izvršilac prodavac kupac zakupac zakupodavac dobavljač ponuđač tužilac tužen- dužnik
        pověrilac investitor korisnik ugovarač pravn- lice naziv"""
    )
    | word_set("izmedu izmedju protiv"),
    roles=forms(
        """društvo agencija banka udruženje fondacija ustanova zadruga komora klub savez zajednica
        skupština organizacija grupa radnja kancelarija osiguravač operator posrednik stanar zbor
        zgrada stamben- advokatsk- ugovorn- strana"""
    )
    | word_set("drustava"),
    links=word_set("za i & na sa u"),
    purposes=word_set("za"),
    bodies=forms(
        """dom bolnica centar/centr klinika institut fakultet univerzitet škola ustanova direkcija
        zajednica skupština zbor vodovod toplana biblioteka muzej pozorište stranka"""
    ),
    public=forms(
        """vlada republika država ministarstvo sud tužilaštvo pravobranilaštvo uprava sekretarijat
        inspekcija policija vojska opština ambasada zavod"""
    ),
    official=forms(
        """vrhovn- kasacion- ustavn- upravn- apelacion- osnovn- viš- privredn- prekršajn- okružn-
        opštinsk- gradsk- republičk- pokrajinsk- državn- javn- poresk- policijsk- geodetsk-"""
    ),
    feminine_ending="a",
    school=regex(
        r"(?:\b(?:O\.? ?S?Š|SŠ)\b\.?"
        r"|(?i:\b(?:[sš]kol|gimnazij|vrti[cć]|pred[sš]kolsk\w+ ustanov)\w*))"
        rf"(?:[^„“”\"«»]{{0,40}}?(?P<quote>[„“”\"«»]) ?| (?=[{UPPER}]\w+ [{UPPER}]))"
        r"(?P<it>\w(?(quote)[^„“”\"«»]{0,60}?(?= ?(?:[„“”\"«»]|$))|\w+ \w+))"
    ),
)
