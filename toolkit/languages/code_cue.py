"""How the words that announce a code lead up to it."""

from toolkit.text.regex import Pattern, regex


def code_cue(number_sign: str, links: str, words: str, qualifiers: int = 0) -> Pattern:
    """`qualifiers` more words may stand between the cue and its code, or more before "No."."""
    between = rf"(?:(?: [a-z]{{2,16}}){{0,4}}(?=,?\s{number_sign}|:)|(?: [a-z]+){{0,{qualifiers}}})"
    filler = rf"(?:[\s:.=(«\"“„,-]{{0,8}}(?:{number_sign}|{links})(?![a-z])){{0,3}}"
    return regex(rf"\b(?:{words})(?![a-z]){between}{filler}[\s:.=(«\"“„)-]{{0,12}}\Z")
