"""The shape of any country's IBAN, however it is spaced."""

# The length shows where the number ends, where more figures or a word follow it.
_LENGTHS = {
    15: "NO", 16: "BE", 18: "DK FI FK FO GL NL SD", 19: "MK SI", 20: "AT BA EE KZ LT LU MN XK",
    21: "CH HR LI LV", 22: "BG BH CR DE GB GE IE ME RS VA", 23: "AE GI IL IQ OM SO TL",
    24: "AD CZ ES MD PK RO SA SE SK TN VG", 25: "AO CV GW LY MZ PT ST", 26: "DZ IR IS TR",
    27: "BI CF CG CM DJ FR GA GQ GR IT KM MC MG MR SM TD",
    28: "AL AZ BF BJ BY CI CY DO GT HN HU LB MA ML NE NI PL SN SV TG", 29: "BR EG PS QA UA",
    30: "JO KW MU YE", 31: "MT SC", 32: "LC", 33: "RU",
}  # fmt: skip


def _any_of(countries: str) -> str:
    """`spelling.figures` takes the O of RO49 for a misread digit."""
    return "(?:{})".format(countries.replace("O", "[O0]").replace("I", "[I1]").replace(" ", "|"))


_COUNTRY = _any_of(" ".join(_LENGTHS.values()))
_GAP = r"(?:\s{1,3}| ?[.-] ?)?"
# A bank's letters, or Italy's check letter, and then more digits than prose has so near together.
_NO_PROSE = rf"(?=(?:{_GAP}(?:[A-Z]{{4}}|[A-Z](?= \d{{5}})))?(?:[A-Z]?{_GAP}[A-Z]{{0,3}}\d){{9}})"
_NO_WORD = r"(?<!\s[A-Z]{2})(?<![A-Z]{3})"  # Only the longest may end in letters.
_WHOLE = "|".join(
    rf"{_any_of(countries)}{_GAP}\d\d{_NO_PROSE}(?:{_GAP}[0-9A-Z]){{{length - 4}}}"
    + _NO_WORD * (length < 29)
    for length, countries in _LENGTHS.items()
)
# Miscopied, or of a country that is not listed. A digit in each group keeps the next word out.
_ANY_LENGTH = (
    rf"(?:{_COUNTRY} ?\d\d|[A-Z][A-Z]\d\d(?=[ -]\w{{4}}[ -]))[\s-]?[0-9A-Z]{{4}}"
    r"(?:[\s-]?(?=[A-Z]{0,3}\d)[0-9A-Z]{4}){2,6}(?:[\s-]?\d{1,3}[A-Z]?)?"
)
IBAN = rf"(?=[A-Z][A-Z01]{_GAP}\d\d)(?:{_WHOLE}|{_ANY_LENGTH})"
