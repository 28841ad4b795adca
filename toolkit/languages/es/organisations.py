"""How Spanish companies and associations are named."""

from toolkit.languages.rules import OrganisationRules, cue, word_set
from toolkit.regex import regex
from toolkit.spelling import UPPER

RULES = OrganisationRules(
    legal_form=regex(
        r"(?<![\w.])(?:S\.? ?Coop\.?(?: (?:And|Mad|V|Galega|Ltda)\b\.?)?|S\. ?COOP\.?"
        r"|(?:S\.A\.T|S\.C\.C|S\.R\.L|U\.T\.E|C\. ?B)\b\.?"
        r"|S\. ?[LAC](?:\.(?:[ULP]|N\.E|C\.L)\b)?(?:\.|\b)|s\.[la]\.(?:u\.)?"
        r"|(?:SL[ULP]?|SA[UL]?|SCP|SCCL|SAT|SRL|CB|UTE|AIE|GmbH|LLC|PLC|AG|SOCIMI)\b"
        r"|(?:Ltd|Ltda|Lda|Inc)\b\.?"
        r"|(?i:sociedad (?:limitada|an[oó]nima|cooperativa|civil)"
        r"(?: unipersonal| laboral| profesional)?)\b)"
    ),
    company_cue=cue(
        r"bar|restaurante|cafeteria|hotel|establecimiento|club|"
        r"empresa|mercantil|entidad|compania|sociedad|aseguradora|constructora|promotora|"
        r"contratista|adjudicataria|proveedora?|razon social",
        r":?\s{1,3}",
    ),
    quoted_cue=cue(
        r"empresa|mercantil|entidad|sociedad|comercial|establecimiento|local|negocio|tienda|"
        r"bar|restaurante|cafeteria|hotel|hostal|pub|discoteca|taller|quiosco|rotulo|"
        r"asociacion|club|pena",
        r"(?:\s[a-z]+){0,3}:?\s{1,3}[«\"“']",
    ),
    goods_endings=("as", "os", "es", "eria"),
    closing_trades=word_set(
        "abogados asociados asesores arquitectos ingenieros consultores seguros motor hermanos"
    ),
    associations=word_set(
        """asociacion associacio fundacion fundacio club cofradia hermandad ampa afa federacion
        agrupacion cooperativa orfeon coral ateneo falla comparsa anpa plataforma rondalla elkartea
        sindicato mutua"""
    ),
    generic=word_set(
        """empresa mercantil entidad compania contratista adjudicataria adjudicatario
        titular promotor solicitante contra denominada representacion nombre favor nomina recibo
        factura transferencia"""
    ),
    roles=word_set("sociedad asociacion banco arrendadora arrendataria aseguradora"),
    links=word_set("de del la las los el y e i do da & d l"),
    school=regex(
        r"\b(?:CEIP|CRA|IES|(?i:colegio(?: p[uú]blico| concertado)?|escuela infantil))\.? [«\"“]?"
        r"(?!Oficial|Profesional|Notarial)"
        rf"(?P<it>[{UPPER}][a-zá-ú]\w*(?: (?:de |la |del )*[{UPPER}]\w+)*)"
    ),
)  # fmt: skip
