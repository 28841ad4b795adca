"""The labels of Spanish forms and the headings of tables."""

from toolkit.languages.rules import Field
from toolkit.text.regex import regex

_THINGS = "via|calle|empresa|proyecto|actividad|curso|centro|archivo|documento|entidad|asociacion"
_WHOSE = rf"(?: del? (?!(?:la )?(?:{_THINGS}|establecimiento))[a-z ]{{3,30}})?"
_ROLES = (
    r"titular|solicitante|interesad[oa]|promotora?|representante|propietari[oa]|denunciante|"
    r"denunciad[oa]|demandante|demandad[oa]|deudora?|paciente|beneficiari[oa]|trabajadora?|"
    r"alumn[oa]|conductora?|testigo|medico|tutora?|padre|madre|conyuge|arrendadora?|"
    r"arrendatari[oa]|contribuyente|sujeto pasivo|firmante|cliente|persona de contacto|"
    r"procuradora?|abogad[oa]|letrad[oa]|ponente|remitido por|aspirante|estudiante|inspectora?|"
    r"operari[oa]s?|asistentes?|asegurad[oa]|tomadora?|responsable clinico"
)
_NUMBER_OF = r"(?:(?:n º?|nº|num) ?(?:de )?)?"
_SUMS = "importe|saldo|interes(?:es)?|cuantia|cuota|precio|deuda|principal|recargo|sancion|euros"

# Each is matched against the whole label as `spelling.key` gives it; the first match wins.
_LABELS = {
    rf"(?:nombre (?:y )?apellidos?|apellidos? (?:y )?nombre|nombre completo){_WHOSE}": "PER",
    rf"(?:(?:primer|segundo|1 ?er|[12] ?[ºo]) )?apellidos?(?: [12] ?º?)?{_WHOSE}": "PER surname",
    r"nombre": "PER given",
    r"razon social|empresa|entidad bancaria|nombre comercial|denominacion social|banco": "COM",
    rf"(?:nombre{_WHOSE}|{_ROLES})(?: a| as)?": "PER",
    r"(?:domicilio|direccion)(?! de correo| electronica| ip| web)[a-z ]{0,35}": "ADR",
    r"lugar|emplazamiento": "ADR",
    r"calle|(?:nombre (?:de )?(?:la )?)?(?:via|calle)(?: publica)?": "ADR street",
    r"n º?|nº|num(?:ero)?|piso|planta|puerta|pta|escalera|esc|portal|bloque|letra|km": "ADR door",
    r"c ?p|codigo postal": "TOP postcode",
    r"(?:localidad|municipio|poblacion|provincia|ciudad|pedania|concejo)(?: provincia)?": "TOP",
    r"lugar de (?:nacimiento|residencia)": "TOP",
    rf"{_NUMBER_OF}(?:d ?n ?i|n ?i ?[ef]|documento|identificacion)(?: [a-z]+){{0,2}}": "IDPER",
    r"c ?i ?f(?: nif)?": "IDTAX cif",
    r"pasaporte": "NUMDOC passport",
    r"telefono|tel|tfno|movil|fax|contacto": "CONTACT phone",
    r"(?:direccion de )?(?:correo|e ?mail)(?: electronico)?": "CONTACT email",
    r"matricula": "NUMCAR plate",
    r"iban|cuenta(?: bancaria)?": "NUMACC account",
    r"pol(?:igono)?|parc(?:ela)?|finca|ref(?:erencia)? catastral": "NUMPLOT plot",
    rf"{_NUMBER_OF}(?:expediente|expte|exp|ref(?:erencia)?|recibo|boletin|liquidacion)": "REF file",
    rf"{_NUMBER_OF}registro": "REF file",
    r"(?:fecha (?:de )?|f )?nac(?:imiento)?": "DATE birth",
    r"ano|ejercicio": "DATE year",
    rf"(?:{_SUMS}|devengos|deducciones|subvencion)(?: (?!horas|puntos|dias)[a-z]+){{0,2}}": "MONEY",
}

FIELDS = [Field(regex(pattern), *what.split()) for pattern, what in _LABELS.items()]
