"""Serbian codes without a shape of their own, which the words before them announce."""

from functools import partial

from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.code_cue import code_cue
from toolkit.languages.rules import CodeCue, Phrase
from toolkit.text.regex import regex

NUMBER_SIGN = r"(?:broj(?:em|a|u|evi|eva|evima)?|br\.?|no\.|#)"
_cue = partial(code_cue, NUMBER_SIGN, "je|pod|sa|glasi|oznak[aeu]|oznakom")

_PERSONAL = _cue(
    r"j\.? ?m\.? ?b\.? ?g\.?|jmb|mbg|ebs|jedinstven\w+ maticn\w+ broj\w*(?: gradana)?|"
    r"maticn\w+ broj\w* gradana|licn\w+ broj\w*"
)
_HEALTH = _cue(r"lbo|broj\w* osiguranika|zdravstven\w+ (?:knjizic|kartic|legitimacij)\w+")
_CARD = _cue(r"l\.? ?k\.?|licn\w+ kart\w+|br\.? ?l\.? ?k\.?|blk")
_PASSPORT = _cue(
    r"pasos\w*|putn\w+ isprav\w+|(?:vozack|saobracajn)\w+ dozvol\w+|radn\w+ knjizic\w+|"
    r"legitimacij\w+|oruzn\w+ list\w*",
    1,
)
_COMPANY = _cue(r"m\.? ?b\.?|mbs|mat(?:icn\w+|\.) ?(?:broj\w*|br\.?)|registarsk\w+ broj\w*(?=:)", 1)
_TAX = _cue(r"p\.?i\.?b\.?|jib|oib|pdv broj\w*|(?:poresk|porezn)\w+ (?:identifikacion\w+ )?broj\w*")
_ACCOUNT = _cue(
    r"iban|(?:tekuc|ziro|devizn|dinarsk|nam\w+sk)\w*[ -]racun\w*|t\.? ?r\.?|z\.? ?r\.?", 2
)
_VEHICLE = _cue(
    r"reg(?:istarsk\w+|istracion\w+|\.) ?(?:oznak\w+|tablic\w+|broj\w*|br\.?)|tablic\w+|"
    r"registracij\w+|sasij\w+|motora|vin"
)
_PLOT = _cue(
    r"parcel\w+|parc\.?|k\.? ?[pc]\.?|kat\.? ?p\.?|cestic\w+|list\w* nepokretnosti|l\.? ?n\.?|"
    r"z\.? ?k\.? ?(?:ul\.?|uloz\w+|ulos\w+|t[ij]*el\w+)|zemljisnoknjizn\w+ ulo\w+|"
    r"pos\w+dovn\w+ list\w*|kopij\w+ plana"
)
_PHONE = _cue(r"telefon\w*|tel|mob|mobiln\w+|faks\w*|fax|viber|kontakt")
_FILE = _cue(
    r"predmet\w*|spis\w*|(?:poslovn|sudsk|d[ej]+lovodn|zavodn)\w+ br(?:oj\w*|\.)|"
    r"(?:posl|del)\.? ?br\.?|"
    r"presud\w+|r[ej]+senj\w+|optuznic\w+|protokol\w*"
)
_NUMBERED_PAPER = regex(
    r"\b(?:ugovor|aneks|odluk|zakljuc|zapisnik|potvrd|uv[ej]+renj|dopis|zaht[ej]+v|prijav|ponud|"
    r"nalaz|nalog|misljenj|izv[ej]+staj|punomoc|dozvol|saglasnost|sporazum|nabavk|akt|zaveden|"
    rf"ov[ej]+ren)\w*(?: [a-z]+){{0,5}},? {NUMBER_SIGN}[\s:.]{{0,4}}\Z"
)
_HOLDER = _cue(
    r"polis\w+|faktur\w+|predracun\w*|otpremnic\w+|indeks\w*|licenc\w+|brojil\w+|serijsk\w+|imei|"
    r"isin|cfi|sifr\w+|lozink\w+|poziv\w* na broj|karton\w*|id"
)

# The first that fits wins.
CUES = [
    CodeCue(_PERSONAL, "IDPER", "jmbg", 6, 0.92),
    CodeCue(_HEALTH, "IDPER", "health", 6, 0.92),
    CodeCue(_CARD, "NUMDOC", "identity card", 4, 0.92),
    CodeCue(_PASSPORT, "NUMDOC", "passport", 4, 0.92),
    CodeCue(_COMPANY, "IDCOM", "company", 6, 0.89),
    CodeCue(_TAX, "IDTAX", "pib", 6, 0.92),
    CodeCue(_ACCOUNT, "NUMACC", "account", 6, 0.89),
    CodeCue(_cue(r"racun\w*|partij\w+", 2), "NUMACC", "account", 10),
    CodeCue(_cue(r"kartic\w+", 1), "NUMDOC", "card", 8),
    CodeCue(_cue(r"zavrsava(?: se)? (?:na|ciframa)"), "NUMDOC", "card"),
    CodeCue(_VEHICLE, "NUMCAR", "plate", 5, 0.85),
    CodeCue(_PLOT, "NUMPLOT", "plot", 1, 0.85),
    CodeCue(_PHONE, "CONTACT", "phone", 6, 0.85),
    CodeCue(_cue(r"lokalu?|lok\."), "CONTACT", "extension", 3, 0.6),
    CodeCue(_FILE, "REF", "file", 3, 0.85),
    CodeCue(_NUMBERED_PAPER, "REF", "file", 2, 0.76),
    CodeCue(_cue(r"tekuc\w+ br(?:oj\w*|\.)"), "IDOTH", "", 1, 0.8),
    CodeCue(_HOLDER, "IDOTH", "", 3, 0.8),
    CodeCue(regex(rf"\bracun\w* {NUMBER_SIGN}[\s:]{{0,3}}\Z"), "REF", "file", 3, 0.7),
    CodeCue(regex(rf"(?<!\w)(?:pod brojem|{NUMBER_SIGN} ?:)\s{{0,3}}\Z"), "IDOTH", "", 3, 0.58),
]

# The registers of courts, prosecutors, notaries and bailiffs.
_REGISTER = (
    r"p|pz|pl|pr|prz|pzz|prev|gz|gzz|gzh|rev|k|kz|kzz|kzs|kv|ki|kt|kto|ktr|kr|km|kpp|spk|u|uz|uv|"
    r"uzp|uo|o|ov|opu|uop|i|ii|iv|iiv|ivk|iivk|upp|ik|ip|ipv|iz|r|rz|su|st|l|fi|bd|ku|mal|ps"
)
_COURT_FILE = regex(
    rf"(?<![\w/.-])(?:\d{{1,2}}[ .-]?(?=[a-z]))?(?:{_REGISTER})(?:[1-4]|\.? ?i{{1,3}})?"
    # "U", "i", "o" and "su" are also words, so they need a stop, a panel or a long number.
    rf"(?:[. -]{{0,3}}{NUMBER_SIGN} ?|\. ?| ?- ?|(?<!\b[uio])(?<!\b(?:iz|su|uz)) ?|"
    r"(?<=\d u) | (?!(?:19|20)\d\d/)(?=\d{4}))"
    r"\d{1,6} ?/ ?(?:19|20)?\d\d(?:-\d{1,3})?(?![\w/])"
)
# Bosnian courts: 71 0 P 123456 19 P.
_BOSNIAN_FILE = regex(r"(?=\d)\b\d\d [01] [a-z]{1,4} \d{6} \d\d(?: [a-z]{1,4}\b)?")
# An office's class, unit and serial number, then the year: 952-02-9-132/2018.
_OFFICE_FILE = regex(
    r"(?<![\w/.-])(?:[ivx]{1,5}-)?\d{1,4}(?:-\d{1,6}){1,4}/(?:19|20)?\d\d(?:-\w{1,4}){0,2}(?![\w/])"
)

# Its town code may be a word, and its groups may stand apart.
_CUED_PLATE = regex(
    rf"\b(?:reg(?:istarsk\w+|\.) ?(?:oznak\w+|{NUMBER_SIGN})|tablic\w+)[\s:]{{1,3}}"
    r"(?P<it>(?!br)[a-z]{2}[ .-]{0,3}\d{2,5}[ -]{1,3}(?:\d{2,3}|[a-z]{2}))\b"
)

PHRASES = [
    Phrase(_CUED_PLATE, "NUMCAR", "plate", 0.84),
    Phrase(_COURT_FILE, "REF", "file", 0.88, NEAR_DIGITS),
    Phrase(_BOSNIAN_FILE, "REF", "file", 0.91),
    Phrase(_OFFICE_FILE, "REF", "file", 0.79, NEAR_DIGITS),
]
