"""How a Spanish decision names its court, its officials and its parties."""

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
from toolkit.text.regex import regex

_COURTS = r"juzgados?|audiencia|tribunal|fiscalia|sala|seccion|partido judicial|registro civil"
_OF_COURT = (
    rf"{_COURTS}|primera|segunda|tercera|cuarta|quinta|instancia|instruccion|social|penal|civil|"
    r"mercantil|contencioso|administrativo|menores|familia|violencia|sobre la mujer|paz|guardia|"
    r"vigilancia|penitenciaria|provincial|superior|supremo|nacional|constitucional|justicia|"
    r"central|decano|unico|mixto|numero|num\.?|n\.?[º°o]\.?|\d{1,3}\.?[ªº]?|un[oa]|dos|tres|"
    r"cuatro|cinco|seis|siete|ocho|nueve|diez"
)
_LINKS = r"(?:[\s-]{1,2}(?:del?|l[ao]s?|e|est[ea]))"
_QUALIFIED = (
    rf"(?:{_LINKS}{{0,3}}(?:,(?= con resid))?[\s-]{{1,2}}(?:(?:{_OF_COURT}|"
    r"titular|sustitut[oa]|suplente|ponente|"
    r"president[ea]|decana|instructora?|jefe|accidental|en funciones|refuerzo|ilustre|colegio|"
    rf"notarial|(?:con )?residencia en(?= {TOWN})|ayuntamiento|ciudad|villa|"
    rf"localidad|y su partido)(?![a-z])|{TOWN}++|{COURT}++)){{0,12}}"
)
# A company too has a secretario general and an interventor.
_OFFICE = (
    r"(?:magistrad[oa](?:[ /-]{1,3}jueza?)?|jueza?|ponente|fiscal|notari[oa]|"
    rf"president[ea] del?(?: la| est[ea])? (?:sala|seccion|audiencia|tribunal|{COURT}++)|"
    r"letrad[oa] de la (?:administracion|admon\.) de justicia|abogad[oa] del estado|"
    r"(?:secretari[oa]|interventora?)(?: general)? (?:judicial|municipal|de (?:la )?sala|"
    r"del? (?:este )?(?:ayuntamiento|juzgado))|alcalde(?:sa)?|registradora? de la propiedad)"
    rf"(?![a-z]){_QUALIFIED}"
)
_OFFICES = rf"(?:magistrad[oa]s(?:/as)?|jueces|juezas)(?![a-z]){_QUALIFIED}"
_HONOUR = r"(?:(?:il|ilt|exc)m[oa]s?|sr(?:a|es|as)?|senor(?:a|es|as)?|don|dona|dna|d\.?ª|d|fdo)"
_HONOURS = rf"(?:{_HONOUR}(?:\.?/a?s?)?(?:\.?:?\s{{1,2}}|\.)){{0,6}}"
_THE = r"(?:el|la|los|las|el/la)\s"
_COLON = r"(?: ?\.?[:-])?"
_PARTY = (
    r"(?:co)?(?:demandad|denunciad|acusad|investigad|imputad|procesad|querellad|condenad|penad|"
    r"detenid|perjudicad|lesionad|ofendid|agraviad|apelad|recurrid|ejecutad|interesad|fallecid|"
    r"difunt|hereder|arrendatari|expedientad|sancionad|encausad|perit|emplead|hij|herman|espos|"
    r"niet|sobrin|viud)[oa]s?|(?:demandante|denunciante|querellante|recurrente|apelante|cliente|"
    r"ejecutante|solicitante|reclamante|compareciente|declarante|paciente|causante|testigo|victima|"
    r"parte|conyuge|pareja|marido|padre|madre)s?|(?:actor|deudor|acreedor|trabajador|comprador|"
    r"vendedor|arrendador|conductor|procurador|menor)(?:a|es|as)?|mujer(?<!sobre la mujer)|"
    r"(?:abogad|letrad)[oa]s?(?! del estado| de la adm)"
)
_AGAINST = (
    r"contra|frente a|a instancias?|en nombre|representacion|a favor|declaracion|testimonio|"
    r"(?:conden|denunci|demand|acus|sancion|absolv|absuelv|agredi|amenaz)"
    r"(?:a|o|e|ar|er|amos|emos|aron|an)(?= al?\b)"
)
_DETAILS = (
    r"nacid[oa]|nacio|natural de|vecin[oa]|domicili|mayor de edad|de \d\d anos|hij[oa] de|"
    r"d\.?n\.?i\b|n\.?i\.?[ef]\b|pasaporte|casad[oa]|solter[oa]|divorciad[oa]|viud[oa]|"
    r"de profesion|jubilad[oa]|retirad[oa]|en excedencia|antecedentes|(?:re|a)?presentad[oa] por|"
    r"asistid[oa] (?:por|de) (?:su )?(?:letrad|abogad)[oa] d(?!e la)|reside\b|vive\b"
)

RULES = CourtRules(
    # Only after an article, or it may be an adjective: "el asesor fiscal".
    office_cue=ending(
        rf"(?:{OPENS}|(?<=[,:(] )|{_THE}|como\s|(?P<governed>(?:del|al|(?:ante|"
        r"segun|por|con|para|de|a)\s(?:el|la))\s)|"
        rf"(?={_HONOUR}\.?\s)|(?=magistrad|ponente))"
        rf"{_HONOURS}(?:(?P<many>{_OFFICES})|{_OFFICE}|(?<=m[oa]\. sr\. )presidente|"
        rf"(?<=ma\. sra\. )presidenta){_COLON}{GAP}(?:(?:el|la)\s(?={_HONOUR}))?{_HONOURS}"
    ),
    apposition_cue=ending(
        rf"(?:{OPENS}|(?:mi|yo) ?,?\s|(?=ponente))(?:{_THE})?{_HONOURS}{_OFFICE} ?,{GAP}{_HONOURS}"
    ),
    chair_cue=ending(rf"{OPENS}{_HONOURS}president[ea]{_COLON}{GAP}{_HONOURS}"),
    # With an article it may be the next of several people: "Gil, el juez, el fiscal y…".
    office_after=regex(
        rf" ?[,(]{GAP}(?:(?=(?P<title>fiscal|notari[oa]) ?[,.)]))?"
        rf"(?:{_HONOURS}(?:(?P<many>{_OFFICES})|{_OFFICE})"
        rf"(?:{CLOSES}|(?= (?:que (?:lo es|expresa|suscribe)|con residencia|en comision)))|"
        rf"{_THE}{_OFFICE}(?= ?\.))"
    ),
    private_cue=ending(
        rf"(?P<governed>(?:del|(?:por|de|para)\s(?:el|la|los))\s)?(?:{_PARTY}|"
        rf"{_AGAINST})(?:/a?s?)?(?: ?[,:(])?{GAP}"
        r"(?:(?:es|era|fue|son|del?|al?|el|la|los|las|tambien|"
        rf"entonces|ahora|hoy)\s){{0,3}}{_HONOURS}"
    ),
    private_after=regex(
        rf" ?(?:[,(]|\s(?=como|en )){GAP}(?:(?:el|la|como|en|su|"
        r"calidad|condicion|de|aqui|ahora|hoy|y)\s)"
        rf"{{0,4}}(?:{_PARTY})\b{NO_NAME_NEXT}(?:{CLOSES}|\s(?:en|de|del|y)\b)|"
        rf"(?: ?,)?{GAP}(?:(?:que|quien|se|ha|habia|es|era|fue|esta|sido|resulto|el|la)\s){{1,4}}"
        rf"(?:{_PARTY}|absuelt[oa]|despedid[oa]|agredid[oa])\b|"
        r"(?: ?,)?\s(?:(?:declar|compareci)[oa] como|se le (?:imputa|acusa)|"
        r"interpuso|denuncio|demando|recurrio)\b|"
        rf"(?: ?,)?{GAP}(?:[a-z]{{1,15}} ?,? ){{0,2}}?\(? ?(?:{_DETAILS})|"
        rf"[^{NAME}\n]{{0,24}}{ID}|[ ,(]{{1,3}}(?:de )?{STREET}| ?\( ?\d{{1,2}}[./-]\d"
    ),
    list_cue=ending(rf"(?:{OPENS}|[:(] ?|(?:por|ante)\s){_HONOURS}"),
    list_gap=regex(
        r"(?: ?[,(] ?(?:president[ea]|ponente)(?: ?\))?)?"
        rf"(?: ?[,;])?{GAP}(?P<last>[ye]\s)?{_HONOURS}"
    ),
    caption=regex(
        rf"{_HONOURS}(?:{_THE})?{_HONOURS}(?:(?P<office>{_OFFICES}|{_OFFICE})|(?P<party>{_PARTY})|"
        r"(?P<clerk>secretari[oa](?:/a)?))(?![a-z])"
    ),
    beside_signature=word_set("fdo firmado d don dona dna dª ª sr sra ilmo ilma excmo excma"),
    court_name=regex(
        rf"\b(?!(?:sala|seccion) del? (?!lo ))(?:{_COURTS})\b(?:,?{_LINKS}{{0,3}}[\s-]{{1,2}}"
        rf"(?:{_OF_COURT})(?![a-z])){{0,12}}"
    ),
    seat_link=regex(r",?\s(?:de los )?del?\s|(?: ?,)? con sede en\s| ?[(-] ?| {1,2}"),
    seat_after=regex(r" ?[,-] ?(?:juzgado|audiencia provincial)\b"),
    dateline_cue=ending(
        rf"(?:{OPENS}(?:(?:dad[oa]|dictad[oa]|firmad[oa])\s)?|(?:firm[oa]|firmamos|presente)\s)"
        rf"en\s(?:la (?:ciudad|villa) de\s)?|{OPENS}"
    ),
    answers_after=regex(
        r"\s(?:no\s|lo\s|se\s)?(?:respond|contest|declar|manif|confe|confie|neg|nieg|reconoc|"
        r"admit|afirm|ratific|aleg|relat|dij|dic)[a-z]{1,7}\b"
    ),
    bench_gap=regex(rf"[\s.,]{{1,4}}vocal(?:es)?{_COLON}{GAP}{_HONOURS}"),
    letterhead_words=word_set(
        """tel tfno tlf telf telefono telefonos fax email e mail correo electronico c p cp direccion
        planta sede con en sito de"""
    ),
)
