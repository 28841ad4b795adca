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
# Letters that look alike, though they may sound different.
_LOOK_LATIN = "aceijopsxyABCEHIJKMOPSTXY"
_AS_LATIN = str.maketrans("асеіјорѕхуАВСЕНІЈКМОРЅТХУ", _LOOK_LATIN) | str.maketrans(
    "οΑΒΕΗΙΚΜΝΟΡΤΧΥΖ", "oABEHIKMNOPTXYZ"
)
_AS_CYRILLIC = str.maketrans("cpxyBCHPXY", "срхуВСНРХУ")  # The others read the same either way.
NOT_LATIN = regex("[\u0391-\u04ff]")
_MIXED = regex("[A-Za-zÀ-ž][\u0391-\u04ff]|[\u0391-\u04ff][A-Za-zÀ-ž]")


def in_latin(text: str) -> str:
    if text.isascii() or not _IS_CYRILLIC.search(text):
        return text
    return unmixed(text).translate(_TO_LATIN)


def unmixed(text: str) -> str:
    """Of the same length, with a letter that strayed in from another keyboard as it looks."""
    return _WORD.sub(lambda word: _in_one_script(word[0]), text) if _MIXED.search(text) else text


def _in_one_script(word: str) -> str:
    if not _MIXED.search(word):
        return word
    as_latin = word.translate(_AS_LATIN)
    if any(letter <= "ž" and letter not in _LOOK_LATIN for letter in word):
        return word if NOT_LATIN.search(as_latin) else as_latin
    is_meant_cyrillic = NOT_LATIN.search(as_latin) or is_cyrillic(word)
    return word.translate(_AS_CYRILLIC) if is_meant_cyrillic else as_latin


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
            return in_cyrillic(word) if is_cyrillic(old[word.lower()]) else word
        is_numeral = has_numeral and _ROMAN.fullmatch(word)
        return in_cyrillic(word) if was_cyrillic and not is_numeral else word

    return _WORD.sub(lambda word: written(word[0]), text)
