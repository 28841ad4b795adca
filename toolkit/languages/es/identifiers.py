"""Spanish numbers that are known by their shape, and words that announce a code."""

import re
import string
from random import Random

from stdnum.es import ccc, cif, dni, nie, referenciacatastral

from toolkit.languages import international
from toolkit.languages.international import (
    digits,
    iban_is_valid,
    iban_with_wrong_check,
    other_than,
    scrambled,
    shape,
    wrong_pair,
)
from toolkit.languages.rules import CodeCue, Identifier, Phrase

_DNI_LETTERS = "TRWAGMYFPDXBNJZSQVHLCKE"
_PLATE_LETTERS = "BCDFGHJKLMNPRSTVWXYZ"
_OLD_PLATES = (
    "A|AB|AL|AV|B|BA|BI|BU|C|CA|CC|CE|CO|CR|CS|CU|GC|GE|GI|GR|GU|H|HU|IB|J|L|LE|LO|LU|M|MA|ML|MU|"
    "NA|O|OR|OU|P|PM|PO|S|SA|SE|SG|SO|SS|T|TE|TF|TO|V|VA|VI|Z|ZA"
)
_GAP = r"(?:[.,]? ?|\n)"
# After a space, A, Y and E are more often words than check letters.
_LETTER = r"(?:(?: ?[-/] ?\n?|\.)?[A-Z]| (?![AYEOU] [A-Z0-9])[A-Z](?![./]?[A-Zºª]))"


def _province(rng: Random) -> str:
    return f"{rng.randint(1, 50):02d}"


def _only_digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def _dni_identity(number: str) -> str:
    return _only_digits(number)[:8].zfill(8)


def _invent_dni(number: str, rng: Random) -> str:
    length = min(len(_only_digits(number)), 8)
    body = str(rng.randint(1, 7)) + digits(7, rng)
    if _dni_identity(number).startswith("0"):
        body = "0" + body[:7]
    letter = other_than(dni.calc_check_digit(body), _DNI_LETTERS, rng)
    return (body[-length:] + letter)[: len(number)]


def _invent_nie(number: str, rng: Random) -> str:
    body = rng.choice("XYZ") + "0" * (len(number) == 10) + digits(7, rng)
    letter = other_than(nie.calc_check_digit(body), _DNI_LETTERS, rng)
    return (body + letter)[: len(number)]


def _invent_cif(number: str, rng: Random) -> str:
    # The first letter is the legal form, which the company's surrogate keeps.
    country, kind = number[:-9], number[-9]
    body = kind + _province(rng) + digits(5, rng)
    controls = string.digits if number[-1].isdigit() else "ABCDEFGHJ"
    return country + body + other_than(cif.calc_check_digits(body), controls, rng)


def _social_security_check(body: str) -> str:
    province, serial = int(body[:2]), int(body[2:])
    return f"{(province * 10 ** (7 if serial < 10**7 else 8) + serial) % 97:02d}"


def _invent_social_security(number: str, rng: Random) -> str:
    body = _province(rng) + digits(len(number) - 4, rng)
    return body + wrong_pair(_social_security_check(body), rng)


def _invent_account(number: str, rng: Random) -> str:
    bank, branch, account = number[-20:-16], digits(4, rng), digits(10, rng)
    control = wrong_pair(ccc.calc_check_digits(f"{bank}{branch}00{account}"), rng)
    old_style = bank + branch + control + account
    return old_style if len(number) == 20 else iban_with_wrong_check("ES", old_style, rng)


def _invent_cadastral(number: str, rng: Random) -> str:
    rural = number[5].isalpha() and number[6:14].isdigit()
    plot = _province(rng) + scrambled(number[2:14], rng) if rural else scrambled(number[:14], rng)
    if len(number) == 14:
        return plot
    body = plot + ("0000" if rural else f"{rng.randint(1, 60):04d}")
    right = referenciacatastral.calc_check_digits(body)
    return body + "".join(other_than(c, string.ascii_uppercase, rng) for c in right)


def _invent_phone(number: str, rng: Random) -> str:
    country, national = number[:-9], number[-9:]
    # No mobile range is assigned under 75, 76, 77 or 79. A landline's prefix follows its town.
    start = "7" + rng.choice("5679") if national[0] in "67" else national[:3]
    return country + start + digits(9 - len(start), rng)


def _invent_plate(number: str, rng: Random) -> str:
    # Q is never issued, so the plate is nobody's.
    letters = [rng.choice("BCDFGHJKLM"), "Q", rng.choice(_PLATE_LETTERS)]
    return number[:-7] + digits(4, rng) + "".join(letters)


def _invent_old_plate(number: str, rng: Random) -> str:
    rest = number.lstrip(string.ascii_uppercase)
    width = len(number) - len(rest)
    province = rng.choice([code for code in _OLD_PLATES.split("|") if len(code) == width])
    return province + scrambled(rest, rng, _PLATE_LETTERS)


IDENTIFIERS = [
    Identifier(
        "dni",
        "IDPER",
        shape(rf"\d{{1,2}}{_GAP}\d{{3}}{_GAP}\d{{3}}{_LETTER}|\d(?: ?\d){{7}}{_LETTER}"),
        _invent_dni,
        lambda number: bool(dni.is_valid(number.zfill(9))),
        _dni_identity,
    ),
    # Without its letter, or with a digit that OCR put for the letter.
    Identifier(
        "dni",
        "IDPER",
        shape(r"\d{8}(?:-\d)?|\d\d\.\d{3}\.\d{3}(?:-\d)?"),
        _invent_dni,
        identity=_dni_identity,
        confidence=0.6,
    ),
    Identifier(
        "nie",
        "IDPER",
        shape(
            rf"[XYZ][-. ]{{0,3}}0?\d{_GAP}\d{{3}}{_GAP}\d{{3}}{_LETTER}"
            r"|[XYZ]-?\d\.?\d{3}\.?\d{3}\d?"
        ),
        _invent_nie,
        nie.is_valid,
        lambda number: number[0] + _only_digits(number)[-7:],
        confidence=0.91,
    ),
    Identifier(
        "cif",
        "IDTAX",
        shape(
            r"(?:ES-? ?)?(?:[A-HJNP-SUVW](?: ?[-./] ?)?|[BCDFGHJNP-SVW] )"
            r"\d\d[. /-]?\d{3}[. ]?\d\d(?:[-. ]?\d|[- ]?[A-J])"
        ),
        _invent_cif,
        lambda number: bool(cif.is_valid(number[-9:])),
        lambda number: number[-9:],
    ),
    Identifier(
        "social_security",
        "IDPER",
        shape(r"[0-6]\d(?: ?[/-] ?|\s)?\d{7,8}(?: ?[/-] ?|\s)?\d\d"),
        _invent_social_security,
        lambda number: _social_security_check(number[:-2]) == number[-2:],
        confidence=0.77,
    ),
    Identifier(
        "iban",
        "NUMACC",
        shape(r"ES(?:[\s.-]{0,3}\d){22}"),
        _invent_account,
        iban_is_valid,
        lambda number: number[-20:],
        confidence=0.95,
    ),
    Identifier(
        "account",
        "NUMACC",
        shape(r"\d{4}[\s./-]{0,3}\d{4}(?:[\s./-]{0,3}\d){12}"),
        _invent_account,
        ccc.is_valid,
    ),
    Identifier(
        "cadastral",
        "NUMPLOT",
        shape(
            r"(?:\d{5}[0-9A-Z]{2} ?[A-Z01][A-Z0158]\d\d[0-9A-Z]\d[A-Z0158]"
            r"|\d\d[ -]?\d{3}[ -]?[A-Z][ -]?\d{3}[ -]?\d{5})"
            r"(?:[\s/-]?\d{4}[ /-]?[0-9A-Z] ?[A-Z01])?(?<![0-9]{14})"
        ),
        _invent_cadastral,
        referenciacatastral.is_valid,
        lambda number: number[:14],
    ),
    Identifier(
        "phone",
        "CONTACT",
        shape(
            r"(?:\(?(?:\+ ?|00 ?)34\)?[\s.-]?|34[ -]?)?(?:\((?=\d{2,3}\)))?"
            r"[6-9]\d(?:(?:\) ?|[\s.-]| - )?\d){7}"
        ),
        _invent_phone,
        identity=lambda number: number[-9:],
    ),
    Identifier(
        "plate",
        "NUMCAR",
        shape(rf"(?:[CERHP]-?)?\d{{4}}[\s-]?(?!KWH|MHZ|HRS|MTS|PTS|GRS|LTS)[{_PLATE_LETTERS}]{{3}}"),
        _invent_plate,
        confidence=0.8,
    ),
    Identifier(
        "plate",
        "NUMCAR",
        shape(
            rf"(?<![/-])(?:{_OLD_PLATES})"
            r"(?:-\d{4}-?[A-Z]{1,2}|\d{4}[A-Z]{1,2}|-\d{6}"
            r"|(?<!\b[AOMP])(?<!\b(?:AL|LE|LO|SE)) \d{4} (?!DE|EL|EN|LA|AL|SE|Y|A|O|M2?\b)[A-Z]{1,2})"
            r"(?![/-]\w)"
        ),
        _invent_old_plate,
        confidence=0.8,
    ),
    Identifier(
        "passport",
        "NUMDOC",
        shape(r"(?<![/-])[A-Z]{3}\d{6}[A-Z]?(?![/-]\w)"),
        scrambled,
        confidence=0.7,
    ),
    *international.IDENTIFIERS,
]

NUMBER_SIGN = r"(?:n\.? ?[º°o*]s?\.?|n\.|num(?:eros?|s)?\.?|nro\.?|#)"
_FILLER = rf"(?:[\s:.=(«\"“,-]{{0,8}}(?:{NUMBER_SIGN}|es(?: el)?|con|el|bajo el)(?![a-z])){{0,3}}"


def _cue(words: str, qualifiers: int = 0) -> re.Pattern[str]:
    """`qualifiers` more words may stand between the cue and its code, or more before "n.º"."""
    between = rf"(?:(?: [a-z]{{2,16}}){{0,4}}(?=,?\s{NUMBER_SIGN}|:)|(?: [a-z]+){{0,{qualifiers}}})"
    return re.compile(rf"\b(?:{words})(?![a-z]){between}{_FILLER}[\s:.=(«\"“)-]{{0,12}}\Z")


CODE_CUES = [
    CodeCue(
        _cue(
            r"c\.?s\.?v\.?|c\.?v\.?[ed]\.?|(?:codigo|cod\.) (?:seguro |electronico )?"
            r"(?:de |para )?(?:verificacion|validacion)(?: electronica)?(?: \(csv\))?|"
            r"localizador|huella(?: digital)?|hash"
        ),
        "IDOTH", "csv", 8, 0.94,
    ),
    CodeCue(_cue(r"pasaportes?|passport|visado|(?:permiso|carne|carnet) de conduc\w+", 2),
            "NUMDOC", "passport", 5, 0.92),
    CodeCue(_cue(r"tarjeta sanitaria|nuss|n\.?a\.?s\.?s\.?|naf|nss|s\.? ?s\.?|seguridad social|"
                 r"afiliacion|cipa?|sip|tsi|nuhsa|nhc|historia(?: clinica)?"),
            "IDPER", "health", 5),
    CodeCue(_cue(r"d\.? ?n\.? ?[il1]\.?|n\.? ?i\.? ?[ef]\.?|tie|cedula|identidad|documento"),
            "IDPER", "", 6),
    CodeCue(_cue(r"c\.? ?i\.? ?f\.?|identificacion fiscal|vat"), "IDTAX", "cif", 6),
    CodeCue(_cue(r"iban|cuentas?|cta\.?|c\.?c\.?c\.?|c/c|libreta", 1), "NUMACC", "account", 6),
    CodeCue(_cue(r"tarjeta|visa|mastercard", 3), "NUMDOC", "card", 8),
    CodeCue(_cue(r"(?:terminad|acabad|finalizad)[ao] en|(?:termina|acaba) en"), "NUMDOC", "card"),
    CodeCue(_cue(r"matriculas?|placas?|bastidor|vin|chasis"), "NUMCAR", "plate", 5, 0.85),
    CodeCue(_cue(r"catastral(?:es)?|catastro|r\.?c\.?"), "NUMPLOT", "cadastral", 7),
    CodeCue(_cue(r"fincas?(?: registral(?:es)?)?|registral|parcelas?|idufir|cru"),
            "NUMPLOT", "plot", 1),
    CodeCue(_cue(r"tele?fo?n?o?s?\.?|tel|tlfn?o?s?|tfnos?|tf|movil|fax|whatsapp|celular"),
            "CONTACT", "phone", 6),
    CodeCue(_cue(r"extension|ext\."), "CONTACT", "extension", 3, 0.6),
    CodeCue(_cue(r"tomo|folio|hoja|libro|inscripcion"), "IDCOM", "register", 2, 0.7),
    CodeCue(
        _cue(
            r"expedientes?|expte?s?|exp|expdte|ref|refa|referencia|autos|procedimiento|rollo|"
            r"diligencias(?: previas| urgentes)?|atestado|sumario|ejecutoria|ejecucion|recurso|"
            r"juicio|sentencia|demanda|denuncia|protocolo|nig|n\.i\.g\.?|asiento|liquidacion|"
            r"registro(?: general)? de (?:entrada|salida)|r\.?g\.?e\.?|boletin de denuncia"
        ),
        "REF", "file", 3, 0.89,
    ),
    CodeCue(
        _cue(
            r"colegiad[oa]|col|colegiacion|n[º°]col|poliza|factura|recibo|albaran|pedido|"
            r"siniestro|contador|cups|tip|nip|agentes?|carne profesional|abonad[oa]|soci[oa]|"
            r"cliente|emplead[oa]|episodio|serie|imei|microchip|chip|rega|justificante|"
            r"identificador|id|clave|contrasena|usuario|soporte|mandato"
        ),
        "IDOTH", "", 3, 0.8,
    ),
    CodeCue(
        re.compile(
            rf"\b(?:(?:licencia|contrato|acta|decreto|resolucion|solicitud|registro|informe|"
            rf"certificado|autorizacion|escritura|reclamacion|operacion)(?: [a-z]+){{0,3}},? "
            rf"{NUMBER_SIGN}|{NUMBER_SIGN} (?:de )?[a-z]+(?: [a-z]+){{0,2}}:)[\s:.]{{0,4}}\Z"
        ),
        "REF", "file", 3, 0.76,
    ),
]  # fmt: skip

_N = rf"(?:{NUMBER_SIGN} ?)?\d{{1,5}}"
_LAW_TYPES = (
    r"ley(?: organica| foral)?|real\sdecreto(?:[\s-](?:ley|legislativo))?|r\.? ?d\.?(?: ?l(?:eg)?\.?)?|"
    r"l\.?o\.?|decreto[\s-](?:ley|legislativo|foral)|norma foral|directiva|reglamento|"
    r"orden(?: ministerial| foral)?|circular|instruccion|stc|sts"
)
_LAW_DATE = r",?\s(?:del parlamento europeo y\s)?(?:del consejo,?\s)?de\s\d{1,2}\sde\s[a-z]{4,10}\b"
_LAW_YEAR = r"\sde\s(?:1[89]|20)\d\d\b"

PHRASES = [
    Phrase(
        re.compile(
            rf"\b(?:(?:{_LAW_TYPES})\s(?:\((?:ue|ce|cee)\)\s)?(?:{NUMBER_SIGN} ?)?"
            rf"(?:[a-z]{{2,4}}/)?\d{{1,4}}/\d{{1,4}}(?:/(?:ce|ue|cee))?(?:{_LAW_DATE}(?:{_LAW_YEAR})?)?"
            # A mayor's decrees are numbered like laws; only a law has its day after the number.
            rf"|decreto\s\d{{1,4}}/\d{{4}}{_LAW_DATE}(?!{_LAW_YEAR})"
            rf"|(?:ley|real\sdecreto|constitucion|codigo\s[a-z]+|decreto(?={_LAW_DATE}\sde\s19[0-7]))"
            rf"(?:\sespanola|\shipotecaria)?(?:{_LAW_DATE})?{_LAW_YEAR})"
        ),
        "LAW", "", 0.96,
    ),
    Phrase(
        re.compile(
            rf"\b(?:poligono|pol\.)\s{_N}(?:,\s|\sy\s|\s|\s?[/-]\s?)(?:parcelas?|parc\.)\s{_N}"
            rf"|\bparcelas?\s{_N}(?:(?:,\s|\sy\s)\d{{1,5}})*,?\s(?:del\s)?poligono\s{_N}"
        ),
        "NUMPLOT", "plot",
    ),
    # As gazettes publish it: ***4567**.
    Phrase(
        re.compile(r"(?<![\w*])[xyz]?\d{0,3}\*{2,6}[\d.]{2,6}(?<!\.)\**-?[a-z]?(?![\w*])"
                   r"|(?<![\w*])[xyz]?\d{3,6}\*{2,5}-?[a-z]?(?![\w*])"),
        "IDPER", "masked", 0.85,
    ),
    Phrase(
        re.compile(r"(?<![\w*])(?:es\d\d |\d{4}[ -])?(?:\d{4}[ -]){0,2}(?:[*x]{2,4}[ -]){1,5}"
                   r"[*x]{0,8}\d{2,4}(?: \d{4})?\b"),
        "NUMACC", "masked", 0.86,
    ),
    *international.PHRASES,
]  # fmt: skip
