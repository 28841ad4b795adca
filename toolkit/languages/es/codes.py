"""Spanish codes without a shape of their own, which the words before them announce."""

from functools import partial

from toolkit.languages.clue import NEAR_DIGITS, clue
from toolkit.languages.code_cue import code_cue
from toolkit.languages.es.numerals import NUMERAL
from toolkit.languages.rules import CodeCue, Phrase
from toolkit.text.regex import regex

NUMBER_SIGN = r"(?:n\.? ?[º°o*]s?\.?|n\.|num(?:eros?|s)?\.?|nro\.?|#)"
_cue = partial(code_cue, NUMBER_SIGN, "es(?: el)?|con|el|bajo el")

_VERIFICATION = _cue(
    r"c\.?s\.?v\.?|c\.?v\.?[ed]\.?|localizador|huella(?: digital)?|hash|"
    r"(?:codigo|cod\.) (?:seguro |electronico )?(?:de |para )?(?:verificacion|validacion)"
    r"(?: electronica)?(?: \(csv\))?"
)
_PASSPORT = _cue(r"pasaportes?|passport|visado|(?:permiso|carne|carnet) de conduc\w+|pas\.", 4)
_HEALTH = _cue(
    r"tarjeta sanitaria|nuss|n\.?a\.?s\.?s\.?|n\.?a\.?f\.?|nss|s\.? ?s\.?|seguridad social|"
    r"afiliacion|cipa?|sip|tsi|nuhsa|nhc|historia(?: clinica)?"
)
_IDENTITY = _cue(
    r"d\.? ?n\.? ?[il1]\.?|n\.? ?i\.? ?[ef]\.?|tie|cedula|identidad|documento|"
    r"cuil|cuit|rut|curp",
    1,
)
_TAX = _cue(r"c\.? ?i\.? ?f\.?|identificacion fiscal|vat|(?<=numero de )iva")
_PHONE = _cue(r"tele?fo?n?o?s?\.?|tel|tlfn?o?s?|tfnos?|tf|movil|fax|whatsapp|celular")
_PLOT = _cue(r"fincas?(?: registral(?:es)?)?|registral|parcelas?|idufir|cru")
_FILE = _cue(
    r"expedientes?|expte?s?|exp|expdte|ref|refa|referencia|autos|procedimiento|rollo|"
    r"diligencias(?: previas| urgentes)?|atestado|sumario|ejecutoria|ejecucion|recurso|acuerdo|"
    r"peticion|juicio|sentencia|demanda|denuncia|protocolo|nig|n\.i\.g\.?|asiento|liquidacion|"
    r"registro(?: general)? de (?:entrada|salida)|r\.?g\.?e\.?|boletin de denuncia"
)
_HOLDER = _cue(
    r"colegiad[oa]|col|colegiacion|n[º°]col|polizas?|facturas?|recibo|albaran|pedido|siniestro|"
    r"contador|cups|tip|nip|agentes?|carne profesional|abonad[oa]|soci[oa]|ficha|asegurad[oa]|"
    r"cliente|emplead[oa]|episodio|serie|imei|microchip|chip|rega|justificante|identificador|id|"
    r"clave|contrasena|usuario|soporte|mandato"
)
_NUMBERED_PAPER = regex(
    r"\b(?:(?:licencia|contrato|acta|decreto|resolucion|solicitud|registro|informe|certificado|"
    rf"autorizacion|escritura|reclamacion|operacion)(?: [a-z]+){{0,3}},? {NUMBER_SIGN}"
    rf"|{NUMBER_SIGN} (?:de )?[a-z]+(?: [a-z]+){{0,2}}:)[\s:.]{{0,4}}\Z"
)
_GAZETTE = regex(
    r"\b(?:b\.?o\.?[a-z]{1,3}\.?|d\.?o\.?[gce][a-z]?\.?|(?:boletin|diario)\soficial)"
    rf"(?:\s[a-z]+){{0,6}}[»\"]?,?\s{NUMBER_SIGN}\s?\Z"
)
_ANY_CODE = _cue(r"codigo(?: [a-z]{2,6})?|acreditacion|t\.i\.p\.?|cheque|pagare")

# The first that fits wins.
CUES = [
    CodeCue(_VERIFICATION, "IDOTH", "csv", 8, 0.94),
    CodeCue(_PASSPORT, "NUMDOC", "passport", 5, 0.92),
    CodeCue(_HEALTH, "IDPER", "health"),
    CodeCue(_IDENTITY, "IDPER", "", 6),
    CodeCue(_TAX, "IDTAX", "cif", 6),
    CodeCue(_cue(r"iban|cuentas?|cta\.?|c\.?c\.?c\.?|c/c|libreta", 1), "NUMACC", "account", 6),
    CodeCue(_cue(r"tarjeta|visa|mastercard", 3), "NUMDOC", "card", 8),
    CodeCue(_cue(r"(?:terminad|acabad|finalizad)[ao] en|(?:termina|acaba) en"), "NUMDOC", "card"),
    CodeCue(_cue(r"matriculas?|placas?|bastidor|vin|chasis"), "NUMCAR", "plate", 5, 0.85),
    CodeCue(_cue(r"catastral(?:es)?|catastro|r\.?c\.?"), "NUMPLOT", "cadastral", 7),
    CodeCue(_PLOT, "NUMPLOT", "plot", 1),
    CodeCue(_PHONE, "CONTACT", "phone", 6),
    CodeCue(_cue(r"extension|ext\."), "CONTACT", "extension", 3, 0.6),
    CodeCue(_cue(r"tomo|folio|hoja|libro|inscripcion"), "IDCOM", "register", 2, 0.7),
    CodeCue(_FILE, "REF", "file", 3, 0.89),
    CodeCue(regex(rf"\b(?:expediente|expte?\.?|autos) {NUMBER_SIGN} ?\Z"), "REF", "file", 1),
    # With its real number, a local gazette's moved date would give the shift away.
    CodeCue(_GAZETTE, "REF", "gazette", 1),
    CodeCue(_HOLDER, "IDOTH", "", 3, 0.8),
    CodeCue(_NUMBERED_PAPER, "REF", "file", 3, 0.76),
    CodeCue(_ANY_CODE, "IDOTH", "", 4, 0.72),
    CodeCue(regex(rf"(?<!\w){NUMBER_SIGN}[\s:]{{0,3}}\Z"), "IDOTH", "", 3, 0.58),
]

_VERIFICATION_IN_GROUPS = regex(
    r"\b(?:csv|cve|verificacion|validacion)\)?:?\s(?P<it>"
    r"(?=[a-z]*\d)[0-9a-z]{4,8}(?: (?=[a-z]*\d|[a-z]{4,5} [a-z]*\d)[0-9a-z]{4,8}\b){2,9})"
)
_N = rf"(?:{NUMBER_SIGN} ?)?\d{{1,5}}"
_RURAL_PLOT = regex(
    rf"\b(?:poligono|pol\.)\s{_N}(?:,\s|\sy\s|\s|\s?[/-]\s?)(?:parcelas?|parc\.)\s{_N}"
    rf"|\bparcelas?\s{_N}(?:(?:,\s|\sy\s)\d{{1,5}}){{0,30}},?\s(?:del\s)?poligono\s{_N}"
)
# As gazettes and banks print them: ***4567**, ES** **** 4408.
_MASKED_DNI = regex(
    r"(?<![\w*.])(?=[\dxyz.]{0,9}(?:\*\*|xx[\dx.]))(?=[*xyz.]{0,9}\d|\d)"
    r"[yz]?[\d*x][\d*x.]{5,10}[\d*x](?:-?[a-z*])?(?![\w*])"
)
# Deeds spell it out.
_DNI_IN_WORDS = regex(
    rf"\b(?:d\.?n\.?i\.?|n\.?i\.?f\.?|identidad)\s(?:{NUMBER_SIGN}\s)?"
    rf"(?P<it>(?=[a-z\s]{{3,30}}millon){NUMERAL}(?:,?\sletra\s[a-z]\b)?)"
)
_MASKED_ACCOUNT = regex(
    r"(?<![\w*])(?:es[\d*]{2} ?)?(?:\d{4}[ -]?){0,3}"
    r"(?:(?:[*x]{2,16}[ -]){1,5}[*x]{0,16}|[*x]{4,16}|(?<=tarjeta )\*)\d{2,4}(?: \d{4})?\b(?!\*)"
)
_MASK = clue(r"\*|xx", 24)

PHRASES = [
    Phrase(_VERIFICATION_IN_GROUPS, "IDOTH", "csv", 0.95, NEAR_DIGITS),
    Phrase(_RURAL_PLOT, "NUMPLOT", "plot", clue=NEAR_DIGITS),
    Phrase(_DNI_IN_WORDS, "IDPER", "dni", clue=clue("millon", 56)),
    Phrase(_MASKED_DNI, "IDPER", "masked", 0.85, _MASK),
    Phrase(_MASKED_ACCOUNT, "NUMACC", "masked", 0.86, _MASK),
]
