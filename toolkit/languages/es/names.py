"""How Spanish personal names are written and introduced."""

from toolkit.languages.rules import NameRules, cue, word_set
from toolkit.text.regex import regex

_FEMALE = (
    r"dona|dna\.?|d\.? ?ª\.?|d\.a|sra\.?|srta\.?|senora|senorita|dra\.?|doctora|sor|mrs\.?|ms\.?"
)
_MALE = r"don|d\.|sr\.?|senor|dr\.?|doctor|fray|mr\.?"
_SIGNED = (
    r"fdo\.?|firmado(?: digitalmente| electronicamente)?(?: por)?|atte\.|att\.|a/a|p\.[adop]\."
)
_MAKES = (
    "seat|renault|peugeot|citroen|opel|fiat|toyota|nissan|volkswagen|audi|bmw|skoda|kia|"
    "hyundai|dacia|mazda|yamaha|volvo|iveco|piaggio|vespa|mitsubishi|microsoft"
)
_HER_KIN = r"(?:hija|madre|esposa|hermana|abuela|nieta|sobrina),?"
_HIS_KIN = r"(?:hijo|padre|esposo|marido|hermano|abuelo|nieto|sobrino),?"
_AFTER_TITLE = r"(?:[\s:]{1,4}|(?<=[.ª]))"

RULES = NameRules(
    title_cue=cue(
        rf"{_FEMALE}|{_MALE}|{_SIGNED}|sres\.?|sras\.?|senores|senoras|dres\.|prof\.|ld[oa]\.|"
        r"sr\.?/a\.?|d\.?/d\.?[ªa]\.?|d\.?[?*2]",
        _AFTER_TITLE,
    ),
    # "D./Dña." on a form says nothing of the person.
    female_cue=cue(rf"(?<!/)(?<!/ )(?:{_FEMALE}|estimada|querida|{_HER_KIN})", _AFTER_TITLE),
    male_cue=cue(rf"(?<!/)(?<!/ )(?:{_MALE}|estimado|querido|{_HIS_KIN})", _AFTER_TITLE),
    generic_title_cue=cue(r"d\.|dr\.?|estimado", _AFTER_TITLE),
    agreeing_after=regex(
        r" ?, (?:nacid|vecin|domiciliad|empadronad|casad|solter|viud|divorciad)(?:(?P<f>a)|o)\b"
    ),
    alias_cue=cue(r"alias|apodad[oa]|conocid[oa] (?:como|por)", r"\s[«\"“]?"),
    surname_cue=cue(r"sr(?:a|es|as|ta)?\.?|senor(?:a|es|as|ita)?|dra?\.?|doctora?|familia"),
    person_cue=cue(
        r"hij[oa]s?(?: de)?|padre|madre|herman[oa]s?|espos[oa]|marido|mujer|pareja|viud[oa] de|"
        r"abuel[oa]|niet[oa]|ti[oa]|sobrin[oa]|prim[oa]|cunad[oa]|suegr[oa]|novi[oa]|amig[oa]|"
        r"vecin[oa]|companer[oa]|menor|nin[oa]|alumn[oa]|paciente|testigo|familia|"
        r"herederos de|llamo|llamad[oa]|llaman?|soy|apodad[oa]|alias|"
        r"conoc(?:id[oa]|en) (?:como|por)|(?:una?|el|la) tal|pregunt(?:ar|e) por|"
        r"a nombre de|a favor de|representad[oa] por|hola|estimad[oa]|querid[oa]|"
        r"buenos dias|buenas tardes|saludos?|abrazo|gracias|atentamente|cordialmente|"
        r"concejala?|alcalde(?:sa)?|secretari[oa]|procuradora?|letrad[oa]|abogad[oa]|notari[oa]|"
        r"jueza?|magistrad[oa]|agente|inspectora?|arquitect[oa]|tecnic[oa]|trabajadora?|"
        r"denunciante|denunciad[oa]|demandante|demandad[oa]|acusad[oa]|conductora?|titular|"
        r"beneficiari[oa]|solicitante|interesad[oa]|propietari[oa]|promotora?|responsable",
        r"[,:.]?\s{1,3}[«\"“]?(?:(?:el|la)\s)?",
    ),
    saint_cue=cue(
        r"san|santa|santo|sant|santisim[oa]|apostol|beat[oa]|todos los|"
        r"(?:virgen|nuestra senora|ntra\.? sra\.?|cristo|domingo|cabalgata|fiestas?|"
        r"festividad|dia|lunes|martes|jueves|camino)"
        r" de(?:l| las?| los)?",
        r"\s",
    ),
    make_cue=cue(
        rf"{_MAKES}|(?:vehiculo|turismo|furgon(?:eta)?|camion|coche|moto\w*|marca|un):?\s"
        r"(?:ford|mercedes(?:.benz)?|honda|suzuki|alfa romeo|john deere|land rover)",
        r" ?",
    ),
    namesake_cue=cue(
        r"marca|modelo|tipo|raza|tecnica de|"
        r"(?:sindrome|enfermedad|signo|escala|test|metodo|clasificacion|indice|fractura|"
        r"tincion|maniobra|tumor|linfoma|celulas?|sonda|criterios?|[a-z]+itis)(?: de)?",
        r"\s",
    ),
    subject_cue=cue(r"(?:ley|juzgado|ingenier[oa]|concejalia|consejeria|ministerio) de", r"\s"),
    article_cue=cue(r"el|la|los|las|del|al|una?|est[ea]|dich[oa]|su|cada", r"\s"),
    word_ending=regex(
        r"^vice|(?:logias?|grafias?|scopias?|terapias?|[cs]ion(?:es)?|itis|osis|[a-z]{4}omas?|mientos?|"
        r"[a-z]{4}(?:ic|iv)[oa]s?|cial(?:es)?|idad(?:es)?|erias?|[cxmpd]ina|azol|mab)$"
    ),
    particles=word_set("de del la las los i"),
    foreign_particles=word_set(
        """el al ben bin ibn ait abd ould oulad van von der den da das do dos di du le mc mac san
        santa"""
    ),
    saints=word_set("san santa santo sant"),
    conjunctions=word_set("y e"),
    never_names=word_set(
        f"""don dona dna sr sra srta sres sras senor senora senores senoras dr dra doctor doctora
        fdo firmado excmo excma ilmo ilma iltre prof ldo lda atte alcalde alcaldesa presidente
        excmos excmas ilmos ilmas
        presidenta secretario secretaria concejal concejala interventor interventora tesorero
        tesorera juez jueza magistrado magistrada fiscal letrado letrada procurador procuradora
        abogado abogada notario notaria registrador registradora director directora gerente jefe
        jefa arquitecto arquitecta ingeniero ingeniera tecnico tecnica inspector inspectora
        agente teniente portavoz vocal delegado delegada consejero consejera ministro ministra
        diputado diputada administrador administradora dni nie nif cif tel tfno tlf telf fax
        email mail iban csv avda expediente cp num expte ref nhc nass col ayuntamiento juzgado
        hospital servicio nombre apellido apellidos fecha firma domicilio pasaporte dres dª nan nac
        estimado estimada querido querida herederos hros vda viuda centro bop boja bocm dogc dogv
        ceip ies ntra apostol tip ibi iva irpf iae icio {_MAKES.replace("|", " ")}"""
    ),
    short_forms={
        "mª": "maria", "ma": "maria", "fco": "francisco", "fca": "francisca", "fdez": "fernandez",
        "glez": "gonzalez", "hdez": "hernandez", "mtnez": "martinez", "mtz": "martinez",
        "rguez": "rodriguez", "rdguez": "rodriguez",
    },
    shapes={
        (1, 2): 0.4, (2, 2): 0.15, (1, 1): 0.15, (2, 1): 0.03, (0, 1): 0.08, (1, 0): 0.06,
        (0, 2): 0.07, (2, 0): 0.02, (1, 3): 0.01, (2, 3): 0.005, (3, 2): 0.005,
    },
)  # fmt: skip
