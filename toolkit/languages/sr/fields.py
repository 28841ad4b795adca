"""The labels of Serbian forms and the headings of tables."""

from toolkit.languages.rules import Field
from toolkit.languages.sr.cue_words import spelt
from toolkit.text.regex import regex

_THINGS = "ulice|firme|projekta|preduzeća|društva|dokumenta|fajla|banke|škole|ustanove"
_WHOSE = rf"(?: (?!{_THINGS})[a-z ]{{3,40}})?"
_ROLES = (
    r"podnosilac(?: [a-z]+)?|tužilac|tužilja|tužen[ia]|okrivljen[ia]|oštećen[ia]|svědok|"
    r"punomoćnik|(?:zakonski )?zastupnik|vlasnik|korisnik|obveznik|osiguranik|pacijent|učenik|"
    r"student|kandidat|zaposlen[ia]|otac|majka|roditelj|staratelj|supružnik|děte|kupac|prodavac|"
    r"zakupac|zakupodavac|uplatilac|(?:kontakt|odgovorno|ovlašćeno) (?:osoba|lice)|direktor|"
    r"sudija|zapisničar|lěkar|vozač|prisutni|odsutni|(?:obradi|sastavi)(?:o|la)"
)
_NUMBER_OF = r"(?:(?:broj|br) )?"
_SUMS = "iznos|cěna|vrědnost|dug|glavnica|kamata|zarada|naknada|ukupno|saldo|uplaćeno"

# Each is matched against the whole label as `spelling.key` gives it; the first match wins.
_LABELS = {
    rf"(?:ime (?:[a-z ]{{0,25}} )?prezime|prezime (?:[a-z ]{{0,25}} )?ime){_WHOSE}": "PER",
    rf"(?:děvojačko |rođeno )?prezime{_WHOSE}": "PER surname",
    r"ime(?: oca| majke|(?: jednog)? roditelja| děteta)?|očevo ime|srednje ime": "PER given",
    r"poslovno ime|naziv (?:firme|poslodavca|preduzeća|banke)|firma|poslodavac|banka": "COM",
    rf"{_ROLES}": "PER",
    r"(?:adresa|prebivalište|boravište|sědište)(?! elektronske| e )[a-z ]{0,35}": "ADR",
    r"ulica(?: i(?: kućni)? broj)?": "ADR street",
    r"kućni broj|sprat|stan|broj stana|ulaz": "ADR door",
    r"poštanski broj|ptt(?: broj)?": "TOP postcode",
    r"(?:město|opština|općina|grad|naselje|selo)(?: i opština)?(?: rođenja| prebivališta)?": "TOP",
    r"katastarska opština|k ?o": "TOP",
    rf"(?:jmbg?|jedinstveni matični broj){_WHOSE}|lični broj": "IDPER",
    r"pib|jib|poreski (?:identifikacioni )?broj": "IDTAX",
    r"matični broj|mb": "IDCOM",
    rf"{_NUMBER_OF}(?:ličn[ae] kart[ae]|l ?k)(?: broj| br)?": "NUMDOC",
    rf"{_NUMBER_OF}pasoša?": "NUMDOC passport",
    r"lbo|broj (?:indeksa|kartona|zdravstvene (?:knjižice|kartice))": "IDOTH",
    rf"{_NUMBER_OF}(?:kontakt |mobilni )?(?:telefona?|tel|mob|mobilni|faks|fax)": "CONTACT phone",
    r"(?:adresa )?(?:e ?mail|[ei] ?mejl|e(?:lektronsk[ae])? pošt[ae])(?: adresa)?": "CONTACT email",
    r"(?:registarsk[aei]|reg) (?:oznak[ae]|broj|tablice)": "NUMCAR plate",
    rf"iban|{_NUMBER_OF}(?:tekuć|žiro)[a-z]* računa?|račun primaoca": "NUMACC account",
    rf"{_NUMBER_OF}(?:katastarsk[ae] )?parcel[ae]|list nepokretnosti": "NUMPLOT plot",
    r"(?:poslovni |dělovodni |naš |vaš )broj|broj (?:predmeta|ugovora|rěšenja)": "REF file",
    r"datum rođenja|rođena?": "DATE birth",
    r"godina(?: rođenja)?|godište": "DATE year",
    rf"(?:{_SUMS})(?: (?!sati|bodova|dana)[a-z]+){{0,2}}": "MONEY",
}

FIELDS = [Field(regex(spelt(pattern)), *what.split()) for pattern, what in _LABELS.items()]
