"""Serbian's two alphabets. The engine reads and writes Latin letters only."""

import unicodedata

from toolkit.text.regex import regex

_LETTERS = dict(
    zip(
        "абвгдђежзијклљмнњопрстћуфхцчџш",
        "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š".split(),  # noqa: SIM905
        strict=True,
    )
)
LATIN = _LETTERS | {letter.upper(): latin.title() for letter, latin in _LETTERS.items()}
_FOREIGN = {"q": "к", "w": "в", "x": "кс", "y": "ј"}
_SMALL = {latin: letter for letter, latin in _LETTERS.items()} | _FOREIGN
_CYRILLIC = str.maketrans(
    {latin: letter for latin, letter in _SMALL.items() if len(latin) == 1}
    | {latin.upper(): letter.upper() for latin, letter in _SMALL.items() if len(latin) == 1}
)
_TO_LATIN = str.maketrans(LATIN)
_DIGRAPH = regex("(?i)lj|nj|dž")
_IS_CYRILLIC = regex("[\u0400-\u04ff]")
_WORD = regex(r"[^\W\d_]+")
_ACCENT = regex("[\u0300-\u036f]")
_ROMAN = regex("[IVXL]+")


def in_latin(text: str) -> str:
    return text.translate(_TO_LATIN) if not text.isascii() and _IS_CYRILLIC.search(text) else text


def is_cyrillic(text: str) -> bool:
    """For the most part."""
    return 2 * len(_IS_CYRILLIC.findall(text)) >= sum(map(str.isalpha, text))


def without_accents(text: str) -> str:
    """As it is typed on a keyboard that has none."""
    if text.isascii():
        return text
    typed = text.replace("đ", "dj").replace("Đ", "DJ" if text.isupper() else "Dj")
    return _ACCENT.sub("", unicodedata.normalize("NFD", typed))


def in_cyrillic(word: str) -> str:
    joined = _DIGRAPH.sub(
        lambda two: (
            _SMALL[two[0].lower()].upper() if two[0][0].isupper() else _SMALL[two[0].lower()]
        ),
        word,
    )
    return joined.translate(_CYRILLIC)


def in_script_of(original: str, text: str) -> str:
    """Words that `text` keeps stay as they were; new ones take the script of those they replace."""
    if not _IS_CYRILLIC.search(original):
        return text
    old = {in_latin(word).lower(): word for word in _WORD.findall(original)}
    kept = {word.lower() for word in _WORD.findall(text)}
    gone = "".join(w for latin, w in old.items() if latin not in kept and not _ROMAN.fullmatch(w))
    was_cyrillic = is_cyrillic(gone)
    has_numeral = any(map(_ROMAN.fullmatch, old.values()))

    def written(word: str) -> str:
        if word.lower() in old:
            return in_cyrillic(word) if _IS_CYRILLIC.search(old[word.lower()]) else word
        is_numeral = has_numeral and _ROMAN.fullmatch(word)
        return in_cyrillic(word) if was_cyrillic and not is_numeral else word

    return _WORD.sub(lambda word: written(word[0]), text)
