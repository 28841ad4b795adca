"""Which language a text is in, by its commonest small words.

Names and numbers say nothing here, so a form or a table is never taken for a foreign text.
"""

import re
import unicodedata
from collections import Counter

from toolkit.lexicon import lexicon
from toolkit.spelling import LETTER, fold

UNKNOWN = "und"
NAMES = {
    "es": "Spanish", "sr": "Serbian", "cy": "Welsh", "en": "English", "ca": "Catalan",
    "gl": "Galician or Portuguese", "eu": "Basque", "fr": "French", "de": "German",
    "it": "Italian", UNKNOWN: "a language other than Spanish",
}  # fmt: skip
# A word that Spanish shares with a neighbour (de, la, que) is in no list.
_SMALL_WORDS = {
    "es": "y los las con por para una su sus se fue sin según hay muy año día don doña fecha "
    "nombre apellidos calle ayuntamiento domicilio",
    "sr": "je u na za od sa da su koji koja ili iz kao po što nije biće ће је и у на за од са "
    "да су који или из као по се",
    "cy": "yn yr ar mae ac wedi gan bod ei eu ond gyda hyn hwn sydd oedd yng ym bydd neu",
    "en": "the of and to is that for with was on by this are be or at from which have it in "
    "you your not",
    "ca": "i amb els les dels per als és aquest aquesta seva seu què pel més també ajuntament",
    "gl": "do da das unha uma polo pola coa co na nas ao aos não non em com concello",
    "eu": "eta da du ez dira bere hau edo izan duen dute zen udala egin baina dago",
    "fr": "et des du est une dans pour qui sur au aux pas avec ce par les été",
    "de": "der die und den das von zu mit ist im für auf nicht dem eine ein vom nach bei",
    "it": "il di che della per è non sono gli nel alla dei delle anche",
}
_SHARED = frozenset({"de", "la", "el", "en", "que", "del", "a", "al", "no", "es"})
_SAMPLE = 200_000


def identify(text: str, default: str = "es") -> str:
    """Return a key of NAMES; `default` unless another language clearly prevails."""
    text = unicodedata.normalize("NFC", text[:_SAMPLE])
    words = re.findall(rf"(?<![\w./@'’-]){LETTER}+(?![\w/@'’-]|\.\w)", text)
    # Left out: a lone capital, which is an initial, and the particle of "Puig i Casas".
    counts = Counter(
        word.lower()
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
        if (len(word) > 1 or word.islower())
        and not (before.istitle() and after.istitle() and len(word) < 4)
    )
    scores = {code: sum(counts[w] for w in small.split()) for code, small in _SMALL_WORDS.items()}
    best = max(scores, key=scores.__getitem__)
    ours = 2 * scores[default] + 2 + sum(counts[word] for word in _SHARED) // 5
    prose = [fold(word) for word in words if len(word) > 3 and word.islower()]
    if scores[best] >= ours:
        # A few chance hits in a long text tell only that it is foreign.
        return best if scores[best] > len(prose) / 8 else UNKNOWN
    if sum(word[0] > "\u036f" for word in words) > len(words) / 2:
        return "sr" if re.search("[ђјљњћџ]", text, re.IGNORECASE) else UNKNOWN
    if scores[default] < 2 + len(prose) / 20 and len(prose) >= 8:
        known = sum(map(lexicon(default).is_known, prose))
        return default if known > len(prose) / 3 else UNKNOWN
    return default
