"""How a Serbian decision names its court, its officials and its parties."""

from toolkit.languages.court_rules import (
    CLOSES,
    COURT,
    GAP,
    ID,
    NAME,
    NO_NAME_NEXT,
    OPENS,
    STREET,
    TOWN,
    CourtRules,
    ending,
)
from toolkit.languages.rules import word_set
from toolkit.languages.sr.cue_words import any_form, spelt
from toolkit.text.regex import regex

_COURT = r"(?:sud(?:a|u|om)?|(?:tuzilastv|tuziteljstv|pravobranilastv)(?:[oau]|om))\b"
_GRADE = spelt(
    r"(?:osnovn|viš|apelacion|privredn|upravn|vrhovn|kasacion|ustavn|prekršajn|opštinsk|općinsk|"
    r"okružn|trgovinsk|kantonaln|vojn|javn|prv|drug|treć|četvrt|pet|ov)[a-z]{1,3}\s"
)
_SEAT = rf"(?:\s(?:(?:{_GRADE}){{0,4}}{_COURT}|{COURT}++))?(?:\s(?:u\s|iz\s)?{TOWN}++)?"
_JUDGE = spelt(
    r"(?:sudij(?:[aeiu]|om)|sudac|sutkinj(?:[aeiu]|om))"
    r"(?:[ –-]{1,3}(?:porotni|izvěsti|pojedin)[a-z]{1,5}| za prethodni postupak)?"
)
# A tužilac is a party unless he is a public one, and a predsednik may be a company's.
_POST = spelt(
    r"porotnik(?:[au]|om)?|zapisničar[a-z]{0,4}|notar(?:k?[aeiu]|k?om)?|"
    r"minist(?:ar|r|ark)(?:[aeiu]|om)?|gradonačelni[kc][a-z]{0,3}|upravitelj[a-z]{0,3} pisarnice|"
    r"sudsk[a-z]{1,3} (?:savětni|saradni|pomoćni)[a-z]{1,4}|(?:zaměni[kc][a-z]{0,2}\s)?"
    r"(?:(?:javn|republičk|državn|okružn|opštinsk|gradsk|vojn|osnovn|viš)[a-z]{1,3}\s){1,2}"
    r"(?:tuži(?:la|o)c|tužitelj|bělěžni[kc]|izvršitelj|pravobrani(?:la|o)c)[a-z]{0,4}|"
    r"(?:predsědni[kc]|načelni[kc]|sekretar|član(?!ov))[a-z]{0,3} (?:věća|suda|vlade|republike|"
    r"opštine|općine|skupštine (?:opštine|grada)|(?:opštinske|gradske) uprave)"
)
_OFFICE = rf"(?:(?:{_POST})(?: ?[,–-] ?{_JUDGE})?|{_JUDGE})\b{_SEAT}"
_MEMBERS = spelt(r"članov(?:[aei]|ima) věća")
_LAY = r"sudij(?:e|ama|a)[ –-]{1,3}porotni(?:ci|cima|ka)|porotni(?:ci|cima)|sudijama"
# "Sudija" is one judge, or of several.
_OFFICES = spelt(
    rf"(?:{_MEMBERS}(?: ?[,–-] ?(?:{_LAY}|sudij[ea]))?|{_LAY}|sudije(?= ?:)|"
    r"věć[aeu](?:m)? ?,? (?:(?:sastavljen[a-z]{1,2} od|u sastavu|koje čine) ?:? )?sudij[ae])\b"
)
_OBLIQUE = r"(?=(?:[a-z]+(?:om|em|og|im|u)|sudij[ei]|sutkinj[ei]|notara)\b)"
_DEGREES = r"(?:(?:dr|mr|prof|doc|s\. ?r|mal|pok)\b\.?,? ?){0,3}"
_SIGNED = r"(?: ?,? s\. ?r\.?)?"
_PARTIES = """tužen- prvotužen- drugotužen- trećetužen- okrivljen- optužen- osumnjičen- osuđen-
    oštećen- pokojn- malolětn- zaposlen- tužilac tužitelj tužilja tužiteljica tužiteljka tuženik
    tuženica svědok svědokinja veštak vještak predlagač predlagačica protivnik ostavilac
    ostavilja naslědnik naslědnica punomoćnik punomoćnica branilac advokat advokatica podnosilac
    podnositeljka žalilac pověrilac dužnik jemac kupac prodavac zakupac zakupodavac umešač
    učesnik stranka žrtva pacijent vlasnik sin ćerka kćerka otac/oc majka brat sestra suprug
    supruga muž"""
_PARTY = any_form(_PARTIES) + r"|svj?edoci|okr\.|opt\.|ost\.|tuz\."
_AGAINST = spelt(
    r"protiv|(?:bivš|penzionisan|nekadašnj|fudbalsk|košarkašk|sportsk)[a-z]{1,3}|"
    r"(?:iskaz|saslušanj|prijav|tužb|žalb|predlog|zahtěv)[a-z]{0,2}|"
    r"(?:tuži|optužuje|osuđuje|oslobađa|obavezuje|saslušan[a]?|kažnjava)"
)
_DETAILS = spelt(
    r"rođ\b|rođen|jmbg|matičn[a-z]{1,2} broj|ličn[a-z]{1,2} kart|l\.? ?k\b|prebivališ|boraviš|"
    r"nastanjen|stanuje|živi\b|od oca|po zanimanju|u penziji|penzioner|neosuđivan|osuđivan|"
    r"(?:ne)?oženjen|(?:ne)?udat|koga zastupa|kog zastupa|"
    r"koju zastupa|čiji je (?:puno|brani)"
)

RULES = CourtRules(
    office_cue=ending(
        rf"(?:(?P<many>{_OFFICES})|(?P<oblique>{_OBLIQUE})?{_OFFICE})(?: ?[:–-])?{GAP}{_DEGREES}"
    ),
    apposition_cue=ending(rf"{OPENS}{_OFFICE} ?,{GAP}{_DEGREES}"),
    chair_cue=ending(spelt(rf"{OPENS}predsědni(?:k|ca) ?:?{GAP}{_DEGREES}")),
    office_after=regex(
        rf"{_SIGNED}(?:(?: ?,)?\s(?P<as>kao)\s| ?[,(–-]{GAP})(?:(?P<many>{_OFFICES})|{_OFFICE})"
        rf"(?(as)|(?:{CLOSES}|(?= (?:i|te|uz|sa|u (?:parnici|pravnoj|predmetu|postupku))\s)))"
    ),
    private_cue=ending(
        rf"(?:{_PARTY}|{_AGAINST})(?: ?[,:(–-])?{GAP}(?:(?:je|su|se|"
        rf"bio|bila|inace|ovde)\s){{0,3}}{_DEGREES}"
    ),
    private_after=regex(
        spelt(
            rf"(?: ?[,(–-]|\s(?=kao|u )){GAP}(?:(?:kao|ovdě|u svojstvu|sada|i)\s)?(?:{_PARTY})"
            rf"{NO_NAME_NEXT}(?:{CLOSES}|\s(?:u|iz|i)\s)|"
            r"(?: ?,)?\s(?:(?:koj[ia]|je|se|bio|bila)\s){0,3}(?:kriv[a]?\b|stavlja na teret|tereti|"
            r"(?:optužen|osuđen|okrivljen|osumnjičen|uhapšen|saslušan|oštećen|tužen)a?\b|"
            r"podně[lt]?[ao] (?:je )?(?:tužb|prijav|žalb|krivičn))|"
            rf"\sje\s(?:{_PARTY})(?= ?[,.]| u )|"
        )
        + rf"(?: ?,)?{GAP}(?:[a-z{TOWN}]{{1,25}}+ ?,? ){{0,3}}?\(? ?(?:{_DETAILS})|"
        rf"[^{NAME}\n]{{0,24}}{ID}|[ ,(]{{1,3}}(?:iz )?{STREET}| ?\( ?\d{{1,2}}[./-] ?\d"
    ),
    list_cue=ending(rf"(?:{OPENS}|[:(] ?|od\s){_DEGREES}"),
    list_gap=regex(
        spelt(
            r"(?: ?[,(]? ?(?:kao )?predsědni[kc][a-z]{0,2} věća"
            r"(?: ?\))?(?: ?,)?(?:\s(?:i|te)(?=\s))?)?"
            rf"{_SIGNED}(?: ?[,;])?{GAP}(?P<last>(?:i|te)\s)?{_DEGREES}"
        )
    ),
    caption=regex(
        rf"(?:(?P<office>{_OFFICES}|{_OFFICE})|(?P<party>{_PARTY})|(?P<clerk>sekretar))(?![a-z])"
    ),
    beside_signature=word_set("s r sr dr mr prof"),
    court_name=regex(
        rf"\b(?:(?:{_GRADE}){{1,4}}{_COURT}|{_COURT}(?=\su\s{TOWN})|"
        r"sudsk[a-z]{1,2} jedinic[a-z]{1,2})"
    ),
    seat_link=regex(spelt(r"\su\s|(?: ?,)? (?:sa sědištem|odě?ljenje) u\s| ?[,(–-] ?| {1,2}")),
    seat_after=regex(rf"(?: ?,)?\s(?:{_GRADE}){{0,3}}{_COURT}(?<![ ,] sud)"),
    dateline_cue=ending(spelt(rf"{OPENS}(?:(?:presuđeno|rěšeno|doněto)\s)?(?:u\s)?")),
    practice=regex(
        spelt(
            rf"(?:javn[a-z]{{1,3}}\s(?:bělěžni|izvršitelj)|notar)[a-z]{{0,4}}\s{NAME}++(?: ?,)?\s"
            rf"(?:iz|sa sědištem u)\s{TOWN}++"
        )
    ),
    letterhead_words=word_set("tel telefon faks fax email e mail posta adresa ul ulica br u"),
)
