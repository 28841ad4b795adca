"""How Spanish places and addresses are written."""

import re

from toolkit.languages.es.identifiers import NUMBER_SIGN
from toolkit.languages.rules import PlaceRules, cue, word_set
from toolkit.spelling import fold

# Each kind of street in Spanish, Galician, Catalan and Basque, and the words that mean it.
_LANGUAGES = ("es", "gl", "ca", "eu")
_KINDS = {
    r"av|.*etorbidea": ("Avenida", "Avenida", "Avinguda", "etorbidea"),
    r"pl|pz|pra[zc]|glorieta|.*(?:plaza|enparantza)": ("Plaza", "Praza", "Plaça", "plaza"),
    r"pase|passeig|p\.?º|pso|.*(?:pasealekua|ibilbidea)": ("Paseo", "Paseo", "Passeig", "pasealekua"),
    r"cam|cm?no|.*bidea": ("Camino", "Camiño", "Camí", "bidea"),
    r"carretera|ctra|crta|estrada": ("Carretera", "Estrada", "Carretera", "errepidea"),
    r"": ("Calle", "Rúa", "Carrer", "kalea"),
}


def _write_street(original_type: str, language: str, name: str) -> str:
    pattern = next(pattern for pattern in _KINDS if re.match(pattern, fold(original_type)))
    kind = _KINDS[pattern][_LANGUAGES.index(language)]
    if language == "eu":
        return f"{name} {kind}"
    if language == "es" and re.fullmatch(r"c[/.]+|av(?:da)?\.|pl(?:za)?\.|pza\.|ctra\.", fold(original_type)):
        kind = original_type
    starts_lower = original_type[:1].islower() and not re.match(_SUFFIXES, fold(original_type))
    return f"{kind.lower() if starts_lower else kind} {name}"


_SUFFIXES = r"(?:kalea|etorbidea|enparantza|pasealekua|ibilbidea|errepidea|bidea|auzoa|hiribidea)\b"
_SIDE = r"(?:izq(?:uierda|da|do)?|izda|izd|iz|dcha|dcho|drcha|der(?:echa)?|dch|centro|ctro|ext(?:erior)?|int(?:erior)?|esquerda|dereita|ezk|esk|ezkerra|eskuina)\b\.?"
_STOREY = (
    r"(?:bajos?|baja|bj|baixos?|atico|atic|entresuelo|entlo|entreplanta|principal|pral|sotano|bis|"
    r"duplicado|(?:primer|segund|tercer|cuart|quint|sext|septim|octav|noven)[oa]?(?=\s(?:[a-h]\b|izq|der|dcha|planta|piso)|[,.]))\b"
)
_PART = (
    r"(?:piso|planta|puerta|pta|portal|escalera|esc|bloque|blq|bl|local|nave|oficina|of|despacho|"
    r"apartamento|apto|apt|casa|chalet|letra|parcela|modulo|vivienda|buzon|km|p\.k)\b\.?"
)
_ORDINAL = r"\d{1,2}(?:\.? ?[ºª°*]|\.?er\b|[rnt]\b|[oa]\b)"
# A lone a, e or y is a door only where no word follows it.
_DOOR = r"(?:[b-df-h]|[ae](?!\s[a-z]{2}|\s\d|-))(?![\w/]|\.\w)"
_SEPARATOR = r"(?:,\s{0,2}|\s?-\s?|\s{1,2})"
_COUNT = r"\d{1,4}(?![\d/]|[.,:]\d{2,}|\sde\s(?:ene|feb|marz|abri|mayo|ju[nl]i|agos|sep|oct|nov|dic))"
_NUMBER = (
    rf"(?:{_SEPARATOR}|\.\s(?={NUMBER_SIGN}))(?:s/n[º°]?|sin numero|sn\b|"
    rf"(?:km|p\.?k|kilometro)\.?\s?\d{{1,4}}(?:[.,+]\d{{1,3}})?|"
    rf"(?:{NUMBER_SIGN}\s?|{_PART}\s(?:{NUMBER_SIGN}\s?)?)?{_COUNT}(?:\.?[ºª°]|[a-h]\b)?)"
    rf"(?:(?:{_SEPARATOR}|(?<=[ºª°.]))(?:{_ORDINAL}(?:\s?(?:planta|piso))?|{_SIDE}|{_STOREY}|{_DOOR}|"
    rf"{_PART}\s?(?:{NUMBER_SIGN}\s?)?(?:{_ORDINAL}|{_COUNT}|[a-z]\b|{_STOREY})|"
    rf"(?<!\n)\d{{1,2}}[a-h]?(?=[,.;)]?\s*$|[,.;)]\s|\s?-|\s{_DOOR}|\s{_SIDE}|\s\d{{5}}))){{0,7}}"
)

RULES = PlaceRules(
    town_cue=cue(
        r"(?:ayuntamiento|ayto\.?|concello|ajuntament|municipio|municipal|localidad|provincia|"
        r"pedania|parroquia|aldea|pueblo|villa|ciudad|isla|comarca|diputacion(?: provincial)?|"
        r"vecin[oa]s?|natural|partido judicial|alcalde(?:sa)?|concejo|nucleo|paraje)\s(?:de|d'|del)|"
        r"(?:nacid[oa]|residentes?|domiciliad[oa]|empadronad[oa]|vive|vivo|reside|residencia)\sen|"
        r"paraje(?: denominado| conocido como)?|t\.m\.(?: de)?",
        r"(?:\s{1,3}[«\"“]?|(?<='))",
    ),
    preposition_cue=cue(r"en|de|d'|a|desde|hasta|hacia|por|entre|y", r"\s{0,3}"),
    dateline=re.compile(r"(?:\s\([^()\n]{3,30}\))?,\s(?:a\s|en\s|el\s)?(?:\d{1,2}[\s/.-]|(?:la\s)?fecha|[a-z]+\sde\s[a-z]+\sde\s(?:dos|\d))"),
    postcode=re.compile(r"(?<![\w/])(?<!\d[.,-])(?:0[1-9]|[1-4]\d|5[0-2])\.?\d{3}(?![\w/]|[.,-]\d)"),
    postcode_cue=cue(r"c\.? ?p\.?|d\.p\.|(?:codigo|cod\.|c\.) ?postal|e-", r"[\s:.]{0,4}"),
    address_cue=cue(
        r"(?:domicilio|domiciliad[oa]|sit[oa]|situad[oa]|ubicad[oa]|vive|vivo|reside|residente|"
        r"empadronad[oa]|sede)(?:\s[a-z]+){0,5}\sen(?:\s(?:el|la))?|"
        r"(?:domicilio|direccion|emplazamiento|situacion)(?:\s[a-z]+){0,3}:",
        r"\s{1,4}",
    ),
    street_type=re.compile(
        r"(?<![\w/])(?:(?P<sure>(?:calle|avenida|avinguda|rua|carrer|callejon|travesia|travessera|"
        r"passeig|passatge|praza|placa(?=\s(?:de|d'|major))|plazuela|glorieta|bulevar|rambla|"
        r"urbanizacion|urbanitzacio|poligono\sindustrial|barriada|"
        r"apartado\s(?:de\scorreos|postal))\b|"
        r"c\.?/\.?|(?:avda|avd|av|pza|plza|ctra|crta|urb|trav|trva|pje|cmno|gta|rda|apdo)\b[./]?|"
        r"(?:cl|pl|cno|pso|pg|pol\.?\s?ind|p\.\s?i)\.|p\.?º|cl(?=\s))|"
        r"(?:plaza|paseo|camino|cami|carretera|estrada|ronda|via|pasaje|cuesta|costanilla|carril|"
        r"carrera|calzada|canada|vereda|senda|alameda|corredera|bajada|subida|rincon|rinconada|"
        r"barrio|lugar|partida|poligono|edificio|residencial|colonia|cortijo|caserio|masia|"
        r"diseminados?|finca|autovia|parque\s(?:empresarial|tecnologico))\b|gran\svia\b|c\.(?=\s))"
    ),
    street_suffix=re.compile(rf"\b{_SUFFIXES}|\bplaza(?=,\s\d)"),
    street_number=re.compile(_NUMBER, re.MULTILINE),
    address_words=word_set(
        """n nº no num numero nro s sn sin km p k kilometro piso planta puerta pta portal escalera
        esc bloque blq bl local nave oficina of despacho apartamento apto apt casa chalet letra
        parcela modulo vivienda buzon izq izquierda izqda izqdo izda izd iz dcha dcho drcha der
        derecha dch centro ctro ext exterior int interior esquerda dereita ezk esk ezkerra eskuina
        bajo bajos baja bj baixo baixos atico atic entresuelo entlo entreplanta principal pral
        sotano bis duplicado primer primero primera segundo segunda tercer tercero tercera cuarto
        cuarta quinto quinta sexto sexta septimo septima octavo octava noveno novena er r t º ª
        de del en edificio cp"""
    ),
    links=word_set("de del la las los el do da dos das dels les d l i en sa ses"),
    write_street=_write_street,
    default_street_language="es",
)  # fmt: skip
