"""The small words that depend on the word after them."""

from toolkit.gazetteer import gazetteer
from toolkit.languages.es import streets
from toolkit.languages.grammar import Grammar
from toolkit.text.regex import regex
from toolkit.text.spelling import cased_like, fold, key

_MASCULINE = {"la": "el", "de la": "del", "a la": "al", "esta": "este", "dicha": "dicho"}
_MASCULINE |= {f"{word} la": f"{word} el" for word in ("en", "por", "desde", "hasta", "hacia")}
_FEMININE = {masculine: feminine for feminine, masculine in _MASCULINE.items()}
_BARE = {
    words: old.split()[0] for old, new in _MASCULINE.items() if " " in old for words in (old, new)
}
_Y, _O = ("y", regex("h?i(?![aeo])"), "e"), ("o", regex("h?o|8"), "u")
_CONJUNCTIONS = {"y": _Y, "e": _Y, "o": _O, "u": _O}
_SMALL_WORDS = regex(
    rf"(?:\b(?:{'|'.join([*_MASCULINE, *_FEMININE])})|(?<=\s)[yeou])(?=\s\Z)".replace(" ", r"\s")
)
_NEEDS_ARTICLE = regex(r"(?:pais|comunidad|comunitat|principado|region|isla|valle|sierra) ")
_MASCULINE_STREET = regex(r"(?:carrer|barri|barrio|poligono?|paseo|passeig|camino|cami)\s")
_FEMININE_STREET = regex(
    r"(?:calle|c/|urbani\w+|rua|avenida|avinguda|plaza|praza|placa|carretera|estrada)\s"
    r"|\D+ (?:kalea|etorbidea|plaza|errepidea)\b"
)
_LOOSE_ELISION = regex(r"\bd['’](?![aoAO])")  # As Catalan's "d'abril" leaves it.


class _Spanish(Grammar):
    def fitted(self, label: str, before: str, original: str, surrogate: str) -> str:
        return _LOOSE_ELISION.sub("de ", surrogate) if label == "DATE" else surrogate

    def street_with_type(self, old_type: str, pool: str, name: str) -> str:
        return streets.write(old_type, pool, name)

    def agree_before(
        self, label: str, before: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        folded, start = fold(before), fold(surrogate)
        if not (match := _SMALL_WORDS.search(folded)):
            return None
        words = " ".join(match[0].split())
        if words in _CONJUNCTIONS:
            usual, sound, before_sound = _CONJUNCTIONS[words]
            was, now = (bool(sound.match(text)) for text in (fold(original), start))
            new = words if was == now else before_sound if now else usual
        elif _MASCULINE_STREET.match(start):
            new = _MASCULINE.get(words, words)
        elif _FEMININE_STREET.match(start):
            new = _FEMININE.get(words, words)
        else:
            is_own = label == "TOP" and _has_article(original, words)
            new = _BARE.get(words, words) if is_own and not _NEEDS_ARTICLE.match(start) else words
        old = before[match.start() : match.end()]
        if new == words:
            return None
        return old, new.capitalize() if old[0].isupper() and not old[1:].isupper() else cased_like(
            old, new
        )


def _has_article(place: str, words: str) -> bool:
    """Whether the article is the place's own: "del Ferrol", but "la Sevilla de entonces"."""
    name = f"{'la' if words.endswith('la') else 'el'} {key(place)}"
    return name in gazetteer("es").by_name or bool(_NEEDS_ARTICLE.match(key(place)))


GRAMMAR = _Spanish()
