"""The letters that an organisation may go by."""

from functools import lru_cache

from toolkit.languages.rules import Language
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, UPPER, fold

# Capitals, perhaps with stops or an ampersand, and before an ending.
ACRONYM = regex(rf"(?<!\w)(?:[{UPPER}](?:\.|&|(?=[{UPPER}]))){{1,7}}[{UPPER}](?![^\Ws])")
_ASIDE = regex(r"[(,]|\s[–—-]\s")
_ONSET = r"[bcfgkp][lr]|[cpstw]h|[dtvw]r|s[cklmnprtvw]|z[dlmnrv]|[dkt]v|[lmnv][jl]"
_UNSPEAKABLE = regex(rf"^(?!{_ONSET})[^aeiouy]{{2}}|[^aeiouyr]{{3}}$")


def letters_of(acronym: str) -> str:
    return "".join(filter(str.isalpha, fold(acronym)))


def is_spelt_out(language: Language, word: str) -> bool:
    """Whether a word in capitals is read letter by letter: VW and BBVA, but not AKVA."""
    if not ACRONYM.fullmatch(word.removesuffix(".")):
        return False
    letters = letters_of(word)
    if len(letters) < 3 or not word.isalpha():
        return True
    is_odd = (len(letters) == 3 and not language.lexicon.is_ordinary(letters)) or (
        len(letters) < 7 and bool(_UNSPEAKABLE.search(letters))
    )
    return is_odd and not language.lexicon.bearers(letters) > 100


@lru_cache(maxsize=4096)
def initials_of(language: Language, name: str) -> tuple[str, ...]:
    """Folded. Each way to shorten a name has the same place for every name."""
    rules = language.organisations
    name = _ASIDE.split(name, 1)[0]
    form = next((it for it in rules.legal_form.finditer(name) if it.start()), None)
    words = NAME_WORD.findall(fold(name[: form.start()] if form else name))
    words = words[1:] if words and words[0] in rules.generic else words
    telling = [word for word in words if word not in rules.links]
    whole = "".join(word[0] for word in telling)
    return (
        whole,
        whole + (fold(form[0][0]) if form else ""),
        "".join(word[0] for word in words),
        whole[1:] if telling and language.is_trade_word(telling[0]) else whole,
        whole[:-1] if telling and language.is_trade_word(telling[-1]) else whole,
    )
