"""Almost any bytes are valid in a code page, but Petroviæ and Muńoz would not be found."""

from toolkit.text.regex import regex

_ASCII = "\t-\r\x1a -~"
_SIGNS = "\u00a0\u00ad“”„‘’‚«»‹›–—…·•´¨¿¡°ºª€£§®©™±×÷²³½¼µ¶"
# Letters of DOS, of the old Mac and of ISO 8859-2: Garc¡a, Garc’a, Mu–oz, Ram—n, ©abac.
_MISPLACED = r"[^\W\d][‚¿¡£§„«±][a-z]|[©®™][^\W\d]|[a-z](?:’[ao]s?\b|–[aeiou]|—n\b)"
# For each codec, what none of our languages has.
_GARBLED = {
    "cp1252": regex(
        f"[^{_ASCII}{_SIGNS}À-ÿšžŠŽœ]|[ÆæÐðÞþ]|{_MISPLACED}|œ(?![iu])|[a-z][À-ÝŽ]|[À-ÿ]{{3}}"
        f"|[ÂÃÄÅ][^{_ASCII}]|[aeou]è|[AEOU]È|[èÈ][aeiouAEIOU]"  # From UTF-8, and from č.
    ),
    "cp1250": regex(
        f"[^{_ASCII}{_SIGNS}čćđšžČĆĐŠŽáéíóúäëöüőýÁÉÍÓÚÖÜ]|{_MISPLACED}|[a-z][ĐŽ]"
        "|(?i:[b-df-hj-npqstv-z]č(?![aeiour]))"  # From è.
    ),
    "cp1251": regex(rf"[^{_ASCII}{_SIGNS}№А-ШЂЈ-ЋЏа-шђј-ћџ]|(?s:\A(?!.*\b[А-Шђ-џа-ш]{{2,}}\b))"),
}
CODE_PAGES = tuple(_GARBLED)
# Of UTF-16 and UTF-32 without a byte order mark.
_WRONGLY_PAIRED = regex(
    "(?s)\\A(?!\ufeff).*?[\u0500-\u1dff\u2c00-\uf8ff\ufffe\U00020000-\U0010ffff]"
)


def is_garbled(text: str, codec: str) -> bool:
    return bool(_GARBLED.get(codec, _WRONGLY_PAIRED).search(text))
