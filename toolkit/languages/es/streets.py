"""Street types, numbers, floors and doors, in the four languages of Spain's street signs."""

import re

from toolkit.languages.es.codes import NUMBER_SIGN
from toolkit.languages.es.numerals import NUMERAL
from toolkit.languages.rules import any_word, word_set
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

_SURE_TYPES = """calle avenida avinguda rua carrer callejon travesia travessera passeig passatge
    praza plazuela glorieta bulevar rambla urbanizacion urbanitzacio barriada"""
_SHORT_TYPES = "avda avd pza plza ctra crta urb trav trva pje cmno gta rda apdo rbla bda alda"
# Everyday words, and the two-letter codes of the tax office.
_OTHER_TYPES = """plaza placa paseo camino cami carretera estrada ronda via pasaje cuesta costanilla
    carril carrera calzada canada vereda senda alameda corredera bajada subida rincon rinconada
    campus barrio lugar partida poligono edificio residencial colonia cortijo caserio masia
    diseminado diseminados finca autovia rue av cra ds bo lg pj pg ps pz pl ur tr cr cm rd"""
_SUFFIX = any_word(
    "kalea etorbidea enparantza pasealekua ibilbidea errepidea bidea auzoa hiribidea"
)

TYPE = regex(
    rf"(?<![\w/])(?:(?P<sure>{any_word(_SURE_TYPES)}|{any_word(_SHORT_TYPES)}[./]?|av[./]|c\.?[/\\]\.?"
    r"|poligono\sindustrial\b|apartado\s(?:de\scorreos|postal)\b"
    r"|(?:cl|pl|cno|pso|pg|pol\.?\s?ind|p\.\s?i)\.|[pc]\.?º|(?<!º)(?<!º )b\.?º|cl(?=\s))"
    rf"|{any_word(_OTHER_TYPES)}|parque\s(?:empresarial|tecnologico)\b|gran\svia\b|c\.(?=\s))"
)
SUFFIX = regex(rf"\b{_SUFFIX}|\bplaza(?=,\s\d)")

_SIDES = """izq izquierda izqda izqdo izda izd iz dcha dcho drcha der derecha dch centro ctro ext
    exterior int interior esq esquerda dereita ezk esk ezkerra eskuina"""
_STOREYS = """bajo bajos baja bj bxs baixo baixos atico atic entresuelo entlo entreplanta principal
    pral sotano bis duplicado pbj"""
_FLOORS = ("primer", "segund", "tercer", "cuart", "quint", "sext", "séptim", "octav", "noven")
FLOOR_WORDS = [[stem + ending for stem in _FLOORS] for ending in "oa"] + [["primer", "tercer"]]
_NTH = fold(" ".join(word for words in FLOOR_WORDS for word in words))
_PARTS = """piso planta puerta pta pl pt es portal escalera esc bloque blq bl local nave oficina of
    despacho apartamento apto apt dto dpto depto fase bungalow cueva casa chalet letra parcela
    modulo vivienda buzon km"""
TAIL_WORDS = word_set(
    f"""{_SIDES} {_STOREYS} {_NTH} {_PARTS} n nº no num nums numero numeros y nro s sn sin p k
    kilometro er r t de del en edificio cp la altura frente junto al"""
)

_SIDE, _PART = rf"{any_word(_SIDES)}\.?", rf"{any_word(_PARTS)}(?:[.:]|(?<!es))"
_STOREY = (
    rf"(?:{any_word(_STOREYS)}|{any_word(_NTH)}(?=\s(?:[a-h]\b|izq|der|dcha|planta|piso)|[,.]))"
)
_ORDINAL = r"\d{1,2}(?:\.? ?[ºª°*]|\.(?=\s(?:esk|ezk))|\.?er\b|[a-hornt]\b)"
# A lone a or e is a door only where no word follows it, and D. before a name is a title.
_DOOR = r"(?:[bcf-h]|d(?!\.\s?[ªa-z])|[ae](?!\s[a-z]{2}|\s\d|-))(?![\w/]|\.\w)"
_SEPARATOR = r"(?:,[ \n]{0,2}| ?- ?|[ \n]{1,2})"
_COUNT = (
    r"\d{1,4}(?![\d/]|[.,:]\d{2,}|\s?[%€]|\s(?:euros|anos|dias|meses|metros|horas)\b"
    r"|\sde\s(?:ene|feb|marz|abri|mayo|ju[nl]i|agos|sep|oct|nov|dic))"
)
_SIGN = rf"(?:{NUMBER_SIGN}\s?)?"
_HOUSE = "|".join(
    [
        r"s/n[º°]?|sin numero|sn\b",
        r"(?:km|p\.?k|kilometro)\.?\s?\d{1,4}(?:[.,+]\d{1,3})?",
        rf"{NUMBER_SIGN}\s{NUMERAL}",
        r"\d\.?\d{3,4}(?=\s?[,-]?\s\d{5})",  # A post-office box.
        rf"{_PART}\s[ivx]{{1,4}}\b",
        rf"(?:{_PART}\s)?{_SIGN}{_COUNT}(?:-\d{{2,4}}\b|\sy\s\d{{1,3}}(?=[,.;]|\sde\s[a-z]{{5}}|$))?"
        r"(?:\.?[ºª°]|[a-h]\b)?",
    ]
)
_WITHIN = "|".join(
    [
        rf"{_ORDINAL}(?:\s?(?:planta|piso))?|{_SIDE}|{_STOREY}|{_DOOR}",
        rf"{_PART}\s?{_SIGN}(?:{_ORDINAL}|{_COUNT}|\"?[a-z]\b\"?|[ivx]{{2,4}}\b|{_STOREY}|{_SIDE})",
        rf"(?<!\n)\d{{1,2}}[a-h]?(?=[,.;)]?\s*$|[,.;)]\s|\s?-|\s{_DOOR}|\s{_SIDE}|\s\d{{5}})",
    ]
)
NUMBER = regex(
    rf"(?:{_SEPARATOR}(?:(?:a la altura del|frente al|junto al)\s)?|\.\s(?={NUMBER_SIGN}))"
    rf"(?:{_HOUSE})"
    rf"(?:(?:{_SEPARATOR}|(?<=[ºª°.])|(?<=[a-z]{{3}})\.\s(?=\d\.?[ºª]))(?:{_WITHIN})){{0,7}}",
    re.MULTILINE,
)
# "El piso 3.º B del número 15 de la calle Real".
BEFORE_STREET = regex(
    rf"\b(?P<it>(?:{_PART}\s(?:{_ORDINAL}|\d{{1,3}}\b)(?:,?\s?(?:{_DOOR}|{_SIDE}))?,?\s(?:del?\s)?)?"
    rf"(?:{NUMBER_SIGN}|km\.?|kilometro|{_PART})\s?\d{{1,4}}[a-hºª]?(?:\s{_DOOR})?),?\sde(?:l|\sla)?\s\Z"
)
# "Calle 2 de Mayo", "Carretera N-340".
NUMBERED = regex(r"\s(?:del?\s)?\d{1,2}[º°]?(?=\sde\s)|\s(?:[a-z]+\s)?[a-z]{1,3}-?\d{1,4}\b")
ODD_DOOR = regex(
    r"(?!\s?E-\d{5})"  # A postcode, as it is written from abroad.
    r"(?:[,.]? ?[-,]? ?)(?<![^\W_ºª])(?!D\.)(?:[A-Z]?\d{1,3}(?:\.?[ºªo])?[A-Z]?|[A-Z]|[Ii]zq\w*)"
    r"(?= ?(?:[,.;)]* ?(?:\n|\Z)|[,.;)] |[-(]|,\w\b)| \d{5}"
    r"| [A-Z]?\d?[A-Z]?\b[ .,](?:\d|\n|\Z|de ))"
)
SURE_NUMBER = regex(r"\d.{1,4}\d\.?[ºª°]|s/n|\d,? (?:bajo|atico|entlo|local|piso|portal)")

_LANGUAGES = ("es", "gl", "ca", "eu")
# How each kind of street may be written, and its name in those languages.
_KINDS = {
    r"av|etorbidea": "Avenida Avenida Avinguda etorbidea",
    r"pl|pz|pra[zc]|glorieta|enparantza": "Plaza Praza Plaça plaza",
    r"pase|passeig|p\.?º|pso|ibilbidea": "Paseo Paseo Passeig pasealekua",
    r"cam|cm?no|bidea": "Camino Camiño Camí bidea",
    r"carretera|ctra|crta|estrada|errepidea": "Carretera Estrada Carretera errepidea",
    r"urb": "Urbanización Urbanización Urbanització urbanizazioa",
    r"pol|pg|p\.\s?i": "Polígono Polígono Polígon industrialdea",
    r"barri|bo|b\.?º|bda|auzoa": "Barrio Barrio Barri auzoa",
    r"": "Calle Rúa Carrer kalea",
}
_SPANISH_SHORT = regex(r"c[/.]+|(?:av|avda|pl|plza|pza|ctra)\.")


def write(original_type: str, language: str, name: str) -> str:
    folded = fold(original_type)
    kinds = next(kinds for pattern, kinds in _KINDS.items() if re.match(pattern, folded))
    kind = kinds.split()[_LANGUAGES.index(language)]
    if language == "eu":
        return f"{name} {kind}"
    if language == "es" and _SPANISH_SHORT.fullmatch(folded):
        return f"{original_type} {name}"
    starts_lower = original_type[:1].islower() and not re.match(_SUFFIX, folded)
    return f"{kind.lower() if starts_lower else kind} {name}"
