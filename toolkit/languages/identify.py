"""Which language a text is in, by its commonest small words.

Names and numbers say nothing here, so a form or a table is never taken for a foreign text.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from toolkit.lexicon import lexicon, own_lexicon
from toolkit.profiles import DEFAULT, PROFILES, covered_by
from toolkit.text.regex import NOTHING, Pattern, regex
from toolkit.text.spelling import LETTER, fold, without_invisible

UNKNOWN = "und"
_OTHER_NAMES = {
    "ca": "Catalan", "gl": "Galician or Portuguese", "eu": "Basque", "fr": "French", "de": "German",
    "it": "Italian", UNKNOWN: "another language",
}  # fmt: skip
NAMES = _OTHER_NAMES | {code: profile.name for code, profile in PROFILES.items()}
# Of languages that have no rules. A word that Spanish has too (de, la, que) is in no list.
_OTHER_SMALL_WORDS = {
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
# In a tie the first wins. A base goes before what adds to it, whose signs then decide.
_OURS = sorted(PROFILES, key=lambda code: bool(PROFILES[code].base))
_SMALL = {code: PROFILES[code].small_words.split() for code in _OURS} | {
    code: small.split() for code, small in _OTHER_SMALL_WORDS.items() if code not in PROFILES
}
_SIGNS = {
    code: regex(rf"(?<![\w.@/'’-])(?x:{profile.signs})(?![\w@/-]|\.\w)")
    for code, profile in PROFILES.items()
    if profile.signs
}
_FOREIGN_CYRILLIC = {
    code: regex(f"[{it.foreign_cyrillic}]") for code, it in PROFILES.items() if it.has_cyrillic
}
_GLANCE, _SAMPLE = 300, 50_000
# One that is no part of an address, a code or a longer word.
FREE_WORD = regex(rf"(?<![\w./@'’-]){LETTER}+(?![\w/@'’-]|\.\w)")
_FIELD = regex(rf"(?m)^ *({LETTER}{{4,}})(?: {LETTER}+){{0,3}} ?:")
_TELLING = 4  # Fewer different small words may be chance: i is Serbian, Welsh and English.
_FEWEST_SIGNS = 2  # So many different ones make a text in the base language a mixed one.
_WORDS_PER_SIGN = 25  # In any other text, they must be as dense as in the language itself.


def _speakers() -> dict[str, str]:
    """A word that several languages have counts for the one that has rules, unless two do."""
    uses = Counter(word for code in _OURS for word in _SMALL[code])
    uses.update(word for it in PROFILES.values() for word in it.ambiguous_words.split())
    return {word: code for code in reversed(_SMALL) for word in _SMALL[code] if uses[word] < 2}


_SPEAKER = _speakers()


def identify(text: str, default: str = DEFAULT) -> str:
    """Return a key of NAMES; `default` unless another language clearly prevails.

    English with any real Welsh in it is Welsh, whose rules take in those of English.
    """
    if not text:
        return default
    clear = _at_a_glance(text, _GLANCE) or _at_a_glance(text, 5 * _GLANCE)
    found = clear or _on_reading(_plain(text[:_SAMPLE]), default)
    for code, signs in _SIGNS.items():
        if found == PROFILES[code].base:
            if _has(signs, text):
                return code
        elif not clear and _is_full_of(signs, text[:_SAMPLE]):
            return code
    return found


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", without_invisible(text))


def speaker_of(word: str) -> str:
    return _SPEAKER.get(word, "")


def rivals_of(lang: str, text: str) -> list[str]:
    """Our other languages that have several small words in the text."""
    signs = Counter(map(_SPEAKER.get, _SPEAKER.keys() & text.split()))
    covered = covered_by(lang)
    return [it for it in _OURS if it not in covered and signs[it] >= _TELLING]


def _has(signs: Pattern, text: str) -> bool:
    seen: set[str] = set()
    for match in signs.finditer(text):
        seen.add(match[0].lower())
        if len(seen) >= _FEWEST_SIGNS:
            return True
    return False


def _is_full_of(signs: Pattern, text: str) -> bool:
    return _has(signs, text) and len(signs.findall(text)) * _WORDS_PER_SIGN >= text.count(" ")


def _at_a_glance(text: str, length: int) -> str | None:
    """By three short stretches, if nearly all their small words are of one language."""
    step = max(len(text) // 3, length)
    sample = " ".join([text[at : at + length] for at in range(0, 3 * step, step)])
    speakers = list(filter(None, map(_SPEAKER.get, sample.split())))
    best = max(_OURS, key=speakers.count)
    count = speakers.count(best)
    is_clear = count >= 8 and count > 10 * (len(speakers) - count)
    return best if is_clear and not _FOREIGN_CYRILLIC.get(best, NOTHING).search(sample) else None


def _on_reading(text: str, default: str) -> str:
    words = FREE_WORD.findall(text)
    if sum(word[0] > "\u036f" for word in words) > len(words) / 2:
        return _by_alphabet([word for word in words if "\u0400" <= word[0] <= "\u04ff"])
    # Left out: a lone capital, which is an initial, and the particle of "Puig i Casas".
    counts = Counter(
        word.lower()
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
        if (len(word) > 1 or word.islower())
        and not (before.istitle() and after.istitle() and len(word) < 4)
    )
    scores = {code: _count(counts, small) for code, small in _SMALL.items()}
    best = max(scores, key=scores.__getitem__)
    shared = _count(counts, PROFILES[default].shared_words.split()) // 5 if default in _OURS else 0
    prose = [fold(word) for word in words if len(word) > 3 and word.islower()]
    told = None
    if scores[best] >= 2 * scores.get(default, 0) + 2 + shared:
        # A few chance hits in a long text tell only that it is foreign.
        told = best if scores[best] > len(prose) / 8 else None
    elif scores.get(default, 0) >= 2 + len(prose) / 20 and best not in {*_OURS} - {default}:
        told = default
    if told:
        is_sure = sum(map(counts.__contains__, _SMALL[told])) >= _TELLING
        return told if is_sure else _by_lexicon(words, told)
    found = _by_lexicon(words, default)
    if found not in PROFILES:
        return found
    prose += set(map(fold, _FIELD.findall(text)))  # All that a form has of its language.
    is_foreign = len(prose) >= 8 and sum(map(lexicon(found).is_known, prose)) <= len(prose) / 3
    return UNKNOWN if is_foreign else found


def _by_alphabet(cyrillic: list[str]) -> str:
    for code, foreign in _FOREIGN_CYRILLIC.items():
        if cyrillic and sum(bool(foreign.search(word)) for word in cyrillic) <= len(cyrillic) / 100:
            return code
    return UNKNOWN


def _count(counts: Counter[str], words: Iterable[str]) -> int:
    return sum(filter(None, map(counts.get, words)))


@lru_cache(4096)
def owners_of(word: str) -> tuple[str, ...]:
    """Our languages that have a folded word as an everyday one."""
    return tuple(it for it in _OURS if own_lexicon(it).is_ordinary(word))


def _by_lexicon(words: list[str], presumed: str) -> str:
    """For a form, a list or one sentence: the language that clearly has most words to itself."""
    owners = [owners_of(fold(word)) for word in words if len(word) > 3]
    own = Counter(codes[0] for codes in owners if len(codes) == 1)
    own[presumed] = _count(own, covered_by(presumed))
    best = max(_OURS, key=own.__getitem__)
    # A language without a list may have any of the words that the lists lack.
    rival = own[presumed] if presumed in _OURS else owners.count(())
    return best if own[best] >= 2 * rival + 2 else presumed
