"""How Spanish companies and associations are named."""

from toolkit.languages.rules import OrganisationRules, cue, word_set
from toolkit.text.regex import regex
from toolkit.text.spelling import UPPER

_INSTITUTION = (
    r"CEIP|CRA|IES|(?<![Hh]istoria )Cl[ií]nica|(?<!de )Residencia|"
    r"(?i:colegio|escuela infantil|hospital|sanatorio|"
    r"ambulatorio|comple[jx]o (?:hospitalario|asistencial)|centro (?:de salud|de d[ií]a|m[eé]dico))"
)
_KIND = (
    r"p[uú]blic[oa]|concertad[oa]|privad[oa]|universitari[oa]?|univ|cl[ií]nico?|general|central|"
    r"regional|provincial|comarcal|municipal|militar|materno|infantil|psiqui[aá]trico|"
    r"geri[aá]trica|dental|veterinaria|m[eé]dic[oa]|forense|de (?:mayores|ancianos)"
)
_FIELD = (
    r"oficial|profesional|notarial|mayor(?:es)?|ancianos|d[ií]a|urgencias|servicio|unidad|"
    r"habitual|fiscal|legal|temporal|permanente|abogados|\w+(?:dores|ectos|ieros|icos|log[ií]a)"
)

RULES = OrganisationRules(
    legal_form=regex(
        r"(?<![\w.])(?:S\.? ?Coop\.?(?: (?:And|Mad|V|Galega|Ltda)\b\.?)?|S\. ?COOP\.?"
        r"|(?:S\.A\.T|S\.C\.C|S\.R\.L|U\.T\.E|C\. ?B)\b\.?"
        r"|S\. ?[LAC](?:\.(?:[ULP]|N\.E|C\.L)\b)?(?:\.|\b)|s\.[la]\.(?:u\.)?"
        r"|(?:SL[ULP]?|SA[UL]?|SCP|SCCL|SAT|SRL|CB|UTE|AIE|GmbH|GMBH|LLC|PLC|AG|SOCIMI)\b"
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
    roles=word_set(
        "sociedad asociacion banco arrendadora arrendataria aseguradora comunidad propietarios"
    ),
    links=word_set("de del la las los el y e i do da & d l"),
    purposes=word_set("para pro"),
    bodies=word_set(
        """hospital complejo complexo centro clinica residencia ambulatorio sanatorio consultorio
        universidad universitat facultad instituto colegio escuela comunidad mancomunidad consorcio
        laboratorio camara parroquia partido servicio"""
    ),
    public=word_set(
        """gobierno estado reino republica ministerio consejeria conselleria secretaria direccion
        delegacion subdelegacion departamento tribunal audiencia juzgado juzgados sala fiscalia
        congreso senado cortes parlamento consejo comision junta ayuntamiento diputacion cabildo
        concello ajuntament policia guardia comisaria ejercito tesoreria inspeccion registro
        administracion embajada consulado defensor"""
    ),
    official=word_set(
        """supremo superior constitucional civil penal social mercantil contencioso fiscal local
        publico publica estatal federal europeo europea espanol espanola primera segunda tercera
        paz"""
    ),
    abstract_endings=("cion", "sion", "logia", "iatria", "dad", "miento", "ismo", "tura"),
    articles=word_set("el la los las els les as os"),
    school=regex(
        rf"\b(?:{_INSTITUTION})\.?(?: (?i:{_KIND})\b\.?){{0,4}}"
        rf"(?: de(?:l| la| l[ao]s)?| la)? [«\"“']?(?!(?i:{_KIND}|{_FIELD})\b)"
        rf"(?P<it>(?:\d\d? de |Dra?\. )?[{UPPER}][a-zá-ú]\w*"
        r"(?: (?:de |la |del |l[ao]s |y (?=\w+(?: de |[,.]|$)))*"
        rf"(?!(?:Servicio|Unidad|Departamento|Sección)\b)[{UPPER}]\w+){{0,5}})"
    ),
)  # fmt: skip
