"""Spanish words that have a capital and are no names, or that say what a name is of."""

from toolkit.languages.proper_noun_rules import ProperNounRules, in_order
from toolkit.languages.rules import word_set
from toolkit.text.regex import regex

RULES = ProperNounRules(
    features=word_set(
        """rio lago laguna embalse pantano monte montes pico sierra cordillera valle bahia golfo
        cabo mar oceano estrecho isla islas playa peninsula desierto bosque"""
    ),
    heads=word_set(
        """agencia oficina organizacion union naciones banco fondo museo biblioteca comite asamblea
        corte unidad seccion academia iglesia cuerpo fuerzas grupo aeropuerto teatro movimiento"""
    ),
    common=word_set(
        """articulo articulos art anexo capitulo titulo libro apartado clausula disposicion ley
        decreto real orden reglamento codigo convenio protocolo constitucion tabla figura fig
        pagina grado tipo fase rey reina principe papa ud uds vd vds usted d internet tv pdf dvd cd
        adn vih sida tac tc rm rmn ecg uci itv pib pyme eur usd"""
    ),
    peoples=regex(r"espanola?|castellano|catalan|gallego|euskera|ingles|frances|aleman"),
    determiners=word_set(
        "el la los las del al un una este esta estos estas dicho dicha su sus presente"
    ),
    links=word_set("de del para"),
    countries=in_order(
        """Noruega Suecia Estonia Austria Hungría Eslovenia Eslovaquia Indonesia Nigeria Etiopía
        Namibia Armenia España Francia Australia Somalia Eritrea Angola Argelia Albania Ecuador
        Senegal Nepal Yemen Uruguay Honduras Omán Vietnam Irán Uzbekistán"""
    ),
    same_countries=dict.fromkeys(["eeuu", "ee uu", "usa"], "estados unidos"),
    names=word_set("microsoft bocm boja dogc dogv ue"),
    word_ending=regex(r"[a-z]{3}(?:cion|ciones|mente|[ai]d[oa]s?|[ae]ndo|aron|amos|ic[oa]s?)$"),
    brand_link="de ",
    article_cue=regex(r"(?i)\b(?:(?P<it>el|l[ao]s?)|del|al)\s\Z"),
    fused_articles={"del": "de", "al": "a"},
)
