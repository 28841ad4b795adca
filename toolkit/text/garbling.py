"""Almost any bytes are valid in a code page, but Petroviæ and Muńoz would not be found."""

from collections.abc import Mapping
from itertools import islice

from toolkit.text.regex import regex

_ASCII = "\t-\r\x1a -~"
_SIGNS = "\u00a0\u00ad“”„‘’‚«»‹›–—…·•´¨¿¡°ºª€£§®©™±×÷²³½¼µ¶"
# Letters of DOS, of the old Mac and of ISO 8859-2: Garc¡a, Garc’a, Mu–oz, Ram—n, ©abac.
_MISPLACED = r"[^\W\d][‚¿¡£§„«±][a-z]|[©®™][^\W\d]|[a-z](?:’[ao]s?\b|–[aeiou][a-z]{0,2}\b|—n\b)"
# For each codec, what none of our languages has.
_GARBLED = {
    "cp1252": regex(
        f"[^{_ASCII}{_SIGNS}À-ÿšžŠŽœ]|[ÐðÞþ]|{_MISPLACED}|œ(?![iu])|[a-z][À-ÝŽ]|[À-ÿ]{{3}}"
        f"|[ÂÃÄÅ][^{_ASCII}]"  # From UTF-8.
        "|[aeou]è|[AEOU]È|[aeiouAEIOU][æÆ]|[èÈæÆ][aeiouAEIOU]"  # From č and ć.
    ),
    "cp1250": regex(
        f"[^{_ASCII}{_SIGNS}čćđšžČĆĐŠŽáéíóúäëöüőýÁÉÍÓÚÖÜ]|{_MISPLACED}|[a-z][ĐŽ]"
        "|(?i:(?:[b-df-hj-npqstv-z]|[aeioué]r)[čć](?![aeiou]))"  # From è and æ.
    ),
    "cp1251": regex(f"[^{_ASCII}{_SIGNS}№А-ШЂЈ-ЋЏа-шђј-ћџ]|[a-z]{{2}}[Ђ-џ]"),
}
CODE_PAGES = tuple(_GARBLED)
_CYRILLIC_WORD = regex(r"\b[А-Шђ-џа-ш]{2,}\b")
_ACCENTS_TO_A_SLIP, _SOME_LINES = 10, 300
# Of UTF-16 and UTF-32 without a byte order mark.
_WRONGLY_PAIRED = regex(
    "(?s)\\A(?!\ufeff).*?[\u0500-\u1dff\u2c00-\uf8ff\ufffe\U00020000-\U0010ffff]"
)


def best_spelt(readings: Mapping[str, str]) -> str | None:
    """The codec, of some with the text that each gives. None if none will do, or two will."""
    slips = {codec: _slips(text, codec) for codec, text in readings.items()}
    fewest = min((count for count in slips.values() if count is not None), default=0)
    best = [codec for codec, count in slips.items() if count == fewest]
    # Irène or Irčne: so much Serbian would have had a letter that settles it.
    if set(best) == {"cp1250", "cp1252"} and len(readings["cp1252"]) > _SOME_LINES:
        return "cp1252"
    return best[0] if len(best) == 1 else None


def _slips(text: str, codec: str) -> int | None:
    """None if there are more than a stray sign or a foreign name explains."""
    if codec not in _GARBLED:
        return None if _WRONGLY_PAIRED.search(text) else 0
    if codec == "cp1251" and not _CYRILLIC_WORD.search(text):
        return None
    most = (len(text) - len(text.encode("ascii", "ignore"))) // _ACCENTS_TO_A_SLIP
    count = sum(1 for _ in islice(_GARBLED[codec].finditer(text), most + 1))
    return count if count <= most else None
