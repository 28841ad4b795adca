"""The labels of Spanish forms and the headings of tables."""

import re

from toolkit.languages.rules import Field

_OF_SOMEONE = r"(?: (?:del?|de la|de los) (?!(?:la )?(?:via|calle|empresa|proyecto|actividad|curso|centro|archivo|documento|entidad|asociacion|establecimiento))[a-z ]{3,30})?"
_FEMININE = r"(?: a| as)?"

# Each is matched against the whole label as `spelling.key` gives it; the first match wins.
FIELDS = [
    Field(re.compile(pattern), label, kind)
    for pattern, label, kind in [
        (rf"(?:nombre (?:y )?apellidos?|apellidos? (?:y )?nombre|nombre completo){_OF_SOMEONE}", "PER", ""),
        (rf"(?:(?:primer|segundo|1 ?er|1 ?º|2 ?[ºo]) )?apellidos?(?: [12] ?º?)?{_OF_SOMEONE}", "PER", "surname"),
        (r"nombre", "PER", "given"),
        (r"razon social|empresa|entidad|nombre comercial|denominacion social|banco", "COM", ""),
        (
            rf"(?:nombre{_OF_SOMEONE}|titular|solicitante|interesad[oa]|promotora?|representante|"
            r"propietari[oa]|denunciante|denunciad[oa]|demandante|demandad[oa]|deudora?|paciente|"
            r"beneficiari[oa]|trabajadora?|alumn[oa]|conductora?|testigo|medico|tutora?|padre|madre|"
            r"conyuge|arrendadora?|arrendatari[oa]|contribuyente|sujeto pasivo|firmante|cliente|"
            r"persona de contacto|procuradora?|abogad[oa]|letrad[oa]|ponente|remitido por|"
            rf"aspirante|asegurad[oa]|tomadora?|responsable clinico){_FEMININE}",
            "PER", "",
        ),
        (r"(?:domicilio|direccion)(?! de correo| electronica| ip| web)[a-z ]{0,35}|calle|emplazamiento|"
         r"nombre de (?:la )?via", "ADR", ""),
        (r"c ?p|codigo postal", "TOP", "postcode"),
        (r"(?:localidad|municipio|poblacion|provincia|ciudad|pedania)(?: provincia)?|"
         r"lugar de (?:nacimiento|residencia)", "TOP", ""),
        (r"(?:(?:n º?|nº|num) ?)?(?:d ?n ?i|n ?i ?[ef]|documento|identificacion)(?: [a-z]+){0,2}", "IDPER", ""),
        (r"c ?i ?f(?: nif)?", "IDTAX", "cif"),
        (r"pasaporte", "NUMDOC", "passport"),
        (r"telefono|tel|tfno|movil|fax|contacto", "CONTACT", "phone"),
        (r"(?:direccion de )?(?:correo|e ?mail)(?: electronico)?", "CONTACT", "email"),
        (r"matricula", "NUMCAR", "plate"),
        (r"iban|cuenta(?: bancaria)?", "NUMACC", "account"),
        (r"poligono|parcela|finca|ref(?:erencia)? catastral", "NUMPLOT", "plot"),
        (r"(?:(?:n º?|nº|num) ?(?:de )?)?(?:expediente|expte|exp|referencia|ref|recibo|boletin|liquidacion|registro)",
         "REF", "file"),
        (r"(?:fecha (?:de )?|f )?nac(?:imiento)?", "DATE", "birth"),
        (r"ano|ejercicio", "DATE", "year"),
        (r"(?:importe|total|cuantia|cuota|precio|deuda|principal|recargo|sancion|euros|devengos|"
         r"deducciones|subvencion)(?: (?!horas|puntos|dias)[a-z]+){0,2}", "MONEY", ""),
    ]
]  # fmt: skip
