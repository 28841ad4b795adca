"""Numbers written out in Serbian words."""

from dataclasses import replace
from functools import lru_cache

from toolkit.languages.number_words import Manner, Numerals, names
from toolkit.text.spelling import fold

_SMALL = names(
    """nula jedan dva tri četiri pet šest sedam osam devet deset jedanaest dvanaest trinaest
    četrnaest petnaest šesnaest sedamnaest osamnaest devetnaest"""
)
_TENS = names("dvadeset trideset četrdeset pedeset šezdeset sedamdeset osamdeset devedeset")
_HUNDREDS = names("sto dvesta trista četiristo petsto šeststo sedamsto osamsto devetsto")
# The size, whether the noun is feminine, and its forms after 1, after 2 to 4, and after the rest.
SCALES = [
    (10**9, True, ("milijarda", "milijarde", "milijardi")),
    (10**6, False, ("milion", "miliona", "miliona")),
    (1000, True, ("hiljada", "hiljade", "hiljada")),
]
_BELOW_HUNDRED = dict(enumerate(_SMALL)) | {10 * n: word for n, word in enumerate(_TENS, 2)}
_ORDINAL_STEMS = {
    **_BELOW_HUNDRED,
    **{1: "prv", 2: "drug", 3: "treć", 4: "četvrt", 7: "sedm", 8: "osm"},
    **{100 * n: word[:-1] + "ot" for n, word in enumerate(_HUNDREDS, 1)},
}
_ORDINAL_ENDINGS = ("oga", "ega", "og", "eg", "om", "em", "oj", "im", "i", "e", "a", "u")
# How words start; "pre_" is a whole one.
_IJEKAVIAN = "dvije dvjest prije_ poslije vrijem vrijedn cijen mjes rješ riječ uvijek dijel"
_EKAVIAN = "dve pre_ posle_ vreme_ vredn cena cene cenu ceni mese mest reše reši uvek"


def form_for(number: int) -> int:
    """0 for "jedan dinar", 1 for "dve marke", 2 for "pet maraka"."""
    if 11 <= number % 100 <= 14:
        return 2
    return 0 if number % 10 == 1 else 1 if 2 <= number % 10 <= 4 else 2


@lru_cache(maxsize=1)
def _is_ijekavian(document: str) -> bool:
    text = f" {document} ".lower().replace("\n", " ")

    def count(starts: str) -> int:
        return sum(text.count(f" {start.replace('_', ' ')}") for start in starts.split())

    return (ijekavian := count(_IJEKAVIAN)) > 0 and ijekavian > count(_EKAVIAN)


def _words(number: int, feminine: bool, like: str) -> list[str]:
    for size, is_feminine, forms in SCALES:
        if number >= size:
            count, rest = divmod(number, size)
            head = [*_words(count, is_feminine, like), forms[form_for(count)]]
            if count == 1 and not like.startswith("jed"):
                head = [forms[0][:-1] + "u" if is_feminine else forms[0]]
            break
    else:
        if number >= 100:
            count, rest = divmod(number, 100)
            head = [_HUNDREDS[count - 1]]
            if "stotin" in like:
                noun = ("stotinu", "stotine", "stotina")[form_for(count)]
                head = [*_words(count, True, like), noun] if count > 1 else [noun]
        elif number > 20:
            rest = number % 10
            head = [_BELOW_HUNDRED[number - rest]]
        else:
            return [("jedna", "dve")[number - 1] if feminine and 0 < number < 3 else
                    _BELOW_HUNDRED[number]]  # fmt: skip
    return head + _words(rest, feminine, like) if rest else head


def _written(words: list[str], manner: Manner) -> str:
    """Run together as far as the original was, and in its dialect."""
    like = manner.like
    if "tisuc" in like:
        words = [word.replace("hiljad", "tisuć") for word in words]
    text = " ".join(words)
    if any(word not in IN_DATES.words and word != "i" for word in like.split()):
        scale = ("hiljad", "tisuć", "mili")
        apart = [f" {word} " if " " in like and word.startswith(scale) else word for word in words]
        text = "".join(apart).strip()
    undecided = "dve" in text and "dve" not in like
    if undecided and ("dvj" in like or "dvij" in like or _is_ijekavian(manner.document)):
        return text.replace("dvesta", "dvjesta").replace("dve", "dvije")
    return text


def spell(number: int, manner: Manner) -> str:
    return _written(_words(number, bool(manner.feminine), manner.like), manner)


def spell_in_date(role: str, number: int, manner: Manner) -> str:
    """An ordinal, in the case and gender of the one that it replaces."""
    words = _words(number, False, manner.like)
    ending = next((e for e in _ORDINAL_ENDINGS if manner.like.endswith(e)), "")
    if not ending or manner.like.endswith(("tri", "cetiri", "dva", "sedam", "osam")):
        return _written(words, manner)
    last = number % 10 if number % 100 > 20 and number % 10 else number % 100
    if number % 1000 == 0:
        return _written([*words[:-1], f"hiljadit{ending}"], manner).replace(" ", "")
    if ending[:2] in ("og", "eg", "om", "em"):
        ending = ("e" if last == 3 else "o") + ending[1:]
    if not last:
        last, words = number % 1000, _words(number, False, "")
    return _written([*words[:-1], _ORDINAL_STEMS[last] + ending], manner)


_VALUES = {
    **{fold(word): n for n, word in _BELOW_HUNDRED.items()},
    **{fold(word): 100 * n for n, word in enumerate(_HUNDREDS, 1)},
    **{f"{fold(_SMALL[n])}stotin{'e' if n < 5 else 'a'}": 100 * n for n in range(3, 10)},
    **{form: size for size, _, forms in SCALES for form in forms},
    **dict.fromkeys(["jedna", "jedno", "jednu", "jednog", "jedne"], 1),
    **dict.fromkeys(["dve", "dvije"], 2),
    **dict.fromkeys(["stotinu", "stotine", "stotina"], 100),
    **dict.fromkeys(["dvesto", "dvjesta", "dvjesto", "dvestotine"], 200),
    **dict.fromkeys(["hiljadu", "tisucu", "tisuce", "tisuca"], 1000),
    **{"tristo": 300, "cetrsto": 400, "sesto": 600, "milijun": 10**6, "milijuna": 10**6},
    "milijardu": 10**9,
}
ORDINAL_STEMS = {fold(stem): n for n, stem in _ORDINAL_STEMS.items() if n} | {"hiljadit": 1000}
CARDINALS = Numerals(_VALUES, frozenset({"i"}), spell, openers={"pola": 2}, run_together=True)
IN_DATES = replace(
    CARDINALS,
    words={stem + end: n for stem, n in ORDINAL_STEMS.items() for end in _ORDINAL_ENDINGS}
    | _VALUES,
)
