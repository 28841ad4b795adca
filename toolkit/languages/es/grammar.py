"""The small words that depend on the word after them."""

import re

from toolkit.languages.es import streets
from toolkit.languages.grammar import Grammar
from toolkit.regex import regex
from toolkit.spelling import cased_like, fold

_MASCULINE = {"la": "el", "de la": "del", "a la": "al", "esta": "este", "dicha": "dicho"}
_FEMININE = {masculine: feminine for feminine, masculine in _MASCULINE.items()}
_ARTICLE = regex(rf"\b(?:de\sla|a\sla|{'|'.join([*_MASCULINE, *_FEMININE])})(?=\s\Z)")
_MASCULINE_STREET = regex(r"(?:carrer|barri|barrio|poligono?|paseo|passeig|camino|cami)\s")
_FEMININE_STREET = regex(
    r"(?:calle|c/|urbani\w+|rua|avenida|avinguda|plaza|praza|placa|carretera|estrada)\s"
    r"|\D+ (?:kalea|etorbidea|plaza|errepidea)\b"
)


class _Spanish(Grammar):
    def street_with_type(self, old_type: str, pool: str, name: str) -> str:
        return streets.write(old_type, pool, name)

    def agree_before(
        self, label: str, before: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        folded, start = fold(before), fold(surrogate)
        if match := re.search(r"(?<=\s)[ye](?=\s\Z)", folded):
            sounds_i = [bool(re.match(r"h?i(?![aeo])", text)) for text in (fold(original), start)]
            new = "e" if sounds_i[1] else "y"
            if sounds_i[0] == sounds_i[1]:
                return None
        elif match := _ARTICLE.search(folded):
            article = " ".join(match[0].split())
            if _MASCULINE_STREET.match(start):
                new = _MASCULINE.get(article, article)
            else:
                new = _FEMININE.get(article, article) if _FEMININE_STREET.match(start) else article
        else:
            return None
        old = before[match.start() : match.end()]
        if new == " ".join(match[0].split()):
            return None
        return old, new.capitalize() if old[0].isupper() and not old[1:].isupper() else cased_like(
            old, new
        )


GRAMMAR = _Spanish()
