"""Which language a text is in, by its commonest small words.

Names and numbers say nothing here, so a form or a table is never taken for a foreign text.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from toolkit.lexicon import lexicon, own_lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import LETTER, fold

SUPPORTED = ("es", "sr", "en", "cy")
UNKNOWN = "und"
NAMES = {
    "es": "Spanish", "sr": "Serbian", "cy": "Welsh", "en": "English", "ca": "Catalan",
    "gl": "Galician or Portuguese", "eu": "Basque", "fr": "French", "de": "German",
    "it": "Italian", UNKNOWN: "another language",
}  # fmt: skip
# A word that Spanish shares with a neighbour (de, la, que) is in no list.
_SMALL_WORDS = {
    "es": "y los las con por para una su sus se fue sin según hay muy año día don doña fecha "
    "nombre apellidos calle ayuntamiento domicilio",
    "sr": "je u i na za od do sa da se su koji koja koje ili iz kao po što nije će biće godine "
    "broj ime prezime је у на за од са су који која које или као што није ће године број презиме",
    "en": "the of and to is that for with was on by this are be or at from which have it in "
    "you your not",
    "cy": "yn yr ar mae ac wedi gan bod ei eu ond gyda hyn hwn sydd oedd yng ym bydd neu",
    "ca": "i amb els les dels per als és aquest aquesta seva seu què pel més també ajuntament",
    "gl": "do da das unha uma um sua polo pola coa co na nas ao aos não non em com concello",
    "eu": "eta da du ez dira bere hau edo izan duen dute zen udala egin baina dago",
    "fr": "et des du est une dans pour qui sur au aux pas avec ce par les été "
    "vous nous votre bonjour merci à né née",
    "de": "der die und den das von zu mit ist im für auf nicht dem eine ein vom nach bei "
    "ich wir ihr ihre ihnen sehr bitte",
    "it": "il di che della per è non sono gli nel alla dei delle anche",
    # These would pass for Serbian or English by the words that they share with them.
    UNKNOWN: "je na za od do po se da in is of v w z ki so tudi się nie że jest ve pro že jako "
    "het een voor "
    "agus tá sé bhí leis",
}
_SHARED = frozenset({"de", "la", "el", "en", "que", "del", "a", "al", "no", "es"})
_GLANCE, _SAMPLE = 300, 50_000
_WORD = regex(rf"(?<![\w./@'’-]){LETTER}+(?![\w/@'’-]|\.\w)")
_FIELD = regex(rf"(?m)^ *({LETTER}{{4,}})(?: {LETTER}+){{0,3}} ?:")
_NOT_SERBIAN = regex("[йщъыьэюяёіїєѓќѕЙЩЪЫЬЭЮЯ]")
# Words of Welsh prose, letterheads and forms that no name, address or English sentence has.
_WELSH = regex(
    r"(?<![\w.@/'’-])(?:yn|yng|ac|gan|wedi|hwn|hyn|hynny|sydd|oedd|mae|bod|fod|ydych|ydw|neu|mewn|"
    r"chi|hefyd|gyda|gyfer|wrth|[Ee]ich|[Bb]ydd|[Rr]oedd|[Rr]ydym|[Rr]ydw|[Cc]afodd|[Dd]yma|Ein|"
    r"(?:[Mm]ae|[Ss]y|[Yy]w|[Gg]yda|[AaIiOoâ])['’][rnw]|(?i:ff[oô]n|ffacs|e-?bost|dyddiad|"
    r"cyfeiriad|cyfeirnod|enw|cyfenw|rhif|llofnod|annwyl|gofynnwch|cysylltwch|diolch|cofion|"
    r"croesawu|gohebiaeth|gymraeg|saesneg|swyddog|presennol|ymgeisydd|hysbysiad|cofnodion|"
    r"rhybudd|rhestr|safle|lleoliad|cerbyd|cyfarfod|gyfarfod|ymddiheuriadau|adroddiad|anfonwch|"
    r"gellir|erbyn))"
    r"(?![\w@/-]|\.\w)"
)
_TELLING = 4  # Fewer different small words may be chance: i is Serbian, Welsh and English.
_WELSH_SIGNS = 2  # So many different ones make English a mixed text.
_WORDS_PER_SIGN = 25  # Where the rest is no English, they must be as dense as in Welsh itself.
# A word that several languages have counts for the one that has rules, unless two do.
_SPEAKER = {
    word: code
    for code in reversed(_SMALL_WORDS)
    for word in _SMALL_WORDS[code].split()
    if word not in ("se", "su", "to", "on", "do", "sin")
}
_SMALL = {code: small.split() for code, small in _SMALL_WORDS.items()}


def identify(text: str, default: str = "es") -> str:
    """Return a key of NAMES; `default` unless another language clearly prevails.

    English with any real Welsh in it is Welsh, whose rules take in those of English.
    """
    if not text:
        return default
    clear = _at_a_glance(text, _GLANCE) or _at_a_glance(text, 5 * _GLANCE)
    found = clear or _on_reading(unicodedata.normalize("NFC", text[:_SAMPLE]), default)
    if found == "en":
        return "cy" if _has_welsh(text) else found
    return "cy" if not clear and _is_welsh(text[:_SAMPLE]) else found


def speaker_of(word: str) -> str:
    return _SPEAKER.get(word, "")


def rivals_of(lang: str, text: str) -> list[str]:
    """Our other languages that have several small words in the text."""
    signs = Counter(map(_SPEAKER.get, _SPEAKER.keys() & text.split()))
    covered = ("cy", "en") if lang == "cy" else (lang,)
    return [it for it in SUPPORTED if it not in covered and signs[it] >= _TELLING]


def _has_welsh(text: str) -> bool:
    signs: set[str] = set()
    for match in _WELSH.finditer(text):
        signs.add(match[0].lower())
        if len(signs) >= _WELSH_SIGNS:
            return True
    return False


def _is_welsh(text: str) -> bool:
    """Its commonest word, y, counts for Spanish among the small words."""
    return _has_welsh(text) and len(_WELSH.findall(text)) * _WORDS_PER_SIGN >= text.count(" ")


def _at_a_glance(text: str, length: int) -> str | None:
    """By three short stretches, if nearly all their small words are of one language."""
    step = max(len(text) // 3, length)
    sample = " ".join([text[at : at + length] for at in range(0, 3 * step, step)])
    speakers = list(filter(None, map(_SPEAKER.get, sample.split())))
    best = max(SUPPORTED, key=speakers.count)
    count = speakers.count(best)
    is_clear = count >= 8 and count > 10 * (len(speakers) - count)
    return best if is_clear and not (best == "sr" and _NOT_SERBIAN.search(sample)) else None


def _on_reading(text: str, default: str) -> str:
    words = _WORD.findall(text)
    if sum(word[0] > "\u036f" for word in words) > len(words) / 2:
        cyrillic = [word for word in words if "\u0400" <= word[0] <= "\u04ff"]
        foreign = sum(bool(_NOT_SERBIAN.search(word)) for word in cyrillic)
        return "sr" if cyrillic and foreign <= len(cyrillic) / 100 else UNKNOWN
    # Left out: a lone capital, which is an initial, and the particle of "Puig i Casas".
    counts = Counter(
        word.lower()
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
        if (len(word) > 1 or word.islower())
        and not (before.istitle() and after.istitle() and len(word) < 4)
    )
    scores = {code: _count(counts, small) for code, small in _SMALL.items()}
    best = max(scores, key=scores.__getitem__)
    shared = _count(counts, _SHARED) // 5 if default == "es" else 0
    prose = [fold(word) for word in words if len(word) > 3 and word.islower()]
    told = None
    if scores[best] >= 2 * scores.get(default, 0) + 2 + shared:
        # A few chance hits in a long text tell only that it is foreign.
        told = best if scores[best] > len(prose) / 8 else None
    elif scores.get(default, 0) >= 2 + len(prose) / 20 and best not in {*SUPPORTED} - {default}:
        told = default
    if told:
        is_sure = sum(map(counts.__contains__, _SMALL[told])) >= _TELLING
        return told if is_sure else _by_lexicon(words, told)
    found = _by_lexicon(words, default)
    prose += set(map(fold, _FIELD.findall(text)))  # All that a form has of its language.
    is_foreign = len(prose) >= 8 and sum(map(lexicon(found).is_known, prose)) <= len(prose) / 3
    return UNKNOWN if is_foreign else found


def _count(counts: Counter[str], words: Iterable[str]) -> int:
    return sum(filter(None, map(counts.get, words)))


@lru_cache(4096)
def owners_of(word: str) -> tuple[str, ...]:
    """Our languages that have a folded word as an everyday one."""
    return tuple(it for it in SUPPORTED if own_lexicon(it).is_ordinary(word))


def _by_lexicon(words: list[str], presumed: str) -> str:
    """For a form, a list or one sentence: the language that clearly has most words to itself."""
    owners = [owners_of(fold(word)) for word in words if len(word) > 3]
    own = Counter(codes[0] for codes in owners if len(codes) == 1)
    if presumed == "cy":
        own["cy"] += own["en"]
    best = max(SUPPORTED, key=own.__getitem__)
    # A language without a list may have any of the words that the lists lack.
    rival = own[presumed] if presumed in SUPPORTED else owners.count(())
    return best if own[best] >= 2 * rival + 2 else presumed
